import type { BufferGeometry } from "three";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { isOutdoors } from "../../world/kit.ts";
import type { Id } from "../../world/script.ts";
import { chance } from "../noise.ts";
import type { Work } from "../work.ts";
import { hangLamps } from "./lamps.ts";
import { Mason, type Weathering } from "./mason.ts";
import { buildMouth } from "./mouths.ts";
import { type Surroundings, surroundingsOf } from "./neighbourhood.ts";
import { raiseOutside } from "./outside.ts";
import { Patchwork } from "./patchwork.ts";
import { weatheringOf } from "./shade.ts";
import { layFloor, laySills, raiseShell } from "./shell.ts";
import { hangSignboards } from "./signboards.ts";
import { type Lamp, type Ornament, type Shaft, Site } from "./site.ts";
import { buildStairs } from "./stairs.ts";
import type { Style } from "./style.ts";
import { GLIMMERING, STYLES } from "./styles/index.ts";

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
  readonly mesh: Patchwork;
  readonly mouths: readonly MouthMesh[];
  readonly lamps: readonly Lamp[];
  readonly ornaments: readonly Ornament[];
  readonly shafts: readonly Shaft[];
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
export interface Order {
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
    room.isLevel || room.staircase ? "" : id,
    doorways.map(({ wall, mouth, sign }) => [walls.indexOf(wall), mouth, sign !== undefined]),
    props.map(({ spot, x, z }) => `${spot} ${(x - centre.x).toFixed(1)} ${(z - centre.z).toFixed(1)}`),
  ];
}

function* finish(
  mason: Mason,
  weathering: Weathering,
  sites: readonly Site[],
  mouths: readonly MouthMesh[] = [],
): Work<Scenery> {
  yield* mason.weather(weathering);
  const geometry = mason.finish();
  yield;
  return {
    mesh: yield* Patchwork.cut(geometry),
    mouths,
    lamps: sites.flatMap(({ lamps }) => lamps),
    ornaments: sites.flatMap(({ ornaments }) => ornaments),
    shafts: sites.flatMap(({ shafts }) => shafts),
  };
}

function* buildIndoors(space: Space, dark: boolean): Work<Scenery> {
  const mason = new Mason();
  const styleOf = ({ scene }: RoomPlan): Style => (dark && GLIMMERING[scene]) || STYLES[scene];
  const sites = space.map((room) => new Site(mason, room, styleOf(room), variantOf(room)));
  const foot = sites[0] as Site;
  // What is in front comes first in the mesh, so that less is shaded only to be covered.
  if (foot.plan.staircase) yield buildStairs(foot, foot.plan.staircase);
  for (const site of sites) {
    yield hangLamps(site);
    for (const dress of site.style.dressings) yield dress(site);
    hangSignboards(site);
    laySills(site);
    yield raiseShell(site);
  }
  yield layFloor(foot);
  const mouths: MouthMesh[] = [];
  for (const [storey, site] of sites.entries()) {
    for (const [doorway, { wall, mouth }] of site.plan.doorways.entries()) {
      if (mouth)
        mouths.push({ storey, doorway, geometry: yield* buildMouth(site, site.wallOf(wall), mouth) });
    }
  }
  return yield* finish(mason, weatheringOf(foot, sites[1]), sites, mouths);
}

function* buildOutdoors(room: RoomPlan, surroundings: Surroundings): Work<Scenery> {
  const site = new Site(new Mason(), room, STYLES[room.scene], seedOf(room), surroundings);
  for (const dress of site.style.dressings) yield dress(site);
  hangSignboards(site);
  yield layFloor(site);
  return yield* finish(site.mason, weatheringOf(site), [site]);
}

function* buildOutside(room: RoomPlan): Work<Scenery> {
  const site = new Site(new Mason(), room, STYLES[room.scene], variantOf(room));
  yield raiseOutside(site);
  return yield* finish(site.mason, ({ y }) => Math.min(1, 0.6 + y * 0.4), [site]);
}

/** The scenery of a space, measured from the middle of its lowest floor. */
export function orderFor(plan: FloorPlan, space: Space): Order {
  const [room] = space;
  if (!isOutdoors(room.scene)) {
    const dark = plan.world.room(room.id).spec.dark === true;
    return {
      design: JSON.stringify([variantOf(room), dark, space.map(designOf)]),
      build: () => buildIndoors(space, dark),
    };
  }
  return { design: `outdoors ${room.id}`, build: () => buildOutdoors(room, surroundingsOf(plan, room)) };
}

/** The walls and roof of a room as they are seen from open country. */
export function orderForOutside(room: RoomPlan): Order {
  return { design: `outside ${room.id}`, build: () => buildOutside(room) };
}
