import { type Equipment, WITHOUT_PHYSICS } from "../equipment.ts";
import { Slider } from "./slider.ts";
import { Tumbles } from "./tumbles.ts";

/** All that walking takes, cannon-es included. */
export const PHYSICS: Equipment = { ...WITHOUT_PHYSICS, Stepper: Slider, Tumbles };
