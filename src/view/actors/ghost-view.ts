import { MathUtils } from "three";
import { flatDistance, type Stance } from "../../plan/measures.ts";
import type { Id } from "../../world/script.ts";
import { figureOf } from "../models/catalogue.ts";
import { AT_REST, type ModelInstance } from "../models/model.ts";
import { matrixOf } from "../scenery/prop-views.ts";

const FULL_STRIDE_METRES_PER_SECOND = 2;

export interface GhostPlace {
  /** Its feet. */
  readonly stance: Stance;
  readonly room: Id;
}

/** The adventurer of a run that is being raced. */
export class GhostView {
  place: GhostPlace | undefined;
  private last: Stance | undefined;
  private walking = 0;

  showing(time: number, seconds: number): ModelInstance | undefined {
    const { place, last } = this;
    this.last = place && { ...place.stance };
    if (!place) return undefined;
    const { stance, room } = place;
    const speed = last && seconds > 0 ? flatDistance(last, stance) / seconds : 0;
    this.walking = MathUtils.damp(
      this.walking,
      Math.min(1, speed / FULL_STRIDE_METRES_PER_SECOND),
      8,
      seconds,
    );
    return {
      id: "$ghost",
      model: figureOf({ model: "adventurer", colour: "silver" }).model,
      room,
      matrix: matrixOf({ ...stance, yaw: stance.yaw + Math.PI }),
      motion: { ...AT_REST, time, walking: time === 0 ? 0 : this.walking },
    };
  }
}
