import { Vector3 } from "three";
import { doorwayBetween, doorwayNow, isPortal } from "../../plan/doorways.ts";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import type { ItemPoses } from "../../plan/item-pose.ts";
import { type Eye, flatDistance, measure } from "../../plan/measures.ts";
import type { Doorway, RoomPlan } from "../../plan/room-plan.ts";
import { inverseOf } from "../../plan/transform.ts";
import type { GameEvent } from "../../rules/events.ts";
import { isDark } from "../../rules/reach.ts";
import type { State } from "../../rules/state.ts";
import type { Id } from "../../world/script.ts";
import { ActorViews } from "../actors/actor-views.ts";
import { GhostView } from "../actors/ghost-view.ts";
import { HAND } from "../actors/hand.ts";
import { Atmosphere } from "../light/atmosphere.ts";
import { Beams } from "../light/beams.ts";
import { Kindling } from "../light/kindling.ts";
import { Lighting } from "../light/lighting.ts";
import type { ModelInstance } from "../models/model.ts";
import { GRADES } from "../quality.ts";
import { spaceOf } from "../scenery/build.ts";
import { Inlets } from "../scenery/inlets.ts";
import { matrixOf, PropViews } from "../scenery/prop-views.ts";
import type { Work } from "../work.ts";
import type { Air } from "./air.ts";
import { withinBudget } from "./budget.ts";
import type { Camera } from "./camera.ts";
import type { Frame } from "./draw.ts";
import { type FrameDraft, MODEL_KINDS, type ModelKind } from "./draw-collector.ts";
import { Lookahead } from "./lookahead.ts";
import { SceneryDraws, type ShownRoom } from "./scenery-draws.ts";
import { shadowMapsOf } from "./shadows.ts";
import { standpointOf, visibleRooms, type Ways } from "./sight.ts";

const HAND_LEAST_LIGHT = 0.8;
/** A figure that is this near a portal may be partly through it. */
const STRADDLE_METRES = 1.5;
/** Decides what each frame of one game shows. It needs no graphics context. */
export class Composer {
  readonly actors: ActorViews;
  readonly lookahead: Lookahead;
  readonly ghost = new GhostView();
  readonly scenery: SceneryDraws;
  private readonly props: PropViews;
  private readonly inlets: Inlets;
  private readonly ways: Ways = {
    now: ({ id }, doorway) =>
      doorway.isInlet ? this.inlets.now(id, doorway) : doorwayNow(this.state, id, doorway),
    blocks: (door) => this.props.blocks(door),
  };
  private readonly kindling: Kindling;
  private readonly beams: Beams;
  private readonly lighting: Lighting;
  private readonly atmosphere: Atmosphere;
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
    this.lighting = new Lighting(state, plan, this.kindling, this.beams, air);
    this.atmosphere = new Atmosphere(this.lighting, camera);
    const { ways, props, inlets, beams, lighting } = this;
    this.scenery = new SceneryDraws({ state, plan, camera, air, ways, props, inlets, beams, lighting });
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
    const { camera, air, atmosphere, props, lighting, scenery } = this;
    const { here, eye } = standpointOf(this.plan, room, givenEye, this.ways);
    if (here.id !== this.here.id) scenery.baker?.clear();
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
    const underSky = instances.find((one) => scenery.timeIn(one.room));
    lighting.daylight = atmosphere.easeDaylight(underSky && scenery.timeIn(underSky.room), seconds);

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
      .flatMap((instance) => scenery.addSpace(frame, instance, instances));
    scenery.addDoors(shown);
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
    scenery.baker?.advance(seconds);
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
    const collector = shown[0]?.collector;
    const bounds = collector?.boundsOf(showing, MODEL_KINDS.actor);
    collector?.add({ geometry, showing, bounds, inHand: true, leastLight: HAND_LEAST_LIGHT, remoteness: 0 });
    return showing;
  }

  private *prepare(room: RoomPlan): Work {
    const space = spaceOf(this.plan, room.id);
    yield* this.scenery.prepare(space);
    for (const part of space) {
      yield* this.props.prepare(part);
      yield* this.actors.prepare(part.id);
    }
    if (doorwayBetween(this.here, room.id)) this.scenery.bakeAhead(space);
  }

  dispose(): void {
    this.scenery.dispose();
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
