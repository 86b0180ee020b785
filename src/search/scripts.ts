import type { Entity } from "../world/entity.ts";
import type { Transition, Trigger } from "../world/machine.ts";
import { FORCED, type Passage, type Room } from "../world/room.ts";
import {
  type Condition,
  type Effect,
  type EffectKind,
  type EffectOf,
  type Id,
  type Ref,
  rowFor,
} from "../world/script.ts";
import { Door } from "../world/thing.ts";
import type { World } from "../world/world.ts";

/** A transition, with what decides whether it is the one taken. */
export interface Reaction {
  readonly owner: Entity;
  /** Absent for one that is tried in every state. */
  readonly state?: string;
  readonly transition: Transition;
  /** The list that it stands in. */
  readonly among: readonly Transition[];
}

/** Stands for whatever a role turns out to be. */
export const ANY = "$any";

/** What an effect may bring about. */
export interface Change {
  readonly of:
    | "place"
    | "open"
    | "on"
    | "timer"
    | "counter"
    | "award"
    | "signal"
    | "joined"
    | "ending"
    | "chance"
    | Conduct;
  readonly id: Id;
  /** Where a thing is moved to, or the word of a signal, or whom an actor makes for. */
  readonly to?: Ref | null;
  /** It only shuts, locks or switches off. */
  readonly undoes?: boolean;
  /** What a counter is changed by, or else set to. */
  readonly by?: number;
  readonly value?: number;
}

/** What an actor does of its own accord: it follows or stays, changes rooms, or handles things too. */
export type Conduct = "follows" | "roams" | "meddles";

export interface Script {
  readonly self: Id;
  /** Without a timer's id, it runs on every turn. */
  readonly cause:
    | { readonly passage: Passage }
    | { readonly room: Room }
    | { readonly timer?: Id }
    | Reaction;
  /** What must hold, besides its cause, for these effects to run. */
  readonly guards: readonly Condition[];
  readonly isByChance: boolean;
  readonly changes: readonly Change[];
}

export const ALWAYS: Condition = { all: [] };
const DRAWS: Change = { of: "chance", id: "" };
const conduct = (of: Conduct, to?: Ref): Change => ({ of, id: "$self", to });

const CHANGES: { readonly [Kind in EffectKind]: (effect: EffectOf<Kind>) => Change[] } = {
  say: () => [],
  tell: () => [],
  guide: () => [],
  douse: () => [],
  move: ({ move, to }) => [{ of: "place", id: move, to }],
  open: ({ open }) => [{ of: "open", id: open }],
  close: ({ close }) => [{ of: "open", id: close, undoes: true }],
  lock: ({ lock }) => [{ of: "open", id: lock, undoes: true }],
  unlock: ({ unlock }) => [{ of: "open", id: unlock }],
  on: ({ on }) => [{ of: "on", id: on }],
  off: ({ off }) => [{ of: "on", id: off, undoes: true }],
  count: ({ count, by = 1 }) => [{ of: "counter", id: count, by }],
  set: ({ set, value }) => [{ of: "counter", id: set, value }],
  timer: ({ timer }) => [{ of: "timer", id: timer }],
  // Each branch is a script of its own.
  do: () => [],
  award: ({ award }) => [{ of: "award", id: award }],
  signal: ({ signal, to }) => [{ of: "signal", id: to, to: signal }],
  join: ({ join }) => [{ of: "joined", id: join }],
  end: ({ end }) => [{ of: "ending", id: end }],
  command: ({ command }) => [
    conduct(/^(stay|wait|follow \$(actor|player))$/.test(command) ? "follows" : "meddles"),
  ],
  wander: () => [conduct("roams"), DRAWS],
  walk: ({ walk }) => [conduct("roams", walk)],
  patrol: () => [conduct("roams")],
  snatch: () => [conduct("meddles")],
  stash: () => [conduct("meddles")],
  swap: ({ swap }) => [conduct("meddles", swap)],
};

/** The id that a script means, where that can be told without playing. Other roles are left as they are. */
export function fixedRef(ref: Ref, self: Id, item?: Id): Ref {
  if (ref === "$self") return self;
  return ref === "$item" ? (item ?? ref) : ref;
}

export function isRole(ref: Ref): boolean {
  return /^\$(self|actor|item|player|here)$/.test(ref);
}

export function reactionsOf(owner: Entity): Reaction[] {
  const { states = {}, transitions: shared = [] } = owner.spec.machine ?? {};
  return [
    ...Object.entries(states).flatMap(([state, { transitions: among = [] }]) =>
      among.map((transition) => ({ owner, state, transition, among })),
    ),
    ...shared.map((transition) => ({ owner, transition, among: shared })),
  ];
}

