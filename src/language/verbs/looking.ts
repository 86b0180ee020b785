import type { LOOKING } from "../../rules/actions/looking.ts";
import { choose } from "../../rules/conditions.ts";
import { isWatched } from "../../rules/machines.ts";
import { settingOf } from "../../rules/mechanisms.ts";
import { isDark, showsContents } from "../../rules/reach.ts";
import { Actor } from "../../world/actor.ts";
import { isCompass } from "../../world/direction.ts";
import { containerOf, Fixture, Thing } from "../../world/thing.ts";
import { listed } from "../../world/wording.ts";
import { neighboursOf } from "../company.ts";
import { contentsOf, describeEntity, describeInventory, quoteWriting } from "../description.ts";
import { describeWay, listExits } from "../exits.ts";
import { act, answer, likeliest, type ParsedIntent, remark } from "../intent.ts";
import { subject } from "../names.ts";
import { paragraph, textOf } from "../paragraph.ts";
import { FIT, fitOf, keyOf, nounOf } from "../referent.ts";
import type { ParserScope } from "../scope.ts";
import { exitsOf } from "../ways.ts";
import { significant } from "../words.ts";
import { type FilledSlots, type GrammarEntry, help } from "./entry.ts";
import { grammarOf, propose, type RefusalTelling, type WordsFor } from "./verb.ts";
import { absolute, wayThrough } from "./wayfinding.ts";

function examine({ scope, target }: FilledSlots): ParsedIntent {
  if (target.entity && isWatched(scope.state, scope.actor, target.id))
    return act({ verb: "examine", target: target.id });
  if (target.entity) return answer(describeEntity(scope.state, target.id));
  return answer([
    paragraph(
      "description",
      choose(scope.state, target.text, scope.state.room.id) ??
        `You see nothing special about ${target.title}.`,
    ),
  ]);
}

function read(parts: FilledSlots): ParsedIntent {
  const { state, actor } = parts.scope;
  const { entity, id } = parts.target;
  const writing = entity instanceof Thing ? choose(state, entity.spec.writing, id) : undefined;
  return writing === undefined || isWatched(state, actor, id)
    ? examine(parts)
    : answer([quoteWriting(writing)]);
}

/** "The notice on the door" may be a thing of its own, and "the label on the frame" may not be there at all. */
function readOn(parts: FilledSlots): ParsedIntent {
  const { scope, target, text } = parts;
  const phrase = significant(text.split(" "));
  const [noun = ""] = phrase.slice(-1);
  const own = scope.nearby.find((one) => !scope.holds(one) && one.entity && fitOf(one, phrase) >= FIT.noun);
  const isWritten = target.entity instanceof Thing && target.entity.spec.writing !== undefined;
  if (own && !isWritten) return read({ ...parts, target: own });
  const isLacking =
    target.entity &&
    !isWritten &&
    /^(label|tag|note|slip)s?$/.test(noun) &&
    !textOf(describeEntity(scope.state, target.id)).includes(noun);
  return isLacking ? remark(`${subject(scope.state, target.id).does("have")} no ${noun}.`) : read(parts);
}

/** A way, and the mechanisms and people that can be seen along it. */
function lookAlong({ state }: ParserScope, way: string): ParsedIntent {
  const passage = exitsOf(state, state.room).find(({ word }) => word === way);
  const door = passage && state.world.doorOf(passage);
  const isLevel = passage && isCompass(way) && passage.kind !== "threshold" && state.world.isRoom(passage.to);
  const isClear =
    isLevel && (!door || door.spec.seeThrough || state.open.get(door.id)) && !isDark(state, passage.to);
  const seen = (isClear ? state.contents(passage.to) : [])
    .filter((one) => one !== state.player && (one instanceof Actor || settingOf(state, one.id)))
    .map(({ indefiniteName }) => indefiniteName);
  const none = isClear && door?.spec.seeThrough ? " You see nothing of note beyond it." : "";
  return remark(
    describeWay(state, way) + (seen.length > 0 ? ` Beyond it you can see ${listed(seen)}.` : none),
  );
}

