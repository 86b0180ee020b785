import type { World } from "../world/world.ts";
import { type Built, buildWorld } from "./build/build-world.ts";
import { capitalised, spaced } from "./build/naming.ts";
import { checkWorld } from "./check/check-world.ts";
import type { Dialect } from "./courses/course.ts";
import { readCourse } from "./courses/read-course.ts";
import { courseToLevel } from "./courses/to-level.ts";
import { Album, type Picture } from "./files/pictures.ts";
import { reportNotes, type TextFile, textFileOf, withoutControls } from "./files/text-file.ts";
import { isZip, unzip } from "./files/unzip.ts";
import { baseNameOf, extensionOf, folderOf, stemOf, type WorldFile } from "./files/world-file.ts";
import type { Locate } from "./level/origins.ts";
import { readLevel } from "./level/read-level.ts";
import type { Counts, Reading } from "./level/reading.ts";
import type { Level } from "./level/schema.ts";
import { isWrittenLevel, writeLevel } from "./level/write-level.ts";
import { MAX_ROOMS, MAX_TEXT_BYTES, MAX_WRITTEN_BYTES, TOO_MANY_ROOMS, TOO_MUCH_TEXT } from "./limits.ts";
import { type Place, type Problem, Problems } from "./problems.ts";
import { affixesOf, type Found, findWorldOf, findWorlds } from "./survey.ts";

export type Format = "lampwalk" | Dialect;

/** A world that can be played, and all that came with it. */
export interface Loaded {
  readonly world: World;
  /** The same document whatever the format was. */
  readonly level: Level;
  /** The level as one text, for a save or a replay to embed. It is written when it is first asked for. */
  readonly source: { readonly level: string };
  readonly revision: number;
  /** By the name that a room's `picture` gives. */
  readonly pictures: ReadonlyMap<string, Picture>;
  readonly locate: Locate;
}

export interface Opening {
  /** Undefined if no one world was found. */
  readonly format?: Format;
  /** Undefined if the files could not be read, and then an error says why. */
  readonly loaded?: Loaded;
  readonly counts: Counts;
  readonly problems: readonly Problem[];
  /** When the files hold several worlds: the names to pick from. */
  readonly choices: readonly string[];
}

export interface OpenOptions {
  /** The name of the file that holds the rooms of the world to open. */
  readonly pick?: string;
  /** What a problem that belongs to no one file is filed under. */
  readonly name?: string;
}

const NOTHING: Counts = { rooms: 0, passages: 0, items: 0 };
const MAX_CHOICES_NAMED = 40;
const EMPTY = "This file is empty. Save it again, if it should not be.";
const NO_WORLD =
  'No world was found here. Lampwalk reads YAML with a "rooms:" section, a page with <room> elements, and ' +
  "the numbered, named, tabbed and six-exit files of programming courses.";

function failure(problems: Problems, format?: Format, choices: readonly string[] = []): Opening {
  return { format, counts: NOTHING, problems: problems.list(), choices };
}

function textsOf(found: Found): TextFile[] {
  if (found.kind === "level") return [found.main, ...found.parts];
  return [found.main, found.objects, found.synonyms].filter((file) => file !== undefined);
}

/** For a world that gives itself none: from its file's name, or failing that its folder's. */
function titleFor(name: string): string {
  const own = stemOf(name).slice(0, affixesOf(name).prefix.length);
  const folder = baseNameOf(folderOf(name).slice(0, -1)).replace(/\.zip$/i, "");
  const telling = [own, folder].find((one) => /\p{L}/u.test(one) && !/^(level|index)$/i.test(one));
  return capitalised(spaced(withoutControls(telling ?? "Adventure")));
}

function read(found: Found, problems: Problems): { format: Format; reading?: Reading } {
  const top = { file: found.main.name, line: 1 };
  if (found.kind === "level")
    return { format: "lampwalk", reading: readLevel(textsOf(found), top, problems) };
  const course = readCourse(found, problems);
  const beyond = course.rooms[MAX_ROOMS];
  if (beyond) problems.error(beyond.place, TOO_MANY_ROOMS);
  if (course.rooms.length === 0)
    problems.error(top, "No room could be read from this file. Check its first.");
  return {
    format: course.dialect,
    reading: problems.hasErrors ? undefined : courseToLevel(course, top, problems),
  };
}

function countsOf({ world, passages }: Built, { level, counts }: Reading): Counts {
  const items = Object.keys(level.objects ?? {}).length;
  return counts ?? { rooms: world.atlas.roomCount, passages: passages.size, items };
}

function sourceOf(level: Level): Loaded["source"] {
  let text: string | undefined;
  return {
    get level(): string {
      text ??= writeLevel(level);
      return text;
    },
  };
}

