import { stairDetails } from "../everywhere.ts";
import type { Theme } from "../theme.ts";

const STAIRS = stairDetails(
  "Three flights, with shallow steps for people who are not looking where they are going.",
);

export const STAIR_FOOT: Theme["stairFoot"] = {
  title: "Foot of the Reading Stairs",
  text: "A staircase climbs round an open well towards the harder books.",
  details: STAIRS,
};

export const STAIR_HEAD: Theme["stairHead"] = {
  title: "Head of the Reading Stairs",
  text: "The stairs go down from here in three flights, beside a balustrade that you are not to slide on.",
  details: STAIRS,
};
