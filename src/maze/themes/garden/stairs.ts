import { stairDetails } from "../everywhere.ts";
import type { Theme } from "../theme.ts";

const STAIRS = stairDetails(
  "Three flights, made for sweeping down in a long dress. You do your best with a cloak.",
);

export const STAIR_FOOT: Theme["stairFoot"] = {
  title: "Foot of the Terrace Steps",
  text: "Steps rise between the hedges in three flights, as if the moon were just at the top.",
  details: STAIRS,
};

export const STAIR_HEAD: Theme["stairHead"] = {
  title: "Top of the Terrace Steps",
  text: "From the balustrade, steps go down and round into the smell of wet grass.",
  details: STAIRS,
};
