import { Explorer } from "./explorer.ts";
import type { Tumbles } from "./physics/tumbles.ts";
import { Stepper } from "./stepper.ts";

/** What the rest of the body is handed to walk with, so that the text view can do without. */
export interface Equipment {
  readonly Explorer: typeof Explorer;
  readonly Stepper: typeof Stepper;
  readonly Tumbles?: typeof Tumbles;
}

/** Enough for the first steps, which are taken while cannon-es is on its way. */
export const WITHOUT_PHYSICS: Equipment = { Explorer, Stepper };
