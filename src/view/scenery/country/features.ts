import { flatDistance, HUNG_PROP, measure, offset, turnedBy } from "../../../plan/measures.ts";
import { ORIGIN } from "../../../plan/places/country/curves.ts";
import { isTown } from "../../../plan/places/country/forms.ts";
import { ROAD } from "../../../plan/places/country/landscape.ts";
import { BROOK_DEPTHS } from "../../../plan/places/country/terrain.ts";
import type { Triple } from "../../models/model.ts";
import type { Work } from "../../work.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { SIGN, signPlace } from "../signboards.ts";
import { box, pipe, turned } from "../solids.ts";
import { courseOf, post } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";
import { ON_SITES, washingOverStreet } from "./farmland.ts";
import { BRICKWORK, COPING, WEATHERED } from "./fences.ts";
import { clump, hedge, rock } from "./flora.ts";
import { raiseCrag } from "./gateways.ts";
import { raiseSpires } from "./houses.ts";
import { coaches, layRailway } from "./railway.ts";

// What a room's words mention, besides its props.

const SHADOW = dyed("polished", [0.04, 0.04, 0.06]);

/** Rings of hedge beyond the bounds, each taller than the last, so that they show over it. */
function maze(draft: CountryDraft): void {
  const { land, bounds } = draft;
  const half = Math.min(...bounds.walls.map(({ distance }) => (distance > 6 ? distance : Infinity)));
  draft.builder.frame = ORIGIN;
  for (const ring of [1, 2, 3]) {
    for (const quarters of [0, 1, 2, 3]) {
      const side = offset(
        turnedBy({ ...ORIGIN, yaw: land.gates[0]?.mouth.yaw ?? 0 }, quarters),
        half + ring * 2.8,
      );
      const [reach, gap] = [half + ring * 2.8, draft.luck.within(half * 0.6)];
      for (const [from, to] of [
        [-reach, gap - 1],
        [gap + 1, reach],
      ] as const) {
        const points = steps(from, to, 2.5).map((right) => offset(side, 0, right));
        if (points.every((point) => draft.isOpenGround(point, 0.5)))
          hedge(draft, courseOf(points, land.bankAt, 3), {
            height: 1.9 + ring * 0.55,
            from: 0,
            to: 1,
            isClipped: true,
          });
      }
    }
  }
}

/** Piers before the chief building, each with a stone beast on it. */
function gateposts(draft: CountryDraft): void {
  const { builder, land } = draft;
  const site = land.sites.find(({ look }) => look);
  for (const side of site ? [-1, 1] : []) {
    builder.frame = offset(site ?? ORIGIN, 0, side * 3.6);
    box(builder, BRICKWORK, [-0.55, -0.4, -0.55], [0.55, 3.2, 0.55], "fblr", 2);
    box(builder, COPING, [-0.68, 3.2, -0.68], [0.68, 3.42, 0.68], "fblrud", 2);
    const carve = (at: Triple, radius: number, squash: number): void =>
      clump(draft, COPING, at, radius, { sides: 6, squash, rough: 0.04 });
    carve([side * 0.15, 3.75, 0], 0.42, 0.9);
    carve([-side * 0.08, 4.2, 0], 0.3, 1.7);
    carve([-side * 0.2, 4.8, 0], side < 0 ? 0.36 : 0.22, 1.05);
    carve([-side * 0.5, 4.72, 0], 0.16, 0.85);
    pipe(
      builder,
      COPING,
      [
        [-side * 0.2, 4.3, 0.15],
        [-side * 0.45, 3.4, 0.15],
      ],
      0.08,
    );
    if (side > 0)
      turned(
        builder,
        dyed("polished", [1.15, 0.9, 0.35]),
        [-0.28, 4.95, 0],
        [
          [0.06, 0],
          [0, 0.7],
        ],
        4,
      );
  }
}