function open(found: Found, album: Album | undefined, problems: Problems): Opening {
  const { name } = found.main;
  const texts = textsOf(found);
  const limit = isWrittenLevel(found.main.text) ? MAX_WRITTEN_BYTES : MAX_TEXT_BYTES;
  if (texts.reduce((sum, { byteLength }) => sum + byteLength, 0) > limit) {
    problems.error({ file: name, line: 1 }, TOO_MUCH_TEXT);
    return failure(problems);
  }
  for (const text of texts) {
    reportNotes(text, problems);
    if (text.text.trim() === "") problems.warn({ file: text.name, line: 1 }, EMPTY);
  }
  for (const file of found.unread) {
    problems.warn(
      { file, line: 1 },
      `This file was left out. Only objects and synonyms files with the same prefix go with ${baseNameOf(name)}.`,
    );
  }
  const { format, reading } = read(found, problems);
  const built = reading && buildWorld(reading, titleFor(name), problems);
  if (!built) return failure(problems, format);

  const { world } = built;
  const { locate } = reading;
  const isPlayable = !problems.hasErrors;
  checkWorld(built, reading.level, format !== "lampwalk");
  for (const { id, spec } of world.rooms()) {
    if (spec.picture !== undefined) album?.add(spec.picture, locate(["rooms", id, "picture"]));
  }
  const level = { ...reading.level, title: world.spec.title };
  const pictures = album?.pictures ?? new Map<string, Picture>();
  const loaded = { world, level, source: sourceOf(level), revision: level.revision ?? 1, pictures, locate };
  const counts = countsOf(built, reading);
  return { format, loaded: isPlayable ? loaded : undefined, counts, problems: problems.list(), choices: [] };
}

/** A zip is opened when it is asked for, or when no world lies beside it. */
function search(
  given: readonly WorldFile[],
  pick: string | undefined,
  problems: Problems,
): [Found[], WorldFile[]] {
  const picked = given.find(({ name }) => name === pick);
  const direct = picked && !isZip(picked) ? findWorldOf(picked, given) : undefined;
  if (picked && !isZip(picked)) return [direct ? [direct] : [], [...given]];
  const holder = given.find(({ name }) => name === pick || pick?.startsWith(`${name}/`));
  const loose = holder ? [] : findWorlds(given);
  if (loose.length > 0) return [loose, [...given]];
  const zips = holder
    ? [holder]
    : given.filter(({ name }) => given.length === 1 || extensionOf(name) === "zip");
  const files = zips.filter(isZip).flatMap((zip) => unzip(zip, problems));
  const inner = files.find(({ name }) => name === pick);
  const world = inner && findWorldOf(inner, files);
  return [world ? [world] : findWorlds(files), files.length > 0 ? files : [...given]];
}

function reportNoWorld(files: readonly WorldFile[], place: Place, problems: Problems): void {
  const empty = files.find(
    ({ name, bytes }) => (files.length === 1 || /room/i.test(name)) && bytes.length === 0,
  );
  if (empty) problems.error({ file: empty.name, line: 1 }, EMPTY);
  else problems.error(place, NO_WORLD);
}

/** Opens the world in a set of files, whatever its format. It never throws: every fault is a problem. */
export function openWorld(given: readonly WorldFile[], { pick, name }: OpenOptions = {}): Opening {
  const problems = new Problems();
  const place = { file: pick ?? name ?? given[0]?.name ?? "world", line: 1 };
  const [worlds, files] = search(given, pick, problems);
  const [found] = worlds;
  if (found && worlds.length === 1)
    return open(found, new Album(files, folderOf(found.main.name), problems), problems);
  const choices = worlds.map(({ main }) => main.name);
  const named = [
    ...choices.slice(0, MAX_CHOICES_NAMED),
    ...(choices.length > MAX_CHOICES_NAMED ? ["…"] : []),
  ];
  if (found)
    problems.error(place, `There are ${choices.length} worlds here. Pick one of: ${named.join(", ")}`);
  else if (!problems.hasErrors)
    reportNoWorld(
      files.filter((file) => pick === undefined || file.name === pick),
      place,
      problems,
    );
  return failure(problems, undefined, choices);
}

/** Opens a level that is one text in our own format, as a save or a replay embeds it. It has no pictures. */
export function openLevelText(text: string, name = "level.yaml"): Opening {
  return open(
    { kind: "level", main: textFileOf(name, text), parts: [], unread: [] },
    undefined,
    new Problems(),
  );
}

/** For a host that could not get at the files at all. */
export function failedOpening(file: string, message: string): Opening {
  const problems = new Problems();
  problems.error({ file, line: 1 }, message);
  return failure(problems);
}
