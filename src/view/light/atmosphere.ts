import { Vector3 } from "three";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { isOutdoors } from "../../world/kit.ts";
import type { TimeOfDay } from "../../world/places.ts";
import { blend, mix, scaled } from "../blending.ts";
import type { Camera } from "../frame/camera.ts";
import type { Frame } from "../frame/draw.ts";
import { countryKit, roomStyle, sceneStyle } from "../kit.ts";
import type { ModelInstance, Triple } from "../models/model.ts";
import { LAMP_CORE } from "../shaders/light.ts";
import { type Daylight, daylightBetween } from "./daylight.ts";
import { flicker, type Lighting } from "./lighting.ts";

const LANTERN = { colour: [1, 0.62, 0.3], strength: 0.85, reach: 4, core: LAMP_CORE } as const;
/** In a dark room the light that is carried does the work of the room's lamps, in a pool with a clear edge. */
const LANTERN_IN_THE_DARK = { colour: [1, 0.66, 0.31], strength: 45, reach: 5.9, core: 9 } as const;
const EASING_SECONDS = 0.8;

function shareIn(seconds: number): number {
  return Math.min(1, seconds / EASING_SECONDS);
}

/** The light that goes about with the eye. Each part eases toward what suits the room that the eye is in. */
export class Atmosphere {
  private evening: number | undefined;
  private daylight: Daylight | undefined;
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

  easeLantern({ id }: RoomPlan, hand: ModelInstance | undefined, seconds: number): Frame["lantern"] {
    const { eye, right, up } = this.camera;
    const share = shareIn(seconds);
    const power = (hand?.model.lights[0]?.reach ?? 0) / LANTERN.reach;
    const dark = this.lighting.gloomOf(id) < 1;
    const { colour, strength, reach, core } = dark ? LANTERN_IN_THE_DARK : LANTERN;
    // A greater lantern counts for less in the dark, where the usual one is already as bright as walls can bear.
    const wanted = {
      colour: scaled(colour, strength * power ** (dark ? 1 : 2.9)),
      reach: reach * Math.max(1, power),
      core,
    };
    const last = this.lantern ?? wanted;
    this.lantern = {
      colour: blend(last.colour, wanted.colour, share),
      reach: mix(last.reach, wanted.reach, share),
      core: mix(last.core, core, share),
    };
    return {
      ...this.lantern,
      at: new Vector3().copy(eye).addScaledVector(right, 0.25).addScaledVector(up, -0.25),
      colour: scaled(this.lantern.colour, flicker(this.lighting.time, 0, 0.04)),
    };
  }
}
