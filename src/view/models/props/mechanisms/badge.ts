import { COLOURS, type Mark } from "../../../../world/kit.ts";
import { addEmblem } from "../../../sculpting/emblem.ts";
import type { Sculpt } from "../../../sculpting/sculpt.ts";
import { bezel, COAT, disc, stroke, times } from "../../../sculpting/shapes.ts";
import type { Triple } from "../../model.ts";
import { paint } from "../palette.ts";

/** The mark that a control shares with what it works. It faces +z, and can be read in an unlit room. */
export function badge(sculpt: Sculpt, mark: Mark | undefined, radius: number, at: Triple): void {
  if (!mark) return;
  sculpt.within({ at }, () => {
    disc(sculpt, radius, paint("#1d1b2b"));
    const enamel = paint(COLOURS[mark.colour], "plain", 0.6);
    bezel(sculpt, [radius * 0.9, radius * 1.08], 0, { ...enamel, at: [0, 0, COAT] });
    addEmblem(sculpt, mark, radius * 1.55, { glow: 0.9, at: [0, 0, COAT] });
  });
}

/** One wave stands for low water, two for half tide and three for high. `at` is the top one. */
export function waves(sculpt: Sculpt, count: number, size: number, at: Triple): void {
  sculpt.within({ at, scale: [size, size, 1] }, () =>
    times(count, (row) =>
      stroke(sculpt, [-0.1, 0, -0.05, 0.03, 0, 0, 0.05, 0.03, 0.1, 0], 0.02, {
        ...paint("#ffffff", "plain", 0.8),
        at: [0, -row * 0.07, 0],
      }),
    ),
  );
}
