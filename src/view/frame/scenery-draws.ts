import { Vector3 } from "three";
import { isPortal } from "../../plan/doorways.ts";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import { flatDistance, offset, type Point } from "../../plan/measures.ts";
import { isWithin } from "../../plan/outline.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import type { State } from "../../rules/state.ts";
import { isOutdoors } from "../../world/kit.ts";
import type { TimeOfDay } from "../../world/places.ts";
import { mix } from "../blending.ts";
import { countryKit, sceneStyle } from "../kit.ts";
import type { Baker } from "../light/baking/baker.ts";
import { settingOf } from "../light/baking/setting.ts";
import type { Beams } from "../light/beams.ts";
import type { Lighting } from "../light/lighting.ts";
import { RoomLight } from "../light/room-light.ts";
import { AT_REST, prepared } from "../models/model.ts";
import { type Scenery, type Space, spaceOf } from "../scenery/build.ts";
import { FloorMarks } from "../scenery/floor-marks.ts";
import type { Inlets } from "../scenery/inlets.ts";
import { TUNNEL_METRES } from "../scenery/mouths.ts";
import { placardsIn } from "../scenery/placards.ts";
import { matrixOf, type PropViews } from "../scenery/prop-views.ts";
import { SceneryStore } from "../scenery/store.ts";
import type { Work } from "../work.ts";
import type { Air } from "./air.ts";
import { addBeams } from "./beam-sprites.ts";
import { type Camera, overlap, withWindow } from "./camera.ts";
import { DrawCollector, type FrameDraft, MODEL_KINDS } from "./draw-collector.ts";
import type { RoomInstance, Ways } from "./sight.ts";
import type { View } from "./view.ts";

/** The meadow outside is only just to be made out, and its sky is lost in the fog. */
const BEFORE_DAWN = { kindled: -0.45, veil: 0.9 } as const;
/** Signs dim less than the room round them, so that they can be read by a carried light. */
const SIGN_GLOOM_POWER = 0.35;
/** From the highest hilltop, the edge of the land is less than this far below the level of the eye. */
const SKY_DIP_RADIANS = 0.14;
const SCENERY_WEIGHT = { indoors: 0.1, outdoors: 0.4 } as const;

/** A room that may be seen, and what adds its contents to the frame. */
export interface ShownRoom extends RoomInstance {
  readonly collector: DrawCollector;
}

/** What the scenery is drawn from. The composer keeps each of these up to date. */
interface Given {
  readonly state: State;
  readonly plan: FloorPlan;
  readonly camera: Camera;
  readonly air: Air;
  readonly ways: Ways;
  readonly props: PropViews;
  readonly inlets: Inlets;
  readonly beams: Beams;
  readonly lighting: Lighting;
}

/** Adds to a frame the rooms that may be seen, with their signs, props and doors. */
export class SceneryDraws {
  baker: Baker | undefined;
  private readonly floorMarks: FloorMarks;
  private readonly store: SceneryStore;

  constructor(private readonly given: Given) {
    this.floorMarks = new FloorMarks(given.state.world, given.props, given.air);
    this.store = new SceneryStore(given.plan);
  }

  /** Only a room under a written world's sky has one. */
  timeIn({ id }: RoomPlan): TimeOfDay | undefined {
    return this.given.state.world.room(id).spec.time;
  }

  /** How far a space's still shadows have grown. They are asked for if there are none. */
  private bake(space: Space, scenery: Scenery): number | undefined {
    const time = this.timeIn(space[0]);
    return this.baker?.shareOf(scenery.mesh, () =>
      settingOf(space, scenery, this.given.props, time && countryKit().daylights[time]),
    );
  }

  addSpace(
    frame: FrameDraft,
    { room: { id }, view }: RoomInstance,
    instances: readonly RoomInstance[],
  ): ShownRoom[] {
    const { lighting } = this.given;
    const space = spaceOf(this.given.plan, id);
    const [foot, head = foot] = space;
    const rooms = space.map((room) => room.id);
    const beside = instances.filter((one) => one.view === view);
    const parts = beside.filter((one) => rooms.includes(one.room.id));
    const outdoors = isOutdoors(foot.scene);
    const scenery = this.store.get(this.store.requestFor(space));
    const windows = parts.flatMap((part) => part.windows).reduce(withWindow, []);
    const collector = new DrawCollector(frame, view, windows, () =>
      lighting.lightOf(
        space,
        (room) => (room === foot ? scenery : this.store.get(this.store.requestFor([room]))),
        this.given.ways,
      ),
    );
    const remoteness = collector.distanceTo(foot.centre) * SCENERY_WEIGHT[outdoors ? "outdoors" : "indoors"];
    collector.addScenery(scenery.mesh, { rooms, remoteness, baked: this.bake(space, scenery) });
    // A lid hides the rooms next door. A written world's rooms have none, and so can have the whole sky.
    const daylight = this.timeIn(foot) && lighting.daylight;
    const sky = daylight && overlap(view.window, this.given.camera.above(SKY_DIP_RADIANS));
    if (sky) frame.skies.push({ view, window: sky, daylight, brightness: lighting.evening });
    if (!daylight && sceneStyle(head.scene).roof === "sky")
      this.given.air.nightOver(head, this.given.beams.dawnIn(head.id));
    addMouths(collector, this.given.beams, parts, scenery, beside, remoteness);

    for (const room of space) {
      this.floorMarks.add(room, lighting.gloomOf(room.id));
      addBeams(this.given.air, collector.light, room, this.given.beams.raysIn(room.id));
      const brightness =
        (outdoors ? 0.9 : 0.6 + 0.25 * Math.max(0, collector.light.kindled)) *
        lighting.gloomOf(room.id) ** SIGN_GLOOM_POWER;
      const doorways = room.doorways.map((doorway) => this.given.ways.now(room, doorway));
      const letterings = (room === foot && scenery.letterings) || [];
      for (const placard of placardsIn(room, doorways, letterings, collector.eye, brightness))
        collector.addPlacard(placard);
      for (const prop of room.props) {
        const showing = this.given.props.propIn(room, prop);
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
  addDoors(shown: readonly ShownRoom[]): void {
    const hung: { view: View; sill: Point }[] = [];
    for (const { room, view, doorways, entrance, collector } of shown.toReversed()) {
      for (const doorway of doorways.values()) {
        const { sill, door, isInlet } = doorway;
        const isHung = hung.some((other) => other.view === view && isSamePlace(other.sill, sill));
        // Two folds may stand back to back, each with a door of its own.
        const isShared = doorway.neighbour !== undefined && !isPortal(doorway);
        if (isShared && door !== undefined) hung.push({ view, sill });
        const parts = [
          isInlet && this.given.inlets.shutterIn(room.id, doorway, doorway === entrance),
          this.given.props.foldIn(room, doorway),
          !(isShared && isHung) && this.given.props.doorIn(room, doorway),
        ];
        for (const part of parts) if (part) collector.addModel(part, MODEL_KINDS.door);
      }
    }
  }

  /** Builds a space and its ornaments in small steps. */
  *prepare(space: Space): Work {
    const request = this.store.requestFor(space);
    yield* this.store.prepare(request);
    for (const { model } of this.store.get(request).ornaments) yield* prepared(model);
  }

  /** Asks for a space's still shadows before it is seen. */
  bakeAhead(space: Space): void {
    this.bake(space, this.store.get(this.store.requestFor(space)));
  }

  dispose(): void {
    this.baker?.clear();
    this.store.clear();
  }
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
