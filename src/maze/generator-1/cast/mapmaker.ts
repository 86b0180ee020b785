import type { Id } from "../../../world/script.ts";
import { ODO, POSTBOX } from "../../cast.ts";
import type { LaidOutMaze } from "../../laid-out-maze.ts";
import { AT_ONCE, type Strand, stageIn } from "../../strand.ts";
import { answers, until } from "../../topics.ts";
import { ASSEMBLED } from "../lantern.ts";

const MAPMAKER = ODO.id;
const POSTED = "letter-posted";
const FED = { any: ["munching", "dozing"].map((is) => ({ machine: "gatekeeper", is })) };

/** The mapmaker, who keeps within a few rooms of the player, and the letter that he wants posted. */
export function mapmaker(maze: LaidOutMaze, start: Id): Strand {
  const wing = maze.wingUpTo(1 + maze.random.below(2));
  const where = maze.theme(wing).name;
  const hasLetter = { it: "letter", in: MAPMAKER };
  return {
    characters: [
      {
        ...ODO,
        start,
        machine: {
          initial: "sketching",
          states: {
            sketching: {
              presence: "Odo the mapmaker, an elderly tortoise, is measuring the room with his pen.",
              transitions: [
                {
                  on: "meet",
                  to: "wandering",
                  do: [
                    {
                      say: "Ah, an apprentice! I am Odo. I make the maps. Talk to me whenever you want the way.",
                    },
                  ],
                },
              ],
            },
            wandering: {
              presence: "Odo the mapmaker is here, adding to a map.",
              transitions: [
                { on: "turn", if: { not: { near: "$player", within: 3 } }, to: "catching-up" },
                { on: "turn", do: [{ wander: 45 }] },
              ],
            },
            "catching-up": {
              presence: "Odo the mapmaker is here, a little out of breath.",
              transitions: [
                { on: "turn", if: { near: "$player", within: 2 }, to: "wandering" },
                { on: "turn", do: [{ walk: "$player" }] },
              ],
            },
          },
          transitions: [
            {
              on: "talk",
              if: hasLetter,
              do: [
                {
                  say: `First, a favour. Would you drop this letter in the postbox in ${where}? It is to my sister, and I started carrying it in spring. Now, as to the lantern.`,
                },
                { command: "give letter $actor" },
                { guide: true },
              ],
            },
            { on: "talk", do: [{ guide: true }] },
            {
              on: "ask",
              words: ["way", "directions", "help", "map", "maps", "exit", "next"],
              do: [{ guide: true }],
            },
            {
              on: "give",
              item: "letter",
              refuse: '"No, no," says Odo. "That is how it came to take since spring."',
            },
            {
              on: "show",
              do: [
                {
                  say: [
                    "Remarkable. I shall mark the spot where you showed it to me.",
                    "Very nice. Is it to scale?",
                  ],
                },
              ],
            },
            ...answers(
              {
                lantern: until(
                  ASSEMBLED,
                  "He took it apart to clean it, and put each piece somewhere safe. Gather them all and they will go together in your hands.",
                  "All in one piece! Out with it, before he takes it into his head to clean it.",
                ),
                lamplighter: "The kindest man alive, and he would lose his own shadow on a sunny day.",
                maze: "Every wing has a bolted door that leads back toward home. Draw the bolts as you go, and your feet will thank you.",
                wren: until(
                  { awarded: "wren-found" },
                  "She asked me the way, and ran off before the end of the sentence. I do talk slowly.",
                  "Found, and a good thing too. I still have the end of a sentence for her.",
                ),
                mapmaker: "A hundred and twelve years old, and never once lost. Early, sometimes, or late.",
                gatekeeper: until(
                  FED,
                  "Bramble can be moved, but only by pastry.",
                  "You have moved Bramble. I shall have to redraw that whole corner.",
                ),
                magpie:
                  "Whatever she takes goes straight to her nest, and she does not mind your taking it back.",
                cat: until(
                  { awarded: "cat-befriended" },
                  "Marmalade will follow anyone who brings her yarn, and she has a nose for lost things.",
                  "I see that Marmalade has taken you on. She has a nose for lost things.",
                ),
                gate: "Each key wears the same sign as its gate, and is always on the near side of it. I insisted.",
                letter: until(
                  { awarded: POSTED },
                  `The postbox is in ${where}. Red. You cannot miss it, though I have.`,
                  "Posted! She will have answered by the autumn. We are a hasty family.",
                ),
              },
              ["That is not on any of my maps.", "I could tell you where it is, perhaps, but never why."],
            ),
          ],
        },
      },
    ],
    items: [
      {
        id: "letter",
        name: "letter",
        aliases: ["envelope", "message"],
        description: `It is addressed to Odo's sister, and wants putting in the postbox in ${where}.`,
        writing: "Miss Ottoline Tortoise, Under the Rhubarb. URGENT.",
        start: MAPMAKER,
        tags: ["quest"],
        look: { model: "letter" },
      },
    ],
    fixtures: [
      {
        ...POSTBOX,
        start: maze.claimAwayFrom(wing, start, { props: 1, like: "thoroughfare" }),
        machine: {
          initial: "waiting",
          states: { waiting: {} },
          transitions: [
            {
              on: "put",
              item: "letter",
              do: [
                { move: "letter", to: null },
                { tell: "It drops out of sight, and you hear very small feet running off with it." },
                { award: POSTED },
              ],
            },
            { on: "put", refuse: "It would never get there without a stamp." },
          ],
        },
      },
    ],
    awards: [{ id: POSTED, kind: "journey", points: 15, title: "posting Odo's letter" }],
    errands: [
      {
        stage: AT_ONCE,
        optional: true,
        done: { not: hasLetter },
        at: MAPMAKER,
        commands: [`talk ${MAPMAKER}`],
        nudge: "The mapmaker has a favour to ask.",
      },
      {
        stage: stageIn(wing),
        optional: true,
        ready: { not: hasLetter },
        done: { awarded: POSTED },
        carry: ["letter"],
        at: "postbox",
        commands: ["put letter postbox"],
        nudge: `Odo's letter belongs in the postbox in ${where}.`,
      },
    ],
  };
}
