import { holds, playerRoles } from "../rules/conditions.ts";
import type { State } from "../rules/state.ts";
import { Actor } from "../world/actor.ts";
import {
  type Condition,
  type ConditionKind,
  type ConditionOf,
  type Id,
  type Ref,
  rowFor,
} from "../world/script.ts";
import { hasTrait, Item, Thing } from "../world/thing.ts";
import { type Definition, LAST_RESORT, SOMEHOW } from "./needs.ts";
import type { Prospect, Prospects, Want } from "./prospects.ts";
import { fixedRef, isRole, reactionsOf } from "./scripts.ts";

interface Context {
  readonly self: Ref;
  readonly item?: Id;
  /** False where the condition must fail. */
  readonly isWanted: boolean;
}

interface Asking extends Context {
  readonly prospects: Prospects;
  readonly id: (ref: Ref) => Ref;
  /** For what can come about only by the ways given. */
  readonly only: (want: Want | undefined, define?: (definition: Definition<Want>) => void) => Prospect;
  /** For what is never ruled out. Any `leads` are the likely ways to it. */
  readonly somehow: (...leads: readonly Prospect[]) => Prospect;
}

type Row<Kind extends ConditionKind> = (condition: ConditionOf<Kind>, asking: Asking) => Prospect;

function joined(parts: readonly Condition[], asking: Asking, needsAll: boolean): Prospect {
  const { prospects } = asking;
  const needs = parts.map((part) => needFor(prospects, part, asking));
  if (needs.length === 1) return needs[0] as Prospect;
  return needsAll
    ? prospects.needs.need(null, undefined, ({ way }) => way(0, ...needs))
    : prospects.anyOf(needs);
}

const ROWS: { readonly [Kind in ConditionKind]: Row<Kind> } = {
  all: ({ all }, asking) => joined(all, asking, asking.isWanted),
  any: ({ any }, asking) => joined(any, asking, !asking.isWanted),
  not: ({ not }, asking) => needFor(asking.prospects, not, { ...asking, isWanted: !asking.isWanted }),
  has: ({ has }, { prospects, id, isWanted, somehow }) =>
    isWanted && !isRole(id(has)) ? prospects.held(id(has)) : somehow(),
  it: ({ it, in: holder }, asking) => inside(asking.id(it), asking.id(holder), asking),
  near: ({ near }, { prospects, id, self, isWanted, somehow }) => {
    const sought = [id(near), self].filter((one) => prospects.world.entity(one));
    return isWanted ? somehow(...sought.map((one) => prospects.reach(one, "near"))) : somehow();
  },
  occupied: ({ occupied }, { prospects, isWanted, somehow }) =>
    isWanted ? prospects.room(occupied) : somehow(),
  visited: ({ visited }, { prospects, isWanted, only }) =>
    only(undefined, ({ way }) => isWanted && way(0, prospects.room(visited))),
  awarded: ({ awarded: id }, { prospects, isWanted, only }) =>
    isWanted
      ? only({ is: "award", id }, (definition) => {
          const when = prospects.world.award(id)?.when;
          if (when) definition.way(0, prospects.holds(when, "$player"));
          prospects.byScripts(definition, "award", id);
        })
      : only(undefined),
  open: ({ open }, { prospects, id, isWanted, only, somehow }) =>
    isWanted && !isRole(id(open))
      ? only(undefined, ({ way }) => way(1, prospects.open(id(open))))
      : somehow(),
  locked: ({ locked }, { prospects, id, isWanted, only, somehow }) =>
    isWanted || isRole(id(locked))
      ? somehow()
      : only(undefined, ({ way }) => way(1, prospects.unlocked(id(locked)))),
  following: (_, { somehow }) => somehow(),
  machine({ machine, is }, { prospects, id, isWanted, only, somehow }) {
    const owner = prospects.world.entity(id(machine));
    if (!owner) return somehow();
    return only(isWanted ? { is: "state", id: owner.id, other: is } : undefined, ({ way }) => {
      for (const reaction of reactionsOf(owner)) {
        const { to } = reaction.transition;
        if (to !== undefined && (to === is) === isWanted) way(0, prospects.taken(reaction));
      }
    });
  },
  counter: ({ counter: id, atLeast }, { prospects, isWanted, only }) =>
    only({ is: "counter", id }, (definition) =>
      prospects.byScripts(
        definition,
        "counter",
        id,
        ({ by = 0, value }) => (value === undefined ? by > 0 : value >= atLeast) === isWanted,
      ),
    ),
  worn: ({ worn }, { prospects, id, isWanted, only, somehow }) =>
    isWanted && !isRole(id(worn))
      ? only({ is: "worn", id: id(worn) }, ({ way }) =>
          way(1, prospects.held(id(worn)), prospects.allowed(id(worn), "wear")),
        )
      : somehow(),
  on: ({ on }, { prospects, id, isWanted, only, somehow }) =>
    isWanted && !isRole(id(on))
      ? only({ is: "on", id: id(on) }, (definition) => {
          definition.way(1, prospects.reach(id(on), "see"), prospects.allowed(id(on), "switch-on"));
          prospects.byScripts(definition, "on", id(on));
        })
      : somehow(...(isRole(id(on)) ? [] : [prospects.reach(id(on), "see")])),
  tagged({ tagged, as }, { prospects, id, isWanted, only, somehow }) {
    if (!isRole(id(tagged))) return only(undefined);
    const items = prospects.world.listed.filter((one) => one instanceof Item && one.hasTag(as));
    return isWanted ? somehow(prospects.anyOf(items.map((item) => prospects.held(item.id)))) : somehow();
  },
  tempted: (_, { somehow }) => somehow(),
  lit: (_, { somehow }) => somehow(),
  dropped: ({ dropped }, { prospects, id, isWanted, somehow }) =>
    isWanted && !isRole(id(dropped)) ? somehow(prospects.held(id(dropped))) : somehow(),
};

