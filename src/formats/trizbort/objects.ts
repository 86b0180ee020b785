import type { Id } from "../../world/script.ts";
import type { CharacterEntry, ObjectEntry } from "../level/schema.ts";
import { MAX_NESTING } from "../limits.ts";

const KINDS = /\s*\[([cuswhmfp!12 ]*)\]$/i;
const PRONOUNS = { m: "he", f: "she", p: "they" } as const;
/** A map says which rooms are dark, and not what lights them. */
const LIGHT = /\b(lamp|lantern|torch|flashlight|candle)s?\b/i;

export type Listed = { readonly id: Id } & (
  | { readonly section: "objects"; readonly entry: ObjectEntry }
  | { readonly section: "characters"; readonly entry: CharacterEntry }
);

interface Line {
  readonly name: string;
  readonly indent: number;
  readonly kinds: string;
}

function linesIn(objects: string): Line[] {
  return objects.split(/(?<!\\)\||\n/).flatMap((written) => {
    const line = written.replaceAll("\\|", "|").trim();
    const name = line.replace(KINDS, "");
    const kinds = KINDS.exec(line)?.[1]?.toLowerCase() ?? "";
    return name === "" ? [] : [{ name, kinds, indent: written.length - written.trimStart().length }];
  });
}

function articleOf({ kinds }: Line): string | undefined {
  return kinds.includes("!") ? "" : kinds.includes("2") ? "some" : undefined;
}

function objectOf(line: Line, holdsOthers: boolean, holder: Listed | undefined, room: Id): ObjectEntry {
  const has = (letter: string): true | undefined => line.kinds.includes(letter) || undefined;
  const supporter = has("u");
  const container = !supporter && (has("c") || holdsOthers) ? true : undefined;
  const isFixed = has("s") || has("h");
  return {
    name: line.name,
    article: articleOf(line),
    in: has("h") ? room : (holder?.id ?? room),
    // What is only seen to hold something, as a hat holds its band, can still be carried.
    fixed: isFixed ?? (container && !has("c") ? false : undefined),
    container,
    supporter,
    wearable: isFixed || supporter || has("c") ? undefined : has("w"),
    worn: !isFixed && !supporter && !has("c") && holder?.section === "characters" ? has("w") : undefined,
    tags: LIGHT.test(line.name) ? "light" : undefined,
  };
}

/** The things and people in a room's `<objects>`. `claim` gives each its id. */
export function listedIn(objects: string, room: Id, claim: (name: string) => Id): Listed[] {
  const lines = linesIn(objects);
  const holders: { readonly indent: number; readonly listed: Listed }[] = [];
  return lines.map((line, index): Listed => {
    const { name, kinds, indent } = line;
    while ((holders.at(-1)?.indent ?? -1) >= indent) holders.pop();
    const [id, next] = [claim(name), lines[index + 1]];
    const pronoun = Object.entries(PRONOUNS).find(([letter]) => kinds.includes(letter))?.[1];
    const holdsOthers = next !== undefined && next.indent > indent && !next.kinds.includes("h");
    const listed: Listed = pronoun
      ? { id, section: "characters", entry: { name, article: articleOf(line), pronoun, in: room } }
      : { id, section: "objects", entry: objectOf(line, holdsOthers, holders.at(-1)?.listed, room) };
    if (holders.length < MAX_NESTING - 1) holders.push({ indent, listed });
    return listed;
  });
}
