import type { CARRYING } from "../../rules/actions/carrying.ts";
import { showsContents } from "../../rules/reach.ts";
import { Actor, Adventurer, Character } from "../../world/actor.ts";
import { Fixture, Thing } from "../../world/thing.ts";
import { numberWord } from "../../world/wording.ts";
import { waysToApply } from "../applying.ts";
import { describeEntity } from "../description.ts";
import { act, answer, decline, likeliest, type ParsedIntent } from "../intent.ts";
import { inOrOn, subject, the } from "../names.ts";
import { wordsOf } from "../referent.ts";
import { type FilledSlots, help, onEntities, sceneryAmong } from "./entry.ts";
import { propose, type RefusalTelling, type WordsFor } from "./verb.ts";

const TAKE =
  "take|get|grab|catch|carry|collect|fetch|hold|lift|remove|retrieve|gather|pocket|keep|snatch|unhook";
/** Verbs for putting a thing where it belongs. */
export const PLACING =
  "place|fit|hang|attach|tie|fasten|hook|install|mount|plant|slot|slip|slide|lower|screw|plug";
const PUT = `put|insert|set|deposit|post|mail|return|replace|drop|pour|lay|leave|stick|pop|add|spread|${PLACING}`;
export const INTO = "in|into|inside|on|onto|to|under";

/** Things go on these, and in anything else. */
const SURFACE = /\b(bed|table|shelf|counter|desk|plinth|pedestal)$/;

function take({ scope, item, verb, said }: FilledSlots): ParsedIntent {
  if (verb === "lift" && said.includes("lid") && item.entity instanceof Fixture)
    return act({ verb: "open", target: item.id });
  if (verb === "reach" && item.entity instanceof Fixture) return answer(describeEntity(scope.state, item.id));
  if (item.kind === "way") return act({ verb: "go", way: item.id });
  return onEntities([item], (target) => ({ verb: "take", target }));
}

function takeFrom(parts: FilledSlots): ParsedIntent {
  const { scope, item, target } = parts;
  const { state } = scope;
  // What lies loose in a room is on its floor, or its shelves, or wherever else the description puts it.
  const isThere = state.place.get(item.id) === (target.entity?.id ?? state.room.id);
  const isBeside = !(target.entity instanceof Actor) && state.place.get(item.id) === state.room.id;
  const holdsAny = state.itemsIn(target.id).length > 0;
  if (!item.entity || isThere || (isBeside && !holdsAny)) return take(parts);
  return decline(`${subject(state, target.id).does("don't")} have ${item.title}.`);
}

function drop({ scope, item, verb }: FilledSlots): ParsedIntent {
  if (verb === "leave" && item.entity instanceof Actor && item.id !== scope.actor && !scope.isOrder)
    return act({ verb: "order", target: item.id, order: { verb: "stay" } });
  return onEntities([item], (target) => ({ verb: "drop", target }));
}

function put(parts: FilledSlots): ParsedIntent {
  const { scope, item, target } = parts;
  // "It" may last have been the well, when what is to be lowered hangs in it already.
  const winding = parts.verb === "lower" ? [{ verb: "use", target: target.id } as const] : [];
  if (item === target) return likeliest(scope, winding) ?? decline("Nothing will go inside itself.");
  // To leave a companion on the plate is to ask her to stay.
  if (item.entity instanceof Adventurer && item.id !== scope.actor && !scope.isOrder)
    return act({ verb: "order", target: item.id, order: { verb: "stay" } });
  const isFloor = !target.entity && wordsOf(target).some((word) => word === "floor" || word === "ground");
  const isLeft =
    !target.entity && (/^(drop|leave)$/.test(parts.verb) || /beam|light/.test(parts.said.at(-1) ?? ""));
  if (isFloor || isLeft) return drop(parts);
  const scenery = sceneryAmong([item, target]);
  if (scenery) return scenery;
  const whole = scope.state.world.groups.find(
    ({ parts }) => parts.includes(item.id) && parts.includes(target.id),
  );
  if (whole) return act({ verb: "assemble", target: whole.id });
  const plain = {
    verb: target.entity instanceof Actor ? "give" : "put",
    item: item.id,
    target: target.id,
  } as const;
  const { state, actor } = scope;
  // Tying the rope to the bucket is tying the bucket to the rope.
  const reversed = item.entity instanceof Fixture ? waysToApply(state, actor, target.id, item.id) : [];
  return (
    likeliest(scope, [plain, ...waysToApply(state, actor, item.id, target.id), ...reversed]) ?? act(plain)
  );
}

function notPortable({ state, event, thing }: RefusalTelling): string {
  if (event.thing === state.player.id) return "You have a good grip on yourself already.";
  const isAlive = state.world.entity(event.thing ?? "") instanceof Actor;
  return isAlive ? `${thing.does("prefer")} not to be carried.` : `${thing.does("are")} not going anywhere.`;
}

