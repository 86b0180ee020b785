import { solve } from "../../src/maze/solver.ts";
import { puzzleGameOf } from "../maze/mazes.ts";
import { expect, expectReplayToAgree, test } from "./fixtures.ts";
import { Pilot } from "./pilot.ts";

test.use({ viewport: { width: 480, height: 270 } });

/** The first maze whose solution has the most kinds of thing to do without typing. */
function busySeed() {
  for (let number = 1; number <= 40; number++) {
    const verbs = new Set(solve(puzzleGameOf(`s${number}`).state).map(({ verb }) => verb));
    if (["order", "switch", "drop", "assemble"].every((verb) => verbs.has(verb))) return `s${number}`;
  }
  throw new Error("No maze needs an order, a switch, a drop and an assembly.");
}

test("a maze of puzzles is won by keys alone, within the budgets", async ({ page, open }) => {
  test.setTimeout(1_500_000);
  const seed = busySeed();
  await open(`seed=${seed}&gen=2`);
  const pilot = new Pilot(page, puzzleGameOf(seed));
  await pilot.win();

  await expectReplayToAgree(page);
  test.info().annotations.push({ type: "worst view", description: JSON.stringify(pilot.worst) });
  expect(pilot.worst.leftOut).toBe(0);
  expect(pilot.worst.calls).toBeGreaterThan(0);
  expect(pilot.programCounts.size).toBe(1);
});
