import type { COMPANY } from "../../rules/actions/company.ts";
import type { Command } from "../../rules/command.ts";
import { Actor, Adventurer } from "../../world/actor.ts";
import { Fixture, Item } from "../../world/thing.ts";
import { outOfEarshot } from "../absent.ts";
import { followersOf } from "../company.ts";
import { act, decline, likeliest, type ParsedIntent, remark, SENSE, senseOf } from "../intent.ts";
import { FIT, fitOf } from "../referent.ts";
import type { ParserScope } from "../scope.ts";
import { exitsOf } from "../ways.ts";
import { significant } from "../words.ts";
import { type FilledSlots, help, onEntities } from "./entry.ts";
import { followTrail, wayPointedBy } from "./trails.ts";
import { type Proposal, propose, type RefusalLine, type WordsFor } from "./verb.ts";
import { goToward, wayThrough } from "./wayfinding.ts";

/** Said by the player, "follow me" and "stay" are for whoever would heed them. */
function toCompany(
  scope: ParserScope,
  order: { verb: "stay" } | { verb: "follow"; target: string },
): ParsedIntent {
  if (scope.isOrder) return act(order);
  const orders = scope.company.map(({ id }) => ({ verb: "order", target: id, order }) as const);
  const [first] = orders;
  return likeliest(scope, orders) ?? (first ? act(first) : decline("There is nobody here to tell."));
}

function follow(parts: FilledSlots): ParsedIntent {
  const { scope, target } = parts;
  if (parts.said.join(" ") === "come back" && !scope.isOrder) return goToward(scope, "back");
  const way = wayThrough(scope, target);
  if (way !== undefined) return act({ verb: "go", way });
  if (!(target.entity instanceof Actor))
    return followTrail({ ...parts, text: parts.said.slice(1).join(" ") });
  if (target.entity === scope.state.player) return toCompany(scope, { verb: "follow", target: target.id });
  const pointed = scope.isOrder ? undefined : wayPointedBy(scope, target.id);
  if (pointed) return act({ verb: "go", way: pointed });
  return onEntities([target], (id) => ({ verb: "follow", target: id }));
}

/** Told to stand on a plate or hold a wheel, a companion sets it going if need be, and otherwise stays. */
function takePost({ scope, target, verb }: FilledSlots): ParsedIntent {
  const isCarried = verb === "hold" && target.entity instanceof Item;
  const working = act({ verb: "use", target: target.id });
  const isHeld = verb === "hold" && target.entity instanceof Fixture;
  if (isHeld && senseOf(scope, working) === SENSE.sound) return working;
  if (!scope.isOrder || isCarried) return decline(`You are as near to ${target.title} as you need be.`);
  return act(target.entity === scope.state.player ? { verb: "follow", target: target.id } : { verb: "stay" });
}

function callAfar({ scope, text }: FilledSlots): ParsedIntent {
  const fellow = scope.fellowsAfar.find((one) => fitOf(one, significant(text.split(" "))) >= FIT.noun);
  if (fellow) return { type: "send", actor: fellow.id, room: scope.state.room.id };
  return remark(outOfEarshot(scope, text.split(" ")) ?? "You call, and listen. Nobody comes.");
}

const otherPlans: RefusalLine = ({ thing }) => `${thing.does("have")} other plans.`;

