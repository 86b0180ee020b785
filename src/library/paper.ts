import { Game } from "../game/game.ts";
import type { WorldSource } from "../game/source.ts";
import { mapSheet } from "../plan/paper/map-sheet.ts";
import type { Paper } from "../plan/paper/papers.ts";
import { puzzleSheet } from "../plan/paper/puzzle-sheet.ts";
import { Unprintable } from "../plan/paper/sheet.ts";
import type { Id } from "../world/script.ts";
import type { World } from "../world/world.ts";
import { solve } from "./proof.ts";

export { Unprintable };

interface Playable {
  readonly world: World;
  readonly source: WorldSource;
}

/** A search may take seconds, and the page asks again for each size of paper. */
const routes = new WeakMap<World, readonly Id[]>();

/** The rooms that `solve` leads through. */
function routeThrough({ world, source }: Playable): readonly Id[] {
  const game = new Game(world, source);
  for (const line of solve({ world, source }).route ?? []) game.send(line);
  if (!game.state.ending)
    throw new Unprintable(
      `No way to finish ${world.spec.title} is known, so there is no answer. Check the world to see why.`,
    );
  return game.route();
}

/** A maze as a pencil puzzle, or a written world's map, as an SVG for paper. Throws an Unprintable. */
export function sheetOf(playable: Playable, paper: Paper, isAnswer: boolean): string {
  const { world, source } = playable;
  if ("recipe" in source) return puzzleSheet(world, source.recipe, paper, isAnswer);
  if (!isAnswer) return mapSheet(world, paper);
  routes.set(world, routes.get(world) ?? routeThrough(playable));
  return mapSheet(world, paper, routes.get(world));
}
