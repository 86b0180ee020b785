import { describe, expect, it } from "vitest";
import { shippedLevel } from "../../src/library/index.ts";
import { readWorld } from "../../src/library/world-input.ts";
import { playedUntil, start } from "../levels/playing.ts";
import { cottage, gameOf } from "../transcripts/worlds.ts";

/** All that a line brings about, after some others. */
function replyTo(line: string, before: string, game = gameOf(cottage())) {
  if (before !== "") game.send(before);
  const { paragraphs, requests } = game.send(line);
  const isRefused = paragraphs.some(({ kind }) => kind === "refusal");
  const text = paragraphs.map((paragraph) => paragraph.text);
  return { commands: game.journal.map(({ command }) => command), text, requests, isRefused };
}

const BUN = "take bun";
const KEY = "take brass key";
const PORTER = "take bun. north";
const PIECES = "take brass key. open chest. take wick. up. take frame";

/** The kind, what has been typed already, the plain command, and other ways to say it. */
const KINDS: [string, string, string, string[]][] = [
  [
    "a lead-in",
    "",
    "north",
    ["okay, let's head north", "I'm ready to go north", "I want to go north", "can I go north?"],
  ],
  ["a gerund", "", "take bun", ["try taking the bun", "how about grabbing the bun?"]],
  ["an aside", "", "take bun", ["carefully take the bun too", "take the bun to see what happens"]],
  ["a way named by its exit", "", "north", ["take the north exit", "go north into the kitchen"]],
  ["a run of directions", "", "north. west. east", ["n w e", "go north west east", "n w, then e"]],
  ["a way out by the room's name", "north", "south", ["leave the kitchen", "go back the way I came"]],
  ["another word for and", "", "take bun and note", ["take bun & note", "take the bun as well as the note"]],
  ["a possessive", "", "take bun", ["take our bun", "take his bun", "take Wren's bun"]],
  ["another verb for taking", "", "take bun", ["may I have the bun?", "capture the bun", "take out the bun"]],
  [
    "another verb for opening",
    KEY,
    "open chest",
    ["pry open the chest", "force the chest", "pull the chest open"],
  ],
  [
    "a key in its lock",
    KEY,
    "unlock chest with brass key",
    ["turn the brass key", "put the brass key in the lock"],
  ],
  ["another verb for a gadget", "", "ring bell", ["tap the bell", "give the bell a ring", "bang the bell"]],
  ["a particle", BUN, "drop bun", ["set the bun loose", "leave the bun on the floor"]],
  [
    "a piece fitted to a piece",
    PIECES,
    "assemble lantern",
    ["put the wick in the frame", "attach frame to wick"],
  ],
  [
    "an offer",
    PORTER,
    "give bun to porter",
    [
      "tempt the porter with the bun",
      "share the bun with the porter",
      "porter, have a bun",
      "would you like a bun?",
      "here, have a bun",
    ],
  ],
  [
    "small talk",
    "",
    "talk to wren",
    ["Wren?", "nice to meet you", "help Wren", "shake hands with Wren", "say hello Wren"],
  ],
  ["a question for someone", "", "ask wren about wick", ["Wren, where is the wick?", "ask for the wick"]],
  ["a question about a thing", "", "x chest", ["is the chest locked?", "what is the chest for?"]],
  ["a question about a way", "", "look north", ["what's north of here?", "where does the north door lead?"]],
  ["a question about the room", "", "look", ["who's there?", "is anyone there?", "what can I see?"]],
  [
    "a question about the satchel",
    BUN,
    "inventory",
    ["do I have anything?", "count my coins", "how many coins do I have?", "what have I found so far?"],
  ],
  ["a wish to be shown", "", "exits", ["let me see the exits", "which way is out?"]],
  ["a wish for advice", "", "what should I do now?", ["ok now what", "so where do I start?"]],
  ["a way by the player's body", "north", "look back", ["look behind me", "look to the south"]],
  [
    "a drink for a plant",
    "n. w. take can. e",
    "water fern",
    ["give the fern a drink", "pour the can over the fern"],
  ],
  ["a question about the game", "", "help", ["how does this work?", "what are my options?"]],
  [
    "a word said loudly",
    "take note. u. search rug. take iron key. d. e",
    "say open sesame",
    ["yell open sesame", "call out open sesame"],
  ],
  [
    "a courtesy before a move",
    "",
    "thanks Wren. north",
    ["thank her and go north", "thanks, Wren. Go north"],
  ],
];

describe("a newcomer's English", () => {
  it.each(KINDS)("is understood with %s", (_, before, plain, lines) => {
    const wanted = replyTo(plain, before);
    expect(wanted.isRefused).toBe(false);
    for (const line of lines) expect(replyTo(line, before), line).toEqual(wanted);
  });

  it.each([
    ["what time is it", "x chest", "There is as much time as you need."],
    ["where is the iron key?", "", `You don't know. You could "ask SOMEONE about" it, or try "hint".`],
    ["break down the chest", "", "Nothing here is ever solved by force."],
    ["throw the bun over the bell", BUN, "That would do the bell no good."],
    ["lure", "", `I don't know the verb "lure". Type "help" for what you can say.`],
  ])("is not mistaken for something else in %j", (line, before, text) => {
    expect(replyTo(line, before).text).toEqual([text]);
  });

  const level = (name: string) => readWorld(shippedLevel(name)).loaded;

  it.each([
    ["lancaster", "go to Columbia", "go east"],
    ["williamsburg", "walk down the street", "go east"],
  ])("follows the prose of %s in %j", (name, line, command) => {
    expect(replyTo(line, "", start(level(name))).commands).toEqual([command]);
  });

  it("sews the squares together, though Lancaster has a synonym for sewing", () => {
    const game = playedUntil(level("lancaster"), "assemble quilt");
    expect(replyTo("sew the squares together", "", game).commands.at(-1)).toBe("assemble quilt");
  });

  it.each(["walk past him", "ask the surveyor to let me pass", "ask the surveyor to move"])(
    "gets a word from whoever is in the way with %j",
    (line) => {
      const game = playedUntil(level("cavern"), "give bun to surveyor");
      expect(replyTo(line, "", game).text).toEqual([expect.stringMatching(/^Mr Plumb says/)]);
    },
  );
});
