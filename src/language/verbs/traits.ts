import type { TRAITS } from "../../rules/actions/traits.ts";
import type { Command } from "../../rules/command.ts";
import { reactionOf } from "../../rules/machines.ts";
import type { State } from "../../rules/state.ts";
import type { Entity } from "../../world/entity.ts";
import type { Id } from "../../world/script.ts";
import { hasTrait, Thing, type Trait } from "../../world/thing.ts";
import { act, decline } from "../intent.ts";
import { CARRYING_WORDS } from "./carrying.ts";
import { type HelpRow, help, type WorldEntry } from "./entry.ts";
import { type DeedTelling, type Proposal, propose, type VerbWords, type WordsFor } from "./verb.ts";

type TraitVerb = keyof typeof TRAITS;

const { "hands-full": handsFull, "shut-away": shutAway } = CARRYING_WORDS.take.refusals;

/** `said` is the verb as a sentence has it. */
function wording(
  verb: TraitVerb,
  said: string,
  rank: Proposal["rank"],
): Pick<VerbWords<TraitVerb>, "grammar" | "phrase" | "offers"> {
  const offer = (_: State, { id, definiteName }: Entity): Proposal[] =>
    propose(rank, `${said} ${definiteName}`, { verb, target: id });
  return {
    grammar: [],
    phrase: ({ target }, { names }) => names(target).map((name) => `${said} ${name}`),
    offers: { aimed: offer, carried: offer },
  };
}

function switching(way: "on" | "off"): VerbWords<"switch-on"> & VerbWords<"switch-off"> {
  return {
    ...wording(`switch-${way}`, `switch ${way}`, "using"),
    tell: ({ target }: { target: Id }, { who, the }: DeedTelling) =>
      `${who.does("switch")} ${the(target)} ${way}.`,
    refusals: {
      unsuitable: ({ thing }) => `${thing.does("have")} no switch.`,
      "already-so": ({ thing }) => `${thing.does("are")} ${way} already.`,
      "shut-away": shutAway,
    },
  };
}

/** Their patterns are in `TRAIT_GRAMMAR`, since only a world that has such things knows them. */
export const TRAITS_WORDS: WordsFor<typeof TRAITS> = {
  wear: {
    ...wording("wear", "put on", "using"),
    tell: ({ item }, { who, the }) => `${who.does("put on")} ${the(item)}.`,
    refusals: {
      unsuitable: ({ thing }) => `${thing.does("aren't")} for wearing.`,
      "already-so": ({ who, thing }) => `${who.does("are")} wearing ${thing.name} already.`,
    },
  },
  "take-off": {
    ...wording("take-off", "take off", "stowing"),
    tell: ({ item }, { who, the }) => `${who.does("take off")} ${the(item)}.`,
    refusals: {
      "already-so": ({ who, thing }) => `${who.does("aren't")} wearing ${thing.name}.`,
      "hands-full": handsFull,
    },
  },
  eat: {
    // After a look, so that nothing is eaten by a careless press.
    ...wording("eat", "eat", "stowing"),
    tell: ({ item }, { who, the }) => `${who.does("eat")} ${the(item)}.`,
    refusals: { unsuitable: ({ thing }) => `${thing.does("aren't")} for eating.`, "shut-away": shutAway },
  },
  "switch-on": switching("on"),
  "switch-off": switching("off"),
};

/** What using a switch or a garment comes to. */
export function toggling(state: State, target: Id): Command[] {
  const thing = state.world.entity(target);
  if (hasTrait(thing, "switchable"))
    return [{ verb: state.on.get(target) ? "switch-off" : "switch-on", target }];
  return hasTrait(thing, "wearable") ? [{ verb: state.worn.get(target) ? "take-off" : "wear", target }] : [];
}

function entry(
  verb: TraitVerb | undefined,
  patterns: readonly string[],
  isFor: (state: State, thing: Thing) => boolean | undefined,
  help?: HelpRow,
): WorldEntry {
  const suits: WorldEntry["suits"] = ({ state }, { entity }) =>
    entity instanceof Thing && isFor(state, entity) === true;
  return {
    patterns,
    help,
    suits,
    mean({ scope, target }) {
      const [command] = verb ? [{ verb, target: target.id }] : toggling(scope.state, target.id);
      return command && suits(scope, target)
        ? act(command)
        : decline(`You can't do that with ${target.title}.`);
    },
  };
}

const isWearable = (_: State, { spec }: Thing): boolean | undefined => spec.wearable;
const isSwitchable = (_: State, { spec }: Thing): boolean | undefined => spec.switchable;
const isLamp = (_: State, thing: Thing): boolean | undefined =>
  thing.spec.switchable && thing.hasTag("light");

export const TRAIT_GRAMMAR: Readonly<Record<Trait, readonly WorldEntry[]>> = {
  wearable: [
    entry(
      "wear",
      [
        "wear|don {things}",
        "put|try|pull|slip on {things}",
        "put|try|pull|slip {things} on me|myself?",
        "put {things} on my? head|feet|hands",
      ],
      isWearable,
      help("wear, take off THING", "dress and undress", "wear the coat"),
    ),
    entry(
      "take-off",
      ["take|pull|slip off {things}", "take|pull|slip {things} off", "doff|shed {things}"],
      isWearable,
    ),
    entry("take-off", ["remove {things}"], ({ worn }, { id }) => worn.get(id)),
  ],
  edible: [
    entry(
      "eat",
      ["eat|munch|devour|swallow up? {things}"],
      (_, { spec }) => spec.edible,
      help("eat THING", "eat it up", "eat the apple"),
    ),
  ],
  switchable: [
    entry(
      "switch-on",
      [
        "switch|turn|flick|put on {things}",
        "switch|turn|flick|put {things} back? on",
        "start|activate {things}",
      ],
      isSwitchable,
      help("switch on, switch off THING", "work its switch", "switch on the torch"),
    ),
    entry(
      "switch-off",
      ["switch|turn|flick|shut off {things}", "switch|turn|flick|shut {things} back? off", "stop {things}"],
      isSwitchable,
    ),
    entry("switch-on", ["light up? {things}"], isLamp),
    entry(
      "switch-off",
      ["extinguish|douse|snuff {things}", "put|turn|blow out {things}", "put|turn|blow {things} out"],
      isLamp,
    ),
    entry(
      undefined,
      ["switch|flip|flick|toggle|press|push|pull|throw {thing}"],
      (state, { id, spec }) =>
        spec.switchable && !reactionOf(state, id, { on: "use", actor: state.player.id }),
    ),
  ],
};
