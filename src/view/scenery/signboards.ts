import { DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT, offset, type Stance } from "../../plan/measures.ts";
import type { Doorway, RoomPlan } from "../../plan/room-plan.ts";
import { CORD } from "./lamps.ts";
import type { Paint } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import { box, line, pipe } from "./solids.ts";

export const SIGN = { width: 1.36, height: 0.34 } as const;
const TIMBER: Paint = { layer: "timber", tint: 0x9a7c58 };
const THICKNESS = 0.04;
const SIGN_HEIGHT = 2.48;

/** The middle of a doorway's sign: hung in the opening or, out of doors, over it or on a post beside a road. */
export function signPlace({ landscape, height }: RoomPlan, { wall, halfWidth }: Doorway): Stance {
  if (!landscape) return offset(wall, -0.2, 0, Math.min(SIGN_HEIGHT, height - 0.24));
  if (halfWidth === DOORWAY_HALF_WIDTH) return offset(wall, -0.2, 0, DOORWAY_HEIGHT + 0.3);
  return offset(wall, -0.1, SIGN.width / 2 - halfWidth, SIGN_HEIGHT);
}

/** The boards and what holds them up. Their lettering is drawn over them, from the atlas. */
export function hangSignboards(draft: RoomDraft): void {
  const { builder, plan } = draft;
  const [x, y] = [SIGN.width / 2 + 0.025, SIGN.height / 2 + 0.025];
  for (const doorway of plan.doorways) {
    if (doorway.sign === undefined) continue;
    builder.frame = draft.local(signPlace(plan, doorway));
    box(builder, TIMBER, [-x, -y, -THICKNESS - 0.008], [x, y, -0.008], "fblrd");
    for (const hook of [-0.45, 0.45]) {
      pipe(builder, CORD, line([hook, y, -0.03], [hook, 0.5, -0.3]), 0.012, [1, 0, 0]);
    }
  }
}
