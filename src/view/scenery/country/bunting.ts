import { between, flatDistance, type Point, stanceAt, yawToward } from "../../../plan/measures.ts";
import { insetOf } from "../../../plan/outline.ts";
import type { Triple } from "../../models/model.ts";
import { CORD } from "../lamps.ts";
import { steps } from "../mesh-builder.ts";
import { pipe } from "../solids.ts";
import { type CountryDraft, dyed } from "./draft.ts";

const CLOTHS: readonly Triple[] = [
  [1.2, 0.3, 0.25],
  [1.2, 1.15, 1],
  [0.3, 0.5, 1.2],
  [1.25, 0.95, 0.3],
];
const STRING = { longest: 22, height: 3.85, sag: 0.55, pennant: 0.55, most: 3 } as const;

/** Pennants from one lamp post to another, wherever that is across the open street. */
export function hangBunting(draft: CountryDraft, posts: readonly Point[]): void {
  const { builder, bounds } = draft;
  const spans = posts
    .flatMap((from, index) =>
      posts.slice(index + 1).map((to) => ({ from, to, length: flatDistance(from, to) })),
    )
    .filter(({ from, to, length }) => length < STRING.longest && insetOf(bounds, between(from, to, 0.5)) > 1);
  for (const { from, to, length } of spans.slice(0, STRING.most)) {
    // A blade is broad along x, so the string runs that way.
    builder.frame = stanceAt(from, yawToward(from, to) + Math.PI / 2);
    const pointAt = (share: number): Triple => [
      length * share,
      STRING.height + (to.y - from.y) * share - 4 * STRING.sag * share * (1 - share),
      0,
    ];
    pipe(builder, CORD, steps(0, 1, 0.125).map(pointAt), 0.014);
    for (const [index, share] of steps(0, 1, STRING.pennant / length)
      .slice(1, -1)
      .entries()) {
      const [x, y] = pointAt(share);
      const cloth = dyed("polished", CLOTHS[index % CLOTHS.length] as Triple);
      builder.blade(cloth, [x, y, 0], [x, y - 0.42, 0], 0.19);
    }
  }
}
