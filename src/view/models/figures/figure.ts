import type { Model } from "../model.ts";

/**
 * A character's model, and what it takes to show it. `ModelMotion.active` says how far it has settled into
 * `ModelMotion.pose`, and `ModelMotion.walking` is `STROLL` at its slow gait and 1 at its fast one.
 */
export interface Figure {
  readonly model: Model;
  /** In metres: on its feet, and when sitting or asleep. */
  readonly height: number;
  readonly seatedHeight: number;
  /** The floor that it takes up. */
  readonly radius: number;
  /** The speed that its fast gait is drawn for. */
  readonly metresPerSecond: number;
  /** How far it turns its body from whom it faces, in radians: a cat or a bird reads best from the side. */
  readonly profile?: number;
  /** How high its fast gait takes it, if that is flight. */
  readonly flightHeight?: number;
  /** The joint that moves the model's socket, if it shows what it carries. */
  readonly grip?: number;
  /** For the hand that a player sees who is this figure. */
  readonly colours?: { readonly skin: string; readonly cheeks: string; readonly cloth: string };
}

export const STROLL = 0.5;
