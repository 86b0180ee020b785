import type { Look, ModelVariant, PropModel } from "../../../world/kit.ts";
import { EYE_HEIGHT, type FlatPoint } from "../../measures.ts";

/** The ground that a backdrop stands on, in its model's own units, and how much larger than those it is drawn. */
export interface Plot {
  readonly scale: number;
  readonly halfWidth: number;
  /** From its middle. */
  readonly front: number;
  readonly back: number;
  /** The foot of its front door, if one could go in by that. */
  readonly door?: FlatPoint;
}

const USUAL: Plot = { scale: 1.6, halfWidth: 3.3, front: 3.3, back: 3.3 };

function house(scale: number, front: number, z: number, halfWidth = 3.3, x = 0): Plot {
  return { ...USUAL, scale, halfWidth, front, door: { x, z } };
}

const PLOTS: Partial<Record<PropModel | `${PropModel} ${ModelVariant}`, Plot>> = {
  barn: { ...USUAL, scale: 1.9 },
  farmhouse: house(1.6, 3.2, 1.2),
  "farmhouse tavern": house(1.6, 2.5, 1.7, 5.6),
  "farmhouse cloister": house(1.7, 2.6, 2.1, 4.4),
  pasture: { ...USUAL, scale: 1.15 },
  cornfield: { ...USUAL, scale: 1.15 },
  "long-bridge": { ...USUAL, scale: 2.4 },
  mill: house(1.7, 3.25, 1.3, 3.3, -1.85),
  windmill: { ...USUAL, scale: 1.5 },
  church: house(1.9, 3.1, 2.6, 2.6),
  "church clock-tower": house(1.35, 1.8, 1.3, 1.8),
  schoolhouse: house(1.55, 3.2, 2.3),
  cabin: house(1.5, 2.6, 1.7),
  "brick-house": house(1.65, 3.3, 1.9),
  shop: house(1.55, 2.8, 1.4),
  mansion: house(2.1, 3.2, 1.2),
  "mansion college": house(1.6, 3, 2.4, 7.6),
  "mansion capitol": house(1.6, 3.3, 0.6, 5.8),
  "mansion manor": house(1.65, 3.2, 1.9, 5.8),
  "market-house": house(1.9, 2.6, 1.9),
  "market-house courthouse": house(1.7, 3.3, 1.9, 4.2),
  magazine: house(1.8, 3.1, 1.9),
  smithy: house(1.65, 2.6, 1.7),
  locomotive: { scale: 1.45, halfWidth: 3.3, front: 1.2, back: 1.2 },
  cliff: { ...USUAL, scale: 2.4 },
  waterfall: { ...USUAL, scale: 1.8 },
};

export function plotOf({ model, variant }: Look<PropModel>): Plot {
  return (variant && PLOTS[`${model} ${variant}`]) ?? PLOTS[model] ?? USUAL;
}

/** How tall each is that is not about as tall as a house. */
const HEIGHTS: Partial<Record<PropModel, number>> = {
  church: 9.8,
  mansion: 8.6,
  windmill: 8.5,
  magazine: 8.5,
  "market-house": 7.8,
  barn: 7.8,
  shop: 5.6,
  cabin: 5,
  smithy: 5,
  locomotive: 4,
  cliff: 4,
  pasture: 3,
  cornfield: 3,
};
const HOUSE_HEIGHT = 6.6;

/** From how far off the whole of a backdrop fits in the picture. */
export function distanceToSee(look: Look<PropModel>): number {
  return Math.max(8, 1.5 * ((HEIGHTS[look.model] ?? HOUSE_HEIGHT) * plotOf(look).scale - EYE_HEIGHT));
}
