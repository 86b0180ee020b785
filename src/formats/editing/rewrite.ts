/** Finds which of a level's files says each thing that has changed, and changes it there. */
import { folderOf } from "../files/world-file.ts";
import { sectionOf } from "../level/level-files.ts";
import { type MapNode, parseYaml } from "../level/parse-yaml.ts";
import { roleOfValue } from "../level/roles.ts";
import { isTableName, type Level } from "../level/schema.ts";
import { tableOf } from "../level/table.ts";
import { withLineEndsOf, withLineFeeds } from "./line-ends.ts";
import { blockPair } from "./render.ts";
import { keyOf, type Renaming, Splicer } from "./splicer.ts";
import { type FieldValues, givenEntries, isSame, lookUp } from "./values.ts";

/** Each of a world's YAML files, by name. */
export type Texts = ReadonlyMap<string, string>;

/** One YAML document of a level. */
interface Part {
  readonly file: string;
  readonly top: MapNode;
  /** The section whose heading it leaves out, if it does. */
  readonly section?: string;
  /** Its fields and sections, each with the ids of its entries. */
  readonly holds: ReadonlyMap<string, readonly string[]>;
}

/** As the splicer needs it. */
function plainText(text: string): string {
  const plain = withLineFeeds(text);
  return plain.endsWith("\n") ? plain : `${plain}\n`;
}

function partsOf(file: string, text: string): Part[] {
  // The reader takes a no-break space for a plain one, and it is as long.
  const tops = parseYaml(plainText(text).replaceAll("\u00a0", " ")).tops.filter((top) => top.kind === "map");
  return tops.map((top) => {
    const keys = top.pairs.map(keyOf);
    const section = keys.some(isTableName) ? undefined : sectionOf(file);
    if (section) return { file, top, section, holds: new Map([[section, keys]]) };
    const holds = top.pairs.map((pair): [string, string[]] => [
      keyOf(pair),
      pair.value?.kind === "map" ? pair.value.pairs.map(keyOf) : [],
    ]);
    return { file, top, holds: new Map(holds) };
  });
}

/** The files that say `after` where they said `before`. `names` are those of the level, its main file first. */
export function rewrite(
  texts: Texts,
  names: readonly string[],
  [before, after]: readonly [Level, Level],
  renaming?: Renaming,
): Texts {
  const [was, now] = [before as FieldValues, after as FieldValues];
  const changed = Object.keys({ ...was, ...now }).filter((key) => !isSame(was[key], now[key]));
  // A file that is not named for a section and does not mention it need not be parsed.
  const bearsOn = (name: string): boolean =>
    changed.some(
      (key) => sectionOf(name) === key || new RegExp(`\\b${key}["']?\\s*:`).test(texts.get(name) ?? ""),
    );
  const parts = names.flatMap((name, index) =>
    index === 0 || bearsOn(name) ? partsOf(name, texts.get(name) ?? "") : [],
  );

  const homeOf = (key: string): Part | undefined => {
    const holders = parts.filter(({ holds }) => holds.has(key));
    const main = parts.find(({ file, section }) => file === names[0] && !section);
    const isApart = isTableName(key) && key !== "endings" && names.length > 1;
    return (
      holders.find(({ file }) => sectionOf(file) === key) ?? holders.at(-1) ?? (isApart ? undefined : main)
    );
  };
  /** What a part has of a field or a section, before and after. */
  const shareOf = (part: Part, key: string): [unknown, unknown] => {
    const isHome = homeOf(key) === part;
    if (!isTableName(key)) return isHome ? [was[key], now[key]] : [undefined, undefined];
    const [old, table = {}] = [was[key] as FieldValues | undefined, now[key] as FieldValues | undefined];
    const ids = part.holds.get(key) ?? [];
    const own = new Set(ids.map((id) => (key === "rooms" && id === renaming?.from ? renaming.to : id)));
    const isNew = (id: string): boolean => lookUp(old, id) === undefined && id !== renaming?.to;
    const entries = givenEntries(table).filter(([id]) => own.has(id) || (isHome && isNew(id)));
    if (ids.length + entries.length === 0) return [undefined, undefined];
    return [ids.length > 0 ? tableOf(ids.map((id) => [id, lookUp(old, id)])) : undefined, tableOf(entries)];
  };

  const rewritten = new Map(texts);
  for (const file of new Set(parts.map((part) => part.file))) {
    const text = texts.get(file) ?? "";
    const splicer = new Splicer(plainText(text), renaming);
    for (const part of parts.filter((one) => one.file === file)) {
      const shares = changed.map((key) => [key, shareOf(part, key)] as const);
      const [old, next] = [0, 1].map((side) => tableOf(shares.map(([key, share]) => [key, share[side]])));
      const within = (all: FieldValues = {}): FieldValues =>
        part.section ? ((all[part.section] ?? {}) as FieldValues) : all;
      const role = part.section ? roleOfValue("other", part.section) : "other";
      splicer.changeTop(part.top, within(old), within(next), role);
    }
    const result = splicer.result();
    if (result !== plainText(text))
      rewritten.set(file, withLineEndsOf(text, /[\r\n]$/.test(text) ? result : result.replace(/\n$/, "")));
  }
  for (const key of changed.filter((one) => !homeOf(one))) {
    const file = `${folderOf(names[0] ?? "")}${isTableName(key) ? key : "level"}.yaml`;
    const start = rewritten.get(file) ?? "";
    rewritten.set(
      file,
      withLineEndsOf(start, `${start && plainText(start)}${blockPair(key, now[key], "other", 0)}\n`),
    );
  }
  return rewritten;
}
