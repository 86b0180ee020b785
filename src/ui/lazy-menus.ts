import { Lazy } from "../session/lazy.ts";

/** A game can be played before the menus have come, and the drawn maps and the replay's bar with them. */
export const menus = new Lazy(() => import("./screens/menus.tsx"));
