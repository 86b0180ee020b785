import { type FlatPoint, gapTo, obstacleAt, offset, type Stance } from "../../../plan/measures.ts";
import { insetOf } from "../../../plan/outline.ts";
import { outward } from "../../../plan/places/country/curves.ts";
import { isTown } from "../../../plan/places/country/forms.ts";
import type { Corner } from "../../sculpting/outline.ts";
import type { Work } from "../../work.ts";
import { type MeshBuilder, type Paint, steps } from "../mesh-builder.ts";
import { box, turned } from "../solids.ts";
import { type CountryDraft, dyed } from "./draft.ts";
import { BRICKWORK, COPING, WHITEWASH } from "./fences.ts";

// Houses that are only scenery. Each has the middle of its front at the origin of the builder's frame.

const BRICKS: readonly [Paint, ...Paint[]] = [
  BRICKWORK,
  dyed("brick", [1.3, 1.25, 1.1]),
  dyed("brick", [0.95, 0.85, 0.85]),
  dyed("plaster", [1.05, 0.98, 0.85]),
];
const CLAPBOARDS: readonly [Paint, ...Paint[]] = [
  dyed("boards", [1.12, 1.08, 0.98]),
  dyed("boards", [1.08, 0.9, 0.52]),
  dyed("boards", [0.62, 0.76, 0.84]),
  dyed("boards", [0.72, 0.8, 0.62]),
  dyed("boards", [0.72, 0.36, 0.28]),
];
export const ROOFS: readonly [Paint, ...Paint[]] = [
  dyed("vaulting", [0.55, 0.58, 0.72], 0.8),
  dyed("vaulting", [0.72, 0.56, 0.48], 0.8),
];
const SHUTTERS: readonly [Paint, ...Paint[]] = [
  dyed("timber", [0.22, 0.4, 0.33]),
  dyed("timber", [0.2, 0.26, 0.42]),
  dyed("timber", [0.55, 0.2, 0.17]),
];
export const LIT_PANE: Paint = { layer: "polished", tint: 0xffc878, glow: 1.05 };
export const DARK_PANE = dyed("polished", [0.24, 0.32, 0.45]);
const STOREY_METRES = 2.9;

export interface House {
  readonly halfWidth: number;
  readonly depth: number;
  readonly storeys: number;
  readonly wall: Paint;
  /** Its ridge runs back from the street. */
  readonly isGabled?: boolean;
  /** A porch is built where its door would be. */
  readonly hasPorch?: boolean;
  /** It is seen only from far off. */
  readonly isFar?: boolean;
}

/** A flat panel that faces +z. */
export function panel(
  builder: MeshBuilder,
  paint: Paint,
  [left, bottom]: Corner,
  [right, top]: Corner,
  z: number,
): void {
  builder.sheet(paint, [left, right], [bottom, top], (x, y) => [x, y, z, x, y]);
}

function sash(draft: CountryDraft, x: number, y: number, shutters: Paint | undefined): void {
  const { builder, luck } = draft;
  const layer = (paint: Paint, half: number, tall: number, z: number): void =>
    panel(builder, paint, [x - half, y - tall], [x + half, y + tall], z);
  if (shutters) {
    layer(WHITEWASH, 0.42, 0.025, 0.08);
    layer(WHITEWASH, 0.022, 0.7, 0.08);
  }
  layer(draft.isEvening && luck.next() < 0.7 ? LIT_PANE : DARK_PANE, 0.42, 0.7, 0.06);
  if (!shutters) return;
  layer(WHITEWASH, 0.51, 0.8, 0.04);
  layer(shutters, 0.88, 0.72, 0.02);
  box(
    builder,
    { layer: "blooms", scale: 0.7 },
    [x - 0.52, y - 0.92, 0],
    [x + 0.52, y - 0.62, 0.22],
    "flr",
    2,
  );
}

