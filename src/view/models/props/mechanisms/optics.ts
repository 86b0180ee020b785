import { BEAM_HEIGHT } from "../../../../plan/measures.ts";
import { COLOURS, type Look, type PropModel } from "../../../../world/kit.ts";
import { rosette } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  bezel,
  COAT,
  disc,
  FORWARD,
  moulding,
  QUARTER,
  SIDES,
  stroke,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import { greatLantern } from "../../items/lanterns.ts";
import type { Model, ModelMotion } from "../../model.ts";
import { jolt, running } from "../movement.ts";
import { BRASS, COPPER, GILT, IRON, paint, shaded } from "../palette.ts";
import { badge } from "./badge.ts";

/** Everything overhead hangs from a ring at this height. */
const RING_HEIGHT = 2.72;
const BURNING = paint("#dff3ff", "glass", 1);
const COLD_GLASS = paint("#2c3550", "glass");
const SILVER = { ...paint("#5f8fc4", "glass", 0.55), fade: "#e4f6ff" };

/** A rod up to the roof, or under the sky to a cord that is slung between two corners. Gives what fits it to a room. */
function hanger(sculpt: Sculpt): (motion: ModelMotion) => void {
  sculpt.ring(0.05, 0.014, { ...BRASS, sides: 6, at: [0, RING_HEIGHT - 0.04, 0] });
  const thin = { ...IRON, sides: 4 };
  const rod = sculpt.limb([0, RING_HEIGHT, 0], () => tube(sculpt, [0, 0, 0, 0, 1, 0], [0.018], thin));
  const cord = sculpt.limb([0, RING_HEIGHT, 0], () =>
    tube(sculpt, [-1, 0.3, 1, 0, 0, 0, 1, 0.3, -1], [0.008], thin),
  );
  return ({ hook: { height, span } }) => {
    rod.scale.y = height - RING_HEIGHT;
    cord.position.y = height;
    cord.scale.set(span, Math.min(1, span), span);
  };
}

/** Half a hoop, that holds something between its ends. */
function yoke(sculpt: Sculpt, radius: number, height: number): void {
  const rise = RING_HEIGHT - 0.1 - height;
  const place = { at: [0, height, 0], scale: [1, rise / radius, 1] } as const;
  sculpt.ring(radius, 0.022, { ...BRASS, sides: 8, ...place }, Math.PI);
  for (const side of SIDES) bead(sculpt, 0.055, { ...GILT, at: [side * radius, height, 0] });
}

export function mirror({ marks = [] }: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const hang = hanger(sculpt);
  const swivel = sculpt.limb([0, 0, 0], () => {
    yoke(sculpt, 0.52, BEAM_HEIGHT);
    for (const mark of marks.slice(0, 1))
      around(sculpt, 2, () => badge(sculpt, mark, 0.11, [0, RING_HEIGHT - 0.16, 0.025]));
  });
  const glass = sculpt.limb(
    [0, BEAM_HEIGHT, 0],
    () =>
      around(sculpt, 2, () =>
        sculpt.within({ scale: [1.5, 1, 1] }, () => {
          sculpt.sheet(rosette(32, 0.345, 0.3), { ...BRASS, at: [0, 0, COAT] });
          bezel(sculpt, [0.26, 0.29], 0.035, { ...GILT, sides: 16 });
          disc(sculpt, 0.265, { ...SILVER, sides: 16, at: [0, 0, 0.015] });
          const gleam = { ...paint("#ffffff", "plain", 0.9), at: [0, 0, 0.015 + COAT] } as const;
          stroke(sculpt, [-0.17, -0.02, -0.03, 0.19], 0.035, gleam);
          stroke(sculpt, [-0.13, -0.08, 0.03, 0.16], 0.012, gleam);
        }),
      ),
    swivel,
  );
  return sculpt.finish({
    animate: (motion) => {
      hang(motion);
      swivel.rotation.y = motion.aim;
      // Laid flat, it is edge-on to a beam from any side.
      glass.rotation.x = QUARTER * (1 - motion.active) + 0.06 * jolt(motion, 14, 1.4);
    },
  });
}

