import { MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import type { ItemPoses } from "../../plan/item-pose.ts";
import { between, type Eye, type Point, yawToward } from "../../plan/measures.ts";
import { showsContents } from "../../rules/reach.ts";
import type { State } from "../../rules/state.ts";
import type { Id } from "../../world/script.ts";
import { Fixture, type Item } from "../../world/thing.ts";
import { itemModel, propModel } from "../models/catalogue.ts";
import { AT_REST, type Model, type ModelInstance } from "../models/model.ts";

/** From the floor to the middle of an item on show. */
const HOVER_METRES = 0.8;
const BOB_METRES = 0.04;
const SHOW_RADIANS_PER_SECOND = 1.1;
const SCALE = { onShow: 1.3, inSocket: 0.9, inBeak: 0.6 } as const;
const SOCKET_SPREAD_METRES = 0.17;
/** For a container whose model was not made to hold things. */
const SPARE_SOCKET = [0, 1.2, 0.5] as const;
const LANDING_METRES = [0.14, 0.4] as const;
const FLIGHT_SECONDS = 0.5;
const UP = new Vector3(0, 1, 0);

/** An item that can be seen in a room. */
export interface ShownItem {
  readonly item: Item;
  readonly room: Id;
  /** Where its foot goes, if a fixture holds it. */
  readonly socket?: Point;
}

interface Flight {
  readonly item: Item;
  readonly room: Id;
  readonly from: Point;
  readonly holder: Id;
  readonly scales: readonly [from: number, to: number];
  seconds: number;
}

export function shownItemsIn(state: State, plan: FloorPlan, room: Id): ShownItem[] {
  const lying = state.itemsIn(room).map((item) => ({ item, room }));
  const held = plan.room(room).props.flatMap(({ thing, x, y, z, yaw }) => {
    const fixture = state.world.entity(thing);
    if (!(fixture instanceof Fixture) || state.place.get(thing) !== room || !showsContents(state, fixture))
      return [];
    const { look, container } = fixture.spec;
    return state.itemsIn(thing).map((item, index, all) => {
      const socket = new Vector3(...((look && propModel(look, container?.closure).socket) ?? SPARE_SOCKET));
      const angle = (2 * Math.PI * index) / all.length;
      if (all.length > 1) socket.add(new Vector3(SOCKET_SPREAD_METRES, 0, 0).applyAxisAngle(UP, angle));
      return { item, room, socket: socket.applyAxisAngle(UP, yaw + Math.PI).add({ x, y, z }) };
    });
  });
  return [...lying, ...held];
}

export function modelOf(item: Item): Model {
  return itemModel(item.spec.look ?? { model: "bundle" });
}

function halfHeightOf(item: Item): number {
  return (modelOf(item).geometry.boundingBox?.max.y ?? 0) / 2;
}

function depthBelowMiddle(item: Item, turn: Quaternion): number {
  const { x, z } = modelOf(item).geometry.boundingBox?.max ?? UP;
  const up = UP.clone().applyQuaternion(turn.clone().invert());
  return Math.abs(up.x) * x + Math.abs(up.y) * halfHeightOf(item) + Math.abs(up.z) * z;
}

/** Shows items: on the floor, in fixtures, in a beak, and in the air between one holder and the next. */
export class ItemViews {
  /** The middle of each item that was drawn in the last frame. */
  readonly middles = new Map<Id, Point>();
  private readonly flights = new Map<Id, Flight>();
  private time = 0;
  private still = false;

  constructor(
    private readonly plan: FloorPlan,
    private readonly poses: ItemPoses,
  ) {}

  beginFrame(time: number, reducedMotion: boolean): void {
    this.middles.clear();
    this.time = time;
    this.still = reducedMotion;
  }

  /** `nearHand` says which end of the flight, if either, is at the player's hand and so must be tiny. */
  launch(item: Item, room: Id, from: Point, holder: Id, nearHand: "start" | "end" | "neither"): void {
    const scales = [nearHand === "start" ? 0.1 : 1, nearHand === "end" ? 0.05 : 0.5] as const;
    if (!this.still) this.flights.set(item.id, { item, room, from, holder, scales, seconds: 0 });
  }

  landAll(): void {
    this.flights.clear();
  }

  isFlying(item: Id): boolean {
    return this.flights.has(item);
  }

  inFlight(seconds: number, landingOf: (item: Id, holder: Id) => Point | undefined): ModelInstance[] {
    const showings: ModelInstance[] = [];
    for (const flight of this.flights.values()) {
      const { item, room, from, holder, scales } = flight;
      flight.seconds += seconds;
      const landing = landingOf(item.id, holder);
      if (!landing || flight.seconds >= FLIGHT_SECONDS) {
        this.flights.delete(item.id);
        continue;
      }
      const share = MathUtils.smoothstep(flight.seconds, 0, FLIGHT_SECONDS);
      const point = between(from, landing, share);
      const middle = { ...point, y: point.y + share * (1 - share) };
      const turn = new Quaternion().setFromAxisAngle(UP, share * 2 * Math.PI);
      showings.push({
        ...this.placed(item, room, middle, turn, MathUtils.lerp(...scales, share)),
        glints: true,
      });
    }
    return showings;
  }

  atRest({ item, room, socket }: ShownItem, eye: Eye): ModelInstance {
    if (socket) {
      const middle = { x: socket.x, y: socket.y + halfHeightOf(item) * SCALE.inSocket, z: socket.z };
      return { ...this.placed(item, room, middle, this.turning(middle, eye), SCALE.inSocket), glints: true };
    }
    const { rotation, ...pose } = this.poses.poseOf(item.id, room);
    if (rotation) {
      const turn = new Quaternion(rotation.x, rotation.y, rotation.z, rotation.w);
      const floor = this.plan.room(room).centre.y;
      // Every item tumbles as the same box, so its own shape is eased on to the floor as that box comes down.
      const resting = floor + depthBelowMiddle(item, turn);
      const aloft = MathUtils.smoothstep(pose.y - floor, ...LANDING_METRES);
      const middle = { ...pose, y: MathUtils.lerp(resting, pose.y, aloft) };
      return { ...this.placed(item, room, middle, turn, 1), shadow: { radius: 0.2, y: floor }, glints: true };
    }
    const middle = {
      ...pose,
      y: pose.y + HOVER_METRES + BOB_METRES * Math.sin(this.time * 1.8 + pose.x + pose.z),
    };
    const showing = this.placed(item, room, middle, this.turning(middle, eye), SCALE.onShow);
    return { ...showing, shadow: { radius: 0.22, y: pose.y }, glints: true };
  }

  /** Hanging by its top from a socket, which `grip` takes from the holder's model into the world. */
  inBeak(item: Item, holder: ModelInstance, grip: Matrix4): ModelInstance {
    const tip = new Vector3(...(holder.model.socket ?? [0, 0, 0]))
      .applyMatrix4(grip)
      .applyMatrix4(holder.matrix);
    tip.y -= halfHeightOf(item) * SCALE.inBeak;
    const turn = new Quaternion().setFromRotationMatrix(holder.matrix);
    return { ...this.placed(item, holder.room, tip, turn, SCALE.inBeak), glints: true };
  }

  /** With reduced motion it keeps its face to the player instead, so that a key is never seen edge on. */
  private turning(middle: Point, eye: Eye): Quaternion {
    const spin = this.time * SHOW_RADIANS_PER_SECOND + middle.x * 2 + middle.z;
    // It lingers face on, and hurries past its edge.
    const angle = this.still ? 0.3 : spin - 0.35 * Math.sin(2 * spin);
    return new Quaternion().setFromAxisAngle(UP, yawToward(middle, eye) + Math.PI + angle);
  }

  private placed(item: Item, room: Id, middle: Point, turn: Quaternion, scale: number): ModelInstance {
    this.middles.set(item.id, middle);
    const foot = new Vector3(0, -halfHeightOf(item) * scale, 0).applyQuaternion(turn).add(middle);
    const matrix = new Matrix4().compose(foot, turn, new Vector3().setScalar(scale));
    return { id: item.id, model: modelOf(item), room, matrix, motion: { ...AT_REST, time: this.time } };
  }
}
