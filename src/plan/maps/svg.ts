import type { Cell } from "../../world/direction.ts";
import { COLOURS } from "../../world/kit.ts";
import type { World } from "../../world/world.ts";
import type { FlatPoint } from "../measures.ts";
import { escaped, exitsInWords, wrapped } from "./caption.ts";
import { bowBetween, Chart, type ChartedRoom, type ChartedWay, Extent, floorName } from "./chart.ts";
import { INK, PASSAGE_WIDTH, SCENE_TINTS, SIGN_PATHS, type Sign, WAY_SIGNS } from "./ink.ts";

/** The drawing's units to a room. Even, so that a doorway lies on a whole number. */
const ROOM = 60;
const LINE_HEIGHT = 22;
const NAME_SIZE = 8;
const NAME_LINES = 3;
const NAME_LINE_CHARACTERS = 14;
/** Of the way to its sill: a way that leads elsewhere stops short of whatever is next door. */
const WINDING_REACH = 0.7;
const DOOR_HALF_WIDTH = 0.12;
const DOOR_THICKNESS = 0.05;
const LEAST_WIDTH = 10 * ROOM;
const LARGEST_PICTURE_PIXELS = 8000;
/** XML readers refuse an attribute of more than a few megabytes. */
const STROKES_PER_PATH = 20_000;

function drawn(rooms: number): number {
  return Math.round(rooms * ROOM);
}

/** Strokes of one colour share a path, which keeps a huge maze to a few elements. */
class Layer {
  private readonly colours = new Map<string, { readonly full: string[]; readonly strokes: string[] }>();

  constructor(private readonly penOf: (colour: string) => string) {}

  add(colour: string, stroke: string): void {
    const paths = this.colours.get(colour) ?? { full: [], strokes: [] };
    this.colours.set(colour, paths);
    if (paths.strokes.length === STROKES_PER_PATH) paths.full.push(paths.strokes.splice(0).join(""));
    paths.strokes.push(stroke);
  }

  elements(): string[] {
    return [...this.colours].flatMap(([colour, { full, strokes }]) =>
      [...full, strokes.join("")].map((path) => `<path ${this.penOf(colour)} d="${path}"/>`),
    );
  }
}

/** One floor. */
class Sheet {
  private readonly passages = new Layer((colour) => penOf(colour, PASSAGE_WIDTH));
  private readonly floors = new Layer((colour) => `fill="${colour}"`);
  private readonly doors = new Layer((colour) => penOf(colour, DOOR_THICKNESS));
  /** Rooms that are alike share an outline. */
  private readonly shapes = new Map<readonly FlatPoint[], string>();
  private readonly links = new Set<string>();
  private readonly signs: string[] = [];
  private readonly labels: string[] = [];

  add({ room, cell, outline, ways, links, up, down }: ChartedRoom, isStart: boolean, isNamed: boolean): void {
    const [x, y] = [drawn(cell.x), drawn(cell.z)];
    const tint = SCENE_TINTS[room.spec.scene ?? "cellar"];
    const shape = this.shapes.get(outline) ?? this.shapeOf(outline);
    this.shapes.set(outline, shape);
    this.floors.add(tint, `M${x} ${y}${shape}`);
    for (const way of ways) this.addWay(x, y, way, tint);
    for (const link of links) if (link.cell.floor === cell.floor) this.addLink(cell, link.cell);
    if (up || down) this.sign(up ? "up" : "down", x, y, INK.line);
    else if (isStart) this.sign("start", x, y, INK.line);
    else if (room.spec.landmark) this.sign("landmark", x, y, INK.lamp);
    if (!isNamed) return;
    const lines = wrapped(room.name, (line) => line.length <= NAME_LINE_CHARACTERS).slice(0, NAME_LINES);
    for (const [index, line] of lines.entries()) {
      this.labels.push(`<text x="${x}" y="${y + 17 + index * NAME_SIZE}">${escaped(line)}</text>`);
    }
  }

  /** The steps round an outline, from the room's middle. */
  private shapeOf(outline: readonly FlatPoint[]): string {
    const corners = outline.map(({ x, z }) => ({ x: drawn(x), z: drawn(z) }));
    const steps = corners.map(
      ({ x, z }, at) => `${x - (corners[at - 1]?.x ?? 0)} ${z - (corners[at - 1]?.z ?? 0)}`,
    );
    return `m${steps.join(" ")}z`;
  }

