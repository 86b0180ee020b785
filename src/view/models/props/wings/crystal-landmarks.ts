import { scatter } from "../../../sculpting/model-baker.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  bezel,
  COAT,
  disc,
  moulding,
  onLevel,
  patch,
  QUARTER,
  staggered,
  TURN,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { archway } from "../joinery.ts";
import { during } from "../movement.ts";
import { crystal, GOLDEN_ANGLE, gleaming, motes, rock, toadstool, tuft } from "../nature.ts";
import {
  BRASS,
  CAVE_ROCK,
  GEMS,
  GILT,
  LAMPLIGHT,
  nth,
  OAK,
  paint,
  SHADOW,
  varied,
  WALNUT,
} from "../palette.ts";

/** The same cluster is built twice, dull and alight, and one takes the place of the other. */
function cluster(sculpt: Sculpt, colours: readonly string[], glow: number): void {
  const grow = (radius: number, height: number, out: number, lean: number, index: number): void =>
    sculpt.within({ at: [0, 0.2, out], turn: [lean, 0, 0] }, () => {
      const shoulder = height - radius * 1.7;
      // Facet by facet, because one that glows gets no shading from the lamps.
      around(
        sculpt,
        6,
        (facet) => {
          const shade = varied(paint(nth(colours, index)), facet + index * 7, 0.45);
          const face = { ...gleaming(shade.colour, glow), finish: "gem", sides: 1, faceted: true } as const;
          sculpt.lathe(
            [
              [radius * 0.7, 0],
              [radius, shoulder],
            ],
            face,
            TURN / 6,
          );
          // Its edges catch the light.
          const edge = { ...face, colour: shade.colour, fade: "#ffffff", sides: 3 };
          if (radius > 0.2)
            sculpt.rod([0, 0, radius * 0.7], [0, shoulder, radius], [0.006, radius * 0.05], edge);
          const tip = {
            ...face,
            colour: varied(shade, facet + 3, 0.4).colour,
            fade: glow > 0.5 ? "#f4ecff" : "#c4c0dc",
          };
          sculpt.lathe(
            [
              [radius, shoulder],
              [0, height],
            ],
            tip,
            TURN / 6,
          );
        },
        index * 0.3,
      );
    });
  grow(0.48, 4.1, 0, 0, 0);
  staggered(sculpt, 5, (index) => grow(0.24, 2.45 + 0.45 * scatter(index + 2), 0.36, 0.24, index + 1));
  around(sculpt, 9, (index) => index > 0 && grow(0.14, 1.05 + 0.25 * scatter(index), 0.6, 0.33, index));
}