/** On the water if there is any, and else on the grass. */
function ducks(draft: CountryDraft): void {
  const { builder, land, luck } = draft;
  const { brook, viewpoints } = land;
  const [view] = viewpoints;
  const along = brook ? measure(brook.line, offset(view, 8)).right : 0;
  for (const index of brook ? [-1.5, -0.5, 0.4, 1.7] : [0]) {
    const right = along + index * 1.3;
    const at = brook
      ? offset(brook.line, brook.swayAt(right) + luck.within(0.5), right)
      : offset(view, 6.5, -1.8);
    const lift = brook && land.roadGapAt(at.x, at.z) > 0.8 ? -BROOK_DEPTHS.water : 0.22;
    builder.frame = { x: at.x, y: land.bankAt(at.x, at.z) + lift, z: at.z, yaw: view.yaw + luck.within(0.7) };
    const [feathers, horn] = [dyed("polished", [1.2, 1.18, 1.1]), dyed("polished", [1.15, 0.62, 0.15])];
    const neck = brook ? 0.32 : 0.55;
    const part = (paint: Paint, at: Triple, radius: number): void =>
      clump(draft, paint, at, radius, { sides: 6, rough: 0 });
    part(feathers, [0, 0.08, 0], 0.19);
    part(feathers, [-0.17, 0.14, 0], 0.12);
    part(feathers, [0.17, neck, 0], 0.09);
    pipe(
      builder,
      feathers,
      [
        [0.11, 0.1, 0],
        [0.16, neck, 0],
      ],
      0.05,
    );
    pipe(
      builder,
      horn,
      [
        [0.22, neck, 0],
        [0.34, neck - 0.03, 0],
      ],
      0.028,
    );
    for (const x of brook ? [] : [-0.04, 0.05])
      pipe(
        builder,
        horn,
        [
          [x, -0.25, 0],
          [x, 0, 0],
        ],
        0.02,
      );
  }
}

/** Crags at the ends of a cliff's edge, since its face cannot be seen from on top. */
function headlands(draft: CountryDraft): void {
  const { brink } = draft.land;
  for (const side of brink ? [-1, 1] : []) {
    draft.builder.frame = brink ?? ORIGIN;
    rock(draft, [side * 11.5, -6, -4], 3.4, 2.1);
    rock(draft, [side * 16, -8, -9], 4, 1.8);
  }
}

/** What would hang on a wall hangs on a board, and each way's sign on a post. */
export function raiseBoards(draft: CountryDraft): void {
  const { builder, room } = draft;
  const [half, { bottom, top }] = [HUNG_PROP.width / 2 + 0.08, HUNG_PROP];
  for (const prop of room.props.filter(({ spot }) => spot === "hung")) {
    builder.frame = turnedBy(draft.local(prop), 2);
    box(builder, { ...WEATHERED, layer: "boards" }, [-half, bottom, -0.04], [half, top, -0.005], "fb");
    box(builder, WEATHERED, [-half - 0.15, top, -0.2], [half + 0.15, top + 0.05, 0.12], "fblrd");
    for (const x of [-half, half]) post(builder, WEATHERED, { x, y: 0, z: -0.08 }, 0.06, top - 0.06);
  }
  const [x, y] = [SIGN.width / 2 + 0.025, SIGN.height / 2 + 0.025];
  for (const doorway of room.doorways.filter(({ sign }) => sign !== undefined)) {
    builder.frame = draft.local(signPlace(room, doorway));
    box(builder, WEATHERED, [-x, -y, -0.05], [x, y, -0.008], "fblrd");
    if (doorway.halfWidth === ROAD.halfWidth)
      post(builder, WEATHERED, { x: -x - 0.06, y: -2.5, z: -0.03 }, 0.06, 2.85);
  }
}

export function* raiseFeatures(draft: CountryDraft): Work {
  const { builder, land } = draft;
  for (const site of land.sites) {
    if (site.feature) yield ON_SITES[site.feature]?.(draft, site);
    if (site.look?.model === "locomotive" && land.railway && flatDistance(site, land.railway) < 3)
      yield coaches(draft, site);
    if (site.look?.model !== "cliff") continue;
    builder.frame = site;
    builder.sheet(SHADOW, [-1, 1], [-0.8, 5], (side, y) => [side * (y > 0 ? 0.3 : 1.2), y, -2.2, side, y]);
    yield raiseCrag(draft, site.halfWidth - 2, 0.15);
  }
  yield layRailway(draft);
  if (draft.has("washing") && isTown(land.plan)) yield washingOverStreet(draft);
  if (draft.has("maze")) yield maze(draft);
  if (draft.has("gateposts")) yield gateposts(draft);
  if (draft.has("ducks")) yield ducks(draft);
  if (draft.has("spires")) yield raiseSpires(draft);
  if (land.plan === "hilltop") yield headlands(draft);
}
