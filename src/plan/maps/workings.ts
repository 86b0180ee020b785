import type { BeamSpan } from "../../rules/beam.ts";
import { beamsIn, nextOnRound, settingOf, staysOpen } from "../../rules/mechanisms.ts";
import { passagesOpenTo } from "../../rules/passages.ts";
import { showsContents } from "../../rules/reach.ts";
import type { State } from "../../rules/state.ts";
import { type Actor, Character } from "../../world/actor.ts";
import type { Entity } from "../../world/entity.ts";
import type { Passage, Room } from "../../world/room.ts";
import type { Condition, Id } from "../../world/script.ts";
import { Door, Fixture, Item } from "../../world/thing.ts";
import type { World } from "../../world/world.ts";

export interface KnownMechanism {
  readonly thing: Fixture;
  readonly room: Room;
  readonly setting?: string;
  /** The names of the known gates that answer to it. */
  readonly works: readonly string[];
}

/** One side of a gate, from a room that the player has been in. */
export interface KnownGate {
  readonly door: Door;
  readonly room: Room;
  readonly word: string;
  readonly isOpen: boolean;
}

/** One who walks a round: the known room that they are in or will next come to, in how many turns, and where they go then. */
export interface KnownPatrol {
  readonly actor: Actor;
  readonly room: Room;
  readonly dueIn: number;
  readonly next: Id;
}

/** What the player has seen of a world's machinery, as it now stands. What has done its work is left out. */
export interface Workings {
  readonly mechanisms: readonly KnownMechanism[];
  readonly gates: readonly KnownGate[];
  readonly beams: readonly BeamSpan[];
  readonly patrols: readonly KnownPatrol[];
}

/** A passage's door. The fixed end of a fold has none of its own, and is known by the door that it leads to. */
export function gateOf(world: World, passage: Passage): Door | undefined {
  const { kind, to, arrives } = passage;
  const back = kind === "fold" && arrives ? world.room(to).passagesFor(arrives)[0] : undefined;
  return world.doorOf(passage) ?? (back && world.doorOf(back));
}

/** The machines and the rooms that a condition watches. */
function watchedBy(condition: Condition | undefined): Id[] {
  if (!condition) return [];
  if ("all" in condition) return condition.all.flatMap(watchedBy);
  if ("any" in condition) return condition.any.flatMap(watchedBy);
  if ("not" in condition) return watchedBy(condition.not);
  if ("machine" in condition) return [condition.machine];
  if ("occupied" in condition) return [condition.occupied];
  return "lit" in condition ? [condition.lit] : [];
}

function isOptical({ spec }: Fixture): boolean {
  return Object.values(spec.machine?.states ?? {}).some(({ reflects }) => reflects);
}

/** Whether it is a mechanism, even one that has done its work. */
export function isMechanism(thing: Entity): thing is Fixture {
  const states = Object.values(thing.spec.machine?.states ?? {});
  return (
    thing instanceof Fixture &&
    (thing.spec.shows !== undefined || states.some((one) => one.setting || one.reflects || one.shines))
  );
}

/** What is worth coming back to a room for: items, gadgets, and characters who keep a post or a thing. */
export function sightsIn(state: State, room: Id): Entity[] {
  return state.contents(room).flatMap((one): Entity[] => {
    const held = showsContents(state, one) ? state.itemsIn(one.id) : [];
    if (one instanceof Character) {
      const wanted = held.filter((item) => item.hasTag("quest"));
      const isKeeper = state.place.changed.has(one.id) ? wanted.length > 0 : held.length > 0;
      return one.spec.post || isKeeper ? [one, ...wanted] : [];
    }
    if (one instanceof Fixture) return one.spec.machine || one.spec.container ? [one, ...held] : [];
    return one instanceof Item ? [one] : [];
  });
}

export function knownWorkings(state: State): Workings {
  const { world, visited } = state;
  const knownRoomOf = (id: Id): Room[] => {
    const room = state.roomOf(id);
    return room !== null && visited.get(room) ? [world.room(room)] : [];
  };
  const live = world.driven.filter((one) => one instanceof Door).filter((door) => !staysOpen(state, door));
  const sides = new Set(live.flatMap(({ spec }) => spec.between));
  const order = new Map([...visited.changed.keys()].map((id, index) => [id, index]));
  // In the order of finding, so that what is new does not take the signs of what is not.
  const byAge = (one: { room: Room }, other: { room: Room }): number =>
    (order.get(one.room.id) ?? 0) - (order.get(other.room.id) ?? 0);
  const gates = [...sides].flatMap(knownRoomOf).flatMap((room) =>
    passagesOpenTo(state, state.player.id, room).flatMap((passage): KnownGate[] => {
      const door = gateOf(world, passage);
      return door && live.includes(door)
        ? [{ door, room, word: passage.word, isOpen: state.open.get(door.id) }]
        : [];
    }),
  );
  const mechanisms = world.listed.flatMap((thing) => {
    if (!(thing instanceof Fixture)) return [];
    return knownRoomOf(thing.id).flatMap((room): KnownMechanism[] => {
      const setting = settingOf(state, thing.id)?.name;
      const answers = ({ drive }: Door): boolean =>
        setting !== undefined &&
        watchedBy(drive).some((id) => id === (thing.spec.shows ?? thing.id) || id === room.id);
      const works = new Set(gates.filter(({ door }) => answers(door)).map(({ door }) => door.name));
      const matters = isOptical(thing) || state.machineStateOf(thing.id)?.shines || live.some(answers);
      return matters ? [{ thing, room, setting, works: [...works] }] : [];
    });
  });
  const patrols = world.spec.actors.flatMap((actor): KnownPatrol[] => {
    const round = actor instanceof Character && nextOnRound(state, actor) ? (actor.spec.round ?? []) : [];
    const at = (turns: number): Id => round[(state.turn + turns) % round.length] ?? "";
    const dueIn = round.findIndex((_, turns) => visited.get(at(turns)));
    return dueIn < 0 ? [] : [{ actor, room: world.room(at(dueIn)), dueIn, next: at(dueIn + 1) }];
  });
  return {
    mechanisms: mechanisms.sort(byAge),
    gates: gates.sort(byAge),
    patrols,
    beams: beamsIn(state).filter(({ room }) => visited.get(room)),
  };
}

/** The part that bears on the wing or district that the player is in. Any gate may lie on their way. */
export function workingsNear(state: State, { mechanisms, gates, beams, patrols }: Workings): Workings {
  const isNear = ({ room }: { readonly room: Room }): boolean => room.spec.region === state.room.spec.region;
  const beacons = beams
    .filter(({ room }) => isNear({ room: state.world.room(room) }))
    .map(({ beacon }) => beacon);
  const nearBeams = beams.filter(({ beacon }) => beacons.includes(beacon));
  return {
    mechanisms: mechanisms.filter(
      (one) => isNear(one) || nearBeams.some(({ mirror }) => mirror === one.thing.id),
    ),
    gates,
    beams: nearBeams,
    patrols: patrols.filter(isNear),
  };
}