export function greatCrystal(): Model {
  const sculpt = new Sculpt();
  vase(sculpt, [1, 0, 0.75, 0.35, 0, 0.45], { ...CAVE_ROCK, faceted: true, rough: 0.04, sides: 10 });
  around(sculpt, 10, (index) => {
    rock(sculpt, 0.23 + 0.04 * scatter(index), {
      ...varied(CAVE_ROCK, index),
      at: [0, 0.13, 0.83],
      turn: [0, index, 0],
    });
    crystal(sculpt, 0.05, 0.3, { ...gleaming(nth(GEMS, index)), at: [0.27, 0.05, 0.92], turn: [0.4, 0, 0] });
  });
  sculpt.within({ at: [0, 0, 0.86] }, () => {
    vase(sculpt, [0.25, 0.1, 0.15, 0.5, 0.2, 0.86, 0, 0.88], {
      ...CAVE_ROCK,
      fade: "#958cc0",
      sides: 6,
      faceted: true,
    });
    moulding(sculpt, [0.13, 0.86, 0.16, 0.95, 0.11, 0.95], { ...GILT, sides: 6 });
    vase(sculpt, [0.11, 0.95, 0, 0.89], { ...SHADOW, sides: 6 });
    around(sculpt, 6, () =>
      vase(sculpt, [0.025, 0, 0, 0.13], { ...GILT, sides: 3, at: [0, 0.94, 0.135], turn: [0.2, 0, 0] }),
    );
  });
  const shard = sculpt.limb([0, 0.9, 0.86], () =>
    crystal(sculpt, 0.12, 0.62, { ...gleaming("#aef6ff", 1), colour: "#38b4ea" }),
  );
  const dull = sculpt.limb([0, 0.2, 0], () =>
    sculpt.within({ at: [0, -0.2, 0] }, () => cluster(sculpt, ["#8c84b0", "#7490a8", "#a088a8"], 0.35)),
  );
  const alight = sculpt.limb([0, 0.2, 0], () =>
    sculpt.within({ at: [0, -0.2, 0] }, () => cluster(sculpt, GEMS, 0.85)),
  );
  const halo = sculpt.limb([0, 2.9, 0], () => {
    around(sculpt, 9, (index) => {
      const splinter = { ...gleaming(nth(GEMS, index), 1), sides: 4, faceted: true };
      vase(sculpt, [0, -0.22, 0.08, 0, 0, 0.22], {
        ...splinter,
        at: [0, 0.25 * Math.sin(index * 1.4), 1.55],
        turn: [0, 0, 0.3],
      });
    });
  });
  const dust = sculpt.limb([0, 1, 0], () => motes(sculpt, 14, 1.08, 2.4, "#d9c8ff"));
  sculpt.light({ at: [0, 1.7, 0.8], colour: "#a888ff", reach: 5, whenActive: true });
  return sculpt.finish({
    animate: ({ time, active }) => {
      shard.scale.setScalar(during(active, 0, 0.3));
      alight.scale.setScalar(active > 0 ? 0.6 + 0.4 * active : 0);
      dull.scale.setScalar(active < 1 ? 1 - 0.4 * active : 0);
      halo.scale.setScalar(active);
      halo.rotation.y = time * 0.35;
      dust.rotation.y = -time * 0.15;
      dust.position.y += 0.08 * Math.sin(time * 0.7);
    },
  });
}

const CAP_RADIUS = 2;
const CAP_RISE = 1.35;

function mushroomCap(sculpt: Sculpt): void {
  const dome = times(7, (step) => [
    CAP_RADIUS * Math.cos((step * QUARTER) / 6),
    CAP_RISE * Math.sin((step * QUARTER) / 6),
  ]).flat();
  vase(sculpt, [1.85, -0.1, ...dome], { ...paint("#2aa9d2", "plain", 0.6), fade: "#7a52dc", sides: 24 });
  around(sculpt, 48, (index) => {
    const gill = {
      ...paint(index % 2 ? "#55c6d6" : "#2f96b8", "plain", 0.85),
      fade: index % 2 ? "#8f78dc" : "#53459f",
      sides: 1,
    };
    sculpt.lathe(
      [
        [0.28, 0.32],
        [1.1, 0.2],
        [1.87, -0.09],
      ],
      gill,
      TURN / 48,
    );
  });
  times(26, (index) => {
    const latitude = 0.16 + 1.1 * (index / 26) ** 1.5;
    const slope = Math.atan2(CAP_RISE * Math.cos(latitude), CAP_RADIUS * Math.sin(latitude));
    const size = 0.16 + 0.05 * scatter(index);
    sculpt.within({ turn: [0, index * GOLDEN_ANGLE, 0] }, () => {
      const at = [0, CAP_RISE * Math.sin(latitude), CAP_RADIUS * Math.cos(latitude)] as const;
      vase(sculpt, [size, -0.04, size * 0.7, 0.025, 0, 0.04], {
        ...paint("#f2fff4", "plain", 0.9),
        sides: 7,
        at,
        turn: [slope, 0, 0],
      });
    });
  });
  around(sculpt, 12, (index) => {
    const drop = -0.26 - 0.1 * scatter(index);
    tube(sculpt, [0, -0.05, 1.84, 0, drop, 1.84], [0.006], { ...paint("#9df3ea", "plain", 0.6), sides: 3 });
    bead(sculpt, 0.04, { ...paint("#d6fff6", "glass", 1), at: [0, drop, 1.84], scale: [1, 1.5, 1] });
  });
}

