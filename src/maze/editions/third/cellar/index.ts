import type { WingWords } from "../../edition.ts";
import { CURIOS } from "./curios.ts";
import { FURNITURE } from "./furniture.ts";
import { CHAMBERS, CORRIDORS } from "./rooms.ts";

export const CELLAR: WingWords = {
  welcome: "Here are the Apple Cellars. It is always about the middle of October in them.",
  chambers: CHAMBERS,
  corridors: CORRIDORS,
  furniture: FURNITURE,
  curios: CURIOS,
};
