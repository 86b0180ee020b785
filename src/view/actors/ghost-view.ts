import type { Stance } from "../../plan/measures.ts";
import type { Id } from "../../world/script.ts";
import { figureOf } from "../models/catalogue.ts";
import { AT_REST, type ModelInstance } from "../models/model.ts";
import { matrixOf } from "../scenery/prop-views.ts";
import { Pace } from "./pace.ts";

const FULL_STRIDE_METRES_PER_SECOND = 2;

export interface GhostPlace {
  /** Its feet. */
  readonly stance: Stance;
  readonly room: Id;
}

/** The adventurer of a run that is being raced. */
export class GhostView {
  place: GhostPlace | undefined;
  private readonly pace = new Pace();

  showing(time: number, seconds: number): ModelInstance | undefined {
    if (!this.place) return undefined;
    const { stance, room } = this.place;
    this.pace.follow(stance, seconds);
    const pace = time === 0 ? 0 : this.pace.speed;
    return {
      id: "$ghost",
      model: figureOf({ model: "adventurer", colour: "silver" }).model,
      room,
      matrix: matrixOf({ ...stance, yaw: stance.yaw + Math.PI }),
      motion: { ...AT_REST, time, pace, walking: Math.min(1, pace / FULL_STRIDE_METRES_PER_SECOND) },
    };
  }
}
