import { fileURLToPath } from "node:url";
import { SHIPPED_LEVELS } from "../library/index.ts";
import { writeRecipe } from "../maze/recipe.ts";
import { printLine } from "./printer.ts";
import { ServedWorld } from "./served-world.ts";
import { serveOnUsualPort, serveSite, type WorldService } from "./site-server.ts";
import { gameFrom, namesMaze, recipeFrom, type WorldOptions } from "./world-options.ts";

/** The site that was built beside this program. */
export const SITE = fileURLToPath(new URL(/* @vite-ignore */ "../site", import.meta.url));

export interface ServeOptions extends WorldOptions {
  readonly port?: number;
}

/** Gives the site's address. */
export async function listen(port: number | undefined, world?: WorldService): Promise<string> {
  const { address, warning } =
    port === undefined ? await serveOnUsualPort(SITE, world) : await serveSite(SITE, port, world);
  if (warning) console.error(warning);
  return address;
}

/** Serves the site, and prints the address of the world asked for. */
export async function serve(options: ServeOptions): Promise<void> {
  const { level, port } = options;
  const query = queryFor(options);
  // A world that cannot be read is refused here, with its faults.
  if (level !== undefined) await gameFrom(options);
  const world =
    level === undefined || SHIPPED_LEVELS.includes(level) ? undefined : await ServedWorld.open(level);
  printLine(`Lampwalk is running at ${await listen(port, world)}${query}`);
  printLine(
    `Open that address in a browser.${world ? " It reloads as you edit." : ""} Press Ctrl+C to stop.`,
  );
}

function queryFor(options: WorldOptions): string {
  const { level } = options;
  if (level !== undefined)
    return SHIPPED_LEVELS.includes(level) ? `?${new URLSearchParams({ level })}` : "?served";
  return namesMaze(options) ? `?${new URLSearchParams({ ...writeRecipe(recipeFrom(options)) })}` : "";
}
