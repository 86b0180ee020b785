// Writes tests/fixtures/version-1. Once a format is released its fixtures are never written again.
import { mkdirSync, writeFileSync } from "node:fs";
import { Game } from "../../src/game/game.ts";
import { packRun } from "../../src/game/link.ts";
import { recordReplay } from "../../src/game/replay.ts";
import { openSave, writeSave } from "../../src/game/save.ts";
import { solutionLines } from "../../src/game/solution.ts";
import { mazeGame } from "../transcripts/worlds.ts";
import { playDigest } from "./play-digest.ts";
import { loadedFrom, shippedGame } from "./shipped.ts";

const FOLDER = "tests/fixtures/version-1";
const expected: Record<string, unknown> = {};

function write(name: string, text: string, game: Game): void {
  const { room, turn, score, inventory, ending, hash } = game.status();
  writeFileSync(`${FOLDER}/${name}`, text);
  expected[name] = { room, turn, score, inventory, ending, hash };
}

/** A save from half-way, and a replay and a link of the whole. */
function record(name: string, game: Game, lines: readonly string[]): void {
  for (const [index, line] of lines.entries()) {
    if (index === Math.floor(lines.length / 2)) write(`${name}.save`, writeSave(game), game);
    game.send(line);
  }
  write(`${name}.replay`, recordReplay(game), game);
  write(`${name}.link`, `${packRun(game)}\n`, game);
}

mkdirSync(FOLDER, { recursive: true });
const maze = mazeGame({ seed: "version one, 迷", gen: "1" });
record("maze", maze, ["hint", "z", "undo", ...(solutionLines(maze.state) ?? [])]);

const unedited = writeSave(mazeGame({ seed: "version one", size: "4x4", gen: "1" }));
const edited = openSave(unedited.replace("carrying: []", "carrying: [yarn]"));
record("edited", edited, solutionLines(edited.state) ?? []);

const shipped = shippedGame("cavern");
record("shipped", shipped, shipped.world.spec.walkthrough ?? []);

const { world, source } = loadedFrom("tests/fixtures/worlds/numbered");
record("imported", new Game(world, source), [
  "down",
  "north",
  "take all",
  "south",
  "down",
  "take all",
  "up",
  "drop keg",
  "up",
]);

for (const name of ["lancaster", "williamsburg"]) {
  const level = shippedGame(name);
  record(name, level, level.world.spec.walkthrough ?? []);
}

/** Between them these have all seven puzzles, each character, a chute, and keyed gates. */
const RECIPES = [
  ...["amber-fox", "velvet-thunder", "quiet-otter", "copper-moth", "tin-lark"].map((seed) => ({ seed })),
  { seed: "small-wren", size: "4x4" },
  { seed: "tall-heron", size: "9x6", floors: "4" },
];
const catalogue = RECIPES.map((fields) => {
  const game = mazeGame({ ...fields, gen: "1" });
  const digest = playDigest(game);
  const puzzles = game.world.awards.filter(({ kind }) => kind === "puzzle");
  for (const line of solutionLines(game.state) ?? []) {
    const [save, before] = [writeSave(game), game.status()];
    const unsolved = puzzles.filter(({ id }) => !game.state.awarded.get(id));
    game.send(line);
    // The save is from one move before a puzzle is solved, when its machines are part of the way through.
    const solved = unsolved.find(({ id }) => game.state.awarded.get(id));
    if (solved) write(`${fields.seed}.${solved.id}.save`, save, { status: () => before });
  }
  write(`${fields.seed}.replay`, recordReplay(game), game);
  return { recipe: game.source.recipe, puzzles: puzzles.map(({ title }) => title), digest };
});
writeFileSync("tests/fixtures/generator-1.json", `${JSON.stringify(catalogue, null, 2)}\n`);

writeFileSync(`${FOLDER}/expected.json`, `${JSON.stringify(expected, null, 2)}\n`);
