import { Vector3 } from "three";
import { EYE_HEIGHT, offset } from "../../plan/measures.ts";
import { isClear } from "../../plan/obstacles.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { isOutdoors } from "../../world/kit.ts";
import type { TimeOfDay } from "../../world/places.ts";
import type { Hand } from "../actors/hand.ts";
import { blend, mix, scaled } from "../blending.ts";
import type { Camera } from "../frame/camera.ts";
import type { Frame } from "../frame/draw.ts";
import { countryKit, roomStyle, sceneStyle } from "../kit.ts";
import type { ModelInstance, Triple } from "../models/model.ts";
import { type Daylight, daylightBetween } from "./daylight.ts";
import { flicker, type Lighting } from "./lighting.ts";

const LANTERN = { colour: [1, 0.56, 0.2], strength: 62, reach: 6.3, core: 50 } as const;
/** The reach of the usual lantern's own glow. A greater one is the brighter by as much as it reaches further. */
const USUAL_GLOW_METRES = 4;
/** Where its light comes from: at arm's length and low, so that shadows loom. Near a wall the arm is drawn in. */
const HELD = {
  right: 0.75,
  down: 0.6,
  shares: [1, 0.7, 0.45, 0.25],
  clearance: 0.2,
  drawingSeconds: 0.15,
} as const;
/** How far the flame strays, which keeps its shadows alive. */
const WAVER_METRES = 0.006;
/** In a dark room the light that is carried does the work of the room's lamps, in a pool with a clear edge. */
const LANTERN_IN_THE_DARK = { colour: [1, 0.66, 0.31], strength: 40, reach: 7.6, core: 12 } as const;
/** The light swings further than the lantern is seen to, as if at the end of an arm. */
const SWING_GAIN = 2;
const EASING_SECONDS = 0.8;

function shareIn(seconds: number): number {
  return Math.min(1, seconds / EASING_SECONDS);
}

/** The light that goes about with the eye. Each part eases toward what suits the room that the eye is in. */
export class Atmosphere {
  private evening: number | undefined;
  private daylight: Daylight | undefined;
  /** How far out the lantern is held, from 0 to 1. */
  private arm: number | undefined;
  private fog: Triple | undefined;
  private lantern: Required<Omit<Frame["lantern"], "at">> | undefined;

  constructor(
    private readonly lighting: Lighting,
    private readonly camera: Camera,
  ) {}

  easeEvening({ scene, id }: RoomPlan, seconds: number): number {
    const evening = isOutdoors(scene) ? this.lighting.gloomOf(id) : 1;
    this.evening = mix(this.evening ?? evening, evening, shareIn(seconds));
    return this.evening;
  }

  /** Toward a time of day. With none, no sky is in view, and the next is seen as it is from the first. */
  easeDaylight(time: TimeOfDay | undefined, seconds: number): Daylight | undefined {
    const wanted = time && countryKit().daylights[time];
    this.daylight = wanted && daylightBetween(this.daylight ?? wanted, wanted, shareIn(seconds));
    return this.daylight;
  }

  /** Open country has its own haze, so from there this is the fog of what is seen through a door. */
  easeFog(room: RoomPlan, seconds: number): Triple {
    const { air } = isOutdoors(room.scene) ? sceneStyle("house") : roomStyle(room);
    const fog = scaled(air.fog, Math.sqrt(this.lighting.gloomOf(room.id)));
    this.fog = blend(this.fog ?? fog, fog, shareIn(seconds));
    return this.fog;
  }

  easeLantern(
    room: RoomPlan,
    hand: ModelInstance | undefined,
    swing: Hand["swing"],
    seconds: number,
  ): Frame["lantern"] {
    const { id, scene } = room;
    const { eye, right } = this.camera;
    const feet = { ...eye, y: eye.y - EYE_HEIGHT };
    const arm =
      HELD.shares.find((out) => isClear(room, offset(feet, 0, out * HELD.right), HELD.clearance)) ?? 0;
    this.arm = mix(this.arm ?? arm, arm, Math.min(1, seconds / HELD.drawingSeconds));
    const share = shareIn(seconds);
    const power = (hand?.model.lights[0]?.reach ?? 0) / USUAL_GLOW_METRES;
    const need = isOutdoors(scene) ? 0.4 * (this.daylight?.lamps ?? 1) : 1;
    const dark = this.lighting.gloomOf(id) < 1;
    const { colour, strength, reach, core } = dark ? LANTERN_IN_THE_DARK : LANTERN;
    // A greater lantern counts for less in the dark, where the usual one is already as bright as walls can bear.
    const wanted = {
      colour: scaled(colour, strength * (dark ? 1 : need) * power ** (dark ? 1 : 1.5)),
      reach: reach * Math.max(1, power),
      core,
    };
    const last = this.lantern ?? wanted;
    this.lantern = {
      colour: blend(last.colour, wanted.colour, share),
      reach: mix(last.reach, wanted.reach, share),
      core: mix(last.core, core, share),
    };
    if (hand) this.lighting.addGlowOf(hand, isOutdoors(scene) ? Math.min(1, 2.5 * need) : 1);
    const waver = (phase: number): number => flicker(this.lighting.time, phase, WAVER_METRES) - 1;
    return {
      ...this.lantern,
      at: new Vector3(eye.x, eye.y - HELD.down + SWING_GAIN * swing.up + waver(1), eye.z).addScaledVector(
        right,
        this.arm * HELD.right + SWING_GAIN * swing.right + waver(2),
      ),
      colour: scaled(this.lantern.colour, flicker(this.lighting.time, 0, 0.04)),
    };
  }
}
