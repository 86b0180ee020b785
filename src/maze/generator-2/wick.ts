import type { Random } from "../../rules/random.ts";
import type { MachineState } from "../../world/machine.ts";
import type { Condition, Id } from "../../world/script.ts";
import type { Layout } from "../layout.ts";
import type { Strand } from "../strand.ts";
import { type Clue, cluesTo } from "./clues.ts";
import type { Wing } from "./wing.ts";

export const WICK = "lantern-wick";
export const ROD = "rod";
export const WICK_FOUND: Condition = { awarded: WICK };

/** The wick is in one of this many rooms nearest to the last hall, so that the answer is never a long walk. */
const ROOMS_NEAR = 24;
/** After a wrong guess the rod is no use for this long, so that trying every room is not worth while. */
const SULKING_TURNS = 8;

export interface HidingPlace {
  readonly room: Id;
  readonly clues: readonly Clue[];
}

/** Undefined if no room near the last hall can be fixed by three clues. */
export function chooseHidingPlace(
  layout: Layout,
  wings: readonly Wing[],
  random: Random,
): HidingPlace | undefined {
  const { grid, start } = layout;
  const places = [
    { room: start, name: "the Morning Arch" },
    ...wings.map(({ hall, landmark }) => ({ room: grid.roomOf(hall), name: `the ${landmark.name}` })),
  ];
  const near = new Set(places.slice(-1).map(({ room }) => room));
  for (const room of near)
    for (const next of grid.neighbours(room)) if (near.size < ROOMS_NEAR) near.add(next);
  const names = wings.map(({ theme }) => theme.name);
  for (const room of random.shuffled([...near])) {
    const isFit = grid.stairs[room] === 0 && places.every((place) => place.room !== room);
    const clues = isFit ? cluesTo(layout, room, places, names, random) : undefined;
    if (clues) return { room: grid.idOf(room), clues };
  }
  return undefined;
}

export function labelFor({ text }: Clue): string {
  return `The wick is ${text}.`;
}

/** The wick, and the rod that finds it. `known` says, for each clue, when the player has been given it. */
export function wick({ room, clues }: HidingPlace, known: readonly Condition[], stage: number): Strand {
  const about =
    "A forked hazel twig. Use it in the room where the lantern's wick is hidden, and it will find the spot. Use it anywhere else, and it will sulk.";
  const labels = (count: number): string => clues.slice(0, count).map(labelFor).join(" ");
  const sulks = Array.from({ length: SULKING_TURNS }, (_, turn): [string, MachineState] => {
    const isOver = turn === SULKING_TURNS - 1;
    return [
      `sulking-${turn}`,
      {
        transitions: [
          {
            on: "use",
            refuse: `The rod hangs limp. It will be sulking for ${isOver ? "one more turn" : `${SULKING_TURNS - turn} more turns`}.`,
          },
          isOver
            ? {
                on: "turn",
                to: "eager",
                do: [{ tell: "The hazel rod has finished sulking, and is prepared to be used again." }],
              }
            : { on: "turn", to: `sulking-${turn + 1}` },
        ],
      },
    ];
  });
  const isEager = { machine: ROD, is: "eager" };
  const errand = {
    stage,
    done: WICK_FOUND,
    carry: [ROD],
    at: room,
    rule: `Just one room fits all three labels, whatever walls lie between. ${labels(clues.length)}`,
    nudge: `On the map, find the few rooms that are ${clues.at(-1)?.text}. Then cross off those that the other two labels rule out.`,
  };
  return {
    items: [
      {
        id: ROD,
        name: "hazel rod",
        aliases: ["rod", "twig", "divining rod", "dowsing rod", "stick", "labels", "clues"],
        verbs: ["use", "wave", "dowse", "point", "try", "swing"],
        description: [
          ...known
            .map((isKnown, index) => ({
              if: isKnown,
              text: `${about} The labels so far say: ${labels(index + 1)}`,
            }))
            .reverse(),
          { text: `${about} Three labels, on pieces of the lantern, will say where.` },
        ],
        tags: ["quest"],
        look: { model: "rod" },
        machine: {
          initial: "eager",
          states: {
            eager: {
              transitions: [
                {
                  on: "use",
                  if: { it: "$self", in: room },
                  to: "spent",
                  do: [
                    {
                      tell: "The rod quivers, points, and very nearly pulls you over. Under the floor, in a twist of paper marked SOMEWHERE SAFE, is the lantern's wick. You pocket it.",
                    },
                    { move: WICK, to: "$actor" },
                    { award: WICK },
                  ],
                },
                {
                  on: "use",
                  to: "sulking-0",
                  do: [{ tell: "The rod sniffs round the whole room, finds no wick, and goes into a sulk." }],
                },
              ],
            },
            ...Object.fromEntries(sulks),
            spent: {
              description: "It has found its wick, and is thinking of putting out leaves.",
              transitions: [{ on: "use", refuse: "It has found all that it was asked to." }],
            },
          },
        },
      },
      {
        id: WICK,
        name: "lantern wick",
        aliases: ["piece", "part"],
        description:
          "A few inches of white cotton. All the rest of the lantern is only there to keep it company.",
        tags: ["quest", "piece"],
        look: { model: WICK },
      },
    ],
    awards: [{ id: WICK, kind: "puzzle", points: 25, title: "working out where the wick was" }],
    errands: [
      { ...errand, ready: isEager, commands: [`use ${ROD}`] },
      { ...errand, ready: { not: isEager }, commands: ["wait"] },
    ],
  };
}
