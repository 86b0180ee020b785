// The engine's rows of docs/performance.md. It needs `node --expose-gc`.
import { Map as Dungeons } from "rot-js";
import { openWorld } from "../../src/formats/open-world.ts";
import { phrase } from "../../src/language/phrase.ts";
import { drunkenWalk } from "../../src/maze/drunken-walk.ts";
import { Grid } from "../../src/maze/grid.ts";
import { traceSolution } from "../../src/maze/solver.ts";
import { atOnce } from "../../src/maze/steps.ts";
import { canPassDoor } from "../../src/rules/passages.ts";
import { Random } from "../../src/rules/random.ts";
import { isTwoWay } from "../../src/rules/route.ts";
import { mazeGame } from "../transcripts/worlds.ts";
import { race, timed } from "./timing.ts";

const TILES = 2001;
const TURNS = 10_000;
const MOVES_BETWEEN_WEIGHINGS = 50_000;

const gameOf = (size: string, round: number, gen = "1") => mazeGame({ seed: `bench-${round}`, size, gen });
const report = (what: string, ours: number, theirs: number, target: string) =>
  console.log(`${what}: ${ours} ms against ${theirs} ms, ${(ours / theirs).toFixed(2)}x (target ${target})`);

function heldBytes(): number {
  // Array buffers are given back a collection later than their owners.
  for (let pass = 0; pass < 3; pass++) globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function ellerMaze(): void {
  const tiles = new Uint8Array(TILES * TILES);
  new Dungeons.EllerMaze(TILES, TILES).create((x, y, wall) => {
    tiles[y * TILES + x] = wall;
  });
}

function wander(game): void {
  const { state } = game;
  const random = new Random("bench", "walk");
  for (let turn = 0; turn < TURNS; turn++) {
    const ways = state.room.passages.filter(
      (way) => isTwoWay(way) && canPassDoor(state, state.player.id, state.room.id, way),
    );
    game.replay({ verb: "go", way: random.pick(ways).word });
  }
}

/** A square town of numbered rooms, in the commonest course dialect. */
function town(rooms: number) {
  const side = Math.ceil(Math.sqrt(rooms));
  const entries = Array.from({ length: rooms }, (_, index) => {
    const steps = {
      NORTH: -side,
      SOUTH: side,
      WEST: index % side ? -1 : 0,
      EAST: (index + 1) % side ? 1 : 0,
    };
    const rows = Object.entries(steps).filter(
      ([, step]) => step !== 0 && index + step >= 0 && index + step < rooms,
    );
    const text = [index + 1, `Street ${index + 1}`, "You are in a street of the town.", "-----"];
    return [...text, ...rows.map(([word, step]) => `${word} ${index + step + 1}`)].join("\n");
  });
  return [{ name: "TownRooms.txt", bytes: Buffer.from(entries.join("\n\n")) }];
}

function weigh(gen: string): void {
  const empty = heldBytes();
  const kept = gameOf("1000x1000", 0, gen);
  const megabytes = ((heldBytes() - empty) / 1e6).toFixed(1);
  console.log(
    `A game of ${kept.world.atlas.roomCount} rooms by generator ${gen} keeps ${megabytes} MB (target 64)`,
  );
}

weigh("1");
weigh("2");

const [peer, carving, whole, puzzling] = race(
  7,
  ellerMaze,
  (round) => atOnce(drunkenWalk(new Grid(1000, 1000, 1), 0, new Random(`bench-${round}`, "layout"))),
  (round) => gameOf("1000x1000", round),
  (round) => gameOf("1000x1000", round, "2"),
);
report("Carving 1000x1000, against EllerMaze", carving, peer, "0.7x");
report("The whole game of generator 1, against EllerMaze", whole, peer, "4x");
report("The whole game of generator 2, against EllerMaze", puzzling, peer, "5x");

const pairs = [0, 1, 2, 3, 4].map((round) => [gameOf("1000x1000", round), gameOf("10x10", round)]);
const [vast, small] = race(
  pairs.length,
  (round) => wander(pairs[round][0]),
  (round) => wander(pairs[round][1]),
);
report(`${TURNS} narrated turns in 1000x1000, against 10x10`, vast, small, "1.15x");

const [city, village] = [town(20_000), town(2000)];
const [large, little] = race(
  3,
  () => openWorld(city).loaded.world,
  () => openWorld(village).loaded.world,
);
report("Reading 20,000 rooms, against 2,000", large, little, "12x");

const corridor = mazeGame({ seed: "x", size: "3x333333", gen: "1" });
const unsolved = heldBytes();
let heaviest = unsolved;
const solved = timed(() =>
  traceSolution(corridor.state, (command, state) => {
    if (state.turn % MOVES_BETWEEN_WEIGHINGS === 0) heaviest = Math.max(heaviest, heldBytes());
    return phrase(state, command);
  }),
);
console.log(
  `Solving 3x333333: ${solved.result.length} moves in ${solved.milliseconds} ms,`,
  `holding at most ${((heaviest - unsolved) / 1e6).toFixed(0)} MB more (target 512)`,
);
