import { scatter } from "../../../sculpting/model-baker.ts";
import { cornersOf, rosette } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  bead,
  COAT,
  disc,
  FACE_UP,
  moulding,
  onCircle,
  onLevel,
  patch,
  pointsOf,
  QUARTER,
  SIDES,
  TURN,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { archway, atCorners } from "../joinery.ts";
import { daisy, tuft, vine } from "../nature.ts";
import {
  BRASS,
  GILT,
  HEDGE,
  INK,
  IRON,
  MARBLE,
  nth,
  OAK,
  paint,
  SHADOW,
  SOIL,
  STRAW,
  TERRACOTTA,
  varied,
} from "../palette.ts";

/** A flower on a stalk, with leaves at its foot. */
function bloom(sculpt: Sculpt, colour: string, height: number, at: Triple): void {
  sculpt.within({ at }, () => {
    tuft(sculpt, 4, 0.16, { scale: [0.6, 1, 1] });
    tube(sculpt, [0, 0, 0, 0.02, height, 0.02], [0.007], { ...HEDGE, sides: 3 });
    daisy(sculpt, 0.06, colour, { at: [0.02, height, 0.035], turn: [-0.6, 0, 0] });
  });
}

export function bench(): Model {
  const sculpt = new Sculpt();
  const slats = paint("#7fb0a4", "wood");
  times(4, (index) =>
    sculpt.box([1.24, 0.035, 0.1], { ...varied(slats, index), at: [0, 0.45, 0.22 + index * 0.12] }),
  );
  sculpt.within({ at: [0, 0.46, 0.16], turn: [-0.16, 0, 0] }, () => {
    times(7, (index) => {
      const height = 0.62 - 0.018 * (index - 3) ** 2;
      sculpt.slab(archway(0.125, height), 0.025, {
        ...varied(slats, index + 5),
        at: [(index - 3) * 0.16, 0.04, 0],
      });
    });
    for (const y of [0.12, 0.38]) sculpt.box([1.2, 0.05, 0.025], { ...IRON, at: [0, y, -0.026] });
    daisy(sculpt, 0.045, "#fff6e6", { at: [0, 0.57, 0.018] });
  });
  for (const x of [-0.6, 0.6]) {
    const iron = { ...IRON, sides: 4, at: [x, 0, 0] as const };
    tube(sculpt, [0, 0, 0.06, 0, 0.42, 0.17, 0, 0.92, 0.07], [0.026], iron);
    tube(sculpt, [0, 0, 0.68, 0, 0.12, 0.58, 0, 0.34, 0.64, 0, 0.42, 0.58, 0, 0.42, 0.17], [0.026], iron);
    tube(
      sculpt,
      [0, 0.72, 0.12, 0, 0.67, 0.35, 0, 0.7, 0.58, 0, 0.62, 0.68, 0, 0.52, 0.62, 0, 0.45, 0.54],
      [0.024],
      iron,
    );
  }
  sculpt.within({ at: [0.27, 0.475, 0.42], turn: [0.1, 0, 0] }, () => {
    vase(sculpt, [0.2, 0, 0.1, 0.025, 0.09, 0.09, 0, 0.115], { ...STRAW, sides: 10, at: [0, 0.012, 0] });
    vase(sculpt, [0.106, 0.035, 0.1, 0.07], { ...paint("#d8506e", "cloth"), sides: 10 });
  });
  bloom(sculpt, "#ffffff", 0.24, [-0.42, 0, 0.66]);
  return sculpt.finish({ socket: [0, 0.47, 0.4] });
}

/** Pale enough to stand out against the hedges. */
const GOLDEN_YEW = { ...paint("#7fae42", "foliage", 0.15), fade: "#c4dc6e" };

