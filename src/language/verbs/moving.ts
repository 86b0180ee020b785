import type { MOVING } from "../../rules/actions/moving.ts";
import { findKnownRoute } from "../../rules/route.ts";
import { isCompass, turned } from "../../world/direction.ts";
import type { Passage } from "../../world/room.ts";
import { Door, Fixture } from "../../world/thing.ts";
import { describeWay, offerExits } from "../exits.ts";
import { act, decline, type ParsedIntent, remark } from "../intent.ts";
import { the } from "../names.ts";
import type { Referent } from "../referent.ts";
import type { ParserScope } from "../scope.ts";
import { SLOTS } from "../slots.ts";
import { passageSpelled, WILDCARD } from "../vocabulary.ts";
import { exitsOf, RELATIVE_WAYS, wayNamed } from "../ways.ts";
import { significant, tokenise } from "../words.ts";
import { type FilledSlots, type GrammarEntry, help } from "./entry.ts";
import { grammarOf, type WordsFor } from "./verb.ts";

export const GOING = [
  "go",
  "walk",
  "move",
  "run",
  "head",
  "step",
  "travel",
  "proceed",
  "continue",
  "wander",
  "hurry",
  "venture",
  "crawl",
];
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
  // A chute in the south wall goes down, but it lies to the south.
  const mouth = exitsOf(scope.state, room).find(({ side, mouth }) => side === meant && mouth)?.word;
  const wildcard = room.passagesFor(WILDCARD)[0]?.word;
  return act({ verb: "go", way: own(direction) ?? own(meant) ?? wildcard ?? mouth ?? meant });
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

function leaveRoom({ scope, text }: FilledSlots): ParsedIntent {
  const name = tokenise(scope.state.room.name);
  const isHere = significant(text.split(" ")).every((word) => name.includes(word));
  return isHere ? goToward(scope, "out") : askTheWay(scope);
}

function climb({ scope }: FilledSlots): ParsedIntent {
  const { state } = scope;
  const only = exitsOf(state, state.room).filter(({ kind }) => kind === "stairs");
  return goToward(scope, only.length === 1 ? (only[0]?.word ?? "up") : "up");
}

function face({ scope, way }: FilledSlots): ParsedIntent {
  const facing = absolute(scope, way);
  return isCompass(facing) ? { type: "face", facing } : remark(describeWay(scope.state, facing));
}

/** Onward is straight ahead, or else the one way that is not the way back. */
function goOn({ scope }: FilledSlots): ParsedIntent {
  if (scope.isOrder) return act({ verb: "follow", target: scope.state.player.id });
  const onward = exitsOf(scope.state, scope.state.room).filter(({ word }) => word !== wayBehind(scope));
  const way = onward.length === 1 ? onward[0] : onward.find(({ word }) => word === scope.situation.facing);
  return way ? act({ verb: "go", way: way.word }) : askTheWay(scope);
}

function askTheWay({ state }: ParserScope): ParsedIntent {
  return decline(offerExits(state) ?? "There is no way on that you can see.");
}

function approach(parts: FilledSlots): ParsedIntent {
  const way = parts.target.kind === "way" ? undefined : wayBy(parts);
  return way === undefined
    ? remark(`You are as near to ${parts.target.title} as you need be.`)
    : act({ verb: "go", way });
}

function travel({ scope, target }: FilledSlots): ParsedIntent {
  const namesakes = scope.places.filter(({ title }) => title === target.title);
  const { room } = scope.state;
  // Rooms may share a name, and then it is another that is meant. A thing that is here needs no journey.
  const isRoomName = target.title === the(scope.state, target.id);
  if (!isRoomName && namesakes.some(({ id }) => id === room.id)) return { type: "travel", room: room.id };
  const others = namesakes.map(({ id }) => id).filter((id) => id !== room.id);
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
          `${GO}|climb back|on|further|straight {way}`,
          `${GO}|climb back? {way} the? stairs|steps|staircase`,
          "{way} the? stairs",
          `${GO} {way} a floor|level`,
        ],
        mean: ({ scope, way }) => goToward(scope, way),
        help: help("north, east, south, west, up, down", "go that way (n, e, s, w, u, d)", "go north"),
      },
      {
        patterns: [
          "return|retreat|backtrack",
          "turn back",
          `${GO} back the way i|we came`,
          `${GO}|return back? to the last|previous room`,
          `${GO} back to? where i|we came from`,
          "retrace my|our steps",
        ],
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
      { patterns: ["leave|exit {text}", `${GO}|get out of {text}`], mean: leaveRoom, isTentative: true },
      { patterns: ["climb|ascend"], mean: climb },
      { patterns: ["descend"], mean: ({ scope }) => goToward(scope, "down") },
      {
        patterns: [
          "enter|cross|climb|descend|ascend|ride {thing}",
          `${GO}|climb|slide|jump|get|pass back? through|into|in|inside|up|down|out|across|over {thing}`,
          "leave|exit by|through {thing}",
        ],
        mean: goThrough,
        help: help("enter THING", "go through a door, or take the stairs", "enter the door"),
      },
      {
        patterns: [
          `${GO}|return back|over? to|toward|towards {place}`,
          `${GO}|return back|over? to|toward|towards the? nearest|closest {place}`,
          `${GO} back? up|down to {place}`,
          `${GO}|return back? to where {place} is|was|are|were`,
          `${GO}|return back? to where i|we left|saw|found|dropped|met {place}`,
          `${GO}|return back? to the? room|place with {place}`,
          "goto|visit|revisit|find {place}",
        ],
        mean: travel,
        help: help("go to PLACE", "walk to a room that you know, or a thing there", "go to the start"),
      },
      {
        patterns: [`${GO} home`, `${GO}|return back? to where i|we started|began`],
        mean: ({ scope }) => ({ type: "travel", room: scope.state.world.start }),
      },
      { patterns: [`${GO} over|up? to|toward|towards {thing}`, "approach {thing}"], mean: approach },
      {
        patterns: [`${GO} back? {way} the? stairs? to|into|toward|towards|through|along|past|across {text}`],
        // A direction is enough to go by, whatever lies that way, but "back to" is a journey.
        mean: ({ scope, way }) => (way === "back" ? decline(SLOTS.place.absent) : goToward(scope, way)),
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
  { patterns: ["turn around|round|about"], mean: (parts) => face({ ...parts, way: "back" }) },
  {
    patterns: [
      `${GO} on|further`,
      "let's|lets go",
      "continue|explore",
      "carry|press on",
      "keep going|walking|moving|exploring",
    ],
    mean: goOn,
  },
  { patterns: [`${GO} away|somewhere|elsewhere`], mean: ({ scope }) => askTheWay(scope) },
];
