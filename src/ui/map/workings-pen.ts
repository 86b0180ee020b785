import { mapCellOf } from "../../plan/maps/chart.ts";
import { GATE_SIGNS, INK, MECHANISM_SIGNS, type Sign } from "../../plan/maps/ink.ts";
import type { KnownMechanism, Workings } from "../../plan/maps/workings.ts";
import type { FlatPoint } from "../../plan/measures.ts";
import type { State } from "../../rules/state.ts";
import { type Cell, type Compass, STEP } from "../../world/direction.ts";
import { COLOURS, type Mark } from "../../world/kit.ts";
import type { Room } from "../../world/room.ts";
import type { Door } from "../../world/thing.ts";
import { Pen } from "./pen.ts";

/** In rooms. */
const BEAM_WIDTH = 0.05;
const MIRROR_REACH = 0.17;
const SHUT_RADIUS = 0.17;
const OPEN_SIZE = 0.19;
const MECHANISM_RADIUS = 0.19;
/** Below this many pixels to a room, a setting's name would cover the room. */
const LEAST_SCALE_FOR_SETTINGS = 56;

function step({ x, z }: FlatPoint, side: Compass, rooms: number): FlatPoint {
  return { x: x + STEP[side].x * rooms, z: z + STEP[side].z * rooms };
}

function inkOf(mark: Mark | undefined): string {
  return mark ? COLOURS[mark.colour] : INK.line;
}

/** Draws a world's machinery. */
export class WorkingsPen extends Pen {
  private cellOf({ spec }: Room): Cell | undefined {
    const cell = mapCellOf(spec);
    return cell?.floor === this.view.floor ? cell : undefined;
  }

  protected beams({ world }: State, { beams }: Workings): void {
    const { context } = this;
    context.beginPath();
    for (const { room, enters, leaves, isLast } of beams) {
      const cell = this.cellOf(world.room(room));
      if (!cell) continue;
      context.moveTo(...this.pixel(enters ? step(cell, enters, 0.5) : cell));
      context.lineTo(...this.pixel(cell));
      context.lineTo(...this.pixel(step(cell, leaves, isLast ? 0.38 : 0.5)));
    }
    this.stroke(`${INK.lamp}70`, 2.4 * BEAM_WIDTH);
    this.stroke(INK.glow, BEAM_WIDTH);
  }

  /** A shut gate fills its doorway with a disc. An open one leaves it clear, but for its sign. */
  protected gate({ spec: { look } }: Door, isOpen: boolean, sill: FlatPoint): void {
    const [mark, second] = look?.marks ?? [];
    const sign = second?.emblem ?? mark?.emblem ?? (look && GATE_SIGNS[look.model]) ?? "bar";
    if (isOpen) this.sign(sign, sill, OPEN_SIZE, inkOf(mark), true);
    else this.badge(sign, sill, SHUT_RADIUS, inkOf(mark));
    if (mark && second)
      this.sign(mark.emblem, { x: sill.x + 0.15, z: sill.z - 0.15 }, 0.13, inkOf(mark), true);
  }

  protected machinery(state: State, { mechanisms, patrols }: Workings): void {
    for (const mechanism of mechanisms) {
      const cell = this.cellOf(mechanism.room);
      const fellows = mechanisms.filter(({ room }) => room.id === mechanism.room.id);
      if (cell) this.mechanism(state, mechanism, cell, fellows.length > 1);
    }
    for (const { room } of patrols.filter(({ dueIn }) => dueIn === 0)) {
      const cell = this.cellOf(room);
      if (cell) this.badge("watchman", { x: cell.x + 0.25, z: cell.z - 0.25 }, 0.16, INK.line);
    }
  }

  /** What is in the beam's way has the middle of a room. Anything else that `isSharing` it stands aside. */
  private mechanism(state: State, { thing, setting }: KnownMechanism, cell: Cell, isSharing: boolean): void {
    const { look, machine } = thing.spec;
    const { reflects, shines } = state.machineStateOf(thing.id) ?? {};
    const states = Object.values(machine?.states ?? {});
    if (states.some((one) => one.reflects)) {
      this.mirror(cell, reflects, states.length > 1);
      return;
    }
    const at = isSharing && !shines ? { x: cell.x - 0.2, z: cell.z + 0.2 } : cell;
    const [mark] = look?.marks ?? [];
    const sign: Sign = (look && MECHANISM_SIGNS[look.model]) ?? mark?.emblem ?? "gadget";
    this.context.beginPath();
    this.box(at, MECHANISM_RADIUS, MECHANISM_RADIUS, 0.05);
    this.context.fillStyle = shines ? INK.glow : inkOf(mark);
    this.context.fill();
    this.sign(sign, at, 1.5 * MECHANISM_RADIUS, INK.ground);
    if (!setting || this.view.scale < LEAST_SCALE_FOR_SETTINGS) return;
    // Sluices differ only in name.
    const words = mark || !thing.spec.shows ? setting : thing.name.split(" ")[0];
    this.label([words ?? setting], { x: at.x, z: at.z + MECHANISM_RADIUS });
  }

  /** One that can be turned stands in a ring. Edge-on, it is the ring alone. */
  private mirror(cell: Cell, reflects: readonly [Compass, Compass] | undefined, turns: boolean): void {
    const { context } = this;
    context.beginPath();
    if (turns) context.arc(...this.pixel(cell), 1.45 * MIRROR_REACH * this.view.scale, 0, 2 * Math.PI);
    this.stroke(INK.you, 0.025);
    if (!reflects) return;
    const [one, other] = reflects;
    context.beginPath();
    for (const reach of [MIRROR_REACH, -MIRROR_REACH])
      context.lineTo(...this.pixel(step(step(cell, one, reach), other, -reach)));
    this.stroke(INK.ground, 0.11);
    this.stroke(INK.you, 0.06);
  }
}