/** A thing comes to be inside another only if it can be moved, and something can be moved into the other. */
function inside(it: Ref, holder: Ref, { prospects, isWanted, only, somehow }: Asking): Prospect {
  const { world, scripts } = prospects;
  if (!isWanted && !isRole(it) && !isRole(holder) && !prospects.isAgent(holder))
    return only(undefined, ({ way }) => way(1, stirred(prospects, it)));
  if (!isWanted || holder === "$here" || holder === "$item" || it === "$here" || it === "$item")
    return somehow();
  const isRoom = world.isRoom(holder);
  if (prospects.isAgent(it)) {
    if (!isRoom) return somehow();
    // Where there are several, one of them being there is no more than a start.
    const room = prospects.room(holder);
    return isRole(it) ? room : only(undefined, ({ way }) => way(1, room));
  }
  if (prospects.isAgent(holder)) return prospects.held(it);
  const there = isRoom ? prospects.room(holder) : prospects.reach(holder, "see");
  const mayBeInside = (id: Ref): boolean => {
    const entity = world.entity(id);
    const isFixed =
      entity instanceof Thing && !(entity instanceof Item) && scripts.changing("place", id).length === 0;
    const start = entity?.spec.start;
    return (
      id === holder || (entity ? !isFixed || (start !== undefined && mayBeInside(start)) : id === "$here")
    );
  };
  const filled = prospects.needs.need(`filled ${holder}`, undefined, ({ way }) => {
    way(0, there);
    for (const script of scripts.all)
      if (
        script.changes.some(
          ({ of, to }) => of === "place" && to && !prospects.isAgent(to) && (isRole(to) || mayBeInside(to)),
        )
      )
        way(0, prospects.run(script));
  });
  return only({ is: "inside", id: it, other: holder }, (definition) => {
    const thing = world.entity(it);
    const isLed = thing instanceof Actor && scripts.conductOf(thing) !== undefined;
    if (thing instanceof Item) definition.way(1, prospects.held(it), there);
    if (isLed) definition.way(2, ledAway(prospects, it), there);
    prospects.byScripts(definition, "place", it, ({ id, to }) => id === it && to === holder);
    definition.way(SOMEHOW, stirred(prospects, it, !isRoom), filled);
  });
}

/** A character is following, or can be made to. */
function ledAway(prospects: Prospects, id: Id): Prospect {
  return prospects.needs.need(`led ${id}`, undefined, (definition) => {
    definition.already((state) => state.leader.get(id) !== null && state.roomOf(id) === state.room.id);
    prospects.byScripts(definition, "follows", id);
    definition.way(SOMEHOW, prospects.reach(id, "near"));
  });
}

/** It is moved, or whatever holds it is. With `isStowed`, a script that only leaves it in a room does not count. */
function stirred(prospects: Prospects, id: Id, isStowed = false): Prospect {
  return prospects.needs.need(`stirred ${isStowed} ${id}`, undefined, (definition) => {
    const entity = prospects.world.entity(id);
    if (prospects.isAgent(id)) definition.way(0);
    if (entity instanceof Actor && prospects.scripts.conductOf(entity))
      definition.way(0, ledAway(prospects, id));
    definition.way(0, prospects.held(id));
    if (hasTrait(entity, "edible")) definition.way(SOMEHOW, prospects.reach(id, "see"));
    const isLoose = (to?: Ref | null): boolean => !to || to === "$here" || prospects.world.isRoom(to);
    prospects.byScripts(
      definition,
      "place",
      id,
      (change) => change.id === id && !(isStowed && isLoose(change.to)),
    );
    prospects.wherever(id, (place, isThere) => {
      if (prospects.world.entity(place)) definition.way(0, isThere, stirred(prospects, place, isStowed));
    });
  });
}

/** What it takes for a condition to hold, or to fail. */
export function needFor(
  prospects: Prospects,
  condition: Condition,
  { self, item, isWanted }: Context,
): Prospect {
  const { needs } = prospects;
  const test = (state: State): boolean =>
    holds(state, condition, { ...playerRoles(state, self === "$player" ? undefined : self), item }) ===
    isWanted;
  const text = (): string => JSON.stringify(condition);
  const key = (): string => `${isWanted} ${text()} ${/\$|"near"/.test(text()) ? `${self} ${item}` : ""}`;
  const only: Asking["only"] = (want, define) =>
    needs.need(key(), want, (definition) => {
      definition.already(test);
      define?.(definition);
    });
  const somehow: Asking["somehow"] = (...leads) =>
    only(undefined, ({ way }) => {
      way(1, ...leads);
      if (leads.length > 0) way(LAST_RESORT);
    });
  const asking = {
    prospects,
    self,
    item,
    isWanted,
    only,
    somehow,
    id: (ref: Ref) => fixedRef(ref, self, item),
  };
  return (rowFor(ROWS, condition) as Row<ConditionKind>)(condition, asking);
}
