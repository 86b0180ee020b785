import { Vector3 } from "three";
import {
  flatDistance,
  measure,
  offset,
  type Point,
  type Stance,
  stanceAt,
  turnedBy,
} from "../../plan/measures.ts";
import { halfSizeOf, isInOutline } from "../../plan/outline.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { transformPoint, transformStance } from "../../plan/transform.ts";
import { ramp, scaled } from "../blending.ts";
import type { Triple } from "../models/model.ts";
import { chance, fraction } from "../noise.ts";
import type { AirStyle } from "../scenery/style.ts";
import { GLOWS, SPRITES, type Sprite } from "../shaders/air.ts";
import { SIGHT_METRES } from "../shaders/light.ts";
import type { Camera } from "./camera.ts";
import { Quads } from "./quads.ts";
import { OWN_VIEW } from "./view.ts";

const SPRITE_CAPACITY = 480;
/** A glow that is beyond a portal may be drawn this far forward of its sill. */
const SPILL_METRES = 1;
/** Beyond this share of its radius a halo would be too faint to see, and those pixels are two fifths of it. */
const HALO_SHOWN = 0.78;
const MOTES_PER_ROOM = 22;
const PUFFS = 6;
const MOST_MOTES = 48;
const MOTE_METRES = 13;
/** The sky is a lid over an open room, from the top of its arches to just under the next storey. */
const LID = { bottom: 2.74, top: 5.97 } as const;
/** The panels of a lid stand this far inside the backs of the walls, and overlap by half as much. */
const SEAM = 0.01;
const [EAST, UP, NORTH] = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, -1)];

/** Whatever has no substance: glows, flames, beams, pools, motes, glints, blob shadows and the night sky. */
export class Air {
  readonly batches = {
    night: new Quads(80),
    sprites: new Quads(SPRITE_CAPACITY),
    glows: new Quads(SPRITE_CAPACITY),
  };
  /** The one that holds the room whose air is being added. */
  view = OWN_VIEW;
  time = 0;

  constructor(private readonly camera: Camera) {}

  begin(time: number): void {
    this.time = time;
    for (const batch of Object.values(this.batches)) batch.count = 0;
  }

  /** Each is one draw call. */
  get batchesInUse(): number {
    return Object.values(this.batches).filter(({ count }) => count > 0).length;
  }

  private fromEye(point: Point): Vector3 {
    return new Vector3().subVectors(transformPoint(this.view.transform, point), this.camera.eye);
  }

  private addSprite(...quad: Parameters<Quads["add"]>): void {
    const [, , , , sprite = 0] = quad;
    const sprites = this.batches[sprite < GLOWS.length ? "glows" : "sprites"];
    const { portal, window } = this.view;
    if (portal && measure(portal.sill, quad[0].clone().add(this.camera.eye)).ahead < -SPILL_METRES) return;
    sprites.window = window;
    sprites.add(...quad);
  }

  /** Faces the eye. It is drawn `forward` of where it is, at the same apparent size, to clear the wall behind. */
  private billboard(sprite: Sprite, point: Point, radius: number, colour: Triple, forward: number): void {
    const middle = this.fromEye(point);
    const distance = middle.length();
    const nearer = Math.max(0.4, 1 - forward / distance);
    const reach = (axis: Vector3): Vector3 => axis.clone().multiplyScalar(radius * nearer);
    const clear = Math.max(0, 1 - distance / SIGHT_METRES);
    this.addSprite(
      middle.multiplyScalar(nearer),
      reach(this.camera.right),
      reach(this.camera.up),
      scaled(colour, clear),
      SPRITES.indexOf(sprite),
    );
  }

  /** The colour is linear. */
  halo(point: Point, radius: number, [red, green, blue]: Triple, strength: number): void {
    const colour = scaled([red ** 0.6, green ** 0.6, blue ** 0.6], strength);
    this.billboard("halo", point, radius * HALO_SHOWN, colour, radius * 0.7);
  }

  flame(point: Point, size: number, phase: number): void {
    const middle = this.fromEye(point).addScaledVector(UP, 0.19 * size - 0.13);
    const right = this.camera.right.clone().multiplyScalar(0.15 * size);
    const up = UP.clone().multiplyScalar(0.23 * size);
    this.addSprite(middle, right, up, [1, 1, 1], SPRITES.indexOf("flame"), this.time + phase);
  }

  shaft(from: Point, to: Point, width: number, colour: Triple): void {
    const up = this.fromEye(to).sub(this.fromEye(from)).multiplyScalar(0.5);
    const middle = this.fromEye(from).add(up);
    const right = up.clone().cross(middle);
    // Seen along its length, or from within, a flat beam would show for what it is.
    const sideOn = right.length() / (up.length() * middle.length());
    const breathing = 0.9 + 0.1 * Math.sin(this.time * 0.7 + width * 40);
    const clear = ramp(0.3, 1.3, right.length() / up.length());
    const faded = scaled(colour, Math.min(1, sideOn * 1.5) * clear * breathing);
    this.addSprite(middle, right.setLength(-width), up, faded, SPRITES.indexOf("shaft"));
  }

  /** One straight length of a beacon's beam. */
  beam(from: Point, to: Point, halfWidth: number, colour: Triple): void {
    const along = this.fromEye(to).sub(this.fromEye(from)).multiplyScalar(0.5);
    const middle = this.fromEye(from).add(along);
    const right = along.clone().cross(middle).setLength(halfWidth);
    this.addSprite(middle, right, along, colour, SPRITES.indexOf("beam"), this.time);
  }

  sparkle(point: Point, radius: number, colour: Triple): void {
    this.billboard("star", point, radius * (1 + 0.08 * Math.sin(this.time * 5)), colour, 0.45);
  }

