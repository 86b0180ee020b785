import type { Id } from "../../world/script.ts";
import { capitalised } from "../../world/wording.ts";
import type { World } from "../../world/world.ts";
import { Extent } from "../maps/chart.ts";
import { arranged } from "./panels.ts";
import type { Paper } from "./papers.ts";
import { type AnswerLeg, answerTo } from "./pencil-answer.ts";
import { PencilPuzzle } from "./pencil-puzzle.ts";
import { PuzzleBoard } from "./puzzle-board.ts";
import { arrowMark, gateMark, jumpMark, keyMark, starMark, startMark } from "./puzzle-marks.ts";
import { type LegendEntry, PRINT, Sheet, type SheetWording, swatch, tintAt, tooLarge } from "./sheet.ts";

const LARGEST_SQUARE = 30;
const SMALLEST_SQUARE = 4.5;
const SQUARE_STEP = 0.1;
/** No sheet holds more, so a larger maze is refused before its rooms are made. */
const MOST_ROOMS = 2000;
/** Leaves room for the word at the finish. */
const BORDER = 8;
const LEGEND_RADIUS = 2.2;
/** None can be taken for a number. */
const LETTERS = "ABCDEFGHJKLMNPQRTUVWXYZ";
const SMALLER = "A maze of 30x30 fits on one floor, and one of 14x14 on each of four.";

/** A recipe, all of whose fields are printed, so that the maze can be made again. */
interface MazeName {
  readonly seed: string;
}

/** By each key's room, in the order of the rooms, which gives away nothing of the answer. */
function lettersFor({ rooms, keys }: PencilPuzzle): Map<Id, string> {
  const held = new Set(keys.values());
  const letterAt = (index: number): string =>
    (LETTERS[Math.floor(index / LETTERS.length) - 1] ?? "") + LETTERS[index % LETTERS.length];
  return new Map(rooms.filter(({ id }) => held.has(id)).map(({ id }, index) => [id, letterAt(index)]));
}

function legendOf(puzzle: PencilPuzzle, regions: readonly (string | undefined)[]): LegendEntry[] {
  const { gaps, jumps, keys } = puzzle;
  const words = jumps.flat().map(({ word }) => word);
  const entries: [symbol: string, text: string, isUsed: boolean][] = [
    [startMark(LEGEND_RADIUS), "Start", true],
    [arrowMark(0, LEGEND_RADIUS, PRINT.lamp), "Finish", true],
    [starMark(LEGEND_RADIUS), "A piece of the lantern", true],
    [keyMark("A", LEGEND_RADIUS), "A key", keys.size > 0],
    [gateMark("A", LEGEND_RADIUS), "A gate that it opens", keys.size > 0],
    [arrowMark(0, LEGEND_RADIUS), "One way only", [...gaps.values()].flat().some(({ oneWay }) => oneWay)],
    [jumpMark("1", "up", LEGEND_RADIUS), "Stairs up", words.includes("up")],
    [jumpMark("1", "down", LEGEND_RADIUS), "Stairs down", words.includes("down")],
    [
      jumpMark("2", "", LEGEND_RADIUS),
      "A fold in the library",
      words.some((word) => word !== "up" && word !== "down"),
    ],
  ];
  return [
    ...entries.filter(([, , isUsed]) => isUsed).map(([symbol, text]) => ({ symbol, text })),
    ...regions.flatMap((region, index) =>
      region ? [{ symbol: swatch(tintAt(index)), text: capitalised(region) }] : [],
    ),
  ];
}

function rulesOf({ stars, keys, jumps }: PencilPuzzle): string {
  return [
    `Draw one line from the start to the finish, through ${stars.length === 1 ? "the star" : `all ${stars.length} stars`}. It may go back over itself.`,
    keys.size > 0 &&
      "A gate is shut until your line has been to the key with its letter, and then it stays open.",
    jumps.length > 0 && "From a numbered square you may jump to any other with that number.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The stars, and each key that the answer goes on to use, in the order in which it comes to them. */
function stopsOf(
  { stars, gaps, keys }: PencilPuzzle,
  legs: readonly AnswerLeg[],
  letters: ReadonlyMap<Id, string>,
): string {
  const rooms = legs.flat();
  const gates = rooms.flatMap(
    (room, at) => gaps.get(room)?.find(({ to }) => to === rooms[at + 1])?.gate ?? [],
  );
  const used = new Set(gates.map((gate) => keys.get(gate)));
  const stops = [...new Set(rooms)].flatMap((room) => {
    const names = [
      ...(used.has(room) ? [`key ${letters.get(room)}`] : []),
      ...(stars.includes(room) ? ["a star"] : []),
    ];
    return names.length > 0 ? [names.join(" with ")] : [];
  });
  return `One answer, from the start: ${[...stops, "the finish"].join(", ")}.`;
}

/** A maze as a pencil puzzle, or its answer. Throws an Unprintable. */
export function puzzleSheet(world: World, recipe: MazeName, paper: Paper, isAnswer: boolean): string {
  if (world.atlas.roomCount > MOST_ROOMS) throw tooLarge(paper, SMALLER);
  const puzzle = new PencilPuzzle(world);
  const letters = lettersFor(puzzle);
  const regions = [...new Set(puzzle.rooms.map(({ spec }) => spec.region))];
  const cells = puzzle.rooms.flatMap(({ spec }) => spec.cell ?? []);
  const extent = new Extent();
  for (const cell of cells) extent.add(cell);
  const floors = [...new Set(cells.map(({ floor }) => floor))];
  const legs = answerTo(puzzle);
  const wording: SheetWording = {
    title: capitalised(recipe.seed.replaceAll("-", " ")),
    subtitle: isAnswer ? "The answer" : "Gather the pieces of the great lantern, and find the way out",
    notes: [isAnswer ? stopsOf(puzzle, legs, letters) : rulesOf(puzzle)],
    legend: legendOf(puzzle, regions),
    footer: `A Lampwalk maze: ${Object.entries(recipe)
      .map(([field, value]) => `${field} ${value}`)
      .join(" · ")}`,
  };
  const sheets = [false, true].map((isLandscape) => new Sheet(paper, isLandscape, wording));
  for (
    let square = LARGEST_SQUARE;
    square >= SMALLEST_SQUARE;
    square = Math.round((square - SQUARE_STEP) * 10) / 10
  ) {
    const sizes = floors.map(() => ({ width: extent.width * square, height: extent.depth * square }));
    for (const sheet of sheets) {
      const { x, y, width, height } = sheet.area;
      const inner = {
        x: x + BORDER,
        y: y + BORDER / 2,
        width: width - 2 * BORDER,
        height: height - 1.5 * BORDER,
      };
      const corners = arranged(sizes, BORDER, inner);
      if (!corners) continue;
      const board = new PuzzleBoard(puzzle, letters, square, corners);
      return sheet.with([
        ...board.floors(regions),
        ...board.walls(),
        ...(isAnswer ? board.answer(legs) : []),
        ...board.marks(),
      ]);
    }
  }
  throw tooLarge(paper, SMALLER);
}
