import type { WORKING } from "../../rules/actions/working.ts";
import type { Command, CommandOf } from "../../rules/command.ts";
import { reactionOf } from "../../rules/machines.ts";
import { declaredBy, ownUses } from "../../rules/own-verbs.ts";
import type { State } from "../../rules/state.ts";
import { Actor } from "../../world/actor.ts";
import { allTransitions, type Transition } from "../../world/machine.ts";
import type { Id } from "../../world/script.ts";
import { Door, Item, Thing } from "../../world/thing.ts";
import { listed, numberWord } from "../../world/wording.ts";
import { usesFor, waysToApply } from "../applying.ts";
import { act, decline, likeliest, type ParsedIntent } from "../intent.ts";
import { the } from "../names.ts";
import { type Referent, wordsOf } from "../referent.ts";
import type { ParserScope } from "../scope.ts";
import { type FilledSlots, help, onEntities, sceneryAmong } from "./entry.ts";
import { toggling } from "./traits.ts";
import { type Proposal, propose, type RefusalTelling, type WordsFor } from "./verb.ts";
import { wayThrough } from "./wayfinding.ts";

/** Whatever use this thing has for any of these items. */
function usesOf({ state, actor }: ParserScope, items: readonly Referent[], target: Referent): Command[] {
  return target.entity ? items.flatMap(({ id }) => waysToApply(state, actor, id, target.id)) : [];
}

function use({ scope, target }: FilledSlots): ParsedIntent {
  const { state, actor } = scope;
  const { id, entity } = target;
  const plain = onEntities([target], () => ({ verb: "use", target: id }));
  if (entity && reactionOf(state, id, { on: "use", actor })) return plain;
  const own = entity ? ownUses(state, actor, id) : [];
  const verbs = [...new Set(own.map(({ word }) => `"${word}"`))];
  if (verbs.length > 1) return decline(`Say how: ${listed(verbs, "or")}.`);
  const commands = entity instanceof Item ? usesFor(scope, id) : usesOf(scope, scope.held, target);
  if (entity) commands.push(...own, ...toggling(state, id));
  if (entity instanceof Thing && entity.closure && !state.open.get(id))
    commands.unshift({ verb: "open", target: id });
  const way = wayThrough(scope, target);
  if (way !== undefined) commands.push({ verb: "go", way });
  const whole = wholeOf(scope, target);
  if (whole !== undefined) commands.push({ verb: "assemble", target: whole });
  return likeliest(scope, commands) ?? plain;
}

function useOn(parts: FilledSlots): ParsedIntent {
  const { scope, item, target } = parts;
  if (item === target) return use(parts);
  const scenery = sceneryAmong([item, target]);
  if (scenery) return scenery;
  const whole = wholeOf(scope, item);
  if (whole !== undefined && whole === wholeOf(scope, target))
    return act({ verb: "assemble", target: whole });
  const [word] = declaredBy(scope.state, target.id).find((one) => one.item === item.id)?.words ?? [];
  const wielded: Command[] =
    word === undefined ? [] : [{ verb: "use", target: target.id, word, item: item.id }];
  const hasLock = target.entity instanceof Door || scope.state.locked.get(target.id);
  const onThing = hasLock ? "unlock" : "put";
  const plain = act({
    verb: target.entity instanceof Actor ? "give" : onThing,
    item: item.id,
    target: target.id,
  });
  return (
    likeliest(scope, [...usesOf(scope, [item], target), ...usesOf(scope, [target], item), ...wielded]) ??
    plain
  );
}

function place({ scope, item, verb }: FilledSlots): ParsedIntent {
  const uses = (item.entity ? usesFor(scope, item.id) : []).filter(
    (use) => use.verb !== "give" || verb === "deliver",
  );
  return likeliest(scope, uses) ?? decline(`There is nowhere here for ${item.title} to go.`);
}

function vesselsIn({ held }: ParserScope): Referent[] {
  return held.filter((one) => wordsOf(one).some((word) => word.startsWith("water")));
}

function water({ scope, target }: FilledSlots): ParsedIntent {
  const vessels = vesselsIn(scope);
  const lack = vessels.length === 0 ? "You have nothing to water it with." : "It has no need of watering.";
  return likeliest(scope, usesOf(scope, vessels, target)) ?? decline(lack);
}

