import { flatDistance, measure } from "../../plan/measures.ts";
import type { Model } from "../models/model.ts";
import { frameAt, linear } from "./lamps.ts";
import type { Decoration } from "./style.ts";

/** It hangs above any dado and below any lamp, and needs this much wall to each side. */
const PIECE = { height: 1.65, halfWidth: 0.45 } as const;

/**
 * Hangs one of the models in the middle of each wall that one may arrive facing, if nothing else is there to look at.
 * Their lights only glow.
 */
export function wallPieces(models: () => readonly Model[]): Decoration {
  return (draft) => {
    const { builder, plan } = draft;
    if (!draft.roofed) return;
    for (const wall of draft.builtWalls) {
      builder.frame = wall;
      const x = measure(wall, draft.centre).right;
      const isFaced =
        Math.abs(Math.sin(2 * wall.yaw)) < 0.01 && Math.abs(x) + PIECE.halfWidth <= wall.halfLength;
      if (!isFaced || wall.doorway || !draft.isFree(x - PIECE.halfWidth, x + PIECE.halfWidth)) continue;
      builder.frame = frameAt(draft, x, PIECE.height, 0.05);
      // A lamp on a pole has the wall to itself.
      const isTaken =
        plan.scene === "garden" && draft.lamps.some(({ at }) => flatDistance(at, builder.frame) < 0.7);
      const model = models()[Math.floor(draft.luck() * models().length)];
      if (!model || isTaken) continue;
      builder.stamp(model);
      for (const { at, colour, reach } of model.lights)
        draft.lamps.push({ at: builder.place(...at), colour: linear(colour, 0.7), reach: 0, halo: reach });
    }
  };
}
