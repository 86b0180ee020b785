import { expect, it } from "vitest";
import { openLevelText } from "../../src/formats/open-world.ts";
import { containing, report, start } from "./worlds.ts";

const room = (fields) => `rooms:\n  a:\n    ${fields}`;
const hat = (fields) => `rooms: { a: Here. }\nobjects:\n  hat:\n    in: a\n    ${fields}`;

it.each([
  [room("description: Berth #4 of the pier. # A note."), room("description: 'Berth #4 of the pier.'")],
  [room("name: #9"), room("name: '#9'")],
  [room("description: A pier. # A note."), room("description: A pier.")],
  [room("name: Pier  # A note."), room("name: Pier")],
  [room("points: 5 #for coming"), room("points: 5")],
  [room("description: !Mind the gap"), room("description: '!Mind the gap'")],
  [room("description: ! Mind the gap"), room("description: '! Mind the gap'")],
  [room("description: !Boo"), room("description: '!Boo'")],
  [room("description: !!str 12"), room("description: 12")],
  [room("name: &n Pier\n    brief: *n"), room("{ name: Pier, brief: Pier }")],
  [room("description:A long\n    pier.\n    dark:yes"), room("{ description: A long pier., dark: yes }")],
  ["rooms: {a:A pier.}", "rooms: { a: A pier. }"],
  [room("exits: {up:a}"), room("exits: { up: a }")],
  ["rooms: { a: A long, wet pier. }", "rooms: { a: 'A long, wet pier.' }"],
  [room("exits: { north-east: a, South West: a }"), room("exits: { northeast: a, SouthWest: a }")],
  [room("exits:\n      in, north west: a"), room("exits: { 'in, northwest': a }")],
  [
    room("exits:\n    - word: in, south_east\n      to: a"),
    room("exits: [{ word: [in, southeast], to: a }]"),
  ],
  [hat("tags: light, quest"), hat("tags: [light, quest]")],
  [hat("aliases:\n    - cap, lid\n    - titfer"), hat("aliases: [cap, lid, titfer]")],
  [hat("listensFor: { words: doff, raise }"), hat("listensFor: { words: [doff, raise] }"), "raise"],
  [hat("talk: [Good day, sir., It rains.]"), hat("talk: ['Good day, sir.', It rains.]")],
  [hat("talk: [I cost 1,000 crowns.]"), hat("talk: ['I cost 1,000 crowns.']")],
  [hat("talk: [Tick, Tock]"), hat("talk: ['Tick', 'Tock']")],
])("reads %j as it was meant", (slip, meant, doubt = undefined) => {
  const opening = openLevelText(slip);
  expect(report(opening)).toEqual(doubt ? [containing(doubt)] : []);
  expect(opening.loaded.level).toEqual(openLevelText(meant).loaded.level);
});

it.each([
  [room("description: Press the # key."), 'x:3: warning: "# key." was taken for a comment'],
  [room("description: It says #welcome"), 'x:3: warning: "#welcome" was taken for a comment'],
  [room("description: This is berth\n      #4 of the pier."), 'x:4: warning: "#4 of the pier." was taken'],
  [hat("colour: #ff0000"), 'x:5: warning: "#ff0000" was taken for a comment'],
  [hat("aliases: peg #2"), 'x:5: warning: "#2" was taken for a comment'],
  [room("description: &c. and so on"), 'x:3: warning: "&c." was taken for an anchor'],
  [room('description: !Sign "Keep out"'), 'x:3: warning: "!Sign" was left out'],
  [
    room("description: name:Ann, says the door."),
    'x:3: warning: "name:Ann, says the door." was taken for text',
  ],
  [room("<<: nothing"), "x:3: warning: What is not fields was left out"],
  [room("{ description: Wet., dark }"), 'x:3: warning: "dark" has no value'],
  [
    room("description:A pier.\n    dark: yes"),
    "x:3: This is not YAML: Implicit keys need to be on a single line. Put a space",
  ],
  [room('exits: { "north-east": a }'), 'x:3: warning: "north-east" is not a direction'],
  [room("exits: { N.W.: a }"), 'Did you mean "northwest"?'],
  [room("exits: { S-W: a }"), 'Did you mean "southwest"?'],
  [room("descripton:A hall."), 'x:3: warning: "descripton" was taken for text. Did you mean "description"?'],
  [room("name:Hall\n    descripton:A hall."), 'Did you mean "description"?'],
  ["rooms:\n  a: { description: Berth #1 of it., name: Pier }\n", 'x:2: A "#" starts a comment'],
  ["rooms:\n  a: { name: Berth #1, exits: { up: b } }\n\n  b: Here.", 'x:2: A "#" starts a comment'],
  ["rooms:\n  a: { name: Pier\n", "x:2: This is not YAML"],
  [room("exits: { forced.: a }"), 'Did you mean "forced"?'],
  [room("exits: { norteast: a }"), 'Did you mean "northeast"?'],
  [
    room("exits: { sw: a }"),
    'x:3: warning: "sw" is not a direction, so it is typed only. Did you mean "southwest"?',
  ],
  [hat("talk: [Good day, Ann., It rains.]"), 'x:5: warning: "Good day" and "Ann." were taken for two lines'],
  [hat('tags: "light, quest"'), 'x:5: warning: "light, quest" was taken for one word'],
  [hat("tags: light quest"), 'x:5: warning: "light quest" is one tag'],
  [hat("container: true\n    fixed: false\n    model: crates"), "x:6: warning: With a prop's model"],
  [hat("container: { lid: no, open: yes }"), "x:5: warning: With a lock"],
  [hat("deposit: { in: a, thanks: Ta. }"), 'x:5: warning: Only a character says "thanks"'],
  ["rooms: { ab: { exits: { up: AB, down: Ab } }, Ab: }", 'x:1: warning: "AB" could be either of two ids'],
])("remarks on %j", (slip, remark) => {
  expect(report(openLevelText(slip, "x"))).toEqual([containing(remark)]);
});

it("lets a diagonal be typed as its author spelt it, and keeps both spellings where a room has both", () => {
  const opening = openLevelText(
    "rooms: { a: { exits: { north-east: b } }, b: { exits: { south-west: b, southwest: a } } }",
  );
  expect(start(opening).type("north-east").room).toBe("b");
  expect(opening.loaded.world.room("b").words).toEqual(["south-west", "southwest"]);
});
