import type { OutdoorPlan } from "../../../world/places.ts";

/** What makes one plan unlike another, in metres at the medium size. A place is a hub, and an arm to each gate. */
export interface CountryForm {
  readonly hub: number;
  /** How far the hub strays from round, as a share. One that has none is square, and its roads are straight. */
  readonly wander?: number;
  readonly arm: { readonly halfWidth: number; readonly length: number };
  readonly halfRoad: number;
  /** How far the land rises and falls underfoot. */
  readonly roll: number;
  /** How far from the centre one stands on arriving. */
  readonly standOff: number;
}

export const FORMS: Readonly<Record<OutdoorPlan, CountryForm>> = {
  lane: { hub: 8, wander: 0.1, arm: { halfWidth: 5.4, length: 17 }, halfRoad: 2, roll: 0.6, standOff: 9 },
  meadow: {
    hub: 13,
    wander: 0.16,
    arm: { halfWidth: 4.6, length: 15 },
    halfRoad: 1.1,
    roll: 0.8,
    standOff: 7.5,
  },
  clearing: {
    hub: 10.5,
    wander: 0.22,
    arm: { halfWidth: 4.4, length: 14 },
    halfRoad: 0.95,
    roll: 0.7,
    standOff: 7.5,
  },
  bridge: { hub: 5, arm: { halfWidth: 3.6, length: 21 }, halfRoad: 1.7, roll: 0, standOff: 8 },
  shore: {
    hub: 12,
    wander: 0.12,
    arm: { halfWidth: 4.6, length: 15 },
    halfRoad: 1.5,
    roll: 0.3,
    standOff: 6,
  },
  hilltop: {
    hub: 9.5,
    wander: 0.14,
    arm: { halfWidth: 4.6, length: 16 },
    halfRoad: 1.1,
    roll: 0.2,
    standOff: 4,
  },
  hollow: {
    hub: 10,
    wander: 0.18,
    arm: { halfWidth: 4.4, length: 15 },
    halfRoad: 0.9,
    roll: 0.4,
    standOff: 8,
  },
  yard: {
    hub: 11,
    wander: 0.06,
    arm: { halfWidth: 4.6, length: 15 },
    halfRoad: 1.7,
    roll: 0.3,
    standOff: 7.5,
  },
  park: { hub: 10.5, arm: { halfWidth: 4.6, length: 15 }, halfRoad: 1.4, roll: 0.1, standOff: 7.5 },
  street: { hub: 7, arm: { halfWidth: 7, length: 19 }, halfRoad: 3, roll: 0.15, standOff: 5 },
  square: { hub: 12.5, arm: { halfWidth: 5.5, length: 17 }, halfRoad: 2.2, roll: 0.1, standOff: 10 },
};

export const SCALES = { small: 0.82, medium: 1, large: 1.2 } as const;

/** No wall is further than this from the centre, so that no walk from sill to sill takes over ten seconds. */
export const MOST_REACH = 22.5;

/** A covered bridge is this wide inside, and so long. Past its ends the way spreads, to show its sides. */
export const COVERED = { halfWidth: 3, halfLength: 8, flare: 0.35 } as const;

export function isTown(plan: string | undefined): boolean {
  return plan === "street" || plan === "square";
}

/** It is known by what lies far off, and not by anything in it. */
export function hasView(plan: OutdoorPlan): boolean {
  return plan === "hilltop" || plan === "shore";
}
