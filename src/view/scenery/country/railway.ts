import { offset } from "../../../plan/measures.ts";
import { ORIGIN } from "../../../plan/places/country/curves.ts";
import type { LandSite } from "../../../plan/places/country/landscape.ts";
import { steps } from "../mesh-builder.ts";
import { box } from "../solids.ts";
import { courseOf, extrude, oblong } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";
import { clump } from "./flora.ts";
import { DARK_PANE, LIT_PANE, panel } from "./houses.ts";
import { IRONWORK } from "./lights.ts";

const STEEL = dyed("polished", [0.62, 0.62, 0.68]);
const BALLAST = dyed("gravel", [0.62, 0.58, 0.56]);
const SLEEPER = dyed("timber", [0.4, 0.29, 0.22]);

export function layRailway(draft: CountryDraft): void {
  const { builder, land } = draft;
  const { railway } = land;
  if (!railway) return;
  builder.frame = ORIGIN;
  const heightAt = (x: number, z: number): number =>
    Math.max(land.lake?.level ?? -Infinity, land.bankAt(x, z));
  const course = courseOf([offset(railway, 0, -70), offset(railway, 0, 70)], heightAt, 3.5);
  for (const out of [-0.98, 0.98])
    extrude(builder, STEEL, course, oblong(out - 0.05, out + 0.05, 0.08, 0.2), { smooth: true });
  for (const right of steps(-24, 24, 0.9)) {
    const ends = [offset(railway, 1.4, right), offset(railway, -1.4, right)];
    extrude(builder, SLEEPER, courseOf(ends, heightAt, 3), [
      [-0.15, 0.11],
      [0.15, 0.11],
    ]);
  }
  extrude(
    builder,
    BALLAST,
    course,
    [
      [-2, -0.1],
      [-1.6, 0.085],
      [1.6, 0.085],
      [2, -0.1],
    ],
    { smooth: true },
  );
}

/** Coaches behind an engine, which faces to the right. */
export function coaches(draft: CountryDraft, engine: LandSite): void {
  const { builder } = draft;
  for (const coach of [0, 1]) {
    builder.frame = offset(engine, engine.depth / 2, -engine.halfWidth - 4.6 - coach * 9.6);
    for (const x of steps(-3.6, 3.6, 1.2)) {
      panel(builder, draft.isEvening ? LIT_PANE : DARK_PANE, [x - 0.38, 2.2], [x + 0.38, 3.1], 1.36);
      if (Math.abs(x) > 2) clump(draft, IRONWORK, [x, 0.65, 0.75], 0.5, { sides: 6, squash: 1, rough: 0 });
    }
    panel(builder, dyed("polished", [1.1, 0.92, 0.55]), [-4.4, 2.05], [4.4, 3.25], 1.33);
    box(builder, dyed("boards", [0.62, 0.16, 0.16]), [-4.4, 1.05, -1.3], [4.4, 3.6, 1.3], "fblrd", 3);
    const roof = courseOf(
      [
        { x: -4.7, z: 0 },
        { x: 4.7, z: 0 },
      ],
      () => 3.55,
      5,
    );
    extrude(
      builder,
      IRONWORK,
      roof,
      [
        [-1.45, 0],
        [-0.8, 0.42],
        [0.8, 0.42],
        [1.45, 0],
      ],
      { smooth: true, capped: true },
    );
  }
}