function drawWater({ scope, verb }: FilledSlots): ParsedIntent {
  const sources = scope.entities.filter((one) => one instanceof Thing && one.spec.verbs?.includes(verb));
  const commands = [
    ...vesselsIn(scope).flatMap(({ id }) => usesFor(scope, id)),
    ...sources.map(({ id }) => ({ verb: "use", target: id }) as const),
  ];
  return likeliest(scope, commands) ?? decline("You have no way to draw water here.");
}

/** Whatever here takes coins gets one, or else says what it wants. */
function buy({ scope }: FilledSlots): ParsedIntent {
  const coins = scope.held.filter(({ entity }) => entity instanceof Item && entity.hasTag("coin"));
  const takesCoins = ({ on, if: condition, refuse }: Transition): boolean =>
    on === "put" &&
    refuse === undefined &&
    condition !== undefined &&
    "tagged" in condition &&
    condition.as === "coin";
  const sellers = scope.nearby.filter(
    ({ entity }) => entity?.spec.machine && allTransitions(entity.spec.machine).some(takesCoins),
  );
  const commands = [
    ...sellers.flatMap((seller) => usesOf(scope, coins, seller)),
    ...sellers.map(({ id }) => ({ verb: "use", target: id }) as const),
  ];
  return (
    likeliest(scope, commands) ??
    decline(sellers.length > 0 ? "You have no coin." : "Nothing here is for sale.")
  );
}

function fill({ scope, target }: FilledSlots): ParsedIntent {
  const commands =
    target.entity instanceof Item ? usesFor(scope, target.id) : usesOf(scope, scope.held, target);
  return likeliest(scope, commands) ?? decline(`There is nothing here to fill ${target.title} with.`);
}

function mend(parts: FilledSlots): ParsedIntent {
  const { scope, target } = parts;
  if (target.entity instanceof Item) return assemble(parts);
  const lack = decline(`Nothing that you carry would do ${target.title} any good.`);
  return likeliest(scope, usesOf(scope, scope.held, target)) ?? lack;
}

function feed({ scope, target }: FilledSlots): ParsedIntent {
  return (
    likeliest(scope, usesOf(scope, scope.held, target)) ?? decline("Nothing that you carry would be welcome.")
  );
}

function wholeOf({ state }: ParserScope, { entity }: Referent): Id | undefined {
  return entity && state.world.groups.find(({ parts }) => parts.includes(entity.id))?.id;
}

/** Naming a piece is as good as naming the whole. */
function assemble({ scope, target }: FilledSlots): ParsedIntent {
  return onEntities([target], (id) => ({ verb: "assemble", target: wholeOf(scope, target) ?? id }));
}

/** The most natural way to say that this is used: "ring", "wind". */
function verbFor(state: State, id: Id): string {
  const thing = state.world.entity(id);
  return (thing instanceof Thing ? thing.spec.verbs?.[0] : undefined) ?? "use";
}

/** All that follows the subject, in a sentence or a line: "dig the mud with the spade". One's own verb has no noun. */
function predicate(verb: string, target?: string, tool?: string): string {
  if (tool === undefined) return target === undefined ? verb : `${verb} ${target}`;
  return verb === "use" ? `use ${tool} on ${target}` : `${verb} ${target} with ${tool}`;
}

function inWords(state: State, actor: Id, { target, word, item }: Omit<CommandOf<"use">, "verb">): string {
  const noun = word !== undefined && target === actor ? undefined : the(state, target);
  return predicate(word ?? verbFor(state, target), noun, item && the(state, item));
}

function proposeUses(state: State, rank: Proposal["rank"], uses: readonly CommandOf<"use">[]): Proposal[] {
  return uses.flatMap((use) => propose(rank, inWords(state, state.player.id, use), use));
}

function proposeOwn(state: State, target: Thing | Actor): Proposal[] {
  const plain = target instanceof Thing ? [{ verb: "use", target: target.id } as const] : [];
  return proposeUses(state, "using", [...plain, ...ownUses(state, state.player.id, target.id)]);
}

