import type { World } from "../world/world.ts";
import { type Built, buildWorld } from "./build/build-world.ts";
import { capitalised, spaced } from "./build/naming.ts";
import type { Reference } from "./build/site.ts";
import { checkWorld } from "./check/check-world.ts";
import { affixesOf } from "./courses/course-files.ts";
import { textsOf } from "./files/folder.ts";
import { Album, type Picture } from "./files/pictures.ts";
import { reportNotes, textFileOf, withoutControls } from "./files/text-file.ts";
import { baseNameOf, folderOf, stemOf, type WorldFile } from "./files/world-file.ts";
import { type FoundWorld, WorldFinder } from "./find-worlds.ts";
import type { Locate } from "./level/origins.ts";
import type { Counts, LevelReading } from "./level/reading.ts";
import type { Level } from "./level/schema.ts";
import { isWrittenLevel, LevelTooLarge, writeLevel } from "./level/write-level.ts";
import { hasTooManyEntries, MAX_TEXT_BYTES, MAX_WRITTEN_BYTES, TOO_MUCH_TEXT, tooMany } from "./limits.ts";
import { type Place, type Problem, Problems } from "./problems.ts";
import { FILE_FORMATS, type Format } from "./readers.ts";

/** A world that can be played, and all that came with it. */
export interface Loaded {
  readonly world: World;
  /** The same document whatever the format was. */
  readonly level: Level;
  /** The level as one text, for a save or a replay to embed. It is written when it is first asked for, which may throw a LevelTooLarge. */
  readonly source: { readonly level: string };
  readonly revision: number;
  /** By the name that a room's `picture` gives. */
  readonly pictures: ReadonlyMap<string, Picture>;
  readonly locate: Locate;
}

/** A level as its author has it, faults and all, so long as it has a level's shape. */
export interface LevelDraft {
  readonly level: Level;
  readonly built: Built;
  readonly mentions: readonly Reference[];
  /** The names of its texts, the main one first. */
  readonly files: readonly string[];
}

export interface OpenedFiles {
  /** Only when `isDraft` asks for it. */
  readonly draft?: LevelDraft;
  /** Undefined if no one world was found. */
  readonly format?: Format;
  /** The name of that world's main file. */
  readonly main?: string;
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
  /** It is being edited. */
  readonly isDraft?: boolean;
}

const NOTHING: Counts = { rooms: 0, passages: 0, items: 0 };
const MAX_CHOICES_NAMED = 40;
const EMPTY = "This file is empty. Save it again, if it should not be.";
const NO_WORLD =
  'No world was found here. Lampwalk reads YAML with a "rooms:" section, a page with <room> elements, a Trizbort map, and ' +
  "the numbered, named, tabbed and six-exit files of programming courses.";

function failure(problems: Problems, format?: Format, choices: readonly string[] = []): OpenedFiles {
  return { format, counts: NOTHING, problems: problems.list(), choices };
}

/** For a world that gives itself none: from its file's name, or failing that its folder's. */
function titleFor(path: string, format: Format): string {
  const name = path.normalize("NFC");
  const own = format === "trizbort" ? stemOf(name) : stemOf(name).slice(0, affixesOf(name).prefix.length);
  const folder = baseNameOf(folderOf(name).slice(0, -1)).replace(/\.zip$/i, "");
  const telling = [own, folder].find((one) => /\p{L}/u.test(one) && !/^(level|index)$/i.test(one));
  return capitalised(spaced(withoutControls(telling ?? "Adventure")));
}

function countsOf({ world, passages }: Built, { level, counts }: LevelReading): Counts {
  const items = Object.keys(level.objects ?? {}).length;
  return counts ?? { rooms: world.atlas.roomCount, passages: passages.size, items };
}

export function sourceOf(level: Level): Loaded["source"] {
  // A refusal is kept too: it takes as long to reach as the text, and autosave asks at every turn.
  let written: string | LevelTooLarge | undefined;
  return {
    get level(): string {
      if (written instanceof LevelTooLarge) throw written;
      try {
        written ??= writeLevel(level);
        return written;
      } catch (error) {
        if (error instanceof LevelTooLarge) written = error;
        throw error;
      }
    },
  };
}

/** The limit that a world's texts are past, if any. */
function limitPassed(found: FoundWorld): string | undefined {
  const texts = textsOf(found);
  const limit = isWrittenLevel(found.main.text) ? MAX_WRITTEN_BYTES : MAX_TEXT_BYTES;
  if (texts.reduce((sum, { byteLength }) => sum + byteLength, 0) > limit) return TOO_MUCH_TEXT;
  const isTooLong = hasTooManyEntries(
    texts.map(({ text }) => text),
    found.reader.entryMarks,
  );
  return isTooLong ? tooMany("entries") : undefined;
}

