import { wrapped } from "../../plan/maps/caption.ts";
import { bowBetween, type ChartedRoom, type ChartedWay, mapCellOf } from "../../plan/maps/chart.ts";
import { INK, PASSAGE_WIDTH, SCENE_TINTS, WAY_SIGNS } from "../../plan/maps/ink.ts";
import { sightsIn } from "../../plan/maps/workings.ts";
import { type FlatPoint, flatDistance } from "../../plan/measures.ts";
import { settingOf } from "../../rules/mechanisms.ts";
import type { Cell } from "../../world/direction.ts";
import type { Entity } from "../../world/entity.ts";
import { COLOURS } from "../../world/kit.ts";
import { Item } from "../../world/thing.ts";
import { capitalised } from "../../world/wording.ts";
import type { ExploredMap } from "./explored-map.ts";
import { OUTLINE_WIDTH, SIGN_PATH_SIZE } from "./pen.ts";
import { WorkingsPen } from "./workings-pen.ts";

/** In rooms, like every length that the drawing is given. */
const CORNER_RADIUS = 0.07;
const UNEXPLORED_REACH = 0.4;
const ROUTE_WIDTH = 0.12;
const TRAIL_WIDTH = 0.055;
const LINK_WIDTH = 0.025;
/** A way that leads elsewhere ends in a rounded stub, this far short of whatever is next door. */
const STUB_GAP = 0.04;
/** A floor runs this far past the sill, to hide the seam with the next room's. */
const SEAM = 0.01;
const MOST_NAME_LINES = 3;
const NAME_OFFSET = 0.3;
const MOST_SIGHTS = 4;
/** Below this many pixels to a room, signs would be specks. */
const LEAST_SCALE_FOR_SIGNS = 12;

/** Draws one floor: for the minimap, the full map and the ending's routes alike. */
export class MapCanvas extends WorkingsPen {
  /** All that the player knows of this floor. The trail goes over the floors and under the signs. */
  explored(explored: ExploredMap, trail: readonly (Cell | undefined)[] = []): ChartedRoom[] {
    const { view } = this;
    const { state } = explored;
    const rooms = explored.chart(view, view.width / view.scale / 2 + 1, view.height / view.scale / 2 + 1);
    this.floors(rooms, (id) => state.visited.get(id));
    this.route(trail, `${INK.line}70`, TRAIL_WIDTH, true);
    const { workings } = explored;
    this.beams(state, workings);
    for (const room of rooms) {
      this.signs(room, room.room.id === state.world.start);
      this.sights(
        room.cell,
        sightsIn(state, room.room.id).filter(
          ({ id }) => !settingOf(state, id) && !state.machineStateOf(id)?.shines,
        ),
      );
    }
    if (view.scale >= LEAST_SCALE_FOR_SIGNS) this.machinery(state, workings);
    for (const other of state.world.adventurers) {
      const room = state.roomOf(other.id);
      const known = room !== null && (state.joined.get(other.id) || state.visited.get(room));
      const cell = known && other !== state.player ? mapCellOf(state.world.room(room).spec) : undefined;
      if (cell?.floor !== view.floor) continue;
      this.badge("companion", { x: cell.x - 0.27, z: cell.z - 0.27 }, 0.16, INK.line);
    }
    return rooms;
  }

  /** Every outline goes down before any floor, so that rooms and passages merge into one shape. */
  private floors(rooms: readonly ChartedRoom[], isKnown: (id: string) => boolean): void {
    const links = rooms.flatMap(({ cell, links }) =>
      links.filter(({ to }) => isKnown(to)).map((link) => [cell, link.cell, undefined]),
    );
    this.route(links.flat(), `${INK.wall}60`, LINK_WIDTH);
    for (const way of rooms.flatMap(({ ways }) => ways)) if (!isKnown(way.to)) this.unexplored(way);
    for (const room of rooms) this.floor(room, OUTLINE_WIDTH, INK.wall);
    for (const room of rooms) this.floor(room, 0, SCENE_TINTS[room.room.spec.scene ?? "cellar"]);
  }

  /** The floors dimmed, as a ground for a route. */
  silhouette(rooms: readonly ChartedRoom[]): void {
    for (const room of rooms) this.floor(room, 0, dimmed(SCENE_TINTS[room.room.spec.scene ?? "cellar"]));
  }

  signs({ room, cell, ways, up, down, leadsOn }: ChartedRoom, isStart: boolean): void {
    if (this.view.scale < LEAST_SCALE_FOR_SIGNS) return;
    for (const way of ways) this.way(way);
    if (up || down) this.sign(up ? "up" : "down", cell, 0.42, INK.line);
    else if (room.spec.landmark) this.sign("landmark", cell, 0.5, INK.glow);
    else if (isStart) this.sign("start", cell, 0.36, INK.line);
    if (leadsOn) this.badge("unexplored", { x: cell.x + 0.27, z: cell.z - 0.27 }, 0.17, INK.glow);
  }

