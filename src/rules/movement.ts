import type { Actor } from "../world/actor.ts";
import { BACK, FORCED, type Passage } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { passageFor } from "./passages.ts";
import { finish } from "./scoring.ts";
import type { Turn } from "./turn.ts";

const LINGER_TURNS = 2;

/** Keeps a wanderer where it is for long enough to be spoken to. */
export function detain({ state }: Turn, actor: Id): void {
  state.lingers.set(actor, state.turn + LINGER_TURNS);
}

/** Takes a passage that has passed its checks, and then any forced ones beyond it. */
export function traverse(turn: Turn, actor: Actor, first: Passage | undefined): void {
  const { state } = turn;
  let previous: Id | undefined;
  for (let passage = first; passage && !state.ending; passage = forcedPassage(turn, actor)) {
    const room = state.roomOf(actor.id) ?? "";
    turn.spend(room);
    turn.run(passage.onUse, { self: room, actor: actor.id });
    const to = passage.to === BACK ? previous : passage.to;
    if (to === undefined) return;
    if (state.world.isRoom(to)) step(turn, actor, to, passage);
    else finish(turn, to);
    previous = room;
  }
}

/** Moves an actor without a passage, as a script may. */
export function relocate(turn: Turn, actor: Actor, to: Id): void {
  step(turn, actor, to);
  traverse(turn, actor, forcedPassage(turn, actor));
}

/** Moves a character whatever is in the way, so that nobody can follow it. */
export function slip(turn: Turn, actor: Actor, to: Id, passage?: Passage): void {
  const { state } = turn;
  const from = state.roomOf(actor.id) ?? to;
  state.place.set(actor.id, to);
  turn.emit({ type: "moved", actor: actor.id, from, to, passage });
  if (to === state.room.id) meet(turn, [actor.id]);
}

export function forcedPassage({ state }: Turn, actor: Actor): Passage | undefined {
  const room = state.roomOf(actor.id);
  return room === null ? undefined : passageFor(state, actor.id, state.world.room(room), FORCED);
}

function step(turn: Turn, actor: Actor, to: Id, passage?: Passage): void {
  const { state } = turn;
  const from = state.roomOf(actor.id) ?? to;
  const isPlayer = actor === state.player;
  if (isPlayer) turn.run(state.room.spec.onLeave, { self: from, actor: actor.id });
  const party = [{ member: actor, leader: undefined as Id | undefined }];
  for (const { member, leader } of party) {
    state.place.set(member.id, to);
    turn.emit({ type: "moved", actor: member.id, from, to, passage, leader });
    for (const other of state.actorsIn(from)) {
      const follows = state.leader.get(other.id) === member.id && !party.some((one) => one.member === other);
      if (follows) party.push({ member: other, leader: member.id });
    }
  }
  const companions = party.map(({ member }) => member.id);
  if (isPlayer) arrive(turn, companions);
  else if (to === state.room.id) meet(turn, companions);
}

/** The player has come into the room that the state names, with these companions. */
export function arrive(turn: Turn, companions: readonly Id[]): void {
  const { state } = turn;
  const { room, player } = state;
  const first = !state.visited.get(room.id);
  state.visited.set(room.id, true);
  const lamps = state.doused.get(room.id) && ({ relit: true } as const);
  state.doused.set(room.id, false);
  const passing = forcedPassage(turn, player) !== undefined;
  turn.emit({ type: "arrived", room: room.id, first, passing, ...lamps });
  turn.run(room.spec.onEnter, { self: room.id, actor: player.id });
  const present = [...state.contents(room.id).map(({ id }) => id), ...room.doors];
  meet(
    turn,
    present.filter((id) => !companions.includes(id)),
  );
}

function meet(turn: Turn, ids: readonly Id[]): void {
  const { state } = turn;
  for (const id of ids) {
    if (state.world.restless.some((entity) => entity.id === id)) detain(turn, id);
    turn.notify(id, { on: "meet", actor: state.player.id });
  }
}