function open(found: FoundWorld, album: Album | undefined, problems: Problems, isDraft = false): OpenedFiles {
  const { name } = found.main;
  const limit = limitPassed(found);
  if (limit !== undefined) {
    problems.error({ file: name, line: 1 }, limit);
    return failure(problems);
  }
  for (const text of textsOf(found)) {
    reportNotes(text, problems);
    if (text.text.trim() === "") problems.warn({ file: text.name, line: 1 }, EMPTY);
  }
  for (const { file, reason } of found.leftOut())
    problems.warn({ file, line: 1 }, `This file was left out. ${reason}`);
  const { format, reading } = found.reader.read(found, problems);
  const mentions = isDraft ? [] : undefined;
  const built = reading && buildWorld(reading, titleFor(name, format), problems, mentions);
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
  const draft = mentions && {
    level: reading.level,
    built,
    mentions,
    files: textsOf(found).map((text) => text.name),
  };
  return {
    format,
    loaded: isPlayable ? loaded : undefined,
    draft,
    counts,
    problems: problems.list(),
    choices: [],
  };
}

interface Search {
  readonly finder: WorldFinder;
  readonly worlds: readonly FoundWorld[];
  /** The files that were asked about. */
  readonly asked: readonly WorldFile[];
}

/** Maps that lie beside one written world are its author's sketches of it. */
function withoutSketches(worlds: readonly FoundWorld[]): readonly FoundWorld[] {
  const [written, ...others] = worlds.filter(({ reader }) => reader !== FILE_FORMATS.trizbort);
  if (!written || others.length > 0) return worlds;
  const reason = "It is a Trizbort map. To open it in place of the world beside it, name it alone.";
  const sketches = worlds.filter((one) => one !== written).map(({ main }) => ({ file: main.name, reason }));
  return [{ ...written, leftOut: () => [...written.leftOut(), ...sketches] }];
}

function search(files: readonly WorldFile[], pick: string | undefined): Search {
  const finder = new WorldFinder(files);
  const picked = files.find(({ name }) => name === pick);
  if (!picked) return { finder, worlds: withoutSketches(finder.worlds()), asked: files };
  const world = finder.worldOf(picked);
  return { finder, worlds: world ? [world] : [], asked: [picked] };
}

function reportNoWorld({ finder, asked }: Search, place: Place, problems: Problems): void {
  const known = finder.unreadable(asked);
  const worlds = known.filter(({ isWorld }) => isWorld);
  const empty = asked.find(
    (file) => (asked.length === 1 || /room|\.(txt|dat|html?)$/i.test(file.name)) && file.bytes.length === 0,
  );
  for (const { file, advice } of worlds.length > 0 ? worlds : known)
    problems.error({ file, line: 1 }, advice);
  if (worlds.length > 0 || (known.length > 0 && asked.length === 1)) return;
  if (empty) problems.error({ file: empty.name, line: 1 }, EMPTY);
  else problems.error(place, NO_WORLD);
}

/** Opens the world in a set of loose files, whatever its format. It never throws: every fault is a problem. */
export function openWorld(
  given: readonly WorldFile[],
  { pick, name, isDraft }: OpenOptions = {},
): OpenedFiles {
  const problems = new Problems();
  const place = { file: pick ?? name ?? given[0]?.name ?? "world", line: 1 };
  const searched = search(given, pick);
  const { finder, worlds, asked } = searched;
  const [found] = worlds;
  if (!found) {
    reportNoWorld(searched, place, problems);
    return failure(problems);
  }
  for (const { file, advice, isWorld } of finder.unreadable(asked)) {
    if (isWorld) problems.warn({ file, line: 1 }, advice);
  }
  if (worlds.length === 1) {
    const main = found.main.name;
    return { ...open(found, new Album(finder.files, folderOf(main), problems), problems, isDraft), main };
  }
  const choices = worlds.map(({ main }) => main.name);
  const named = [
    ...choices.slice(0, MAX_CHOICES_NAMED),
    ...(choices.length > MAX_CHOICES_NAMED ? ["…"] : []),
  ];
  problems.error(place, `There are ${choices.length} worlds here. Pick one of: ${named.join(", ")}`);
  return failure(problems, undefined, choices);
}

/** Opens a level that is one text in our own format, as a save or a replay embeds it. It has no pictures. */
export function openLevelText(text: string, name = "level.yaml"): OpenedFiles {
  // In what Lampwalk wrote, even a no-break space is meant.
  const main = isWrittenLevel(text)
    ? { name, text, byteLength: text.length, notes: [] }
    : textFileOf(name, text);
  return open({ main, reader: FILE_FORMATS.yaml, leftOut: () => [] }, undefined, new Problems());
}

/** For a host that could not get at the files at all. */
export function failedOpening(problems: readonly Problem[]): OpenedFiles {
  return { counts: NOTHING, problems, choices: [] };
}
