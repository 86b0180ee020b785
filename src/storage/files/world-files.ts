export { readPicked } from "./picked.ts";
export { readPublished } from "./published-world.ts";
export { readShipped, SHIPPED_LEVELS } from "./shipped.ts";
export { levelText, readWorldLink, worldFragment } from "./world-links.ts";
export { readPacked } from "./worlds.ts";
