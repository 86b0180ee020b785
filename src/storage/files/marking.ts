export { checkWorlds } from "../../library/marking.ts";
export { filesOf } from "./picked-files.ts";
