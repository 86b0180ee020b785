import type { WingWords } from "../../edition.ts";
import { CURIOS } from "./curios.ts";
import { FURNITURE } from "./furniture.ts";
import { CHAMBERS, CORRIDORS } from "./rooms.ts";

export const LIBRARY: WingWords = {
  welcome: "This is the Quiet Library. You have not said anything yet, and already you feel sorry.",
  chambers: CHAMBERS,
  corridors: CORRIDORS,
  furniture: FURNITURE,
  curios: CURIOS,
};
