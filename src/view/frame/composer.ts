import { Vector3 } from "three";
import { doorwayBetween, doorwayNow, isPortal } from "../../plan/doorways.ts";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import type { ItemPoses } from "../../plan/item-pose.ts";
import { type Eye, flatDistance, measure, offset, type Point } from "../../plan/measures.ts";
import { isWithin } from "../../plan/outline.ts";
import type { Doorway, RoomPlan } from "../../plan/room-plan.ts";
import { inverseOf } from "../../plan/transform.ts";
import type { GameEvent } from "../../rules/events.ts";
import { isDark } from "../../rules/reach.ts";
import type { State } from "../../rules/state.ts";
import { isOutdoors } from "../../world/kit.ts";
import type { TimeOfDay } from "../../world/places.ts";
import type { Id } from "../../world/script.ts";
import { ActorViews } from "../actors/actor-views.ts";
import { GhostView } from "../actors/ghost-view.ts";
import { HAND } from "../actors/hand.ts";
import { mix } from "../blending.ts";
import { countryKit, sceneStyle } from "../kit.ts";
import { Atmosphere } from "../light/atmosphere.ts";
import type { Baker } from "../light/baking/baker.ts";
import { settingOf } from "../light/baking/setting.ts";
import { Beams } from "../light/beams.ts";
import { Kindling } from "../light/kindling.ts";
import { Lighting } from "../light/lighting.ts";
import { RoomLight } from "../light/room-light.ts";
import { AT_REST, type ModelInstance, prepared } from "../models/model.ts";
import { GRADES } from "../quality.ts";
import { type Scenery, type Space, spaceOf } from "../scenery/build.ts";
import { FloorMarks } from "../scenery/floor-marks.ts";
import { Inlets } from "../scenery/inlets.ts";
import { TUNNEL_METRES } from "../scenery/mouths.ts";
import { placardsIn } from "../scenery/placards.ts";
import { matrixOf, PropViews } from "../scenery/prop-views.ts";
import { SceneryStore } from "../scenery/store.ts";
import type { Work } from "../work.ts";
import type { Air } from "./air.ts";
import { addBeams } from "./beam-sprites.ts";
import { withinBudget } from "./budget.ts";
import { type Camera, overlap, union } from "./camera.ts";
import type { Frame } from "./draw.ts";
import { DrawCollector, type FrameDraft, MODEL_KINDS, type ModelKind } from "./draw-collector.ts";
import { Lookahead } from "./lookahead.ts";
import { shadowMapsOf } from "./shadows.ts";
import { type RoomInstance, standpointOf, visibleRooms, type Ways } from "./sight.ts";
import type { View } from "./view.ts";

/** The meadow outside is only just to be made out, and its sky is lost in the fog. */
const BEFORE_DAWN = { kindled: -0.45, veil: 0.9 } as const;
const HAND_LEAST_LIGHT = 0.8;
/** Signs dim less than the room round them, so that they can be read by a carried light. */
const SIGN_GLOOM_POWER = 0.35;
/** A figure that is this near a portal may be partly through it. */
const STRADDLE_METRES = 1.5;
/** From the highest hilltop, the edge of the land is less than this far below the level of the eye. */
const SKY_DIP_RADIANS = 0.14;
const SCENERY_WEIGHT = { indoors: 0.1, outdoors: 0.4 } as const;

/** A room that may be seen, and what adds its contents to the frame. */
interface ShownRoom extends RoomInstance {
  readonly collector: DrawCollector;
}

/** Decides what each frame of one game shows. It needs no graphics context. */
export class Composer {
  readonly actors: ActorViews;
  readonly lookahead: Lookahead;
  readonly ghost = new GhostView();
  baker: Baker | undefined;
  private readonly props: PropViews;
  private readonly inlets: Inlets;
  private readonly ways: Ways = {
    now: ({ id }, doorway) =>
      doorway.isInlet ? this.inlets.now(id, doorway) : doorwayNow(this.state, id, doorway),
    blocks: (door) => this.props.blocks(door),
  };
  private readonly kindling: Kindling;
  private readonly beams: Beams;
  private readonly floorMarks: FloorMarks;
  private readonly lighting: Lighting;
  private readonly atmosphere: Atmosphere;
  private readonly store: SceneryStore;
  private here: RoomPlan;
  private clock = 0;

