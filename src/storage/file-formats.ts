import { Lazy } from "../session/lazy.ts";

/** Saves, replays and worlds bring every reader with them, which a first game should not wait for. */
export const fileFormats = new Lazy(() => import("./files/index.ts"));