  /** Lies on the floor, and reaches so far to each side and ahead. */
  decal(sprite: Sprite, stance: Stance, halfWidth: number, halfDepth: number, colour: Triple): void {
    const seen = this.stanceFromEye(offset(stance, 0, 0, 0.04));
    const [right, ahead] = [axisOf(seen, 0, halfWidth), axisOf(seen, halfDepth, 0)];
    this.addSprite(new Vector3().copy(seen), right, ahead, colour, SPRITES.indexOf(sprite), this.time);
  }

  shadow(point: Point, radius: number): void {
    const middle = this.fromEye(point).addScaledVector(UP, 0.028);
    const reach = (axis: Vector3): Vector3 => axis.clone().multiplyScalar(radius * 1.45);
    this.addSprite(middle, reach(EAST), reach(NORTH), [0.6, 0, 0], SPRITES.indexOf("shadow"));
  }

  glints(middle: Point, radius: number): void {
    this.halo(middle, radius * 2.2, [1, 0.75, 0.35], 0.22);
    for (let spark = 0; spark < 3; spark++) {
      const beat = this.time * 0.55 + spark / 3 + 0.3;
      const stray = (axis: number): number =>
        (chance(Math.floor(beat) * 3 + spark, axis) - 0.5) * radius * 1.7;
      const at = { x: middle.x + stray(0), y: middle.y + stray(1), z: middle.z + stray(2) };
      this.billboard("star", at, 0.11 * Math.sin(fraction(beat) * Math.PI) ** 2, [1.2, 1.1, 0.8], radius);
    }
  }

  /** Steam or smoke, which spreads and thins as it climbs. */
  plume({ x, y, z }: Point, rise: number): void {
    for (let puff = 0; puff < PUFFS; puff++) {
      const age = fraction((this.time * 0.2) / Math.sqrt(rise) + puff / PUFFS);
      const at = { x: x + age * age * rise * 0.25, y: y + age * rise, z };
      const colour = scaled([0.62, 0.6, 0.6], Math.min(1, age * 8) * (1 - age));
      this.billboard("halo", at, rise * (0.16 + 0.35 * age), colour, 0);
    }
  }

  motes(room: RoomPlan, { colour, size, roaming }: AirStyle["motes"], brightness: number): void {
    const { centre } = room;
    if (flatDistance(centre, this.camera.eyeIn(this.view.transform)) > MOTE_METRES) return;
    const half = halfSizeOf(room);
    const seed = Math.round(centre.x * 31 + centre.z * 17);
    for (let mote = 0; mote < Math.min(MOST_MOTES, (MOTES_PER_ROOM * (half.x + half.z)) / 6); mote++) {
      const luck = (part: number): number => chance(seed + mote * 7, part);
      const drift = (part: number): number =>
        Math.sin(this.time * (0.15 + luck(part) * 0.35) + luck(part + 1) * 9);
      const across = (part: number, reach: number): number =>
        (luck(part) * 2 - 1) * (reach - roaming) + drift(part + 1) * roaming;
      const at = {
        x: centre.x + across(0, half.x),
        y: centre.y + 0.7 + luck(4) * 2 + drift(5) * 0.4,
        z: centre.z + across(8, half.z),
      };
      if (!isInOutline(room, at)) continue;
      const pulse = 0.55 + 0.45 * Math.sin(this.time * (0.8 + luck(12)) + luck(13) * 9);
      const near = Math.min(1, this.fromEye(at).lengthSq() / 2);
      this.billboard("halo", at, size * 1.25, scaled(colour, pulse * brightness * near * 1.6), 0);
    }
  }

  /** Being solid, the lid hides whatever stands beyond the walls. */
  nightOver(room: RoomPlan, dawn: number): void {
    const { night } = this.batches;
    const [middle, half] = [(LID.bottom + LID.top) / 2, (LID.top - LID.bottom + SEAM) / 2];
    const { centre, doorways } = room;
    // The lid is a square that reaches to the sills.
    const reach = flatDistance(centre, doorways[0]?.sill ?? centre) - SEAM / 2;
    addCeiling(night, this.stanceFromEye(offset(stanceAt(centre, 0), 0, 0, LID.top)), reach, reach, dawn);
    for (let quarters = 0; quarters < 4; quarters++) {
      const panel = offset(turnedBy(stanceAt(centre, 0), quarters), reach - SEAM / 2, 0, middle);
      if (doorways.some(({ isJoin, sill }) => isJoin && flatDistance(sill, panel) < 1)) continue;
      addPanel(night, this.stanceFromEye(panel), reach, half, dawn);
    }
  }

  private stanceFromEye(stance: Stance): Stance {
    return stanceAt(this.fromEye(stance), transformStance(this.view.transform, stance).yaw);
  }
}

function axisOf(stance: Stance, ahead: number, right: number): Vector3 {
  return new Vector3().subVectors(offset(stance, ahead, right), stance);
}

function addCeiling(
  sky: Quads,
  middle: Stance,
  halfWidth: number,
  halfDepth: number,
  brightness: number,
): void {
  const colour = scaled([1, 1, 1], brightness);
  sky.add(new Vector3().copy(middle), axisOf(middle, halfDepth, 0), axisOf(middle, 0, halfWidth), colour);
}

/** It is seen by one who faces as its stance does. */
function addPanel(
  sky: Quads,
  middle: Stance,
  halfWidth: number,
  halfHeight: number,
  brightness: number,
): void {
  const colour = scaled([1, 1, 1], brightness);
  sky.add(new Vector3().copy(middle), axisOf(middle, 0, halfWidth), new Vector3(0, halfHeight, 0), colour);
}