/** Looking through one of these is using it. To look through anything else is to search it. */
const OPTICS = /(scope|glass|glasses|lens|binoculars|spectacles|goggles|eyepiece|keyhole|peephole|window)$/;

function lookThrough(parts: FilledSlots): ParsedIntent | undefined {
  const { scope, target } = parts;
  const way = wayThrough(scope, target);
  if (way !== undefined) return lookAlong(scope, way);
  if (!target.entity) return undefined;
  const isOptic = target.names.some((name) => OPTICS.test(nounOf(name)));
  const verbs = isOptic ? (["search", "use"] as const) : (["search"] as const);
  const deed = likeliest(
    scope,
    verbs.map((verb) => ({ verb, target: target.id })),
  );
  return deed ?? (isOptic || isWatched(scope.state, scope.actor, target.id) ? examine(parts) : undefined);
}

function search(parts: FilledSlots): ParsedIntent {
  const { target, verb, said } = parts;
  const seen = /^(look|l)$/.test(verb) && said[1] === "through" ? lookThrough(parts) : undefined;
  if (seen) return seen;
  if (target.entity) return act({ verb: "search", target: target.id });
  return remark(`You look ${target.title} over with care, but nothing is hidden there.`);
}

/** Above and below, a ceiling or a floor is more to the point than the lack of an exit. */
function lookToward(parts: FilledSlots): ParsedIntent {
  const { scope } = parts;
  const way = absolute(scope, parts.way);
  const surfaces = new Map([
    ["up", ["ceiling", "sky"]],
    ["down", ["floor", "ground"]],
  ]).get(way);
  const surface = scope.nearby.find(({ names }) => names.some((name) => surfaces?.includes(name.join(" "))));
  const hasExit = scope.state.room.passagesFor(way).length > 0;
  const boxes = scope.nearby.filter(({ entity }) => entity instanceof Fixture && entity.spec.container);
  const box = boxes.find((one) => scope.situation.pronouns?.get("it")?.includes(keyOf(one))) ?? boxes[0];
  if (box && way === "in" && !hasExit)
    return likeliest(scope, [{ verb: "open", target: box.id }]) ?? search({ ...parts, target: box });
  return surface && !hasExit ? examine({ ...parts, target: surface }) : lookAlong(scope, way);
}

function listen({ scope }: FilledSlots): ParsedIntent {
  const heard = neighboursOf(scope.state).map(({ sentence }) => sentence);
  return remark(heard.join(" ") || "You stand still and listen. Nobody seems to be moving nearby.");
}

function nothingFound({ state, event, thing, who }: RefusalTelling): string {
  const searched = state.world.entity(event.thing ?? "");
  if (searched instanceof Actor) return "That would hardly be polite.";
  if (searched && containerOf(searched)) {
    if (!showsContents(state, searched)) return `${thing.does("are")} shut.`;
    return (
      contentsOf(state, searched) ??
      `${thing.does("are")} ${containerOf(searched)?.isSurface ? "bare" : "empty"}.`
    );
  }
  return `${who.does("look")} ${thing.name} over with care, but nothing is hidden there.`;
}

