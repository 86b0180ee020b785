import type { Mark } from "../../../world/kit.ts";
import type { MachineState } from "../../../world/machine.ts";
import type { Effect, Id } from "../../../world/script.ts";
import type { DoorSpec, FixtureSpec } from "../../../world/thing.ts";
import { sideName } from "../../grid.ts";
import { detail } from "../../themes/detail.ts";
import { across, lensesOf, type Mirror, type PuzzleWay } from "../search/puzzle.ts";
import { markAt, type Wing } from "../wing.ts";
import { drivenDoor, NEVER } from "./driven-door.ts";
import type { WingRule } from "./rule.ts";

/** The signal that puts a beacon out. */
export const DOUSING = "out";
export const LATTICE = "iron lattice";

export const BEAM_DETAIL = detail(
  "beam, beam of light, ray",
  "It is as straight as a ruler and about as thick as your arm. Dust comes from miles around to be seen in it.",
  {
    "touch, block, cover, take, catch, stand":
      "It runs overhead, out of reach. Only a mirror or a shut door can change its mind.",
  },
);

export const BEAM: WingRule = {
  explain({ ways, role }) {
    const has = (kind: string): boolean => ways.some(({ gate }) => gate?.kind === kind);
    return [
      "The beam runs straight on until a mirror turns it, with either face.",
      role === "beam"
        ? "It passes through grilles and lattices, but not through walls or anything else that is shut."
        : "Whatever shuts a way to you shuts it to the beam, unless it is a grille or a lattice.",
      ...(has("lit") ? ["A light-gate is open only while the beam falls on it."] : []),
      ...(has("focused")
        ? ["A coloured grille is open only while the beam crosses the lens of its colour."]
        : []),
    ].join(" ");
  },
  release: "Every light-gate and grille in the wing sinks into the floor, and stays there.",
  words: ["beam", "beacon", "mirror", "mirrors", "light", "lens", "lenses", "grille", "light-gate"],
  build(wing) {
    const { beacon: source, mirrors } = wing.puzzle;
    if (!source) return {};
    return {
      fixtures: [
        beacon(wing, source.place, source.side),
        ...mirrors.map((one) => mirror(wing, one)),
        ...lensesOf(wing.puzzle).map((place) => lens(wing, place)),
      ],
      doors: wing.ways.flatMap((way) => gate(wing, way) ?? []),
    };
  },
};

export function beaconOf(wing: Wing): Id {
  return wing.id("beacon", 0);
}

function beacon(wing: Wing, place: number, side: number): FixtureSpec {
  return {
    id: beaconOf(wing),
    name: "beacon",
    aliases: ["bull's-eye", "bull's-eye lamp"],
    start: wing.room(place),
    look: { model: "beacon" },
    responses: {
      "turn, move, push, pull, aim, point, use":
        "It is bolted fast. If the beam is to go elsewhere, a mirror must send it.",
    },
    machine: {
      initial: "burning",
      states: {
        burning: {
          shines: sideName(side),
          presence: "",
          description: `A copper bull's-eye lamp, hung overhead and bolted to face ${sideName(side)}. It has one idea, and is very good at it.`,
          transitions: [{ on: "signal", words: [DOUSING], to: "out" }],
        },
        out: {
          presence: "The beacon has gone out.",
          description: "It is ticking as it cools, and looks pleased with itself.",
        },
      },
    },
  };
}

/** A mirror that sends the beam from its `feed` out by a side. */
function mirrorState(feed: number, out: number): MachineState {
  return out === across(feed)
    ? { setting: "edge-on" }
    : { setting: `${sideName(feed)} to ${sideName(out)}`, reflects: [sideName(feed), sideName(out)] };
}

function sending(feed: number, out: number): string {
  return out === across(feed)
    ? `let light from the ${sideName(feed)} go straight on`
    : `send light from the ${sideName(feed)} to the ${sideName(out)}`;
}

/** What is said of a mirror's place on a chain, and the mirror that turning it swings too. */
interface ChainLink {
  readonly remark: string;
  readonly swings?: Id;
}

/** A mirror with two positions, which starts in the first. */
export function swivelMirror(id: Id, feed: number, outs: readonly number[], link?: ChainLink): FixtureSpec {
  const tug: Effect[] = link?.swings
    ? [
        { tell: "The chain rattles, and swings the mirror before this one too." },
        { signal: "tug", to: link.swings },
      ]
    : [];
  const state = (position: number): MachineState => {
    const [out = 0, other = 0] = [outs[position], outs[1 - position]];
    const to = position ? "first" : "second";
    return {
      ...mirrorState(feed, out),
      presence: `A swivel mirror is set to ${sending(feed, out)}.${link?.remark ?? ""}`,
      description: `It is silvered on both faces, and has two positions. Just now it would ${sending(feed, out)}. Turned, it would ${sending(feed, other)}.`,
      transitions: [
        { on: "use", to, do: [{ tell: `It swings round, to ${sending(feed, other)}.` }, ...tug] },
        ...(link ? [{ on: "signal" as const, to }] : []),
      ],
    };
  };
  return {
    id,
    name: "mirror",
    aliases: ["swivel mirror", "swivel", "looking-glass", ...(link ? ["chain"] : [])],
    verbs: ["turn", "rotate", "swivel", "swing", "spin", "flip", "move", "push", "pull", "adjust", "set"],
    look: { model: "mirror" },
    machine: { initial: "first", states: { first: state(0), second: state(1) } },
  };
}