/** Two slopes and two gables, about the origin of the builder's frame. The ridge runs along x. */
export function pitchedRoof(
  builder: MeshBuilder,
  paints: { readonly wall: Paint; readonly roof: Paint },
  [halfLength, halfSpan]: Corner,
  eaves: number,
  rise: number,
): void {
  const over = 0.35;
  for (const way of [1, -1]) {
    const ends = [-(halfLength + over) * way, (halfLength + over) * way];
    const slope = (x: number, share: number, lift: number) => {
      const out = (halfSpan + over) * (1 - share);
      return [
        x,
        eaves + rise * (1 - out / halfSpan) + lift,
        way * out,
        x,
        share * Math.hypot(halfSpan, rise),
      ] as const;
    };
    builder.sheet(paints.roof, ends, [0, 1], (x, share) => slope(x, share, 0.16));
    builder.sheet(WHITEWASH, ends, [1, 0], (x, share) => slope(x, share, 0));
    builder.sheet(WHITEWASH, ends, [0, 0.16], (x, lift) => slope(x, 0, lift));
    for (const [end, shares] of [
      [0, [1, 0]],
      [1, [0, 1]],
    ] as const)
      builder.sheet(WHITEWASH, shares, [0, 0.16], (share, lift) => slope(ends[end] ?? 0, share, lift));
    builder.sheet(paints.wall, [way, -way], [0, 1], (end, share) => {
      const [z, y] = [end * halfSpan * (1 - share), eaves + share * rise];
      return [halfLength * way, y, z, z, y];
    });
  }
}

export function buildHouse(draft: CountryDraft, front: Stance, house: House): void {
  const { builder, luck } = draft;
  const { halfWidth, depth, storeys, wall, isGabled, hasPorch, isFar } = house;
  const [eaves, shutters] = [storeys * STOREY_METRES + 0.5, luck.pick(SHUTTERS)];
  const middle = offset(front, depth / 2);
  draft.houses.push(obstacleAt(front, [0, depth], [-halfWidth, halfWidth], [0, 0]));
  for (const quarter of [0, 1, 3]) {
    const [half, out] = quarter % 2 ? [depth / 2, halfWidth] : [halfWidth, depth / 2];
    builder.frame = offset({ ...middle, yaw: front.yaw + (quarter * Math.PI) / 2 }, -out);
    const bays = quarter ? 2 : Math.max(3, Math.floor(half / 2.2) * 2 + 1);
    for (let bay = 0; bay < bays; bay++) {
      const x = ((bay + 0.5) / bays - 0.5) * 2 * half;
      for (let storey = 0; storey < storeys; storey++) {
        if (quarter > 0 || storey > 0 || Math.abs(x) > (hasPorch ? 2.6 : 0.1))
          sash(draft, x, 1.85 + storey * STOREY_METRES, isFar ? undefined : shutters);
      }
    }
    if (quarter === 0 && !hasPorch) {
      panel(builder, shutters, [-0.52, 0.15], [0.52, 2.3], 0.06);
      panel(builder, draft.isEvening ? LIT_PANE : DARK_PANE, [-0.52, 2.38], [0.52, 2.65], 0.06);
      panel(builder, WHITEWASH, [-0.68, -0.3], [0.68, 2.8], 0.03);
    }
    builder.sheet(wall, steps(-half, half, 3.5), steps(-1.5, eaves, 4), (x, y) => [x, y, 0, x, y]);
  }
  builder.frame = middle;
  box(builder, wall, [-halfWidth, -1.5, -depth / 2], [halfWidth, eaves, 0], "b", 20);
  const size: Corner = isGabled ? [depth / 2, halfWidth] : [halfWidth, depth / 2];
  const rise = size[1] * (storeys === 1 ? 1.05 : 0.7);
  builder.frame = { ...middle, yaw: middle.yaw + (isGabled ? Math.PI / 2 : 0) };
  pitchedRoof(builder, { wall, roof: luck.pick(ROOFS) }, size, eaves, rise);
  const flue = (size[0] - 0.6) * (luck.next() < 0.5 ? 1 : -1);
  box(
    builder,
    BRICKWORK,
    [flue - 0.35, eaves + rise - 0.6, -0.45],
    [flue + 0.35, eaves + rise + 1.3, 0.45],
    "fblr",
    9,
  );
}

