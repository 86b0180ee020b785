import { scatter } from "../../sculpting/model-baker.ts";
import { arc, type Corner, cornersOf, rosette } from "../../sculpting/outline.ts";
import type { Part, Placement, Sculpt } from "../../sculpting/sculpt.ts";
import {
  around,
  bead,
  bezel,
  COAT,
  disc,
  FACE_UP,
  moulding,
  onCircle,
  patch,
  QUARTER,
  SIDES,
  symmetric,
  TURN,
  times,
  vase,
} from "../../sculpting/shapes.ts";
import type { Triple } from "../model.ts";
import {
  BINDINGS,
  BRASS,
  type Colouring,
  FIRE,
  GILT,
  INK,
  IRON,
  LAMPLIGHT,
  nth,
  OAK,
  PAPER,
  paint,
  varied,
} from "./palette.ts";

/** In metres. What hangs on a wall stands this far off it, so that a dado rail passes behind. */
export const STAND_OFF = 0.045;

/** Builds something at each corner of a level rectangle about the origin. */
export function atCorners([width, depth]: Corner, build: (x: number, z: number) => void): void {
  for (const across of SIDES) for (const along of SIDES) build((across * width) / 2, (along * depth) / 2);
}

/** Stands on `place`, and is made of separate staves. */
export function barrel(
  sculpt: Sculpt,
  radius: number,
  height: number,
  staves: number,
  place: Placement,
): void {
  const girth = (share: number): number => radius * (1 - 0.72 * (share - 0.5) ** 2);
  const halfStave = Math.PI / staves;
  sculpt.within(place, () => {
    const profile = [0, 0.3, 0.7, 1].map((share): Corner => [girth(share), share * height]);
    around(sculpt, staves, (index) =>
      sculpt.lathe(profile, { ...varied(OAK, index + radius), sides: 1 }, 2 * halfStave),
    );
    for (const from of [0.1, 0.31, 0.63, 0.84]) {
      const edge = (share: number): number[] => [girth(share) + COAT, share * height];
      vase(sculpt, [...edge(from), ...edge(from + 0.06)], { ...IRON, sides: staves });
    }
    const [rim, head] = [girth(1), girth(1) * 0.9];
    const end = [rim, 0, head, 0, head, -height * 0.04];
    for (const [y, pitch] of [
      [height, 0],
      [0, Math.PI],
    ] as const) {
      sculpt.within({ at: [0, y, 0], turn: [0, 0, pitch] }, () => {
        moulding(sculpt, end, { ...varied(OAK, 3), sides: staves });
        disc(sculpt, head, {
          ...paint("#bd8d54", "wood"),
          sides: staves,
          at: [0, -height * 0.04, 0],
          turn: FACE_UP,
        });
      });
    }
  });
}

/** Lies flat, centred on `place`, with its spine toward +z. */
export function book(
  sculpt: Sculpt,
  [length, thickness, width]: Triple,
  seed: number,
  place: Placement,
): void {
  const board = thickness * 0.14;
  const [x, y] = [width / 2, thickness / 2];
  const cover = cornersOf([
    x,
    y,
    -x,
    y,
    -x,
    -y,
    x,
    -y,
    x,
    board - y,
    board - x,
    board - y,
    board - x,
    y - board,
    x,
    y - board,
  ]);
  sculpt.within(place, () => {
    sculpt.slab(cover, length, {
      ...varied(paint(nth(BINDINGS, seed), "cloth"), seed),
      turn: [0, QUARTER, 0],
    });
    sculpt.box([length - 2 * board, thickness - 2 * board, width - 2 * board], PAPER);
    for (const side of SIDES) {
      patch(sculpt, [length * 0.05, thickness * 0.9], { ...GILT, at: [side * length * 0.33, 0, x + COAT] });
    }
    patch(sculpt, [length * 0.32, thickness * 0.4], { ...GILT, at: [0, 0, x + COAT] });
  });
}

/** Lines of writing, too small to read, centred on `at`. */
export function writing(sculpt: Sculpt, [width, height]: Corner, lines: number, part: Part): void {
  const { at, turn, ...ink } = part;
  const step = height / lines;
  sculpt.within({ at, turn }, () =>
    times(lines, (line) => {
      const y = height / 2 - step * (line + 0.5);
      const length = width * (line === lines - 1 ? 0.6 : 0.93 + 0.07 * scatter(line + width));
      const first = length * (0.45 + 0.25 * scatter(line + height));
      const second = length - first - width * 0.06;
      patch(sculpt, [first, step * 0.28], { ...ink, at: [(first - width) / 2, y, 0] });
      patch(sculpt, [second, step * 0.28], { ...ink, at: [length - (width + second) / 2, y, 0] });
    }),
  );
}

export function candle(sculpt: Sculpt, height: number, at: Triple): void {
  sculpt.within({ at }, () => {
    moulding(sculpt, [0.04, 0, 0.07, 0.025, 0, 0.015], { ...BRASS, sides: 6 });
    moulding(sculpt, [0.026, 0, 0.024, height, 0, height], { ...paint("#f7e8c4", "plain", 0.45), sides: 5 });
    vase(sculpt, [0, 0, 0.02, 0.03, 0, 0.1], { ...FIRE, sides: 4, at: [0, height, 0] });
  });
}

