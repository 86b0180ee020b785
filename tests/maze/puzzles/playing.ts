import { solutionLines } from "../../../src/game/solution.ts";

export const say = (game, line) =>
  game
    .send(line)
    .paragraphs.map(({ text }) => text)
    .join("\n");

/** A game that has followed its solution until a test of it holds. */
export function gameWhen(maze, isThere) {
  const game = maze.play();
  for (const line of solutionLines(game.state)) {
    if (isThere(game.state, line)) return game;
    game.send(line);
  }
  throw new Error("The solution never gets there.");
}
