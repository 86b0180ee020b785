import { handsFull } from "../rules/actions/checks.ts";
import type { Command } from "../rules/command.ts";
import type { State } from "../rules/state.ts";
import { Adventurer } from "../world/actor.ts";
import { FORCED } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import type { Relevance } from "./relevance.ts";
import { append } from "./scripts.ts";

/** Tells the moves that a sensible player would try from the fidgeting. It only sets the order of a search. */
export function likelihoodIn(relevance: Relevance): (command: Command, state: State) => boolean {
  const { world } = relevance;
  /** For each item, the rooms and holders where it matters whether it is carried. */
  const places = new Map<Id, Id[]>();
  const roomsOf = new Map<object | undefined, Id[]>();
  for (const room of world.rooms()) {
    for (const passage of room.passages) {
      append(roomsOf, passage, room.id);
      if (!world.isRoom(passage.to)) continue;
      for (const next of world.room(passage.to).passagesFor(FORCED)) append(roomsOf, next, room.id);
    }
  }
  for (const { reading, source } of relevance.uses) {
    if (reading.of !== "carried") continue;
    for (const place of [reading.by ?? "", ...(roomsOf.get(source) ?? [])]) append(places, reading.id, place);
  }
  const tested = new Set(relevance.uses.flatMap(({ reading }) => (reading.of === "open" ? reading.id : [])));
  const belongs = (item: Id, place: Id): boolean => places.get(item)?.includes(place) ?? false;
  return (command, state) => {
    const isFull = (): boolean => handsFull(state, state.player.id) !== undefined;
    switch (command.verb) {
      case "drop":
        return belongs(command.target, state.room.id) || relevance.has("on drop", command.target) || isFull();
      case "put":
        return (
          belongs(command.item, command.target) ||
          relevance.has("on put", command.target) ||
          (state.isInside(command.target, state.player.id) && isFull())
        );
      case "give":
        return !(world.entity(command.target) instanceof Adventurer);
      case "order":
        return (
          command.order.verb === "stay" ||
          (command.order.verb === "follow" && world.entity(command.order.target) instanceof Adventurer)
        );
      case "close":
        return relevance.has("on close", command.target) || tested.has(command.target);
      default:
        return true;
    }
  };
}
