/** Edits that add, move, rename or delete a room, and mend what names it. */
import type { Cell } from "../../world/direction.ts";
import type { Id } from "../../world/script.ts";
import { Door } from "../../world/thing.ts";
import { roomName, visitAward } from "../build/rooms.ts";
import { embed } from "../layout/embed.ts";
import type { Level, RoomEntry } from "../level/schema.ts";
import { entriesOf, tableOf } from "../level/table.ts";
import { FURTHEST_POSITION } from "../limits.ts";
import { fold } from "../names.ts";
import type { LevelDraft } from "../open-world.ts";
import { type EditOf, EditRefused } from "./edit.ts";
import { asRead, idFor, roomOf, withEntry, withFields } from "./entries.ts";
import { idOf, withoutDoor, withWays } from "./exits.ts";
import { changedAt, isSame } from "./values.ts";

/** Holding one room in place mostly holds its neighbours too. After so many tries, all that have shifted are held. */
const SINGLE_PINS = 20;

function isOnMap({ x, z, floor }: Cell): boolean {
  return [x, z, floor].every((coordinate) => Math.abs(coordinate) <= FURTHEST_POSITION);
}

function positionOf({ x, z, floor }: Cell): RoomEntry["position"] {
  return { x: x || 0, y: z || 0, floor: floor || undefined };
}

function freePosition({ built }: LevelDraft, cell: Cell): RoomEntry["position"] {
  if (!isOnMap(cell)) throw new EditRefused(`The map ends ${FURTHEST_POSITION} squares from its middle.`);
  const owner = [...built.world.rooms()].find(({ spec }) => isSame(spec.cell, cell));
  if (owner) throw new EditRefused(`${owner.name} is on that square.`);
  return positionOf(cell);
}

export function addRoom(draft: LevelDraft, { name, cell }: EditOf<"add-room">): Level {
  const entry = { name: asRead(name) || undefined, position: freePosition(draft, cell) };
  return withEntry(draft.level, "rooms", idFor(asRead(name), draft.built), entry);
}

export function moveRoom(draft: LevelDraft, { room, cell }: EditOf<"move-room">): Level {
  return withFields(draft.level, "rooms", room, { position: freePosition(draft, cell) });
}

/** A room without a position is fitted round the others, so an edit may shift it. Those few are given theirs. */
export function withRoomsHeld(before: LevelDraft, { level, built }: LevelDraft): Level {
  const { world } = before.built;
  const specs = [...built.world.rooms()].map(({ id, spec }) => ({
    ...spec,
    cell: roomOf(level, id).position && spec.cell,
  }));
  let held = level;
  let cells: ReadonlyMap<Id, Cell | undefined> = new Map(
    [...built.world.rooms()].map(({ id, spec }) => [id, spec.cell]),
  );
  for (let tries = 1; ; tries++) {
    const shifted = specs.flatMap((spec) => {
      const cell = spec.cell || !world.isRoom(spec.id) ? undefined : world.room(spec.id).spec.cell;
      return cell && isOnMap(cell) && !isSame(cell, cells.get(spec.id)) ? [{ spec, cell }] : [];
    });
    if (shifted.length === 0) return held;
    const pinned = new Map(
      shifted.slice(0, tries > SINGLE_PINS ? undefined : 1).map((one) => [one.spec.id, one]),
    );
    for (const { spec, cell } of pinned.values()) spec.cell = cell;
    const rooms = entriesOf(held.rooms).map(([id, entry]) => {
      const cell = pinned.get(id)?.cell;
      return [id, cell ? { ...roomOf(level, id), position: positionOf(cell) } : entry] as const;
    });
    held = { ...held, rooms: tableOf(rooms) };
    cells = embed(specs);
  }
}

/** "go to the old name" in a walkthrough. */
function withWalkthroughMended(level: Level, old: string, name: string): Level {
  const placeIn = (text: string): string => fold(text).replace(/^the /, "");
  const mendLine = (line: string): string =>
    line.replace(/(?<=^\s*go to ).+/i, (place) => (placeIn(place) === placeIn(old) ? name : place));
  const { walkthrough } = level;
  if (typeof walkthrough !== "string") return { ...level, walkthrough: walkthrough?.map(mendLine) };
  return { ...level, walkthrough: walkthrough.split("\n").map(mendLine).join("\n") };
}

export function renamedId({ built }: LevelDraft, { room, name }: EditOf<"rename-room">): Id {
  return idFor(asRead(name), built, room);
}

export function renameRoom(draft: LevelDraft, edit: EditOf<"rename-room">): Level {
  const { built, mentions } = draft;
  const { room } = edit;
  const [entry, name, id] = [roomOf(draft.level, room), asRead(edit.name), renamedId(draft, edit)];
  if (name === "") throw new EditRefused("A room needs a name.");
  const old = built.world.room(room).name;
  const hasNamesake = [...built.world.rooms()].some(
    (other) => other.id !== room && fold(other.name) === fold(old),
  );
  let level = hasNamesake ? draft.level : withWalkthroughMended(draft.level, old, name);
  if (roomName(id, entry) !== name) level = withFields(level, "rooms", room, { name });
  if (id === room) return level;
  for (const { name: written, site, isAward } of mentions) {
    const { awards, ids } = site.scope;
    if (isAward ? awards.find(written) !== visitAward(room) : ids.find(written) !== room) continue;
    const mend = (one: unknown): unknown => (one === written ? (isAward ? visitAward(id) : id) : one);
    level = changedAt(level, site.path, (value) => (Array.isArray(value) ? value.map(mend) : mend(value)));
  }
  return {
    ...level,
    rooms: tableOf(entriesOf(level.rooms).map(([key, one]) => [key === room ? id : key, one])),
  };
}

/** Its doors and the exits to it go too. What was in it is kept, out of play. */
export function deleteRoom({ level, built }: LevelDraft, { room }: EditOf<"delete-room">): Level {
  const { world } = built;
  roomOf(level, room);
  if (world.atlas.roomCount === 1) throw new EditRefused("A world needs a room. Add another first.");
  let rest = idOf(built, level.start) === room ? { ...level, start: undefined } : level;
  for (const door of world.listed)
    if (door instanceof Door && door.touches(room)) rest = withoutDoor(rest, built, door.id);
  for (const { id, passages } of world.rooms())
    if (passages.some(({ to }) => to === room))
      rest = withWays(rest, id, (way) => (idOf(built, way.to) === room ? undefined : way));
  for (const section of ["objects", "characters", "adventurers"] as const)
    for (const [id, entry] of entriesOf<{ readonly in?: string }>(level[section]))
      if (idOf(built, entry.in) === room) rest = withFields(rest, section, id, { in: undefined });
  return withEntry(rest, "rooms", room, undefined);
}
