import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { Game } from "../../src/game/game.ts";
import type { Reply } from "../../src/game/reply.ts";
import { compile, isOptional, matchesOf } from "../../src/language/pattern.ts";
import { COMMON_REFUSALS } from "../../src/language/refusals.ts";
import { GRAMMAR, VERB_WORDS } from "../../src/language/verbs/index.ts";
import { TRAIT_GRAMMAR } from "../../src/language/verbs/traits.ts";
import { tokenise } from "../../src/language/words.ts";
import { solve } from "../../src/maze/solver.ts";
import { ACTIONS } from "../../src/rules/actions/index.ts";
import { readCommand } from "../../src/rules/command.ts";
import { open as openLevel, start } from "../formats/worlds.ts";
import { cave, cottage, gameOf, mazeGame } from "./worlds.ts";

// A transcript's first line names its world: `cottage`, `cave`, `level FILE`, or `maze SEED SIZE FLOORS`. Then:
//   > LINE                       is typed
//   ! COMMAND                    is done without typing, written as in a replay
//   ... until ACTOR is STATE     skips along the solver's run to the turn that brings that about
//   # REMARK                     is for the reader
// Everything else is what the game replied. After a change of wording, `npx vitest run -u` rewrites that.

const FOLDER = new URL("./", import.meta.url);

function open(header: string): Game {
  const [name, seed, size, floors] = header.split(" ");
  if (name === "maze") return mazeGame({ seed, size, floors, gen: "1" });
  if (name === "level") return start(openLevel({ "level.yaml": readFileSync(new URL(seed, FOLDER)) })).game;
  return gameOf(name === "cave" ? cave() : cottage());
}

function skipUntil(game: Game, line: string): Reply {
  const [, actor = "", mood] = /until (\S+) is (\S+)/.exec(line) ?? [];
  for (const command of solve(game.state) ?? []) {
    const reply = game.replay(command);
    if (game.state.machine.get(actor) === mood) return reply;
  }
  throw new Error(`The solver never gets ${line}.`);
}

function perform(game: Game, line: string): Reply {
  if (line.startsWith(">")) return game.send(line.slice(1).trim());
  if (line.startsWith("...")) return skipUntil(game, line);
  const command = readCommand(line.slice(1));
  if (!command) throw new Error(`${line} is no command.`);
  return game.act(command);
}

function shown({ paragraphs, requests }: Reply): string[] {
  return [
    ...paragraphs.map(({ text }) => text),
    ...requests.map((request) => `(Request: ${Object.values(request).join(" ").trim()})`),
  ];
}

function play(name: string) {
  const [header = "", ...lines] = readFileSync(new URL(name, FOLDER), "utf8").split(/\r?\n/);
  const game = open(header);
  const written = [header, ...(header.startsWith("maze") ? [] : shown(game.opening))];
  const moods = new Set<string>();
  const noteMoods = () => {
    for (const { id } of game.world.spec.actors) moods.add(`${id} ${game.state.machine.get(id)}`);
  };
  noteMoods();
  for (const line of lines.filter((one) => /^(>|! |\.\.\. |# )/.test(one))) {
    if (!written.at(-1)?.startsWith("# ")) written.push("");
    written.push(line);
    if (line.startsWith("# ")) continue;
    const reply = perform(game, line);
    written.push(...(line.startsWith(">") ? [] : [`(${reply.input})`]), ...shown(reply));
    noteMoods();
  }
  return { name, game, moods, text: `${written.join("\n")}\n` };
}

const runs = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".txt"))
  .map(play);
const replies = runs.flatMap(({ game }) => game.replies);
const handMade = runs.filter(({ game }) => !("recipe" in game.source));

describe("transcripts", () => {
  it.each(runs)("$name reads as written", async ({ name, text }) => {
    await expect(text).toMatchFileSnapshot(name);
  });

  it("carry out every verb of the rules", () => {
    const commands = handMade.flatMap(({ game }) => game.journal.map(({ command }) => readCommand(command)));
    const verbs = new Set(commands.flatMap((one) => [one?.verb, one?.verb === "order" && one.order.verb]));
    expect(Object.keys(ACTIONS).filter((verb) => !verbs.has(verb))).toEqual([]);
  });

  it("type every entry of the grammar", () => {
    const lines = replies.map(({ input }) => tokenise(input?.replace(/^\w+, /, "") ?? ""));
    const isTyped = (pattern: string) =>
      lines.some((words) =>
        matchesOf(compile(pattern), words).some(
          ({ unmet, literals }) => literals > 0 && unmet.every(isOptional),
        ),
      );
    const untyped = [
      ...GRAMMAR.flatMap(({ entries }) => entries),
      ...Object.values(TRAIT_GRAMMAR).flat(),
    ].filter(({ patterns }) => !patterns.some(isTyped));
    expect(untyped.map(({ patterns }) => patterns[0])).toEqual([]);
  });

  it("meet every refusal", () => {
    const met = new Set(
      replies.flatMap(({ events }) => events.map((event) => event.type === "refused" && event.reason)),
    );
    const tables = [COMMON_REFUSALS, ...Object.values(VERB_WORDS).map(({ refusals }) => refusals)];
    expect(tables.flatMap(Object.keys).filter((reason) => !met.has(reason))).toEqual([]);
  });

  it("show every state of every character in the mazes", () => {
    const mazes = runs.filter((run) => !handMade.includes(run));
    const actors = mazes.flatMap(({ game }) => game.world.spec.actors);
    const all = new Set(
      actors.flatMap(({ id, spec }) =>
        Object.keys(spec.machine?.states ?? {}).map((mood) => `${id} ${mood}`),
      ),
    );
    expect(new Set(actors.map(({ id }) => id))).toEqual(
      new Set(["hero", "wren", "mapmaker", "magpie", "cat", "gatekeeper"]),
    );
    expect([...all].filter((mood) => !mazes.some(({ moods }) => moods.has(mood)))).toEqual([]);
  });
});