  /** Joins each cell to the next, wherever both are on this floor: by a curve, unless they are side by side. */
  route(cells: readonly (Cell | undefined)[], colour: string, width = ROUTE_WIDTH, dotted = false): void {
    const { context, view } = this;
    const drawn = new Set<string>();
    context.beginPath();
    for (const [index, to] of cells.entries()) {
      const from = cells[index - 1];
      if (from?.floor !== view.floor || to?.floor !== view.floor) continue;
      const step = [`${from.x} ${from.z}`, `${to.x} ${to.z}`].sort().join();
      if (drawn.has(step)) continue;
      drawn.add(step);
      context.moveTo(...this.pixel(from));
      if (Math.abs(from.x - to.x) + Math.abs(from.z - to.z) === 1) context.lineTo(...this.pixel(to));
      else context.quadraticCurveTo(...this.pixel(bowBetween(from, to)), ...this.pixel(to));
    }
    context.setLineDash(dotted ? [0, view.scale / 8] : []);
    this.stroke(colour, width);
    context.setLineDash([]);
  }

  /** The player, as an arrow that points where the camera does. */
  player(at: FlatPoint, yaw: number): void {
    this.context.save();
    this.context.translate(...this.pixel(at));
    this.context.rotate(-yaw);
    this.path("you", Math.max(this.view.scale * 0.36, SIGN_PATH_SIZE), INK.you, true);
    this.context.restore();
  }

  /** A frame round a room. */
  highlight(cell: FlatPoint): void {
    this.context.beginPath();
    this.box(cell, 0.47, 0.47, CORNER_RADIUS * 2);
    this.stroke(INK.lamp, OUTLINE_WIDTH);
  }

  /** Names a room in lines no wider than it is, on whichever side has no sign to cover. */
  roomName({ room, cell, ways }: ChartedRoom): void {
    const crowded = ways.some(({ toward, kind }) => toward.z > Math.SQRT1_2 && kind in WAY_SIGNS);
    const fits = (line: string): boolean => this.context.measureText(line).width <= this.view.scale;
    const at = { x: cell.x, z: cell.z + (crowded ? -NAME_OFFSET : NAME_OFFSET) };
    this.label(wrapped(capitalised(room.name), fits).slice(0, MOST_NAME_LINES), at, crowded);
  }

  private floor({ cell, outline, ways }: ChartedRoom, margin: number, colour: string): void {
    const { context } = this;
    context.beginPath();
    this.polygon(cell, outline, CORNER_RADIUS);
    if (margin > 0) this.stroke(colour, 2 * margin);
    const across = PASSAGE_WIDTH / 2 + margin;
    for (const way of ways) {
      const half = flatDistance(cell, way.sill) / 2;
      const past = way.seamless ? (margin > 0 ? 0 : SEAM) : margin - STUB_GAP;
      this.bar(pastSill(way, -half), way.toward, half + past, across, way.seamless ? 0 : across);
    }
    context.fillStyle = colour;
    context.fill();
  }

  /** A way not yet taken glimmers, and fades into the dark. */
  private unexplored(way: ChartedWay): void {
    if (way.kind === "threshold" || way.kind === "ending") return;
    const { context } = this;
    const [from, to] = [this.pixel(way.sill), this.pixel(pastSill(way, UNEXPLORED_REACH))];
    const glimmer = context.createLinearGradient(...from, ...to);
    glimmer.addColorStop(0, `${INK.glow}c0`);
    glimmer.addColorStop(1, `${INK.lamp}00`);
    context.beginPath();
    context.moveTo(...from);
    context.lineTo(...to);
    this.stroke(glimmer, PASSAGE_WIDTH, "butt");
  }

  private way({ kind, mark, gate, sill, toward }: ChartedWay): void {
    if (gate) {
      this.gate(gate.door, gate.isOpen, sill);
    } else if (kind === "door") {
      this.context.beginPath();
      this.bar(sill, toward, 0.03, 0.17, 0.02);
      this.context.fillStyle = INK.line;
      this.context.fill();
    } else if (kind !== "open" && kind !== "winding") {
      const plain = kind === "ending" ? INK.lamp : INK.line;
      this.badge(mark?.emblem ?? WAY_SIGNS[kind], sill, 0.22, mark ? COLOURS[mark.colour] : plain);
    }
  }

  private sights(cell: Cell, sights: readonly Entity[]): void {
    if (this.view.scale < LEAST_SCALE_FOR_SIGNS) return;
    for (const [index, sight] of sights.slice(0, MOST_SIGHTS).entries()) {
      const at = { x: cell.x + 0.2 - index * 0.14, z: cell.z + 0.2 };
      const mark = sight instanceof Item ? sight.spec.look?.marks?.[0] : undefined;
      if (sight instanceof Item) this.sign("item", at, 0.26, mark ? COLOURS[mark.colour] : INK.lamp, true);
      else this.sign("gadget", at, 0.22, INK.line, true);
    }
  }
}

function pastSill({ sill, toward }: ChartedWay, rooms: number): FlatPoint {
  return { x: sill.x + toward.x * rooms, z: sill.z + toward.z * rooms };
}

function dimmed(colour: string): string {
  return `color-mix(in srgb, ${colour} 62%, ${INK.ground})`;
}
