import type { WingWords } from "../../edition.ts";
import { CURIOS } from "./curios.ts";
import { FURNITURE } from "./furniture.ts";
import { CHAMBERS, CORRIDORS } from "./rooms.ts";

export const CLOCKWORK: WingWords = {
  welcome: "Here is the Clockworks. It has never stopped for anybody, and is not going to begin with you.",
  chambers: CHAMBERS,
  corridors: CORRIDORS,
  furniture: FURNITURE,
  curios: CURIOS,
};