  private addLink(from: Cell, to: Cell): void {
    const at = ({ x, z }: FlatPoint): string => `${drawn(x)} ${drawn(z)}`;
    const [first, last] = [at(from), at(to)].sort();
    this.links.add(`<path d="M${first}Q${at(bowBetween(from, to))} ${last}"/>`);
  }

  private addWay(
    x: number,
    y: number,
    { sill, toward, kind, mark, seamless }: ChartedWay,
    tint: string,
  ): void {
    const [sillX, sillY] = [drawn(sill.x), drawn(sill.z)];
    // A way between two rooms is drawn once, from its western or northern end.
    if (seamless && (toward.x || toward.z) < 0) return;
    const reach = seamless ? 2 : WINDING_REACH;
    const passage = `M${x} ${y}l${Math.round((sillX - x) * reach)} ${Math.round((sillY - y) * reach)}`;
    this.passages.add(tint, passage);
    if (kind === "door") {
      const [across, down] = [drawn(-toward.z * DOOR_HALF_WIDTH), drawn(toward.x * DOOR_HALF_WIDTH)];
      this.doors.add(INK.line, `M${sillX - across} ${sillY - down}l${2 * across} ${2 * down}`);
    } else if (kind !== "open" && kind !== "winding") {
      const colour = mark ? COLOURS[mark.colour] : INK.line;
      this.signs.push(`<circle cx="${sillX}" cy="${sillY}" r="13" fill="${INK.ground}" stroke="${colour}"/>`);
      this.sign(mark?.emblem ?? WAY_SIGNS[kind], sillX, sillY, colour);
    }
  }

  private sign(sign: Sign, x: number, y: number, colour: string): void {
    this.signs.push(`<path transform="translate(${x} ${y})" fill="${colour}" d="${SIGN_PATHS[sign]}"/>`);
  }

  toString(): string {
    const paths = [this.passages, this.floors, this.doors].flatMap((layer) => layer.elements());
    const halo = `stroke="${INK.ground}" stroke-width="2" stroke-linejoin="round" paint-order="stroke"`;
    const labels = `<g font-size="${NAME_SIZE}" text-anchor="middle" ${halo}>${this.labels.join("")}</g>`;
    const links = `<g fill="none" stroke="${INK.wall}" opacity="0.5" stroke-dasharray="3 3">${[...this.links].join("")}</g>`;
    return [links, ...paths, ...this.signs, labels].join("\n");
  }
}

function penOf(colour: string, width: number): string {
  return `fill="none" stroke-linecap="square" stroke="${colour}" stroke-width="${drawn(width)}"`;
}

/** The whole world as a picture, with its floors one under another. */
export function svgMap(world: World): string {
  const sheets = new Map<number, Sheet>();
  const extent = new Extent();
  const chart = new Chart(world);
  const unplaced: string[] = [];
  for (const room of world.rooms()) {
    const charted = chart.room(room);
    if (!charted) {
      unplaced.push(exitsInWords(room));
      continue;
    }
    const sheet = sheets.get(charted.cell.floor) ?? new Sheet();
    sheets.set(charted.cell.floor, sheet);
    sheet.add(charted, room.id === world.start, chart.options.namesRooms || room.spec.landmark === true);
    extent.add(charted.cell);
  }

  const title = escaped(world.spec.title);
  const parts = [`<text x="${ROOM / 2}" y="${ROOM * 0.8}" font-size="28" fill="${INK.lamp}">${title}</text>`];
  let top = ROOM * 1.5;
  for (const [floor, sheet] of [...sheets].sort(([one], [other]) => one - other)) {
    const origin = `${(1 - extent.west) * ROOM} ${top + (1 - extent.north) * ROOM}`;
    parts.push(`<text x="${ROOM / 2}" y="${top}" font-size="20">${floorName(floor)}</text>`);
    parts.push(`<g transform="translate(${origin})">\n${sheet}\n</g>`);
    top += (extent.depth + 1.5) * ROOM;
  }
  for (const line of unplaced) {
    parts.push(`<text x="${ROOM / 2}" y="${top}" font-size="14">${escaped(line)}</text>`);
    top += LINE_HEIGHT;
  }

  const width = Math.max(LEAST_WIDTH, (extent.width + 1) * ROOM);
  const scale = Math.min(1, LARGEST_PICTURE_PIXELS / Math.max(width, top));
  const size = `width="${Math.ceil(width * scale)}" height="${Math.ceil(top * scale)}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${top}" ${size} font-family="Georgia, serif" fill="${INK.line}">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${top}" fill="${INK.ground}"/>`,
    parts.join("\n"),
    "</svg>",
  ].join("\n");
}
