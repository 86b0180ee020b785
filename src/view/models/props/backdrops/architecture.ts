import type { Look, ModelVariant, PropModel } from "../../../../world/kit.ts";
import { COLOURS } from "../../../../world/kit.ts";
import { scatter } from "../../../sculpting/model-baker.ts";
import type { Corner, Outline } from "../../../sculpting/outline.ts";
import { arc, cornersOf } from "../../../sculpting/outline.ts";
import type { Part, Placement, Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  moulding,
  patch,
  QUARTER,
  SIDES,
  squareOn,
  symmetric,
  times,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Plume, Triple } from "../../model.ts";
import { archway, atCorners, lantern } from "../joinery.ts";
import type { Colouring } from "../palette.ts";
import { GILT, HEDGE, IRON, paint, SANDSTONE, shaded, varied, WARM_LIGHT } from "../palette.ts";

/** The parts that buildings share. Anything for a wall is built on z = 0, facing +z. */

/** In metres. Buildings are seen from far off, so their layers lie further apart than a `COAT`. */
export const PROUD = 0.015;

/** `boards` run across a wall and `planks` up it. `blocks` are bricks or stones. */
interface Cladding extends Colouring {
  readonly bond: "boards" | "planks" | "blocks";
  /** The size of a board, plank or course, in metres. */
  readonly course: number;
}

export const BRICK: Cladding = { ...paint("#b45a40", "plain", 0.14), bond: "blocks", course: 0.16 };
export const FIELDSTONE: Cladding = { ...paint("#a89e8a", "plain", 0.12), bond: "blocks", course: 0.3 };
export const CLAPBOARD: Cladding = { ...paint("#efe9da", "plain", 0.14), bond: "boards", course: 0.22 };
export const BARN_BOARD: Cladding = { ...paint("#b0382e", "wood", 0.14), bond: "planks", course: 0.3 };
export const SLATE = paint("#566078", "stone", 0.08);
export const SHINGLE = paint("#7d6650", "stone", 0.08);
export const WHITEWASH = paint("#f5f0e2", "plain", 0.2);
export const WINDOW_LIGHT = { ...paint("#ffab45", "plain", 1), fade: "#ffe2a0" };

const OTHER_CLADDINGS: Partial<Record<ModelVariant, Cladding>> = {
  white: CLAPBOARD,
  stone: FIELDSTONE,
  oxblood: { ...CLAPBOARD, colour: "#7a2e28" },
};

export function repainted(usual: Cladding, { colour, variant }: Look<PropModel>): Cladding {
  const cladding = (variant && OTHER_CLADDINGS[variant]) ?? usual;
  return colour ? { ...cladding, colour: COLOURS[colour] } : cladding;
}

/** A wall standing on the origin, under a gable if it has a `rise`. */
export function facade(sculpt: Sculpt, [width, height]: Corner, cladding: Cladding, rise = 0): void {
  const { bond, course } = cladding;
  if (bond === "planks") {
    const count = 2 * Math.ceil(width / course / 2);
    const topAt = (x: number): number => height + rise * (1 - Math.abs((2 * x) / width));
    times(count, (plank) => {
      const [left, right] = [width * (plank / count - 0.5), width * ((plank + 1) / count - 0.5)];
      const outline = cornersOf([left, 0, right, 0, right, topAt(right), left, topAt(left)]);
      sculpt.sheet(outline, varied(cladding, plank + width));
    });
    return;
  }
  const reachAt = (y: number): number => (width / 2) * (y > height && rise ? 1 - (y - height) / rise : 1);
  const lay = (from: number, to: number): void => {
    const count = Math.ceil((to - from) / course);
    const step = (to - from) / count;
    times(count, (row) => {
      const [low, high] = [from + row * step, from + (row + 1) * step];
      const tone = varied(cladding, low + width, 0.08);
      const band = symmetric([Math.max(0.001, reachAt(high)), high, reachAt(low), low]);
      sculpt.sheet(band, { ...tone, fade: shaded(tone, bond === "boards" ? 0.62 : 0.72) });
      if (bond === "boards") return;
      // A few odd blocks in each course are enough to suggest the rest.
      const places = Math.floor((2 * reachAt(high)) / 1.5);
      times(places, (place) => {
        const seed = row * 7 + place + width + from;
        const x = (place - (places - 1) / 2) * 1.5 + scatter(seed) * (0.74 - course);
        patch(sculpt, [course * 2, step * 0.8], {
          ...varied(cladding, seed + 3, 0.5),
          at: [x, low + step / 2, PROUD / 2],
        });
      });
    });
  };
  lay(0, height);
  lay(height, height + rise);
}

