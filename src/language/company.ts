import type { EventOf } from "../rules/events.ts";
import { nextOnRound } from "../rules/mechanisms.ts";
import { isTwoWay } from "../rules/route.ts";
import type { State } from "../rules/state.ts";
import { Actor } from "../world/actor.ts";
import { isDirection, opposite } from "../world/direction.ts";
import type { Id } from "../world/script.ts";
import { capitalised } from "../world/wording.ts";
import { subject, the } from "./names.ts";
import type { ParserScope } from "./scope.ts";
import { exitsOf, whereabouts } from "./ways.ts";

/** Whether this actor follows the player, or follows someone who does. */
export function isFollower(state: State, id: Id): boolean {
  const seen = new Set<Id>();
  for (let next = state.leader.get(id); next !== null && !seen.has(next); next = state.leader.get(next)) {
    if (next === state.player.id) return true;
    seen.add(next);
  }
  return false;
}

export function followersOf(state: State): Actor[] {
  return state.actorsIn(state.room.id).filter(({ id }) => isFollower(state, id));
}

/** Someone just met comes before a follower, who has been spoken to already. */
export function strangersFirst({ state }: ParserScope): (one: { id: Id }, other: { id: Id }) => number {
  return (one, other) => Number(isFollower(state, one.id)) - Number(isFollower(state, other.id));
}

export interface Neighbour {
  readonly actor: Id;
  readonly sentence: string;
}

/** Those who can be heard from the next rooms. */
export function neighboursOf(state: State): Neighbour[] {
  const { room, world } = state;
  const neighbours: Neighbour[] = [];
  for (const passage of exitsOf(state, room)) {
    const { to, word } = passage;
    if (!isTwoWay(passage) || !world.isRoom(to) || to === room.id) continue;
    for (const actor of state.actorsIn(to)) {
      const { id, spec } = actor;
      // One who walks a round is told of every turn, and more exactly.
      if (spec.sound === undefined || nextOnRound(state, actor) !== undefined) continue;
      neighbours.push({ actor: id, sentence: `${capitalised(whereabouts(word))} you hear ${spec.sound}.` });
    }
  }
  return neighbours;
}

/** Someone coming into the room `here`, or leaving it. The player's own party is told of with the room. */
export function tellMove(state: State, move: EventOf<"moved">, here: Id): string | undefined {
  const { actor, from, to, passage, leader } = move;
  const isOwnParty = actor === state.player.id || (leader !== undefined && isFollower(state, actor));
  if (isOwnParty || from === to || (from !== here && to !== here)) return undefined;
  if (leader !== undefined) return `${subject(state, actor).does("follow")} ${the(state, leader)}.`;
  const way = passage && isDirection(passage.word) ? passage.word : undefined;
  if (to === here) {
    const side = passage?.arrives ?? (way && passage?.kind !== "threshold" ? opposite(way) : undefined);
    return `${walks(state, actor, "come")} in${side ? ` from ${whereabouts(side).replace("to ", "")}` : ""}.`;
  }
  if (way === undefined) return `${walks(state, actor, "go")} off.`;
  if (passage?.kind === "stairs") return `${walks(state, actor, "go")} ${way} the stairs.`;
  return `${walks(state, actor, "go")} ${way === "up" || way === "down" ? way : `off ${whereabouts(way)}`}.`;
}

/** "The cat pads", in the actor's own gait. */
function walks(state: State, id: Id, otherwise: string): string {
  const actor = state.world.entity(id);
  const gait = actor instanceof Actor ? actor.spec.gait : undefined;
  const who = subject(state, id);
  return gait === undefined ? who.does(otherwise) : `${capitalised(who.name)} ${gait}`;
}

/** What the adventurer who was in play does now, if they are in the same room. Otherwise the new room is described. */
export function tellLeft(state: State, other: Id): string | undefined {
  if (state.roomOf(other) !== state.room.id) return undefined;
  const who = subject(state, other);
  return state.leader.get(other) === state.player.id
    ? `${who.does("are")} here too, and will follow you unless told to stay.`
    : `${who.does("are")} here too, staying put.`;
}
