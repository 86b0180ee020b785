export { CarryOver } from "../../session/carry-over.ts";
export { raceAgainst, watchReplay } from "../../session/reruns.ts";
export { readPicked } from "./picked.ts";
export * from "./runs.ts";
export { readShipped, SHIPPED_LEVELS } from "./shipped.ts";
export { readPacked } from "./worlds.ts";
