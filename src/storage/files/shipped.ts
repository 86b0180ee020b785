import type { Loaded } from "../../formats/open-world.ts";
import { ShippedFolders } from "../../formats/shipped-folders.ts";
import { type WorldData, worldFrom } from "../../formats/world-data.ts";
import { shippedSource } from "../../game/source.ts";
import { downloaded } from "../../session/lazy.ts";
import { PageError } from "../../session/page-error.ts";
import { type WrittenWorld, writtenWorldOf } from "./written-world.ts";

/** What scripts/build/built-levels.ts makes of a level's folder, so that the page has nothing to parse. */
export interface BuiltLevel extends Pick<Loaded, "source" | "revision" | "pictures"> {
  readonly world: WorldData;
}

const LEVELS = import.meta.glob<BuiltLevel>("../../../levels/*/level.yaml", {
  query: "?built",
  import: "default",
});
const FOLDERS = new ShippedFolders(Object.keys(LEVELS));

export const SHIPPED_LEVELS: readonly string[] = FOLDERS.levels;

/** A revision that is not here gives the newest. Rejects with a PageError. */
export async function readShipped(name: string, revision?: number | string): Promise<WrittenWorld> {
  const load = LEVELS[`../../../levels/${FOLDERS.folderFor(name, revision)}/level.yaml`];
  if (!load || !SHIPPED_LEVELS.includes(name))
    throw new PageError(
      `This link names a level that is not here. The levels are: ${SHIPPED_LEVELS.join(", ")}.`,
    );
  const built = await downloaded(load());
  return writtenWorldOf({ ...built, world: worldFrom(built.world), source: shippedSource(name, built) });
}
