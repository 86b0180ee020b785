import { expect, it } from "vitest";
import { dataOf } from "../../src/formats/world-data.ts";
import { Game } from "../../src/game/game.ts";
import { readShipped, SHIPPED_LEVELS } from "../../src/storage/files/shipped.ts";
import { loadedFrom, shippedGame } from "../game/shipped.ts";

it.each(SHIPPED_LEVELS)(
  "%s as it is built is the level of its files, however often it is played",
  async (name) => {
    const loaded = loadedFrom(`levels/${name}`);
    const play = (game) =>
      loaded.level.walkthrough
        .trim()
        .split("\n")
        .map((line) => [game.send(line).paragraphs, game.state.hash]);
    const expected = play(shippedGame(name));
    for (let round = 0; round < 2; round++) {
      const { world, source } = await readShipped(name);
      expect(dataOf(world)).toEqual(dataOf(loaded.world));
      expect({ ...source }).toEqual({
        level: loaded.source.level,
        shipped: { name, revision: loaded.revision },
      });
      const game = new Game(world, source);
      expect(play(game)).toEqual(expected);
      expect(game.state.ending.verdict).toBe("won");
    }
  },
);

it("a name that is no level's is refused, with those that are", async () => {
  await expect(readShipped("atlantis")).rejects.toThrow(
    "The levels are: cavern, lancaster, museum, williamsburg.",
  );
});
