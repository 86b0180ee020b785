import { type FlatPoint, flatDistance, measure, offset, type Stance, wrapAngle } from "./measures.ts";

/** A corner that is nearer than this to the end of an opening's wall would leave a sliver. */
const SHORTEST_WALL = 0.45;
const TOLERANCE = 1e-6;

/** A wall that must face a certain way, squarely from the centre, to hold an opening. */
export interface Cut {
  readonly yaw: number;
  readonly halfLength: number;
}

/** An outline, and which of its walls each cut became. */
export interface CutOutline {
  readonly outline: readonly FlatPoint[];
  readonly wallIndexes: readonly number[];
}

function facing(yaw: number): Stance {
  return { x: 0, y: 0, z: 0, yaw };
}

/** Clockwise from north, from 0 to a full turn. */
function bearingOf({ x, z }: FlatPoint): number {
  return (Math.atan2(x, -z) + 2 * Math.PI) % (2 * Math.PI);
}

/** How far a wall that faces this way can stand from the centre and stay inside the outline. */
function roomFor(outline: readonly FlatPoint[], { yaw, halfLength }: Cut): number {
  const corners = outline.map((corner) => measure(facing(yaw), corner));
  const distances = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const meetings = [-halfLength, halfLength]
      .filter((right) => from.right > right !== to.right > right)
      .map(
        (right) => from.ahead + ((to.ahead - from.ahead) * (right - from.right)) / (to.right - from.right),
      );
    return Math.abs(from.right) < halfLength ? [from.ahead, ...meetings] : meetings;
  });
  // A wall that is longer than the room is wide fits nowhere.
  const isSpanned = [-1, 1].every((sign) => corners.some(({ right }) => sign * right >= halfLength));
  return isSpanned ? Math.min(...distances.filter((ahead) => ahead > 0)) : 0;
}

/** Whether the walls of these cuts would all stand clear of each other, and leave a clearing round the centre. */
export function hasRoomFor(outline: readonly FlatPoint[], cuts: readonly Cut[], clearing = 0): boolean {
  if (cuts.some((cut) => roomFor(outline, cut) < clearing)) return false;
  const spans = cuts.map((cut) => ({
    yaw: cut.yaw,
    half: Math.atan2(cut.halfLength + SHORTEST_WALL / 2, roomFor(outline, cut)),
  }));
  return spans.every((one) =>
    spans.every((other) => one === other || Math.abs(wrapAngle(one.yaw - other.yaw)) > one.half + other.half),
  );
}

/**
 * Gives an outline, which can all be seen from its centre, a wall for each cut. A wall that already faces that way
 * and has the cut in its middle is kept whole.
 */
export function cutOpenings(uncut: readonly FlatPoint[], cuts: readonly Cut[]): CutOutline {
  const ends = cuts.map((cut) => {
    const ahead = roomFor(uncut, cut);
    const atEnd = (sign: number): FlatPoint => {
      const { x, z } = offset(facing(cut.yaw), ahead, sign * cut.halfLength);
      return { x, z };
    };
    return { ...cut, ahead, left: atEnd(-1), right: atEnd(1) };
  });
  const isCutAway = (corner: FlatPoint): boolean =>
    ends.some((end) => {
      const { ahead, right } = measure(facing(end.yaw), corner);
      const isBehindWall = ahead > 0 && Math.abs(right) * end.ahead <= end.halfLength * ahead + TOLERANCE;
      return isBehindWall || [end.left, end.right].some((one) => flatDistance(one, corner) < SHORTEST_WALL);
    });
  const kept = uncut.filter((corner) => !isCutAway(corner));
  let outline = [...kept, ...ends.flatMap(({ left, right }) => [left, right])].sort(
    (one, other) => bearingOf(one) - bearingOf(other),
  );
  const starts = ends.map(({ yaw, ahead, left, right }) => {
    const [before, after] = [
      outline.at(outline.indexOf(left) - 1),
      outline[(outline.indexOf(right) + 1) % outline.length],
    ];
    if (!before || !after || !kept.includes(before) || !kept.includes(after)) return left;
    const [from, to] = [measure(facing(yaw), before), measure(facing(yaw), after)];
    if (Math.hypot(from.ahead - ahead, to.ahead - ahead, from.right + to.right) > TOLERANCE) return left;
    outline = outline.filter((corner) => corner !== left && corner !== right);
    return before;
  });
  return { outline, wallIndexes: starts.map((start) => outline.indexOf(start)) };
}