/** What must hold to get past the refusals that come before any other answer to a verb. */
export function consentOf(owner: Entity | undefined, on: Trigger): Condition {
  const { states = {}, transitions: shared = [] } = owner?.spec.machine ?? {};
  const options = Object.entries(states).map(([is, { transitions = [] }]) => {
    const answers = [...transitions, ...shared].filter((one) => one.on === on);
    const allowed = answers.findIndex(({ refuse }) => refuse === undefined);
    const refusals = answers
      .slice(0, allowed < 0 ? undefined : allowed)
      .map((one) => ({ not: one.if ?? ALWAYS }));
    return { all: [{ machine: "$self", is }, ...refusals] };
  });
  return options.some(({ all }) => all.length > 1) ? { any: options } : ALWAYS;
}

/** With those of the states that it leaves and enters. */
function effectsOf({ owner, state, transition: { to, do: own = [] } }: Reaction): Effect[] {
  if (to === undefined) return [...own];
  const states = owner.spec.machine?.states ?? {};
  const left = state === undefined ? Object.values(states) : [states[state]];
  return [...left.flatMap((one) => one?.exit ?? []), ...own, ...(states[to]?.enter ?? [])];
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Every script of a world, and which of them may bring each thing about. */
export class Scripts {
  readonly all: Script[] = [];
  readonly reactions: readonly Reaction[];
  /** By room, the doors that can be handled from it. One that only leads in is among them. */
  readonly doorsAt = new Map<Id, Door[]>();
  private readonly byChange = new Map<string, { script: Script; change: Change }[]>();

  constructor(readonly world: World) {
    for (const room of world.rooms()) {
      const { onEnter = [], onLeave = [], onTurn = [] } = room.spec;
      this.add(room.id, { room }, [...onEnter, ...onLeave, ...onTurn]);
      for (const passage of room.passages) this.add(room.id, { passage }, passage.onUse ?? []);
    }
    this.add("$player", {}, world.spec.onTurn ?? []);
    for (const [timer, { self = "$player", do: effects }] of world.spec.timers ?? [])
      this.add(self, { timer }, effects);
    for (const one of world.listed)
      if (one instanceof Door) for (const room of one.spec.between) append(this.doorsAt, room, one);
    this.reactions = world.listed.flatMap(reactionsOf);
    for (const reaction of this.reactions) this.add(reaction.owner.id, reaction, effectsOf(reaction));
  }

  private add(
    self: Id,
    cause: Script["cause"],
    effects: readonly Effect[],
    guards: readonly Condition[] = [],
    isByChance = false,
  ): void {
    const changes = effects.flatMap((effect) =>
      (rowFor(CHANGES, effect) as (effect: Effect) => Change[])(effect),
    );
    this.file({ self, cause, guards, isByChance, changes });
    for (const effect of effects) {
      if (!("do" in effect)) continue;
      const test = effect.if ?? ALWAYS;
      const draws = effect.chance !== undefined;
      if (draws) this.file({ self, cause, guards: [...guards, test], isByChance, changes: [DRAWS] });
      this.add(self, cause, effect.do, [...guards, test], isByChance || draws);
      const failure = { any: [{ not: test }, ...(draws ? [ALWAYS] : [])] };
      this.add(self, cause, effect.else ?? [], [...guards, failure], isByChance || draws);
    }
  }

  private file(written: Script): void {
    if (written.changes.length === 0) return;
    const { self, cause } = written;
    const item = "transition" in cause ? cause.transition.item : undefined;
    const fix = (ref: Ref): Ref =>
      ref === "$here" && this.world.isRoom(self) ? self : fixedRef(ref, self, item);
    const changes = written.changes.map((change) => ({
      ...change,
      id: fix(change.id),
      to: change.to && change.of !== "signal" ? fix(change.to) : change.to,
    }));
    const script = { ...written, changes };
    this.all.push(script);
    for (const change of changes)
      append(this.byChange, `${change.of} ${isRole(change.id) ? ANY : change.id}`, { script, change });
  }

  wanders(id: Id): boolean {
    return this.changing("roams", id).some(({ script }) => script.changes.some(({ of }) => of === "chance"));
  }

  /** The scripts that name this. Those that go by a role are filed under ANY. */
  changing(of: Change["of"], id: Id): readonly { script: Script; change: Change }[] {
    return this.byChange.get(`${of} ${id}`) ?? [];
  }

  /** The most that a character may do, by its scripts or by obeying. */
  conductOf({ id, spec }: Entity): Conduct | undefined {
    const orders = Object.values(spec.machine?.states ?? {}).flatMap(({ obeys }) => obeys ?? []);
    const does = (of: Conduct): boolean => this.changing(of, id).length > 0;
    if (does("meddles") || orders.some((verb) => !/^(follow|stay|wait)$/.test(verb))) return "meddles";
    if (does("roams")) return "roams";
    return does("follows") || orders.length > 0 ? "follows" : undefined;
  }

  /** Whether a character that a script puts here may take others along, or be forced on through a passage. */
  maySetOff(destination: Ref | null | undefined): boolean {
    const { world } = this;
    if (typeof destination !== "string") return false;
    if (world.adventurers.length > 1 || isRole(destination)) return true;
    return world.isRoom(destination) && world.room(destination).words.includes(FORCED);
  }
}
