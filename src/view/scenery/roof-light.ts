import { Vector3 } from "three";
import { forwardOf } from "../../plan/measures.ts";
import { insetOf } from "../../plan/outline.ts";
import { scaled } from "../blending.ts";
import type { Triple } from "../models/model.ts";
import { medallion } from "./inlays.ts";
import { type Paint, steps } from "./mesh-builder.ts";
import { pipe } from "./solids.ts";
import type { Decoration } from "./style.ts";

const RADIUS_METRES = 0.42;
const MOONLIGHT: Triple = [0.2, 0.42, 1];
/** Each is how far it lies from the middle of the beam, its width, and its strength. */
const RAYS = [
  [0, 0.55, 0.26],
  [-0.2, 0.1, 0.22],
  [0.24, 0.07, 0.18],
] as const;
/** The pool on the floor is the light of a lamp that is not seen. */
const POOL = { height: 1.1, reach: 2.3, strength: 0.55 } as const;

/** A round light in the roof, through which the moon falls slantwise. */
export function roofLight(rim: Paint): Decoration {
  return (draft) => {
    const { builder, plan } = draft;
    if (!draft.roofed || plan.shape === "corridor" || plan.staircase || plan.well) return;
    // It keeps to a quarter of the room across from the entrance, where it is seen and veils nothing.
    const ahead = forwardOf(draft.fromEntrance(2).yaw + (draft.luck() < 0.5 ? 0.7 : -0.7));
    const [east, south] = [Math.sign(ahead.x), Math.sign(ahead.z)];
    const [x, z] = [1.65 * east, 1.65 * south];
    const to = new Vector3(0.6 * east, 0, 0.6 * south);
    if (insetOf(draft, { x, z }) < RADIUS_METRES + 0.2) return;
    to.y = plan.floorAt(to.clone().add(plan.centre)) - plan.centre.y;
    const pointAt = (radius: number, angle: number): Triple => {
      const point = { x: x + Math.cos(angle) * radius, z: z + Math.sin(angle) * radius };
      return [point.x, draft.vaultOver(point) - 0.08, point.z];
    };
    const angles = steps(0, 2 * Math.PI, Math.PI / 6);
    builder.frame = draft.centre;
    medallion(builder, "rose", RADIUS_METRES, (east, south) =>
      pointAt(Math.hypot(east, south), Math.atan2(south, east)),
    );
    const ring = angles.map((angle) => pointAt(RADIUS_METRES, angle));
    pipe(builder, rim, ring, 0.07, [0, 1, 0]);
    const from = new Vector3(...pointAt(0, 0));
    // A shaft fades toward its ends, so it runs on under the floor.
    const end = from.clone().lerp(to, 1.25);
    for (const [aside, width, strength] of RAYS) {
      const shift = new Vector3(aside * east, 0, -aside * south);
      const colour = scaled([0.45, 0.66, 1], strength);
      draft.shafts.push({ from: from.clone().add(shift), to: end.clone().add(shift), width, colour });
    }
    const source = to.setY(to.y + POOL.height);
    draft.lamps.push({
      at: source,
      source,
      colour: scaled(MOONLIGHT, POOL.strength),
      reach: POOL.reach,
      halo: 0,
    });
  };
}
