import type { MOVING } from "../../rules/actions/moving.ts";
import { outOfEarshot } from "../absent.ts";
import { GOING } from "../chatter.ts";
import { offerExits } from "../exits.ts";
import { decline } from "../intent.ts";
import { SLOTS } from "../slots.ts";
import { wayNamed } from "../ways.ts";
import { type GrammarEntry, help } from "./entry.ts";
import { grammarOf, type WordsFor } from "./verb.ts";
import {
  approach,
  askTheWay,
  climb,
  cross,
  face,
  goAlong,
  goNextDoor,
  goOn,
  goThrough,
  goToward,
  leave,
  leaveRoom,
  travel,
} from "./wayfinding.ts";

const GO = GOING.join("|");
/** Whatever is done to a ford, a raft or a gap in a hedge, so as to be on the other side of it. */
const CROSS =
  "cross|board|ride|row|sail|punt|pole|paddle|float|wade|ford|swim|splash|hop|skip|jump|leap|climb|clamber|squeeze|duck|slip|get";
const ACROSS = "across|over|through|on|onto|in|into|aboard|under|along|past";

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
        mean: leave,
      },
      { patterns: ["leave|exit {text}", `${GO}|get out of {text}`], mean: leaveRoom, isTentative: true },
      { patterns: ["climb|ascend"], mean: climb },
      { patterns: ["descend"], mean: ({ scope }) => goToward(scope, "down") },
      {
        patterns: [
          "enter|cross|climb|descend|ascend|ride {thing}",
          `${GO}|climb|slide|jump|get|pass back? through|into|in|inside {thing}`,
          "leave|exit by|through {thing}",
        ],
        mean: (parts) => goThrough(parts),
        help: help("enter THING", "go through a door, or take the stairs", "enter the door"),
      },
      {
        patterns: [`${GO}|climb|slide|jump|get|pass back? up|down|along|out|across|over {thing}`],
        mean: goAlong,
      },
      {
        patterns: [
          `${CROSS} ${ACROSS}? {thing}`,
          `${GO} ${ACROSS} {thing}`,
          `${CROSS}|take|use ${ACROSS}? {thing} ${ACROSS}|back`,
          `${GO}|${CROSS}|take|use ${ACROSS}? {thing} back? to? the? {way}`,
          `${CROSS} across|over on|in|by|using {thing}`,
          "push|force my? way? through {thing}",
          "take {thing}",
          `${CROSS} across|over`,
        ],
        mean: cross,
        isTentative: true,
      },
      {
        patterns: [
          `${GO} back|up|down|over|across|on|along? to|into|toward|towards {text}`,
          "visit|find|enter|try {text}",
        ],
        mean: goNextDoor,
        isTentative: true,
      },
      {
        patterns: [
          `${GO}|return back|over|across|on|along? to|toward|towards {place}`,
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
        mean: ({ scope, way, text }) =>
          way === "back"
            ? decline(outOfEarshot(scope, text.split(" ")) ?? SLOTS.place.absent)
            : goToward(scope, way),
      },
      { patterns: [`${GO} {route}`], mean: (parts) => goThrough(parts) },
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
    patterns: ["turn|face to? the|my? {way}"],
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
