import { type BufferGeometry, Sphere, Vector3 } from "three";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import type { ItemPoses } from "../../plan/item-pose.ts";
import { type Eye, offset, PITCH, type Point } from "../../plan/measures.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import type { GameEvent } from "../../rules/events.ts";
import { isDark } from "../../rules/reach.ts";
import type { State } from "../../rules/state.ts";
import { isOutdoors } from "../../world/kit.ts";
import type { Id } from "../../world/script.ts";
import { Cast } from "../cast/cast.ts";
import { Ghost } from "../cast/ghost.ts";
import { HAND } from "../cast/hand.ts";
import { Atmosphere } from "../light/atmosphere.ts";
import { Kindling } from "../light/kindling.ts";
import { Lighting } from "../light/lighting.ts";
import { RoomLight } from "../light/room-light.ts";
import { AT_REST, prepared, type Showing } from "../models/model.ts";
import { orderForOutside, type Scenery, type Space, spaceOf } from "../scenery/build.ts";
import { Fittings, matrixOf } from "../scenery/fittings.ts";
import { buildLand } from "../scenery/land.ts";
import { placardsIn } from "../scenery/placards.ts";
import { SceneryStore } from "../scenery/store.ts";
import { STYLES } from "../scenery/styles/index.ts";
import { MAX_LAMPS } from "../shaders/light.ts";
import type { Work } from "../work.ts";
import type { Air } from "./air.ts";
import { withinBudget } from "./budget.ts";
import { type Camera, union, WHOLE_SCREEN } from "./camera.ts";
import type { Frame } from "./draw.ts";
import { Lookahead } from "./lookahead.ts";
import { ROLES, Shot } from "./shot.ts";
import { survey } from "./sight.ts";

const HAND_LEAST_LIGHT = 0.8;
/** Signs dim less than the room round them, so that they can be read by a carried light. */
const SIGN_GLOOM_POWER = 0.35;
/** How far from a room's middle its trees and houses may reach. */
const OUTDOOR_RADIUS = 8.5;
const SCENERY_WEIGHT = { indoors: 0.1, outdoors: 0.4 } as const;

/** Decides what each frame of one game shows. It needs no graphics context. */
export class Composer {
  readonly cast: Cast;
  readonly lookahead: Lookahead;
  readonly ghost = new Ghost();
  private readonly fittings: Fittings;
  private readonly kindling: Kindling;
  private readonly lighting: Lighting;
  private readonly atmosphere: Atmosphere;
  private readonly store: SceneryStore;
  private land: BufferGeometry | undefined;
  private here: RoomPlan;
  private clock = 0;

  constructor(
    readonly state: State,
    private readonly plan: FloorPlan,
    items: ItemPoses,
    private readonly camera: Camera,
    private readonly air: Air,
  ) {
    this.cast = new Cast(state, plan, items);
    this.fittings = new Fittings(state, plan);
    this.kindling = new Kindling(state, plan);
    this.lighting = new Lighting(state, plan, this.kindling, air);
    this.atmosphere = new Atmosphere(this.lighting, camera);
    this.store = new SceneryStore(plan);
    this.lookahead = new Lookahead(plan, (room) => this.prepare(room));
    this.here = plan.room(state.room.id);
  }

  react(events: readonly GameEvent[]): void {
    for (const part of [this.cast, this.fittings, this.kindling]) part.react(events);
    this.lookahead.rest();
  }

  snap(): void {
    for (const part of [this.cast, this.fittings, this.kindling]) part.snap();
  }

  topOf(id: Id): Point | undefined {
    return this.cast.topOf(id) ?? this.fittings.topOf(id, this.here);
  }

  compose(eye: Eye, room: Id, seconds: number, still: boolean): Frame {
    const { camera, air, atmosphere, fittings, lighting } = this;
    this.clock += seconds;
    const time = still ? 0 : this.clock;
    lighting.time = time;
    camera.lookFrom(eye);
    air.begin(time);
    fittings.advance(seconds, still);
    const sight = survey(this.plan, camera, room, (door) => fittings.blocks(door));
    const shot = new Shot(sight, camera, air, lighting);
    this.here = sight.here;
    this.kindling.advance(sight.here.id, seconds);
    lighting.evening = atmosphere.easeEvening(sight.here, seconds);

    for (const id of sight.rooms.keys())
      if (!shot.lights.has(id)) this.addSpace(shot, spaceOf(this.plan, id));
    if (sight.country) this.addCountry(shot, sight.country);
    const doors = new Map(sight.doorways.map((seen) => [seen.doorway.door, seen]));
    for (const seen of doors.values()) {
      const door = fittings.doorIn(seen.room, seen.doorway);
      if (door) shot.addModel(door, ROLES.door);
    }
    const hand = this.addCast(shot, seconds, still);

    const draws = withinBudget(shot.candidates, air.batchesInUse + Math.min(1, shot.placards.length));
    const placards = shot.placards.sort(
      (one, other) => shot.distanceTo(one.stance) - shot.distanceTo(other.stance),
    );
    this.lookahead.advance(sight.here.id, seconds);
    return {
      camera,
      draws,
      leftOut: shot.candidates.length - draws.length,
      air,
      placards,
      time,
      fog: atmosphere.easeFog(sight.here, seconds),
      lantern: atmosphere.easeLantern(sight.here, hand, seconds),
    };
  }