/** Builds on each wall of a block about the origin: the front, its right, the back and its left. */
export function onWalls(
  sculpt: Sculpt,
  [width, depth]: Corner,
  build: (length: number, wall: number) => void,
): void {
  around(sculpt, 4, (wall) => {
    const [length, out] = wall % 2 ? [depth, width / 2] : [width, depth / 2];
    sculpt.within({ at: [0, 0, out] }, () => build(length, wall));
  });
}

/** Two slopes over a block, with the ridge along x and the eaves at y = 0. */
export function pitchedRoof(sculpt: Sculpt, [width, depth]: Corner, rise: number, tiles: Colouring): void {
  const [span, slope] = [width + 0.4, Math.hypot(rise, depth / 2) + 0.28];
  const rows = Math.ceil(slope / 0.36);
  around(sculpt, 2, () =>
    sculpt.within({ at: [0, rise + 0.06, 0], turn: [Math.atan2(rise, depth / 2) - QUARTER, 0, 0] }, () => {
      sculpt.box([span, slope, 0.1], { ...WHITEWASH, glow: 0.08, at: [0, -slope / 2, 0] });
      times(rows, (row) => {
        const tone = varied(tiles, row + width, 0.15);
        const at: Triple = [0, (-slope * (row + 0.5)) / rows, 0.05 + PROUD];
        patch(sculpt, [span + 0.04, slope / rows], { ...tone, fade: shaded(tone, 0.55), at });
      });
    }),
  );
  sculpt.box([span + 0.08, 0.12, 0.16], { ...tiles, at: [0, rise + 0.13, 0] });
}

/** A many-sided roof over a level polygon, from pairs of radius and height. */
export function spire(sculpt: Sculpt, sides: number, profile: readonly number[], part: Part): void {
  vase(sculpt, profile, { fade: shaded(part, 1.5), ...part, ...squareOn(sides), faceted: true });
}

export interface Block {
  /** Its width, its height to the eaves and its depth. */
  readonly size: Triple;
  readonly cladding: Cladding;
  readonly roof?: { readonly rise: number; readonly tiles: Colouring; readonly gableFront?: boolean };
  /** Adds the doors and windows of a wall. The front is 0 and the back is 2. */
  readonly dress?: (wall: number, length: number) => void;
}

export function building(
  sculpt: Sculpt,
  { size: [width, height, depth], cladding, roof, dress }: Block,
): void {
  const gabled = roof?.gableFront ? 0 : 1;
  onWalls(sculpt, [width, depth], (length, wall) => {
    facade(sculpt, [length, height], cladding, wall % 2 === gabled ? roof?.rise : 0);
    sculpt.box([0.2, height, 0.2], {
      ...(cladding.bond === "blocks" ? SANDSTONE : WHITEWASH),
      at: [length / 2 - 0.07, height / 2, -0.07],
    });
    dress?.(wall, length);
  });
  if (!roof) return;
  sculpt.within({ at: [0, height, 0], turn: [0, roof.gableFront ? QUARTER : 0, 0] }, () =>
    pitchedRoof(sculpt, roof.gableFront ? [depth, width] : [width, depth], roof.rise, roof.tiles),
  );
}

interface Glazing {
  readonly size?: Corner;
  readonly shutters?: string;
  readonly arched?: boolean;
}

/** Lit windows, with their sills at one height. */
export function windows(
  sculpt: Sculpt,
  across: readonly number[],
  sill: number,
  glazing: Glazing = {},
): void {
  const { size: [width, height] = [0.55, 0.9], shutters, arched } = glazing;
  const opening = (margin: number): Outline =>
    arched
      ? archway(width + 2 * margin, height + 2 * margin)
      : symmetric([width / 2 + margin, height + 2 * margin, width / 2 + margin, 0]);
  const bars = paint("#6a4428");
  for (const x of across) {
    sculpt.within({ at: [x, sill, 0] }, () => {
      sculpt.sheet(opening(0.07), { ...WHITEWASH, at: [0, -0.07, 2 * PROUD] });
      sculpt.sheet(opening(0), { ...varied(WINDOW_LIGHT, x + sill, 0.2), at: [0, 0, 3 * PROUD] });
      patch(sculpt, [width + 0.28, 0.08], { ...SANDSTONE, at: [0, -0.1, 3 * PROUD] });
      patch(sculpt, [0.035, height], { ...bars, at: [0, height / 2, 4 * PROUD] });
      for (const share of [0.34, 0.66])
        patch(sculpt, [width, 0.035], { ...bars, at: [0, height * share, 4 * PROUD] });
      for (const side of shutters ? SIDES : []) {
        const at: Triple = [side * (width * 0.7 + 0.08), height / 2, 2 * PROUD];
        patch(sculpt, [width * 0.4, height + 0.08], { ...paint(shutters ?? "", "wood", 0.1), at });
      }
    });
  }
}

