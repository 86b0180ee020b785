import { printJson, printReport } from "../../src/cli/levels/check.ts";
import { checkWorld } from "../../src/library/index.ts";

/** What `lampwalk check` prints of one written world. */
export const checkLevel = (world, json) => (json ? printJson : printReport)(checkWorld(world));
