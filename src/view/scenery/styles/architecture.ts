/** How each wing builds each plan. Its words name one stone or one timber throughout, so only their colour and size vary. */
import type { RoomPlan } from "../../../plan/room-plan.ts";
import type { Scene } from "../../../world/kit.ts";
import type { IndoorPlan } from "../../../world/places.ts";
import type { Paint } from "../mesh-builder.ts";
import type { Roof, Style } from "../style.ts";

/** Tints multiply the wing's own paints. */
type Treatment = readonly [roof: Roof | undefined, wall: number, floor: number, wallScale?: number];

interface Architecture extends Pick<Style, "terrace" | "pit" | "bars"> {
  readonly plans: Partial<Record<IndoorPlan, Treatment>>;
}

const BRASS: Paint = { layer: "polished", tint: 0xd9ab4e };
const WATER: Paint = { layer: "water", glow: 0.6 };
const _ = undefined;

const ARCHITECTURE: Partial<Record<Scene, Architecture>> = {
  cellar: {
    terrace: { layer: "flagstones", tint: 0xffd8a8, scale: 0.5 },
    pit: {
      wall: { layer: "sandstone", tint: 0xa8b8a0 },
      bed: WATER,
      light: [0.1, 0.3, 0.36],
      rail: { layer: "polished", tint: 0x4a4440 },
    },
    plans: {
      round: [_, 0xffd8c8, 0xf0e0d8, 0.7],
      octagon: [_, 0xd0e4ff, 0xd0d8e8, 1.3],
      cross: [_, 0xf0f0e0, 0xffffff, 0.75],
      gallery: ["coved", 0xe8c8c0, 0xe0d8d0, 0.7],
      court: [_, 0xb0d8b0, 0xc0e0b8],
      dais: ["dome", 0xe8d0e0, 0xc8c0c8, 1.2],
      balcony: [_, 0xb0c8d0, 0xffffff, 1.3],
    },
  },
  library: {
    terrace: { layer: "carpet" },
    pit: { wall: { layer: "books" }, bed: { layer: "carpet" }, light: [0.5, 0.34, 0.16] },
    bars: BRASS,
    plans: {
      round: ["dome", 0x48a098, 0xffffff],
      octagon: [_, 0x5080c0, 0xc0a8a8],
      gallery: ["coved", 0x5888b8, 0xffffff],
      cross: ["coved", 0x70a060, 0xc8c0b8],
      ell: [_, 0xb05058, 0xfff0c8],
      dais: ["tent", 0x8c70c0, 0xd8d0c8],
      balcony: ["dome", 0x58a0b8, 0xffffff],
    },
  },
  crystal: {
    terrace: { layer: "rock", scale: 0.45 },
    pit: {
      wall: { layer: "rock" },
      bed: WATER,
      light: [0.1, 0.42, 0.6],
      rail: { layer: "timber", tint: 0xb09470 },
    },
    bars: { layer: "dressed", tint: 0x8f8cb4 },
    plans: {
      grotto: [_, 0xffc0e0, 0xffe0e0, 0.8],
      round: [_, 0x98ffe0, 0xd0fff0, 1.1],
      octagon: ["tent", 0xffe8b0, 0xfff0c0, 0.6],
      court: ["dome", 0xa8b8ff, 0xb0b8e0],
      dais: [_, 0xffe8c8, 0xa8a0b8, 1.1],
      ell: [_, 0xffe0c8, 0xffffff],
      gallery: ["coved", 0xe0b0ff, 0xffffff, 0.7],
      balcony: ["dome", 0xa0e0ff, 0xffffff, 1.1],
    },
  },
  garden: {
    terrace: { layer: "flagstones", tint: 0xffe8d0, scale: 0.6 },
    pit: { bed: WATER, light: [0.16, 0.24, 0.34] },
    plans: {
      round: [_, 0xd8f0e8, 0xffffff, 0.8],
      cross: [_, 0x88b8c0, 0xc0e0e0, 0.7],
      ell: [_, 0xffff98, 0xffffb0, 1.2],
      dais: [_, 0xb0c8ff, 0xffffff],
      octagon: [_, 0xf0ffc8, 0xffe8a0, 1.4],
      gallery: [_, 0xffe8b0, 0xffffff, 0.8],
    },
  },
  clockwork: {
    terrace: { layer: "copper" },
    pit: { wall: { layer: "copper" }, bed: { layer: "iron" }, light: [0.9, 0.3, 0.06], rail: BRASS },
    bars: BRASS,
    plans: {
      octagon: ["tent", 0xe0ffc8, 0xffe8c0, 1.3],
      round: ["dome", 0xffffd0, 0xffd890, 0.7],
      cross: [_, 0xb8d8ff, 0xc0d8ff],
      gallery: ["coved", 0xffe0d0, 0xffffff, 0.7],
      court: ["tent", 0xb8a8a0, 0xffffff, 1.4],
      ell: [_, 0xa0ffe8, 0xc8ffe0],
      dais: [_, 0xd8a8ff, 0xb0b0b8, 1.2],
      balcony: ["tent", 0xb0a098, 0xffffff],
    },
  },
};

/** A scene's style, as it is for a maze's room of this plan. */
export function asBuilt(style: Style, { scene, form, interior }: RoomPlan): Style {
  const architecture = ARCHITECTURE[scene];
  if (!architecture || interior) return style;
  const { plans, ...fittings } = architecture;
  const [roof = style.roof, wall, floor, scale] = (form && plans[form]) ?? [];
  const tinted = (paint: Paint, tint = paint.tint): Paint => ({ ...paint, tint });
  const walls = { ...tinted(style.wall, wall), scale };
  // A cave's roof and a hedge's arches are all of a piece with the walls.
  const ceiling = style.ceiling === style.wall ? walls : style.ceiling;
  return { ...style, ...fittings, roof, wall: walls, ceiling, floor: tinted(style.floor, floor) };
}