export function topiary(): Model {
  const sculpt = new Sculpt();
  const clip = (radius: number, sides: number, at: Triple, scale: Triple, roll = 0): void =>
    sculpt.ball(radius, { ...GOLDEN_YEW, sides, rough: 0.008, at, scale, turn: [0, 0, roll] });
  sculpt.within({ at: [0, 0, 0.4] }, () => {
    moulding(sculpt, [0.24, 0, 0.33, 0.34, 0.38, 0.35, 0.38, 0.44, 0.32, 0.44], { ...TERRACOTTA, sides: 10 });
    disc(sculpt, 0.35, { ...SOIL, sides: 10, at: [0, 0.42, 0], turn: FACE_UP });
    sculpt.within({ turn: [0, 0.35, 0] }, () => {
      clip(0.31, 9, [0, 0.85, -0.03], [1, 1.4, 1]);
      clip(0.22, 9, [0, 1.4, 0.07], [1.05, 0.95, 1.2]);
      sculpt.ball(0.11, { ...paint("#eef3dc", "foliage"), sides: 5, at: [0, 0.6, -0.32] });
      for (const side of SIDES) {
        clip(0.085, 6, [side * 0.14, 1.83, 0], [1.1, 3.8, 0.7], -side * 0.18);
        clip(0.17, 6, [side * 0.21, 0.63, 0.02], [0.85, 1.1, 1.25]);
        clip(0.07, 5, [side * 0.11, 1.02, 0.27], [1, 1.3, 1.4]);
        clip(0.08, 5, [side * 0.19, 0.49, 0.22], [1, 0.8, 1.6]);
        bead(sculpt, 0.03, { ...SHADOW, sides: 6, at: [side * 0.11, 1.46, 0.28], scale: [1, 1.3, 1] });
        bead(sculpt, 0.075, {
          ...paint("#e0567e", "cloth"),
          at: [side * 0.075, 1.19, 0.225],
          scale: [1.1, 0.7, 0.4],
        });
      }
      bead(sculpt, 0.035, { ...paint("#f59ab8"), at: [0, 1.38, 0.335] });
    });
  });
  return sculpt.finish();
}

export function sundial(): Model {
  const sculpt = new Sculpt();
  sculpt.within({ at: [0, 0, 0.4] }, () => {
    moulding(sculpt, [0.38, 0, 0.38, 0.09, 0.27, 0.09, 0.27, 0.17, 0.1, 0.2], {
      ...MARBLE,
      sides: 8,
      faceted: true,
    });
    vase(sculpt, [0.12, 0.18, 0.19, 0.38, 0.1, 0.62, 0.09, 0.76, 0.2, 0.9], {
      ...MARBLE,
      colour: "#86a086",
      fade: MARBLE.colour,
      sides: 8,
    });
    vine(sculpt, pointsOf([-0.2, 0.17, 0.12, -0.07, 0.33, 0.18, 0.07, 0.5, 0.15, 0.06, 0.68, 0.11]), 0.12);
    sculpt.within({ at: [0, 0.92, 0], turn: [0.32, 0, 0] }, () => {
      moulding(sculpt, [0, -0.07, 0.33, -0.03, 0.36, 0.04, 0, 0.04], { ...MARBLE, sides: 12 });
      sculpt.within({ at: [0, 0.04 + COAT, 0], turn: FACE_UP }, () => {
        disc(sculpt, 0.31, { ...BRASS, glow: 0.12 });
        sculpt.sheet(rosette(16, 0.17, 0.09), { ...paint("#9a6428", "metal"), at: [0, 0, COAT] });
        times(12, (hour) =>
          patch(sculpt, [0.07, 0.016], {
            ...INK,
            at: onCircle(0.245, (hour * TURN) / 12, COAT),
            turn: [0, 0, (hour * TURN) / 12],
          }),
        );
      });
      sculpt.slab(cornersOf([-0.2, 0, 0.16, 0, 0.1, 0.12, 0.22, 0.32]), 0.02, {
        ...GILT,
        at: [0, 0.04, 0],
        turn: [0, 0.8, 0],
      });
    });
  });
  bloom(sculpt, "#ffc4dc", 0.3, [0.46, 0, 0.55]);
  bloom(sculpt, "#ffffff", 0.22, [-0.45, 0, 0.6]);
  return sculpt.finish();
}

