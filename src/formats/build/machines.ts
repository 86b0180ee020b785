import { VERBS } from "../../rules/actions/index.ts";
import { TRIGGER_TRAITS, triggersWith } from "../../rules/triggers.ts";
import { type Compass, turned } from "../../world/direction.ts";
import type { Machine, MachineState, Transition, Trigger } from "../../world/machine.ts";
import type { Id } from "../../world/script.ts";
import type {
  EffectsEntry,
  MachineEntry,
  ProseEntry,
  StateEntry,
  TransitionEntry,
} from "../level/script-schema.ts";
import { listed, type OneOrMore } from "../level/shapes.ts";
import { entriesOf, type Table } from "../level/table.ts";
import { closest, didYouMean, fold, Names } from "../names.ts";
import { quoted } from "../problems.ts";
import { allOf, buildOnce, buildOptional, buildProse } from "./conditions.ts";
import { buildEffects, buildLines } from "./effects.ts";
import { ITEM, type Scope, type Site } from "./site.ts";

const ONLY_STATE = "idle";
const TAKES_WORDS = triggersWith("word");
const TAKES_AN_ITEM = triggersWith("item");

/** What a thing must be, for each trigger that does not come to just anything. */
const DEMANDS: Partial<Record<Trigger, Scope["demands"][number]["needs"]>> = {
  wear: "wearable",
  "take-off": "wearable",
  eat: "edible",
  "switch-on": "switchable",
  "switch-off": "switchable",
  open: "lid",
  close: "lid",
};

export interface Behaviour {
  readonly machine?: MachineEntry;
  readonly talk?: ProseEntry;
  readonly topics?: Table<ProseEntry>;
  readonly wanders?: number;
  readonly round?: OneOrMore<string>;
}

/** The words of a key that lists several: "barn, red barn". */
export function wordsIn(key: string): string[] {
  const parts = key.split(",").map(fold).filter(Boolean);
  return parts.length > 0 ? parts : [fold(key)];
}

/** The shorthands, and then `extra`, are tried after the machine's own transitions. */
export function buildMachine(
  entry: Behaviour,
  site: Site,
  extra: readonly Transition[] = [],
): Machine | undefined {
  const { machine } = entry;
  const here = site.at("machine");
  const states = entriesOf(machine?.states).map(
    ([name, state]) => [name, buildState(state, here.at("states", name))] as const,
  );
  const transitions = [...buildTransitions(machine?.transitions, here), ...shorthands(entry, site), ...extra];
  if (!machine && transitions.length === 0) return undefined;
  const first = states[0]?.[0] ?? ONLY_STATE;
  return {
    initial: machine?.initial === undefined ? first : stateNamed(machine.initial, here.at("initial")),
    states: states.length > 0 ? Object.fromEntries(states) : { [ONLY_STATE]: {} },
    transitions,
  };
}

function stateNamed(name: string, site: Site): string {
  return site.among(site.scope.states.get(site.owner ?? "") ?? new Names(), name, "state");
}

function* shorthands({ talk, topics, wanders, round }: Behaviour, site: Site): Generator<Transition> {
  if (talk !== undefined) yield { on: "talk", do: [{ say: buildLines(talk, site.at("talk")) }] };
  for (const [key, lines] of entriesOf(topics)) {
    yield { on: "ask", words: wordsIn(key), do: [{ say: buildLines(lines, site.at("topics", key)) }] };
  }
  // A machine that says when to patrol is left to do so.
  if (round && !site.scope.patrols.has(site.owner ?? "")) yield { on: "turn", do: [{ patrol: true }] };
  if (wanders) yield { on: "turn", do: [{ wander: wanders }] };
}

function buildState(entry: StateEntry, site: Site): MachineState {
  const obeys = listed(entry.obeys).map(fold);
  for (const verb of obeys.filter((one) => !VERBS.some((verb) => verb === one))) {
    const mend = didYouMean(closest(verb, VERBS), `Use any of: ${VERBS.join(", ")}.`);
    site.at("obeys").error(`Unknown verb ${quoted(verb)}. ${mend}`);
  }
  for (const field of ["shines", "reflects"] as const) {
    if (entry[field] !== undefined && site.scope.ids.get(site.owner ?? "") === "door")
      site.at(field).error(`A door is in no one room, so it cannot have "${field}". Give that to an object.`);
  }
  return {
    presence: buildProse(entry.presence, site.at("presence")),
    description: buildProse(entry.description, site.at("description")),
    pose: entry.pose,
    setting: entry.setting,
    shines: entry.shines,
    reflects: entry.reflects && buildFace(listed(entry.reflects), site.at("reflects")),
    obeys,
    enter: buildEffects(entry.enter, site.at("enter")),
    exit: buildEffects(entry.exit, site.at("exit")),
    transitions: buildTransitions(entry.transitions, site),
  };
}