  constructor(
    readonly state: State,
    private readonly plan: FloorPlan,
    items: ItemPoses,
    private readonly camera: Camera,
    private readonly air: Air,
  ) {
    this.actors = new ActorViews(state, plan, items);
    this.props = new PropViews(state, plan);
    this.inlets = new Inlets(plan);
    this.kindling = new Kindling(state, plan);
    this.beams = new Beams(state);
    this.floorMarks = new FloorMarks(state.world, this.props, air);
    this.lighting = new Lighting(state, plan, this.kindling, this.beams, air);
    this.atmosphere = new Atmosphere(this.lighting, camera);
    this.store = new SceneryStore(plan);
    this.lookahead = new Lookahead(plan, (room) => this.prepare(room));
    this.here = plan.room(state.room.id);
  }

  react(events: readonly GameEvent[]): void {
    for (const part of [this.actors, this.props, this.kindling]) part.react(events);
    this.inlets.react(events, this.state.player.id);
    this.lookahead.rest();
  }

  snap(): void {
    for (const part of [this.actors, this.props, this.kindling, this.beams, this.inlets]) part.snap();
  }

  compose(givenEye: Eye, room: Id, seconds: number, still: boolean, grade = GRADES.low): Frame {
    const { camera, air, atmosphere, props, lighting } = this;
    const { here, eye } = standpointOf(this.plan, room, givenEye, this.ways);
    if (here.id !== this.here.id) this.baker?.clear();
    this.here = here;
    this.inlets.advance(here, eye, seconds);
    this.clock += seconds;
    const time = still ? 0 : this.clock;
    lighting.time = time;
    camera.lookFrom(eye);
    air.begin(time);
    props.advance(seconds, still);
    this.beams.advance(here.id, seconds, still);
    const { instances, views } = visibleRooms(this.plan, camera, here, this.ways);
    this.kindling.advance(here.id, seconds);
    lighting.evening = atmosphere.easeEvening(here, seconds);
    const underSky = instances.find((one) => this.timeIn(one.room));
    lighting.daylight = atmosphere.easeDaylight(underSky && this.timeIn(underSky.room), seconds);

    const frame: FrameDraft = {
      camera,
      air,
      lighting,
      candidates: [],
      placards: [],
      skies: [],
      unseen: grade.shadows && [],
    };
    // A stairwell is added as a whole, with the room at its foot.
    const shown = instances
      .filter(({ room: { id, staircase } }) => id !== staircase?.head)
      .flatMap((instance) => this.addSpace(frame, instance, instances));
    this.addDoors(shown);
    const hand = this.addActors(shown, seconds, still);

    const { candidates, placards, skies } = frame;
    const portalCalls = views.length + (views.at(-1)?.depth ?? 0);
    const draws = withinBudget(
      candidates,
      portalCalls + skies.length + air.batchesInUse + Math.min(1, placards.length),
      grade.budget,
    );
    placards.sort((one, other) => flatDistance(one.stance, eye) - flatDistance(other.stance, eye));
    this.lookahead.advance(here.id, seconds);
    this.baker?.advance(seconds);
    const composed: Frame = {
      camera,
      draws,
      views,
      skies,
      leftOut: candidates.length - draws.length,
      air,
      placards,
      time,
      fog: atmosphere.easeFog(here, seconds),
      lantern: atmosphere.easeLantern(here, hand, this.actors.hand.swing, seconds),
    };
    return frame.unseen
      ? { ...composed, shadows: shadowMapsOf(composed, frame.unseen, grade.budget) }
      : composed;
  }

  /** Only a room under a written world's sky has one. */
  private timeIn({ id }: RoomPlan): TimeOfDay | undefined {
    return this.state.world.room(id).spec.time;
  }

  /** How far a space's still shadows have grown. They are asked for if there are none. */
  private bake(space: Space, scenery: Scenery): number | undefined {
    const time = this.timeIn(space[0]);
    return this.baker?.shareOf(scenery.mesh, () =>
      settingOf(space, scenery, this.props, time && countryKit().daylights[time]),
    );
  }

