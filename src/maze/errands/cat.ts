import type { MachineState, Transition } from "../../world/machine.ts";
import type { LaidOutMaze } from "../laid-out-maze.ts";
import { type Strand, stageIn, weave } from "../strand.ts";
import { until } from "../topics.ts";
import { treasure } from "./treasures.ts";

const CAT = "cat";
const RUBBLE = "rubble";
const BEFRIENDED = "cat-befriended";

const DIGGING: Transition = {
  on: "turn",
  if: { near: RUBBLE },
  to: "digging",
  do: [
    { tell: "Marmalade marches up to the rubble, reaches in to the shoulder, and hooks out a silver crown." },
    { signal: "dig", to: RUBBLE },
    { move: "crown", to: "$here" },
  ],
};
const POINTING: Transition = {
  on: "talk",
  do: [{ tell: "Marmalade looks at you, then {way}, then at you again, slowly.", toward: RUBBLE }],
};
const TAME = { obeys: ["follow", "stay"] } satisfies MachineState;

function nearing(to: string, within: number, tell: string): Transition {
  return { on: "turn", if: { near: RUBBLE, within }, to, do: [{ tell, toward: RUBBLE }] };
}

/** Within so many moves of the rubble. A step away puts her `back` a state, so that she will point again. */
function onScent(within: number, back: string, ...more: Transition[]): MachineState {
  const cooling: Transition = { on: "turn", if: { not: { near: RUBBLE, within } }, to: back };
  return { ...TAME, pose: "sniffing", transitions: [DIGGING, cooling, POINTING, ...more] };
}

const WARMING = nearing("warm", 2, "The scent is stronger here. Marmalade's nose points {way}.");
const CLOSING_IN = {
  warm: onScent(2, "scenting", nearing("hot", 1, "Marmalade is quivering all over, and pointing {way}.")),
  hot: onScent(1, "warm"),
};

/**
 * The cat, who follows whoever brings her yarn, and the treasure that only she can find. If she `leads`, she points
 * the way again at each step nearer to it.
 */
export function cat(maze: LaidOutMaze, { leads = false } = {}): Strand {
  const wing = maze.random.below(maze.wingUpTo(1) + 1);
  const huntingWing = maze.wingUpTo(wing + 1);
  const basket = maze.claim(wing, { like: "thoroughfare" });
  const heap = maze.claim(huntingWing, { props: 1, like: "nook" });
  const befriended = { awarded: BEFRIENDED };
  const pet: Strand = {
    characters: [
      {
        id: CAT,
        name: "Marmalade",
        article: "",
        aliases: ["cat", "ginger cat", "kitty", "tail"],
        pronoun: "she",
        gait: "pads",
        sound: "a cat purring",
        description: [
          { if: befriended, text: "A ginger cat with a nose for lost things. She has decided to keep you." },
          { text: "A ginger cat with MARMALADE on her collar. She is bored, and has nothing to play with." },
        ],
        start: basket,
        look: { model: "cat" },
        machine: {
          initial: "napping",
          states: {
            napping: {
              pose: "sleeping",
              presence: "Marmalade, a ginger cat, is curled up in the warmest spot.",
              transitions: [
                {
                  on: "meet",
                  to: "aloof",
                  do: [{ tell: "The cat opens one eye, sees that you have not been invited, and sits up." }],
                },
              ],
            },
            aloof: {
              pose: "sitting",
              presence: "Marmalade, a ginger cat, sits here patting at nothing, for want of a toy.",
              transitions: [
                {
                  on: "give",
                  item: "yarn",
                  to: "following",
                  do: [
                    { move: "yarn", to: null },
                    { tell: "Marmalade pounces, wrestles the yarn into a corner, and comes back purring." },
                    { command: "follow $actor" },
                    { award: BEFRIENDED },
                  ],
                },
                {
                  on: "show",
                  item: "yarn",
                  do: [{ tell: "Her eyes go perfectly round. You had better hand it over." }],
                },
                {
                  on: "talk",
                  do: [
                    {
                      tell: until(
                        { has: "yarn" },
                        "She yawns. She might think more of someone with a ball of yarn.",
                        "She is not listening. She is looking at your yarn.",
                      ),
                    },
                  ],
                },
              ],
            },
            following: {
              ...TAME,
              transitions: [
                DIGGING,
                nearing(
                  "scenting",
                  3,
                  "Marmalade's whiskers twitch. She has caught a scent, and stares {way}.",
                ),
              ],
            },
            scenting: {
              ...TAME,
              pose: "sniffing",
              transitions: [
                DIGGING,
                { on: "turn", if: { not: { near: RUBBLE, within: 4 } }, to: "following" },
                POINTING,
                ...(leads ? [WARMING] : []),
              ],
            },
            ...(leads ? CLOSING_IN : {}),
            digging: { ...TAME, pose: "sniffing", transitions: [{ on: "turn", to: "proud" }] },
            proud: {
              ...TAME,
              transitions: [
                { on: "talk", do: [{ tell: "She purrs like a kettle. She knows that she was marvellous." }] },
              ],
            },
          },
          transitions: [
            { on: "talk", do: [{ say: ["Mrrp.", "Prrrow?"] }] },
            { on: "ask", do: [{ tell: "She knows, of course. But she is a cat." }] },
            { on: "show", do: [{ tell: "She sniffs it politely, and then washes a paw." }] },
            { on: "give", refuse: "Marmalade looks at it, and then at you, with pity." },
          ],
        },
      },
    ],
    items: [
      {
        id: "yarn",
        name: "ball of yarn",
        aliases: ["yarn", "wool", "toy"],
        description: "Soft, round and slightly chewed. There is ginger fur on it.",
        start: maze.claimAwayFrom(wing, basket, { from: { room: basket, least: 2, most: 4 } }),
        tags: ["quest"],
        look: { model: "yarn" },
      },
    ],
    fixtures: [
      {
        id: RUBBLE,
        name: "heap of rubble",
        aliases: ["rubble", "stones", "gap"],
        start: heap,
        look: { model: "rubble" },
        machine: {
          initial: "heaped",
          states: {
            heaped: {
              presence: "A heap of rubble has a gap in it, about the width of a cat.",
              description:
                "Something may be down there, but it would take a keen nose and a small paw to be sure.",
              transitions: [
                { on: "signal", to: "dug" },
                { on: "search", refuse: "Your arm is too thick for the gap. This is a job for a cat." },
              ],
            },
            dug: {
              pose: "active",
              presence: "The heap of rubble has been thoroughly dug.",
              description: "It is covered in paw prints.",
            },
          },
        },
      },
    ],
    awards: [{ id: BEFRIENDED, kind: "discovery", points: 10, title: "making friends with Marmalade" }],
    errands: [
      {
        stage: stageIn(wing),
        optional: true,
        done: befriended,
        carry: ["yarn"],
        at: CAT,
        commands: [`give yarn ${CAT}`],
        nudge: "The cat would be friendlier if she had something to play with.",
      },
      {
        stage: stageIn(huntingWing),
        optional: true,
        ready: befriended,
        done: { machine: RUBBLE, is: "dug" },
        bring: CAT,
        at: heap,
        nudge: `Marmalade could sniff something out in ${maze.theme(huntingWing).name}.`,
      },
    ],
  };
  return weave([
    pet,
    treasure("crown", undefined, huntingWing, "Marmalade went to some trouble over that crown."),
  ]);
}
