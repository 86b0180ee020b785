import { Slider } from "./slider.ts";
import { Tumbles } from "./tumbles.ts";

/** All that needs cannon-es. The rest of the body is handed it, so that the text view can do without. */
export const PHYSICS = { Slider, Tumbles } as const;

export type Physics = typeof PHYSICS;