function houseFor(draft: CountryDraft): House {
  const { luck } = draft;
  const isTerraced = draft.has("terraces");
  return {
    halfWidth: luck.between(3, isTerraced ? 3.8 : 4.4),
    depth: luck.between(6, 7),
    storeys: isTerraced ? luck.pick([2, 2, 3]) : luck.pick([1, 1, 2]),
    wall: luck.pick(isTerraced || luck.next() < 0.2 ? BRICKS : CLAPBOARDS),
    isGabled: luck.next() < 0.3,
  };
}

/** Builds it there if it fits. */
function tryHouse(draft: CountryDraft, at: Stance, house: House): boolean {
  const { halfWidth, depth } = house;
  const points = [0, 0.5, 1].flatMap((on) =>
    [-1, 0, 1].map((side) => offset(at, on * depth, side * (halfWidth - 0.15))),
  );
  const plot = obstacleAt(at, [0, depth], [-halfWidth, halfWidth], [0, 0]);
  const isClear = (point: FlatPoint): boolean =>
    insetOf(draft.bounds, point) < -0.01 &&
    draft.isOpenGround(point, 0.05) &&
    draft.land.sites.every(({ box }) => gapTo(box, point) > 1.2) &&
    !draft.hidesASite(point, 0);
  if (!points.every(isClear) || draft.land.sites.some(({ box }) => gapTo(plot, box) === 0)) return false;
  buildHouse(draft, { ...at, y: draft.land.bankAt(at.x, at.z) }, house);
  return true;
}

/** A town's houses line its bounds. Anywhere else that is lived in has a few, further off. */
export function* raiseHouses(draft: CountryDraft): Work {
  const { land, luck, bounds, room } = draft;
  const isTerraced = draft.has("terraces");
  for (const wall of isTown(land.plan) ? bounds.walls.filter(({ halfLength }) => halfLength > 2.5) : []) {
    if (room.doorways.some((way) => way.wall === room.walls[bounds.walls.indexOf(wall)])) continue;
    for (let right = -wall.halfLength - 1; right < wall.halfLength - 2; ) {
      const house = houseFor(draft);
      const at = offset(wall, isTerraced ? 0.15 : luck.between(2.5, 4.5), right + house.halfWidth);
      right += tryHouse(draft, at, house) ? 2 * house.halfWidth + (isTerraced ? 0 : luck.between(2, 5)) : 1;
      yield;
    }
  }
  const isWild = room.scene === "forest" || land.plan === "hollow" || draft.has("sand");
  const wanted = isTown(land.plan) ? 9 : land.plan === "hilltop" ? 7 : isWild ? 0 : 3;
  const [least, most] = isTown(land.plan) ? [22, 42] : [50, 95];
  for (let built = 0, tries = 0; built < wanted && tries < 40; tries++) {
    const at = outward(
      land.plan === "hilltop" ? land.outlook + luck.within(1) : luck.angle(),
      luck.between(least, most),
    );
    if (tryHouse(draft, { ...at, yaw: at.yaw + luck.within(0.6) }, { ...houseFor(draft), isFar: true }))
      yield void built++;
  }
}

/** A town on the skyline. */
export function raiseSpires(draft: CountryDraft): void {
  const { builder, land, luck } = draft;
  const [{ yaw }] = land.viewpoints;
  for (const turn of [-0.62, -0.48, -0.36, 0.45, 0.6]) {
    const at = outward(yaw + turn, luck.between(70, 90));
    const height = luck.between(13, 19);
    draft.standAt(at);
    turned(
      builder,
      luck.pick([BRICKWORK, COPING]),
      [0, 0, 0],
      [
        [2.6, -2],
        [2.6, height],
      ],
      4,
    );
    turned(
      builder,
      ROOFS[0],
      [0, height, 0],
      [
        [3, 0],
        [1.3, 2.5],
        [0, 12],
      ],
      4,
    );
    tryHouse(draft, offset(at, -12, luck.within(6)), { ...houseFor(draft), storeys: 3, isFar: true });
  }
}