function buildFace(sides: readonly Compass[], site: Site): MachineState["reflects"] {
  const [one, other] = sides;
  if (sides.length === 2 && one && other && other !== one && other !== turned(one, 2)) return [one, other];
  site.error(
    'A mirror joins two sides that meet at a corner, such as [north, east]. To let a beam pass, leave "reflects" out.',
  );
  return undefined;
}

function buildTransitions(entries: OneOrMore<TransitionEntry> | undefined, site: Site): Transition[] {
  return listed(entries).map((entry, index) => buildTransition(entry, site.at("transitions", index)));
}

function buildTransition(entry: TransitionEntry, site: Site): Transition {
  const { on, words, item, refuse } = entry;
  if (words !== undefined && !TAKES_WORDS.includes(on)) {
    site
      .at("words")
      .error(
        `"words" goes with ${TAKES_WORDS.join(", ")}, not with "${on}". ${on === "use" ? 'Write "verb".' : "Remove it."}`,
      );
  }
  if (item !== undefined && !TAKES_AN_ITEM.includes(on)) {
    site
      .at("item")
      .error(`"item" goes with ${TAKES_AN_ITEM.join(", ")}, not with "${on}". Use "if" instead.`);
  }
  if (refuse !== undefined && !TRIGGER_TRAITS[on].isCommanded) {
    site.at("refuse").warn(`No command causes "${on}", so this refusal is never shown. Use "tell" instead.`);
  } else if (refuse !== undefined && (entry.do !== undefined || entry.to !== undefined)) {
    site.at("refuse").error('A refusal changes nothing, so it cannot have "do" or "to". Remove one.');
  }
  if (refuse !== undefined && entry.once)
    site.at("once").error('A refusal changes nothing, so it cannot be counted "once". Use "tell" instead.');
  const needs = DEMANDS[on];
  if (needs) site.scope.demands.push({ id: site.owner ?? "", site: site.at("on"), needs });
  const once = entry.once ? buildOnce(site) : undefined;
  const condition = buildOptional(entry.if, site.at("if"));
  const effects = buildEffects(entry.do, site.at("do"));
  return {
    on,
    words: buildVerbs(entry, site) ?? (words === undefined ? undefined : listed(words).map(fold)),
    item: item === undefined ? undefined : site.at("item").id(item, ITEM),
    if: once ? allOf([once.isFirst, ...listed(condition)]) : condition,
    refuse: buildProse(refuse, site.at("refuse")),
    do: once ? [once.note, ...(effects ?? [])] : effects,
    to: entry.to === undefined ? undefined : stateNamed(entry.to, site.at("to")),
  };
}

function checkVerbs(verbs: string[], site: Site): string[] {
  if (verbs.length === 0) site.error("This list is empty. Give it a verb.");
  for (const verb of verbs.filter(
    (one) => !/^[\p{L}\p{M}\p{N}'’ -]+$/u.test(one) || /\b(and|then)\b/.test(one),
  ))
    site.error(
      `${quoted(verb)} could not be typed as a verb. Use plain words, such as "dig" or "turn over".`,
    );
  return verbs;
}

/** A tool with no verb of its own is simply used on the thing. */
function buildVerbs({ on, verb, item }: TransitionEntry, site: Site): string[] | undefined {
  if (verb === undefined) return on === "use" && item !== undefined ? ["use"] : undefined;
  if (on !== "use") site.at("verb").error(`"verb" goes with "on: use", not with "${on}". Change one.`);
  return checkVerbs(listed(verb).map(fold), site.at("verb"));
}

/** Verbs that take no noun are the player's own, in one room or everywhere. */
export function buildActions(actions: Table<EffectsEntry> | undefined, owner: Site, room?: Id): Transition[] {
  return entriesOf(actions).map(([key, effects]) => {
    const site = owner.at("actions", key).unowned();
    return {
      on: "use",
      words: checkVerbs(wordsIn(key), site),
      if: room === undefined ? undefined : { it: "$self", in: room },
      do: buildEffects(effects, site),
    };
  });
}
