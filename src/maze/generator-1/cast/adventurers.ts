import type { Transition } from "../../../world/machine.ts";
import type { Id } from "../../../world/script.ts";
import { ROBIN, WREN } from "../../cast.ts";
import type { LandmarkHall } from "../../errands/landmarks.ts";
import type { LaidOutMaze } from "../../laid-out-maze.ts";
import { COMPANION, HERO, type Strand, stageIn } from "../../strand.ts";
import { answers, until } from "../../topics.ts";
import { ASSEMBLED } from "../lantern.ts";

const FOUND = "wren-found";
const ESCORTED = "wren-escorted";

const SHARED_TALK: readonly Transition[] = [
  { on: "show", do: [{ say: ["Ooh. Keep hold of that.", "Where did you find that?"] }] },
  ...answers(
    {
      lantern: until(
        ASSEMBLED,
        "All the pieces first, then we put it together, then out we go. It sounds easy when you say it fast.",
        "It's done! Now out we go, and nobody trip.",
      ),
      lamplighter: "He says he put everything somewhere obvious.",
      maze: "The lamps stay lit wherever we've been. So if it's dark, it's new.",
      mapmaker: "Odo always knows the way. You just have to let him finish.",
      magpie: "Hold on to anything shiny.",
      cat: "I think she thinks we're hers.",
      wren: "Wren is never lost. Wren is exploring.",
      robin: "Robin's the one who reads the instructions.",
    },
    "Your guess is as good as mine. Better, probably.",
  ),
];

export function hero(start: Id): Strand {
  const talk = [
    "Your turn to lead. I'll do the worrying.",
    "We're doing well. I think this is what doing well looks like.",
  ];
  return {
    adventurers: [
      {
        ...ROBIN,
        start,
        machine: {
          initial: "ready",
          states: { ready: {} },
          transitions: [{ on: "talk", do: [{ say: talk }] }, ...SHARED_TALK],
        },
      },
    ],
  };
}

/** The second adventurer, lost until she is found, and the sight that she would like to be taken to. */
export function companion(maze: LaidOutMaze, wing: number, sight: LandmarkHall): Strand {
  const start = maze.claim(wing, {
    like: "nook",
    where: (room) => maze.layout.grid.idOf(room) !== sight.room,
  });
  const wish = `${sight.name} in ${maze.theme(sight.wing).name}`;
  const arrived = { it: COMPANION, in: sight.room };
  return {
    adventurers: [
      {
        ...WREN,
        start,
        machine: {
          initial: "lost",
          states: {
            lost: {
              pose: "sitting",
              presence: "Wren, your fellow apprentice, is sitting on the floor with her chin in her hands.",
              transitions: [
                {
                  on: "meet",
                  to: "hopeful",
                  do: [
                    {
                      say: `Robin! I wasn't lost, I was just somewhere else. I was looking for ${wish}. Will you take me to see it?`,
                    },
                    { join: "$self" },
                    { command: "follow $player" },
                    { award: FOUND },
                  ],
                },
              ],
            },
            hopeful: {
              transitions: [
                {
                  on: "turn",
                  if: arrived,
                  to: "content",
                  do: [{ say: "There it is! Oh, it's even better than in the picture. Thank you." }],
                },
                { on: "turn", if: { awarded: ESCORTED }, to: "content" },
                {
                  on: "talk",
                  do: [
                    {
                      say: [
                        `I'd still love to see ${wish}.`,
                        "If we ever need to be in two places, tell me to stay, or switch and be me for a bit.",
                      ],
                    },
                  ],
                },
              ],
            },
            content: {
              transitions: [
                {
                  on: "talk",
                  do: [
                    {
                      say: [
                        "Lead on. I'm right behind you, and this time I'm staying there.",
                        "Do you suppose it's still Tuesday outside?",
                      ],
                    },
                  ],
                },
              ],
            },
          },
          transitions: [
            {
              on: "ask",
              words: sight.name.split(" ").slice(1),
              do: [
                { say: `There was a picture of ${sight.name} in my first reading book. I coloured it in.` },
              ],
            },
            ...SHARED_TALK,
          ],
        },
      },
    ],
    awards: [
      { id: FOUND, kind: "discovery", points: 10, title: "finding Wren" },
      { id: ESCORTED, kind: "journey", points: 15, title: `taking Wren to see ${sight.name}`, when: arrived },
    ],
    errands: [
      {
        stage: stageIn(wing),
        optional: true,
        done: { awarded: FOUND },
        at: COMPANION,
        nudge: `Wren is lost somewhere in ${maze.theme(wing).name}.`,
      },
      {
        stage: stageIn(sight.wing),
        optional: true,
        as: HERO,
        ready: { awarded: FOUND },
        done: { awarded: ESCORTED },
        bring: COMPANION,
        at: sight.room,
        nudge: `Wren would like to see ${wish}.`,
      },
    ],
  };
}