/** A panelled door under a lit fanlight, with a doorstep. */
export function frontDoor(sculpt: Sculpt, colour: string, x = 0): void {
  const leaf = paint(colour, "wood", 0.15);
  sculpt.within({ at: [x, 0, 0] }, () => {
    sculpt.slab(archway(1.06, 2.3), 0.1, { ...WHITEWASH, at: [0, 0, 0.03] });
    patch(sculpt, [0.82, 1.6], { ...leaf, at: [0, 0.92, 0.08 + PROUD] });
    sculpt.sheet(arc([0, 1.79], 0.41, 0, Math.PI, 6), { ...WINDOW_LIGHT, at: [0, 0, 0.08 + PROUD] });
    atCorners([0.36, 0.72], (across, up) =>
      patch(sculpt, [0.24, 0.56], {
        ...leaf,
        colour: shaded(leaf, 0.55),
        at: [across, 0.93 + up, 0.08 + 2 * PROUD],
      }),
    );
    bead(sculpt, 0.04, { ...GILT, at: [0.33, 0.93, 0.13] });
    sculpt.box([1.3, 0.13, 0.4], { ...SANDSTONE, at: [0, 0.06, 0.19] });
  });
}

/** A lantern on a bracket, which lights the front of a building. */
export function porchLight(sculpt: Sculpt, x: number, y: number): void {
  sculpt.box([0.04, 0.04, 0.4], { ...IRON, at: [x, y, 0.2] });
  lantern(sculpt, [x, y, 0.35]);
  sculpt.light({ at: [x, y - 0.26, 0.45], colour: WARM_LIGHT, reach: 4.5 });
}

/** Rises to `top`. */
export function chimney(sculpt: Sculpt, [x, top, z]: Triple, height: number, stone: Colouring = BRICK): void {
  sculpt.box([0.5, height, 0.6], { ...stone, at: [x, top - height / 2, z] });
  sculpt.box([0.62, 0.14, 0.72], { ...varied(stone, 1), at: [x, top - 0.16, z] });
}

export function smoke(at: Triple): Plume[] {
  return [{ at, rise: 1.8 }];
}

/** A lit lantern-tower, 2 m high, with a weathervane. */
export function cupola(sculpt: Sculpt, place: Placement): void {
  sculpt.within(place, () => {
    const white = { ...WHITEWASH, ...squareOn(6), faceted: true };
    moulding(sculpt, [0.55, -0.6, 0.55, 0.2, 0.42, 0.25, 0.42, 1, 0.56, 1.08], white);
    around(sculpt, 6, () => sculpt.sheet(archway(0.24, 0.6), { ...WINDOW_LIGHT, at: [0, 0.33, 0.38] }));
    spire(sculpt, 6, [0.58, 1.08, 0.38, 1.38, 0.06, 1.55, 0, 2], paint("#5f9a8a", "metal", 0.1));
    sculpt.slab(cornersOf([-0.3, 0.08, -0.2, 0, -0.3, -0.08, 0.32, 0]), 0.02, {
      ...GILT,
      glow: 0.5,
      at: [0, 1.85, 0],
    });
  });
}

/** Posts and rails along x, centred on `place`. */
export function railFence(sculpt: Sculpt, length: number, wood: Colouring, place: Placement): void {
  const bays = Math.ceil(length / 1.6);
  sculpt.within(place, () => {
    times(bays + 1, (post) =>
      sculpt.box([0.11, 1, 0.11], {
        ...varied(wood, post, 0.12),
        at: [length * (post / bays - 0.5), 0.5, 0],
      }),
    );
    for (const y of [0.42, 0.8]) sculpt.box([length, 0.09, 0.04], { ...wood, at: [0, y, 0] });
  });
}

export function shrub(sculpt: Sculpt, radius: number, [x, y, z]: Triple): void {
  const leaves = { ...varied(HEDGE, x + z), glow: 0.08, sides: 6, rough: radius * 0.1 };
  sculpt.ball(radius, { ...leaves, at: [x, y + radius * 0.75, z], turn: [0, x * 5, 0], scale: [1, 0.85, 1] });
}

export function firTree(sculpt: Sculpt, height: number, at: Triple): void {
  const profile = [0.03, 0, 0.03, 0.16, 0.27, 0.14, 0.12, 0.42, 0.21, 0.4, 0.07, 0.68, 0.14, 0.66, 0, 1];
  const needles = { ...paint("#25503c", "foliage", 0.08), fade: "#4f8f58", sides: 7, faceted: true };
  vase(sculpt, profile, { ...needles, at, scale: [height, height, height] });
}
