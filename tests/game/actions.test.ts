import { expect, it } from "vitest";
import { openLevelText } from "../../src/formats/open-world.ts";
import { Game } from "../../src/game/game.ts";
import { solutionLines } from "../../src/game/solution.ts";
import { offersFor, thingsInSight } from "../../src/game/surroundings.ts";
import { playTurn } from "../../src/rules/play.ts";
import { cottage, gameOf, mazeGame } from "../transcripts/worlds.ts";
import { shippedGame } from "./shipped.ts";

/** The hash that each line leads to. None may be refused, or need more words. */
function outcomesOf(game: Game, lines: readonly string[]): string[] {
  return lines.map((line) => {
    const turns = game.journal.length;
    const { paragraphs, question } = game.send(line);
    const { hash } = game.state;
    const asked = question && !question.choices.includes("yes");
    expect([line, paragraphs.some(({ kind }) => kind === "refusal"), !!asked]).toEqual([line, false, false]);
    if (game.journal.length > turns) game.send("undo");
    return hash;
  });
}

it.each([
  ["a maze", () => mazeGame({ seed: "actions", size: "5x5" })],
  ["a level", () => shippedGame("williamsburg")],
])("every action in %s can be typed, and together they do all that is offered", (_, open) => {
  const game = open();
  const { state } = game;
  const lines = game.world.spec.walkthrough ?? solutionLines(state);
  for (const [index, line] of lines.entries()) {
    if (index % 4 === 0) {
      const { hash, actions, exits } = game.status();
      const commands = thingsInSight(state)
        .flatMap(({ id }) => offersFor(state, id))
        .flatMap(({ command }) => command ?? []);
      const offered = commands.map((command) =>
        state.supposing(() => playTurn(state, command) && state.hash),
      );
      expect(state.hash).toBe(hash);
      expect(outcomesOf(game, actions)).toEqual(expect.arrayContaining(offered));
      for (const word of exits) expect(game.send("exits").paragraphs[0].text).toContain(word);
    }
    game.send(line);
  }
  expect(game.status().ending).toBe("won");
});

it("names nothing that is shut away or in the dark", () => {
  const { loaded } = openLevelText(`
rooms:
  hall: {description: A hall., exits: {down: cellar}}
  cellar: {description: A cellar., dark: true, exits: {up: hall}}
objects:
  box: {name: box, in: hall, container: {lid: true}}
  pearl: {name: pearl, in: box}
  jar: {name: jar of jam. Really, in: hall}
  barrel: {name: barrel, in: cellar}
`);
  const game = new Game(loaded.world, loaded.source);
  const { actions } = game.status();
  outcomesOf(game, actions);
  expect(actions.join()).toContain("open the box");
  expect(actions.join()).not.toContain("pearl");
  game.send("down");
  expect(game.status().actions).toEqual(["go up", "wait"]);
});

it("offers a bolt to be drawn, but not with whatever is in hand", () => {
  const game = gameOf(cottage());
  for (const line of ["take bun", "north", "west"]) game.send(line);
  const { actions } = game.status();
  expect(actions).toContain("drop the bun");
  expect(actions.filter((line) => /door/.test(line) && !/^examine/.test(line))).toEqual(["open oak door"]);
});
