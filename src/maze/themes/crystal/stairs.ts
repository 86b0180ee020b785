import { detail } from "../detail.ts";
import { stairDetails } from "../everywhere.ts";
import type { Theme } from "../theme.ts";

const STAIRS = stairDetails(
  "Three flights, chipped out a step at a time. You can tell which were done on a Friday.",
);

export const STAIR_FOOT: Theme["stairFoot"] = {
  title: "Bottom of the Shaft",
  text: "Steps climb round an open shaft, up among the stalactites.",
  details: STAIRS,
};

export const STAIR_HEAD: Theme["stairHead"] = {
  title: "Top of the Shaft",
  text: "Steps drop away round an open shaft. The miners added a balustrade, because their mothers made them.",
  details: [...STAIRS, detail("mother, mothers", "They were quite right.")],
};
