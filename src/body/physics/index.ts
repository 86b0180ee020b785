import { Explorer } from "../explorer.ts";
import { Slider } from "./slider.ts";
import { Tumbles } from "./tumbles.ts";

/** All that walking takes, cannon-es included. The rest of the body is handed it, so that the text view can do without. */
export const PHYSICS = { Explorer, Slider, Tumbles } as const;

export type Physics = typeof PHYSICS;
