import { openLevelText } from "../../src/formats/open-world.ts";
import { Game } from "../../src/game/game.ts";
import { tellProof } from "../../src/library/proof.ts";
import { finish } from "../../src/search/find.ts";
import { played, prove, startOf } from "../../src/search/prove.ts";
import { bruteForce } from "./brute-force.ts";
import { smallWorld } from "./small-worlds.ts";

const EFFORT = { sweep: 2000, seek: 10_000, shorten: 500, deadEnds: 1000 };

/** What kind of world a seed gives, and each way in which the search and brute force disagree about it. */
export function compare(seed, mostStates) {
  const text = smallWorld(seed);
  const { loaded } = openLevelText(text);
  if (!loaded) return { kind: "invalid", faults: [] };
  const { world, source } = loaded;
  const start = startOf(world);
  const { endings, isComplete } = bruteForce(start, text, mostStates);
  // Without the sweep, the routes are those that the estimates lead to.
  const proof = finish(prove(world, seed % 2 ? EFFORT : { ...EFFORT, sweep: 0 }));
  const faults = [];
  const expect = (isSo, fault) => isSo || faults.push(`${seed}: ${fault}`);

  for (const { ending, route, isShortest, blocker } of proof.verdicts) {
    const fewest = endings.get(ending.id);
    expect(!blocker || fewest === undefined, `${ending.id} is called impossible`);
    expect(!route || fewest !== undefined || !isComplete, `${ending.id} is called possible`);
    expect(!isShortest || route.length === (fewest ?? route.length), `${ending.id} has a shorter route`);
    expect(route || fewest === undefined, `no route to ${ending.id} was found`);
  }
  const report = tellProof(loaded, proof);
  expect(report.winnable === proof.winnable, "the route cannot be typed");
  const game = new Game(world, source);
  for (const line of report.route ?? []) game.send(line);
  expect(!report.winnable || game.state.ending?.verdict === "won", "the route does not win");

  const { deadEnds } = proof;
  for (const { approach, command } of deadEnds.slice(0, 3)) {
    const after = bruteForce(played(start, [...approach, command]), text, mostStates);
    expect(!after.endings.has("home") && !after.endings.has("away"), "a dead end is none");
  }
  const verdict = { true: "winnable", false: "unwinnable", null: "gave up" }[String(proof.winnable)];
  return {
    kind: isComplete || proof.winnable ? verdict : `${verdict}, too large for brute force`,
    deadEnds: deadEnds.length,
    faults,
  };
}
