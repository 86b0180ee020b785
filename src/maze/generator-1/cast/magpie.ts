import { MAGPIE } from "../../cast.ts";
import { TREASURES, treasure } from "../../errands/treasures.ts";
import type { LaidOutMaze } from "../../laid-out-maze.ts";
import { type Strand, weave } from "../../strand.ts";
import { COINS } from "../puzzles/gatekeeper.ts";

const NEST = "nest";
const MAX_THEFTS = 2;
const ROOMS_HAUNTED = 12;
const SPOTTING = "The magpie tilts her head. She has seen something shiny";
const IN_OWN_POCKETS = { any: [...COINS, ...Object.keys(TREASURES)].map((has) => ({ has })) };

/** The magpie, who borrows coins and treasures, and the nest where they can be had back. */
export function magpie(maze: LaidOutMaze, wing: number): Strand {
  const { grid } = maze.layout;
  const roost = maze.claim(wing, { props: 1 });
  const haunts = [...maze.picker.around(grid.roomOf(roost), ROOMS_HAUNTED).keys()].map((room) =>
    grid.idOf(room),
  );
  const tempted = { tempted: "$self" };
  const bird: Strand = {
    characters: [
      {
        ...MAGPIE,
        description:
          "Black, white and entirely without shame. She likes anything that shines, and keeps it all in her nest.",
        start: roost,
        covets: ["coin", "treasure"],
        haunts,
        machine: {
          initial: "roaming",
          states: {
            roaming: {
              presence: "A magpie struts about, looking for something to admire.",
              transitions: [
                { on: "turn", if: tempted, to: "eyeing" },
                { on: "turn", do: [{ wander: 50 }] },
              ],
            },
            eyeing: {
              presence: "The magpie is taking a close interest in pockets.",
              enter: [
                {
                  tell: [
                    { if: IN_OWN_POCKETS, text: `${SPOTTING}, and you are carrying it.` },
                    `${SPOTTING}, and your friend is carrying it.`,
                  ],
                },
              ],
              transitions: [
                { on: "turn", if: tempted, to: "fleeing", do: [{ snatch: true }, { count: "thefts" }] },
                {
                  on: "turn",
                  if: { all: [{ near: "$player", within: 1 }, { not: { near: "$player" } }] },
                  do: [{ walk: "$player" }],
                },
                { on: "turn", to: "roaming" },
              ],
            },
            fleeing: {
              presence: "The magpie is making for her nest with her beak full.",
              transitions: [
                { on: "turn", if: { near: NEST }, to: "preening", do: [{ stash: NEST }] },
                { on: "turn", do: [{ walk: NEST }] },
                {
                  on: "talk",
                  do: [{ tell: "She knows better than to open her beak. She has heard that story." }],
                },
              ],
            },
            preening: {
              presence: "The magpie preens beside her nest, the picture of innocence.",
              transitions: [
                { on: "turn", if: { counter: "thefts", atLeast: MAX_THEFTS }, to: "retired" },
                { on: "turn", if: { not: { near: "$player", within: 2 } }, to: "roaming" },
              ],
            },
            retired: {
              pose: "sitting",
              presence: "The magpie sits by her nest. She has given up crime.",
              transitions: [{ on: "talk", do: [{ say: "Good bird. Good bird now." }] }],
            },
          },
          transitions: [
            {
              on: "talk",
              do: [
                { say: ["Shiny? Shiny!", "Only borrowing! Chack-chack!", "In the nest! All in the nest!"] },
              ],
            },
            { on: "ask", do: [{ say: ["Wasn't me.", "Chack! Never saw it."] }] },
            {
              on: "show",
              do: [{ tell: "She studies it with one eye, and then, for a second opinion, with the other." }],
            },
            { on: "give", refuse: "She turns her back. It is no fun if you give it to her." },
          ],
        },
      },
    ],
    fixtures: [
      {
        id: NEST,
        name: "nest",
        aliases: ["magpie's nest", "twigs", "post"],
        presence: "An untidy nest of twigs sits on a post.",
        description: "Twigs, string and the cap of somebody's pen. Whatever the magpie takes ends up here.",
        start: roost,
        look: { model: "nest" },
        container: {},
      },
    ],
  };
  return weave([
    bird,
    treasure("pearl", NEST, wing, "The magpie had a treasure of her own before you came."),
  ]);
}
