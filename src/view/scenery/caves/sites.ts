/** Places in a cave where things can be put. Those that are seen on coming in are given first. */
import type { Vector3 } from "three";
import {
  DOORWAY_HALF_WIDTH,
  type FlatPoint,
  flatDistance,
  type Point,
  wrapAngle,
  yawToward,
} from "../../../plan/measures.ts";
import { insetOf } from "../../../plan/outline.ts";
import { gapFrom } from "../../../plan/terraces.ts";
import { HEADROOM } from "../shell.ts";
import type { Hollow, RockColumn } from "./hollow.ts";

/** What hangs over a bank or a drop may come this low. */
const LOWEST_METRES = 0.9;
const TRIES = 6;

/** A place on the walls. */
export interface Dot {
  readonly column: RockColumn;
  readonly y: number;
}

/** How far a point is from the middle of the first view, in radians. */
export function asideOf({ eye, gaze }: Hollow, point: FlatPoint): number {
  return Math.abs(wrapAngle(yawToward(eye, point) - gaze));
}

/** Up to so many columns that suit, so far apart. */
export function sites(
  hollow: Hollow,
  most: number,
  apart: number,
  suits: (column: RockColumn) => boolean,
): RockColumn[] {
  const chosen: RockColumn[] = [];
  const ranked = hollow.columns
    .filter(suits)
    .map((column) => ({ column, aside: asideOf(hollow, column.foot) }));
  for (const { column } of ranked.sort((one, other) => one.aside - other.aside)) {
    if (chosen.length < most && chosen.every(({ foot }) => flatDistance(foot, column.foot) >= apart))
      chosen.push(column);
  }
  return chosen;
}

/** Whether a column has no doorway, prop or claimed place within a radius of this height above its foot. */
export function isBare({ draft, claims }: Hollow, { foot }: RockColumn, up: number, radius: number): boolean {
  const y = foot.y + up;
  const isClearOf = (place: Point, halfWidth: number, top: number): boolean =>
    y - radius > place.y + top || flatDistance(place, foot) > halfWidth + radius;
  return (
    draft.openWalls.every((wall) => isClearOf(wall, DOORWAY_HALF_WIDTH + 0.1, 2.9)) &&
    draft.plan.props.every((prop) => prop.spot !== "hung" || isClearOf(draft.local(prop), 0.6, 2.2)) &&
    claims.every((claim) => Math.hypot(flatDistance(claim, foot), claim.y - y) > claim.radius + radius)
  );
}

/** Keeps what comes later off a round patch of wall. */
export function claim(
  { claims }: Hollow,
  { foot: { x, y, z } }: RockColumn,
  up: number,
  radius: number,
): void {
  claims.push({ x, y: y + up, z, radius });
}

export function bare(hollow: Hollow, most: number, apart: number, up: number, radius: number): RockColumn[] {
  return sites(hollow, most, apart, (column) => isBare(hollow, column, up, radius));
}

/** Columns whose banks are at least so wide. */
export function banked(hollow: Hollow, most: number, apart: number, least = 0.45): RockColumn[] {
  return sites(hollow, most, apart, ({ bank }) => bank >= least);
}

export function anyColumn(hollow: Hollow): RockColumn {
  return hollow.columns[Math.floor(hollow.luck(0, hollow.columns.length))] as RockColumn;
}

/** Claims a bare patch of wall by luck, up to some height. Undefined if none is found. */
export function dot(hollow: Hollow, radius: number, highest = hollow.eaves): Dot | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const [one, other] = [anyColumn(hollow), anyColumn(hollow)];
    const column = asideOf(hollow, one.foot) < asideOf(hollow, other.foot) ? one : other;
    const up = hollow.luck(0.5 + radius, Math.min(highest, hollow.eaves - column.foot.y) - radius);
    if (!isBare(hollow, column, up, radius)) continue;
    claim(hollow, column, up, radius);
    return { column, y: column.foot.y + up };
  }
  return undefined;
}

/** A point of the roof, by luck. */
export function overhead(hollow: Hollow): Vector3 {
  return hollow.roofAt(anyColumn(hollow), Math.sqrt(hollow.luck(0.01, 0.97)));
}

/** How far something may hang from a point of the roof, and be clear of a walker's head. */
export function headroomAt(hollow: Hollow, root: Vector3): number {
  const isOverFloor = insetOf(hollow.draft, root) > -0.4 && hollow.dropAt(root, -0.4) === 0;
  return root.y - hollow.floorAt(root) - (isOverFloor ? HEADROOM : LOWEST_METRES);
}

/** A point of the level floor by luck, so far from walls, drops and steps. Undefined if it misses. */
export function underfoot(hollow: Hollow, margin = 0.2): Vector3 | undefined {
  const { draft } = hollow;
  const place = anyColumn(hollow).foot.clone().multiplyScalar(Math.sqrt(hollow.luck()));
  const isOff = draft.plan.terraces?.some((terrace) => gapFrom(terrace, place) < terrace.run + margin);
  return isOff || insetOf(draft, place) < margin ? undefined : place.setY(0);
}
