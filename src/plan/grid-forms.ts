/** How each plan is fitted into one cell of the grid, with its openings on the axes. */
import { COMPASS } from "../world/direction.ts";
import type { Shape } from "../world/kit.ts";
import type { GridPlan, IndoorPlan } from "../world/places.ts";
import { cutOpenings } from "./cut-openings.ts";
import { CENTRE_PROP_RADIUS, type FlatPoint, yawOf } from "./measures.ts";
import { oblong, outlineOf, ring, terracesOf, turnedOutline } from "./outlines.ts";
import type { Terrace } from "./room-plan.ts";

/** No wall's face is further out than this, so that it has some thickness. */
const REACH = 3.2;
/** No room is taller than a storey, so floors never overlap. */
const HEIGHTS = { hall: 5.8, stairwell: 6, underWell: 5.5 } as const;
/** Half the width of a corridor, and of a bridge. */
const LANE = { corridor: 1.45, bridge: 1.15 } as const;
/** A pit leaves a ledge for the walls to stand on. */
const PIT = { reach: 2.95, rise: -1.4 } as const;
/** Half the length of the straight wall that a curved one is given, for an opening and for a prop. */
const FLAT = { open: 1.4, blank: 0.85 } as const;
const SIDES = [0, 1, 2, 3];

/** A well takes up as much of a room as a landmark does. */
export const WELL_RIM = ring(8, CENTRE_PROP_RADIUS);

type Size = readonly [half: number, height: number];

const CHAMBERS: Partial<Record<IndoorPlan, Size>> = {
  square: [2.8, 4.4],
  ell: [REACH, 4.2],
  round: [3.3, 5.4],
  grotto: [2.85, 4.8],
  court: [REACH, 4.6],
};
const CORRIDORS: Partial<Record<IndoorPlan, Size>> = {
  square: [1.5, 3.4],
  round: [2.4, 4.6],
  grotto: [2.3, 3.9],
  cross: [2.9, 4.3],
  balcony: [REACH, 5],
};

/** All that decides a room's form. */
export interface Programme {
  readonly shape: Shape;
  readonly plan: GridPlan;
  /** The sides that have a doorway or a window, numbered as in `COMPASS`. */
  readonly open: readonly number[];
  readonly isJoined: boolean;
  readonly hasWell: boolean;
  /** Tells one grotto from another. */
  readonly variant: number;
}

export interface Form {
  readonly plan: IndoorPlan;
  readonly height: number;
  readonly outline: readonly FlatPoint[];
  readonly terraces: readonly Terrace[];
  /** Whether a prop may go against the wall whose middle is here. */
  readonly takesProps: (middle: FlatPoint) => boolean;
}

/** The first of two sides that are among these and meet at a corner. */
function cornerAmong(sides: readonly number[]): number | undefined {
  return sides.find((side) => sides.includes((side + 1) & 3));
}

/** From the north to the east. */
function bend(isCurved: boolean): FlatPoint[] {
  const lane = LANE.corridor;
  const outside = isCurved
    ? [0, 1, 2, 3, 4]
        .map((step) => (step * Math.PI) / 8)
        .map((angle) => ({ x: 1 - 2.45 * Math.sin(angle), z: 2.45 * Math.cos(angle) - 1 }))
    : [{ x: -lane, z: lane }];
  const arms = [
    ...oblong(-lane, -REACH, lane, -lane).slice(0, 3),
    ...oblong(lane, -lane, REACH, lane).slice(1, 3),
  ];
  return [...arms, ...outside];
}

/** The room is three squares by three, and all are pits but the middle and those before the doorways. */
function pitsBeside(open: readonly number[]): Terrace[] {
  const [lane, { reach, rise }] = [LANE.bridge, PIT];
  const [corner, middle] = [oblong(lane, -reach, reach, -lane), oblong(-lane, -reach, lane, -lane)];
  return SIDES.flatMap((side) =>
    (open.includes(side) ? [corner] : [corner, middle]).map((pit) => ({
      outline: turnedOutline(pit, side),
      rise,
      run: 0,
    })),
  );
}

function outlineFor({ shape, plan, open, isJoined, variant }: Programme, half: number): FlatPoint[] {
  const blanks = SIDES.filter((side) => !open.includes(side));
  const isCorridor = shape === "corridor";
  const bent = cornerAmong(open);
  if (isJoined || (isCorridor && plan === "balcony")) return outlineOf("square", REACH);
  if (isCorridor && bent !== undefined && open.length === 2 && (plan === "gallery" || plan === "round"))
    return turnedOutline(bend(plan === "round"), bent);
  if (plan === "gallery") {
    // A chamber's far end is blank, and faces a doorway if it can.
    const end = isCorridor ? open[0] : (blanks.find((side) => open.includes(side ^ 2)) ?? blanks[0]);
    const lane = isCorridor ? LANE.corridor : 2.1;
    return turnedOutline(oblong(-lane, -REACH, lane, REACH), (end ?? 0) & 1);
  }
  if (plan === "ell") {
    const notch = cornerAmong(blanks);
    return notch === undefined ? outlineOf("square", half) : turnedOutline(outlineOf(plan, half), notch);
  }
  if (plan !== "round" && plan !== "grotto") return outlineOf(plan, half);
  // A grotto bulges into the corners of its cell, more into some than others.
  const bulge = (yaw: number): number =>
    1 + Math.sin(2 * yaw) ** 2 * (0.2 + 0.2 * Math.sin(yaw * (1 + (variant & 1)) + 2.1 * variant));
  const cuts = COMPASS.map((side, index) => ({
    yaw: yawOf(side),
    halfLength: open.includes(index) ? FLAT.open : FLAT.blank,
  }));
  return [...cutOpenings(plan === "round" ? outlineOf(plan, half) : ring(20, half, bulge), cuts).outline];
}

export function formFor(programme: Programme): Form {
  const { shape, plan, open, isJoined, hasWell } = programme;
  const isCorridor = shape === "corridor";
  const [usualHalf, usualHeight] = (isCorridor ? CORRIDORS : CHAMBERS)[plan] ?? [
    REACH,
    isCorridor ? 4.3 : 5.2,
  ];
  const half = isCorridor || shape === "chamber" ? usualHalf : Math.max(usualHalf, REACH);
  const height =
    shape === "stairwell" ? HEIGHTS.stairwell : shape === "hall" || isJoined ? HEIGHTS.hall : usualHeight;
  // To the millimetre, so that a wall on an axis faces exactly along it.
  const exact = (metres: number): number => Math.round(metres * 1000) / 1000 + 0;
  const outline = outlineFor(programme, half).map(({ x, z }) => ({ x: exact(x), z: exact(z) }));
  const terraces = isCorridor ? (plan === "balcony" ? pitsBeside(open) : []) : terracesOf(plan, half);
  const isNarrow = !isCorridor && (plan === "round" || plan === "grotto" || plan === "cross");
  return {
    plan,
    outline,
    height: hasWell && plan !== "balcony" ? HEIGHTS.underWell : height,
    terraces:
      hasWell && plan === "balcony"
        ? [{ outline: WELL_RIM, rise: HEIGHTS.underWell - HEIGHTS.stairwell, run: 0 }]
        : terraces,
    takesProps: ({ x, z }) => {
      if (isNarrow) return Math.abs(x * z) < 0.01;
      const isFar = Math.max(Math.abs(x), Math.abs(z)) > REACH - 0.01;
      return isCorridor || isFar || (plan !== "ell" && plan !== "gallery");
    },
  };
}
