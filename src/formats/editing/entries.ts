import type { Id } from "../../world/script.ts";
import type { Built } from "../build/build-world.ts";
import { isReserved } from "../build/declare.ts";
import { tidied, withoutControls } from "../files/text-file.ts";
import { isTableName, type Level, type RoomEntry } from "../level/schema.ts";
import { storedKey, type Table } from "../level/table.ts";
import { quoted } from "../problems.ts";
import { EditRefused, type EntrySection } from "./edit.ts";
import { type FieldValues, givenEntries, lookUp } from "./values.ts";

/** The field that an entry of just some text stands for. */
const SHORTHANDS: Partial<Record<EntrySection, string>> = { rooms: "description", endings: "text" };
/** These mean something else where an id may stand. */
const MISLEADING_IDS = ["all", "player", "true", "false", "yes", "no", "null"];
const LONGEST_ID = 40;

/** Typed text as the reader will give it back. */
export function asRead(text: string): string {
  return withoutControls(tidied(text))
    .replace(/[^\S\n]+$/gm, "")
    .trim();
}

/** Throws an EditRefused if there is no such entry. */
export function fieldsOf(level: Level, section: EntrySection, id: Id): FieldValues {
  const entry = lookUp<unknown>(level[section], id);
  if (entry === undefined) throw new EditRefused(`${quoted(id)} is no longer in this world.`);
  return typeof entry === "string" ? { [SHORTHANDS[section] ?? ""]: entry } : (entry as FieldValues);
}

export function roomOf(level: Level, id: Id): RoomEntry {
  return fieldsOf(level, "rooms", id);
}

/** Adds or replaces an entry, or with none removes it. */
export function withEntry(level: Level, section: EntrySection, id: Id, entry: unknown): Level {
  const { [storedKey(id)]: _, ...others }: Table<unknown> = level[section] ?? {};
  return {
    ...level,
    [section]: entry === undefined ? others : { ...level[section], [storedKey(id)]: entry },
  };
}

/** A field that is undefined is removed. An entry that was just some text stays so for as long as it can. */
export function withFields(level: Level, section: EntrySection, id: Id, fields: FieldValues): Level {
  const entry = { ...fieldsOf(level, section, id), ...fields };
  const [[name, text] = [], other] = givenEntries(entry);
  const wasShort = typeof lookUp<unknown>(level[section], id) === "string";
  const staysShort = wasShort && !other && name === SHORTHANDS[section] && typeof text === "string";
  return withEntry(level, section, id, staysShort ? text : entry);
}

/** An id that is like a name, and that nothing but `own` has. */
export function idFor(name: string, { top }: Built, own?: Id): Id {
  const words = name
    .toLowerCase()
    .replace(/^(an?|some|the)\s+(?=\S)|['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const stem = [...(words ?? ["unnamed"]).join("-")].slice(0, LONGEST_ID).join("").replace(/-$/, "");
  const isTaken = (id: Id): boolean =>
    isReserved(id) ||
    isTableName(id) ||
    MISLEADING_IDS.includes(id) ||
    ![undefined, own].includes(top.scope.ids.find(id));
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
  return id;
}

/** What the level will hold, for a value from a form. */
export function asWritten(value: unknown): unknown {
  if (typeof value === "string") return asRead(value) || undefined;
  const items = Array.isArray(value) && value.map(asWritten).filter((item) => item !== undefined);
  if (items) return items.length > 0 ? items : undefined;
  return value ?? undefined;
}
