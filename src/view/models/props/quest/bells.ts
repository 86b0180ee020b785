import { COLOURS, type Look, type Mark, type PropModel } from "../../../../world/kit.ts";
import { addEmblem } from "../../../sculpting/emblem.ts";
import { cornersOf } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  bead,
  bezel,
  COAT,
  disc,
  moulding,
  patch,
  SIDES,
  squareOn,
  stroke,
  symmetric,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { frame, STAND_OFF } from "../joinery.ts";
import { jolt } from "../movement.ts";
import { BRASS, type Colouring, GILT, INK, IRON, OAK, PAPER, paint, ROPE, WALNUT } from "../palette.ts";

const PLAIN_MARK: Mark = { colour: "gold", emblem: "sun" };

/** A mark as it is shown wherever it must be read: in its colour, on a dark roundel with a rim to match. */
export function roundel(sculpt: Sculpt, mark: Mark, radius: number): void {
  const bright = paint(COLOURS[mark.colour], "plain", 0.55);
  bezel(sculpt, [radius, radius * 1.15], 0.014, { ...bright, sides: 12 });
  disc(sculpt, radius, { ...paint("#1b1830"), at: [0, 0, COAT] });
  addEmblem(sculpt, mark, radius * 1.75, { ...bright, at: [0, 0, 2 * COAT] });
}

/** What an emblem is painted in, to stand out against its own colour. */
function emblemInk({ colour }: Mark): Colouring {
  return colour === "silver" || colour === "gold" ? INK : paint("#fffaea", "plain", 0.6);
}

export function bell(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const [mark = PLAIN_MARK] = look.marks ?? [];
  const enamel = paint(COLOURS[mark.colour], "metal", 0.25);
  for (const side of SIDES) {
    sculpt.box([0.09, 1.72, 0.1], { ...OAK, at: [side * 0.46, 0.92, 0.4] });
    sculpt.slab(symmetric([0.06, 0.3, 0.14, 0.12, 0.33, 0.07, 0.35, 0]), 0.12, {
      ...WALNUT,
      at: [side * 0.46, 0, 0.4],
      turn: [0, Math.PI / 2, 0],
    });
    bead(sculpt, 0.05, { ...BRASS, sides: 6, at: [side * 0.55, 1.88, 0.4] });
  }
  sculpt.box([0.84, 0.07, 0.06], { ...OAK, at: [0, 0.36, 0.4] });
  sculpt.slab(symmetric([0, 2.14, 0.16, 2.1, 0.3, 1.9, 0.6, 1.84, 0.6, 1.74, 0.25, 1.7]), 0.14, {
    ...WALNUT,
    at: [0, 0, 0.4],
  });
  sculpt.within({ at: [0, 1.92, 0.47] }, () => roundel(sculpt, mark, 0.15));
  const body = sculpt.limb([0, 1.66, 0.4], () => {
    sculpt.ring(0.05, 0.018, { ...BRASS, sides: 5 });
    const round = squareOn(12);
    vase(sculpt, [0.29, -0.54, 0.22, -0.43, 0.19, -0.18, 0.13, -0.08, 0, -0.04], { ...enamel, ...round });
    moulding(sculpt, [0.26, -0.58, 0.31, -0.58, 0.29, -0.53], { ...GILT, ...round });
    vase(sculpt, [0, -0.3, 0.26, -0.58], { ...IRON, ...round });
    addEmblem(sculpt, mark, 0.21, { ...emblemInk(mark), at: [0, -0.3, 0.21], turn: [-0.12, 0, 0] });
  });
  const clapper = sculpt.limb(
    [0, 1.4, 0.4],
    () => {
      sculpt.ball(0.055, { ...BRASS, sides: 6, at: [0, -0.33, 0] });
      tube(sculpt, [0, 0, 0, 0, -0.66, 0], [0.013], { ...ROPE, sides: 4 });
      vase(sculpt, [0, -0.8, 0.04, -0.79, 0.015, -0.64], { ...enamel, finish: "cloth", sides: 5 });
    },
    body,
  );
  return sculpt.finish({
    animate: (motion) => {
      body.rotation.z = 0.4 * jolt(motion, 9, 2.4);
      clapper.rotation.z = -0.6 * jolt(motion, 9, 2.4);
    },
  });
}

const PAINTED_BELL = symmetric([0, 0.62, 0.2, 0.56, 0.33, 0.36, 0.37, -0.2, 0.5, -0.42, 0.5, -0.5]);

export function mural(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const marks = look.marks ?? [];
  const pitch = Math.min(0.35, 1.04 / Math.max(1, marks.length));
  const layer = (depth: number): number => 0.02 + depth * COAT;
  const gold = paint("#f2c458", "plain", 0.4);
  sculpt.within({ at: [0, 1.62, STAND_OFF] }, () => {
    frame(sculpt, [1.08, 0.96], 0.055, OAK);
    patch(sculpt, [1.08, 0.96], {
      ...paint("#191f4a", "plain", 0.25),
      fade: "#2a356e",
      at: [0, 0, layer(0)],
    });
    patch(sculpt, [1.04, 0.03], { ...gold, at: [0, 0.3, layer(2)] });
    for (const x of [-0.4, -0.13, 0.16, 0.42])
      disc(sculpt, 0.012, { ...PAPER, sides: 4, at: [x, 0.4 + x * x * 0.1, layer(1)] });
    // The arrow says which end to start from.
    stroke(sculpt, [-0.42, -0.39, 0.38, -0.39], 0.018, { ...gold, at: [0, 0, layer(1)] });
    sculpt.sheet(cornersOf([0.36, -0.34, 0.36, -0.44, 0.46, -0.39]), { ...gold, at: [0, 0, layer(1)] });
    marks.forEach((mark, index) => {
      const size = pitch * 0.92;
      sculpt.within({ at: [(index - (marks.length - 1) / 2) * pitch, 0.02, 0] }, () => {
        patch(sculpt, [0.014, 0.28], { ...gold, at: [0, 0.14, layer(1)] });
        disc(sculpt, size * 0.1, { ...gold, sides: 8, at: [0, -size * 0.62, layer(1)] });
        sculpt.sheet(PAINTED_BELL, {
          ...paint(COLOURS[mark.colour], "plain", 0.55),
          at: [0, 0, layer(2)],
          scale: [size, size * 1.15, 1],
        });
        addEmblem(sculpt, mark, size * 0.62, { ...emblemInk(mark), at: [0, 0, layer(3)] });
        for (let pip = 0; pip <= index; pip++) {
          disc(sculpt, 0.017, {
            ...PAPER,
            glow: 0.5,
            sides: 6,
            at: [(pip - index / 2) * 0.044, -0.31, layer(1)],
          });
        }
      });
    });
  });
  return sculpt.finish();
}
