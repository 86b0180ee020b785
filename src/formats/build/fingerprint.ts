/**
 * All that play depends on and nothing else, so that rewording or redecorating keeps old runs good. The names
 * on the left of each colon are hashed, and so are frozen: when a field is renamed, change only the right.
 * A new field must be undefined in any level that does not use it.
 */
import { SetHash } from "../../rules/hash.ts";
import { type Actor, Adventurer, Character } from "../../world/actor.ts";
import type { Machine, MachineState, Transition } from "../../world/machine.ts";
import type { Award, Ending } from "../../world/quest.ts";
import type { Passage, Room } from "../../world/room.ts";
import type { Condition, Effect } from "../../world/script.ts";
import { type Closure, containerOf, Door, Item, type Lock, Thing } from "../../world/thing.ts";
import type { WorldSpec } from "../../world/world.ts";

/** Every field of every kind in a union. */
type AnyOf<Union> = { readonly [Field in FieldOf<Union>]?: ValueOf<Union, Field> };
type FieldOf<Union> = Union extends unknown ? keyof Union : never;
type ValueOf<Union, Field> = Union extends unknown ? Union[Field & keyof Union] : never;
/** Makes it a type error to add a condition or an effect, and not say here whether play depends on it. */
type NothingElse = Record<string, never>;
type Listing = unknown[];

/** Stands for text whose being there matters to play, though its words do not. */
const SPOKEN = Symbol();

function spoken(text: unknown): typeof SPOKEN | undefined {
  return text === undefined ? undefined : SPOKEN;
}

function listing(fields: Record<string, unknown>): Listing {
  return Object.keys(fields)
    .filter((name) => fields[name] !== undefined)
    .sort()
    .map((name) => (fields[name] === SPOKEN ? [name] : [name, fields[name]]));
}

function ofCondition(condition: Condition | undefined): Listing | undefined {
  if (!condition) return undefined;
  const fields: AnyOf<Condition> = condition;
  const { all, any, not, has, it, in: holder, near, within, occupied, visited, awarded, ...more } = fields;
  const { open, locked, following, machine, is, counter, atLeast, tagged, as, tempted, ...yetMore } = more;
  const { lit, dropped, worn, on, ...rest } = yetMore;
  rest satisfies NothingElse;
  return listing({
    ...{ all: all?.map(ofCondition), any: any?.map(ofCondition), not: ofCondition(not) },
    ...{ has, it, in: holder, near, within, occupied, visited, awarded },
    ...{
      open,
      locked,
      following,
      machine,
      is,
      counter,
      atLeast,
      tagged,
      as,
      tempted,
      lit,
      dropped,
      worn,
      on,
    },
  });
}

function ofEffect(effect: Effect): Listing {
  const fields: AnyOf<Effect> = effect;
  const { say, tell, toward: _toward, afar: _afar, guide, move, to, open, close, count, ...more } = fields;
  const { award, signal, join, command, wander, walk, snatch, stash, patrol, douse, swap, end, ...yetMore } =
    more;
  const { lock, unlock, on, off, by, set, value, timer, random: _random, ...branch } = yetMore;
  const { do: yes, if: condition, chance, else: no, ...rest } = branch;
  rest satisfies NothingElse;
  return listing({
    ...{ say: spoken(say), tell: spoken(tell), guide, move, to, open, close, count },
    ...{ award, signal, join, command, wander, walk, snatch, stash, patrol, douse, swap, end },
    ...{ lock, unlock, on, off, by, set, value, timer },
    ...{ do: yes?.map(ofEffect), if: ofCondition(condition), chance, else: no?.map(ofEffect) },
  });
}

function ofTransition(transition: Transition): Listing {
  return listing({
    on: transition.on,
    words: transition.words,
    item: transition.item,
    if: ofCondition(transition.if),
    refuse: spoken(transition.refuse),
    do: transition.do?.map(ofEffect),
    to: transition.to,
  });
}

function ofState(state: MachineState): Listing {
  return listing({
    obeys: state.obeys,
    shines: state.shines,
    reflects: state.reflects,
    enter: state.enter?.map(ofEffect),
    exit: state.exit?.map(ofEffect),
    transitions: state.transitions?.map(ofTransition),
  });
}

