import { gapTo, measure } from "../../../plan/measures.ts";
import { insetOf } from "../../../plan/outline.ts";
import { ORIGIN } from "../../../plan/places/country/curves.ts";
import { Luck } from "../../../plan/places/country/luck.ts";
import type { OutdoorPlan } from "../../../world/places.ts";
import type { Work } from "../../work.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { beside, courseOf, extrude, oblong, post, type Station } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";
import { bush, hedge, rock, tuft } from "./flora.ts";
import { runsOf } from "./paving.ts";

// What marks the edge of where one may walk.

export const WEATHERED: Paint = { layer: "timber", tint: 0xb09478 };
export const WHITEWASH = dyed("timber", [1.06, 1.04, 1]);
export const BRICKWORK = dyed("brick", [1.15, 1.05, 1]);
export const COPING = dyed("dressed", [1, 0.97, 0.9]);
export const DRY_STONE = dyed("ashlar", [1.15, 1.1, 1], 0.55);
export const REEDS = [0.5, 0.62, 0.26] as const;
const BAY_METRES = 1.9;

type Bound = (draft: CountryDraft, course: readonly Station[]) => void;

export function rails(paint: Paint, heights: readonly number[]): Bound {
  return ({ builder }, course) => {
    const top = Math.max(...heights);
    for (const station of course) post(builder, paint, beside(station, 0.14), 0.07, top + 0.22);
    for (const y of heights)
      extrude(builder, { ...paint, turned: true }, course, oblong(0.03, 0.09, y, y + 0.11), { smooth: true });
  };
}

const pickets: Bound = ({ builder }, course) => {
  extrude(builder, WHITEWASH, course, [
    [0.08, 0.62],
    [0.08, 0.7],
  ]);
  for (const [index, to] of course.entries()) {
    const from = course[index - 1];
    if (index % 2 === 0) post(builder, WHITEWASH, beside(to, 0.1), 0.07, 1.08);
    if (!from) continue;
    const [length, start, end] = [to.metres - from.metres, beside(from, 0.05), beside(to, 0.05)];
    for (const share of steps(0, 1, 0.24 / length).slice(1)) {
      builder.sheet(WHITEWASH, [-1, 1], [-0.1, 0.92], (side, up) => {
        const on = share + (side * (up > 0 ? 0.04 : 0.06)) / length;
        const along = (axis: "x" | "y" | "z"): number => start[axis] + (end[axis] - start[axis]) * on;
        return [along("x"), along("y") + up, along("z"), on * length, up];
      });
    }
  }
};

function wall(paint: Paint, height: number, rough: number): Bound {
  return ({ builder }, course) => {
    extrude(builder, paint, course, oblong(0.02, 0.45, -0.5, height), { capped: true });
    extrude(builder, COPING, course, oblong(-0.03, 0.5, height - 0.02, height + 0.12), {
      smooth: true,
      capped: true,
      rough,
    });
  };
}

/** Does something at each station, and half way to each. */
function scattered(grow: (draft: CountryDraft) => void, out: number): Bound {
  return (draft, course) => {
    for (const [index, station] of course.entries()) {
      const last = course[index - 1] ?? station;
      const half = { ...station, x: (station.x + last.x) / 2, z: (station.z + last.z) / 2 };
      for (const one of last === station ? [station] : [half, station]) {
        const at = beside(one, out + draft.luck.next() * 0.3);
        // Between two arms there may be no room for it.
        if (insetOf(draft.bounds, at) > -out / 2) continue;
        draft.standAt(at);
        grow(draft);
      }
    }
    draft.builder.frame = ORIGIN;
  };
}

