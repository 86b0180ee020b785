import { Vector3 } from "three";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import { offset, type Point } from "../../plan/measures.ts";
import { insetOf } from "../../plan/outline.ts";
import type { Doorway, RoomPlan } from "../../plan/room-plan.ts";
import { holdsLight, isDark, isUnlit } from "../../rules/reach.ts";
import type { State } from "../../rules/state.ts";
import { isRocky } from "../../world/interiors.ts";
import { isOutdoors } from "../../world/kit.ts";
import type { Id } from "../../world/script.ts";
import { blend, ramp, scaled } from "../blending.ts";
import type { Air } from "../frame/air.ts";
import type { Ways } from "../frame/sight.ts";
import { OWN_VIEW } from "../frame/view.ts";
import { roomStyle, sceneStyle } from "../kit.ts";
import type { ModelInstance, Triple } from "../models/model.ts";
import { type Scenery, type Space, spaceOf } from "../scenery/build.ts";
import { linear } from "../scenery/lamps.ts";
import type { AirStyle } from "../scenery/style.ts";
import type { Beams } from "./beams.ts";
import type { Daylight } from "./daylight.ts";
import type { Kindling } from "./kindling.ts";
import { RoomLight } from "./room-light.ts";

const DAYLIGHT: Triple = [1, 0.86, 0.6];
/** The light from everywhere, in a room that the great lantern's beam crosses. */
const DAWN: Triple = [1.9, 1.05, 0.4];
/** The glow down the road home. */
const HOMEWARD: Triple = [1, 0.55, 0.12];
const BEFORE_DAWN: Triple = [0.1, 0.16, 0.7];
/** What lies beyond the pool of a light that is carried through a dark room. */
const DEPTHS: Triple = [0.035, 0.1, 0.28];
const GLOOM = { pitchDark: 0.025, withLamp: 0.3 } as const;
/** A level of kindling below that of dusk, at which a lamp's glass does not glow at all. */
const UNLIT = -0.5;
/** Shadows show only as far as the sun outshines the sky. */
const [SUN_GAIN, SKY_GAIN] = [1.45, 0.92];
/** How strongly a bright room shines through its doorway into a dim one. */
const SPILL_GAIN = 42;
/** The lantern and the bounced light do part of the work of a kindled room's dusk. */
const KINDLED_GAIN = 0.68;
const MODEL_LIGHT_STRENGTH = 0.8;
const HELD_GLOW = { radius: 0.9, strength: 1.1 } as const;

/** Wavers round 1, never twice the same way. */
export function flicker(time: number, phase: number, amount: number): number {
  const wave =
    Math.sin(time * 7.3 + phase) * Math.sin(time * 3.1 + phase * 2) + Math.sin(time * 17 + phase) * 0.3;
  return 1 + wave * amount;
}

function phaseOf(lamp: number, centre: Point): number {
  return lamp * 2.4 + ((centre.x * 0.37 + centre.z * 0.61) % 7);
}

/** What is left of a light in the gloom: it turns to the blue of the depths, and then to black. */
function dimmed(light: Triple, gloom: number, deepest = DEPTHS): Triple {
  const depths = scaled(deepest, Math.min(1, gloom / GLOOM.withLamp));
  return gloom === 1 ? light : blend(depths, light, ramp(GLOOM.withLamp, 1, gloom));
}

/** Works out the light in each room, and puts the glow of each source into the air. */
export class Lighting {
  time = 0;
  /** How much of the evening's light open country has. Night falls on all of it while the eye is in a dark room. */
  evening = 1;
  /** The time of day, while any sky is in view. */
  daylight: Daylight | undefined;

  constructor(
    private readonly state: State,
    private readonly plan: FloorPlan,
    private readonly kindling: Kindling,
    private readonly beams: Beams,
    private readonly air: Air,
  ) {}

  private levelOf(space: Space): number {
    return Math.max(...space.flatMap(({ id }) => [this.kindling.levelOf(id), this.beams.dawnIn(id)]));
  }

  /** How much of its dusk a room has: all of it, unless the world says that the room is dark. */
  gloomOf(id: Id): number {
    const { state } = this;
    if (!isUnlit(state, id)) return 1;
    // A light that is carried shows a little of the next room too.
    const carried = holdsLight(state, state.player.id);
    return !carried && isDark(state, id) ? GLOOM.pitchDark : GLOOM.withLamp;
  }