export const LOOKING_WORDS: WordsFor<typeof LOOKING> = {
  examine: {
    // Most looks are no command, so its patterns are among those below.
    grammar: [],
    phrase: ({ target }, { names }) => names(target).map((name) => `examine ${name}`),
    tell: ({ target }, { who, the }) => `${who.does("look")} closely at ${the(target)}.`,
    refusals: { "nothing-found": nothingFound },
  },

  search: {
    grammar: [
      {
        patterns: [
          "search|dig|rummage in|through? {thing}",
          "search|feel|reach|rummage|dig|hunt|poke|fish around|about? down|in|inside|under|behind|among|around|round|between {thing}",
          "look|l|check|search|feel|reach in|inside|into|under|underneath|behind|beneath|through {thing}",
        ],
        mean: search,
        help: help("search THING", "look in it, under it and behind it", "search the chest"),
      },
    ],
    phrase: ({ target }, { names }) => names(target).map((name) => `search ${name}`),
    tell: ({ target }, { who, the }) => `${who.does("search")} ${the(target)}.`,
    refusals: { "nothing-found": nothingFound },
    offers: {
      aimed: (_, target) =>
        target instanceof Thing
          ? propose("searching", `search ${target.definiteName}`, { verb: "search", target: target.id })
          : [],
    },
  },
};

export const LOOKING_GRAMMAR: readonly GrammarEntry[] = [
  {
    patterns: [
      "look|l around|round|about?",
      "where am|are i|we",
      "look|l|examine|x|search|describe|explore|check at|around|round? the|this? room|here|area|place",
      "look|examine|describe|check at? my|the|our? surroundings",
      "look around me",
      "what is in? here",
      "what is in? this room|place",
      "what|who is around|here",
      "what is around me|us",
      "what do|can i|we see",
      "is there? anything|anyone|anybody else? here|there",
      "who is there",
    ],
    mean: () => ({ type: "meta", name: "look" }),
    help: help("look", "describe this room again (l)"),
  },
  {
    patterns: [
      "look|l|examine|x to? the|my? {way}",
      "look {way} me|us",
      "what is|lies to? the? {way}",
      "what is|lies to? the? {way} of|from here|me|us",
      "where does|do the? {way} path|exit|door|way|road|stairs? go|lead",
    ],
    mean: lookToward,
  },
  {
    patterns: [
      "examine|x|inspect|study|check|describe|watch|admire {things}",
      "look|l at? {things}",
      "look|l down|up|over|across|out|on|along|round|around|toward|towards|past|beyond at|of? {thing}",
      "what|who is|are {thing}",
      "what is|are in|inside|on {thing}",
    ],
    mean: examine,
    help: help("examine THING", "look closely at anything that is mentioned (x)", "examine the door"),
  },
  { patterns: ["who am i"], mean: examine },
  {
    patterns: ["read {things}", "consult|browse|skim {thing}"],
    mean: read,
    help: help("read THING", "read what is written on it", "read the note"),
  },
  { patterns: ["read {text} on|in {thing}"], mean: readOn },
  {
    patterns: [
      "look up {text} in {thing}",
      "look {text} up in {thing}",
      "consult {thing} about|on|for {text}",
      "read about {text} in {thing}",
    ],
    mean: read,
  },
  ...grammarOf(LOOKING_WORDS),
  {
    patterns: [
      "exits|ways|directions",
      "where can|could i|we go",
      "which|what way|ways|direction|directions can i|we go",
      "what|where are the|my exits again|here?",
      "which way is out",
    ],
    mean: ({ scope }) =>
      answer([paragraph("listing", listExits(scope.state) ?? "You can see no way out of here.")]),
    help: help("exits", "list the ways on"),
  },
  {
    patterns: [
      "inventory|i|inv",
      "take inventory",
      "what do i|we have",
      "what have i|we got",
      "what have i|we found|got|collected so? far?",
      "do i|we have {text}",
      "how many|much {text} do|have i|we have|got",
      "count my|our {text}",
      "money|cash",
      "count|check the|my? money|cash",
      "what am|are i|we carrying|holding",
      "what is in my inventory|bag|pocket|pockets|satchel",
    ],
    mean: ({ scope }) => answer(describeInventory(scope.state)),
    help: help("inventory", "list what you carry (i)"),
  },
  {
    patterns: ["listen|hear", "what is that|the noise|sound"],
    mean: listen,
    help: help("listen", "hear who is in the next rooms"),
  },
];
