import type { WingWords } from "../../edition.ts";
import { CURIOS } from "./curios.ts";
import { FURNITURE } from "./furniture.ts";
import { CHAMBERS, CORRIDORS } from "./rooms.ts";

export const CELLAR: WingWords = {
  welcome:
    "You have come down into the Apple Cellars, where nothing is in a hurry and everything is getting better.",
  chambers: CHAMBERS,
  corridors: CORRIDORS,
  furniture: FURNITURE,
  curios: CURIOS,
};
