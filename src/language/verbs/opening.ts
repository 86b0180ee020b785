import type { OPENING } from "../../rules/actions/opening.ts";
import type { DeedOf } from "../../rules/events.ts";
import type { State } from "../../rules/state.ts";
import type { Actor } from "../../world/actor.ts";
import { containerOf, type Item, Thing } from "../../world/thing.ts";
import { decline, likeliest } from "../intent.ts";
import { listOf } from "../names.ts";
import { help, onEntities, onTarget } from "./entry.ts";
import { type Proposal, propose, type RefusalLine, type WordsFor } from "./verb.ts";

const notOpenable: RefusalLine = ({ thing }) => `${thing.does("don't")} open or shut.`;
const mechanism: RefusalLine = ({ thing }) => `${thing.does("won't")} move by hand.`;

function revealing(state: State, { target, implied }: DeedOf<"open">): string {
  const container = containerOf(state.world.entity(target));
  if (!container || implied || container.seeThrough) return "";
  const items = state.itemsIn(target);
  return items.length === 0 ? ", revealing nothing at all" : `, revealing ${listOf(items)}`;
}

function isKeyTo(item: Item, target: Thing | Actor): boolean {
  const lock = target instanceof Thing ? target.closure?.lock : undefined;
  return lock !== undefined && "key" in lock && lock.key === item.id;
}

function proposeOpening(state: State, { id, definiteName }: Thing | Actor): Proposal[] {
  return propose("opening", `${state.locked.get(id) ? "unlock" : "open"} ${definiteName}`, {
    verb: "open",
    target: id,
  });
}

function proposeShutting(_: State, { id, definiteName }: Thing | Actor): Proposal[] {
  return propose("leaving", `shut ${definiteName}`, { verb: "close", target: id });
}

export const OPENING_WORDS: WordsFor<typeof OPENING> = {
  open: {
    grammar: [
      {
        patterns: [
          "open {things}",
          "pry|prise|prize|force|lever open? {thing}",
          "pry|prise|prize|force|lever|pull|push|swing {thing} open",
        ],
        mean: onTarget("open"),
        help: help("open, close, unlock THING", "walking through a door does this for you", "open the door"),
      },
    ],
    phrase: ({ target }, { names }) => names(target).map((name) => `open ${name}`),
    tell(deed, { state, who, the, isOwn, previous }) {
      // Someone else's door is only the start of their leaving, which is told.
      if (deed.implied && !isOwn) return undefined;
      const isJustUnlocked = previous?.type === "unlocked" && previous.target === deed.target;
      const opening = isJustUnlocked ? "It swings open" : `${who.does("open")} ${the(deed.target)}`;
      return `${opening}${revealing(state, deed)}.`;
    },
    refusals: {
      "not-openable": notOpenable,
      "already-open": ({ thing }) => `${thing.does("are")} open already.`,
      mechanism,
    },
    offers: {
      aimed: proposeOpening,
      carried: proposeOpening,
    },
  },

  close: {
    grammar: [{ patterns: ["close|shut {things}"], mean: onTarget("close"), isOffered: true }],
    phrase: ({ target }, { names }) => names(target).map((name) => `close ${name}`),
    tell: ({ target }, { who, the }) => `${who.does("shut")} ${the(target)}.`,
    refusals: {
      "not-openable": notOpenable,
      "already-closed": ({ thing }) => `${thing.does("are")} shut already.`,
      mechanism,
    },
    offers: {
      aimed: proposeShutting,
      carried: proposeShutting,
    },
  },

  unlock: {
    grammar: [
      {
        patterns: ["unlock|unbolt {thing}"],
        mean: onTarget("unlock"),
      },
      {
        patterns: ["pick|force|try|open|unlock the? lock", "pick|force|try|open the? lock on|of {thing}"],
        mean: ({ scope, target }) =>
          likeliest(
            scope,
            (target.entity === scope.state.player ? scope.entities : [target]).map(({ id }) => ({
              verb: "unlock",
              target: id,
            })),
          ) ?? decline("Nothing here is locked."),
        isTentative: true,
      },
      {
        patterns: ["unlock|open {thing} with|using {tool}"],
        mean: ({ item, target }) =>
          onEntities([target, item], (id, key) => ({ verb: "unlock", target: id, item: key })),
        help: help("unlock THING with KEY", "try one key", "unlock the chest with the brass key"),
      },
    ],
    phrase: ({ target, item }, { names, pairs }) =>
      item === undefined
        ? names(target).map((name) => `unlock ${name}`)
        : pairs(item, target).map(([key, name]) => `unlock ${name} with ${key}`),
    tell: ({ target, key }, { who, the }) =>
      key === undefined
        ? `${who.does("draw")} the bolt of ${the(target)}.`
        : `${who.does("unlock")} ${the(target)} with ${the(key)}.`,
    refusals: {
      "not-openable": ({ thing }) => `${thing.does("have")} no lock.`,
      "not-locked": ({ thing }) => `${thing.does("aren't")} locked.`,
      mechanism,
      bolted: ({ thing }) => `${thing.does("are")} bolted on the other side.`,
      "wrong-key": ({ thing, other }) => `${other.does("don't")} fit ${thing.name}.`,
      locked({ state, event, thing, who }) {
        const locked = state.world.entity(event.thing ?? "");
        const hasKeyhole = locked instanceof Thing && locked.closure?.lock;
        return `${thing.does("are")} locked${hasKeyhole ? `. ${who.does("don't")} have the key` : ""}.`;
      },
    },
    offers: {
      // The rules would draw a bolt with anything at all in hand.
      between: (_, { item, target }) =>
        isKeyTo(item, target)
          ? propose("unlocking", `unlock ${target.definiteName}`, {
              verb: "unlock",
              target: target.id,
              item: item.id,
            })
          : [],
    },
  },
};
