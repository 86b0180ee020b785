/** Edits to the ways between rooms, and to their doors. */
import { type Cell, wordBack } from "../../world/direction.ts";
import type { Id } from "../../world/script.ts";
import type { Built } from "../build/build-world.ts";
import { wordsIn } from "../build/machines.ts";
import type { Level, RoomEntry, RowEntry, WayEntry } from "../level/schema.ts";
import { listed, type OneOrMore } from "../level/shapes.ts";
import { entriesOf, type Table, tableOf } from "../level/table.ts";
import type { LevelDraft } from "../open-world.ts";
import { quoted } from "../problems.ts";
import { type EditOf, EditRefused, type ExitName } from "./edit.ts";
import { idFor, roomOf, withEntry, withFields } from "./entries.ts";
import { givenEntries } from "./values.ts";

export type WrittenWay = Omit<RowEntry, "word">;
type Exits = RoomEntry["exits"];

/** Clockwise from east, as an angle on the map goes. */
const ROSE = ["east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast"];

/** Calls `change` for each way, and puts what it gives in that way's place. Undefined once there are none. */
export function changedWays(
  exits: Exits,
  change: (way: WrittenWay, word: string) => WrittenWay | undefined,
): Exits {
  if (Array.isArray(exits)) {
    const rows = exits.flatMap((row: RowEntry) => change(row, listed(row.word).join(", ")) ?? []);
    return rows.length > 0 ? (rows as RowEntry[]) : undefined;
  }
  const entries = entriesOf(exits as Table<OneOrMore<WayEntry>>).flatMap(([word, written]) => {
    const ways = listed(written).flatMap((entry): WayEntry[] => {
      const given = typeof entry === "string" ? { to: entry } : entry;
      const way = change(given, word);
      if (way === given) return [entry];
      return listed(way).map((one) =>
        one.to !== undefined && givenEntries(one).length === 1 ? one.to : one,
      );
    });
    return ways.length === 0 ? [] : [[word, Array.isArray(written) ? ways : (ways[0] as WayEntry)] as const];
  });
  return entries.length > 0 ? tableOf<OneOrMore<WayEntry>>(entries) : undefined;
}

export function withWays(level: Level, room: Id, change: Parameters<typeof changedWays>[1]): Level {
  let isChanged = false;
  const exits = changedWays(roomOf(level, room).exits, (way, word) => {
    const changed = change(way, word);
    isChanged ||= changed !== way;
    return changed;
  });
  return isChanged ? withFields(level, "rooms", room, { exits }) : level;
}

/** The id that a name in the level stands for. */
export function idOf({ top }: Built, name: string | undefined): Id | undefined {
  return name === undefined ? undefined : (top.scope.ids.find(name) ?? name);
}

export function doorOf({ world }: Built, { room, word, to }: ExitName): Id | undefined {
  const words = wordsIn(word);
  return world.room(room).passages.find((one) => words.includes(one.word) && one.to === to)?.door;
}

function withExit(level: Level, room: Id, word: string, to: Id): Level {
  const { exits } = roomOf(level, room);
  return withFields(level, "rooms", room, {
    exits: Array.isArray(exits) ? [...exits, { word, to }] : { ...exits, [word]: to },
  });
}

/** The words that could lead from one cell to another, the truest first. */
function wordsToward(from: Cell | undefined, to: Cell | undefined): string[] {
  if (!from || !to) return ["in"];
  if (from.floor !== to.floor) return [to.floor > from.floor ? "up" : "down"];
  const eighths = (Math.atan2(to.z - from.z, to.x - from.x) * 4) / Math.PI;
  const error = (word: string): number => Math.abs(((ROSE.indexOf(word) - eighths + 12) % 8) - 4);
  return ROSE.toSorted((one, other) => error(one) - error(other)).slice(0, 3);
}

export function join({ level, built }: LevelDraft, { room, to, word: chosen }: EditOf<"join">): Level {
  for (const id of [room, to]) roomOf(level, id);
  const [here, there] = [built.world.room(room), built.world.room(to)];
  const isFree = (from: typeof here, word = ""): boolean =>
    word !== "" && from.passagesFor(word).length === 0;
  if (chosen !== undefined) {
    if (!isFree(here, chosen)) throw new EditRefused(`${here.name} already has an exit ${quoted(chosen)}.`);
    const [joined, back = ""] = [withExit(level, room, chosen, to), wordBack(chosen)];
    return isFree(there, back) ? withExit(joined, to, back, room) : joined;
  }
  const out = here.passages.find((passage) => passage.to === to)?.word;
  const back = there.passages.find((passage) => passage.to === room)?.word;
  if (out && back) throw new EditRefused(`${here.name} and ${there.name} are joined already.`);
  const words = [...listed(out ?? (back && wordBack(back))), ...wordsToward(here.spec.cell, there.spec.cell)];
  const word = words.find((one) => (out ?? isFree(here, one)) && (back ?? isFree(there, wordBack(one))));
  if (word === undefined)
    throw new EditRefused(
      `The exits between ${here.name} and ${there.name} are taken. Choose another under Exits.`,
    );
  const joined = out ? level : withExit(level, room, word, to);
  return back ? joined : withExit(joined, to, wordBack(word) ?? "", room);
}

function isNamed(built: Built, way: WrittenWay, word: string, name: ExitName): boolean {
  return word === name.word && idOf(built, way.to) === name.to;
}

/** Takes a door out of the level, and out of the exits that it stood in. */
export function withoutDoor(level: Level, built: Built, door: Id): Level {
  const rooms = built.world.doorOf({ door })?.spec.between ?? [];
  const open = (way: WrittenWay): WrittenWay =>
    idOf(built, way.door) === door ? { ...way, door: undefined } : way;
  return withEntry(
    rooms.reduce((rest, room) => withWays(rest, room, open), level),
    "doors",
    door,
    undefined,
  );
}

export function removeExit({ level, built }: LevelDraft, exit: EditOf<"remove-exit">): Level {
  const { room, to } = exit;
  roomOf(level, room);
  const door = doorOf(built, exit);
  let rest = door === undefined ? level : withoutDoor(level, built, door);
  rest = withWays(rest, room, (way, word) => (isNamed(built, way, word, exit) ? undefined : way));
  if (to === undefined || !built.world.isRoom(to)) return rest;
  const backs = wordsIn(exit.word).map(wordBack);
  const leadsBack = (way: WrittenWay, word: string): boolean =>
    idOf(built, way.to) === room && wordsIn(word).some((one) => backs.includes(one));
  return withWays(rest, to, (way, word) => (leadsBack(way, word) ? undefined : way));
}

export function setDoor({ level, built }: LevelDraft, edit: EditOf<"set-door">): Level {
  roomOf(level, edit.room);
  const present = doorOf(built, edit);
  if (!edit.door) return present === undefined ? level : withoutDoor(level, built, present);
  const key = edit.door.key ?? undefined;
  if (present !== undefined) return withFields(level, "doors", present, { key });
  const door = idFor(`${edit.to} door`, built);
  const hung = withWays(level, edit.room, (way, word) =>
    isNamed(built, way, word, edit) ? { ...way, door } : way,
  );
  return withEntry(hung, "doors", door, { name: "wooden door", key });
}
