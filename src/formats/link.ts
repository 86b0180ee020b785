import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import type { Fact } from "../rules/ledger.ts";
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

/** Every host has these, but the engine compiles without any host's types. */
declare const btoa: (binary: string) => string;
declare const atob: (base64: string) => string;

const LINK_FORMAT = 1;
/** Deflate can swell a thousandfold, so it is fed little enough at a time to stop near the limit. */
const BYTES_PER_PUSH = 4096;
const DAMAGED = "This link is cut off or damaged. Copy the whole of it again.";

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
  const bytes = deflateSync(strToU8(json), { level: 9 });
  const run = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return withinLimits(
    "link",
    turns.length,
    (hasExtras) => `${LINK_FORMAT}.${run}.${hasExtras ? motion : ""}.end`,
  );
}

export function unpackReplay(packed: string): ReplayFile {
  if (packed.length > MAX_RECORD_BYTES) throw new RecordError(1, tooLarge("link"));
  // Mail programs break long links across lines.
  const [format = "", run = "", motion = "", end] = packed.replace(/\s|%0[AD]|%20/gi, "").split(".");
  if (/^\d+$/.test(format)) checkFormat("link", { line: 1, text: format }, LINK_FORMAT);
  const isWhole = format === String(LINK_FORMAT) && end?.startsWith("end");
  const content = v.safeParse(CONTENT, isWhole ? parsedJson(inflated(run)) : undefined, { abortEarly: true });
  if (!content.success) throw new RecordError(1, DAMAGED);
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

function inflated(base64url: string): string {
  const parts: Uint8Array[] = [];
  let length = 0;
  const inflate = new Inflate((part) => {
    parts.push(part);
    length += part.length;
  });
  try {
    const bytes = strToU8(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), true);
    for (let at = 0; at < bytes.length && length <= MAX_RECORD_BYTES; at += BYTES_PER_PUSH) {
      inflate.push(bytes.subarray(at, at + BYTES_PER_PUSH), at + BYTES_PER_PUSH >= bytes.length);
    }
  } catch {
    throw new RecordError(1, DAMAGED);
  }
  if (length > MAX_RECORD_BYTES) throw new RecordError(1, tooLarge("link"));
  const whole = new Uint8Array(length);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return strFromU8(whole);
}
