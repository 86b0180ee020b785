import { CROSSING_TIDES, type CrossingModel } from "../../../world/kit.ts";
import type { DoorSpec, FixtureSpec } from "../../../world/thing.ts";
import { listed } from "../../../world/wording.ts";
import type { Control, PuzzleWay } from "../search/puzzle.ts";
import { STATES, type Wing } from "../wing.ts";
import { drivenDoor, type GateWords } from "./driven-door.ts";
import type { WingRule } from "./rule.ts";

const LEVELS = ["low water", "half tide", "high water"];

const SLUICES = [
  {
    name: "ebb sluice",
    alias: "low sluice",
    told: "It gulps, and all through the caves the water drains to low.",
  },
  {
    name: "half-tide sluice",
    alias: "half sluice",
    told: "It gurgles, and all through the caves the water settles at half tide.",
  },
  {
    name: "flood sluice",
    alias: "high sluice",
    told: "It roars, and all through the caves the water climbs to high.",
  },
];

const CROSSINGS: Readonly<Record<CrossingModel, GateWords>> = {
  ford: {
    name: "ford",
    description: "A dip in the floor. It can be waded at low water, and at no other time.",
    refusal: "The ford is under water. It can be waded only at low water.",
    labels: { open: "dry ford", shut: "flooded ford" },
    opens: "{where}, a ford runs dry.",
    shuts: "{where}, a ford goes under.",
  },
  stones: {
    name: "stepping stones",
    article: "some",
    aliases: ["stones"],
    description: "They stand clear at low water and at half tide. High water covers them.",
    refusal: "The stepping stones are under water. They are clear at low water and half tide.",
    labels: { open: "stepping stones", shut: "drowned stepping stones" },
    opens: "{where}, stepping stones come up for air.",
    shuts: "{where}, stepping stones go under.",
  },
  punt: {
    name: "punt",
    aliases: ["boat", "channel"],
    description:
      "A flat boat in a channel. It floats at half tide and at high water, and at low water it sits in the mud.",
    refusal: "The punt is stuck in the mud. It floats at half tide and high water.",
    labels: { open: "floating punt", shut: "stranded punt" },
    opens: "{where}, a punt floats free.",
    shuts: "{where}, a punt settles in the mud.",
  },
  raft: {
    name: "raft",
    aliases: ["logs"],
    description: "Five logs in a deep pit. Only high water lifts them level with the floor.",
    refusal: "The raft lies far below, at the bottom of its pit. It floats level only at high water.",
    labels: { open: "floating raft", shut: "stranded raft" },
    opens: "{where}, a raft bobs up level with the floor.",
    shuts: "{where}, a raft sinks out of reach.",
  },
};

const MODELS = Object.keys(CROSSINGS) as CrossingModel[];
const WHEN: Readonly<Record<CrossingModel, string>> = {
  ford: "a ford at low",
  stones: "stepping stones at low or half",
  punt: "by punt at half or high",
  raft: "by raft at high",
};

export const TIDE: WingRule = {
  explain(wing) {
    const kinds = MODELS.filter((model) =>
      wing.waysSetBy("tide").some(({ values }) => values === tidesOf(model)),
    );
    const mist = wing.puzzle.beacon ? " Mist gathers over any crossing that cannot be made." : "";
    return `Each sluice brings all the water to its own level: low, half or high. You can cross ${listed(kinds.map((model) => WHEN[model]))}.${mist}`;
  },
  release:
    "The water remembers its manners. From now on it will be low wherever you would wade, and high wherever you would float.",
  words: ["tide", "water", "sluice", "sluices", "ford", "raft", "punt", "stones"],
  build(wing) {
    const controls = wing.controlsOf("tide");
    return {
      fixtures: [
        ...controls.slice(0, 1).map((one) => water(wing, one)),
        ...controls.map((one) => sluice(wing, one)),
      ],
      doors: wing.waysSetBy("tide").map(({ way, setting, values }) => crossing(wing, way, setting, values)),
    };
  },
};

/** It is in no room. It only holds the level, for the sluices to set and show. */
function water(wing: Wing, { setting }: Control): FixtureSpec {
  return {
    id: wing.ownerOf(setting),
    name: "tide",
    machine: {
      initial: "low",
      states: Object.fromEntries(STATES.tide.map((state, level) => [state, { setting: LEVELS[level] }])),
      transitions: STATES.tide.map((to) => ({ on: "signal", words: [to], to })),
    },
  };
}

function sluice(wing: Wing, control: Control): FixtureSpec {
  const { place, setting, to = 0 } = control;
  const { name = "", alias = "", told = "" } = SLUICES[to] ?? {};
  const tide = wing.ownerOf(setting);
  const one = `${to === 0 ? "An" : "A"} ${name}`;
  return {
    id: wing.idOf(control),
    name,
    aliases: [alias, "wheel", "sluice wheel", "gauge", "tide", "valve", "handle", "sluice gate"],
    verbs: ["turn", "open", "work", "pull", "wind", "spin", "push"],
    start: wing.room(place),
    shows: tide,
    look: { model: "sluice" },
    presence: LEVELS.map((level, value) => ({
      if: wing.is(setting, value),
      text: `${one} stands here, and its gauge reads ${level}.`,
    })),
    description: `Turning its wheel brings all the water in the caves to ${LEVELS[to]}. It knows no other level.`,
    machine: {
      initial: "ready",
      states: { ready: {} },
      transitions: [
        { on: "use", if: wing.solved, refuse: "The water is looking after itself now." },
        {
          on: "use",
          if: wing.is(setting, to),
          refuse: `It is ${LEVELS[to]} already. Any other level needs another sluice.`,
        },
        { on: "use", do: [{ tell: told }, { signal: wing.stateOf(setting, to), to: tide }] },
      ],
    },
  };
}

function crossing(wing: Wing, way: PuzzleWay, setting: number, values: number): DoorSpec {
  const model = MODELS.find((one) => tidesOf(one) === values) ?? "ford";
  return drivenDoor(wing, way, wing.isAnyOf(setting, values), { ...CROSSINGS[model], look: { model } });
}

/** The levels at which a crossing can be made, as bits. */
function tidesOf(model: CrossingModel): number {
  return CROSSING_TIDES[model].reduce<number>((bits, level) => bits | (1 << level), 0);
}
