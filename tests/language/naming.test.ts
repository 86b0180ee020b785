import { describe, expect, it } from "vitest";
import { openLevelText } from "../../src/formats/open-world.ts";
import { start } from "../formats/worlds.ts";

it.each([
  ["You-Are-Here Room", "You-Are-Here Room"],
  ["I-95 Overpass", "I-95 Overpass"],
  ["You're at the mill", "a known room"],
  ["This is the hall", "a known room"],
  ["A long way down!", "a known room"],
])("an exit to a room called %s says that it leads to %s", (name, said) => {
  const rooms = { a: { name, exits: { east: "b" } }, b: { exits: { west: "a" } } };
  const { type } = start(openLevelText(JSON.stringify({ rooms })));
  expect(type("east").text).toContain(`Exits: west (to ${said}).`);
});

describe("a word that is read only on examining something", () => {
  const LEVEL = `
rooms:
  a: { description: A rug by a grate., details: { rug: It has a fringe. }, exits: { east: b } }
  b: { exits: { west: a, down: c } }
  c: { description: A drain., dark: true, exits: { up: b } }
objects:
  urn: { in: a, description: It has two handles and no lid. }
  lid: { in: b }`;
  const replyTo = (...lines) => start(openLevelText(LEVEL)).type(...lines).text;

  it("is owned to, whether it is in a thing's text or a detail's", () => {
    expect(replyTo("examine the handles")).toContain('No need to worry about "handles"');
    expect(replyTo("take fringe")).toContain('No need to worry about "fringe"');
  });

  it("is owned to in a room's own text, unless the room is dark", () => {
    expect(replyTo("open the grate")).toContain('No need to worry about "grate"');
    expect(replyTo("east", "down", "examine the drain")).toContain("Nothing nearby is called");
  });

  it("is unknown out of sight, and never hides that a real thing is elsewhere", () => {
    expect(replyTo("east", "examine handles")).toContain("Nothing nearby is called");
    expect(replyTo("examine lid")).toBe("I don't see that here.");
  });
});
