import type { Cell } from "../../world/direction.ts";
import type { EntitySpec } from "../../world/entity.ts";
import type { Look, Scene } from "../../world/kit.ts";
import type { Id } from "../../world/script.ts";
import { Item } from "../../world/thing.ts";
import { roomEntries } from "../build/declare.ts";
import type { DoorEntry, Level, RoomEntry } from "../level/schema.ts";
import { entriesOf } from "../level/table.ts";
import type { LevelDraft } from "../open-world.ts";
import type { Place } from "../problems.ts";
import type { ExitName } from "./edit.ts";
import { changedWays, doorOf, idOf } from "./exits.ts";
import { lookUp } from "./values.ts";

export interface OutlinedExit extends ExitName {
  readonly door?: Id;
  /** Its door has a lock of any kind. */
  readonly isLocked: boolean;
}

export interface OutlinedRoom {
  readonly id: Id;
  readonly name: string;
  /** A room that only sends its visitors on has none. */
  readonly cell?: Cell;
  /** As written, or else as inferred. */
  readonly scene?: Scene;
  readonly place: Place;
  readonly entry: RoomEntry;
  readonly exits: readonly OutlinedExit[];
  readonly ending?: Id;
}

export interface OutlinedThing {
  readonly section: "objects" | "characters";
  readonly id: Id;
  readonly name: string;
  /** What holds it at the start. */
  readonly holder?: Id;
  readonly isItem: boolean;
  /** As written, or else as inferred. */
  readonly model?: string;
}

/** What the editor's map and forms show of a level. It is plain data. */
export interface LevelOutline {
  readonly title: string;
  readonly start: Id;
  /** Without its rooms. */
  readonly level: Level;
  readonly rooms: ReadonlyMap<Id, OutlinedRoom>;
  readonly things: readonly OutlinedThing[];
}

function hasLock(door: DoorEntry = {}): boolean {
  return Boolean(door.key ?? door.bolt ?? door.locked ?? door.mechanism ?? door.while);
}

export function outlineOf({ level, built }: LevelDraft): LevelOutline {
  const { world, top } = built;
  const rooms = roomEntries(level).map(([id, entry]): OutlinedRoom => {
    const { name, cell, scene } = world.room(id).spec;
    const exits: OutlinedExit[] = [];
    changedWays(entry.exits, (way, word) => {
      const exit = { room: id, word, to: idOf(built, way.to) };
      const door = doorOf(built, exit);
      exits.push({ ...exit, door, isLocked: door !== undefined && hasLock(lookUp(level.doors, door)) });
      return way;
    });
    return {
      id,
      name,
      cell,
      scene,
      place: top.at("rooms", id).place,
      entry,
      exits,
      ending: idOf(built, entry.ending),
    };
  });
  const things = (["objects", "characters"] as const).flatMap((section) =>
    world.entities(entriesOf<unknown>(level[section]).map(([id]) => id)).map((thing) => {
      const { id, name, start, look }: EntitySpec & { readonly look?: Look<string> } = thing.spec;
      return { section, id, name, holder: start, isItem: thing instanceof Item, model: look?.model };
    }),
  );
  return {
    title: world.spec.title,
    start: world.start,
    level: { ...level, rooms: undefined },
    rooms: new Map(rooms.map((room) => [room.id, room])),
    things,
  };
}
