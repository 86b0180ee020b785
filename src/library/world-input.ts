import { strToU8 } from "fflate";
import type { WorldFile } from "../formats/files/world-file.ts";
import { failedOpening, type Opening, openWorld } from "../formats/open-world.ts";
import { quoted } from "../formats/problems.ts";
import type { FileContent, ShippedLevel, WorldInput, WorldInputOptions } from "./types.ts";

/** With no extension, so that its content alone says what it is. */
const LONE_FILE = "level";
/** No world is written on one line without a colon or a tag. */
const NAME_OR_PATH = /^[^\n\r:<]+$|^[a-z]:\\.*$/i;

export function isContent(value: unknown): value is FileContent {
  return typeof value === "string" || ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
}

export function isShipped(input: WorldInput): input is ShippedLevel {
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
  if (isShipped(input)) return filesOf(input.files);
  if (Array.isArray(input)) return input.map((file) => fileOf(file?.name, () => file.text ?? file.bytes));
  if (typeof input !== "object" || input === null)
    throw new TypeError("A world is a file's text or bytes, or several files by name.");
  const entries = input instanceof Map ? [...input] : Object.entries(input);
  return entries.map(([path, content]) => fileOf(path, () => content));
}

export function readWorld(input: WorldInput, { name, pick }: WorldInputOptions): Opening {
  if (typeof input === "string" && NAME_OR_PATH.test(input)) {
    const mend = "Read the file and give its content, or give shippedLevel(name) for a shipped level.";
    return failedOpening(name ?? LONE_FILE, `${quoted(input)} is a name, not the text of a world. ${mend}`);
  }
  return openWorld(filesOf(input, name), { name, pick });
}
