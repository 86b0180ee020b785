import type { Course, Dialect } from "./courses/course.ts";
import { gatherRooms, gatherSixExit, gatherTabbed } from "./courses/course-files.ts";
import { readRoomsCourse, readSixExitCourse, readTabbedCourse } from "./courses/read-course.ts";
import { isRoomsFile } from "./courses/rooms-file.ts";
import { isSixExitFile } from "./courses/six-exit.ts";
import { isTabbedFile } from "./courses/tabbed.ts";
import { courseToLevel } from "./courses/to-level.ts";
import { isXmlFile, readXml } from "./courses/xml.ts";
import { type Folder, textsOf, type WorldTexts } from "./files/folder.ts";
import type { TextFile } from "./files/text-file.ts";
import { extensionOf, stemOf } from "./files/world-file.ts";
import { gatherLevel, hasRooms, isLevelIndex, isYaml } from "./level/level-files.ts";
import { readLevel } from "./level/read-level.ts";
import type { LevelReading } from "./level/reading.ts";
import { ENTRY_MARKS, MAX_EXITS, MAX_OBJECTS, MAX_ROOMS, tooMany } from "./limits.ts";
import type { Problems } from "./problems.ts";
import { PUBLISHED_MARK } from "./published-page.ts";
import { readTrizbort } from "./trizbort/to-level.ts";

export type Format = "lampwalk" | "trizbort" | Dialect;

interface Detector {
  /** A file that is not text has an empty one. */
  detect(file: TextFile): boolean;
}

export interface WorldReader extends Detector {
  gather(file: TextFile, folder: Folder): WorldTexts;
  /** What starts an entry, by which a text is measured before it is read. */
  readonly entryMarks: RegExp;
  /** There is no reading only after an error. */
  read(texts: WorldTexts, problems: Problems): { readonly format: Format; readonly reading?: LevelReading };
}

export interface UnreadableFormat extends Detector {
  /** What the file is, and what can be done. */
  readonly advice: string;
  /** It is worth a remark even beside a world that can be read. */
  readonly isWorld: boolean;
}

const SAMPLE_CHARACTERS = 20_000;
const START_AFRESH = 'Write its rooms as a level instead: "lampwalk new" makes one to start from.';

function matching(pattern: RegExp, extensions = ""): Detector["detect"] {
  return ({ name, text }) =>
    (extensions !== "" && extensions.split(" ").includes(extensionOf(name))) ||
    pattern.test(text.slice(0, SAMPLE_CHARACTERS));
}

function otherWorld(what: string, mend: string, detect: Detector["detect"]): UnreadableFormat {
  return { detect, advice: `This is ${what}, which Lampwalk cannot read. ${mend}`, isWorld: true };
}

function alone(main: TextFile): WorldTexts {
  return { main, leftOut: () => [] };
}

function level(detect: Detector["detect"]): WorldReader {
  return {
    detect,
    gather: gatherLevel,
    entryMarks: ENTRY_MARKS.yaml,
    read: (texts, problems) => ({
      format: "lampwalk",
      reading: readLevel(textsOf(texts), { file: texts.main.name, line: 1 }, problems),
    }),
  };
}

function course(readCourse: (texts: WorldTexts, problems: Problems) => Course): WorldReader["read"] {
  return (texts, problems) => {
    const top = { file: texts.main.name, line: 1 };
    const entries = readCourse(texts, problems);
    const beyond = entries.rooms[MAX_ROOMS];
    if (beyond) problems.error(beyond.place, tooMany("rooms"));
    if (entries.rooms.reduce((sum, { rows }) => sum + rows.length, 0) > MAX_EXITS)
      problems.error(top, tooMany("exits"));
    if (entries.objects.length > MAX_OBJECTS) problems.error(top, tooMany("objects"));
    if (entries.rooms.length === 0)
      problems.error(top, "No room could be read from this file. Check its first.");
    const reading = problems.hasErrors ? undefined : courseToLevel(entries, top, problems);
    return { format: entries.dialect, reading };
  };
}

