import type { Random } from "../rules/random.ts";
import { Boundary, type Grid, SIDES } from "./grid.ts";
import { ROOMS_A_STEP, type Steps } from "./steps.ts";

const DOOR_PERCENT = 14;
/** How often two rooms that the walk has already made are joined all the same, which makes a loop. */
const LOOP_PERCENT = 24;

/** The tree that the walk leaves behind. */
export interface Walk {
  /** The rooms in the order of their making, so each comes after its parent. */
  readonly order: Int32Array;
  /** The start is its own parent. */
  readonly parent: Int32Array;
}

function permutations(sides: readonly number[]): number[][] {
  if (sides.length === 0) return [[]];
  return sides.flatMap((first) =>
    permutations(sides.filter((side) => side !== first)).map((rest) => [first, ...rest]),
  );
}

/** A list of sides is packed into a number, two bits to a side with the first lowest, under a leading 1. */
const NO_SIDES = 1;
const SIDES_BITS = 9;
const SIDES_MASK = (1 << SIDES_BITS) - 1;

/** Every order of the four sides. Picking one shuffles the sides with a single draw. */
const SHUFFLES = Int32Array.from(permutations(SIDES), (sides) =>
  sides.reduceRight((packed, side) => (packed << 2) | side, NO_SIDES),
);
const UNMADE = -1;

/** Staggers through the grid from the start until every room is made and every connection decided. */
export function* drunkenWalk(grid: Grid, start: number, random: Random): Steps<Walk> {
  const order = new Int32Array(grid.count);
  const parent = new Int32Array(grid.count).fill(UNMADE);
  /** The rooms that still have sides to try. An explicit stack: recursion would overflow at about 110x110. */
  const trail = new Int32Array(grid.count);
  let height = 0;
  let made = 0;

  for (let next = start, from = start; next !== UNMADE; ) {
    parent[next] = from;
    order[made++] = next;
    if (made % ROOMS_A_STEP === 0) yield made / grid.count;
    from = next;
    let untried = SHUFFLES[random.below(SHUFFLES.length)] ?? NO_SIDES;
    next = grid.stairs[from] !== 0 && parent[grid.byStairs(from)] === UNMADE ? grid.byStairs(from) : UNMADE;
    while (next === UNMADE && (untried !== NO_SIDES || height > 0)) {
      if (untried === NO_SIDES) {
        const top = trail[--height] ?? 0;
        from = top >>> SIDES_BITS;
        untried = top & SIDES_MASK;
      }
      const side = untried & 3;
      untried >>= 2;
      const boundary = grid.boundary(from, side);
      if (boundary === Boundary.wall) continue;
      const beside = grid.beside(from, side);
      if (parent[beside] === UNMADE) next = beside;
      if (boundary !== Boundary.undecided) continue;
      const isOpen = next !== UNMADE || random.chance(LOOP_PERCENT);
      grid.setBoundary(from, side, isOpen ? opening(random) : Boundary.wall);
    }
    if (untried !== NO_SIDES) trail[height++] = (from << SIDES_BITS) | untried;
  }
  return { order, parent };
}

function opening(random: Random): Boundary {
  return random.chance(DOOR_PERCENT) ? Boundary.door : Boundary.corridor;
}
