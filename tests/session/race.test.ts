import { expect, test } from "vitest";
import { solve } from "../../src/maze/solver.ts";
import { writeCommand } from "../../src/rules/command.ts";
import { startRace } from "../../src/session/reruns.ts";
import { gameOf } from "../maze/mazes.ts";
import { sitDown } from "../ui/seat.ts";

const maze = () => gameOf("sprint", "3x3", 1);
const SOLUTION = solve(maze().state);

/** A race in the text view, against a run of these commands that took a second each. */
function raceAgainst(commands) {
  const seat = sitDown("play", maze());
  const { session, ui, act, pass } = seat;
  const play = (moves, secondsEach) => {
    for (const command of moves) {
      pass(secondsEach);
      act(command);
    }
  };
  play(commands, 1);
  const { motion } = session.playing.seal();
  ui.setView("text");
  startRace(session, maze(), {}, { name: "your friend", commands: commands.map(writeCommand), motion });
  const told = () => ui.log.entries.value.at(-1).reply.paragraphs.at(-1).text;
  return { ...seat, play, told, race: session.playing.race };
}

test("in the text view, each turn says where the ghost is and what the gap is", () => {
  const { play, told, session, pass } = raceAgainst(SOLUTION);
  const walk = SOLUTION.slice(0, SOLUTION.findIndex(({ verb }) => verb === "go") + 1);
  const start = session.playing.game.state.room.definiteName;
  play(walk, 0);
  expect(told()).toContain(`The ghost is at ${start}.`);
  pass(SOLUTION.length + 5);
  session.send("wait");
  expect(told()).toBe(`The ghost has finished. You are ${walk.length}.0 s ahead of your friend.`);
});

test.each([
  [0.5, "won", `You beat your friend by ${(SOLUTION.length / 2).toFixed(1)} s.`],
  [1, "tied", "You tie with your friend."],
  [2, "lost", `Your friend beat you by ${SOLUTION.length}.0 s.`],
])("at %s s a move, a race is %s", (seconds, outcome, text) => {
  const { play, told, race, session } = raceAgainst(SOLUTION);
  play(SOLUTION, seconds);
  expect([race.result, told()]).toEqual([{ outcome, text }, text]);
  session.send("undo");
  expect(race.result).toBeUndefined();
});

test("a rival who never finished is beaten by any finish", () => {
  const { play, race } = raceAgainst(SOLUTION.slice(0, 3));
  play(SOLUTION, 2);
  expect(race.result).toEqual({ outcome: "won", text: "You win the race: your friend did not finish." });
});

test("the solver, which has no track, has a time too, and its ghost stays where it had got to", () => {
  const { session, play } = raceAgainst([]);
  startRace(session, maze(), {}, { name: "the solver", commands: SOLUTION.map(writeCommand), motion: "" });
  play(SOLUTION, 0);
  const { result, ghost } = session.playing.race;
  expect(result.text).toMatch(/^You beat the solver by \d\d+\.\d s\.$/);
  expect(ghost.figure.room).toBe(maze().state.room.id);
});
