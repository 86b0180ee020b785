import fc from "fast-check";
import { expect, it } from "vitest";
import { the } from "../../src/language/names.ts";
import { significant, tokenise } from "../../src/language/words.ts";
import { Adventurer } from "../../src/world/actor.ts";
import { RoomList } from "../../src/world/atlas.ts";
import { Room } from "../../src/world/room.ts";
import { Fixture, Item } from "../../src/world/thing.ts";
import { World } from "../../src/world/world.ts";
import { gameOf } from "../transcripts/worlds.ts";

const PLAIN = ["disk", "ship", "bottle", "salt", "Ann's", "red"];
const AWKWARD = [
  ...["St.", "No.", "J.", "Inc.", "3.5", "v1.2.3", "wow!", "one,"],
  ...["7", "42", "two", "second", "jack-in-the-box", "x-ray", "R2-D2"],
  ...["and", "then", "in", "to", "on", "from", "with", "of", "but", "all", "it"],
  ...["north", "up", "e", "out", "back", "left", "take", "quit", "save", "please"],
  ...["ключ", "鍵", "κλειδί", "مفتاح", "café", "चाबी"],
];

const word = fc.oneof(fc.constantFrom(...PLAIN), { arbitrary: fc.constantFrom(...AWKWARD), weight: 2 });
const name = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(" "));
/** Two names that differ only in their punctuation are one name to the parser. */
const names = fc.uniqueArray(name, {
  minLength: 4,
  maxLength: 4,
  selector: (text) => significant(tokenise(text)).join(" "),
});

function roomWith([first, second, box, friend]: string[]): World {
  return new World({
    fingerprint: "awkward",
    title: "Awkward",
    goal: "",
    atlas: new RoomList([new Room({ id: "room", name: "Room", passages: [] })]),
    things: [
      new Item({ id: "first", name: first, start: "room" }),
      new Item({ id: "second", name: second, start: "room" }),
      new Fixture({ id: "box", name: box, start: "room", container: {} }),
    ],
    actors: [
      new Adventurer({ id: "hero", name: "Robin", article: "", start: "room" }),
      new Adventurer({ id: "friend", name: friend, start: "room" }),
    ],
  });
}

it("a thing with an awkward name can be taken, put and given by its printed name", () => {
  const handle = (texts: string[]) => {
    const game = gameOf(roomWith(texts));
    const [first, second, box, friend] = ["first", "second", "box", "friend"].map((id) =>
      the(game.state, id),
    );
    for (const [line, command] of [
      [`take ${first}`, "take first"],
      [`take ${second}`, "take second"],
      [`put ${first} in ${box}`, "put first box"],
      [`give ${second} to ${friend}`, "give second friend"],
    ]) {
      const done = game.journal.length;
      const { paragraphs, requests } = game.send(line);
      const commands = game.journal.slice(done).map((entry) => entry.command);
      const trouble = paragraphs.filter(({ kind }) => /refusal|notice|question/.test(kind));
      expect([commands, trouble, requests], line).toEqual([[command], [], []]);
    }
  };
  fc.assert(fc.property(names, handle), { seed: 13, numRuns: 300 });
});
