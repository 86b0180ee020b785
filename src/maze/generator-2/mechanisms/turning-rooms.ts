import type { DoorSpec, FixtureSpec } from "../../../world/thing.ts";
import { capitalised, listed } from "../../../world/wording.ts";
import { SIDES, sideName } from "../../grid.ts";
import type { RoomNote } from "../../strand.ts";
import { type Control, type Drum, doorwaysAfter, type PuzzleWay } from "../search/puzzle.ts";
import { markAt, STATES, type Wing } from "../wing.ts";
import { drivenDoor } from "./driven-door.ts";
import type { WingRule } from "./rule.ts";

export const TURNING_ROOMS: WingRule = {
  explain: () =>
    "Each crank turns the room of its own colour a quarter clockwise, doorways and all: north becomes east, and east becomes south. A doorway that comes to rest against a solid wall leads nowhere.",
  release: "With a long, contented sigh, the turning rooms slide all their walls aside and stop.",
  words: ["crank", "cranks", "turning", "turntable", "drum"],
  build(wing) {
    const { drums } = wing.puzzle;
    return {
      rooms: drums.map((drum) => turningRoom(wing, drum)),
      fixtures: drums.flatMap((drum) => [
        turntable(wing, drum),
        ...wing.puzzle.controls
          .filter(({ setting }) => setting === drum.setting)
          .map((one) => crank(wing, one, drum)),
      ]),
      doors: wing.waysSetBy("drum").map(({ way, setting, values }) => wall(wing, way, setting, values)),
    };
  },
};

function titleOf(setting: number): string {
  return `${capitalised(markAt(setting).colour)} Turning Room`;
}

function facing(drum: Drum, quarters: number): string {
  return listed(SIDES.filter((side) => (doorwaysAfter(drum, quarters % 4) >> side) & 1).map(sideName));
}

function turningRoom(wing: Wing, { place, setting }: Drum): RoomNote {
  return {
    room: wing.room(place),
    title: titleOf(setting),
    opening: "This whole room is a brass drum, and stands on a toothed rail.",
    details: [
      {
        names: ["drum", "brass drum", "rail", "toothed rail"],
        text: "The engineers could not agree where the doors should go.",
      },
    ],
    bare: true,
  };
}

function turntable(wing: Wing, drum: Drum): FixtureSpec {
  const { place, setting } = drum;
  const mark = markAt(setting);
  const states = STATES.drum.map((state, quarters) => [
    state,
    {
      setting: facing(drum, quarters),
      transitions: [{ on: "signal", to: wing.stateOf(setting, (quarters + 1) % 4) }],
    },
  ]);
  return {
    id: wing.ownerOf(setting),
    name: "turntable",
    aliases: [`${mark.colour} turntable`, "turning room"],
    start: wing.room(place),
    look: { model: "turntable", marks: [mark] },
    presence: [
      { if: wing.solved, text: "The turntable has come to rest." },
      ...STATES.drum.map((_, quarters) => ({
        if: wing.is(setting, quarters),
        text: `The turntable has its doorways facing ${facing(drum, quarters)}.`,
      })),
    ],
    description: `It bears a ${mark.colour} ${mark.emblem}. A ${mark.colour} crank, somewhere outside, turns it a quarter clockwise.`,
    responses: {
      "turn, push, spin, rotate, use": `You cannot turn a room that you are standing in. That takes a ${mark.colour} crank.`,
    },
    machine: { initial: "first", states: Object.fromEntries(states) },
  };
}

function crank(wing: Wing, control: Control, drum: Drum): FixtureSpec {
  const { place, setting } = control;
  const mark = markAt(setting);
  const { colour, emblem } = mark;
  const room = `the ${titleOf(setting)}`;
  const owner = wing.ownerOf(setting);
  const byPosition = <T>(make: (quarters: number) => T) =>
    STATES.drum.map((_, quarters) => ({ if: wing.is(setting, quarters), ...make(quarters) }));
  return {
    id: wing.idOf(control),
    name: `${colour} crank`,
    aliases: [`${emblem} crank`, "crank post", "pointer", "handle", "lever"],
    verbs: ["turn", "wind", "crank", "work", "pull", "spin", "push", "rotate"],
    start: wing.room(place),
    shows: owner,
    look: { model: "crank-post", marks: [mark] },
    presence: [
      { if: wing.solved, text: `A ${colour} crank stands here, at rest.` },
      ...byPosition((quarters) => ({
        text: `A ${colour} crank stands here, and its pointer reads ${facing(drum, quarters)}.`,
      })),
    ],
    description: [
      { if: wing.solved, text: "It has turned its last room, and is thinking of taking up gardening." },
      ...byPosition((quarters) => ({
        text: `It bears a ${colour} ${emblem}, and turns ${room} a quarter clockwise. The doorways there face ${facing(drum, quarters)}. One more turn would make that ${facing(drum, quarters + 1)}.`,
      })),
    ],
    machine: {
      initial: "ready",
      states: { ready: {} },
      transitions: [
        {
          on: "use",
          if: wing.solved,
          refuse: "The turning rooms are open on every side now, and have stopped for good.",
        },
        ...byPosition((quarters) => ({
          on: "use" as const,
          do: [
            {
              tell: `${capitalised(room)} grinds round, until its doorways face ${facing(drum, quarters + 1)}.`,
            },
            { signal: "turn", to: owner },
          ],
        })),
      ],
    },
  };
}

function wall(wing: Wing, way: PuzzleWay, setting: number, values: number): DoorSpec {
  const mark = markAt(setting);
  const { colour, emblem } = mark;
  return drivenDoor(wing, way, wing.isAnyOf(setting, values), {
    name: `${colour} drum wall`,
    aliases: [`${colour} drum`, `${colour} doorway`, "curved wall"],
    description: `The curved side of the ${titleOf(setting)}, marked with a ${emblem}. There is a way through when one of its doorways comes round.`,
    refusal: `The ${titleOf(setting)} has no doorway on this side just now. A ${colour} crank would turn it.`,
    labels: { open: `open ${colour} drum`, shut: `blank side of the ${colour} drum` },
    opens: "{where}, a doorway slides into line.",
    shuts: "{where}, a doorway slides away.",
    look: { model: "drum", marks: [mark] },
  });
}
