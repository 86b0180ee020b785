// The busiest view of each world, for docs/performance.md: from every room, facing each way.
import { openWorld } from "../../src/formats/open-world.ts";
import { trianglesIn } from "../../src/view/frame/draw.ts";
import { COMPASS } from "../../src/world/direction.ts";
import { folder } from "../formats/worlds.ts";
import { mazeOf } from "../maze/mazes.ts";
import { eyeIn, rig } from "../view/frame-rig.ts";

/** The signs are one call, of this many triangles at most. */
const SIGNS = 48;

function report(name, worlds) {
  const worst = { calls: 0, triangles: 0 };
  let [views, thinned] = [0, 0];
  for (const world of worlds) {
    const { plan, composer } = rig(world);
    for (const { id } of [...world.rooms()].filter(({ id }) => plan.hasPlace(id))) {
      for (const side of COMPASS) {
        const {
          draws,
          air,
          leftOut,
          views: beyond,
          skies,
        } = composer.compose(eyeIn(plan.room(id), side, 1.2), id, 0.02, false);
        const calls = [
          ...draws.map(({ cutout, geometry }) => cutout?.triangles ?? trianglesIn(geometry)),
          ...Object.values(air.batches).flatMap(({ count }) => (count > 0 ? [2 * count] : [])),
          ...Array(beyond.length + (beyond.at(-1)?.depth ?? 0) + skies.length).fill(2),
          SIGNS,
        ];
        worst.calls = Math.max(worst.calls, calls.length);
        worst.triangles = Math.max(
          worst.triangles,
          calls.reduce((sum, count) => sum + count),
        );
        views++;
        if (leftOut > 0) thinned++;
      }
    }
  }
  console.log(
    `${name}: at most ${worst.calls} calls (target 40) and ${worst.triangles} triangles (target 60,000); ${thinned} of ${views} views leave something out`,
  );
}

report(
  "Five 10x10 mazes",
  [0, 1, 2, 3, 4].map((round) => mazeOf(`bench-${round}`, "10x10")),
);
for (const level of ["lancaster", "williamsburg", "cavern"]) {
  report(level, [openWorld(folder(`levels/${level}`)).loaded.world]);
}
