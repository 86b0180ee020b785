import { type FlatPoint, flatDistance, measure, offset, yawToward } from "../../../plan/measures.ts";
import { insetOf } from "../../../plan/outline.ts";
import { angleBetween, ORIGIN, outward } from "../../../plan/places/country/curves.ts";
import { hasView } from "../../../plan/places/country/forms.ts";
import { islandsOff } from "../../../plan/places/country/waters.ts";
import type { OutdoorPlan } from "../../../world/places.ts";
import type { Triple } from "../../models/model.ts";
import type { Work } from "../../work.ts";
import { steps } from "../mesh-builder.ts";
import { beside, courseOf } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";
import { REEDS } from "./fences.ts";
import { bush, cushion, flowers, rock, type Species, tuft } from "./flora.ts";
import { runsOf } from "./paving.ts";
import { tree } from "./trees.ts";

/** How many trees stand near a place, and how many far off. A forest has its own numbers, whatever its plan. */
const TREES: Readonly<Record<OutdoorPlan | "forest", readonly [near: number, far: number]>> = {
  lane: [6, 34],
  meadow: [4, 34],
  clearing: [12, 36],
  bridge: [5, 50],
  shore: [4, 44],
  hilltop: [2, 60],
  hollow: [9, 36],
  yard: [4, 28],
  park: [8, 30],
  street: [7, 22],
  square: [7, 22],
  forest: [16, 50],
};
const GRASS: Triple = [0.42, 0.6, 0.22];
const FERN: Triple = [0.27, 0.52, 0.22];
const BLUEBELL: Triple = [0.42, 0.42, 1.1];
const PETALS: readonly [Triple, ...Triple[]] = [
  [1.15, 1.12, 1],
  [1.15, 0.95, 0.25],
  [1.1, 0.25, 0.22],
  [0.85, 0.55, 1.1],
];
const FALLEN: readonly [Triple, ...Triple[]] = [
  [1.1, 0.75, 0.2],
  [1, 0.42, 0.16],
  [0.62, 0.72, 0.24],
];
/** Nothing tall stands near, within this angle of a place's view. */
const VISTA_RADIANS = 0.85;
const NEAR_METRES = 31;

function speciesFor({ room, luck, land }: CountryDraft): Species {
  const hasPines = land.seed % 3 === 0 || land.plan === "hilltop";
  if (room.scene === "forest")
    return luck.pick<Species>(hasPines ? ["pine", "pine", "oak", "birch"] : ["oak", "oak", "birch", "pine"]);
  return luck.pick<Species>(hasPines ? ["oak", "oak", "pine"] : ["oak", "oak", "oak", "poplar", "birch"]);
}

function isInVista({ land }: CountryDraft, point: FlatPoint): boolean {
  return hasView(land.plan) && angleBetween(yawToward(ORIGIN, point), land.outlook) < VISTA_RADIANS;
}

/** The trees that are things of the world. */
function growProps(draft: CountryDraft): void {
  const { room } = draft;
  for (const prop of room.props.filter(({ model }) => model === "tree" || model === "apple-tree")) {
    const { model, variant } = prop;
    const named = (["willow", "pine", "maple", "blossom"] as const).find((species) => species === variant);
    const at = offset(draft.local(prop), 0.4);
    draft.builder.frame = at;
    draft.take(at, 2.5);
    tree(draft, model === "apple-tree" ? "fruit" : (named ?? "oak"), {
      size: model === "apple-tree" || named === "blossom" || named === "willow" ? 0.85 : 1.05,
    });
  }
}

export function* plantTrees(draft: CountryDraft): Work {
  const { land, luck, room } = draft;
  const isForest = room.scene === "forest" && land.plan !== "hilltop";
  const [near, far] = draft.has("sand") ? [1, 4] : TREES[isForest ? "forest" : land.plan];
  yield growProps(draft);
  for (let planted = 0, tries = 0; planted < near && tries < near * 14; tries++) {
    const at = outward(luck.angle(), luck.between(8, NEAR_METRES - (isForest ? 6 : 0)));
    if (!draft.isFree(at, 1.9, 1.3) || draft.hidesASite(at, 2.5) || isInVista(draft, at)) continue;
    draft.standAt(at);
    draft.take(at, 1.9);
    yield tree(draft, speciesFor(draft), { size: luck.between(0.95, 1.45) });
    planted++;
  }
  // Far trees stand in copses.
  for (let planted = 0, tries = 0; planted < far && tries < far * 3; tries++) {
    const metres = isForest ? luck.between(25, 46) : 32 + 100 * luck.next() ** 1.6;
    const [copse, species] = [outward(luck.angle(), metres), speciesFor(draft)];
    for (let left = luck.pick([1, 2, 4]); left > 0; left--) {
      const at = offset(copse, luck.within(5), luck.within(7));
      if (!draft.isFree(at, 2.5) || (metres < 55 && isInVista(draft, at))) continue;
      draft.standAt(at);
      tree(draft, species, {
        size: luck.between(0.8, 1.25) * (isForest ? 1.35 : land.plan === "hilltop" ? 0.7 : 1),
        isFar: true,
      });
      planted++;
    }
    yield;
  }
  for (const island of draft.has("islands") && land.brink ? islandsOff(land.brink) : []) {
    for (const right of [-0.3, 0.25]) {
      draft.standAt({ x: island.x + right * island.radius, z: island.z + right * 2 });
      yield tree(draft, right < 0 ? "birch" : "oak", { size: luck.between(0.55, 0.8) });
    }
  }
}

