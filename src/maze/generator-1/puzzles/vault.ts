import type { Condition } from "../../../world/script.ts";
import { type CachePuzzle, collecting, solving } from "../../errands/puzzle.ts";
import { AT_ONCE, COMPANION, HERO, type Strand, stageIn } from "../../strand.ts";

const VAULT = "vault";

/** A vault that is open only while somebody stands on a plate in another room. It is too small to be shut in. */
export const PLATE_AND_VAULT: CachePuzzle = {
  guards: "cache",
  cache: VAULT,
  takesTwo: true,
  build: (maze, wing, prize): Strand => {
    const strongroom = maze.claim(wing, { props: 1, like: "nook" });
    const plateRoom = maze.claimAwayFrom(wing, strongroom, {
      props: 3,
      from: { room: strongroom, least: 1, most: 2 },
    });
    const pressed: Condition = { occupied: plateRoom };
    const emptied: Condition = { not: { it: prize, in: VAULT } };
    const posted: Condition = { all: [{ it: COMPANION, in: plateRoom }, { not: { following: COMPANION } }] };
    return {
      rooms: [{ room: plateRoom, title: "Weighing Room" }],
      fixtures: [
        {
          id: VAULT,
          name: "vault",
          aliases: ["safe", "bars", "chain"],
          start: strongroom,
          look: { model: "vault" },
          container: {
            seeThrough: true,
            closure: {
              lock: {
                mechanism:
                  "It has no handle. It opens while somebody stands on a brass plate nearby, and you cannot be in two places at once.",
              },
            },
          },
          machine: {
            initial: "shut",
            states: {
              shut: {
                presence: "A vault stands here, with its bars shut tight.",
                description: "A label says: OPENS WHILE THE BRASS PLATE IS STOOD UPON. BRING A FRIEND.",
                transitions: [
                  {
                    on: "turn",
                    if: pressed,
                    to: "held",
                    do: [
                      { open: "$self" },
                      { tell: "The plate sinks a little. Not far off, a vault clanks open.", afar: true },
                    ],
                  },
                ],
              },
              held: {
                presence: "The vault stands open, for as long as the plate is held down.",
                description: "Its door trembles on the end of a chain. Best be quick.",
                transitions: [
                  { on: "turn", if: emptied, to: "empty" },
                  {
                    on: "turn",
                    if: { not: pressed },
                    to: "shut",
                    do: [
                      { close: "$self" },
                      {
                        tell: [
                          {
                            if: { any: ["cat", "mapmaker", "magpie"].map((it) => ({ it, in: plateRoom })) },
                            text: "It takes an apprentice's weight to hold the plate down. The vault clangs shut.",
                          },
                          "With nobody on the plate, the vault clangs shut.",
                        ],
                        afar: true,
                      },
                    ],
                  },
                ],
              },
              empty: {
                presence: "The vault hangs open, with nothing left to guard.",
                description: "It looks relieved.",
              },
            },
          },
        },
        {
          id: "plate",
          name: "brass plate",
          aliases: ["footprints", "pressure plate"],
          verbs: ["stand on", "step on"],
          presence: "A brass plate fills so much of the floor that anyone here is standing on it.",
          description: "Two footprints are engraved on it, and the words: ONE TO STAY, AND ONE TO FETCH.",
          start: plateRoom,
          look: { model: "plate" },
          machine: {
            initial: "raised",
            states: {
              raised: { transitions: [{ on: "turn", if: pressed, to: "pressed" }] },
              pressed: { pose: "active", transitions: [{ on: "turn", if: { not: pressed }, to: "raised" }] },
            },
            transitions: [
              {
                on: "use",
                refuse:
                  "You are on it already. It only stays down if somebody stays on it while you go elsewhere.",
              },
            ],
          },
        },
      ],
      awards: [{ ...solving(VAULT, "emptying the vault, with a little help"), when: emptied }],
      errands: [
        {
          stage: stageIn(wing),
          as: HERO,
          done: { any: [posted, emptied] },
          bring: COMPANION,
          at: plateRoom,
          commands: [`order ${COMPANION} stay`],
          nudge: "The vault takes two: one to stay on the brass plate, and one to fetch.",
        },
        // Before any other errand, so that nothing calls the companion off the plate first.
        {
          ...collecting(prize, VAULT, wing, "While Wren stays on the plate, the vault is open."),
          stage: AT_ONCE,
          as: HERO,
          ready: posted,
        },
        {
          stage: AT_ONCE,
          optional: true,
          as: HERO,
          ready: emptied,
          done: { not: posted },
          bring: COMPANION,
          nudge: "Wren is still standing on that plate.",
        },
      ],
    };
  },
};
