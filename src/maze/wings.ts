import type { Walk } from "./drunken-walk.ts";
import { Boundary, type Grid } from "./grid.ts";
import type { Steps } from "./steps.ts";

/** A wing may have as little as this share of an equal part of the maze. */
const MIN_SHARE_PERCENT = 70;
const [EAST, SOUTH] = [1, 2];

/** A connection from an earlier wing's room to a later one's. */
export interface Crossing {
  readonly near: number;
  readonly far: number;
}

export interface Wings {
  readonly count: number;
  readonly wingOf: Uint8Array;
  /** Gate n leads from wing n to wing n + 1. */
  readonly gates: readonly Crossing[];
  /** Each is bolted on its far side. */
  readonly shortcuts: readonly Crossing[];
}

/** Cuts the walk's tree into a chain of wings. Undefined if this walk cannot be cut fairly. */
export function* cutWings(grid: Grid, walk: Walk, count: number): Steps<Wings | undefined> {
  const gates = yield* chooseGates(grid, walk, count);
  if (!gates) return undefined;
  const wingOf = new Uint8Array(grid.count);
  for (const [index, { far }] of gates.entries()) wingOf[far] = index + 1;
  const depth = followWalk(walk, wingOf);
  yield 0.6;
  const shortcuts = sealWings(grid, depth, wingOf, gates);
  if (!shortcuts) return undefined;
  for (const { near, far } of [...gates, ...shortcuts])
    grid.setBoundary(near, grid.sideToward(near, far), Boundary.door);
  return { count, wingOf, gates, shortcuts };
}

/** Puts each room that has no wing in its parent's. Gives how deep in the walk's tree each lies. */
function followWalk({ order, parent }: Walk, wingOf: Uint8Array): Int32Array {
  const depth = new Int32Array(order.length);
  for (let index = 0; index < order.length; index++) {
    const room = order[index] ?? 0;
    const from = parent[room] ?? room;
    wingOf[room] ||= wingOf[from] ?? 0;
    depth[room] = (depth[from] ?? 0) + 1;
  }
  return depth;
}

/** How many rooms lie beyond each in the walk's tree, counting itself. */
function branchSizes({ order, parent }: Walk): Int32Array {
  const sizes = new Int32Array(order.length).fill(1);
  for (let index = order.length - 1; index > 0; index--) {
    const room = order[index] ?? 0;
    const from = parent[room] ?? 0;
    sizes[from] = (sizes[from] ?? 0) + (sizes[room] ?? 0);
  }
  return sizes;
}

/** Gates go on the trunk of the tree, each where the right number of rooms lies beyond it. */
function* chooseGates(grid: Grid, walk: Walk, count: number): Steps<Crossing[] | undefined> {
  const { order, parent } = walk;
  const beyond = branchSizes(walk);
  const roomsBeyond = (room: number): number => beyond[room] ?? 0;
  const gates: Crossing[] = [];
  const fairShare = (grid.count * MIN_SHARE_PERCENT) / (100 * count);
  let first = 0;
  for (let wing = 1; wing < count; wing++) {
    yield (0.6 * wing) / count;
    const remaining = roomsBeyond(order[first] ?? 0);
    const wanted = (remaining * (count - wing)) / (count - wing + 1);
    const error = (index: number): number => Math.abs(roomsBeyond(order[index] ?? 0) - wanted);
    // The rooms beyond a gate follow it in the walk's order, without a break.
    let best = first;
    let least = error(first);
    for (let index = first + 1; index < first + remaining; index++) {
      const room = order[index] ?? 0;
      // A branch that is too small has only smaller ones in it.
      if (roomsBeyond(room) <= wanted - least) {
        index += roomsBeyond(room) - 1;
        continue;
      }
      if (error(index) >= least || grid.stairs[room] !== 0 || grid.stairs[parent[room] ?? 0] !== 0) continue;
      best = index;
      least = error(index);
    }
    const far = order[best] ?? 0;
    if (remaining - roomsBeyond(far) < fairShare || roomsBeyond(far) < fairShare * (count - wing))
      return undefined;
    gates.push({ near: parent[far] ?? 0, far });
    first = best;
  }
  return gates;
}

/** Walls up every other connection between wings, so that no loop leads round a lock, and picks the shortcuts. */
function sealWings(
  grid: Grid,
  depth: Int32Array,
  wingOf: Uint8Array,
  gates: readonly Crossing[],
): Crossing[] | undefined {
  const saving = ({ near, far }: Crossing): number => (depth[far] ?? 0) - (depth[near] ?? 0);

  const best: (Crossing | undefined)[] = gates.map(() => undefined);
  const byStairs: Crossing[] = [];
  for (let room = 0; room < grid.count; room++) {
    for (let side = EAST; side <= SOUTH; side++) {
      const other = grid.beside(room, side);
      if (wingOf[room] === wingOf[other] || grid.isBorder(room, side)) continue;
      const near = (wingOf[room] ?? 0) < (wingOf[other] ?? 0) ? room : other;
      const far = room + other - near;
      const gate = (wingOf[far] ?? 0) - 1;
      if (gates[gate]?.near === near && gates[gate]?.far === far) continue;
      if (grid.stairs[near] !== 0 || grid.stairs[far] !== 0) {
        // A stairwell has no other doorway, so it keeps this one.
        if (grid.isOpen(room, side)) byStairs.push({ near, far });
        continue;
      }
      grid.setBoundary(room, side, Boundary.wall);
      const rival = best[gate];
      if (!rival || saving({ near, far }) > saving(rival)) best[gate] = { near, far };
    }
  }
  const chosen = best.filter((shortcut) => shortcut !== undefined);
  return chosen.length === gates.length ? [...chosen, ...byStairs] : undefined;
}
