import { nearestWall } from "../../plan/outline.ts";
import { mix } from "../blending.ts";
import type { Corner } from "../sculpting/outline.ts";
import { steps } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import { HEADROOM, roughness } from "./shell.ts";
import { turned } from "./solids.ts";
import type { Decoration } from "./style.ts";

const BURIED_METRES = 0.28;

export function stalactites(draft: RoomDraft): void {
  if (!draft.roofed) return;
  const { builder, plan } = draft;
  builder.frame = draft.centre;
  for (let count = 0; count < draft.radius * 11; count++) {
    const place = draft.scatter(0.9);
    if (!place || Math.hypot(place.x, place.z) < (plan.shape === "hall" || plan.well ? 1.6 : 0.5)) continue;
    const roof = draft.vaultOver(place);
    const length = Math.min(roof - HEADROOM - 0.1, mix(0.35, draft.radius * 0.55, draft.luck() ** 2));
    const radius = 0.07 + length * 0.13;
    const outline: Corner[] = [
      [0, -length],
      [radius * 0.4, -length * 0.55],
      [radius * 0.8, -length * 0.15],
      [radius * 1.9, 0.45],
    ];
    turned(builder, draft.style.trim, [place.x, roof, place.z], outline, 5);
  }
}

/** Where a drip from above has met one from below, in each corner. */
export function dripColumns(draft: RoomDraft): void {
  const { builder } = draft;
  const top = draft.roofed ? draft.vaultAt(1) + 1 : draft.height;
  const roughen = roughness(draft);
  builder.warp = (point) => {
    roughen?.(point);
    // The back of a column would otherwise show in the room next door.
    for (let side = 0; side < 2; side++) {
      const { wall, inset } = nearestWall(draft, point);
      const through = Math.max(0, -inset - BURIED_METRES);
      point.x -= wall.outward.x * through;
      point.z -= wall.outward.z * through;
    }
  };
  for (const wall of draft.piers) {
    builder.frame = draft.cornerOf(wall);
    const outline = steps(0, top, 0.45).map((y): Corner => {
      const flare = draft.roofed ? Math.max(0, y - HEADROOM + 0.4) * 0.5 : 0;
      return [0.2 + Math.max(0, 0.8 - y) * 0.16 + flare + draft.luck() * 0.06, y];
    });
    turned(builder, draft.style.wall, [0, 0, -0.06], outline, 7);
  }
  builder.warp = undefined;
}

/** Boulders along the foot of the walls. `crown` may set something on each, at [x, y] of the builder's frame. */
export function scree(crown?: (draft: RoomDraft, x: number, y: number) => void): Decoration {
  return (draft) => {
    const { builder } = draft;
    if (draft.plan.staircase && draft.roofed) return;
    for (const { frame, from, to } of draft.stretches) {
      for (const x of steps(from + 0.3, to - 0.3, 0.8)) {
        builder.frame = frame;
        if (to - from < 1 || !draft.isFree(x - 0.1, x + 0.1)) continue;
        const size = 0.18 + draft.luck() * 0.2;
        const lump = [1, 0.95, 0.6, 0].map((wide, ring): Corner => [wide * size, ring * size * 0.42]);
        turned(builder, draft.style.wall, [x, 0, 0.14 - size], lump, 5);
        crown?.(draft, x, size * 0.6);
      }
    }
  };
}
