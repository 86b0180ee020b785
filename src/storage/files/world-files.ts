export { readPicked } from "./picked.ts";
export { readShipped, SHIPPED_LEVELS } from "./shipped.ts";
export { readPacked } from "./worlds.ts";
