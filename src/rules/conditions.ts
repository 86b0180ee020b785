import { Actor, Adventurer } from "../world/actor.ts";
import {
  type Condition,
  type ConditionKind,
  type ConditionOf,
  type Id,
  PLACEHOLDERS,
  type Prose,
  type Ref,
  rowFor,
} from "../world/script.ts";
import { type Item, Thing } from "../world/thing.ts";
import { isLit, type Judge } from "./beam.ts";
import type { State } from "./state.ts";

/** Who the `$` references of a script stand for. */
export interface Roles {
  readonly self: Id;
  readonly actor: Id;
  readonly item?: Id;
  /** Stands for the room of `self`, if that is out of play. */
  readonly here?: Id;
  /** A beam is asking its way, so nothing is lit yet. */
  readonly isBeam?: true;
}

export function playerRoles(state: State, self: Id = state.player.id): Roles {
  return { self, actor: state.player.id };
}

export function resolve(state: State, ref: Ref, roles: Roles): Id {
  switch (ref) {
    case "$self":
      return roles.self;
    case "$actor":
      return roles.actor;
    case "$item":
      return roles.item ?? ref;
    case "$player":
      return state.player.id;
    case "$here":
      return state.roomOf(roles.self) ?? roles.here ?? ref;
    default:
      return ref;
  }
}

type Test<Kind extends ConditionKind> = (state: State, condition: ConditionOf<Kind>, roles: Roles) => boolean;

const TESTS: { readonly [Kind in ConditionKind]: Test<Kind> } = {
  all: (state, { all }, roles) => all.every((part) => holds(state, part, roles)),
  any: (state, { any }, roles) => any.some((part) => holds(state, part, roles)),
  not: (state, { not }, roles) => !holds(state, not, roles),
  has: (state, { has }, roles) => state.isInside(resolve(state, has, roles), roles.actor),
  it: (state, { it, in: holder }, roles) =>
    state.isInside(resolve(state, it, roles), resolve(state, holder, roles)),
  near: (state, { near, within = 0 }, roles) =>
    isNear(state, roles.self, resolve(state, near, roles), within),
  occupied: (state, { occupied }) => state.actorsIn(occupied).some((actor) => actor instanceof Adventurer),
  visited: (state, { visited }) => state.visited.get(visited),
  awarded: (state, { awarded }) => state.awarded.get(awarded),
  open: (state, { open }, roles) => state.open.get(resolve(state, open, roles)),
  locked: (state, { locked }, roles) => isLocked(state, resolve(state, locked, roles)),
  following: (state, { following }, roles) => state.leader.get(resolve(state, following, roles)) !== null,
  machine: (state, { machine, is }, roles) => state.machine.get(resolve(state, machine, roles)) === is,
  counter: (state, { counter, atLeast }) => state.counter.get(counter) >= atLeast,
  tagged(state, { tagged, as }, roles) {
    const thing = state.world.entity(resolve(state, tagged, roles));
    return thing instanceof Thing && thing.hasTag(as);
  },
  tempted: (state, { tempted }, roles) => temptation(state, resolve(state, tempted, roles)) !== undefined,
  lit: (state, { lit }, roles) => !roles.isBeam && isLit(state, resolve(state, lit, roles), beamJudge(state)),
  dropped(state, { dropped }, roles) {
    const item = resolve(state, dropped, roles);
    // A script may have taken it up since.
    return state.dropped.get(item) && state.world.isRoom(state.place.get(item) ?? "");
  },
  worn: (state, { worn }, roles) => state.worn.get(resolve(state, worn, roles)),
  on: (state, { on }, roles) => state.on.get(resolve(state, on, roles)),
};

/** Never changes the state, so descriptions and doorway trials may ask freely. */
export function holds(state: State, condition: Condition | undefined, roles = playerRoles(state)): boolean {
  return !condition || (rowFor(TESTS, condition) as Test<ConditionKind>)(state, condition, roles);
}

export function beamJudge(state: State): Judge {
  return (condition, room) => holds(state, condition, { ...playerRoles(state, room), isBeam: true });
}

/** A driven door is locked for as long as it is shut. */
function isLocked(state: State, id: Id): boolean {
  const thing = state.world.entity(id);
  return thing instanceof Thing && thing.drive ? !state.open.get(id) : state.locked.get(id);
}

/** Counts moves through any passage that no lock shuts. */
function isNear(state: State, one: Id, other: Id, moves: number): boolean {
  const start = state.roomOf(one);
  const goal = state.roomOf(other);
  if (start === null || goal === null) return false;
  if (start === goal) return true;
  const { atlas } = state.world;
  const wanted = atlas.indexOf(goal);
  const unlocked = (room: number): number[] =>
    atlas
      .roomAt(room)
      .passages.filter(({ door }) => !(door && isLocked(state, door)))
      .map(({ to }) => atlas.indexOf(to));
  const distances = new Map([[atlas.indexOf(start), 0]]);
  for (const [room, distance] of distances) {
    if (distance >= moves || distances.has(wanted)) break;
    for (const next of atlas.freeNeighbours(room) ?? unlocked(room)) {
      if (next >= 0 && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances.has(wanted);
}

/** The first item that this character could take from an adventurer beside it. */
export function temptation(state: State, id: Id): Item | undefined {
  const thief = state.world.entity(id);
  const room = state.roomOf(id);
  if (!(thief instanceof Actor) || room === null) return undefined;
  for (const holder of state.actorsIn(room)) {
    const item = state.itemsIn(holder.id).find((one) => thief.mayTakeFrom(holder, one));
    if (item) return item;
  }
  return undefined;
}

/** Puts each counter's value in the place of its `{name}`. */
export function withCounts({ world, counter }: State, text: string): string {
  const { counters } = world.spec;
  if (!counters?.size) return text;
  return text.replace(/\{([^{}]+)\}/g, (whole, written: string) => {
    const name = written.toLowerCase();
    return counters.has(name) && !PLACEHOLDERS.includes(name) ? String(counter.get(name)) : whole;
  });
}

/** The variant of a text that applies now, if any does. */
export function choose(state: State, prose: Prose | undefined, self?: Id, item?: Id): string | undefined {
  const text =
    typeof prose === "object"
      ? prose.find((variant) => holds(state, variant.if, { ...playerRoles(state, self), item }))?.text
      : prose;
  return text && withCounts(state, text);
}
