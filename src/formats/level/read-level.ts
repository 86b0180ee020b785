import type { TextFile } from "../files/text-file.ts";
import { MAX_EXITS, MAX_OBJECTS, MAX_ROOMS, tooMany } from "../limits.ts";
import type { Place, Problems } from "../problems.ts";
import { sectionOf } from "./level-files.ts";
import { Origins } from "./origins.ts";
import { duplicateMessage, readYaml } from "./read-yaml.ts";
import type { LevelReading } from "./reading.ts";
import { FORMAT_VERSION, isTableName, type Level, type RoomEntry } from "./schema.ts";
import { listed } from "./shapes.ts";
import { entriesOf, isMapping, type Table } from "./table.ts";
import { validate } from "./validate.ts";
import { isWrittenLevel } from "./write-level.ts";

type Mapping = Record<string, unknown>;

function merge(into: Mapping, from: Mapping, isTop: boolean, origins: Origins, problems: Problems): void {
  for (const [key, value] of Object.entries(from)) {
    const place = origins.get(from, key);
    const earlier = origins.get(into, key);
    if (!place || (isTop && value === undefined)) continue;
    const present = earlier && into[key];
    if (isTop && isTableName(key) && isMapping(present) && isMapping(value)) {
      merge(present, value, false, origins, problems);
    } else if (earlier) {
      problems.error(place, duplicateMessage(key.trim(), earlier, place));
    } else {
      into[key] = value;
      origins.set(into, key, place);
    }
  }
}

/** A key may list several words, each of which has all of its ways. */
function exitCount(room: string | RoomEntry): number {
  const exits = typeof room === "string" ? undefined : room.exits;
  const counts = Array.isArray(exits)
    ? exits.map(({ word }) => listed(word).length)
    : entriesOf(exits as Table<unknown>).map(
        ([words, ways]) => words.split(",").length * listed(ways).length,
      );
  return counts.reduce((sum, count) => sum + count, 0);
}

function limitPassed({ rooms = {}, objects, doors, adventurers, characters }: Level): string | undefined {
  if (Object.values(rooms).reduce((sum: number, room) => sum + exitCount(room), 0) > MAX_EXITS)
    return tooMany("exits");
  const entities = [objects, doors, adventurers, characters].flatMap((table) => Object.keys(table ?? {}));
  return entities.length > MAX_OBJECTS ? tooMany("objects") : undefined;
}

/** Reads the files of one level in our own format. `top` stands for the level as a whole in a problem. */
export function readLevel(
  files: readonly TextFile[],
  top: Place,
  problems: Problems,
): LevelReading | undefined {
  const origins = new Origins();
  const document: Mapping = {};
  let isSound = true;
  // Stored runs depend on the very world that was written, slips and all.
  const isVerbatim = files.length === 1 && files.every(({ text }) => isWrittenLevel(text));
  for (const file of files) {
    const parts = readYaml(file, origins, problems, { section: sectionOf(file.name), isVerbatim });
    isSound &&= parts !== undefined;
    for (const part of parts ?? []) merge(document, part, true, origins, problems);
  }
  if (!isSound) return undefined;

  const locate = origins.locator(document, top);
  if (document.format !== undefined && /^\d+$/.test(String(document.format))) {
    const version = Number(document.format);
    if (version !== FORMAT_VERSION) {
      const message = `This level is in format ${version}, and this Lampwalk reads format ${FORMAT_VERSION}.`;
      problems.error(locate(["format"]), `${message} Update Lampwalk, or mend the number.`);
      return undefined;
    }
  }
  if (isMapping(document.rooms) && Object.keys(document.rooms).length > MAX_ROOMS) {
    problems.error(locate(["rooms"]), tooMany("rooms"));
    return undefined;
  }
  const level = validate(document, origins, top, problems);
  // What Lampwalk wrote came of a world that had opened, under whatever limits there were then.
  const limit = level && !isVerbatim ? limitPassed(level) : undefined;
  if (limit !== undefined) problems.error(top, limit);
  return level && limit === undefined ? { level, locate } : undefined;
}