function mirror(wing: Wing, { place, feed, outs, setting }: Mirror): FixtureSpec {
  const start = wing.room(place);
  if (setting !== undefined) return { ...swivelMirror(wing.ownerOf(setting), feed, outs), start };
  const [out = 0] = outs;
  return {
    id: wing.id("fixed-mirror", place),
    name: "fixed mirror",
    aliases: ["mirror", "looking-glass"],
    start,
    look: { model: "mirror" },
    responses: { "turn, rotate, move, push, pull, use": "This one is fixed. It made up its mind years ago." },
    machine: {
      initial: "fixed",
      states: {
        fixed: {
          ...mirrorState(feed, out),
          presence: `A fixed mirror hangs here, to ${sending(feed, out)}.`,
          description: `It is riveted in place, to ${sending(feed, out)}. There is no turning it.`,
        },
      },
    },
  };
}

/** The last wing's one lens is unlike any other, so that its name means only it. */
function markOfLens(wing: Wing, place: number): Mark {
  return wing.role === "beam"
    ? markAt(lensesOf(wing.puzzle).indexOf(place))
    : { colour: "gold", emblem: "star" };
}

function lens(wing: Wing, place: number): FixtureSpec {
  const mark = markOfLens(wing, place);
  const { colour, emblem } = mark;
  const description = `A ball of ${colour} glass, with a ${emblem} on its hanger. While the beam crosses this room, the ${colour} grille stands open.`;
  const lit = { lit: "$self" };
  return {
    id: wing.id("lens", place),
    name: `${colour} lens`,
    aliases: [`${emblem} lens`, "glass ball"],
    start: wing.room(place),
    look: { model: "lens", marks: [mark] },
    description,
    presence: [
      { if: lit, text: `A ${colour} lens blazes overhead.` },
      { text: `A ${colour} lens hangs overhead, dark.` },
    ],
    responses: {
      "turn, rotate, move, push, pull, use": "It is the same from every side. All that it wants is the beam.",
    },
    machine: {
      initial: "dark",
      states: {
        dark: { setting: "dark", transitions: [{ on: "turn", if: lit, to: "lit" }] },
        lit: { setting: "lit", pose: "active", transitions: [{ on: "turn", if: { not: lit }, to: "dark" }] },
      },
    },
  };
}

function gate(wing: Wing, way: PuzzleWay): DoorSpec | undefined {
  switch (way.gate?.kind) {
    case "lit":
      return drivenDoor(
        wing,
        way,
        { lit: "$self" },
        {
          name: "light-gate",
          aliases: ["light gate", "gate", "glass bars"],
          description:
            "Bars of glass, under an eye that is looking for the beam. It is open only while the beam falls on it.",
          refusal: "The light-gate opens only while the beam falls on it.",
          opens: "{where}, a light-gate chimes and opens.",
          shuts: "{where}, a light-gate dims and shuts.",
          look: { model: "light-gate" },
        },
      );
    case "focused": {
      const mark = markOfLens(wing, way.gate.lens);
      const { colour, emblem } = mark;
      return drivenDoor(
        wing,
        way,
        { lit: wing.room(way.gate.lens) },
        {
          name: `${colour} grille`,
          aliases: [`${emblem} grille`, `${colour} gate`, "bars"],
          description: `It bears a ${colour} ${emblem}, and is open only while the beam crosses the ${colour} lens. Light passes through it at any time.`,
          refusal: `The ${colour} grille opens only while the beam crosses the ${colour} lens.`,
          opens: `{where}, the ${colour} grille rattles open.`,
          shuts: `{where}, the ${colour} grille rattles shut.`,
          seeThrough: true,
          look: { model: "grille", marks: [mark] },
        },
      );
    }
    case "grille":
      return drivenDoor(wing, way, NEVER, {
        name: LATTICE,
        aliases: ["grille", "bars", "window"],
        description: "Light goes through it, and apprentices do not.",
        refusal:
          "The lattice is for the beam to pass, and not for you. You will have to find another way round.",
        labels: { open: "lowered lattice", shut: LATTICE },
        seeThrough: true,
        look: { model: "grille" },
      });
    default:
      return undefined;
  }
}
