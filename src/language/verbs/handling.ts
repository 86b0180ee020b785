import type { Command } from "../../rules/command.ts";
import { reactionOf } from "../../rules/machines.ts";
import { beamsIn, settingOf } from "../../rules/mechanisms.ts";
import { Actor } from "../../world/actor.ts";
import { Door, Fixture, Item, Thing } from "../../world/thing.ts";
import { usesFor, waysToApply } from "../applying.ts";
import { describeEntity } from "../description.ts";
import { act, decline, finalRemark, likeliest, PASS, type ParsedIntent, remark } from "../intent.ts";
import { subject } from "../names.ts";
import { textOf } from "../paragraph.ts";
import { wordsOf } from "../referent.ts";
import { tokenise } from "../words.ts";
import { INTO, PLACING } from "./carrying.ts";
import type { FilledSlots, GrammarEntry } from "./entry.ts";

/** Any of these works any gadget, whatever its own verb. */
const WORK = [
  "turn|rotate|spin|twist|wind|crank|roll|flip|flick|swing|tilt|tip|rock|adjust|aim|angle|toggle|switch",
  "pull|tug|yank|push|press|shove|move|shift|slide|raise|lower|nudge|jiggle|wiggle|poke|prod|squeeze|shake",
  "ring|strike|hit|tap|bang|play|sound|pump|start|trigger|work|operate",
].join("|");
const PARTICLES = "on|off|up|down|over|round|around|back|across|aside|away|in|out|forward|open";
const THROW = "throw|toss|roll|lob|chuck|fling|flip|send";

const SETTINGS = /^(north|east|south|west|left|right|sun|moon|low|half|high)$/;

/** What is opened and shut by working it, and has no lid. */
const VALVES = new Set(["gate", "sluice", "valve", "tap", "stopcock", "floodgate", "hatch", "vent"]);

function work({ scope, target, verb }: FilledSlots): ParsedIntent {
  const { entity, id } = target;
  const used = entity instanceof Thing ? likeliest(scope, [{ verb: "use", target: id }]) : undefined;
  if (used) return used;
  const locks = verb === "turn" && entity ? usesFor(scope, id).filter((use) => use.verb === "unlock") : [];
  const unlocked = likeliest(scope, locks);
  if (unlocked) return unlocked;
  if (entity instanceof Door && /^(slide|swing|raise|lift|move)$/.test(verb))
    return act({ verb: "open", target: id });
  return decline(`You try to ${verb} ${target.title}, but nothing comes of it.`);
}

/** Working a mechanism to a setting that it has already, or that it cannot bring about, is not done. */
function workTo(parts: FilledSlots): ParsedIntent {
  const { scope, target, text, way } = parts;
  const { state } = scope;
  const isBeam = !target.entity && wordsOf(target).includes("beam");
  const mirror =
    isBeam && scope.nearby.find((one) => settingOf(state, one.id) && wordsOf(one).includes("mirror"));
  if (mirror) return workTo({ ...parts, target: mirror });
  const setting = settingOf(state, target.id)?.name;
  if (setting === undefined) return /^(set|move)$/.test(parts.verb) ? workFixture(parts) : work(parts);
  const wanted = tokenise(text || way).findLast((word) => SETTINGS.test(word));
  const leaves =
    wordsOf(target).includes("mirror") && beamsIn(state).find(({ room }) => room === state.room.id)?.leaves;
  if (wanted && (wanted === leaves || setting.split(" to ").at(-1)?.includes(wanted)))
    return finalRemark(`${subject(state, target.id).does("are")} at that setting already: ${setting}.`);
  const about = textOf(describeEntity(state, target.id));
  const isForAnother =
    target.entity instanceof Fixture && target.entity.spec.shows && wanted && !about.includes(wanted);
  return isForAnother ? finalRemark(about) : work(parts);
}

/** The water is raised or lowered by whatever here shows its level. */
function workWater(parts: FilledSlots): ParsedIntent {
  const { scope, verb, said } = parts;
  const target = scope.nearby.find(({ id }) => /water|tide/.test(settingOf(scope.state, id)?.name ?? ""));
  const isUp = verb === "raise" || verb === "flood" || said.includes("in");
  return target ? workTo({ ...parts, target, text: isUp ? "high" : "low" }) : PASS;
}

/** An item is lifted, or set somewhere, without being worked. */
function workFixture(parts: FilledSlots): ParsedIntent {
  return parts.target.entity instanceof Item ? decline("There is nothing to set.") : work(parts);
}