  private openAir(origin: Point, daylight: Daylight, kindled: number, gloom: number): RoomLight {
    const { ambient, sun, haze } = daylight;
    const evening = Math.min(this.evening, gloom);
    return new RoomLight(origin, dimmed(scaled(ambient, SKY_GAIN), evening), kindled, {
      ...daylight,
      sun: scaled(sun, SUN_GAIN * ramp(GLOOM.withLamp, 1, evening)),
      haze: scaled(haze, this.evening),
    });
  }

  /** A room, and then the rest of the hall that it is a bay of. */
  private baysOf(room: RoomPlan): RoomPlan[] {
    const bays = [room];
    for (const { doorways } of bays)
      for (const { isJoin, neighbour = "" } of doorways)
        if (isJoin && bays.every(({ id }) => id !== neighbour)) bays.push(this.plan.room(neighbour));
    return bays;
  }

  lightOf(space: Space, sceneryOf: (room: RoomPlan) => Scenery, ways: Ways): RoomLight {
    const { id, centre, scene } = space[0];
    const scenery = sceneryOf(space[0]);
    const bays = this.baysOf(space[0]);
    const gloom = this.gloomOf(id);
    // What glows by nature in a cave shines as soon as a light is carried in.
    const glimmering = gloom === GLOOM.withLamp && isRocky(scene);
    const { air, lamps } = roomStyle(space[0]);
    const level = glimmering ? 1 : this.levelOf(space);
    const unlit = gloom < 1 && !glimmering;
    const kindled = unlit ? UNLIT : level;
    const outdoors = isOutdoors(scene);
    const daylight = this.state.world.room(id).spec.time && this.daylight;
    const light = daylight
      ? this.openAir(centre, daylight, kindled, gloom)
      : new RoomLight(centre, bays.length > 1 ? this.duskOfHall(bays) : this.duskOf(id, air, level), kindled);
    if (!outdoors)
      for (const room of space)
        for (const doorway of [...room.doorways, ...(room.windows ?? [])])
          if (!doorway.isJoin) this.lightDoorway(light, room, ways.now(room, doorway));
    for (const { mouth, sill } of outdoors ? space[0].doorways : [])
      if (mouth === "daylight") this.air.halo(offset(sill, 1, 0, 1.8), 7, HOMEWARD, 1.3);
    if (unlit) return light;
    const wavering = flicker(this.time, phaseOf(0, centre), lamps.flicker / 2);
    light.burning = daylight ? Math.min(this.evening, gloom) : level * wavering;
    const need = daylight?.lamps ?? 1;
    for (const [index, lamp] of (need > 0 ? scenery.lamps : []).entries()) {
      const phase = phaseOf(index, centre);
      const burning = level * need * flicker(this.time, phase, lamps.flicker);
      const at = lamp.at.clone().add(centre);
      if (lamp.source && level > 0)
        light.addLamp(lamp.source, scaled(lamp.colour, lamps.strength * burning), lamp.reach, !daylight);
      if (lamp.halo > 0)
        this.air.halo(at, lamp.halo * (0.35 + 0.65 * level), lamp.colour, 0.22 * need + 0.46 * burning);
      if (lamp.flame) this.air.flame(at, 0.25 + 0.75 * level, phase);
    }
    for (const bay of bays.slice(1)) this.borrowLamps(light, space[0], bay, sceneryOf(bay));
    for (const { from, to, width, colour } of scenery.shafts) {
      this.air.shaft(from.clone().add(centre), to.clone().add(centre), width, colour);
    }
    for (const room of space) this.air.motes(room, air.motes, 0.4 + 0.6 * level);
    return light;
  }

  private duskOf(id: Id, air: AirStyle, level: number): Triple {
    return this.ambient(id, blend(air.dusk, scaled(air.kindled, KINDLED_GAIN), Math.min(1, level)));
  }

  /** The bays of a hall share their dusk, so that there is no step between them. */
  private duskOfHall(bays: readonly RoomPlan[]): Triple {
    return bays
      .map((bay) => this.duskOf(bay.id, sceneStyle(bay.scene).air, this.levelOf([bay])))
      .reduce((mean, dusk, index) => blend(mean, dusk, 1 / (index + 1)));
  }

