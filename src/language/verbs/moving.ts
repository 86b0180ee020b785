import type { MOVING } from "../../rules/actions/moving.ts";
import { findKnownRoute } from "../../rules/route.ts";
import { isCompass, turned } from "../../world/direction.ts";
import type { Passage } from "../../world/room.ts";
import { Door, Fixture } from "../../world/thing.ts";
import { describeWay, offerExits } from "../exits.ts";
import { act, decline, type ParsedIntent, remark } from "../intent.ts";
import type { Referent } from "../referent.ts";
import type { ParserScope } from "../scope.ts";
import { passageSpelled, WILDCARD } from "../vocabulary.ts";
import { exitsOf, RELATIVE_WAYS, wayNamed } from "../ways.ts";
import { tokenise } from "../words.ts";
import { type FilledSlots, type GrammarEntry, help } from "./entry.ts";
import { grammarOf, type WordsFor } from "./verb.ts";

export const GOING = ["go", "walk", "move", "run", "head", "step", "travel", "proceed"];
const GO = GOING.join("|");

/** Words that worlds use for going in and out. */
const KIN = new Map([
  ["in", ["enter"]],
  ["out", ["exit", "leave"]],
]);

/** A direction with left, right and the like turned into a point of the compass. */
export function absolute({ situation }: ParserScope, way: string): string {
  const quarters = RELATIVE_WAYS.get(way);
  return quarters === undefined ? way : turned(situation.facing, quarters);
}

function wayBack({ state, situation }: ParserScope): string | undefined {
  return exitsOf(state, state.room).find(({ to }) => to === situation.cameFrom)?.word;
}

/** The room's own word for a direction comes first, then what it means here, then the room's wildcard. */
function goToward(scope: ParserScope, direction: string): ParsedIntent {
  const { room } = scope.state;
  const own = (way: string): string | undefined =>
    room.passages.find(({ word }) => wayNamed(word) === way || KIN.get(way)?.includes(word))?.word;
  const meant = (direction === "back" ? wayBack(scope) : undefined) ?? absolute(scope, direction);
  const wildcard = room.passagesFor(WILDCARD)[0]?.word;
  return act({ verb: "go", way: own(direction) ?? own(meant) ?? wildcard ?? meant });
}

/** The way through a door, or along a passage that has a name. */
export function wayThrough({ state }: ParserScope, { kind, id, entity }: Referent): string | undefined {
  if (kind === "way") return id;
  return entity instanceof Door ? state.room.passages.find(({ door }) => door === id)?.word : undefined;
}

/** The exit that a building or a bridge in the description stands for. */
function wayBy({ scope, target, verb }: FilledSlots): string | undefined {
  const { state } = scope;
  const { entity } = target;
  if (entity && !(entity instanceof Fixture && !entity.spec.container)) return undefined;
  const nouns = target.names.flatMap((name) => name.slice(-1));
  const exits = exitsOf(state, state.room);
  const isNamedFor = ({ to }: Passage): boolean =>
    state.world.isRoom(to) && tokenise(state.world.room(to).name).some((word) => nouns.includes(word));
  const namesakes = exits.filter(isNamedFor);
  const spelled = [verb, ...nouns]
    .map((word) => passageSpelled(state.room, [word]))
    .find((word) => word !== undefined);
  const inward = verb === "cross" ? undefined : exits.find(({ word }) => wayNamed(word) === "in");
  // A bridge has two ends, and the far one is the one not come from.
  const behind = wayBehind(scope);
  const onward = verb === "cross" ? exits.filter(({ word }) => word !== behind) : [];
  const isOneRoom = new Set(namesakes.map(({ to }) => to)).size === 1;
  return (
    spelled ?? (isOneRoom ? namesakes[0] : (inward ?? (onward.length === 1 ? onward[0] : undefined)))?.word
  );
}

function wayBehind(scope: ParserScope): string {
  return wayBack(scope) ?? absolute(scope, "back");
}

