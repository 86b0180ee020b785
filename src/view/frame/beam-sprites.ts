import {
  BEAM_HEIGHT,
  between,
  DOORWAY_HALF_WIDTH,
  measure,
  offset,
  type Point,
  type Stance,
  stanceAt,
} from "../../plan/measures.ts";
import { wallCalled } from "../../plan/outline.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { scaled } from "../blending.ts";
import type { Ray } from "../light/beams.ts";
import type { RoomLight } from "../light/room-light.ts";
import { chance, fraction } from "../noise.ts";
import type { Air } from "./air.ts";

/** `colour` is the beam's own, and `light` what it casts, which is linear. */
const LOOKS = {
  usual: { halfWidth: 0.17, colour: [0.75, 0.92, 1], light: [0.7, 0.88, 1], spot: 0.75 },
  great: { halfWidth: 0.42, colour: [1.25, 0.8, 0.22], light: [1.5, 0.85, 0.25], spot: 1.4 },
} as const;
/** Through an arch with daylight beyond, it runs on this far. */
const OUTDOORS_METRES = 10;
const SPARKS = 7;

/** How far a line from the middle of a room goes before it meets a wall. */
function metresToWall({ walls }: RoomPlan, from: Stance): number {
  const meetings = walls.map((wall) => {
    const metres = -measure(wall, from).ahead / Math.cos(from.yaw - wall.yaw);
    const aside = Math.abs(measure(wall, offset(from, metres)).right);
    return metres > 0 && aside <= wall.halfLength + 0.01 ? metres : Infinity;
  });
  return Math.min(...meetings);
}

/** Where a ray leaves its room, and whether it ends there in a spot. */
function endOf(room: RoomPlan, { leaves, astray, isLast }: Ray): { end: Point; isStopped: boolean } {
  const wall = wallCalled(room, leaves);
  const doorway = room.doorways.find((one) => one.wall === wall);
  const from = offset(stanceAt(room.centre, wall.yaw + astray), 0, 0, BEAM_HEIGHT);
  const isInDoorway = Math.abs(astray) * (wall.distance + wall.thickness) < DOORWAY_HALF_WIDTH;
  if (!doorway || !isInDoorway) return { end: offset(from, metresToWall(room, from)), isStopped: true };
  const { mouth } = doorway;
  const end = offset(doorway.sill, mouth === "daylight" ? OUTDOORS_METRES : 0, 0, BEAM_HEIGHT);
  const swung = offset(from, measure(from, end).ahead);
  return { end: astray === 0 ? end : swung, isStopped: isLast };
}

/** Puts a room's rays into the air, and their glow into its light. */
export function addBeams(air: Air, light: RoomLight, room: RoomPlan, rays: readonly Ray[]): void {
  const middle = { ...room.centre, y: room.centre.y + BEAM_HEIGHT };
  for (const ray of rays) {
    const { enters, reach, mirror, isGreat } = ray;
    const { halfWidth, colour, light: cast, spot } = LOOKS[isGreat ? "great" : "usual"];
    const shine = (from: Point, to: Point, share: number, isStopped: boolean): void => {
      const tip = between(from, to, Math.min(1, share));
      air.beam(from, tip, halfWidth, colour);
      for (let spark = 0; isGreat && spark < SPARKS; spark++) {
        const { x, y, z } = between(from, tip, fraction(chance(spark) + air.time * 0.12));
        const stray = (axis: number): number => chance(spark, axis + 1) - 0.5;
        air.sparkle({ x: x + stray(0), y: y + stray(1), z: z + stray(2) }, 0.07, colour);
      }
      if (!isStopped) return;
      air.halo(tip, spot, cast, 0.9);
      air.sparkle(tip, spot * 0.7, colour);
      light.addLamp(light.local(between(tip, middle, 0.15)), scaled(cast, 3), 3.2);
    };
    if (enters) {
      const wall = wallCalled(room, enters);
      shine(offset(wall, wall.thickness, 0, BEAM_HEIGHT), middle, 2 * reach, reach < 0.5);
    }
    if (reach < 0.5) continue;
    const { end, isStopped } = endOf(room, ray);
    shine(middle, end, 2 * reach - 1, isStopped || reach < 1);
    if (mirror) air.sparkle(middle, 0.5, colour);
    if (isGreat && !enters) {
      air.halo(middle, 1.5, cast, 0.12);
      air.sparkle(middle, 0.9, scaled(colour, 0.5));
    }
    // From below the beam, or it would burn out whatever hangs there.
    light.addLamp(light.local(between(middle, room.centre, 0.5)), cast, 4);
  }
}
