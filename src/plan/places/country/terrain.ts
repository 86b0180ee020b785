import { flatDistance, gapTo, measure, type Point, type Stance } from "../../measures.ts";
import { ease, outward } from "./curves.ts";
import { FORMS } from "./forms.ts";
import type { Brook, Lake, LandBrief, LandGate, Landscape } from "./landscape.ts";
import type { Luck } from "./luck.ts";
import { HILL_HEIGHT } from "./waters.ts";

export type Heights = (x: number, z: number) => number;

/** A brook's bed and its water are this far below its banks. */
export const BROOK_DEPTHS = { bed: 0.7, water: 0.3 } as const;
/** The land is level this near a sill, and has its own shape again by the second distance. */
const PADS = { road: [6, 14], bridgehead: [6, 9], doorway: [2.6, 8], centre: [2.5, 9] } as const;
const CLIMBS = { road: 1.6, doorway: 1.15 } as const;
/** Gates that are nearer to each other than this share one level. */
const NEIGHBOURLY_METRES = 15;
const TERRACE_METRES = 6;

function waves(metres: number, luck: Luck): Heights {
  const wave = (stretch: number): Heights => {
    const [{ x: east, z: south }, phase] = [
      outward(luck.angle(), (2 * Math.PI) / metres / stretch),
      luck.angle(),
    ];
    return (x, z) => Math.sin(x * east + z * south + phase);
  };
  const [first, second, third] = [wave(1), wave(0.7), wave(1.5)];
  return (x, z) => (first(x, z) + 0.6 * second(x, z) + third(x, z)) / 2;
}

/** The land as it lies before anything is built on it. */
export function reliefOf(
  { plan, features }: LandBrief,
  { outlook, brink, brook }: Pick<Landscape, "outlook" | "brink" | "brook">,
  luck: Luck,
): Heights {
  const [near, far] = [waves(30, luck), waves(120, luck)];
  const { roll } = FORMS[plan];
  const summit = plan === "hilltop" ? outward(outlook + 0.75, 125) : outward(outlook, 78);
  const hillHeight = features.has("hills") ? 20 : 0;
  const middle = near(0, 0);
  const shapeAt = (x: number, z: number, metres: number): number => {
    if (plan === "hollow") {
      // A hollow with a brook is a valley, open at both ends.
      const out = brook ? Math.min(metres, Math.abs(measure(brook.line, { x, z }).ahead + 3)) : metres;
      return 2.4 * ease(4.5, 17, out) + 7 * ease(13, 42, out);
    }
    if (plan !== "hilltop") return 5 * ease(28, 110, metres);
    const over = brink ? ease(0.6, 6, measure(brink, { x, z }).ahead) : 0;
    const fall = 3 * ease(3, 20, metres) + (HILL_HEIGHT - 3) * ease(13, 46, metres);
    return 13 * ease(85, 175, metres) - Math.max(fall, over * HILL_HEIGHT);
  };
  return (x, z) => {
    const metres = Math.sqrt(x * x + z * z);
    const rolling = far(x, z) * (plan === "hilltop" ? 2 : 4.5) * ease(24, 80, metres);
    const hill = hillHeight && hillHeight * ease(56, 0, flatDistance(summit, { x, z }));
    return roll * (near(x, z) - middle) + rolling + hill + shapeAt(x, z, metres);
  };
}

/** The height of each gate. */
export function levelsOf(
  { plan }: LandBrief,
  gates: readonly Pick<LandGate, "kind" | "climb" | "sill">[],
  relief: Heights,
): number[] {
  const levels = gates.map(({ kind, climb, sill }) => {
    const natural = Math.max(-3.2, relief(sill.x, sill.z));
    if (plan === "bridge" || plan === "shore") return Math.max(0, climb) * CLIMBS.doorway;
    if (kind !== "road") return natural * 0.25 + climb * CLIMBS.doorway;
    return climb === 0 || natural * climb > CLIMBS.road ? natural : climb * CLIMBS.road;
  });
  for (const _ of gates) {
    for (const [index, { sill }] of gates.entries()) {
      for (const [other, gate] of gates.entries()) {
        const [own, its] = [levels[index] ?? 0, levels[other] ?? 0];
        if (flatDistance(sill, gate.sill) < NEIGHBOURLY_METRES && Math.abs(its) < Math.abs(own))
          levels[index] = its;
      }
    }
  }
  return levels;
}

function besideLake(height: number, { level, slope }: Lake, gap: number): number {
  const bank = level + Math.max(-1.5, gap * slope);
  return Math.min(bank, Math.max(height, level + 0.35));
}

interface Pad extends Point {
  readonly radii: readonly [level: number, natural: number];
}

/** The relief, terraced for its sites, hollowed for its lake, and made level at its centre and its gates. */
export function bankOf(
  { plan }: LandBrief,
  relief: Heights,
  { gates, sites, lake, railway }: Pick<Landscape, "gates" | "sites" | "lake" | "railway">,
): Heights {
  const padAt = ({ x, y, z }: Stance, radii: Pad["radii"]): Pad => ({ x, y, z, radii });
  const isBridge = plan === "bridge";
  const pads = [
    ...gates
      .filter(({ runsOn }) => !(isBridge && runsOn))
      .map(({ kind, sill }) =>
        padAt(sill, PADS[isBridge ? "bridgehead" : kind === "road" ? "road" : "doorway"]),
      ),
    ...(isBridge
      ? []
      : [padAt(outward(0, 0), plan === "hilltop" || plan === "shore" ? [1, 5] : PADS.centre)]),
  ];
  return (x, z) => {
    let height = relief(x, z);
    if (railway) height *= ease(3, 14, Math.abs(measure(railway, { x, z }).ahead));
    for (const { box, y } of sites) height += (y - height) * ease(TERRACE_METRES, 0.8, gapTo(box, { x, z }));
    if (lake) height = besideLake(height, lake, lake.gapAt(x, z));
    // Each pad's weight grows without bound toward it, so that it is level whatever others lie near.
    let weights = 1;
    for (const pad of pads) {
      const share = ease(pad.radii[1], pad.radii[0], Math.sqrt((x - pad.x) ** 2 + (z - pad.z) ** 2));
      const weight = share / (1 - share + 1e-9);
      height += pad.y * weight;
      weights += weight;
    }
    return height / weights;
  };
}

/** Cuts a brook's bed, except where a road or a gate is carried over it. */
export function landOf(
  bankAt: Heights,
  brook: Brook | undefined,
  { gates, roadGapAt }: Pick<Landscape, "gates" | "roadGapAt">,
): Heights {
  if (!brook) return bankAt;
  return (x, z) => {
    const cut = ease(1, -0.9, brook.gapAt(x, z));
    if (cut === 0) return bankAt(x, z);
    const clear = gates.reduce(
      (share, { kind, sill }) => share * ease(0, 2, flatDistance(sill, { x, z }) - (kind === "road" ? 5 : 2)),
      ease(0.2, 1.2, roadGapAt(x, z)),
    );
    return bankAt(x, z) - BROOK_DEPTHS.bed * cut * clear;
  };
}
