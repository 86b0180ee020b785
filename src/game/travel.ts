import { followersOf } from "../language/company.ts";
import { subject, the } from "../language/names.ts";
import type { Command } from "../rules/command.ts";
import type { EventOf, GameEvent } from "../rules/events.ts";
import { beamsIn, drive, nextOnRound } from "../rules/mechanisms.ts";
import { playTurn } from "../rules/play.ts";
import { findRoute, isTwoWay, type Search } from "../rules/route.ts";
import type { State } from "../rules/state.ts";
import { Turn } from "../rules/turn.ts";
import { Character } from "../world/actor.ts";
import type { Passage, Room } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { Door, Item } from "../world/thing.ts";

/** The shortest walk to a room through rooms that the player has been in, keeping out of a beam that would cost them anything. */
export function routeTo(state: State, room: Id): readonly Passage[] | undefined {
  const shortest = routeAvoiding(state, room, []);
  const lit = new Set(beamsIn(state).map((span) => span.room));
  const isCostly = (one: Id): boolean => one !== room && lit.has(one) && lossIn(state, one) !== undefined;
  if (!shortest?.some(({ to }) => isCostly(to))) return shortest;
  return routeAvoiding(state, room, [...lit].filter(isCostly)) ?? shortest;
}

function routeAvoiding(state: State, room: Id, avoided: readonly Id[]): readonly Passage[] | undefined {
  const search: Search = {
    actor: state.player.id,
    goals: [room],
    through: (one) => state.visited.get(one) && !avoided.includes(one),
    by: isTwoWay,
  };
  const route = findRoute(state, search)?.passages;
  if (!route?.some((passage) => state.world.doorOf(passage)?.drive)) return route;
  // The player may be what holds a gate open, so each gate is judged as it would stand with the player beside it.
  return findRoute(state, { ...search, standingIn: (passed) => standIn(state, passed) })?.passages;
}

function standIn(state: State, { id, doors }: Room): void {
  if (!state.world.entities(doors).some((door) => door instanceof Door && door.drive)) return;
  for (const one of [state.player, ...followersOf(state)]) state.place.set(one.id, id);
  drive(new Turn(state));
}

/** What would be taken from the player for standing in a room. */
function lossIn(state: State, room: Id): EventOf<"placed"> | undefined {
  return state.supposing(() => {
    state.place.set(state.player.id, room);
    return lossBy(state, { verb: "wait" });
  });
}

/** What would be taken from the player by a command that leaves them in a beam. Nothing else can be seen coming. */
function lossBy(state: State, command: Command): EventOf<"placed"> | undefined {
  if (state.world.beacons.length === 0) return undefined;
  return state.supposing(() => {
    const { events } = playTurn(state, command);
    const loss = events.filter((event) => event.type === "placed").find((event) => isSeizure(state, event));
    return loss && beamsIn(state).some(({ room }) => room === state.room.id) ? loss : undefined;
  });
}

function isSeizure({ world, player }: State, { from, to }: EventOf<"placed">): boolean {
  return from === player.id && world.entity(to ?? "") instanceof Character;
}

/** What this step would cost, as a sentence. A walk leaves such a step for the player to take. */
export function hazardOf(state: State, { word, to }: Passage): string | undefined {
  const walker = state.world.patrollers.find((actor) => {
    const next = nextOnRound(state, actor);
    return next !== undefined && (next === to || state.roomOf(actor.id) === to);
  });
  if (walker) return `Going ${word} now would walk you into ${walker.definiteName}.`;
  const loss = lossBy(state, { verb: "go", way: word });
  return (
    loss &&
    `Going ${word} would carry ${the(state, loss.item)} into the beam, where ${the(state, loss.to ?? "")} would take it.`
  );
}

/**
 * Why a long walk should stop after this step, as a sentence. Only what the player would otherwise have to come
 * back for is a reason. Talk, points and passers-by are not.
 */
export function reasonToStop(state: State, events: readonly GameEvent[]): string | undefined {
  return events.map((event) => reasonIn(state, event)).find(Boolean);
}

function reasonIn(state: State, event: GameEvent): string | undefined {
  const { world, room } = state;
  switch (event.type) {
    case "took": {
      const isTheft = world.entity(event.actor) instanceof Character && state.joined.get(event.from);
      if (!isTheft || event.room !== room.id) return undefined;
      return `${subject(state, event.actor).does("have")} taken ${the(state, event.item)}.`;
    }
    case "placed":
    case "dropped": {
      const liesHere = world.entity(event.item) instanceof Item && state.place.get(event.item) === room.id;
      return liesHere ? `${subject(state, event.item).does("are")} here for the taking.` : undefined;
    }
    case "joined":
      return `${subject(state, event.actor).does("have")} turned up.`;
    default:
      return undefined;
  }
}
