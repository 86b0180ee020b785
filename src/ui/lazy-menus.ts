import { Lazy } from "../session/lazy.ts";
import { withBodies } from "../session/run.ts";

/** A game can be played before the menus have come, and the drawn maps and the replay's bar with them. */
export const menus = new Lazy(() => withBodies(import("./screens/menus.tsx")));
