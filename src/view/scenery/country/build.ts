import type { Vector3 } from "three";
import type { Landscape } from "../../../plan/places/country/landscape.ts";
import type { RoomPlan } from "../../../plan/room-plan.ts";
import type { Work } from "../../work.ts";
import type { Scenery } from "../build.ts";
import { PatchedMesh } from "../patched-mesh.ts";
import { raiseBridge } from "./bridges.ts";
import { CountryDraft } from "./draft.ts";
import { raiseBoards, raiseFeatures } from "./features.ts";
import { raiseFences } from "./fences.ts";
import { raiseGates } from "./gateways.ts";
import { layGround, layWater } from "./ground.ts";
import { raiseHouses } from "./houses.ts";
import { raiseLampPosts } from "./lights.ts";
import { layRoads } from "./paving.ts";
import { plantTrees, plantUndergrowth } from "./planting.ts";

/** Patches are squares of this size underfoot, and larger further off, so that there are few to test. */
const PATCHES = { metres: 6, near: 24, across: 64 } as const;

function patchOf({ x, z }: Vector3): number {
  const beyond = Math.max(1, Math.sqrt(x * x + z * z) / PATCHES.near);
  const perMetre = (1 + Math.log(beyond) * 0.6) / beyond / PATCHES.metres;
  return Math.floor(x * perMetre) + PATCHES.across * Math.floor(z * perMetre);
}

/** What is built first has first call on the land. The ground comes last: it is shaded by the rest, and hidden by it. */
export function* buildCountry(room: RoomPlan, land: Landscape): Work<Scenery> {
  const draft = new CountryDraft(room, land);
  if (land.plan === "bridge") yield* raiseBridge(draft);
  yield* raiseGates(draft);
  yield* raiseFeatures(draft);
  yield* raiseHouses(draft);
  yield* raiseFences(draft);
  yield raiseLampPosts(draft);
  yield raiseBoards(draft);
  yield* plantTrees(draft);
  yield* plantUndergrowth(draft);
  yield* layRoads(draft);
  yield* layWater(draft);
  yield* layGround(draft);
  const geometry = draft.builder.finish();
  yield;
  const { lamps, shafts } = draft;
  return { mesh: yield* PatchedMesh.cut(geometry, patchOf), mouths: [], lamps, ornaments: [], shafts };
}
