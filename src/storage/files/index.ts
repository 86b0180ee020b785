export { CarryOver } from "../../session/carry-over.ts";
export { raceAgainst, watchReplay } from "../../session/reruns.ts";
export { bytesOf } from "./bytes.ts";
export { findOrigin } from "./find-origin.ts";
export * from "./runs.ts";
export * from "./world-files.ts";