function goThrough(parts: FilledSlots): ParsedIntent {
  const { scope, target, verb } = parts;
  const way = wayThrough(scope, target) ?? (/^(move|climb|ride)$/.test(verb) ? undefined : wayBy(parts));
  if (way !== undefined) return act({ verb: "go", way });
  // "Move the desk" has nothing to do with walking.
  if (verb === "move") return decline(`Moving ${target.title} would get you nowhere.`);
  return decline([`There is no way on by ${target.title}.`, offerExits(scope.state) ?? ""].join(" ").trim());
}

function climb({ scope }: FilledSlots): ParsedIntent {
  const { state } = scope;
  const only = exitsOf(state, state.room).filter(({ kind }) => kind === "stairs");
  return goToward(scope, only.length === 1 ? (only[0]?.word ?? "up") : "up");
}

function face({ scope, text }: FilledSlots): ParsedIntent {
  const facing = absolute(scope, text);
  return isCompass(facing) ? { type: "face", facing } : remark(describeWay(scope.state, facing));
}

function travel({ scope, target }: FilledSlots): ParsedIntent {
  const namesakes = scope.places.filter(({ title }) => title === target.title);
  const others = namesakes.map(({ id }) => id).filter((id) => id !== scope.state.room.id);
  return { type: "travel", room: findKnownRoute(scope.state, others)?.goal ?? target.id };
}

export const MOVING_WORDS: WordsFor<typeof MOVING> = {
  go: {
    grammar: [
      {
        patterns: [
          `${GO} to|toward|towards? the? {way}`,
          "{way}",
          "climb|slide|jump|get {way}",
          `${GO} {way} the? stairs`,
          "{way} the? stairs",
        ],
        mean: ({ scope, text }) => goToward(scope, text),
        help: help("north, east, south, west, up, down", "go that way (n, e, s, w, u, d)", "go north"),
      },
      {
        patterns: ["return|retreat", "turn back"],
        mean: ({ scope }) => goToward(scope, "back"),
        help: help("left, right, forward, back", "go by the way that you face", "go left"),
      },
      {
        patterns: ["enter"],
        mean: ({ scope }) => goToward(scope, "in"),
        help: help("in, out", "go in or out, where there is such a way", "go out"),
      },
      {
        patterns: ["exit|leave|escape", "leave|exit the? maze|room"],
        mean: ({ scope }) => goToward(scope, "out"),
      },
      { patterns: ["climb|ascend"], mean: climb },
      { patterns: ["descend"], mean: ({ scope }) => goToward(scope, "down") },
      {
        patterns: [
          "enter|cross|climb|descend|ascend|ride {thing}",
          `${GO}|climb|slide|jump|get|pass through|into|in|inside|up|down|out|across|over {thing}`,
          "leave|exit by|through {thing}",
        ],
        mean: goThrough,
        help: help("enter THING", "go through a door, or take the stairs", "enter the door"),
      },
      {
        patterns: [`${GO} back? to {place}`, "return to {place}", "goto|visit|find {place}"],
        mean: travel,
        help: help("go to PLACE", "walk to a room that you know, or a thing there", "go to the start"),
      },
      { patterns: [`${GO} {route}`], mean: goThrough },
    ],
    phrase: ({ way }) => (wayNamed(way) === undefined ? [way] : [`go ${way}`, way]),
    refusals: {
      "no-way": ({ state, who }) =>
        [`${who.does("can't")} go that way.`, offerExits(state) ?? ""].join(" ").trim(),
      "way-barred": ({ who }) => `${who.does("can't")} go that way yet. Something more is needed.`,
      unwilling: ({ state, event, thing }) =>
        state.joined.get(event.thing ?? "")
          ? `${thing.does("won't")} leave without you.`
          : `${thing.does("have")} other plans.`,
    },
  },
};

export const MOVING_GRAMMAR: readonly GrammarEntry[] = [
  ...grammarOf(MOVING_WORDS),
  {
    patterns: ["turn|face to? the? {way}"],
    mean: face,
    help: help("turn left, right or around", "turn on the spot", "turn around"),
  },
  { patterns: ["turn around|round|about"], mean: (parts) => face({ ...parts, text: "back" }) },
  {
    patterns: [`${GO} on|away`],
    mean: ({ scope }) => decline(offerExits(scope.state) ?? "There is no way on that you can see."),
  },
];