function needsTool({ event: { command, other }, who, thing, other: tool }: RefusalTelling): string {
  const use = command.verb === "order" ? command.order : command;
  const verb = "word" in use && use.word !== "use" ? use.word : undefined;
  if (other !== undefined) return `${tool.does("are")} no good for that.`;
  return `${who.does("need")} something to ${verb ? `${verb} ${thing.name} with` : `use on ${thing.name}`}.`;
}

function partsMissing({ state, event, thing }: RefusalTelling): string {
  const missing = event.missing ?? [];
  const count = missing.length === 1 ? "one more piece" : `${numberWord(missing.length)} more pieces`;
  return `${thing.does("need")} ${count}: ${listed(missing.map((part) => the(state, part)))}.`;
}

export const WORKING_WORDS: WordsFor<typeof WORKING> = {
  use: {
    grammar: [
      {
        patterns: ["use|operate|work|try|activate {thing}"],
        mean: use,
        help: help("use THING", "do the obvious with it, or say how: ring, turn, wind", "ring the bell"),
      },
      {
        patterns: [
          "use|try|apply|combine {tool} on|with|in|at|to {thing}",
          "fill|water|turn|wind|mend|fix|repair {thing} with|from|at|using {tool}",
        ],
        mean: useOn,
        help: help("use THING on THING", "bring one to bear on the other", "use the brass key on the chest"),
      },
      { patterns: ["insert|post|mail|deposit|deliver|spend|pour|empty {held}"], mean: place },
      {
        patterns: ["water|sprinkle {thing}", "pour|sprinkle the? water on|onto|over|in|into {thing}"],
        mean: water,
      },
      {
        patterns: [
          "fill|refill {thing}",
          "fill|refill {thing} with water",
          "fill|refill {thing} with water from|at {tool}",
          "pump|draw water in|into {thing}",
        ],
        mean: fill,
      },
      { patterns: ["pump|draw some? water", "get|fetch some water"], mean: drawWater },
      { patterns: ["buy|purchase", "buy|purchase {text}"], mean: buy },
      { patterns: ["mend|fix|repair {whole}"], mean: mend },
      { patterns: ["feed|pay|bribe {someone}"], mean: feed },
    ],
    phrase({ target, word, item }, { state, names, pairs }) {
      if (word === undefined)
        return [verbFor(state, target), "use"].flatMap((verb) =>
          names(target).map((name) => `${verb} ${name}`),
        );
      if (item !== undefined) return pairs(target, item).map(([name, tool]) => predicate(word, name, tool));
      return [...names(target).map((name) => predicate(word, name === "me" ? undefined : name)), word];
    },
    tell: (deed, { state, who }) => `${who.does(inWords(state, deed.actor, deed))}.`,
    refusals: {
      "no-use": ({ who, thing }) => `${who.does("can't")} see a way to use ${thing.name} here.`,
      "needs-tool": needsTool,
    },
    offers: {
      aimed: proposeOwn,
      carried: proposeOwn,
      between: (state, { item, target, awaited }) =>
        proposeUses(
          state,
          "awaited",
          awaited.includes("use")
            ? waysToApply(state, state.player.id, item.id, target.id).filter((way) => way.verb === "use")
            : [],
        ),
    },
  },

  assemble: {
    grammar: [
      {
        patterns: [
          "assemble|build|make|combine|join {whole}",
          "assemble|combine {whole} together",
          "reassemble|rebuild|construct|complete|sew|stitch {whole}",
          "put|fit|piece|join together {whole}",
          "put|fit|piece|join|sew|stitch {whole} back? together",
        ],
        mean: assemble,
        help: help("assemble THING", "put its pieces together", "assemble the lantern"),
      },
    ],
    phrase: ({ target }, { names }) => names(target).map((name) => `assemble ${name}`),
    tell: ({ item }, { who, the }) => `${who.does("fit")} the pieces together, and ${the(item)} is whole.`,
    refusals: {
      "not-a-group": ({ thing }) => `${thing.does("are")} all in one piece.`,
      "already-assembled": ({ thing }) => `${thing.does("have")} been put together already.`,
      "parts-missing": partsMissing,
    },
    offers: {
      carried: (state, item) =>
        state.world.groups
          .filter(({ parts }) => parts.includes(item.id))
          .flatMap(({ id, definiteName }) =>
            propose("finishing", `assemble ${definiteName}`, { verb: "assemble", target: id }),
          ),
    },
  },
};
