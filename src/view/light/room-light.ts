import { Vector3 } from "three";
import { forwardOf, type Point } from "../../plan/measures.ts";
import type { Triple } from "../models/model.ts";
import { MAX_LAMPS, MAX_SILLS } from "../shaders/light.ts";
import type { Daylight } from "./daylight.ts";

class Lamps {
  readonly at: number[] = [];
  readonly colour: number[] = [];
  count = 0;

  add({ x, y, z }: Point, colour: Triple, reach: number, isBaked: boolean): void {
    if (this.count === MAX_LAMPS) return;
    this.at.push(x, y, z, 1 / (reach * reach));
    this.colour.push(...colour, +isBaked);
    this.count++;
  }
}

/** The light in one room for one frame, laid out as the shaders read it. */
export class RoomLight {
  readonly lamps = new Lamps();
  /** Those that its scenery still needs once it has been baked. */
  readonly unbakedLamps = new Lamps();
  readonly sillAt: number[] = [];
  readonly sillAlong: number[] = [];
  readonly sillLight: number[] = [];
  readonly sillSpill: number[] = [];
  /** How brightly its baked light now shines, where 1 is as it was baked. */
  burning = 0;
  sills = 0;

  /** Everything here is measured from `origin`, a point of the world. */
  constructor(
    readonly origin: Point,
    readonly dusk: Triple,
    readonly kindled: number,
    readonly openAir?: Pick<Daylight, "sun" | "sunward" | "haze" | "lamps" | "zenith" | "horizon" | "glow">,
  ) {}

  /** Those that come after the room is full are left out, as are sills. */
  addLamp(at: Point, colour: Triple, reach: number, isBaked = false): void {
    this.lamps.add(at, colour, reach, isBaked);
    if (!isBaked) this.unbakedLamps.add(at, colour, reach, false);
  }

  /** `spill` is what shines through from the room beyond. */
  addSill({ x, y, z }: Point, yaw: number, colour: Triple, reach: number, spill: Triple = [0, 0, 0]): void {
    if (this.sills === MAX_SILLS) return;
    const ahead = forwardOf(yaw);
    this.sillAt.push(x, y + 1.45, z);
    this.sillAlong.push(-ahead.z, ahead.x);
    this.sillLight.push(...colour, 1 / reach);
    this.sillSpill.push(...spill);
    this.sills++;
  }

  /** Measures a point of the world from the origin. */
  local(point: Point): Vector3 {
    return new Vector3().subVectors(point, this.origin);
  }
}
