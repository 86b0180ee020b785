import { type Box3, Vector3 } from "three";
import { forwardOf, type Point } from "../../plan/measures.ts";
import type { Triple } from "../models/model.ts";
import { MAX_LAMPS, MAX_SILLS } from "../shaders/light.ts";
import type { Daylight } from "./daylight.ts";

interface BurningLamp {
  readonly at: Point;
  readonly colour: Triple;
  readonly reach: number;
  readonly isBaked: boolean;
}

/** Height is left out of it, since a lamp reaches further downward. */
function reaches({ at: { x, z }, reach }: BurningLamp, { min, max }: Box3): boolean {
  return Math.max(0, min.x - x, x - max.x) ** 2 + Math.max(0, min.z - z, z - max.z) ** 2 < reach ** 2;
}

/** The light in one room for one frame. Its sills are laid out as the shaders read them. */
export class RoomLight {
  readonly lamps: BurningLamp[] = [];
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

  addLamp(at: Point, colour: Triple, reach: number, isBaked = false): void {
    this.lamps.push({ at, colour, reach, isBaked });
  }

  /** Of the first lamps that fit in a shader, those that something needs. Each costs time at every vertex. */
  lampsFor(bounds: Box3 | undefined, isBaked: boolean): BurningLamp[] {
    const lamps = (isBaked ? this.lamps.filter((lamp) => !lamp.isBaked) : this.lamps).slice(0, MAX_LAMPS);
    return bounds ? lamps.filter((lamp) => reaches(lamp, bounds)) : lamps;
  }

  /** `spill` is what shines through from the room beyond. Sills that come after the room is full are left out. */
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
