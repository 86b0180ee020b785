import type { Game } from "../../src/game/game.ts";
import { passagesOpenTo } from "../../src/rules/passages.ts";
import { Random } from "../../src/rules/random.ts";

/** Each call takes one of the room's passages at random, the same way on every run. */
export function wanderer(game: Game): () => void {
  const random = new Random("marathon", "walk");
  const { state } = game;
  return () => {
    const { word } = random.pick(passagesOpenTo(state, state.player.id, state.room));
    game.playThrough([{ command: `go ${word}` }]);
  };
}
