import type { World } from "../world/world.ts";
import { type Paragraph, paragraph } from "./paragraph.ts";
import { table } from "./table.ts";
import type { HelpRow } from "./verbs/entry.ts";
import { GRAMMAR } from "./verbs/index.ts";
import { grammarOfWorld } from "./world-grammar.ts";

export interface HelpSection {
  readonly title: string;
  readonly rows: readonly HelpRow[];
}

const SHORTCUTS: HelpSection = {
  title: "Saying more at once",
  rows: [
    { usage: "then, and, .", meaning: "join commands on one line", example: "take the bun then go north" },
    { usage: "it, them, him, her", meaning: "what you last named", example: "examine the bun and take it" },
    { usage: "/COMMAND", meaning: "the game's own command, where a world uses the word", example: "/hint" },
  ],
};

/** The help, as data. */
export const HELP: readonly HelpSection[] = [
  ...GRAMMAR.map(({ title, entries }) => ({ title, rows: entries.flatMap(({ help }) => help ?? []) })),
  SHORTCUTS,
].filter(({ rows }) => rows.length > 0);

/** All of the help, or with a topic the rows for that word. */
export function helpOn(topic: string, world: World): Paragraph[] {
  const [word = ""] = topic.split(" ");
  const isAbout = (text: string): boolean => text.toLowerCase().split(/\W+/).includes(word);
  const added = grammarOfWorld(world);
  const entries = [...GRAMMAR.flatMap((chapter) => chapter.entries), ...added].filter(
    ({ help }) => help && word !== "",
  );
  const taught = entries.filter(({ help }) => isAbout(help?.usage ?? ""));
  const implied = entries.filter(({ patterns }) =>
    patterns.some((pattern) => isAbout(pattern.split(" ")[0] ?? "")),
  );
  const rows = (taught.length > 0 ? taught : implied).flatMap(({ help }) => help ?? []);
  if (rows.length > 0) {
    return rows.map(({ usage, meaning, example }) =>
      paragraph("listing", `${usage}: ${meaning}. For example, "${example}".`),
    );
  }
  const own = { title: "In this world", rows: added.flatMap(({ help }) => help ?? []) };
  return [...HELP, ...(own.rows.length > 0 ? [own] : [])].map(({ title, rows }) =>
    table(
      rows.map(({ usage, meaning }) => [usage, meaning]),
      title,
    ),
  );
}