export const COMPANY_WORDS: WordsFor<typeof COMPANY> = {
  follow: {
    grammar: [
      {
        patterns: ["follow {someone}"],
        mean: follow,
        help: help(
          "NAME, follow me",
          "ask for company; any other command is an order too",
          "Wren, follow me",
        ),
      },
      { patterns: ["follow {text}"], mean: followTrail },
      {
        patterns: ["follow", "come along|here|on|back?", "come along? with me|us", "join me|us", "follow us"],
        mean: follow,
      },
    ],
    phrase: ({ target }, { names }) => names(target).map((name) => `follow ${name}`),
    tell: ({ leader }, { who, the }) => `${who.does("fall")} in behind ${the(leader)}.`,
    refusals: {
      unwilling: () => 'You lead, and others follow. Ask with "NAME, follow me".',
      "already-following": ({ thing }) => `${thing.does("are")} following already.`,
    },
  },

  // "Wren, take the key" is no pattern: `parseOrder` reads what follows the name as its listener would.
  order: {
    grammar: [
      {
        patterns: [
          "call|bring|lead|summon {someone}",
          "call out? to|for {someone}",
          "call {someone} over|back",
        ],
        mean: ({ target, scope }) =>
          onEntities([target], (id) => ({
            verb: "order",
            target: id,
            order: { verb: "follow", target: scope.actor },
          })),
      },
      { patterns: ["call out? for|to? {text}"], mean: callAfar },
    ],
    phrase: ({ target, order }, { names, phrases }) =>
      phrases(order).flatMap((line) => names(target).map((name) => `${name}, ${line}`)),
    tell: () => undefined,
    refusals: { unwilling: otherPlans },
    offers: {
      aimed(state, listener) {
        const { id: target, definiteName } = listener;
        const ask = (to: string, order: Command, rank: Proposal["rank"] = "company"): Proposal[] =>
          propose(rank, `ask ${definiteName} to ${to}`, { verb: "order", target, order });
        const ways = listener instanceof Adventurer ? exitsOf(state, state.room) : [];
        return [
          ...ways.flatMap(({ word: way }) => ask(`go ${way}`, { verb: "go", way }, "leaving")),
          ...ask("follow you", { verb: "follow", target: state.player.id }),
          ...ask("stay here", { verb: "stay" }),
        ];
      },
    },
  },

  stay: {
    grammar: [
      {
        patterns: [
          "stay|remain here|there|put|behind|still?",
          "stop following? me?",
          "stay|wait where you are",
          "stand still|here|there",
          "don't|dont move",
          "don't|dont follow me?",
        ],
        mean: ({ scope }) => toCompany(scope, { verb: "stay" }),
        help: help("NAME, stay", "part company", "Wren, stay"),
      },
      {
        patterns: [
          "stay|remain|wait|stand|get|sit on|by|at|near|with|beside|in {thing}",
          "hold|keep|mind|guard {thing} down|open?",
        ],
        mean: takePost,
        isTentative: true,
      },
    ],
    phrase: () => ["stay"],
    tell: (_, { who }) => `${who.does("settle")} down to wait here.`,
    refusals: { "not-following": ({ thing }) => `${thing.does("are")} staying put as it is.` },
  },

  switch: {
    grammar: [
      {
        patterns: [
          "switch|swap|change to {fellow}",
          "switch|swap {fellow}",
          "become|be {fellow}",
          "play as {fellow}",
          "switch|swap|change back to {fellow}",
          "control {fellow}",
        ],
        mean: ({ target }) => act({ verb: "switch", target: target.id }),
        help: help("switch to NAME", "play as another adventurer who has joined you", "switch"),
      },
    ],
    phrase: ({ target }, { names }) => names(target).map((name) => `switch to ${name}`),
    refusals: {
      unwilling: otherPlans,
      "not-playable": ({ thing }) =>
        `You can't play as ${thing.name}: only as an adventurer who has joined you.`,
      "already-playing": ({ state }) => `You are ${state.player.definiteName} already.`,
    },
    offers: {
      aimed: (_, { id, definiteName }) =>
        propose("company", `switch to ${definiteName}`, { verb: "switch", target: id }),
    },
  },

  wait: {
    grammar: [
      {
        patterns: ["wait here|there"],
        mean: ({ scope }) =>
          followersOf(scope.state).length > 0 ? toCompany(scope, { verb: "stay" }) : act({ verb: "wait" }),
      },
      {
        patterns: ["wait|z|rest|pause", "wait here|there? for|until|till|a|one|another|and {text}"],
        mean: ({ scope }) =>
          act({ verb: scope.isOrder && scope.state.leader.get(scope.actor) ? "stay" : "wait" }),
        help: help("wait", "let a turn pass (z)"),
      },
    ],
    phrase: () => ["wait"],
    tell: (_, { who, isOwn }) => (isOwn ? "Time passes." : `${who.does("wait")}.`),
    isAlwaysTold: true,
    refusals: {},
  },
};
