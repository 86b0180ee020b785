import type { Transition } from "../../world/machine.ts";
import { ODO, POSTBOX } from "../cast.ts";
import type { LaidOutMaze } from "../laid-out-maze.ts";
import { type Strand, stageIn } from "../strand.ts";

const [CARD, PARCEL] = ["postcard", "parcel"];
const [POSTED, DELIVERED] = ["postcard-posted", "parcel-delivered"];

/** What Odo does in a maze that has this errand. */
export const POST_TALK: readonly Transition[] = [
  {
    on: "give",
    item: PARCEL,
    do: [
      { move: PARCEL, to: null },
      {
        say: "From Ottoline! It is a scarf. She began it when I was sixty, and I see that she has allowed for growth.",
      },
      { award: DELIVERED },
    ],
  },
  {
    on: "give",
    item: CARD,
    refuse: '"So that is where it went," says Odo. "Would you post it? I should only drop it again."',
  },
];

/** A postcard that Odo dropped, and the parcel that comes by return. */
export function post(maze: LaidOutMaze): Strand {
  const box = maze.claim(0, { props: 1, like: "nook" });
  const where = maze.theme(0).name;
  const common = { stage: stageIn(0), optional: true };
  return {
    items: [
      {
        id: CARD,
        name: CARD,
        aliases: ["card", "letter", "stamp"],
        presence: "Somebody has dropped a postcard, stamp and all.",
        description: `It is all ready for the postbox in ${where}.`,
        writing: "Dear Ottoline, I am in the maze. Wish you were. Odo.",
        start: maze.claimAwayFrom(0, box),
        tags: ["quest"],
        look: { model: "letter" },
      },
      {
        id: PARCEL,
        name: PARCEL,
        aliases: ["package", "bundle"],
        description: "It is soft, and tied with a great deal of slow, careful string.",
        writing: "Mr Odo Tortoise, By the Arch.",
        tags: ["quest"],
        look: { model: "bundle" },
      },
    ],
    fixtures: [
      {
        ...POSTBOX,
        start: box,
        machine: {
          initial: "waiting",
          states: { waiting: {} },
          transitions: [
            {
              on: "put",
              item: CARD,
              do: [
                { move: CARD, to: null },
                {
                  tell: "Very small feet run off with it, and come straight back, puffing. A parcel for Odo is pushed out into your hands.",
                },
                { move: PARCEL, to: "$actor" },
                { award: POSTED },
              ],
            },
            { on: "put", refuse: "A very small voice says that it needs a stamp." },
          ],
        },
      },
    ],
    awards: [
      { id: POSTED, kind: "deposit", points: 5, title: "posting Odo's postcard" },
      { id: DELIVERED, kind: "journey", points: 10, title: "bringing Odo his parcel" },
    ],
    errands: [
      {
        ...common,
        done: { awarded: POSTED },
        carry: [CARD],
        at: POSTBOX.id,
        commands: [`put ${CARD} ${POSTBOX.id}`],
        nudge: `A postcard lies in ${where}, and so does a postbox.`,
      },
      {
        ...common,
        ready: { awarded: POSTED },
        done: { awarded: DELIVERED },
        carry: [PARCEL],
        at: ODO.id,
        commands: [`give ${PARCEL} ${ODO.id}`],
        nudge: "The parcel is for Odo, by the Morning Arch.",
      },
    ],
  };
}
