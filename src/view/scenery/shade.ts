import { Vector3 } from "three";
import { CENTRE_PROP_RADIUS, offset } from "../../plan/measures.ts";
import { nearestWall } from "../../plan/outline.ts";
import { ramp } from "../blending.ts";
import type { Weathering } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";

const PROBES = [0.3, 0.9] as const;
const DEEPEST_SHADE = 0.2;

function groundUnder({ plan }: RoomDraft, { x, z }: Vector3): number {
  const { centre, isLevel, staircase } = plan;
  return isLevel || staircase ? 0 : plan.floorAt({ x: centre.x + x, z: centre.z + z }) - centre.y;
}

/** How far a point is from the nearest wall, floor or roof of a storey. */
function clearance(draft: RoomDraft, point: Vector3): number {
  const { roof, height, centre } = draft;
  const up = point.y - centre.y;
  const nearest = nearestWall(draft, point);
  const { wall, right, inset } = nearest;
  let room = inset;
  if (draft.roofed && roof === "flat") room = Math.min(room, height - up);
  else if (draft.roofed && roof !== "sky" && up > draft.eaves - 1)
    room = Math.min(room, (draft.vaultOver(point, nearest) - up) * 0.9 + 0.1);
  if (wall.doorway) {
    const overhead = wall.arch.spring + wall.arch.rise + groundUnder(draft, point) - up;
    room = Math.max(room, Math.min(wall.arch.half - Math.abs(right), overhead));
  }
  // A well has no bottom.
  const isInWell = draft.plan.well?.isOverhead === false && point.y < 0;
  // A riser faces the ramp that stands for its steps, and would be taken to be buried in it.
  const above = point.y - groundUnder(draft, point);
  return isInWell ? 0.4 : Math.min(room, draft.plan.terraces?.length ? Math.max(above, 0.2) : above);
}

/** Shades corners, and the floor and walls round props, by probing outward from each point. */
export function weatheringOf(foot: RoomDraft, head: RoomDraft = foot): Weathering {
  const { centre, props } = foot.plan;
  const blots = props
    .filter(({ spot }) => spot === "centre" || spot === "standing")
    .map((prop) => {
      const standing = prop.spot === "standing";
      const { x, z } = offset(prop, standing ? 0.3 : 0);
      return { x: x - centre.x, z: z - centre.z, radius: standing ? 0.6 : CENTRE_PROP_RADIUS };
    });
  const probe = new Vector3();
  return (point, normal, colour) => {
    const draft = point.y > head.centre.y - 0.01 ? head : foot;
    let open = 0;
    for (const reach of PROBES) {
      const free = clearance(draft, probe.copy(point).addScaledVector(normal, reach));
      open += Math.min(1, Math.max(0, free / reach)) / PROBES.length;
    }
    for (const { x, z, radius } of blots) {
      const gap = Math.sqrt((point.x - x) ** 2 + (point.y * 0.7) ** 2 + (point.z - z) ** 2) - radius;
      open *= 0.35 + 0.65 * ramp(-0.3, 0.5, gap);
    }
    draft.style.stain?.(point, colour, point.y - draft.centre.y);
    return DEEPEST_SHADE + (1 - DEEPEST_SHADE) * open;
  };
}
