import { expect, it } from "vitest";
import { sweep } from "../../long.ts";
import { followHints } from "./hint-follower.ts";
import { muddled } from "./muddled.ts";
import { sharedMaze } from "./planned.ts";

const SHAPES = [
  {},
  {},
  {},
  { size: "6x6" },
  { size: "5x5", floors: "2" },
  { size: "12x11" },
  { size: "4x4" },
  { challenge: "fiendish" },
];

it.each(SHAPES.map((fields, index) => [index, fields]))(
  "hints alone win maze %i %j at the full score, after a muddle",
  (index, fields) => {
    for (const muddle of sweep([1], [1, 2, 3])) {
      const game = muddled(sharedMaze(index, fields), `${index} ${muddle}`);
      expect(followHints(game)).toEqual([]);
      expect([game.state.ending?.verdict, game.state.score]).toEqual(["won", game.world.maxScore]);
    }
  },
);

it("gives the rule, then the goal within the wing, then the move", () => {
  const game = sharedMaze(0).play();
  const hint = () => game.send("hint").paragraphs[0].text;
  expect(hint()).toMatch(/^The beam runs straight on/);
  expect(hint()).toMatch(/^You are making for the .* Next, you want to get past the /);
  expect(hint()).toMatch(/[Tt]ry "turn mirror"\.$/);
});
