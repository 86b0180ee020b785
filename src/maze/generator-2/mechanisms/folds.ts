import type { MachineState } from "../../../world/machine.ts";
import type { Passage } from "../../../world/room.ts";
import type { FixtureSpec } from "../../../world/thing.ts";
import { sideName } from "../../grid.ts";
import { type Strand, weave } from "../../strand.ts";
import { detail } from "../../themes/detail.ts";
import type { Control, PuzzleWay } from "../search/puzzle.ts";
import { markAt, type Wing } from "../wing.ts";
import type { WingRule } from "./rule.ts";

export const FOLDS: WingRule = {
  explain: () =>
    "A fold is a doorway to a far part of the library, and leads both ways. One end of each stays put. The bookend of its colour moves the other end between two places.",
  release: "The library clears its throat, and every shutter in it slides quietly up.",
  words: ["fold", "folds", "bookend", "bookends"],
  build: (wing) =>
    weave([
      { fixtures: wing.controlsOf("bookend").map((control) => bookend(wing, control)) },
      ...wing.waysSetBy("bookend").map(({ way, setting, values }) => fold(wing, way, setting, values >> 1)),
    ]),
};

function bookend(wing: Wing, { place, setting }: Control): FixtureSpec {
  const mark = markAt(setting);
  const { colour, emblem } = mark;
  const state = (side: string, other: string): MachineState => ({
    setting: side,
    presence: `The ${colour} bookend stands at the ${side} of its shelf.`,
    description: `It bears a ${colour} ${emblem}. Slide it to the ${other}, and the loose end of the ${colour} fold will move to its other place.`,
    transitions: [
      {
        on: "use",
        to: other,
        do: [{ tell: `It goes to the ${other}, and the library turns a page.` }],
      },
    ],
  });
  return {
    id: wing.ownerOf(setting),
    name: `${colour} bookend`,
    aliases: [`${emblem} bookend`, "book end", "its shelf"],
    verbs: ["slide", "move", "push", "pull", "shift", "turn", "flip"],
    start: wing.room(place),
    look: { model: "bookend", marks: [mark] },
    machine: { initial: "left", states: { left: state("left", "right"), right: state("right", "left") } },
  };
}

/** One of the two ways from a fold's fixed end. Unlike other gates, it goes on working in a solved wing. */
function fold(wing: Wing, way: PuzzleWay, setting: number, value: number): Strand {
  const mark = markAt(setting);
  const { colour, emblem } = mark;
  const [root, end] = [wing.room(way.from), wing.room(way.to)];
  const [out, back] = [sideName(way.side), sideName(way.backSide)];
  const [name, id, side] = [`${colour} fold`, wing.doorOf(way), wing.stateOf(setting, value)];
  const isHere = wing.is(setting, value);
  const through = { kind: "fold", mouth: "fold" } as const;
  const outward: Passage = {
    ...through,
    word: out,
    side: out,
    to: end,
    arrives: back,
    if: isHere,
    label: name,
  };
  const rootWords = {
    remark: `In the ${out} wall is the fixed end of the ${name}.`,
    details: [
      detail(
        `${name}, ${emblem} fold, fixed end`,
        `This end is always open. Where it comes out depends on the ${colour} bookend.`,
      ),
    ],
  };
  return {
    rooms: [
      { room: root, passages: [outward], ...(value === 0 ? rootWords : {}) },
      { room: end, passages: [{ ...through, word: back, side: back, to: root, arrives: out, door: id }] },
    ],
    doors: [
      {
        id,
        name,
        aliases: [`${emblem} fold`],
        between: [end, root],
        description: `Two bookcases, hinged like the covers of a book, under a ${colour} ${emblem}. They open on a far room while the ${colour} bookend is to the ${side}.`,
        closure: {
          lock: {
            mechanism: `The ${name} is elsewhere just now. It opens here while the ${colour} bookend is to the ${side}.`,
            while: isHere,
          },
        },
        opens: `{where}, the ${name} falls open.`,
        shuts: `{where}, the ${name} claps shut.`,
        look: { model: "fold", marks: [mark] },
      },
    ],
  };
}