  private addSpace(shot: Shot, space: Space): void {
    const { camera, lighting } = this;
    const [foot, head = foot] = space;
    const outdoors = isOutdoors(foot.scene);
    const scenery = this.store.get(this.store.orderFor(space));
    const light = lighting.lightOf(space, scenery, shot.sight.country);
    for (const { id } of space) shot.lights.set(id, light);
    const remoteness = shot.distanceTo(foot.centre) * SCENERY_WEIGHT[outdoors ? "outdoors" : "indoors"];
    const rooms = space.map(({ id }) => id);
    if (outdoors)
      shot.addScenery(scenery.mesh, WHOLE_SCREEN, { light, rooms, remoteness, ...shot.hazeAt(foot.centre) });
    else {
      const window = space.map(({ id }) => shot.sight.rooms.get(id) ?? WHOLE_SCREEN).reduce(union);
      shot.addScenery(scenery.mesh, window, { light, rooms, remoteness });
    }
    if (STYLES[head.scene].roof === "sky" && !isOutdoors(this.here.scene)) this.air.nightOver(head);
    this.addMouths(shot, space, scenery, light, remoteness);

    for (const room of space) {
      const brightness =
        (outdoors ? 0.9 : 0.6 + 0.25 * Math.max(0, light.kindled)) *
        lighting.gloomOf(room.id) ** SIGN_GLOOM_POWER;
      shot.placards.push(...placardsIn(room, camera.eye, brightness));
      for (const prop of room.props) {
        const showing = this.fittings.propIn(room, prop);
        if (showing) shot.addModel(showing, prop.spot === "backdrop" ? ROLES.backdrop : ROLES.prop);
      }
    }
    for (const { model, stance } of scenery.ornaments) {
      const matrix = matrixOf({ ...new Vector3().addVectors(stance, foot.centre), yaw: stance.yaw });
      const motion = { ...AT_REST, time: lighting.time };
      shot.addModel({ id: head.id, model, room: head.id, matrix, motion }, ROLES.ornament);
    }
  }

  private addMouths(
    { sight, candidates }: Shot,
    space: Space,
    { mouths }: Scenery,
    light: RoomLight,
    remoteness: number,
  ): void {
    for (const { storey, side, geometry } of mouths) {
      const seen = sight.doorways.find(
        ({ room, doorway }) => room.id === space[storey]?.id && doorway.side === side,
      );
      if (!seen) continue;
      // A mouth reaches into the next cell, where another room in view may stand.
      const beyond = new Vector3().copy(offset(seen.room.centre, side, PITCH));
      if ([...sight.rooms.keys()].some((id) => beyond.distanceTo(this.plan.room(id).centre) < 1)) continue;
      const sunlit = seen.doorway.mouth === "daylight";
      candidates.push({
        geometry,
        remoteness,
        light: sunlit ? new RoomLight(light.origin, light.dusk, 1) : light,
      });
    }
  }

  /** The land, the sky, and the outsides of the rooms that are indoors. */
  private addCountry(shot: Shot, country: readonly RoomPlan[]): void {
    const { camera, lighting } = this;
    this.land ??= buildLand();
    this.air.duskAllRound(lighting.evening);
    const light = lighting.openAir(this.here.centre, camera.eye, country, MAX_LAMPS);
    shot.candidates.push({ geometry: this.land, light, remoteness: -1 });
    const inView = camera.frustumOf(WHOLE_SCREEN);
    for (const room of country) {
      const { centre } = room;
      if (
        isOutdoors(room.scene) ||
        !inView.intersectsSphere(new Sphere(new Vector3().copy(centre), OUTDOOR_RADIUS))
      )
        continue;
      shot.addScenery(this.store.get(orderForOutside(room)).mesh, WHOLE_SCREEN, {
        light: lighting.openAir(centre, centre, country, MAX_LAMPS / 2),
        ...shot.hazeAt(centre),
        remoteness: shot.distanceTo(centre) * SCENERY_WEIGHT.indoors,
      });
    }
  }

  /** Gives the lantern in hand, unless the player is in the dark. */
  private addCast(shot: Shot, seconds: number, still: boolean): Showing | undefined {
    const { camera, cast, here } = this;
    cast.setLens({ fieldOfView: camera.fieldOfView, aspect: camera.lens.aspect });
    const showings = cast.showings(camera.eye, new Set(shot.sight.rooms.keys()), seconds, still);
    for (const showing of showings) if (showing.id !== HAND) shot.addModel(showing, ROLES.cast);
    const ghost = this.ghost.showing(this.lighting.time, seconds);
    if (ghost && shot.sight.rooms.has(ghost.room)) shot.addModel(ghost, ROLES.ghost);
    const [showing, light] = [showings.find(({ id }) => id === HAND), shot.lights.get(here.id)];
    if (!showing || !light || (this.lighting.gloomOf(here.id) < 1 && isDark(this.state, here.id)))
      return undefined;
    const { geometry } = showing.model;
    shot.candidates.push({
      geometry,
      light,
      showing,
      inHand: true,
      leastLight: HAND_LEAST_LIGHT,
      remoteness: 0,
    });
    return showing;
  }

  private *prepare(room: RoomPlan): Work {
    const space = spaceOf(this.plan, room.id);
    const order = this.store.orderFor(space);
    yield* this.store.prepare(order);
    if (isOutdoors(this.here.scene) && !isOutdoors(room.scene))
      yield* this.store.prepare(orderForOutside(room));
    for (const { model } of this.store.get(order).ornaments) yield* prepared(model);
    for (const part of space) {
      yield* this.fittings.prepare(part);
      yield* this.cast.prepare(part.id);
    }
  }

  dispose(): void {
    this.store.clear();
    this.land?.dispose();
  }
}