export const CARRYING_WORDS: WordsFor<typeof CARRYING> = {
  take: {
    grammar: [
      {
        patterns: [
          `${TAKE} {loose}`,
          "pick up? {loose}",
          "reach for? {loose}",
          "pick {loose} up",
          `${TAKE} {loose} with|in|using {thing}`,
        ],
        mean: take,
        help: help("take THINGS", "pick up one thing, a list, or all", "take all except the bun"),
      },
      {
        patterns: [
          `${TAKE} {kept} from|off {thing}`,
          `${TAKE} {kept} out|off of {thing}`,
          `${TAKE} {kept} back from {thing}`,
        ],
        mean: takeFrom,
      },
    ],
    phrase({ target }, { state, names, pairs }) {
      const [plainest = "", ...others] = names(target).map((name) => `take ${name}`);
      const holder = state.world.entity(state.place.get(target) ?? "");
      const placed = holder
        ? pairs(target, holder.id).map(([name, from]) => `take ${name} from ${from}`)
        : [];
      return [plainest, ...placed, ...others];
    },
    tell({ actor, item, from }, { state, who, the, isAnswer }) {
      if (isAnswer) return "Taken.";
      if (state.world.isRoom(from)) return `${who.does("pick up")} ${the(item)}.`;
      const isThief = state.world.entity(actor) instanceof Character && state.joined.get(from);
      return `${who.does(isThief ? "snatch" : "take")} ${the(item)} from ${the(from)}.`;
    },
    isAlwaysTold: true,
    refusals: {
      "not-portable": notPortable,
      "already-held": ({ who, thing }) => `${who.does("have")} ${thing.name} already.`,
      "held-by-another": ({ thing, other }) => `${other.does("won't")} part with ${thing.name}.`,
      "shut-away": ({ thing, other }) => `${thing.does("are")} shut inside ${other.name}, just out of reach.`,
      "hands-full": ({ state, thing }) =>
        `${thing.does("can't")} hold more than ${numberWord(state.world.spec.carryLimit ?? 0)} ${state.world.spec.carryLimit === 1 ? "thing" : "things"} at once. Something must be put down, or put away.`,
    },
    offers: {
      aimed: (state, target) =>
        [...(showsContents(state, target) ? state.itemsIn(target.id) : []), target].flatMap(
          ({ id, definiteName }) => propose("taking", `take ${definiteName}`, { verb: "take", target: id }),
        ),
      carried: (state, { id, definiteName }) =>
        propose("stowing", `take ${definiteName} from ${the(state, state.place.get(id) ?? "")}`, {
          verb: "take",
          target: id,
        }),
    },
  },

  drop: {
    grammar: [
      {
        patterns: [
          "drop|release|discard|leave {held}",
          "put|set|lay down {held}",
          "put|set|lay {held} down",
          "free {held}",
          "get rid of {held}",
          "let go of? {held}",
          "let {held} go|loose",
          "set {held} free|loose",
        ],
        mean: drop,
        help: help("drop THINGS", "put them down", "drop the coin and the bun"),
      },
    ],
    phrase: ({ target }, { names }) => names(target).map((name) => `drop ${name}`),
    tell: ({ item }, { who, the, isAnswer }) =>
      isAnswer ? "Dropped." : `${who.does("put down")} ${the(item)}.`,
    isAlwaysTold: true,
    refusals: { "not-held": ({ who, thing }) => `${who.does("aren't")} carrying ${thing.name}.` },
    offers: {
      carried: (_, { id, definiteName }) =>
        propose("leaving", `drop ${definiteName}`, { verb: "drop", target: id }),
    },
  },

  put: {
    grammar: [
      {
        patterns: [
          `${PUT} {held} back|down|out? ${INTO} {thing}`,
          `${PUT} {held} back|down? on|in to {thing}`,
        ],
        mean: put,
        help: help(
          "put THINGS in THING",
          "put them in it, or where they belong",
          "put the coin in the chest",
        ),
      },
    ],
    phrase: ({ item, target }, { pairs }) =>
      pairs(item, target).map(([name, box]) => `put ${name} in ${box}`),
    // What is still in hand afterwards, such as a can at a pump, was never put anywhere.
    tell: ({ actor, item, target }, { state, who, the }) =>
      state.place.get(item) === actor
        ? `${who.does("bring")} ${the(item)} to ${the(target)}.`
        : `${who.does("put")} ${the(item)} ${SURFACE.test(the(target)) ? "on" : inOrOn(state, target)} ${the(target)}.`,
    refusals: {
      "not-a-container": ({ thing, other }) => `${thing.does("have")} no place for ${other.name}.`,
      "inside-itself": () => "Nothing will go inside itself.",
    },
    offers: {
      between(state, { item, target, awaited }) {
        const label = `put ${item.definiteName} ${inOrOn(state, target.id)} ${target.definiteName}`;
        const command = { verb: "put", item: item.id, target: target.id } as const;
        if (awaited.includes("put")) return propose("awaited", label, command);
        return target instanceof Thing && target.takesItems && state.place.get(item.id) !== target.id
          ? propose("stowing", label, command)
          : [];
      },
    },
  },
};
