import { type Strand, stageIn } from "../strand.ts";
import { type CachePuzzle, collecting, solving } from "./puzzle.ts";

const FLOWER = "moonflower";
const CAN = "watering-can";

/** A bud that opens when it is watered, with a can from one room filled at a pump in another. */
export const MOONFLOWER: CachePuzzle = {
  guards: "cache",
  cache: FLOWER,
  build: (maze, wing, prize): Strand => {
    const room = maze.claim(wing, { props: 1 });
    const stage = stageIn(wing);
    const full = { machine: CAN, is: "full" };
    const opened = { open: FLOWER };
    const watering = {
      if: { all: [{ has: CAN }, full] },
      to: "blooming",
      do: [
        { signal: "pour", to: CAN },
        { tell: "The moonflower drinks, stretches, and opens one shining petal after another." },
        { open: "$self" },
      ],
    };
    const filling = {
      if: { all: [{ has: CAN }, { not: full }] },
      do: [
        { signal: "fill", to: CAN },
        { tell: "The pump wheezes, coughs, and fills the watering can to the brim." },
      ],
    };
    return {
      fixtures: [
        {
          id: FLOWER,
          name: "moonflower",
          aliases: ["flower", "bud", "plant", "pot", "petals", "soil"],
          verbs: ["water"],
          start: room,
          look: { model: "moonflower" },
          container: {
            closure: {
              lock: {
                mechanism: "The petals are shut too tight to part without hurting them. It needs a drink.",
              },
            },
          },
          machine: {
            initial: "thirsty",
            states: {
              thirsty: {
                presence: "A moonflower droops in its pot, its great bud shut round something that clinks.",
                description: "Its soil is as dry as toast. A can of water would do it a world of good.",
                transitions: [
                  { on: "use", ...watering },
                  { on: "put", item: CAN, ...watering },
                  {
                    on: "use",
                    if: { has: CAN },
                    refuse: "The watering can is empty. There must be a pump somewhere.",
                  },
                  { on: "put", item: CAN, refuse: "Not a drop comes out. There must be a pump somewhere." },
                  { on: "use", refuse: "You have nothing to water it with." },
                ],
              },
              blooming: {
                presence: "The moonflower is wide open, and glowing.",
                description: "It smells of rain, and looks ten years younger.",
                transitions: [{ on: "use", refuse: "It has had plenty." }],
              },
            },
          },
        },
        {
          id: "pump",
          name: "pump",
          aliases: ["hand pump", "spout", "handle"],
          verbs: ["work", "pump"],
          presence: "A hand pump drips from its spout.",
          description: "Work the handle and water comes out. It is just the height for a watering can.",
          start: maze.claimAwayFrom(wing, room, { props: 1, from: { room, least: 1, most: 3 } }),
          look: { model: "pump" },
          machine: {
            initial: "primed",
            states: { primed: {} },
            transitions: [
              { on: "use", ...filling },
              { on: "put", item: CAN, ...filling },
              { on: "use", do: [{ tell: "Water splashes out, mostly on your boots." }] },
            ],
          },
        },
      ],
      items: [
        {
          id: CAN,
          name: "watering can",
          aliases: ["can", "water"],
          start: maze.claimAwayFrom(wing, room),
          tags: ["quest"],
          look: { model: "watering-can" },
          machine: {
            initial: "empty",
            states: {
              empty: {
                description: "Dented, willing and empty.",
                transitions: [{ on: "signal", words: ["fill"], to: "full" }],
              },
              full: {
                description: "It is full, and slops when you walk.",
                transitions: [{ on: "signal", words: ["pour"], to: "empty" }],
              },
            },
          },
        },
      ],
      awards: [solving(FLOWER, "bringing the moonflower into bloom")],
      errands: [
        {
          stage,
          done: { any: [full, opened] },
          carry: [CAN],
          at: "pump",
          commands: ["use pump"],
          nudge: `The moonflower is thirsty. A watering can could be filled at the pump in ${maze.theme(wing).name}.`,
        },
        {
          stage,
          ready: full,
          done: opened,
          carry: [CAN],
          at: FLOWER,
          commands: [`use ${FLOWER}`],
          nudge: "You have water, and you know of something thirsty.",
        },
        collecting(prize, FLOWER, wing, "The moonflower was holding something."),
      ],
    };
  },
};
