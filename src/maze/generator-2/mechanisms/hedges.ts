import type { MachineState } from "../../../world/machine.ts";
import type { DoorSpec, FixtureSpec } from "../../../world/thing.ts";
import type { Control, PuzzleWay } from "../search/puzzle.ts";
import { markAt, type Wing } from "../wing.ts";
import { drivenDoor } from "./driven-door.ts";
import type { WingRule } from "./rule.ts";

const SUN = { colour: "gold", emblem: "sun" } as const;
const MOON = { colour: "silver", emblem: "moon" } as const;

export const HEDGES: WingRule = {
  explain: () =>
    "Each dial rules the hedges of its own colour. Its sun hedges are open while it shows the sun, and its moon hedges while it shows the moon.",
  release: "All over the garden, sun and moon come out together, and every hedge stands aside.",
  words: ["dial", "dials", "hedge", "hedges", "sun", "moon"],
  build: (wing) => ({
    fixtures: wing.controlsOf("dial").map((control) => dial(wing, control)),
    doors: wing.waysSetBy("dial").map(({ way, setting, values }) => hedge(wing, way, setting, values)),
  }),
};

function dial(wing: Wing, { place, setting }: Control): FixtureSpec {
  const mark = markAt(setting);
  const { colour, emblem } = mark;
  const state = (shown: string, hidden: string): MachineState => ({
    setting: shown,
    presence: `The ${colour} dial stands here, showing the ${shown}.`,
    description: `A little sky on a pedestal, marked with a ${colour} ${emblem}. It shows the ${shown}, which opens the ${colour} ${shown} hedges and shuts the ${colour} ${hidden} hedges. It can be turned.`,
    transitions: [
      { on: "use", if: wing.solved, refuse: "The hedges are all open now, and are taking no more advice." },
      {
        on: "use",
        to: hidden,
        do: [{ tell: `The ${shown} sets, and the ${hidden} rises.` }],
      },
    ],
  });
  return {
    id: wing.ownerOf(setting),
    name: `${colour} dial`,
    aliases: [`${emblem} dial`, "pedestal", "sun", "moon"],
    verbs: ["turn", "rotate", "spin", "twist", "set", "flip", "move", "push"],
    start: wing.room(place),
    look: { model: "dial", marks: [mark] },
    machine: { initial: "sun", states: { sun: state("sun", "moon"), moon: state("moon", "sun") } },
  };
}

function hedge(wing: Wing, way: PuzzleWay, setting: number, values: number): DoorSpec {
  const mark = markAt(setting);
  const sign = values === 1 ? SUN : MOON;
  const name = `${mark.colour} ${sign.emblem} hedge`;
  const rule = `only while the ${mark.colour} dial shows the ${sign.emblem}`;
  return drivenDoor(wing, way, wing.isAnyOf(setting, values), {
    name,
    aliases: [`${mark.emblem} hedge`],
    description: `It flowers in ${sign.colour}, under a ${mark.colour} ${mark.emblem}. It is open ${rule}.`,
    refusal: `The hedge hands you politely back. It opens ${rule}.`,
    opens: `{where}, a ${name} rustles open.`,
    shuts: `{where}, a ${name} knits shut.`,
    look: { model: "hedge", marks: [mark, sign] },
  });
}
