import type { BufferGeometry } from "three";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import type { Id } from "../../world/script.ts";
import { countryKit, roomStyle } from "../kit.ts";
import { chance } from "../noise.ts";
import type { Work } from "../work.ts";
import { hangLamps } from "./lamps.ts";
import { MeshBuilder, type Weathering } from "./mesh-builder.ts";
import { buildMouth } from "./mouths.ts";
import { PatchedMesh } from "./patched-mesh.ts";
import { type Lamp, type Lettering, type Ornament, RoomDraft, type Shaft } from "./room-draft.ts";
import { weatheringOf } from "./shade.ts";
import { layFloor, laySills, raiseShell } from "./shell.ts";
import { hangSignboards } from "./signboards.ts";
import { buildStairs } from "./stairs.ts";
import { asBuilt } from "./styles/architecture.ts";
import { barWindows } from "./windows.ts";

/** Rooms that are planned alike come in this many versions, and share their meshes. */
const VARIANTS = 3;

/** What is built as one piece: a room, or both rooms of a stairwell, the lower first. */
export type Space = readonly [RoomPlan, ...RoomPlan[]];

/** What lies beyond one threshold. */
interface MouthMesh {
  readonly storey: number;
  /** Which of that room's doorways it is. */
  readonly doorway: number;
  readonly geometry: BufferGeometry;
}

export interface Scenery {
  readonly mesh: PatchedMesh;
  readonly mouths: readonly MouthMesh[];
  readonly lamps: readonly Lamp[];
  readonly ornaments: readonly Ornament[];
  readonly shafts: readonly Shaft[];
  readonly letterings?: readonly Lettering[];
}

export function spaceOf(plan: FloorPlan, id: Id): Space {
  const room = plan.room(id);
  return room.staircase ? [plan.room(room.staircase.foot), plan.room(room.staircase.head)] : [room];
}

function seedOf({ seed }: RoomPlan): number {
  return Math.floor(chance(...seed) * 1e6);
}

function variantOf(room: RoomPlan): number {
  return seedOf(room) % VARIANTS;
}

/** A piece of scenery that is wanted. Two with the same design come out the same. */
export interface SceneryRequest {
  readonly design: string;
  readonly build: () => Work<Scenery>;
}

function designOf(room: RoomPlan): unknown {
  const { id, scene, shape, centre, height, outline, walls, doorways, props } = room;
  return [
    scene,
    shape,
    height,
    outline,
    walls.map(({ thickness }) => thickness),
    // A floor that is not level is given by a function, which cannot be compared.
    room.isLevel || room.staircase || room.terraces?.length ? "" : id,
    room.terraces,
    room.form,
    room.well?.isOverhead,
    room.windows?.map(({ wall }) => walls.indexOf(wall)),
    doorways.map(({ wall, sill, halfWidth, mouth, sign }) => [
      walls.indexOf(wall),
      sill.y - wall.y,
      halfWidth,
      mouth,
      sign !== undefined,
    ]),
    // What stands on the floor is baked into its shadows.
    props.map(
      ({ spot, model, x, z }) =>
        `${spot === "hung" ? spot : model} ${(x - centre.x).toFixed(1)} ${(z - centre.z).toFixed(1)}`,
    ),
  ];
}

function* finish(
  builder: MeshBuilder,
  weathering: Weathering,
  drafts: readonly RoomDraft[],
  mouths: readonly MouthMesh[] = [],
): Work<Scenery> {
  yield* builder.weather(weathering);
  const geometry = builder.finish();
  yield;
  return {
    mesh: yield* PatchedMesh.cut(geometry),
    mouths,
    lamps: drafts.flatMap(({ lamps }) => lamps),
    ornaments: drafts.flatMap(({ ornaments }) => ornaments),
    shafts: drafts.flatMap(({ shafts }) => shafts),
    letterings: drafts.flatMap(({ letterings }) => letterings),
  };
}

function* raiseStoreys(drafts: readonly RoomDraft[]): Work<Weathering> {
  const foot = drafts[0] as RoomDraft;
  // What is in front comes first in the mesh, so that less is shaded only to be covered.
  if (foot.plan.staircase) yield buildStairs(foot, foot.plan.staircase);
  for (const draft of drafts) {
    yield hangLamps(draft);
    for (const decorate of draft.style.decorations) yield decorate(draft);
    laySills(draft);
    barWindows(draft);
    yield raiseShell(draft);
  }
  yield layFloor(foot);
  return weatheringOf(foot, drafts[1]);
}

function* buildIndoors(space: Space): Work<Scenery> {
  const builder = new MeshBuilder();
  const drafts = space.map(
    (room) => new RoomDraft(builder, room, asBuilt(roomStyle(room), room), variantOf(room)),
  );
  const foot = drafts[0] as RoomDraft;
  hangSignboards(foot);
  const weathering = yield* foot.style.hollowOut?.(foot) ?? raiseStoreys(drafts);
  const mouths: MouthMesh[] = [];
  for (const [storey, draft] of drafts.entries()) {
    for (const [doorway, { wall, mouth, isInlet }] of draft.plan.doorways.entries()) {
      if (mouth && mouth !== "fold" && !isInlet)
        mouths.push({ storey, doorway, geometry: yield* buildMouth(draft, draft.wallOf(wall), mouth) });
    }
  }
  return yield* finish(builder, weathering, drafts, mouths);
}

/** The scenery of a space, measured from the middle of its lowest floor. */
export function requestFor(plan: FloorPlan, space: Space): SceneryRequest {
  const [room] = space;
  const { landscape } = room;
  if (!landscape) {
    return {
      design: JSON.stringify([
        plan.world.spec.layout === "places" ? room.id : variantOf(room),
        space.map(designOf),
      ]),
      build: () => buildIndoors(space),
    };
  }
  return { design: `outdoors ${room.id}`, build: () => countryKit().build(room, landscape) };
}
