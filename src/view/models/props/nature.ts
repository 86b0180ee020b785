import { scatter } from "../../sculpting/model-baker.ts";
import { rosette } from "../../sculpting/outline.ts";
import type { Part, Placement, Sculpt } from "../../sculpting/sculpt.ts";
import {
  bead,
  COAT,
  disc,
  onLevel,
  QUARTER,
  SIDES,
  staggered,
  symmetric,
  times,
  tube,
  vase,
} from "../../sculpting/shapes.ts";
import type { Triple } from "../model.ts";
import { APPLES, LEAF, nth, paint, SHADOW, shaded, WALNUT } from "./palette.ts";

/** The angle between seeds in a sunflower: things placed by it never line up. */
export const GOLDEN_ANGLE = 2.4;

export function rock(sculpt: Sculpt, radius: number, part: Part): void {
  sculpt.ball(radius, { sides: 6, faceted: true, rough: radius * 0.14, ...part });
}

/** Grows up from its stalk, and is seen from both sides. */
export function leaf(sculpt: Sculpt, length: number, part: Partial<Part>): void {
  const { at, turn, scale, ...finish } = part;
  const blade = symmetric([0, length, length * 0.3, length * 0.42, 0, 0]);
  sculpt.within({ at, turn, scale }, () => {
    for (const yaw of [0, Math.PI]) sculpt.sheet(blade, { ...LEAF, ...finish, turn: [0, yaw, 0] });
  });
}

/** Leaves that spring from one point. */
export function tuft(sculpt: Sculpt, count: number, length: number, part: Partial<Part>): void {
  const { at, turn, scale, ...finish } = part;
  sculpt.within({ at, turn }, () =>
    times(count, (index) =>
      sculpt.within({ turn: [0, index * GOLDEN_ANGLE, 0] }, () =>
        leaf(sculpt, length, { ...finish, scale, turn: [0.6 + 0.3 * scatter(index), 0, 0] }),
      ),
    ),
  );
}

/** A stem with leaves along it, which face +z. */
export function vine(sculpt: Sculpt, path: readonly Triple[], leafLength: number): void {
  tube(sculpt, path, [0.014, 0.007], { ...paint("#45632f", "foliage"), sides: 3 });
  path.forEach(([x, y, z], index) => {
    for (const side of SIDES) {
      const turn: Triple = [0.35, 0.25 * side, side * (1.2 + 0.6 * scatter(index + side + y))];
      leaf(sculpt, leafLength, { at: [x, y, z + 0.015], turn });
    }
  });
}

/** Faces +z. */
export function daisy(sculpt: Sculpt, radius: number, colour: string, place: Placement): void {
  sculpt.within(place, () => {
    sculpt.sheet(rosette(15, radius, radius, radius * 0.45), paint(colour, "plain", 0.2));
    disc(sculpt, radius * 0.3, { ...paint("#f5bd3a", "plain", 0.2), sides: 5, at: [0, 0, COAT] });
  });
}

export function apple(sculpt: Sculpt, radius: number, seed: number, at: Triple): void {
  const profile = [0, -0.85, 0.8, -0.55, 1, 0.25, 0.55, 0.85, 0, 0.65].map((length) => length * radius);
  const turn: Triple = [scatter(seed) * 0.6, seed, scatter(seed + 9) * 0.6];
  vase(sculpt, profile, { ...paint(nth(APPLES, seed)), at, turn, sides: 5 });
}

/** A six-sided point that grows up from `at`. */
export function crystal(sculpt: Sculpt, radius: number, height: number, part: Part): void {
  const shoulder = Math.max(height * 0.6, height - radius * 1.7);
  const cut = { sides: 6, faceted: true, ...part, finish: "gem" } as const;
  vase(sculpt, [radius * 0.7, 0, radius, shoulder], cut);
  vase(sculpt, [radius, shoulder, 0, height], { ...cut, colour: part.fade ?? part.colour, fade: "#ffffff" });
}

/** Lit from inside, and palest at the tip. */
export function gleaming(colour: string, glow = 0.65): Part {
  return { colour: shaded(paint(colour), 0.22), fade: colour, finish: "glass", glow };
}

/** A glowing toadstool, with a cap about as wide as it is tall. */
export function toadstool(sculpt: Sculpt, height: number, colour: string, place: Placement): void {
  sculpt.within(place, () =>
    sculpt.within({ scale: [height, height, height] }, () => {
      const stem = { ...paint("#a9a0c4", "plain", 0.2), fade: "#f1ead8", sides: 5 };
      vase(sculpt, [0.12, 0, 0.07, 0.4, 0.08, 0.78], stem);
      vase(sculpt, [0, 0.78, 0.4, 0.7], { ...paint("#e2fbf4", "plain", 0.9), sides: 8 });
      const cap = { ...gleaming(colour, 0.55), finish: "plain", sides: 8 } as const;
      vase(sculpt, [0.4, 0.7, 0.33, 0.86, 0.17, 0.97, 0, 1], cap);
      const spot = { ...paint("#fffbe8", "plain", 0.9), sides: 5 };
      staggered(sculpt, 8, (facet) => {
        if (facet % 2) disc(sculpt, 0.05, { ...spot, at: [0, 0.783, 0.344], turn: [-0.385, 0, 0] });
        else disc(sculpt, 0.045, { ...spot, at: [0, 0.921, 0.235], turn: [-0.93, 0, 0] });
      });
    }),
  );
}

/** Specks of light, to be put on a joint that drifts. */
export function motes(sculpt: Sculpt, count: number, radius: number, height: number, colour: string): void {
  times(count, (index) => {
    const at = onLevel(
      radius * (0.85 + 0.15 * scatter(index)),
      index * GOLDEN_ANGLE,
      (height * index) / count,
    );
    bead(sculpt, 0.018, { ...paint(colour, "plain", 1), at });
  });
}

/** Sits up on its haunches, facing +z. */
export function mouse(sculpt: Sculpt, place: Placement): void {
  const [fur, pink] = [paint("#b39a84", "cloth"), paint("#eaa9a4")];
  sculpt.within(place, () => {
    vase(sculpt, [0.03, 0, 0.055, 0.035, 0.02, 0.12], { ...fur, sides: 6 });
    const head: Part = { ...fur, sides: 5, at: [0, 0.125, 0.005], turn: [QUARTER, 0, 0] };
    vase(sculpt, [0, -0.035, 0.034, 0, 0, 0.065], head);
    bead(sculpt, 0.009, { ...pink, at: [0, 0.125, 0.068] });
    for (const side of SIDES) {
      bead(sculpt, 0.028, {
        ...pink,
        sides: 6,
        at: [side * 0.033, 0.163, 0],
        turn: [QUARTER, 0, 0],
        scale: [1, 0.25, 1],
      });
      bead(sculpt, 0.008, { ...SHADOW, at: [side * 0.016, 0.139, 0.028] });
    }
    tube(sculpt, [0, 0.01, -0.04, 0.08, 0.01, -0.05, 0.12, 0.07, -0.02], [0.006, 0.003], {
      ...pink,
      sides: 3,
    });
  });
}

export function twig(sculpt: Sculpt, from: Triple, to: Triple, part: Part = WALNUT): void {
  tube(sculpt, [from, to], [0.013, 0.007], { ...part, sides: 3 });
}