function lineBrook(draft: CountryDraft): void {
  const { luck, land } = draft;
  const { brook } = land;
  if (!brook) return;
  for (const right of steps(-20, 20, 0.9)) {
    const at = offset(brook.line, brook.swayAt(right) + luck.pick([-1.45, 1.45, -1.6, 1.6, 0.3]), right);
    if (land.roadGapAt(at.x, at.z) < 0.3) continue;
    draft.standAt(at);
    if (brook.isDry || luck.next() < 0.6 || brook.gapAt(at.x, at.z) < -0.5)
      rock(draft, [0, 0.12, 0], luck.between(0.22, 0.42), 0.9);
    else tuft(draft, REEDS, 0.8, 5, 0.028);
  }
}

/** Flowers along the bounds, and in drifts to each side of whoever arrives. */
function* plantBorders(draft: CountryDraft): Work {
  const { land, luck } = draft;
  if (draft.has("sand") || land.plan === "bridge") return;
  for (const run of runsOf(draft)) {
    for (const station of courseOf(run, land.bankAt, 1.7)) {
      const at = beside(station, -0.25);
      if (luck.next() < 0.35 || !draft.isOpenGround(at, 0.2)) continue;
      draft.standAt(at);
      cushion(draft, luck.between(0.5, 0.8), 0.8);
    }
    yield;
  }
  for (const view of draft.has("terraces") ? [] : land.viewpoints) {
    for (let drift = 0; drift < 14; drift++) {
      const ahead = luck.between(3.5, 9);
      const at = offset(view, ahead, (drift % 2 ? ahead : -ahead) * luck.between(0.3, 0.95));
      if (!draft.isOpenGround(at, 0.45) || (land.brink && measure(land.brink, at).ahead > 0)) continue;
      draft.standAt(at, view.yaw);
      cushion(draft, luck.between(0.3, 0.55), 0.6);
      tuft(draft, GRASS, 0.65, 5, 0.04);
    }
    yield;
  }
}

/** Fallen leaves in drifts, and on bare earth stones and weeds, so that the road ahead is not blank. */
function* strewRoads(draft: CountryDraft): Work {
  const { builder, land, luck } = draft;
  for (const view of land.plan === "bridge" || draft.has("sand") ? [] : land.viewpoints) {
    for (let drift = 0; drift < 12; drift++) {
      const ahead = luck.between(3, 8);
      const at = offset(view, ahead, luck.within(ahead * 0.9));
      const isWet = (land.brook?.gapAt(at.x, at.z) ?? 1) < 1 || (land.lake?.gapAt(at.x, at.z) ?? 1) < 1;
      if (isWet || insetOf(draft.bounds, at) < 1) continue;
      for (let leaf = 0; leaf < 5; leaf++) {
        draft.standAt(offset(at, luck.within(0.5), luck.within(0.5)));
        builder.blade(dyed("polished", luck.pick(FALLEN)), [0, 0.04, 0], [0, 0.07, 0.15], 0.05);
      }
      if (land.isPaved) continue;
      if (drift % 2) rock(draft, [0, 0.02, 0], luck.between(0.08, 0.17));
      else tuft(draft, GRASS, 0.28, 5, 0.025);
    }
    yield;
  }
}

/** Grass, flowers and ferns underfoot, and bushes beyond the bounds. */
export function* plantUndergrowth(draft: CountryDraft): Work {
  const { land, luck, room } = draft;
  const isKept = land.isPaved || land.plan === "park" || land.plan === "square";
  const petals = draft.has("bluebells") ? BLUEBELL : luck.pick(PETALS);
  const flowering = draft.has("bluebells") ? 0.85 : draft.has("flowers") ? 0.5 : 0.2;
  const ferny = draft.has("ferns") ? 0.5 : room.scene === "forest" ? 0.12 : 0;
  const wanted =
    draft.has("terraces") || draft.has("sand") || land.plan === "bridge" ? 0 : isKept ? 130 : 260;
  const ahead = offset(land.viewpoints[0], 6);
  yield lineBrook(draft);
  yield* plantBorders(draft);
  yield* strewRoads(draft);
  for (let tries = 0; tries < wanted; tries++) {
    if (tries % 25 === 0) yield;
    // Half of it is where one first looks.
    const from = tries % 2 ? ORIGIN : { ...ahead, y: 0 };
    const at = offset({ ...from, yaw: luck.angle() }, Math.sqrt(luck.next()) * (tries % 2 ? 17 : 9));
    const inset = insetOf(draft.bounds, at);
    if (!draft.isOpenGround(at, 0.3) || (land.isPaved && inset > -0.3 && inset < 2.4)) continue;
    if (land.brink && measure(land.brink, at).ahead > 1) continue;
    draft.standAt(at, yawToward(ORIGIN, at) + luck.within(0.8));
    if (luck.next() < ferny) tuft(draft, FERN, luck.between(0.55, 0.85), 6, 0.09);
    else tuft(draft, GRASS, luck.between(0.22, isKept ? 0.3 : 0.48), 3, 0.034);
    if (luck.next() < flowering)
      flowers(draft, luck.next() < 0.75 || draft.has("bluebells") ? petals : luck.pick(PETALS), 5);
  }
  for (let planted = 0, tries = 0; planted < 12 && tries < 70; tries++) {
    const at = outward(luck.angle(), luck.between(7, 24));
    if (
      !draft.isFree(at, 1.1, 1.8) ||
      draft.hidesASite(at, 0) ||
      (isInVista(draft, at) && flatDistance(at, ORIGIN) < 14)
    )
      continue;
    draft.standAt(at);
    if (["hilltop", "hollow"].includes(land.plan) && planted % 2)
      rock(draft, [0, 0.2, 0], luck.between(0.8, 1.6));
    else bush(draft, luck.between(0.8, 1.4));
    yield void planted++;
  }
}
