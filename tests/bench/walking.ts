// Walks every exit of many worlds with the physics, and then runs at everything in them for a million steps in all.
// npm run bench:walking -- [mazes] [steps]
import { readdirSync } from "node:fs";
import { openWorld } from "../../src/formats/open-world.ts";
import { Random } from "../../src/rules/random.ts";
import { alone, placesOf, runAtEverything, walkEveryExit } from "../body/bot.ts";
import { Rig } from "../body/rig.ts";
import { FIXTURES, folder, hasShared, SHARED, start } from "../formats/worlds.ts";
import { gameOf, puzzleGameOf } from "../maze/mazes.ts";

const [mazes = 50, steps = 1_000_000] = process.argv.slice(3).map(Number);
/** The bot is set down in another room after this many steps, so that no locked door keeps it from the rest. */
const STEPS_A_START = 1000;

const within = (path) => readdirSync(path).map((name) => `${path}/${name}`);
const folders = [
  ...within("levels"),
  ...FIXTURES.map((name) => `tests/fixtures/worlds/${name}`),
  ...(hasShared ? ["xml", "numbered", "named", "tabbed"].flatMap((one) => within(`${SHARED}/${one}`)) : []),
];
const worlds = [
  ...folders.map((path) => ({ name: path, make: () => start(openWorld(folder(path))).game })),
  ...Array.from({ length: mazes }, (_, index) => ({
    name: `maze w${index}`,
    make: () => (index % 2 ? gameOf(`w${index}`, "6x6", 2) : puzzleGameOf(`w${index}`)),
    prepare: alone,
  })),
];

const totals = { exits: 0, steps: 0, faults: 0 };
for (const { name, make, prepare } of worlds) {
  const { walked, faults } = walkEveryExit(make(), prepare);
  const [game, random] = [make(), new Random(name, "bot")];
  const [rig, places] = [new Rig(game), placesOf(game.world)];
  for (let taken = 0; taken < steps / worlds.length; taken += STEPS_A_START) {
    game.state.place.set(game.state.player.id, random.pick(places).id);
    rig.restart();
    const run = runAtEverything(rig, random, STEPS_A_START);
    totals.steps += run.steps;
    if (run.fault) faults.push(run.fault);
  }
  totals.exits += walked;
  totals.faults += faults.length;
  for (const fault of faults) console.log(`${name}: ${fault}`);
}
console.log(
  `${worlds.length} worlds, ${totals.exits} exits, ${totals.steps} steps: ${totals.faults} faults.`,
);
process.exitCode = totals.faults > 0 ? 1 : 0;
