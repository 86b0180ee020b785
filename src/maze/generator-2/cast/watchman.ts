import { listed } from "../../../world/wording.ts";
import { sideName } from "../../grid.ts";
import type { RoomNote, Strand } from "../../strand.ts";
import { detail } from "../../themes/detail.ts";
import { answers } from "../../topics.ts";
import type { Premise } from "../premises.ts";
import type { Wing } from "../wing.ts";

export const WATCHMAN = "watchman";

/** Marks each room of his round with the ways that he leaves it by, so that the round can be read from the floor. */
function track(wing: Wing, place: number): RoomNote {
  const { round, plot } = wing.puzzle;
  const next = round.filter((_, beat) => round.at(beat - 1) === place);
  const ways = next.map((other) =>
    sideName(wing.grid.sideToward(plot.rooms[place] ?? 0, plot.rooms[other] ?? 0)),
  );
  return {
    room: wing.room(place),
    remark:
      ways.length === 1
        ? `The watchman's track comes in from the ${ways[0]}, and turns back here.`
        : `The watchman's track runs ${listed(ways)}.`,
    later: { if: wing.solved, remark: "The watchman has gone, and left his track behind." },
    details: [
      detail(
        "track, watchman's track, footprints",
        "Forty years of the same two feet, there and back, a room a turn.",
      ),
    ],
  };
}

/** He walks his round until the wing is solved, and a signal then sends him to its hall. */
export function watchman(wing: Wing, premise: Premise): Strand {
  const { round } = wing.puzzle;
  const rooms = round.map((place) => wing.room(place));
  const caught = [
    `Whoo goes there? ${premise.watchman} This way, please.`,
    "You again. Mind the step.",
    "I go up, and I come back. It is not a secret. Come along.",
    "Try standing aside until I have gone by. I never look round.",
  ];
  return {
    rooms: [...new Set(round)].map((place) => track(wing, place)),
    characters: [
      {
        id: WATCHMAN,
        name: "night watchman",
        aliases: ["watchman", "owl", "guard", "keys", "snuffer", "greatcoat"],
        pronoun: "he",
        gait: "stalks",
        sound: "the watchman's keys",
        description:
          "A tall owl in a greatcoat, with a snuffer on a pole. He has never been late, nor early, nor anywhere else.",
        start: rooms[0],
        round: rooms,
        look: { model: "watchman" },
        machine: {
          initial: "on-duty",
          states: {
            "on-duty": {
              presence: "The night watchman, a tall owl in a greatcoat, is looking straight at you.",
              transitions: [
                { on: "turn", do: [{ douse: "$here" }, { patrol: true }] },
                {
                  on: "meet",
                  do: [
                    { say: caught },
                    { tell: "He takes you under his wing, and walks you back to the entrance." },
                    { move: "$player", to: wing.entrance },
                  ],
                },
                {
                  on: "signal",
                  to: "off-duty",
                  do: [
                    { move: "$self", to: wing.hall },
                    {
                      say: "Past me, fair and square. That is the end of my shift, then, and not before time.",
                    },
                  ],
                },
              ],
            },
            "off-duty": {
              pose: "sitting",
              presence: "The night watchman sits here with his boots off.",
              transitions: [
                {
                  on: "talk",
                  do: [
                    {
                      say: [
                        "Forty years, and I never knew that this was here.",
                        "I only put the lamps out so that somebody will have the pleasure of lighting them.",
                      ],
                    },
                  ],
                },
                ...answers(
                  {
                    lantern: "I have never seen it lit. I am generally in bed.",
                    lamplighter: "He lights them and I put them out. We have never had a cross word.",
                  },
                  "Whoo can say? I am off duty.",
                ),
              ],
            },
          },
        },
      },
    ],
  };
}
