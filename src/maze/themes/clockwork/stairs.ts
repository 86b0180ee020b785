import { stairDetails } from "../everywhere.ts";
import type { Theme } from "../theme.ts";

const STAIRS = stairDetails(
  "Three flights, every step the same height to a hair. Your legs find it almost dull.",
);

export const STAIR_FOOT: Theme["stairFoot"] = {
  title: "Foot of the Winding Stair",
  text: "Stairs wind up round an open well. Everything here is wound up sooner or later.",
  details: STAIRS,
};

export const STAIR_HEAD: Theme["stairHead"] = {
  title: "Head of the Winding Stair",
  text: "The stairs unwind below you. Warm air rises past the balustrade, ticking faintly.",
  details: STAIRS,
};
