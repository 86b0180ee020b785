import type { BufferGeometry } from "three";
import { chuteDropAt, DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT, measure } from "../../plan/measures.ts";
import type { Mouth } from "../../world/kit.ts";
import { ramp } from "../blending.ts";
import type { Triple } from "../models/model.ts";
import { chance } from "../noise.ts";
import type { Corner } from "../sculpting/outline.ts";
import type { Work } from "../work.ts";
import { backOf, type DraftWall } from "./draft-walls.ts";
import { MeshBuilder, type Paint, steps } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import { box, pipe, turned } from "./solids.ts";

const HALF = DOORWAY_HALF_WIDTH;
export const TUNNEL_METRES = 3;
const MEADOW_METRES = 11;
const BRASS: Paint = { layer: "polished", tint: 0xe0b45c };

/** A passage that runs on from the sill, sinking by `dropAt`, until the dark takes it. */
function tunnel(
  builder: MeshBuilder,
  { style }: RoomDraft,
  floor: Paint,
  dropAt: (metres: number) => number,
): void {
  const run = steps(0, TUNNEL_METRES, 0.3);
  const [across, up] = [steps(-HALF, HALF), steps(0, DOORWAY_HEIGHT, 1)];
  builder.sheet(floor, across, run, (x, on) => [x, -dropAt(on), -on, x, on]);
  builder.sheet(style.ceiling, across, run.toReversed(), (x, on) => [
    x,
    DOORWAY_HEIGHT - dropAt(on),
    -on,
    x,
    on,
  ]);
  builder.sheet(style.wall, run, up, (on, y) => [-HALF, y - dropAt(on), -on, on, y - dropAt(on)]);
  builder.sheet(style.wall, run.toReversed(), up, (on, y) => [HALF, y - dropAt(on), -on, on, y - dropAt(on)]);
  const end = -dropAt(TUNNEL_METRES);
  box(builder, style.wall, [-HALF, end, -TUNNEL_METRES], [HALF, end + DOORWAY_HEIGHT, -TUNNEL_METRES], "f");
}

function chute(builder: MeshBuilder, draft: RoomDraft): void {
  tunnel(builder, draft, { layer: "timber", tint: 0x6a4a30 }, chuteDropAt);
  const run = steps(-0.3, TUNNEL_METRES, 0.3);
  builder.sheet(
    { layer: "boards", tint: 0xffc880, turned: true },
    steps(0, Math.PI, Math.PI / 8),
    run,
    (angle, on) => [
      -Math.cos(angle) * (HALF - 0.12),
      0.03 + (1 - Math.sin(angle)) * 0.75 * ramp(-0.35, 0.35, on) - chuteDropAt(on),
      -on,
      angle,
      on,
    ],
  );
  for (const x of [0.12 - HALF, HALF - 0.12]) {
    const rail = run.map((on): Triple => [x, 0.8 * ramp(-0.35, 0.35, on) - chuteDropAt(on), -on]);
    pipe(builder, BRASS, rail, 0.05, [1, 0, 0]);
  }
}

function daylight(builder: MeshBuilder): void {
  const sunlit = (layer: Paint["layer"], tint: number): Paint => ({ layer, tint, glow: 1.25 });
  const bend = (on: number): number => Math.sin(on * 0.55) * on * 0.14;
  builder.sheet(sunlit("gravel", 0xfff0cc), [-0.7, 0.7], steps(0, MEADOW_METRES), (x, on) => [
    x + bend(on),
    0.012,
    -on,
    x,
    on,
  ]);
  for (let bush = 0; bush < 10; bush++) {
    const on = 2.5 + bush * 0.75;
    const x = bend(on) + (bush % 2 ? 1 : -1) * (1.6 + chance(bush) * 1.6);
    const size = 0.3 + chance(bush, 1) * 0.4;
    const outline = steps(-0.5, Math.PI / 2, 0.5).map(
      (angle): Corner => [Math.cos(angle) * size, (Math.sin(angle) + 0.45) * size],
    );
    turned(builder, sunlit("hedge", 0xffffb0), [x, 0, -on], outline);
  }
  const reach = MEADOW_METRES;
  builder.sheet(sunlit("grass", 0xffe8a0), steps(-reach, reach, 4), steps(0, reach, 3), (x, on) => [
    x,
    0,
    -on,
    x,
    on,
  ]);
  const [around, upward] = [steps(-Math.PI / 2, Math.PI / 2, 0.2), steps(-0.02, Math.PI / 2, 0.2)];
  builder.sheet(sunlit("meadow", 0xffffff), around, upward, (angle, rise) => [
    Math.sin(angle) * Math.cos(rise) * reach,
    Math.sin(rise) * reach,
    -Math.cos(angle) * Math.cos(rise) * reach,
    0.5 + Math.atan(angle * 2) * 0.38,
    Math.min(0.95, 0.1 + rise * 0.95),
  ]);
}

/** What lies beyond a threshold. It reaches outside the room, so it is a mesh of its own. */
export function* buildMouth(draft: RoomDraft, wall: DraftWall, mouth: Mouth): Work<BufferGeometry> {
  const builder = new MeshBuilder();
  const sill = backOf(wall);
  builder.frame = sill;
  if (mouth === "daylight") daylight(builder);
  else if (mouth === "chute") chute(builder, draft);
  else tunnel(builder, draft, draft.style.floor, () => 0);
  yield* builder.weather((point, normal, colour) => {
    const beyond = measure(sill, point).ahead;
    colour.multiplyScalar(
      mouth === "daylight" ? 1 + normal.y * 0.2 : 0.14 + 0.86 * ramp(TUNNEL_METRES, 0.3, beyond),
    );
    return 1;
  });
  return builder.finish();
}
