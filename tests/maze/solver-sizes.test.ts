import { it } from "vitest";
import { sweep } from "../long.ts";
import { gameOf } from "./mazes.ts";
import { expectFullScoreWin } from "./winning.ts";

const SHAPES = [
  ["3x3", 1],
  ["3x3", 2],
  ["4x4", 1],
  ["5x4", 1],
  ["5x5", 1],
  ["3x9", 1],
  ["4x4", 3],
  ["8x6", 1],
];
const LARGE_SHAPES = [
  ["12x12", 2],
  ["3x3", 20],
  ["3x50", 1],
  ["30x30", 1],
  ["9x9", 1],
];

const MAZES = sweep(25, 800);
const LARGE_MAZES = sweep(5, 20);

it(`wins ${MAZES} mazes of other sizes at the full score`, { timeout: 600_000 }, () => {
  for (let index = 0; index < MAZES; index++) {
    const [size, floors] =
      index < LARGE_MAZES ? LARGE_SHAPES[index % LARGE_SHAPES.length] : SHAPES[index % SHAPES.length];
    expectFullScoreWin(gameOf(`mixed-${index}`, size, floors), `mixed-${index} ${size} ${floors}`);
  }
});
