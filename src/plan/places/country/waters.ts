import {
  type FlatPoint,
  forwardOf,
  measure,
  offset,
  QUARTER_TURN,
  type Stance,
  turnedBy,
} from "../../measures.ts";
import { angleBetween, cheapest, ease, gapToSegment, ORIGIN, outward, yawsRound } from "./curves.ts";
import type { Brook, Lake, LandBrief, LandGate, LandSite } from "./landscape.ts";
import type { Luck } from "./luck.ts";

export const HALF_BROOK = 1.5;
/** Past this a brook is too small to be made out, and the land is too coarse to hold it. */
export const BROOK_METRES = 38;
/** How far a hilltop stands over the plain. */
export const HILL_HEIGHT = 15;
const HALF_CAUSEWAY = 6.2;
const NO_FAR_BANK = 1000;

/** A straight line across a place, so far from its centre: clear of its gates, and on the side that is looked at. */
export function lineAcross(gates: readonly LandGate[], outlook: number, metres: number): Stance {
  const costOf = (line: Stance): number => {
    const gaps = gates.flatMap(({ kind, mouth, sill }) =>
      [mouth, offset(sill, 3)].map((at) => Math.abs(measure(line, at).ahead) + (kind === "road" ? 0 : 2)),
    );
    return angleBetween(line.yaw, outlook) - Math.min(5, ...gaps);
  };
  const lines = yawsRound(16).map((yaw) => outward(yaw, metres));
  return cheapest(lines, costOf) ?? ORIGIN;
}

/** Measures as `measure` does, for the many points of a mesh. */
function across(line: Stance, gapAt: (ahead: number, right: number) => number): Lake["gapAt"] {
  const forward = forwardOf(line.yaw);
  return (x, z) =>
    gapAt(
      (x - line.x) * forward.x + (z - line.z) * forward.z,
      (z - line.z) * forward.x - (x - line.x) * forward.z,
    );
}

export function brookOf(
  { plan, features, backdrops }: LandBrief,
  gates: readonly LandGate[],
  outlook: number,
  luck: Luck,
): Brook | undefined {
  const isDry = !features.has("stream");
  if ((isDry && !features.has("streambed")) || plan === "bridge" || plan === "hilltop") return undefined;
  // One that comes out of a rock runs toward whoever looks at that.
  const hasSource = backdrops.some(({ model }) => model === "cliff" || model === "waterfall");
  const line = lineAcross(gates, outlook + (hasSource ? QUARTER_TURN : 0), 5.2);
  const [phase, bends] = [luck.angle(), plan === "park" ? 0 : 1];
  const swayAt = (right: number): number =>
    bends *
    (Math.sin(right * 0.27 + phase) * 0.9 + Math.sin(right * 0.09) * 5 * ease(12, 40, Math.abs(right)));
  const gapAt = across(
    line,
    (ahead, right) =>
      Math.abs(ahead - swayAt(right)) -
      HALF_BROOK +
      3 * ease(BROOK_METRES - 8, BROOK_METRES, Math.abs(right)),
  );
  return { line, isDry, swayAt, gapAt };
}

/** Water that begins at a line and reaches so far beyond it. It winds, except near the place. */
function river(bank: Stance, breadth: number, luck: Luck): Lake["gapAt"] {
  const [near, far] = [luck.angle(), luck.angle()];
  return across(bank, (ahead, right) => {
    const winding = Math.sin(right * 0.04 + near) * 11 * ease(12, 60, Math.abs(right));
    return Math.max(winding - ahead, ahead - winding - breadth * (1 + 0.1 * Math.sin(right * 0.07 + far)));
  });
}

/** Where the islands are in water that begins at a line, and how large. */
export function islandsOff(bank: Stance): (FlatPoint & { radius: number })[] {
  return [
    { ...offset(bank, 21, -11), radius: 6 },
    { ...offset(bank, 38, 17), radius: 9 },
    { ...offset(bank, 52, -32), radius: 11 },
  ];
}

export function lakeOf(
  { plan, features, isCovered }: LandBrief,
  gates: readonly LandGate[],
  brink: Stance | undefined,
  outlook: number,
  luck: Luck,
): Lake | undefined {
  if (plan === "bridge") {
    // A bridge that runs on out of sight is a long one.
    const far = gates.find(({ runsOn }) => runsOn);
    const landward = far ? far.mouth.yaw + Math.PI : (gates[0]?.mouth.yaw ?? 0);
    const half = isCovered ? 6.5 : far ? 22 : 10;
    const gapAt = river(turnedBy(outward(landward, half), 2), far ? 135 : 2 * half, luck);
    return { level: isCovered ? -1.7 : -2.8, slope: isCovered ? 0.4 : 0.6, gapAt };
  }
  if (plan === "shore" && brink) {
    const open = river(offset(brink, 1.2), features.has("sea") ? NO_FAR_BANK : 85, luck);
    const islands = features.has("islands") ? islandsOff(brink) : [];
    // A way that leads out over the water has a causeway.
    const causeways = gates.filter(({ sill }) => measure(brink, sill).ahead > -HALF_CAUSEWAY);
    const ashore: Lake["gapAt"] = (x, z) =>
      causeways.reduce(
        (gap, { sill }) => Math.max(gap, HALF_CAUSEWAY - gapToSegment(ORIGIN, sill, x, z)),
        open(x, z),
      );
    const gapAt: Lake["gapAt"] = (x, z) =>
      islands.reduce(
        (gap, one) => Math.max(gap, one.radius - Math.hypot(x - one.x, z - one.z)),
        ashore(x, z),
      );
    return { level: -0.55, slope: 0.3, gapAt };
  }
  if (!features.has("river") && !features.has("sea")) return undefined;
  const [metres, level] = plan === "hilltop" ? [52, -HILL_HEIGHT - 1] : [30, -1.2];
  return {
    level,
    slope: 0.5,
    gapAt: river(outward(outlook, metres), features.has("sea") ? NO_FAR_BANK : 32, luck),
  };
}

export function pondOn(site: LandSite): Lake {
  const [halfDepth, { halfWidth }] = [site.depth / 2, site];
  const gapAt = across(
    offset(site, halfDepth),
    (ahead, right) => (Math.hypot(ahead / halfDepth, right / halfWidth) - 0.95) * halfDepth,
  );
  return { level: site.y - 0.25, slope: 0.35, gapAt };
}