/** Working a valve opens it, unless that would bring it to a state that is called shut. */
function workValve({ scope, target, verb }: FilledSlots): ParsedIntent {
  const { entity, id } = target;
  const isValve =
    entity instanceof Thing && !entity.closure && wordsOf(target).some((word) => VALVES.has(word));
  const reaction = isValve ? reactionOf(scope.state, id, { on: "use", actor: scope.actor }) : undefined;
  const shuts = /^(shut|closed|off)$/.test(reaction?.to ?? "");
  return reaction && shuts === (verb !== "open")
    ? act({ verb: "use", target: id })
    : decline("It is no valve.");
}

/** Where it belongs here, or to whoever has been waiting for it. */
function place({ scope, item }: FilledSlots): ParsedIntent {
  const uses = item.entity ? usesFor(scope, item.id).filter(({ verb }) => verb !== "unlock") : [];
  return likeliest(scope, uses) ?? decline(`Nothing here is waiting for ${item.title}.`);
}

function bring({ scope, item, target, verb }: FilledSlots): ParsedIntent {
  const pair = { item: item.id, target: target.id };
  const plain: Command = { verb: target.entity instanceof Actor ? "give" : "put", ...pair };
  const wanted = waysToApply(scope.state, scope.actor, item.id, target.id);
  // What is only waved about stays in hand, unless it is wanted.
  const isKept = /^(dangle|wave|hold|play)$/.test(verb);
  const deed =
    item.entity && target.entity ? likeliest(scope, [...wanted, ...(isKept ? [] : [plain])]) : undefined;
  return deed ?? decline(`That would do ${target.title} no good.`);
}

/** The ways to type a deed that these things tell of in this verb. */
export function deedsCalled(verb: string, tellers: readonly (Thing | Actor)[]): GrammarEntry[] {
  const only =
    (mean: GrammarEntry["mean"]): GrammarEntry["mean"] =>
    (parts) => {
      const intent = mean(parts);
      const command = intent.type === "act" ? intent.command : undefined;
      const isTheirs = !command || tellers.some(({ id }) => "target" in command && command.target === id);
      return isTheirs ? intent : decline(`You try to ${verb} it, but nothing comes of it.`);
    };
  const particle = `${PARTICLES}|at|through|into?`;
  return [
    { patterns: [`${verb} ${particle} {thing}`], mean: only(work) },
    { patterns: [`${verb} ${particle} {held}`, `${verb} {held} ${PARTICLES}`], mean: only(place) },
    { patterns: [`${verb} {held} ${INTO}|at|over|through {thing}`], mean: only(bring) },
  ];
}

/** General verbs, which do a deed wherever there is one for them to do. */
const TENTATIVE: readonly GrammarEntry[] = [
  {
    patterns: [`${WORK} ${PARTICLES}? {things}`, `${WORK} {thing} ${PARTICLES}`],
    mean: work,
  },
  {
    patterns: [
      `${WORK}|point {thing} {way}`,
      `${WORK}|point|set|change|swivel {thing} back|over|round|around? to|toward|towards|at|so|until {text}`,
    ],
    mean: workTo,
  },
  { patterns: ["set|reset|lift|change {thing}"], mean: workFixture },
  { patterns: ["raise|lower|drain|flood|let the? water|tide|caves level|in|out?"], mean: workWater },
  { patterns: ["open|close|shut {thing}"], mean: workValve },
  {
    patterns: [
      `${PLACING}|put|return|replace|offer|throw|toss|send|raise on|up|in|back? {held}`,
      `${PLACING}|put|give|hand|hold {held} on|up|in|back|over`,
      "hold|hand up|out|over {held}",
      "would you like {held}",
    ],
    mean: place,
  },
  {
    patterns: [
      `${THROW}|dangle|wave {held} over|back? ${INTO}|at|for|over {thing}`,
      "take|bring|carry {held} back? to {thing}",
      "hold {held} up|out? to|under {thing}",
      `${THROW} {recipient} {held}`,
      "dangle|wave|hold {held} in front of {thing}",
      "play with {thing} with|using {held}",
    ],
    mean: bring,
  },
];

export const HANDLING_GRAMMAR: readonly GrammarEntry[] = TENTATIVE.map((entry) => ({
  ...entry,
  isTentative: true,
}));

/** For what is switched on or off, and is no gadget. */
export const SWITCHING: GrammarEntry = {
  patterns: ["turn|switch on|off {thing}", "turn|switch {thing} on|off"],
  mean: ({ target }) =>
    target.entity instanceof Item && target.entity.hasTag("light")
      ? remark("It stays alight by itself, and is best left so.")
      : decline(`You find no switch on ${target.title}.`),
};
