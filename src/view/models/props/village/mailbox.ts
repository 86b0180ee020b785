import { Sculpt } from "../../../sculpting/sculpt.ts";
import { bead, COAT } from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { archway } from "../joinery.ts";
import { IRON, OAK, paint, shaded } from "../palette.ts";

/** An American roadside mailbox: a tin tunnel on a post, with its flag up. */
export function mailbox(): Model {
  const sculpt = new Sculpt();
  const tin = paint("#b9c2cc", "metal", 0.15);
  const red = paint("#d02c28", "plain", 0.3);
  sculpt.box([0.11, 1.05, 0.11], { ...OAK, at: [0, 0.525, 0.25] });
  sculpt.box([0.2, 0.05, 0.5], { ...OAK, at: [0, 1.075, 0.38] });
  sculpt.rod([0, 0.72, 0.28], [0, 1.06, 0.56], [0.035, 0.035], { ...OAK, sides: 4 });
  sculpt.within({ at: [0, 1.1, 0.38] }, () => {
    sculpt.slab(archway(0.28, 0.33), 0.6, tin);
    sculpt.slab(archway(0.3, 0.345), 0.03, { ...tin, colour: shaded(tin, 0.75), at: [0, -COAT, 0.3] });
    bead(sculpt, 0.022, { ...IRON, at: [0, 0.28, 0.33] });
    sculpt.box([0.012, 0.42, 0.03], { ...red, at: [0.15, 0.33, 0.16] });
    sculpt.box([0.15, 0.11, 0.012], { ...red, at: [0.2, 0.485, 0.11], turn: [0, 0.8, 0] });
  });
  return sculpt.finish();
}
