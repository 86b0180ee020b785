import { flatDistance, gapTo, offset, type Point } from "../../../plan/measures.ts";
import { ORIGIN } from "../../../plan/places/country/curves.ts";
import { hasView, isTown } from "../../../plan/places/country/forms.ts";
import type { Corner } from "../../sculpting/outline.ts";
import { linear } from "../lamps.ts";
import type { Paint } from "../mesh-builder.ts";
import { turned } from "../solids.ts";
import { OIL_LIGHT } from "../styles/lantern.ts";
import { hangBunting } from "./bunting.ts";
import { beside, courseOf } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";
import { runsOf } from "./paving.ts";

export const IRONWORK = dyed("polished", [0.2, 0.21, 0.22]);
const FLAME: Paint = { layer: "polished", tint: 0xffd890, glow: 1.15 };
const COLD_GLASS = dyed("polished", [0.85, 0.9, 0.9]);
/** So many of a place's lamps light the ground. Each costs every vertex something, so the rest only glow. */
const MOST_SOURCES = 2;
const REACH_METRES = 8;
/** A lamp's pool must not reach a road's sill, since the place beyond knows nothing of it. */
const FROM_SILL_METRES = 8;
const POSTS = { height: 3.3, apart: 11 } as const;

/** A lantern with its flame at a point of the builder's frame. One on a wall only glows, or it would burn the wall white. */
export function lantern(draft: CountryDraft, { x, y, z }: Point, isOnWall = false): void {
  const { builder, lamps, land } = draft;
  turned(
    builder,
    draft.isEvening ? FLAME : COLD_GLASS,
    [x, y, z],
    [
      [0, -0.2],
      [0.13, -0.2],
      [0.21, 0.2],
    ],
    4,
  );
  turned(
    builder,
    IRONWORK,
    [x, y, z],
    [
      [0, 0.2],
      [0.29, 0.2],
      [0.06, 0.42],
      [0, 0.56],
    ],
    4,
  );
  const at = builder.place(x, y, z);
  const isSource =
    !isOnWall &&
    lamps.filter(({ source }) => source).length < MOST_SOURCES &&
    flatDistance(at, ORIGIN) < 18 &&
    land.gates.every(({ kind, sill }) => kind !== "road" || flatDistance(sill, at) > FROM_SILL_METRES);
  if (flatDistance(at, ORIGIN) < 40)
    lamps.push({
      at,
      source: isSource ? at : undefined,
      colour: linear(OIL_LIGHT),
      reach: REACH_METRES,
      halo: 1.7,
    });
}

export function lampPost(draft: CountryDraft, { x, y, z }: Point, height: number = POSTS.height): void {
  const shaft: Corner[] = [
    [0.15, -0.3],
    [0.12, 0.6],
    [0.055, 0.8],
    [0.04, height - 0.2],
  ];
  turned(draft.builder, IRONWORK, [x, y, z], shaft, 4);
  lantern(draft, { x, y: y + height, z });
}

/** A town has lamps along its pavements, and anywhere else has one or two, near the middle. */
export function raiseLampPosts(draft: CountryDraft): void {
  const { land } = draft;
  if (land.plan === "bridge") return;
  const [view] = land.viewpoints;
  const wanted = isTown(land.plan)
    ? 5
    : hasView(land.plan) || draft.room.scene === "forest" || land.plan === "hollow"
      ? 1
      : 2;
  const ahead = offset(view, 6);
  const places = runsOf(draft)
    .flatMap((run) => courseOf(run, land.bankAt, 2))
    .map((station) => beside(station, 0.02))
    .filter(
      (place) =>
        !draft.hidesASite(place, 0.5) &&
        land.sites.every(({ box }) => gapTo(box, place) > 3) &&
        draft.isOpenGround(place, 0.01),
    )
    .filter((place) => flatDistance(place, view) > 6 && (!land.brink || flatDistance(place, land.brink) > 6))
    .sort((one, other) => flatDistance(one, ahead) - flatDistance(other, ahead));
  const posts: Point[] = [];
  for (const place of places)
    if (posts.length < wanted && posts.every((other) => flatDistance(other, place) > POSTS.apart))
      posts.push(place);
  draft.builder.frame = ORIGIN;
  for (const place of posts) lampPost(draft, place);
  if (isTown(land.plan)) hangBunting(draft, posts);
}
