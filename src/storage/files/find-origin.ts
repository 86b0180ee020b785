import type { Game } from "../../game/game.ts";
import { levelOf, type WorldOrigin } from "../../session/origin.ts";
import { doWithout } from "../../session/page-error.ts";
import { IS_PUBLISHED } from "../published.ts";
import { worldsLike } from "../world-store.ts";
import { readPublished } from "./published-world.ts";
import { readShipped, SHIPPED_LEVELS } from "./shipped.ts";
import { readPacked } from "./worlds.ts";

/** A save or a replay holds no pictures, so they are looked for where its world came from. It plays the same without. */
export async function findOrigin(game: Pick<Game, "world" | "source">): Promise<WorldOrigin> {
  return (await search(game).catch(doWithout)) ?? {};
}

async function search(game: Pick<Game, "world" | "source">): Promise<WorldOrigin | undefined> {
  const { world, source } = game;
  if ("recipe" in source) return undefined;
  const published = IS_PUBLISHED && readPublished();
  if (published && "world" in published && published.world.spec.title === world.spec.title)
    return published.origin;
  const { shipped } = source;
  if (shipped && SHIPPED_LEVELS.includes(shipped.name))
    return (await readShipped(shipped.name, shipped.revision)).origin;
  const alike = await worldsLike(world.spec.fingerprint);
  const kept = alike.find(({ packed }) => packed.level.trimEnd() === levelOf(game)) ?? alike[0];
  return kept && readPacked(kept.card.title, kept.packed).origin;
}
