import { isWalkable, placeBeyond } from "../../world/geography.ts";
import {
  isOutdoors,
  type Look,
  PROP_SPOTS,
  type PropModel,
  type Scene,
  type Shape,
} from "../../world/kit.ts";
import type { TimeOfDay } from "../../world/places.ts";
import type { RoomSpec } from "../../world/room.ts";
import type { Id, Prose } from "../../world/script.ts";
import type { FixtureSpec } from "../../world/thing.ts";
import { dressingFor } from "./dressing.ts";
import { embed } from "./embed.ts";
import { IndoorForms } from "./indoor-forms.ts";
import { outdoorFormOf } from "./outdoor-forms.ts";
import { sceneOf } from "./scenes.ts";
import { timeIn, USUAL_TIME } from "./times.ts";

function textOf(prose: Prose | undefined): string {
  return typeof prose === "object" ? (prose.at(-1)?.text ?? "") : (prose ?? "");
}

/** Gives written rooms what they need to be walked in 3D: a scene, props, a form and a place. Play is not changed. */
export function layOutRooms(
  rooms: readonly RoomSpec[],
  fixtures: readonly FixtureSpec[],
  level: { readonly time?: TimeOfDay; readonly intro?: string } = {},
): RoomSpec[] {
  const named = new Map<Id, Look<PropModel>[]>();
  const visiting = new Map<Id, Look<PropModel>[]>();
  for (const { start, look, visits = [] } of fixtures) {
    if (!look) continue;
    if (start !== undefined) named.set(start, [...(named.get(start) ?? []), look]);
    for (const room of visits) visiting.set(room, [...(visiting.get(room) ?? []), look]);
  }
  const usualTime = timeIn(level.intro ?? "") ?? USUAL_TIME;
  const scenes = scenesOf(rooms);
  const cells = embed(rooms);
  const indoors = new IndoorForms(rooms);
  return rooms.map((room, ordinal) => {
    const scene = scenes.get(room.id) ?? "hall";
    const own = named.get(room.id) ?? [];
    // An author who has set the scene and furnished it has said all that is there.
    const isFurnished = room.scene !== undefined && own.length > 0;
    const inferred = isFurnished
      ? []
      : dressingFor(`${room.name}. ${textOf(room.description)}`, scene, ordinal);
    const dressing = inferred.filter((model) => own.every((look) => look.model !== model));
    const looks = [...own, ...(visiting.get(room.id) ?? [])];
    const things = looks.map(({ model }) => model);
    const props = [...things, ...dressing];
    const shape = shapeFor(room, scene, props);
    const text = textOf(room.description);
    const form = isOutdoors(scene)
      ? outdoorFormOf({ ...room, scene, shape }, text, props, ordinal)
      : indoors.formOf({ ...room, scene, dressing }, text, things, ordinal);
    const underSky =
      !isOutdoors(scene) && scene !== "garden"
        ? { time: undefined }
        : {
            time: room.time ?? level.time ?? timeIn(`${room.name}. ${text}`) ?? usualTime,
            backdrops: [...looks, ...dressing.map((model) => ({ model }))].filter(
              ({ model }) => PROP_SPOTS[model] === "backdrop",
            ),
          };
    return {
      signposted: true,
      ...room,
      scene,
      dressing,
      shape,
      ...form,
      ...underSky,
      cell: cells.get(room.id),
    };
  });
}

/** In the order of the file, which mostly follows the lie of the land, each room passes its scene on. */
function scenesOf(rooms: readonly RoomSpec[]): Map<Id, Scene> {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const scenes = new Map<Id, Scene>();
  const suggested = new Map<Id, Scene>();
  for (const room of rooms) {
    const scene =
      room.scene ?? sceneOf(room.name, textOf(room.description), suggested.get(room.id), room.plan);
    scenes.set(room.id, scene);
    for (const passage of room.passages.filter(
      ({ word }) => isWalkable(word) && word !== "in" && word !== "out",
    )) {
      const beyond = placeBeyond((id) => byId.get(id), passage);
      if (beyond && !suggested.has(beyond.id)) suggested.set(beyond.id, scene);
    }
  }
  return scenes;
}

function shapeFor(room: RoomSpec, scene: Scene, props: readonly PropModel[]): Shape {
  const spots = props.map((model) => PROP_SPOTS[model]);
  if (isOutdoors(scene) || spots.includes("centre")) return "hall";
  const needsFloor = spots.some((spot) => spot !== "hung");
  if (room.shape === "corridor" && !needsFloor) return "corridor";
  return room.shape === "hall" || (room.shape === undefined && scene === "hall") ? "hall" : "chamber";
}
