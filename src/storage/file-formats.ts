import { Lazy } from "../session/lazy.ts";
import { PageError } from "../session/page-error.ts";
import { withPlaces } from "../session/places.ts";
import { withBodies } from "../session/run.ts";

/** Saves, replays and worlds bring every reader with them, which a first game should not wait for. */
export const fileFormats = new Lazy(() => withPlaces(withBodies(import("./files/index.ts"))));

/** Only the readers of worlds. A save or a replay may be of any maze, so the rest brings every generator with it. */
export const worldFormats = new Lazy(() => withPlaces(import("./files/world-files.ts")));

/** These were read when the site was built, and need no reader. */
export const shippedLevels = new Lazy(() => withPlaces(import("./files/shipped.ts")));

/** For a player's own worlds, which may be of any size. A published page would have to carry the readers twice. */
export const ownWorlds = new Lazy(() =>
  import.meta.env.PUBLISHED
    ? Promise.reject(new PageError("This page plays only the world that it was published with."))
    : withPlaces(import("./files/read-aside.ts")),
);
