// The table of docs/puzzles.md: npm run bench:puzzles -- [tricky|fiendish|stroll|hints] [seeds] [first seed]
import { Hints } from "../../src/game/hints.ts";
import { newMaze } from "../../src/library/index.ts";
import { PrivateGame } from "../../src/library/text-game.ts";
import { editionOf } from "../../src/maze/build-maze.ts";
import { GENERATORS } from "../../src/maze/generators.ts";
import { followHints } from "../maze/puzzles/hint-follower.ts";
import { muddled } from "../maze/puzzles/muddled.ts";
import { plannedMaze } from "../maze/puzzles/planned.ts";
import { playSimply } from "../maze/puzzles/simple-bot.ts";
import { firstGameMinutes, mean, repeatShares, roomSentences, survey } from "../maze/puzzles/survey.ts";
import { timed } from "./timing.ts";

const [kind = "tricky", count = "1000", first = "0"] = process.argv.slice(3);
const seeds = Array.from({ length: Number(count) }, (_, index) => `s${Number(first) + index}`);

function spread(numbers) {
  const sorted = numbers.toSorted((one, other) => one - other);
  return `least ${sorted[0]}, median ${sorted[sorted.length >> 1]}, most ${sorted.at(-1)}`;
}

const total = (list, field) => list.reduce((sum, one) => sum + Number(one[field]), 0);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

const repeats = (mazes) => percent(mean(repeatShares(mazes.map(({ sentences }) => sentences))));

/** As many of the mazes as can be put in the order in which New maze deals editions. */
function inTurn(mazes) {
  const piles = GENERATORS[2].editions.map((edition) =>
    mazes.filter(({ seed }) => editionOf({ seed, generator: 2 }) === edition),
  );
  const rounds = Math.min(...piles.map(({ length }) => length));
  return Array.from({ length: rounds }, (_, round) => piles.map((pile) => pile[round])).flat();
}

function table() {
  // The first mazes that a process makes are slower, while its code is being compiled.
  const cold = timed(() => plannedMaze({ seed: "cold", challenge: kind })).milliseconds;
  for (const seed of ["a", "b", "c", "d", "e"]) plannedMaze({ seed, challenge: kind });
  const mazes = seeds.map((seed) => {
    const { result: maze, milliseconds } = timed(() => plannedMaze({ seed, challenge: kind }));
    const isBotWin = playSimply(new PrivateGame(maze.play()));
    const minutes = Math.round(firstGameMinutes(maze));
    return { seed, milliseconds, isBotWin, minutes, sentences: roomSentences(maze), ...survey(maze) };
  });
  const wings = mazes.flatMap((maze) => maze.wings);
  const each = (measure) => spread(mazes.map(measure));
  return {
    "Wings that can never be lost": `${total(wings, "isUnlosable")} of ${wings.length}`,
    "Won by the solver at the full score": total(mazes, "isWon"),
    "Fewest workings in a wing after the first": each((maze) =>
      Math.min(...maze.wings.slice(1).map(({ workings }) => workings)),
    ),
    "Wings that undo a setting": each((maze) => total(maze.wings, "undoes")),
    "Most decoys in a wing": each((maze) => Math.max(...maze.wings.map(({ decoys }) => decoys))),
    "Wings that need both adventurers": each((maze) => total(maze.wings, "needsTwo")),
    "Locks met before their means": percent(total(wings, "locksFirst") / total(wings, "mechanisms")),
    "Most plain rooms in a row": each(({ longestRun }) => longestRun),
    "Won by the simple bot": total(mazes, "isBotWin"),
    "Room sentences seen in the two seeds before": repeats(mazes),
    "The same, with the editions in turn": repeats(inTurn(mazes)),
    "Estimated minutes for a first game": each(({ minutes }) => minutes),
    Par: each(({ par }) => par),
    "Moves in the finale": each(({ finale }) => finale),
    "Milliseconds of CPU to make": each(({ milliseconds }) => milliseconds),
    "Milliseconds of CPU to make a process's first": cold,
    "Slowest seed": mazes.toSorted((one, other) => other.milliseconds - one.milliseconds)[0].seed,
  };
}

function hints() {
  const runs = seeds.map((seed) => {
    const game = muddled(plannedMaze({ seed }), seed);
    const asked = new Hints(game.state);
    const milliseconds = Math.max(...[1, 2, 3].map(() => timed(() => asked.next()).milliseconds));
    const refused = followHints(game);
    const isWon = game.state.ending?.verdict === "won" && game.state.score === game.world.maxScore;
    if (!isWon || refused.length > 0) console.log(seed, refused[0] ?? "was not won");
    return { isWon, milliseconds, refusals: refused.length };
  });
  return {
    "Won by hints alone at the full score, after 300 random commands": total(runs, "isWon"),
    "Hinted lines refused": total(runs, "refusals"),
    "Milliseconds of CPU for a hint": spread(runs.map(({ milliseconds }) => milliseconds)),
  };
}

const stroll = () => ({
  "Won by the simple bot": seeds.filter((seed) => playSimply(newMaze({ seed, gen: 1 }))).length,
});

console.log(`${kind}, ${seeds.length} seeds`);
for (const [row, value] of Object.entries(({ hints, stroll }[kind] ?? table)()))
  console.log(`${row}: ${value}`);