/** Every format that Lampwalk knows of. A file is of the first that it fits. */
export const FILE_FORMATS = {
  save: {
    detect: matching(/^["']?lampwalk["']? *: *["']?save\b/m),
    advice: 'This is a save, not a world. Load it with "lampwalk play --load", or import it under Saves.',
    isWorld: false,
  },
  replay: {
    detect: matching(/^\s*Lampwalk replay/),
    advice: 'This is a replay, not a world. Watch it with "lampwalk replay", or drop it on the page.',
    isWorld: false,
  },
  published: {
    detect: ({ text }) =>
      text.startsWith("<!doctype") && text.slice(0, SAMPLE_CHARACTERS).includes(PUBLISHED_MARK),
    advice: "This is a published game, not a world's own files. Open it in a browser to play it.",
    isWorld: false,
  },
  yaml: level((file) => isYaml(file.name) && (isLevelIndex(file.name) || hasRooms(file))),
  trizbort: {
    detect: matching(/<trizbort[\s>]/, "trizbort"),
    gather: alone,
    entryMarks: ENTRY_MARKS.markup,
    read: ({ main }, problems) => ({ format: "trizbort", reading: readTrizbort(main, problems) }),
  },
  document: {
    detect: matching(/^\{\\rtf/, "rtf doc docx odt pages pdf xls xlsx ods"),
    advice: "This is a word processor's or a spreadsheet's own file. Save it as plain text, and open that.",
    isWorld: false,
  },
  xml: {
    detect: isXmlFile,
    gather: alone,
    entryMarks: ENTRY_MARKS.markup,
    read: course(({ main }, problems) => readXml(main, problems)),
  },
  "six-exit": {
    detect: isSixExitFile,
    gather: gatherSixExit,
    entryMarks: ENTRY_MARKS.lines,
    read: course(readSixExitCourse),
  },
  rooms: {
    detect: (file) => isRoomsFile(file, /room/i.test(stemOf(file.name))),
    gather: gatherRooms,
    entryMarks: ENTRY_MARKS.lines,
    read: course(readRoomsCourse),
  },
  tabbed: {
    detect: isTabbedFile,
    gather: gatherTabbed,
    entryMarks: ENTRY_MARKS.lines,
    read: course(readTabbedCourse),
  },
  /** JSON, or YAML under any other name. */
  level: level(hasRooms),
  twine: otherWorld(
    "a Twine story",
    `${START_AFRESH} Each passage is a room, and each link an exit.`,
    ({ name, text }) =>
      /^(twee|tw)$/.test(extensionOf(name)) ||
      /^:: *(StoryTitle|StoryData|Start)\b|<tw-storydata\s/m.test(text),
  ),
  inform: otherWorld(
    "an Inform story",
    `${START_AFRESH} Or play it in an interpreter.`,
    matching(
      /^[A-Z][^.\n]{0,80} is a (\w+ )?room\.|^Include "(Parser|VerbLib)|^Constant Story\b/m,
      "ni i7x z3 z5 z8 zblorb ulx gblorb",
    ),
  ),
  "colossal-cave": otherWorld(
    "the data file of the original Adventure, in numbered sections",
    "Its puzzles are in its program. Open a course's version of it, such as CrowtherRooms.txt, instead.",
    matching(/^\s*1 *\n *1[ \t]+\p{L}.*\n(?:\d+[ \t].*\n)+(?:-1\b|.*$)/u),
  ),
  "four-exit": otherWorld(
    "a room of a four-exit course world, with a file for each room",
    'Join the rooms in one six-exit file: for each, "// ROOM n", its exits north, south, east, west, up and down, its points, its picture, its texts and "END".',
    matching(/^\s*(?:\/\/.*\s+)?(?=[-\d\s]{0,40}-1\b)(?:-?\d{1,4}\s+){4}\d{1,6} *\n.*\p{L}/u),
  ),
  "comma-separated": {
    detect: ({ name, text }) =>
      /^(dat|csv)$/.test(extensionOf(name)) &&
      /^\s*"?\d+"?([,;])"?\p{L}.*\1/u.test(text.slice(0, SAMPLE_CHARACTERS)),
    advice:
      "This table has commas or semicolons between its fields. If it is a world, save it with tabs instead.",
    isWorld: false,
  },
  archive: {
    detect: ({ name }) => /^(zip|7z|rar|tar|gz|tgz|jar)$/.test(extensionOf(name)),
    advice: "This is an archive that Lampwalk cannot look into. Unpack it, and open its folder.",
    isWorld: false,
  },
} as const satisfies Record<string, WorldReader | UnreadableFormat>;

export type FileFormat = keyof typeof FILE_FORMATS;
