import { type Box3, Vector3 } from "three";
import { type Point, type Stance, stanceAt } from "../../plan/measures.ts";
import type { Triple } from "../models/model.ts";
import { MAX_LAMPS, MAX_SILLS, SILL_HALF_METRES } from "../shaders/light.ts";
import type { Daylight } from "./daylight.ts";

interface BurningLamp {
  readonly at: Point;
  readonly colour: Triple;
  readonly reach: number;
  readonly isBaked: boolean;
}

interface LitSill {
  readonly at: Stance;
  readonly colour: Triple;
  /** From the edge of the doorway. */
  readonly reach: number;
  /** What shines through from the room beyond, which falls on the whole room. */
  readonly spill: Triple;
}

/** Height is left out of it, since a lamp reaches further downward. */
function reaches({ x, z }: Point, reach: number, { min, max }: Box3): boolean {
  return Math.max(0, min.x - x, x - max.x) ** 2 + Math.max(0, min.z - z, z - max.z) ** 2 < reach ** 2;
}

/** The light in one room for one frame. */
export class RoomLight {
  readonly lamps: BurningLamp[] = [];
  private readonly sills: LitSill[] = [];
  /** How brightly its baked light now shines, where 1 is as it was baked. */
  burning = 0;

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
    return bounds ? lamps.filter(({ at, reach }) => reaches(at, reach, bounds)) : lamps;
  }

  /** Sills that come after the room is full are left out. */
  addSill(sill: Stance, colour: Triple, reach: number, spill: Triple = [0, 0, 0]): void {
    if (this.sills.length < MAX_SILLS)
      this.sills.push({ at: stanceAt(this.local(sill), sill.yaw), colour, reach, spill });
  }

  /** Those whose light can fall on something. */
  sillsFor(bounds: Box3 | undefined): LitSill[] {
    return this.sills.filter(
      ({ at, reach, spill }) =>
        !bounds || spill.some((part) => part > 0) || reaches(at, reach + SILL_HALF_METRES, bounds),
    );
  }

  /** Measures a point of the world from the origin. */
  local(point: Point): Vector3 {
    return new Vector3().subVectors(point, this.origin);
  }
}
