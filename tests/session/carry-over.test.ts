import { expect, test } from "vitest";
import { openLevelText } from "../../src/formats/open-world.ts";
import { Game } from "../../src/game/game.ts";
import { CarryOver } from "../../src/session/carry-over.ts";

const edition = ({ east = "east", spoonIn = "porch", kitchen = "kitchen", first = "" } = {}) =>
  openLevelText(`start: porch
rooms:
  ${first}
  porch: { description: A porch., exits: { ${east}: ${kitchen} } }
  ${kitchen}: { description: A kitchen., exits: { west: porch, up: loft } }
  loft: { description: A loft., exits: { down: ${kitchen} } }
objects:
  spoon: { in: ${spoonIn} }
`).loaded;

/** Plays some lines, and gives the function that makes an edit and then plays more. */
function author(...lines) {
  const { world, source } = edition();
  const carryOver = new CarryOver();
  let game = new Game(world, source);
  for (const line of lines) game.send(line);
  return (change, ...more) => {
    game = carryOver.into(edition(change), game);
    for (const line of more) game.send(line);
    const { room, inventory } = game.status();
    return [room, ...inventory, game.edited ? "placed" : `${game.journal.length} moves`];
  };
}

test("a misspelt exit leaves the player where they were, and mending it brings back every move", () => {
  const edit = author("take spoon", "east");
  expect(edit({ east: "esat" }, "up")).toEqual(["loft", "spoon", "placed"]);
  expect(edit({})).toEqual(["loft", "spoon", "3 moves"]);
});

test("an item that was taken stays in the satchel when its author moves it", () => {
  const edit = author("take spoon", "east");
  expect(edit({ spoonIn: "loft" })).toEqual(["kitchen", "spoon", "placed"]);
  expect(edit({ spoonIn: "loft", east: "north" })).toEqual(["kitchen", "spoon", "placed"]);
});

test("a room that goes and comes back has the player in it again", () => {
  const edit = author("take spoon", "east");
  expect(edit({ first: "yard: A yard.", kitchen: "scullery", east: "north" }).slice(0, 2)).toEqual([
    "porch",
    "spoon",
  ]);
  expect(edit({})).toEqual(["kitchen", "spoon", "2 moves"]);
});

test("a room that is given another id still has the player in it", () => {
  const edit = author("take spoon", "east");
  expect(edit({ kitchen: "scullery" })).toEqual(["scullery", "spoon", "2 moves"]);
  expect(edit({ kitchen: "pantry", east: "north" })).toEqual(["pantry", "spoon", "placed"]);
});

test("a player who has not moved starts as the edition says", () => {
  expect(author()({ spoonIn: "$player" })).toEqual(["porch", "spoon", "0 moves"]);
});
