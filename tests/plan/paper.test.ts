import { describe, expect, it } from "vitest";
import { openWorld } from "../../src/formats/open-world.ts";
import { sheetOf } from "../../src/library/paper.ts";
import { generateMaze } from "../../src/maze/generate.ts";
import { readRecipe, writeRecipe } from "../../src/maze/recipe.ts";
import { folder, open } from "../formats/worlds.ts";
import { Pencil } from "./pencil.ts";

/** `SEEDS=100` tries so many of each kind of maze. */
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 1) }, (_, index) => `paper-${index}`);
const KINDS = [
  {},
  { size: "3x3" },
  { size: "6x6", floors: "2", challenge: "fiendish" },
  { gen: "1" },
  { gen: "1", size: "16x7", floors: "3" },
];

function printed(fields, paper = "a4") {
  const recipe = readRecipe(fields, () => "any");
  const world = generateMaze(recipe);
  return (isAnswer) => sheetOf({ world, source: { recipe: writeRecipe(recipe) } }, paper, isAnswer);
}

const level = (text) => open({ "level.yaml": text }).loaded;
const wordsIn = (svg) => [...svg.matchAll(/>([^<>]+)<\/text>/g)].map(([, text]) => text).join(" ");

describe("a printed maze", () => {
  it.each(SEEDS.flatMap((seed) => KINDS.map((kind) => ({ seed, ...kind }))))(
    "can be solved from the sheet alone, as its answer is: %j",
    (fields) => {
      const sheet = printed(fields);
      const puzzle = new Pencil(sheet(false));
      expect(puzzle.star.length).toBeGreaterThan(0);
      expect([puzzle.canSolve(), sheet(false).includes('class="answer"')]).toEqual([true, false]);
      expect(new Pencil(sheet(true)).isAnswered()).toBe(true);
      const letters = (marks) => new Set(marks.map(({ text }) => text));
      expect(letters(puzzle.gate)).toEqual(letters(puzzle.key));
    },
  );

  it("cannot be solved without its keys", () => {
    expect(new Pencil(printed({ gen: "1" })(false)).canSolve({ takesKeys: false })).toBe(false);
  });

  it("fits the sizes that the refusal of a larger one names, on either paper", () => {
    for (const [paper, size] of [
      ["a4", 'width="210mm" height="297mm"'],
      ["letter", 'width="215.9mm" height="279.4mm"'],
    ]) {
      expect(printed({ gen: "1", size: "30x30" }, paper)(true)).toContain(size);
      expect(printed({ gen: "1", size: "14x14", floors: "4" }, paper)(true)).toContain("Floor 4");
    }
    expect(() => printed({ gen: "1", size: "80x5" })(false)).toThrow(/too large.*30x30.*14x14/);
  });
});

describe("a printed map", () => {
  it.each(["cavern", "lancaster", "williamsburg"])("names every place and region of %s", (name) => {
    const { loaded } = openWorld(folder(`levels/${name}`));
    const words = wordsIn(sheetOf(loaded, "letter", false))
      .replaceAll("&#39;", "'")
      .toLowerCase();
    const places = [...loaded.world.rooms()].filter(({ spec }) => spec.cell);
    const names = places.flatMap(({ name, spec }) => [name, spec.region ?? ""]);
    expect(names.filter((one) => !words.includes(one.toLowerCase()))).toEqual([]);
  });

  const HOUSE = `title: <b>House</b> & "garden"
author: Ada
rooms:
  porch: { name: </svg>Porch, exits: { north: { to: hall, door: oak }, abracadabra: loft } }
  hall: { exits: { south: porch, up: loft, east: { refusal: No. } } }
  loft: { dark: true, exits: { down: hall, north: won } }
doors: { oak: { key: key } }
objects: { key: { in: porch } }
endings: { won: Out. }
walkthrough: [abracadabra, north]
`;

  it("has a legend of only what it shows, and keeps a world's words as text", () => {
    const svg = sheetOf(level(HOUSE), "a4", false);
    expect(svg.match(/<\/svg>|<b>/g)).toEqual(["</svg>"]);
    for (const words of ["by Ada", "Locked", "Dark", "Up, down", "Ends the game", "Floor 2"])
      expect(wordsIn(svg)).toContain(words);
    expect(wordsIn(svg)).not.toMatch(/One way|Only at times|abracadabra|route/);
  });

  it("gives the route and the typed words on the answer sheet", () => {
    const words = wordsIn(sheetOf(level(HOUSE), "a4", true));
    expect(words).toContain("The route, by room: 2, 3. Words: “abracadabra” from 2 to 3.");
  });

  it("searches for the answer where there is no walkthrough, and says when there is none", () => {
    const unguided = HOUSE.replace(/^walkthrough.*/m, "").replace(", abracadabra: loft", "");
    expect(wordsIn(sheetOf(level(unguided), "a4", true))).toContain("The route, by room: 2, 1, 3.");
    expect(() => sheetOf(level(unguided.replace("in: porch", "in: hall")), "a4", true)).toThrow("no answer");
  });

  it("lists a name that its box cannot hold, and refuses a world that no sheet can", () => {
    const row = (count) =>
      level(
        `rooms:\n${Array.from({ length: count }, (_, x) => `  r${x}: { name: Antechamber${x}, position: { x: ${x}, y: 0 } }\n`).join("")}`,
      );
    expect(wordsIn(sheetOf(row(25), "a4", false))).toContain("25 Antechamber24");
    expect(() => sheetOf(row(60), "a4", false)).toThrow("too large");
  });
});
