import type { Mark } from "../../world/kit.ts";
import type { MachineState, Transition } from "../../world/machine.ts";
import type { FixtureSpec } from "../../world/thing.ts";
import { stageIn } from "../strand.ts";
import { type CachePuzzle, collecting, solving } from "./puzzle.ts";

const COFFER = "coffer";
const NOTES_IN_TUNE = 4;

interface Bell extends Mark {
  readonly sound: string;
}

const BELLS: readonly Bell[] = [
  { colour: "gold", emblem: "sun", sound: "a deep, warm DONG" },
  { colour: "blue", emblem: "moon", sound: "a round, clear DING" },
  { colour: "red", emblem: "star", sound: "a small, bright TING" },
];

const PROGRESS = [
  "Inside the coffer, something clicks.",
  "The coffer clicks again.",
  "A third click. The lid trembles.",
];

function bell({ colour, emblem, sound }: Bell, start: string): FixtureSpec {
  return {
    id: `${emblem}-bell`,
    name: `${emblem} bell`,
    aliases: [`${colour} bell`],
    verbs: ["ring", "strike", "chime", "play"],
    presence: "",
    description: `A ${colour} bell with a ${emblem} on its side, asking to be rung.`,
    start,
    look: { model: "bell", marks: [{ colour, emblem }] },
    machine: {
      initial: "hanging",
      states: { hanging: {} },
      transitions: [{ on: "use", do: [{ tell: `It gives ${sound}.` }, { signal: emblem, to: COFFER }] }],
    },
  };
}

/** The coffer's state once it has heard this many right notes. */
function listening(tune: readonly Bell[], heard: number): MachineState {
  const words = (note: number): string[] => [tune[note]?.emblem ?? ""];
  const onward: Transition =
    heard === tune.length - 1
      ? {
          on: "signal",
          words: words(heard),
          to: "open",
          do: [{ tell: "The tune is complete, and the coffer's lid springs up." }, { open: "$self" }],
        }
      : {
          on: "signal",
          words: words(heard),
          to: `heard-${heard + 1}`,
          do: [{ tell: PROGRESS[heard] ?? "" }],
        };
  return {
    transitions: [
      onward,
      {
        on: "signal",
        words: words(0),
        to: "heard-1",
        do: [{ tell: "The coffer unwinds, then clicks once, as if you had begun again." }],
      },
      {
        on: "signal",
        to: "heard-0",
        do: [{ tell: "The coffer gives a disappointed whirr. That is not how the tune goes." }],
      },
    ],
  };
}

/** Bells to be rung in the order that a mural in another room shows. */
export const BELLS_AND_MURAL: CachePuzzle = {
  guards: "cache",
  cache: COFFER,
  build: (maze, wing, prize) => {
    const belfry = maze.claim(wing, { props: 4 });
    const gallery = maze.claimAwayFrom(wing, belfry, { props: 1 });
    const tune: Bell[] = [];
    while (tune.length < NOTES_IN_TUNE)
      tune.push(maze.random.pick(BELLS.filter((one) => one !== tune.at(-1))));
    const order = tune.map(({ emblem }) => emblem).join(", ");
    const opened = { open: COFFER };
    const stage = stageIn(wing);
    return {
      rooms: [
        {
          room: belfry,
          title: "Little Belfry",
          remark: "Three bells hang here: a sun bell, a moon bell and a star bell.",
        },
      ],
      fixtures: [
        {
          id: COFFER,
          name: "coffer",
          aliases: ["chest", "lid", "ear"],
          presence: [
            { if: opened, text: "The coffer stands open." },
            { text: "A shut coffer seems to be listening to them." },
          ],
          description: [
            { if: opened, text: "It is still humming the tune." },
            {
              text: "It has a small brass ear in place of a keyhole. Its lid says: FOUR NOTES, AS IN THE MURAL.",
            },
          ],
          start: belfry,
          look: { model: "coffer" },
          container: {
            closure: {
              lock: {
                mechanism:
                  "It has no keyhole. It is waiting for four notes on the bells, in the order that a mural shows.",
              },
            },
          },
          machine: {
            initial: "heard-0",
            states: {
              ...Object.fromEntries(tune.map((_, heard) => [`heard-${heard}`, listening(tune, heard)])),
              open: {},
            },
          },
        },
        ...BELLS.map((one) => bell(one, belfry)),
        {
          id: "mural",
          name: "mural",
          aliases: ["painted bells", "painting", "row"],
          presence: "A mural shows a row of painted bells.",
          description: `Four bells are painted from left to right, each with its sign: ${order}.`,
          start: gallery,
          look: { model: "mural", marks: tune.map(({ colour, emblem }) => ({ colour, emblem })) },
        },
      ],
      awards: [solving(COFFER, "ringing the bells in order")],
      errands: [
        {
          stage,
          done: { any: [{ visited: gallery }, opened] },
          at: "mural",
          nudge: `A mural in ${maze.theme(wing).name} shows how the bells should be rung.`,
        },
        ...tune.map(({ emblem }, heard) => ({
          stage,
          ready: { all: [{ visited: gallery }, { machine: COFFER, is: `heard-${heard}` }] },
          done: opened,
          at: belfry,
          commands: [`use ${emblem}-bell`],
          nudge: "Ring the bells in the order that the mural shows.",
        })),
        collecting(prize, COFFER, wing, "The coffer by the bells is open, and not yet empty."),
      ],
    };
  },
};