function roundWindow(sculpt: Sculpt, height: number, out: number): void {
  sculpt.within({ at: [0, height, out] }, () => {
    bezel(sculpt, [0.11, 0.15], 0.1, { ...WALNUT, sides: 8, at: [0, 0, -0.06] });
    disc(sculpt, 0.12, { ...LAMPLIGHT, sides: 8, at: [0, 0, 0.025] });
    for (const roll of [0, QUARTER])
      patch(sculpt, [0.22, 0.02], { ...WALNUT, at: [0, 0, 0.025 + COAT], turn: [0, 0, roll] });
  });
}

export function giantMushroom(): Model {
  const sculpt = new Sculpt();
  vase(sculpt, [1.1, 0, 0.9, 0.1, 0, 0.16], { ...paint("#3c6f72", "foliage"), sides: 14 });
  const stem = [0.55, 0.05, 0.66, 0.35, 0.62, 0.8, 0.47, 1.4, 0.38, 2, 0.34, 2.6, 0.42, 3.15];
  vase(sculpt, stem, { ...paint("#d8b99a", "cloth", 0.3), fade: "#f6ead0", sides: 14 });
  vase(sculpt, [0.34, 2.3, 0.62, 2.08, 0.52, 2.28, 0.33, 2.46], {
    ...paint("#e4e9f0", "cloth", 0.3),
    sides: 14,
    rough: 0.025,
  });
  sculpt.slab(archway(0.52, 0.78), 0.2, { ...OAK, at: [0, 0.1, 0.59] });
  sculpt.slab(archway(0.41, 0.7), 0.02, { ...paint("#c2453a", "wood", 0.1), at: [0, 0.12, 0.69] });
  disc(sculpt, 0.07, { ...LAMPLIGHT, sides: 8, at: [0, 0.64, 0.7 + COAT] });
  bead(sculpt, 0.028, { ...BRASS, at: [0.13, 0.43, 0.715] });
  sculpt.cylinder(0.24, 0.22, 0.14, { ...CAVE_ROCK, sides: 7, at: [0, 0.07, 0.84] });
  around(
    sculpt,
    3,
    (index) => roundWindow(sculpt, [1.55, 1.1, 1.3][index] ?? 1, [0.45, 0.55, 0.5][index] ?? 0.5),
    0.1,
  );
  around(sculpt, 7, (index) => {
    if (index === 0) return;
    toadstool(sculpt, 0.44 + 0.14 * scatter(index), nth(["#ee78b4", "#2fb8d6", "#b565e0"], index), {
      at: [0, 0.05, 0.82],
      turn: [0.15, 0, 0],
    });
    tuft(sculpt, 3, 0.2, {
      colour: "#2f7a78",
      fade: "#7fe0c4",
      at: onLevel(0.95, 0.42, 0.04),
      scale: [0.5, 1, 1],
    });
  });
  times(7, (step) => {
    const y = 0.55 + step * 0.23;
    const shelf = { ...paint("#d9568f", "plain", 0.5), fade: "#ffc4a0", sides: 7 };
    vase(sculpt, [0, -0.08, 0.2, 0, 0, 0.04], {
      ...shelf,
      at: onLevel(0.68 - step * 0.045, -0.85 - step * 0.42, y),
    });
  });
  const cap = sculpt.limb([0, 2.8, 0], () => mushroomCap(sculpt));
  const spores = sculpt.limb([0, 0.9, 0], () => motes(sculpt, 12, 1.08, 1.7, "#c4fff0"));
  sculpt.light({ at: [0, 2.6, 0], colour: "#62dcec", reach: 5 });
  return sculpt.finish({
    animate: ({ time }) => {
      cap.rotation.set(0.02 * Math.sin(time * 0.6), 0, 0.025 * Math.cos(time * 0.45));
      cap.scale.y = 1 + 0.025 * Math.sin(time * 1.1);
      spores.rotation.y = time * 0.2;
      spores.position.y += 0.1 * Math.sin(time * 0.5);
    },
  });
}
