export { readPublished } from "./published-world.ts";
export { levelText, readWorldLink, worldFragment } from "./world-links.ts";
export { readPacked } from "./worlds.ts";
