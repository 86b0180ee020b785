import * as v from "valibot";
import { hashText } from "../rules/hash.ts";
import type { Fact } from "../rules/ledger.ts";
import { DAMAGED_LINK, packText, unpackText } from "./packed-text.ts";
import {
  checkFormat,
  checkTurns,
  fitsInRecord,
  Heading,
  isFact,
  MAX_RECORD_BYTES,
  parsedJson,
  RecordError,
  readMotion,
  tooLarge,
  withinLimits,
} from "./record.ts";
import type { Recording, ReplayFile } from "./replay-file.ts";

const LINK_FORMAT = 1;

const CONTENT = v.object({
  settings: v.record(v.string(), v.string()),
  level: v.optional(v.string()),
  start: v.optional(v.array(v.custom<Fact>(isFact))),
  commands: v.array(v.string()),
  finalHash: v.string(),
});

/** `FORMAT.RUN.MOTION.end`, where the run is deflated JSON in base64url, with no hash but the last. Throws a RecordError. */
export function packReplay({ settings, level, start, turns, motion, finalHash }: Recording): string {
  const content = { settings, level, start, commands: turns.map(({ command }) => command), finalHash };
  const json = JSON.stringify(content);
  if (!fitsInRecord(json)) throw new RecordError(1, tooLarge("link"));
  const run = packText(json);
  return withinLimits(
    "link",
    turns.length,
    (hasExtras) => `${LINK_FORMAT}.${run}.${hasExtras ? motion : ""}.end`,
  );
}

/** The two parts between a link's format and its end. Throws a RecordError. */
function partsOf(packed: string): string[] {
  if (packed.length > MAX_RECORD_BYTES) throw new RecordError(1, tooLarge("link"));
  // Mail programs break long links across lines.
  const [format = "", ...parts] = packed.replace(/\s|%0[AD]|%20/gi, "").split(".");
  if (/^\d+$/.test(format)) checkFormat("link", { line: 1, text: format }, LINK_FORMAT);
  if (format !== String(LINK_FORMAT) || !parts[2]?.startsWith("end")) throw new RecordError(1, DAMAGED_LINK);
  return parts;
}

export function unpackReplay(packed: string): ReplayFile {
  const [run = "", motion = ""] = partsOf(packed);
  const content = v.safeParse(CONTENT, parsedJson(unpackText(run)), { abortEarly: true });
  if (!content.success) throw new RecordError(1, DAMAGED_LINK);
  const { settings, level, start, commands, finalHash } = content.output;
  checkTurns("link", commands.length);
  const lines = new Map(Object.entries(settings).map(([name, text]) => [name, { line: 1, text }]));
  return {
    heading: new Heading(lines, level === undefined ? undefined : { line: 1, text: level }),
    start: start?.map((fact) => ({ line: 1, fact })),
    turns: commands.map((command) => ({ line: 1, command })),
    motion: readMotion(motion),
    end: { line: 1, hash: finalHash },
  };
}

/** `FORMAT.LEVEL.CHECK.end`, where the level is its text, deflated, in base64url. */
export function packWorld(level: string): string {
  return `${LINK_FORMAT}.${packText(level)}.${hashText(level)}.end`;
}

/** Throws a RecordError. Deflate has no check of its own, and damaged prose would still read as a world. */
export function unpackWorld(packed: string): string {
  const [text = "", check] = partsOf(packed);
  const level = unpackText(text);
  if (check !== String(hashText(level))) throw new RecordError(1, DAMAGED_LINK);
  return level;
}