  private addSpace(
    frame: FrameDraft,
    { room: { id }, view }: RoomInstance,
    instances: readonly RoomInstance[],
  ): ShownRoom[] {
    const { lighting } = this;
    const space = spaceOf(this.plan, id);
    const [foot, head = foot] = space;
    const rooms = space.map((room) => room.id);
    const beside = instances.filter((one) => one.view === view);
    const parts = beside.filter((one) => rooms.includes(one.room.id));
    const outdoors = isOutdoors(foot.scene);
    const scenery = this.store.get(this.store.requestFor(space));
    const window = parts.map((part) => part.window).reduce(union);
    const collector = new DrawCollector(frame, view, window, () =>
      lighting.lightOf(
        space,
        (room) => (room === foot ? scenery : this.store.get(this.store.requestFor([room]))),
        this.ways,
      ),
    );
    const remoteness = collector.distanceTo(foot.centre) * SCENERY_WEIGHT[outdoors ? "outdoors" : "indoors"];
    collector.addScenery(scenery.mesh, { rooms, remoteness, baked: this.bake(space, scenery) });
    // A lid hides the rooms next door. A written world's rooms have none, and so can have the whole sky.
    const daylight = this.timeIn(foot) && lighting.daylight;
    const sky = daylight && overlap(view.window, this.camera.above(SKY_DIP_RADIANS));
    if (sky) frame.skies.push({ view, window: sky, daylight, brightness: lighting.evening });
    if (!daylight && sceneStyle(head.scene).roof === "sky")
      this.air.nightOver(head, this.beams.dawnIn(head.id));
    addMouths(collector, this.beams, parts, scenery, beside, remoteness);

    for (const room of space) {
      this.floorMarks.add(room, lighting.gloomOf(room.id));
      addBeams(this.air, collector.light, room, this.beams.raysIn(room.id));
      const brightness =
        (outdoors ? 0.9 : 0.6 + 0.25 * Math.max(0, collector.light.kindled)) *
        lighting.gloomOf(room.id) ** SIGN_GLOOM_POWER;
      const doorways = room.doorways.map((doorway) => this.ways.now(room, doorway));
      for (const placard of placardsIn(room, doorways, collector.eye, brightness))
        collector.addPlacard(placard);
      for (const prop of room.props) {
        const showing = this.props.propIn(room, prop);
        if (showing)
          collector.addModel(showing, prop.spot === "backdrop" ? MODEL_KINDS.backdrop : MODEL_KINDS.prop);
      }
    }
    for (const { model, stance } of scenery.ornaments) {
      const matrix = matrixOf({ ...new Vector3().addVectors(stance, foot.centre), yaw: stance.yaw });
      const motion = { ...AT_REST, time: lighting.time };
      collector.addModel({ id: head.id, model, room: head.id, matrix, motion }, MODEL_KINDS.ornament);
    }
    return parts.map((part) => ({ ...part, collector }));
  }

  /** A door that can be seen from both its rooms is added once, in the light of the further. A portal cuts one in two. */
  private addDoors(shown: readonly ShownRoom[]): void {
    const hung: { view: View; sill: Point }[] = [];
    for (const { room, view, doorways, entrance, collector } of shown.toReversed()) {
      for (const doorway of doorways.values()) {
        const { sill, door, isInlet } = doorway;
        const isHung = hung.some((other) => other.view === view && isSamePlace(other.sill, sill));
        // Two folds may stand back to back, each with a door of its own.
        const isShared = doorway.neighbour !== undefined && !isPortal(doorway);
        if (isShared && door !== undefined) hung.push({ view, sill });
        const parts = [
          isInlet && this.inlets.shutterIn(room.id, doorway, doorway === entrance),
          this.props.foldIn(room, doorway),
          !(isShared && isHung) && this.props.doorIn(room, doorway),
        ];
        for (const part of parts) if (part) collector.addModel(part, MODEL_KINDS.door);
      }
    }
  }

