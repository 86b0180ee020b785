import { type GatePuzzle, solving } from "../../errands/puzzle.ts";
import { stageIn, stageLeaving } from "../../strand.ts";

const WORDS = [
  "dumpling",
  "periwinkle",
  "gooseberry",
  "flapjack",
  "hullabaloo",
  "tiddlywink",
  "bumblebee",
  "crumpet",
];
const CHOICES_OFFERED = 5;

/** A door that wants a word read elsewhere. */
export const PASSWORD: GatePuzzle = {
  guards: "gate",
  build: (maze, wing) => {
    const gate = maze.gate(wing);
    const [porch] = gate.between;
    const choices = maze.random.shuffled(WORDS).slice(0, CHOICES_OFFERED);
    const word = maze.random.pick(choices);
    const clue = maze.claimAwayFrom(wing, porch, { props: 1, like: "nook" });
    const opened = { open: gate.id };
    const writing = `NOTE TO SELF. The talking door's word is ${word.toUpperCase()}. Do not write it down anywhere.`;
    const asking =
      "Say my word and I'll open. The Lamplighter could never remember it either. He wrote it on a wall.";
    return {
      doors: [
        {
          ...gate,
          name: "talking door",
          aliases: ["face", "gate"],
          description: [
            { if: opened, text: "Its face has gone to sleep with a satisfied smile." },
            {
              text: "It has a round face where the keyhole should be, and it is waiting for you to say something.",
            },
          ],
          look: { model: "talking" },
          listensFor: { words: choices, if: { all: [{ visited: clue }, { not: opened }] } },
          closure: { lock: { mechanism: `The door raises its eyebrows. "${asking}"` } },
          machine: {
            initial: "dozing",
            states: {
              dozing: {
                transitions: [
                  {
                    on: "meet",
                    to: "listening",
                    do: [{ say: "Oh, visitors! Do you know the word? Nobody ever knows the word." }],
                  },
                ],
              },
              listening: {
                transitions: [
                  {
                    on: "hear",
                    words: [word],
                    to: "content",
                    do: [{ say: "That's the one! Lovely word. In you go." }, { open: "$self" }],
                  },
                  {
                    on: "hear",
                    do: [
                      {
                        say: ["A fine word, but not mine.", "No. Though I may borrow it.", "Not even warm."],
                      },
                    ],
                  },
                  { on: "talk", do: [{ say: asking }] },
                  { on: "ask", do: [{ say: "I only know about one thing, and I'm not telling." }] },
                ],
              },
              content: { transitions: [{ on: "talk", refuse: "The door snores gently." }] },
            },
          },
        },
      ],
      fixtures: [
        {
          id: "inscription",
          name: "inscription",
          aliases: ["word", "password", "writing"],
          presence: "An inscription on the wall is marked PRIVATE, in a way that makes it hard not to read.",
          description: `It is neatly engraved, and says: "${writing}"`,
          writing,
          start: clue,
          look: { model: "plaque" },
        },
      ],
      awards: [solving(gate.id, "giving the talking door its word")],
      errands: [
        {
          stage: stageIn(wing),
          done: { any: [{ visited: clue }, opened] },
          at: "inscription",
          nudge: `The door out of ${maze.theme(wing).name} wants a word, and somebody has written it down.`,
        },
        {
          stage: stageLeaving(wing),
          done: opened,
          at: porch,
          commands: [`say ${word}`],
          nudge: "The talking door would like to hear the word from the inscription.",
        },
      ],
    };
  },
};
