import type { Colour } from "../../../world/kit.ts";
import type { FixtureSpec } from "../../../world/thing.ts";
import { type CachePuzzle, collecting, solving } from "../../errands/puzzle.ts";
import { stageIn } from "../../strand.ts";

const BASIN = "basin";
const WHEELS: readonly Colour[] = ["red", "blue"];

function wheel(colour: Colour, start: string): FixtureSpec {
  return {
    id: `${colour}-wheel`,
    name: `${colour} wheel`,
    aliases: ["sluice", "valve", "sluice wheel", "pipe"],
    verbs: ["turn", "spin", "twist"],
    start,
    look: { model: "wheel", colour },
    machine: {
      initial: "shut",
      states: {
        shut: {
          presence: `A ${colour} wheel sticks out from a gurgling pipe.`,
          description: "It is stamped TURN TO DRAIN BASIN (1 OF 2).",
          transitions: [{ on: "use", to: "turned", do: [{ signal: "drain", to: BASIN }] }],
        },
        turned: {
          pose: "active",
          presence: `The ${colour} wheel is turned as far as it will go.`,
          description: "Its pipe has stopped gurgling.",
          transitions: [{ on: "use", refuse: "It will turn no further." }],
        },
      },
    },
  };
}

/** A flooded basin that two wheels in other rooms drain. */
export const SLUICES: CachePuzzle = {
  guards: "cache",
  cache: BASIN,
  build: (maze, wing, prize) => {
    const room = maze.claim(wing, { props: 1, like: "thoroughfare" });
    return {
      fixtures: [
        {
          id: BASIN,
          name: "basin",
          aliases: ["grille", "water"],
          start: room,
          look: { model: "basin" },
          container: {
            seeThrough: true,
            closure: {
              lock: {
                mechanism: "The grille will not lift while there is water in the basin. Two wheels drain it.",
              },
            },
          },
          machine: {
            initial: "full",
            states: {
              full: {
                presence: "A basin is full to the brim, under a locked grille.",
                description:
                  "Two pipes lead away from it, one red and one blue. Each must have a wheel somewhere.",
                transitions: [
                  {
                    on: "signal",
                    to: "half",
                    do: [
                      {
                        tell: "Water rushes away down the pipe. Somewhere a basin is half empty.",
                        afar: true,
                      },
                    ],
                  },
                ],
              },
              half: {
                presence: "The basin is half drained, and its grille still locked.",
                description: "One of its two pipes has run dry. The other wheel is still to turn.",
                transitions: [
                  {
                    on: "signal",
                    to: "dry",
                    do: [
                      {
                        tell: "There is a long, rude gurgle, and then the far-off clank of a grille lifting.",
                        afar: true,
                      },
                      { open: "$self" },
                    ],
                  },
                ],
              },
              dry: {
                presence: "The basin is drained, and its grille raised.",
                description: "Only a puddle is left.",
              },
            },
          },
        },
        ...WHEELS.map((colour) => wheel(colour, maze.claimAwayFrom(wing, room, { props: 1 }))),
      ],
      awards: [solving(BASIN, "draining the basin")],
      errands: [
        ...WHEELS.map((colour) => ({
          stage: stageIn(wing),
          done: { machine: `${colour}-wheel`, is: "turned" },
          at: `${colour}-wheel`,
          commands: [`use ${colour}-wheel`],
          nudge: "A piece of the lantern lies under water, and it takes two wheels to drain it.",
        })),
        collecting(prize, BASIN, wing, "The basin has drained. See what was at the bottom."),
      ],
    };
  },
};