const BOUNDS = {
  rails: rails(WEATHERED, [0.35, 0.78]),
  paddock: rails(WHITEWASH, [0.25, 0.58, 0.91]),
  pickets,
  stones: wall(DRY_STONE, 0.72, 0.04),
  bricks: wall(BRICKWORK, 0.95, 0),
  hedge: (draft, course) => hedge(draft, course, { height: 1.15, from: 0.1, to: 1.2 }),
  box: (draft, course) => hedge(draft, course, { height: 0.8, from: 0.02, to: 0.8, isClipped: true }),
  maze: (draft, course) => hedge(draft, course, { height: 1.9, from: 0.02, to: 1, isClipped: true }),
  thicket: scattered((draft) => {
    const size = draft.luck.between(0.55, 0.95);
    if (draft.luck.next() < 0.16) rock(draft, [0, 0.1, 0], size);
    else bush(draft, size);
  }, 0.85),
  rocks: scattered((draft) => rock(draft, [0, 0.02, 0], draft.luck.between(0.35, 0.75)), 0.45),
  bank: scattered((draft) => {
    if (draft.luck.next() < 0.5) rock(draft, [0, 0, 0], draft.luck.between(0.2, 0.45));
    else tuft(draft, REEDS, 0.95, 6, 0.03);
  }, 0.25),
  none: () => {},
} satisfies Record<string, Bound>;
type BoundName = keyof typeof BOUNDS;

/** Each run from one gate to the next has one of its plan's. */
const USUAL_BOUNDS: Readonly<Record<OutdoorPlan, readonly [BoundName, ...BoundName[]]>> = {
  lane: ["rails", "hedge", "stones", "paddock"],
  meadow: ["rails", "stones", "rails"],
  clearing: ["thicket"],
  bridge: ["none"],
  shore: ["rails", "hedge"],
  hilltop: ["rails", "rocks"],
  hollow: ["thicket", "rocks"],
  yard: ["paddock"],
  park: ["box"],
  street: ["pickets", "pickets", "bricks"],
  square: ["pickets", "paddock", "bricks"],
};

function boundAt(draft: CountryDraft, station: Station, usual: BoundName): BoundName {
  const { plan, brink, brook, lake, railway, sites } = draft.land;
  const { x, z } = station;
  const isLow = ["rails", "paddock", "pickets", "box", "rocks"].includes(usual);
  const site = sites.find(({ box }) => gapTo(box, station) < 3);
  if (draft.houses.some((box) => gapTo(box, station) < 0.5)) return "none";
  if ((lake?.gapAt(x, z) ?? Infinity) < 2.2 && plan === "shore") return "bank";
  if (brink && measure(brink, station).ahead > -0.6 && plan === "hilltop") return "rocks";
  if (railway && Math.abs(measure(railway, station).ahead) < 3) return "rails";
  if ((brook?.gapAt(x, z) ?? Infinity) < 1.2) return "rails";
  if (draft.has("maze")) return "maze";
  if (site?.look?.model === "cliff") return "rocks";
  if (site && (draft.has("churchyard") || draft.has("gateposts"))) return "bricks";
  // What has a site is not to be hidden.
  return site && !isLow && usual !== "stones" ? (draft.land.isPaved ? "pickets" : "rails") : usual;
}

export function* raiseFences(draft: CountryDraft): Work {
  const { plan, bankAt, seed } = draft.land;
  if (plan === "bridge") return;
  const luck = new Luck(seed + 2);
  for (const run of runsOf(draft)) {
    const usual = luck.pick(USUAL_BOUNDS[plan]);
    const course = courseOf(run, bankAt, BAY_METRES);
    const names = course.slice(1).map((to, index) => {
      const from = course[index] ?? to;
      return boundAt(draft, { ...to, x: (from.x + to.x) / 2, z: (from.z + to.z) / 2 }, usual);
    });
    for (let from = 0, to = 1; to <= names.length; to++) {
      const name = names[from] ?? usual;
      if (names[to] === name) continue;
      draft.builder.frame = ORIGIN;
      yield BOUNDS[name](draft, course.slice(from, to + 1));
      from = to;
    }
  }
}
