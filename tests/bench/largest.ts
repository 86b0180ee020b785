// Writes and opens the largest saves, replays and links. `npm run bench:largest` gives it 1 GB of heap.
// A word after "--" picks the cases that have it in their names.
import { openWorld } from "../../src/formats/open-world.ts";
import { MAX_TURNS } from "../../src/formats/record.ts";
import { Game } from "../../src/game/game.ts";
import { packRun, unpackRun } from "../../src/game/link.ts";
import { openReplay, recordReplay } from "../../src/game/replay.ts";
import { openSave, writeSave } from "../../src/game/save.ts";
import { mazeGame } from "../transcripts/worlds.ts";
import { wanderer } from "./wanderer.ts";

function longestRun(): Game {
  const game = mazeGame({ seed: "marathon", size: "30x30", gen: "1" });
  const wander = wanderer(game);
  while (game.journal.length < MAX_TURNS) wander();
  return game;
}

function largestState(): Game {
  const { world, source, state } = mazeGame({ seed: "marathon", size: "1000x1000", gen: "1" });
  const visits = Array.from({ length: 600_000 }, (_, room) => ["visited", world.atlas.idAt(room), true]);
  return new Game(world, source, [...state.facts(), ...visits]);
}

function largestWorld(): Game {
  const prose = "The passage winds on between damp walls, as far as the lamp shows.\n".repeat(12);
  const rooms = Array.from({ length: 18_500 }, (_, index) => {
    const exits = `NORTH ${((index + 1) % 18_500) + 1}\nSOUTH ${index || 18_500}\n`;
    return `${index + 1}\nPassage ${index + 1}\n${prose}-----\n${exits}`;
  });
  const { loaded } = openWorld([{ name: "Rooms.txt", bytes: Buffer.from(rooms.join("\n")) }]);
  const game = new Game(loaded.world, loaded.source);
  game.send("north");
  return game;
}

const atEnd = ({ game }) => game.seek(game.turnsAhead) ?? game;
const KINDS = {
  save: [writeSave, openSave],
  replay: [recordReplay, (bytes) => atEnd(openReplay(bytes))],
  link: [packRun, async (bytes) => atEnd(await unpackRun(String(bytes), async () => undefined))],
};
const CASES = {
  "1,000,000 turns": longestRun,
  "600,000 rooms visited": largestState,
  "a course world of 15 MB": largestWorld,
};

/** As bytes, which are outside the heap, so that the game that wrote them can be let go. */
function recordsOf(make) {
  const game = make();
  return { hash: game.state.hash, files: Object.values(KINDS).map(([write]) => Buffer.from(write(game))) };
}

async function measure(open, bytes, hash) {
  const before = process.cpuUsage();
  const game = await open(bytes);
  const { user, system } = process.cpuUsage(before);
  if (game.state.hash !== hash) throw new Error("It did not open as the same game.");
  // The first undo of a loaded run plays it all through.
  if (game.journal.length > 0 && !game.send("undo").rewound)
    throw new Error("Its last turn cannot be undone.");
  globalThis.gc();
  const heap = process.memoryUsage().heapUsed;
  return {
    "open s": Math.round((user + system) / 1e5) / 10,
    "heap MB": Math.round(heap / 2 ** 20),
    hash: game.state.hash,
  };
}

const rows = [];
for (const [name, make] of Object.entries(CASES)) {
  if (process.argv[3] && !name.includes(process.argv[3])) continue;
  const { hash, files } = recordsOf(make);
  for (const [index, [kind, [, open]]] of Object.entries(KINDS).entries()) {
    const size = Number((files[index].length / 2 ** 20).toFixed(1));
    rows.push({ case: name, kind, MB: size, ...(await measure(open, files[index], hash)) });
  }
}
console.table(rows);