  /** Lets the lamps of another bay fall on a room, if they reach it. */
  private borrowLamps(light: RoomLight, room: RoomPlan, bay: RoomPlan, scenery: Scenery): void {
    const { strength, flicker: wavering } = sceneStyle(bay.scene).lamps;
    const level = this.levelOf([bay]);
    for (const [index, { source, colour, reach }] of scenery.lamps.entries()) {
      const at = level > 0 && source?.clone().add(bay.centre);
      if (!at || insetOf(room, at) < -reach) continue;
      const burning = level * flicker(this.time, phaseOf(index, bay.centre), wavering);
      light.addLamp(light.local(at), scaled(colour, strength * burning), reach);
    }
  }

  private spillOf(id: Id): Triple {
    const { air } = roomStyle(this.plan.room(id));
    return this.ambient(id, blend(air.dusk, air.spill, this.levelOf(spaceOf(this.plan, id))));
  }

  private ambient(id: Id, usual: Triple): Triple {
    return blend(
      dimmed(usual, this.gloomOf(id), roomStyle(this.plan.room(id)).air.depths),
      DAWN,
      this.beams.dawnIn(id),
    );
  }

  private lightDoorway(
    light: RoomLight,
    room: RoomPlan,
    { wall, sill, neighbour, mouth, door, word, isInlet }: Doorway,
  ): void {
    const shut = door !== undefined && !this.state.open.get(door);
    const reach = wall.thickness + 0.6;
    const own = this.spillOf(room.id);
    if (mouth !== "daylight" || shut) {
      const beyond = neighbour === undefined ? own : this.spillOf(neighbour);
      const over = (part: 0 | 1 | 2): number =>
        shut ? 0 : SPILL_GAIN * Math.max(0, beyond[part] - own[part]);
      light.addSill(
        sill,
        blend(own, beyond, 0.5),
        reach,
        neighbour === undefined ? undefined : [over(0), over(1), over(2)],
      );
      // A breath of mist, so that a threshold reads as a way on and not as a hole.
      const mist = scaled(roomStyle(room).air.dusk, this.gloomOf(room.id));
      if (neighbour === undefined && !shut && !isInlet)
        this.air.halo(offset(sill, 2.8, 0, 0.9), 3.4, mist, 0.2);
      return;
    }
    const at = (ahead: number, right: number, up: number): Point => offset(sill, ahead, right, up);
    const day = this.beams.daylightBeyond(room.id, word);
    light.addSill(sill, blend(own, scaled(DAYLIGHT, 2.6), day), reach);
    this.air.halo(at(2, 0, 1.6), 6, BEFORE_DAWN, 0.3 * (1 - day));
    light.addLamp(light.local(at(-0.4, 0, 1.9)), scaled(DAYLIGHT, 9 * day), 8);
    this.air.halo(at(0.3, 0, 1.7), 2.6, DAYLIGHT, 0.4 * day);
    for (const right of [-0.55, 0, 0.5]) {
      this.air.shaft(
        at(0.6, right, 2.9),
        at(-3.2, right * 1.5 - 0.8, -0.2),
        0.4 + right * 0.1,
        scaled(DAYLIGHT, 0.3 * day),
      );
    }
  }

  /** The halo round the lantern in hand, which is a miniature close to the eye. */
  addGlowOf({ model, matrix }: ModelInstance, strength: number): void {
    const [light] = model.lights;
    if (!light || strength === 0) return;
    this.air.view = OWN_VIEW;
    const at = new Vector3(...light.at).applyMatrix4(matrix);
    const radius = HELD_GLOW.radius * matrix.getMaxScaleOnAxis();
    this.air.halo(
      at,
      radius,
      linear(light.colour),
      HELD_GLOW.strength * strength * flicker(this.time, 0, 0.08),
    );
  }

  /** Lets a model's own lights fall on its room. */
  addLightsOf({ model, matrix, motion }: ModelInstance, light: RoomLight, opacity: number): void {
    for (const [index, { at, colour, reach, whenActive }] of model.lights.entries()) {
      const power = (whenActive ? motion.active : (light.openAir?.lamps ?? 1)) * opacity;
      if (power === 0) continue;
      const point = new Vector3(...at).applyMatrix4(matrix);
      const burning =
        power *
        flicker(this.time, index + reach, 0.06) *
        (0.5 + 0.5 * Math.min(1, Math.max(0, light.kindled)));
      const hue = linear(colour);
      light.addLamp(light.local(point), scaled(hue, reach * MODEL_LIGHT_STRENGTH * burning), reach);
      this.air.halo(point, reach * 0.19 * matrix.getMaxScaleOnAxis(), hue, 0.42 * burning);
    }
  }
}
