import { BACK } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { duplicateMessage } from "../level/read-yaml.ts";
import type { Level, RoomEntry } from "../level/schema.ts";
import { entriesOf } from "../level/table.ts";
import { fold, Names } from "../names.ts";
import { quoted } from "../problems.ts";
import { depositAward } from "./conditions.ts";
import type { Behaviour } from "./machines.ts";
import { findAward } from "./quest.ts";
import { visitAward } from "./rooms.ts";
import { type Kind, ROLES, type Site } from "./site.ts";
import { kindOfObject } from "./things.ts";

export function isReserved(id: Id): boolean {
  return id === BACK || ROLES.includes(id);
}

export function roomEntries(level: Level): [Id, RoomEntry][] {
  return entriesOf(level.rooms).map(([id, room]) => [
    id,
    typeof room === "string" ? { description: room } : room,
  ]);
}

function declare(site: Site, id: Id, kind: Kind, { machine }: Behaviour = {}): void {
  const { ids, sites, states } = site.scope;
  const earlier = sites.get(id);
  if (isReserved(id)) site.error(`${quoted(id)} has a meaning of its own in scripts. Choose another id.`);
  if (earlier) {
    const why = "Rooms, objects, doors, characters and endings share one set of ids.";
    site.error(`${duplicateMessage(id, earlier.place, site.place)} ${why}`);
    return;
  }
  ids.add(id, kind);
  sites.set(id, site);
  if (!machine?.states) return;
  const names = new Names<true>();
  for (const [name] of entriesOf(machine.states)) names.add(name, true);
  states.set(id, names);
}

/** Enters every id of the level in the scope. */
export function declareAll(level: Level, top: Site): void {
  const { awards, deposits } = top.scope;
  for (const [id, room] of roomEntries(level)) {
    declare(top.entry("rooms", id), id, "room");
    if (room.points) awards.add(visitAward(id), true);
  }
  for (const [id, object] of entriesOf(level.objects)) {
    declare(top.entry("objects", id), id, kindOfObject(object), object);
    if (object.points) awards.add(findAward(id), true);
    if (object.deposit === undefined) continue;
    awards.add(depositAward(id), true);
    deposits.add(id, true);
  }
  for (const [id, door] of entriesOf(level.doors)) declare(top.entry("doors", id), id, "door", door);
  for (const [id, one] of entriesOf(level.adventurers))
    declare(top.entry("adventurers", id), id, "adventurer", one);
  for (const [id, one] of entriesOf(level.characters))
    declare(top.entry("characters", id), id, "character", one);
  for (const [id] of entriesOf(level.endings)) declare(top.entry("endings", id), id, "ending");
  for (const [name] of entriesOf(level.counters)) top.scope.counted.add(fold(name), true);
  for (const section of ["journeys", "awards"] as const) {
    for (const [id] of entriesOf<unknown>(level[section])) {
      if (awards.get(id)) top.at(section, id).error(`Duplicate award ${quoted(id)}. Rename one.`);
      awards.add(id, true);
    }
  }
}