/** Hangs 0.4 m down from `at`. */
export function lantern(sculpt: Sculpt, at: Triple): void {
  sculpt.within({ at, turn: [0, Math.PI / 4, 0] }, () => {
    const iron = { ...IRON, sides: 4, faceted: true };
    vase(sculpt, [0, -0.16, 0.15, -0.16, 0.03, -0.07, 0.008, -0.06, 0.008, 0], iron);
    vase(sculpt, [0.08, -0.36, 0.11, -0.16], { ...LAMPLIGHT, sides: 4 });
    vase(sculpt, [0, -0.41, 0.1, -0.37, 0.08, -0.35], iron);
    around(sculpt, 4, () =>
      sculpt.box([0.014, 0.21, 0.014], { ...IRON, at: [0, -0.26, 0.098], turn: [0.15, 0, 0] }),
    );
  });
}

/** Faces +z, centred on z = 0. Cogs with the same radius to a tooth will mesh. */
export function cog(
  sculpt: Sculpt,
  radius: number,
  teeth: number,
  metal: Colouring,
  place: Placement = {},
): void {
  const root = radius - (1.7 * radius) / teeth;
  const step = TURN / teeth;
  const outline = times(teeth, (tooth) => [
    ...arc([0, 0], root, (tooth - 0.3) * step, 0, 1).slice(0, 1),
    ...arc([0, 0], radius, (tooth - 0.15) * step, (tooth + 0.15) * step, 1),
    ...arc([0, 0], root, (tooth + 0.3) * step, 0, 1).slice(0, 1),
  ]).flat();
  sculpt.within(place, () => {
    sculpt.slab(outline, 0.05, metal);
    around(sculpt, 2, () => {
      times(4, (index) => {
        const [from, to] = [index * QUARTER + 0.22, (index + 1) * QUARTER - 0.22];
        const opening = [
          ...arc([0, 0], root * 0.76, from, to, 2),
          ...arc([0, 0], root * 0.3, to - 0.2, from + 0.2, 1),
        ];
        sculpt.sheet(opening, { ...paint("#2c2020"), at: [0, 0, 0.025 + COAT] });
      });
    });
  });
}

/** The face of a clock or a gauge, without its hands. It faces +z and stands 3 cm proud. */
export function dial(sculpt: Sculpt, radius: number, place: Placement, sides = 12): void {
  sculpt.within(place, () => {
    bezel(sculpt, [radius, radius * 1.16], 0.03, { ...BRASS, sides });
    disc(sculpt, radius, { ...paint("#fbeec8", "plain", 0.5), sides, at: [0, 0, 0.01] });
    times(12, (hour) => {
      const angle = (TURN * hour) / 12;
      const size: Corner = hour % 3 ? [radius * 0.12, radius * 0.04] : [radius * 0.22, radius * 0.08];
      patch(sculpt, size, { ...INK, at: onCircle(radius * 0.78, angle, 0.01 + COAT), turn: [0, 0, angle] });
    });
  });
}

/** Points up from the middle of a dial. */
export function hand(sculpt: Sculpt, length: number, part: Partial<Part> = {}): void {
  const outline = symmetric([0, 1, 0.11, 0.62, 0.035, 0.52, 0.06, -0.18].map((share) => share * length));
  sculpt.sheet(outline, { ...INK, ...part });
}

/** A ring of rivets that faces +z. */
export function rivets(sculpt: Sculpt, count: number, radius: number, part: Part): void {
  const { at, ...metal } = part;
  sculpt.within({ at }, () =>
    times(count, (index) =>
      bead(sculpt, 0.02, { ...metal, at: onCircle(radius, (TURN * (index + 0.5)) / count) }),
    ),
  );
}

export function star(sculpt: Sculpt, radius: number, part: Partial<Part>): void {
  sculpt.sheet(rosette(10, radius, radius * 0.42), { ...GILT, ...part });
}

/** A mitred frame about the origin, which reaches `STAND_OFF` back. The size is that of the opening. */
export function frame(sculpt: Sculpt, [width, height]: Corner, border: number, part: Part): void {
  const { at, ...wood } = part;
  const depth = border * 0.9 + STAND_OFF;
  times(4, (side) => {
    const [along, out] = side % 2 ? [height / 2, width / 2] : [width / 2, height / 2];
    const piece = symmetric([along + border, out + border, along, out]);
    sculpt.within({ at }, () =>
      sculpt.slab(piece, depth, { ...wood, at: [0, 0, depth / 2 - STAND_OFF], turn: [0, 0, side * QUARTER] }),
    );
  });
}

/** A doorway's shape: square below and round above, standing on y = 0. */
export function archway(width: number, height: number): Corner[] {
  const radius = width / 2;
  return [[-radius, 0], [radius, 0], ...arc([0, height - radius], radius, 0, Math.PI, 6)];
}

/** A table about the origin, with turned legs. */
export function table(sculpt: Sculpt, [width, height, depth]: Triple, wood: Colouring): void {
  sculpt.box([width, 0.05, depth], { ...varied(wood, 1), at: [0, height - 0.025, 0] });
  sculpt.box([width - 0.1, 0.12, depth - 0.1], { ...wood, at: [0, height - 0.11, 0] });
  const leg = [0.028, 0, 0.02, 0.1, 0.05, height * 0.62, 0.025, height - 0.16];
  atCorners([width - 0.2, depth - 0.2], (x, z) => vase(sculpt, leg, { ...wood, sides: 5, at: [x, 0, z] }));
}
