import { Lazy } from "../session/lazy.ts";
import { withPlaces } from "../session/places.ts";
import { withBodies } from "../session/run.ts";

/** Saves, replays and worlds bring every reader with them, which a first game should not wait for. */
export const fileFormats = new Lazy(() => withPlaces(withBodies(import("./files/index.ts"))));

/** Only the readers of worlds. A save or a replay may be of any maze, so the rest brings every generator with it. */
export const worldFormats = new Lazy(() => withPlaces(import("./files/world-files.ts")));
