import { ACTIONS, type Verb, type VerbTypes } from "./actions/index.ts";

export type CommandOf<V extends Verb> = { [One in V]: { readonly verb: One } & VerbTypes[One]["slots"] }[V];

/** What an actor does, fully resolved: ids and passage words, never raw input. */
export type Command = CommandOf<Verb>;

const BARE_WORD = /^[\p{L}\p{N}$_.:-]+$/u;
const TOKEN = /"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4}|[\u007f-\u009f])*"|\S+/gu;

function fieldOf(slot: string): string {
  return slot.replace("?", "");
}

/** The form that journals and replays hold: `give bun gatekeeper`. Odd ids are quoted as in JSON. */
export function writeCommand(command: Command): string {
  const fields: Readonly<Record<string, unknown>> = { ...command };
  const words = ACTIONS[command.verb].slots
    .map((slot) => fields[fieldOf(slot)])
    .filter((value) => typeof value === "string")
    .map((value) => (BARE_WORD.test(value) ? value : JSON.stringify(value)));
  if ("order" in command) words.push(writeCommand(command.order));
  return [command.verb, ...words].join(" ");
}

/** Undefined for a text that `writeCommand` could not have written. */
export function readCommand(text: string, resolve: (word: string) => string = String): Command | undefined {
  const words: string[] = [];
  for (const token of text.match(TOKEN) ?? []) {
    const word = unquote(token);
    if (word === undefined) return undefined;
    words.push(resolve(word));
  }
  return commandFrom(words);
}

function unquote(token: string): string | undefined {
  if (BARE_WORD.test(token)) return token;
  try {
    const value: unknown = JSON.parse(token);
    return typeof value === "string" ? value : undefined;
  } catch {
    return undefined;
  }
}

function commandFrom([verb = "", ...words]: readonly string[], isOrder = false): Command | undefined {
  if (!Object.hasOwn(ACTIONS, verb)) return undefined;
  const fields: Record<string, unknown> = { verb };
  for (const slot of ACTIONS[verb as Verb].slots) {
    // An order takes all the words that are left, and cannot hold another.
    const value = slot !== "order" ? words.shift() : isOrder ? undefined : commandFrom(words.splice(0), true);
    if (value !== undefined) fields[fieldOf(slot)] = value;
    else if (!slot.endsWith("?")) return undefined;
  }
  return words.length === 0 ? (fields as Command) : undefined;
}
