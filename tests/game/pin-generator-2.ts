// Writes tests/fixtures/generator-2.json. Once generator 2 is released it is never written again.
import { writeFileSync } from "node:fs";
import { mazeGame } from "../transcripts/worlds.ts";
import { playDigest } from "./play-digest.ts";

const RECIPES = [
  ...["amber-fox", "velvet-thunder", "quiet-otter", "copper-moth", "tin-lark"].map((seed) => ({ seed })),
  { seed: "amber-fox", size: "8x8" },
  { seed: "sly-weasel", challenge: "fiendish" },
  { seed: "small-wren", size: "3x3" },
  { seed: "tall-heron", size: "9x6", floors: "4" },
];
const catalogue = RECIPES.map((fields) => {
  const game = mazeGame({ ...fields, gen: "2" });
  return { recipe: game.source.recipe, digest: playDigest(game) };
});
writeFileSync("tests/fixtures/generator-2.json", `${JSON.stringify(catalogue, null, 2)}\n`);
