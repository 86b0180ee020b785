import { strToU8 } from "fflate";
import { extensionOf, folderOf, type WorldFile } from "../formats/files/world-file.ts";
import { zipsToOpen } from "../formats/find-worlds.ts";
import { failedOpening, type Loaded, type OpenedFiles, openWorld } from "../formats/open-world.ts";
import { type Problem, quoted } from "../formats/problems.ts";
import { InputError } from "./input-error.ts";
import type { FileContent, WorldFiles, WorldInput, WorldInputOptions } from "./types.ts";

/** With no extension, so that its content alone says what it is. */
const LONE_FILE = "level";
/** No world is written on one line without a colon or a tag. */
const NAME_OR_PATH = /^[^\n\r:<]+$|^[a-z]:\\.*$/i;
const STILL_ZIPPED = "This is a zip. Unpack it first, as in openWorld(await unzip(bytes)).";

interface Gathered extends WorldFiles {
  readonly files: readonly WorldFile[];
}

export function isContent(value: unknown): value is FileContent {
  return typeof value === "string" || ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
}

function isWorldFiles(input: WorldInput): input is WorldFiles {
  return typeof input === "object" && input !== null && "files" in input && Array.isArray(input.files);
}

function fileOf(name: unknown, read: () => unknown): WorldFile {
  if (typeof name !== "string") throw new TypeError("Each file is { name, text } or { name, bytes }.");
  let bytes: Uint8Array | undefined;
  return {
    name,
    get bytes(): Uint8Array {
      bytes ??= bytesOf(name, read());
      return bytes;
    },
  };
}

function bytesOf(name: string, content: unknown): Uint8Array {
  if (!isContent(content)) throw new TypeError(`The content of ${quoted(name)} is not text or bytes.`);
  if (typeof content === "string") return strToU8(content);
  return content instanceof ArrayBuffer ? new Uint8Array(content) : content;
}

function filesOf(input: WorldInput, name = LONE_FILE): WorldFile[] {
  if (isContent(input)) return [fileOf(name, () => input)];
  if (Array.isArray(input)) return input.map((file) => fileOf(file?.name, () => file.text ?? file.bytes));
  if (typeof input !== "object" || input === null)
    throw new TypeError("A world is a file's text or bytes, or several files by name.");
  const entries = input instanceof Map ? [...input] : Object.entries(input);
  return entries.map(([path, content]) => fileOf(path, () => content));
}

function errorIn(file: string, message: string): Problem {
  return { severity: "error", file, line: 1, message };
}

/** Any input in one form. */
export function gather(input: WorldInput, { name, pick }: WorldInputOptions): Gathered {
  if (isWorldFiles(input))
    return { ...input, files: filesOf(input.files), name: name ?? input.name, pick: pick ?? input.pick };
  if (typeof input === "string" && NAME_OR_PATH.test(input)) {
    const mend = "Read the file and give its content, or give shippedLevel(name) for a shipped level.";
    const message = `${quoted(input)} is a name, not the text of a world. ${mend}`;
    return { files: [], problems: [errorIn(name ?? LONE_FILE, message)] };
  }
  return { files: filesOf(input, name), name, pick };
}

/** A picked file may lie among any number of others that have nothing to do with it. */
function bearingOn({ loaded }: OpenedFiles, { pick, leftOut = [] }: Gathered): readonly Problem[] {
  if (pick === undefined) return leftOut;
  const lacksPicture =
    loaded &&
    [...loaded.world.rooms()].some(({ spec }) => spec.picture && !loaded.pictures.has(spec.picture));
  const isCompanion = ({ file }: Problem): boolean =>
    file !== pick && folderOf(file) === folderOf(pick) && extensionOf(file) === extensionOf(pick);
  return lacksPicture ? leftOut : leftOut.filter(isCompanion);
}

export function readWorld(input: WorldInput, options: WorldInputOptions = {}): OpenedFiles {
  const given = gather(input, options);
  const { files, pick, problems = [] } = given;
  // A zip that is left after `unzip` was inside another, and the reader has advice for that.
  const zips = isWorldFiles(input) ? [] : zipsToOpen(files, pick);
  if (zips.length > 0) return failedOpening(zips.map(({ name }) => errorIn(name, STILL_ZIPPED)));
  const opening = problems.some(({ severity }) => severity === "error")
    ? failedOpening([])
    : openWorld(files, given);
  return { ...opening, problems: [...bearingOn(opening, given), ...problems, ...opening.problems] };
}

/** A world and its warnings. Throws an InputError if it cannot be played. */
export function loadWorld(input: WorldInput, options: WorldInputOptions = {}): [Loaded, readonly Problem[]] {
  const { loaded, problems } = readWorld(input, options);
  if (!loaded) throw new InputError(problems);
  return [loaded, problems];
}
