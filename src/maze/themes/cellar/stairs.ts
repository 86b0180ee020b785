import { stairDetails } from "../everywhere.ts";
import type { Theme } from "../theme.ts";

const STAIRS = stairDetails(
  "Three flights, built wide enough for two people and a disagreement about a barrel.",
);

export const STAIR_FOOT: Theme["stairFoot"] = {
  title: "Foot of the Cellar Steps",
  text: "Stone steps climb round an open well, each one hollowed by somebody carrying too much.",
  details: STAIRS,
};

export const STAIR_HEAD: Theme["stairHead"] = {
  title: "Head of the Cellar Steps",
  text: "Steps wind down behind a balustrade, and the smell of apples comes up to meet you.",
  details: STAIRS,
};
