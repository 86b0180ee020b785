import type { Game } from "../game/game.ts";
import { plain } from "../language/text.ts";
import { visibleTo } from "../rules/reach.ts";
import type { GameState, NamedEntity } from "./types.ts";

/** Freezes plain data throughout. */
export function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

function idAndName({ id, name }: NamedEntity): NamedEntity {
  return { id, name: plain(name) };
}

export function stateOf(game: Game): GameState {
  const { state, world } = game;
  const { player } = state;
  return frozen({
    player: idAndName(player),
    party: world.adventurers.filter(({ id }) => state.joined.get(id)).map(idAndName),
    room: { id: state.room.id, name: game.placeName() },
    facing: game.facing,
    inventory: state.itemsIn(player.id).map(idAndName),
    visible: visibleTo(state, player.id)
      .filter(({ id }) => id !== player.id && !state.isInside(id, player.id))
      .map(idAndName),
    goal: plain(game.goal()),
    turn: state.turn,
    score: state.score,
    maxScore: world.maxScore,
    ending: state.ending?.verdict ?? null,
    hash: state.hash,
    ...game.counts,
    edited: game.edited,
  });
}