function ofMachine(machine: Machine): Listing {
  return listing({
    initial: machine.initial,
    states: Object.entries(machine.states).map(([name, state]) => [name, ofState(state)]),
    transitions: machine.transitions?.map(ofTransition),
  });
}

function ofPassage(passage: Passage): Listing {
  return listing({
    word: passage.word,
    to: passage.to,
    kind: passage.kind,
    door: passage.door,
    arrives: passage.arrives,
    key: passage.key,
    if: ofCondition(passage.if),
    onUse: passage.onUse?.map(ofEffect),
  });
}

function ofRoom({ spec }: Room): Listing {
  return listing({
    id: spec.id,
    passages: spec.passages.map(ofPassage),
    dark: spec.dark,
    darkWhile: ofCondition(spec.darkWhile),
    onTurn: spec.onTurn?.map(ofEffect),
    onEnter: spec.onEnter?.map(ofEffect),
    onLeave: spec.onLeave?.map(ofEffect),
  });
}

function ofClosure(closure: Closure | undefined): Listing | undefined {
  if (!closure) return undefined;
  const lock: AnyOf<Lock> | undefined = closure.lock;
  return listing({
    open: closure.open,
    locked: closure.locked,
    lock:
      lock &&
      listing({
        key: lock.key,
        bolt: lock.bolt,
        mechanism: spoken(lock.mechanism),
        while: ofCondition(lock.while),
      }),
  });
}

function ofEntity(entity: Thing | Actor): Listing {
  const { id, start, machine } = entity.spec;
  const container = containerOf(entity);
  return listing({
    id,
    start,
    machine: machine && ofMachine(machine),
    container:
      container && listing({ closure: ofClosure(container.closure), seeThrough: container.seeThrough }),
    ...(entity instanceof Thing && {
      tags: entity.spec.tags,
      wearable: entity.spec.wearable,
      worn: entity.spec.worn,
      edible: entity.spec.edible,
      switchable: entity.spec.switchable,
      on: entity.spec.on,
    }),
    // A bag is listed as a fixed container is. Release 0.1 took it for one, and its runs must keep their hashes.
    ...(entity instanceof Item && (!container || entity.parts.length > 0) && { parts: entity.spec.parts }),
    ...(entity instanceof Door && {
      between: entity.spec.between,
      closure: ofClosure(entity.spec.closure),
      seeThrough: entity.spec.seeThrough,
    }),
    ...(entity instanceof Adventurer && { lost: entity.spec.lost }),
    ...(entity instanceof Character && {
      covets: entity.spec.covets,
      haunts: entity.spec.haunts,
      round: entity.spec.round,
    }),
  });
}

export function fingerprintOf(
  rooms: readonly Room[],
  entities: readonly (Thing | Actor)[],
  awards: readonly Award[],
  endings: readonly Ending[],
  {
    carryLimit,
    counters,
    timers,
    onStart,
    onTurn,
  }: Pick<WorldSpec, "carryLimit" | "counters" | "timers" | "onStart" | "onTurn">,
): string {
  const hash = new SetHash();
  const add = (what: string, value: Listing): void => hash.toggle(what + JSON.stringify(value));
  for (const room of rooms) add("room", ofRoom(room));
  for (const [index, entity] of entities.entries()) add(`entity ${index}`, ofEntity(entity));
  for (const [index, { id, points, when }] of awards.entries())
    add(`award ${index}`, listing({ id, points, when: ofCondition(when) }));
  for (const [index, { id, verdict, when }] of endings.entries())
    add(`ending ${index}`, listing({ id, verdict, when: ofCondition(when) }));
  for (const [name, start] of counters ?? []) if (start > 0) add("counter", [name, start]);
  for (const [id, timer] of timers ?? []) add("timer", [id, timer.turns, timer.do.map(ofEffect)]);
  const rules = listing({ carryLimit, onStart: onStart?.map(ofEffect), onTurn: onTurn?.map(ofEffect) });
  if (rules.length > 0) add("rules", rules);
  return `level ${hash}`;
}
