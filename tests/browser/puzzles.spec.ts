import { solve } from "../../src/maze/solver.ts";
import { sweep } from "../long.ts";
import { gameFrom, puzzleGameOf } from "../maze/mazes.ts";
import { expect, expectReplayToAgree, SOME_DRAWING, test } from "./fixtures.ts";
import { Pad, PadPilot, TouchPilot } from "./hands.ts";
import { Pilot } from "./pilot.ts";

test.use({ viewport: { width: 480, height: 270 } });

const defaultGame = (seed) => puzzleGameOf(seed, {});

/** The first maze whose solution has every kind of thing to do. */
function busySeed() {
  for (let number = 1; number <= 40; number++) {
    const verbs = new Set(solve(defaultGame(`s${number}`).state).map(({ verb }) => verb));
    if (["order", "switch", "wait", "drop", "assemble"].every((verb) => verbs.has(verb))) return `s${number}`;
  }
  throw new Error("No maze needs an order, a switch, a wait, a drop and an assembly.");
}

/** Of the default size. */
const busyMaze = () => ({ seed: busySeed() });
/** It takes three fifths of the moves, and needs all of those but the wait, which is made first. */
const shortMaze = () => ({ seed: "s3", size: "6x5" });
/** A pad and a finger are offered the same things as the keys are. */
const tinyMaze = () => ({ seed: "s3", size: "4x4" });

/** Wins with the full score, in frames that leave nothing out and compile no shader. */
async function winBy(Hands, maze, page, open) {
  test.setTimeout(900_000);
  const fields = { ...maze(), gen: "2" };
  await open(new URLSearchParams(fields));
  const pilot = new Hands(page, gameFrom(fields));
  if (maze === shortMaze) {
    await pilot.pass(0);
    await pilot.press({ verb: "wait" });
    expect(pilot.mirror.state.turn).toBe(1);
  }
  await pilot.win();

  await expectReplayToAgree(page);
  test.info().annotations.push({ type: "worst view", description: JSON.stringify(pilot.worst) });
  expect(pilot.worst.leftOut).toBe(0);
  expect(pilot.worst.calls).toBeGreaterThan(0);
  expect(pilot.programCounts.size).toBe(1);
}

test("a maze of puzzles is won by keys alone", ({ page, open }) =>
  winBy(Pilot, sweep(shortMaze, busyMaze), page, open));

test.describe(() => {
  test.use({ drawing: SOME_DRAWING });

  test("a maze of puzzles is won by gamepad alone", async ({ page, open }) => {
    await Pad.plugInto(page);
    await winBy(PadPilot, sweep(tinyMaze, busyMaze), page, open);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a maze of puzzles is won by touch alone", ({ page, open }) =>
    winBy(TouchPilot, sweep(tinyMaze, busyMaze), page, open));
});