export function beehive(): Model {
  const sculpt = new Sculpt();
  const bees = sculpt.within({ at: [0, 0, 0.4] }, () => {
    atCorners([0.44, 0.4], (x, z) =>
      sculpt.rod([x * 1.3, 0, z * 1.3], [x, 0.56, z], [0.03, 0.04], { ...OAK, sides: 4 }),
    );
    sculpt.box([0.76, 0.05, 0.76], { ...OAK, at: [0, 0.58, 0] });
    times(7, (coil) => {
      const girth = (height: number): number => 0.32 * Math.sqrt(Math.max(0, 1 - (height / 7) ** 2.6));
      const profile = [girth(coil), 0, girth(coil + 0.5) + 0.028, 0.05, girth(coil + 1), 0.095];
      vase(sculpt, profile, {
        ...varied(paint("#b98d3e", "cloth"), coil),
        fade: "#efd07c",
        sides: 10,
        at: [0, 0.6 + coil * 0.095, 0],
      });
    });
    sculpt.ring(0.05, 0.016, { ...STRAW, sides: 4, at: [0, 1.26, 0] }, Math.PI);
    sculpt.slab(archway(0.13, 0.13), 0.06, { ...SHADOW, at: [0, 0.607, 0.325] });
    return times(3, (index) =>
      sculpt.limb([0, 1.32 + index * 0.11, 0], () =>
        sculpt.within({ at: onLevel(0.3, index * 2.1, 0), turn: [0, index * 2.1, 0] }, () => {
          bead(sculpt, 0.03, {
            ...paint("#ffc933", "plain", 0.5),
            sides: 5,
            turn: [0, 0, QUARTER],
            scale: [1, 1.7, 1],
          });
          vase(sculpt, [0.033, -0.008, 0.033, 0.008], { ...SHADOW, sides: 5, turn: [0, 0, QUARTER] });
          bead(sculpt, 0.026, { ...paint("#eaf6ff", "plain", 0.5), at: [0, 0.04, 0], scale: [0.7, 1, 1.5] });
        }),
      ),
    );
  });
  bloom(sculpt, "#c9a8ff", 0.42, [0.48, 0, 0.6]);
  bloom(sculpt, "#ffffff", 0.32, [-0.48, 0, 0.62]);
  return sculpt.finish({
    animate: ({ time }) =>
      bees.forEach((bee, index) => {
        bee.rotation.y = time * (1.3 + index * 0.4);
        bee.position.y += 0.06 * Math.sin(time * 3 + index);
      }),
  });
}

const ROSE_COLOURS = ["#d92f55", "#f283a8", "#e8476c"];

export function roses(): Model {
  const sculpt = new Sculpt();
  const lath = paint("#e6e2d2", "wood");
  times(5, (index) =>
    sculpt.box([0.035, 1.26 - 0.03 * (index - 2) ** 2, 0.02], {
      ...lath,
      at: [(index - 2) * 0.21, 1.55, 0.05],
      turn: [0, 0, (2 - index) * 0.07],
    }),
  );
  times(4, (index) =>
    sculpt.box([0.94 + index * 0.07, 0.035, 0.02], { ...lath, at: [0, 1.1 + index * 0.28, 0.028] }),
  );
  for (const side of SIDES) {
    const stem = times(
      7,
      (step): Triple => [
        side * (0.08 + step * 0.04) + 0.11 * Math.sin(step * 1.5 + side),
        1.02 + step * 0.16,
        0.08,
      ],
    );
    vine(sculpt, stem, 0.16);
    stem.slice(2).forEach(([x, y], index) => {
      const petals = paint(nth(ROSE_COLOURS, index + side + 1), "plain", 0.2);
      sculpt.within({ at: [x + 0.05 * scatter(index + side), y, 0.15], turn: [0.1, x * 0.6, index] }, () =>
        times(3, (whorl) => {
          const radius = 0.09 - whorl * 0.027;
          const cup = {
            ...petals,
            colour: "#6e1230",
            fade: petals.colour,
            sides: 5,
            turn: [QUARTER, whorl * 0.63, 0] as const,
          };
          vase(sculpt, [radius * 0.8, -0.02, radius, 0.03, 0, whorl * 0.012 - 0.01], {
            ...cup,
            at: [0, 0, whorl * 0.012],
          });
        }),
      );
    });
  }
  return sculpt.finish();
}