/** A glass ball in a cage of rings, which takes a beam from any side and blazes with it. */
export function lens({ colour = "gold", marks: [mark] = [] }: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const hang = hanger(sculpt);
  const glass = paint(COLOURS[mark?.colour ?? colour], "glass", 0.25);
  const at = [0, BEAM_HEIGHT, 0] as const;
  yoke(sculpt, 0.33, BEAM_HEIGHT);
  sculpt.ball(0.22, { ...glass, colour: shaded(glass, 0.3), fade: glass.colour, sides: 12, at });
  const blaze = sculpt.limb(at, () => sculpt.ball(0.235, { ...glass, fade: "#ffffff", glow: 1, sides: 10 }));
  const rings = sculpt.limb(at, () => {
    for (const side of SIDES)
      sculpt.ring(0.29, 0.014, { ...GILT, sides: 12, turn: [QUARTER, side * 0.6, 0] });
  });
  around(sculpt, 4, () => badge(sculpt, mark, 0.11, [0, RING_HEIGHT - 0.2, 0.12]));
  sculpt.light({ at, colour: glass.colour, reach: 5, whenActive: true });
  return sculpt.finish({
    animate: (motion) => {
      hang(motion);
      blaze.scale.setScalar(motion.active);
      rings.rotation.y = running(motion, 1.2);
    },
  });
}

/** A bull's-eye lamp, which shines toward -z. */
export function beacon(): Model {
  const sculpt = new Sculpt();
  const hang = hanger(sculpt);
  const swivel = sculpt.limb([0, 0, 0], () => {
    yoke(sculpt, 0.36, BEAM_HEIGHT);
    sculpt.within({ at: [0, BEAM_HEIGHT, 0] }, () => {
      vase(sculpt, [0.08, 0.2, 0.07, 0.34, 0.14, 0.35, 0, 0.45], { ...COPPER, sides: 8 });
      sculpt.within({ turn: [-QUARTER, 0, 0] }, () => {
        vase(sculpt, [0, -0.36, 0.16, -0.31, 0.26, -0.16], COPPER);
        vase(sculpt, [0.24, -0.16, 0.24, 0.14], COLD_GLASS);
        moulding(sculpt, [0.25, 0.13, 0.28, 0.14, 0.22, 0.3, 0.29, 0.42, 0.19, 0.34], BRASS);
        vase(sculpt, [0.2, 0.34, 0.13, 0.41, 0, 0.44], COLD_GLASS);
        sculpt.ring(0.265, 0.025, { ...BRASS, sides: 12, at: [0, -0.16, 0], turn: FORWARD });
        around(sculpt, 8, () => tube(sculpt, [0, -0.16, 0.26, 0, 0.15, 0.26], [0.02], { ...IRON, sides: 3 }));
      });
    });
  });
  const flame = sculpt.limb(
    [0, BEAM_HEIGHT, 0],
    () =>
      sculpt.within({ turn: [-QUARTER, 0, 0] }, () => {
        vase(sculpt, [0.25, -0.16, 0.25, 0.14], BURNING);
        vase(sculpt, [0.21, 0.35, 0.14, 0.42, 0, 0.45], BURNING);
      }),
    swivel,
  );
  sculpt.light({ at: [0, BEAM_HEIGHT, 0], colour: BURNING.colour, reach: 3.5, whenActive: true });
  return sculpt.finish({
    animate: (motion) => {
      hang(motion);
      flame.scale.setScalar(motion.active);
      swivel.rotation.y = motion.aim;
    },
  });
}

export function hangingCage(): Model {
  const sculpt = new Sculpt();
  const hang = hanger(sculpt);
  const floor = BEAM_HEIGHT - 0.22;
  const wire = { ...GILT, sides: 3 };
  const cage = sculpt.limb([0, RING_HEIGHT, 0], () =>
    sculpt.within({ at: [0, floor - RING_HEIGHT, 0] }, () => {
      moulding(sculpt, [0, -0.07, 0.06, -0.02, 0.33, -0.02, 0.34, 0.02, 0, 0.02], BRASS);
      around(sculpt, 12, () =>
        tube(sculpt, [0, 0, 0.32, 0, 0.46, 0.32, 0, 0.64, 0.23, 0, 0.74, 0.02], [0.009], wire),
      );
      sculpt.ring(0.32, 0.014, { ...BRASS, sides: 12, at: [0, 0.46, 0], turn: FORWARD });
      bead(sculpt, 0.06, { ...GILT, at: [0, 0.75, 0] });
    }),
  );
  return sculpt.finish({
    socket: [0, floor + 0.02, 0],
    animate: (motion) => {
      hang(motion);
      cage.rotation.z = 0.015 * Math.sin(motion.time * 1.3) + 0.1 * jolt(motion, 6, 2.5);
    },
  });
}

export function raisedLantern(): Model {
  const sculpt = new Sculpt();
  const hang = hanger(sculpt);
  const lantern = sculpt.limb([0, BEAM_HEIGHT - 0.36, 0], () => greatLantern(sculpt));
  return sculpt.finish({
    animate: (motion) => {
      hang(motion);
      lantern.rotation.y = motion.time * 0.4;
    },
  });
}
