import type { MachineState } from "../../../world/machine.ts";
import type { Condition } from "../../../world/script.ts";
import type { DoorSpec, FixtureSpec } from "../../../world/thing.ts";
import { sideName } from "../../grid.ts";
import type { RoomNote } from "../../strand.ts";
import { detail } from "../../themes/detail.ts";
import type { Control, Plate, PuzzleWay } from "../search/puzzle.ts";
import { markAt, type Wing } from "../wing.ts";
import { drivenDoor } from "./driven-door.ts";
import type { WingRule } from "./rule.ts";

export const PLATES: WingRule = {
  explain: () =>
    "A portcullis is up while a plate of its own colour is weighed down, by anyone in the plate's room or by a cask. One of you can stay on a plate while the other goes on, and you can switch between you at any distance.",
  release:
    "All through the cellars the portcullises go rattling up, and somebody has the sense to wedge them.",
  words: ["plate", "plates", "portcullis", "portcullises", "cask", "gutter"],
  build(wing) {
    const [home, away] = wing.controlsOf("cask");
    const doors = wing.ways.flatMap((way) =>
      way.gate?.kind === "weighted" ? portcullis(wing, way, way.gate.group) : [],
    );
    const fixtures = wing.puzzle.plates.map((one) => plate(wing, one));
    if (!home || !away) return { fixtures, doors };
    return {
      fixtures: [...fixtures, cask(wing, home, away)],
      doors,
      rooms: [gutter(wing, home, away), gutter(wing, away, home)],
    };
  },
};

function isWeighed(wing: Wing, { place }: Plate): Condition {
  const casks = wing.controlsOf("cask").filter((end) => end.place === place);
  return {
    any: [{ occupied: wing.room(place) }, ...casks.map(({ setting, from = 0 }) => wing.is(setting, from))],
  };
}

function plate(wing: Wing, one: Plate): FixtureSpec {
  const { place, group } = one;
  const mark = markAt(group);
  const { colour, emblem } = mark;
  const weighed = isWeighed(wing, one);
  const startsDown = wing.controlsOf("cask")[0]?.place === place;
  const isEnough = `It is down already: the whole floor is the plate, and anyone in the room is on it.`;
  return {
    id: wing.id("plate", place),
    name: `${colour} plate`,
    aliases: [`${emblem} plate`, "pressure plate"],
    start: wing.room(place),
    look: { model: "plate", marks: [mark] },
    presence: `The floor here is a ${colour} plate, and sinks an inch under you.`,
    description: `It bears a ${colour} ${emblem}. While anyone is in this room, or a cask is, every ${colour} portcullis is up.`,
    responses: { "stand, step, push, press, jump, sit, use": isEnough },
    machine: {
      initial: startsDown ? "down" : "up",
      states: {
        up: { setting: "up", transitions: [{ on: "turn", if: weighed, to: "down" }] },
        down: {
          setting: "down",
          pose: "active",
          transitions: [{ on: "turn", if: { not: weighed }, to: "up" }],
        },
      },
      transitions: [
        { on: "put", refuse: "That is nowhere near heavy enough. It takes an apprentice, or a cask." },
      ],
    },
  };
}

function portcullis(wing: Wing, way: PuzzleWay, group: number): DoorSpec {
  const mark = markAt(group);
  const { colour, emblem } = mark;
  const weights = wing.puzzle.plates.filter((one) => one.group === group).map((one) => isWeighed(wing, one));
  return drivenDoor(
    wing,
    way,
    { any: weights },
    {
      name: `${colour} portcullis`,
      aliases: [`${emblem} portcullis`, `${colour} gate`],
      description: `Oak and iron, with a ${colour} ${emblem}. It is up only while a ${colour} plate is weighed down.`,
      refusal: `The ${colour} portcullis is up only while a ${colour} plate is weighed down.`,
      opens: `{where}, a ${colour} portcullis rises.`,
      shuts: `{where}, a ${colour} portcullis drops.`,
      look: { model: "portcullis", marks: [mark] },
    },
  );
}

function wayOf({ grid, puzzle: { plot } }: Wing, from: Control, to: Control): string {
  return sideName(grid.sideToward(plot.rooms[from.place] ?? 0, plot.rooms[to.place] ?? 0));
}

function gutter(wing: Wing, end: Control, other: Control): RoomNote {
  const way = wayOf(wing, end, other);
  return {
    room: wing.room(end.place),
    remark: `A gutter for casks runs ${way}, into the next room.`,
    details: [
      detail(
        "gutter, casks",
        `It is just the shape of a cask, and nothing like the shape of you. Its other end is one room to the ${way}.`,
      ),
    ],
  };
}

function cask(wing: Wing, home: Control, away: Control): FixtureSpec {
  const state = (end: Control, other: Control): MachineState => {
    const way = wayOf(wing, end, other);
    return {
      setting: `${wayOf(wing, other, end)} end`,
      presence: `A loose cask lies in the gutter, ready to roll ${way}.`,
      description: `It weighs as much as an apprentice after dinner. A push would roll it ${way}, and it could be rolled back from there.`,
      transitions: [
        {
          on: "use",
          to: wing.stateOf(end.setting, other.from ?? 0),
          do: [
            { tell: `It rumbles away to the ${way}, and stops in the next room with a bump.` },
            { move: "$self", to: wing.room(other.place) },
          ],
        },
      ],
    };
  };
  return {
    id: wing.ownerOf(home.setting),
    name: "loose cask",
    aliases: ["cask", "rolling cask", "barrel"],
    verbs: ["roll", "push", "move", "shove", "kick"],
    start: wing.room(home.place),
    visits: [wing.room(away.place)],
    look: { model: "rolling-cask" },
    machine: { initial: "home", states: { home: state(home, away), away: state(away, home) } },
  };
}