  /** Gives the lantern in hand, unless the player is in the dark. */
  private addActors(shown: readonly ShownRoom[], seconds: number, still: boolean): ModelInstance | undefined {
    const { camera, actors, here } = this;
    const addWhereSeen = (showing: ModelInstance, kind: ModelKind): void => {
      for (const { room, doorways, collector } of shown) {
        if (room.id === showing.room) collector.addModel(showing, kind);
        for (const doorway of doorways.values()) {
          const half = throughPortal(showing, doorway);
          if (half) collector.addModel(half, kind);
        }
      }
    };
    actors.setLens({ fieldOfView: camera.fieldOfView, aspect: camera.lens.aspect });
    const eyeIn = (id: Id): Eye | undefined => shown.find(({ room }) => room.id === id)?.collector.eye;
    const showings = actors.showings(
      camera.eye,
      new Set(shown.map(({ room }) => room.id)),
      seconds,
      still,
      eyeIn,
    );
    for (const showing of showings) if (showing.id !== HAND) addWhereSeen(showing, MODEL_KINDS.actor);
    const ghost = this.ghost.showing(this.lighting.time, seconds);
    if (ghost) addWhereSeen(ghost, MODEL_KINDS.ghost);
    const showing = showings.find(({ id }) => id === HAND);
    if (!showing || (this.lighting.gloomOf(here.id) < 1 && isDark(this.state, here.id))) return undefined;
    const { geometry } = showing.model;
    shown[0]?.collector.add({ geometry, showing, inHand: true, leastLight: HAND_LEAST_LIGHT, remoteness: 0 });
    return showing;
  }

  private *prepare(room: RoomPlan): Work {
    const space = spaceOf(this.plan, room.id);
    const request = this.store.requestFor(space);
    yield* this.store.prepare(request);
    for (const { model } of this.store.get(request).ornaments) yield* prepared(model);
    for (const part of space) {
      yield* this.props.prepare(part);
      yield* this.actors.prepare(part.id);
    }
    if (doorwayBetween(this.here, room.id)) this.bake(space, this.store.get(request));
  }

  dispose(): void {
    this.baker?.clear();
    this.store.clear();
  }
}

/** Something that is partly through a portal from the room beyond, in the coordinates of this side. */
function throughPortal(showing: ModelInstance, doorway: Doorway): ModelInstance | undefined {
  if (doorway.neighbour !== showing.room || !isPortal(doorway)) return undefined;
  const matrix = matrixOf(inverseOf(doorway.transform)).multiply(showing.matrix);
  const { ahead, right } = measure(doorway.sill, new Vector3().setFromMatrixPosition(matrix));
  if (Math.abs(ahead) > STRADDLE_METRES || Math.abs(right) > doorway.halfWidth) return undefined;
  const shadow = showing.shadow && { ...showing.shadow, y: showing.shadow.y - doorway.transform.y };
  return { ...showing, matrix, shadow };
}

function isSamePlace(one: Point, other: Point): boolean {
  return flatDistance(one, other) + Math.abs(one.y - other.y) < 0.01;
}

/** What lies beyond the thresholds of a space that are in view. `parts` are its rooms, the lower first. */
function addMouths(
  collector: DrawCollector,
  beams: Beams,
  parts: readonly RoomInstance[],
  { mouths }: Scenery,
  beside: readonly RoomInstance[],
  remoteness: number,
): void {
  for (const { storey, doorway: index, geometry } of mouths) {
    const part = parts[storey];
    const wall = part?.room.doorways[index]?.wall;
    const doorway = wall && part.doorways.get(wall);
    if (!doorway || doorway.neighbour !== undefined) continue;
    // A mouth reaches outside its room, where another that is in view may stand.
    const end = offset(doorway.sill, TUNNEL_METRES);
    if (beside.some(({ room }) => isWithin(room, end))) continue;
    if (doorway.mouth !== "daylight") {
      collector.add({ geometry, remoteness });
      continue;
    }
    const { origin, dusk } = collector.light;
    const day = beams.daylightBeyond(part.room.id, doorway.word);
    const light = new RoomLight(origin, dusk, mix(BEFORE_DAWN.kindled, 1, day));
    collector.add({ geometry, remoteness, light, veil: BEFORE_DAWN.veil * (1 - day) });
  }
}
