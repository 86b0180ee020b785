import type { Opening } from "../../formats/open-world.ts";
import { SHIPPED_LEVELS, shippedLevel } from "../../library/index.ts";
import { readWorld } from "../../library/world-input.ts";

export { SHIPPED_LEVELS };

/** Undefined if no level of that name is shipped. */
export function openShipped(name: string): Opening | undefined {
  return SHIPPED_LEVELS.includes(name) ? readWorld(shippedLevel(name), {}) : undefined;
}
