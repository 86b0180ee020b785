import type { Random } from "../rules/random.ts";
import { type Grid, SIDES } from "./grid.ts";
import type { Layout } from "./layout.ts";
import { ROOMS_A_STEP, type Steps } from "./steps.ts";

const CORRIDOR_PERCENT = 50;

/** Which of its wing's words and props each room has. None of this bears on play. */
export interface DecorPlan {
  readonly isCorridor: Uint8Array;
  /** Counts the wing's rooms of this one's kind, so that neighbours never share their words. */
  readonly ordinal: Uint16Array;
  /** Counts the wing's curios from 1. Zero where there is none. */
  readonly curio: Uint16Array;
}

export interface Spacing {
  /** No more rooms than this lie together with nothing new in any of them. */
  readonly mostPlain: number;
  /** Rooms that are dead ends when they are first found, though they have other doorways. */
  readonly blindAlleys?: readonly number[];
}

/** `busy` are the rooms that the quest has put something in. */
export function* planDecor(
  layout: Layout,
  busy: ReadonlySet<number>,
  { mostPlain, blindAlleys = [] }: Spacing,
  random: Random,
): Steps<DecorPlan> {
  const { grid, walk, wings, start } = layout;
  const isCorridor = new Uint8Array(grid.count);
  const ordinal = new Uint16Array(grid.count);
  const curio = new Uint16Array(grid.count);
  const counts = Array.from({ length: wings.count }, () => ({
    corridors: 0,
    chambers: 0,
    curios: 0,
    stairFeet: 0,
    stairHeads: 0,
  }));
  const byGates = flagsFor([start, ...wings.gates.flatMap(({ near, far }) => [near, far])], grid.count);
  const isBusy = flagsFor(busy, grid.count);
  const isBlind = flagsFor(blindAlleys, grid.count);
  const plain = new PlainPatches(grid, mostPlain);
  // Stairwells have no wall to hang a curio on, so they are counted before the rooms that can make up for them.
  const stairwells = grid.floors > 1 ? walk.order.filter((room) => grid.stairs[room] !== 0) : [];
  for (const room of stairwells) plain.tryToAdd(room);

  const decorate = (room: number): void => {
    const count = counts[wings.wingOf[room] ?? 0];
    if (!count) return;
    if (grid.stairs[room] !== 0) {
      ordinal[room] = grid.stairs[room] === 1 ? count.stairFeet++ : count.stairHeads++;
      return;
    }
    const doorways = grid.doorwayCount(room);
    const isFree = !isBusy[room];
    const mayBeCorridor = isFree && !byGates[room] && doorways === 2;
    isCorridor[room] = Number(mayBeCorridor && random.chance(CORRIDOR_PERCENT));
    ordinal[room] = isCorridor[room] ? count.corridors++ : count.chambers++;
    const needsCurio = isFree && (doorways === 1 || isBlind[room] || !plain.tryToAdd(room));
    if (needsCurio) curio[room] = 1 + (count.curios++ % 0xffff);
  };
  for (let done = 0; done < grid.count; done += ROOMS_A_STEP) {
    yield done / grid.count;
    walk.order.subarray(done, done + ROOMS_A_STEP).forEach(decorate);
  }
  return { isCorridor, ordinal, curio };
}

/** Quicker than a set to ask about a million rooms. */
function flagsFor(rooms: Iterable<number>, count: number): Uint8Array {
  const flags = new Uint8Array(count);
  for (const room of rooms) if (room >= 0) flags[room] = 1;
  return flags;
}

/** The patches of joined rooms that have nothing new in them, as disjoint sets. */
class PlainPatches {
  /** Zero for a room in no patch, minus the patch's size for its root, else one more than a room nearer the root. */
  private readonly links: Int32Array;
  /** The roots of the patches round the room in hand. One list serves for a million rooms. */
  private readonly roots = new Int32Array(SIDES.length + 1);

  constructor(
    private readonly grid: Grid,
    private readonly largest: number,
  ) {
    this.links = new Int32Array(grid.count);
  }

  /** False, adding nothing, if the room would make its patch too large. */
  tryToAdd(room: number): boolean {
    const { grid, links, roots } = this;
    let size = 1;
    let found = 0;
    // The last way is by the stairs, which lead from a room that has none to itself.
    for (let way = 0; way <= SIDES.length; way++) {
      if (way < SIDES.length && !grid.isOpen(room, way)) continue;
      let root = way < SIDES.length ? grid.beside(room, way) : grid.byStairs(room);
      while ((links[root] ?? 0) > 0) root = (links[root] ?? 0) - 1;
      let isNew = links[root] !== 0;
      for (let index = 0; index < found; index++) isNew &&= roots[index] !== root;
      if (!isNew) continue;
      roots[found++] = root;
      size -= links[root] ?? 0;
    }
    if (size > this.largest) return false;
    for (let index = 0; index < found; index++) links[roots[index] ?? 0] = room + 1;
    links[room] = -size;
    return true;
  }
}
