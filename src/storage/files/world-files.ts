export { readPublished } from "./published-world.ts";
export { readShipped } from "./shipped.ts";
export { SHIPPED_LEVELS } from "./shipped-files.ts";
export { levelText, readWorldLink, worldFragment } from "./world-links.ts";
export { readPacked } from "./worlds.ts";
