import type { WingWords } from "../../edition.ts";
import { CURIOS } from "./curios.ts";
import { FURNITURE } from "./furniture.ts";
import { CHAMBERS, CORRIDORS } from "./rooms.ts";

export const CRYSTAL: WingWords = {
  chambers: CHAMBERS,
  corridors: CORRIDORS,
  furniture: FURNITURE,
  curios: CURIOS,
};
