import type { Game } from "../../game/game.ts";
import { mapCellOf } from "../../plan/maps/chart.ts";
import type { Cell } from "../../world/direction.ts";

/** How much of the trail a small map shows. */
export const RECENT_ROOMS = 12;

/** The places on the map of the last so many rooms that the player has been in, or of them all. */
export function trailOf(game: Game, rooms = Number.POSITIVE_INFINITY): (Cell | undefined)[] {
  return game
    .route()
    .slice(-rooms)
    .map((id) => mapCellOf(game.world.room(id).spec));
}
