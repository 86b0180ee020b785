import { Body, Sphere, World } from "cannon-es";
import { BODY_RADIUS, type FlatPoint, type Obstacle, type Point } from "../../plan/measures.ts";
import { isClear, WAIST_HEIGHT } from "../../plan/obstacles.ts";
import type { RoomPlan, Solids } from "../../plan/room-plan.ts";
import { TICK_SECONDS } from "../frame-time.ts";
import { Colliders } from "./colliders.ts";

/** Nothing further than this from the sphere's middle can touch it. */
const REACH = BODY_RADIUS + 0.01;

/** A frictionless sphere that slides along the walls. */
export class Slider {
  private readonly physics = new World();
  private readonly colliders = new Colliders();
  private readonly body = new Body({
    mass: 1,
    shape: new Sphere(BODY_RADIUS),
    fixedRotation: true,
    linearDamping: 0,
  });

  private solids: Solids = { obstacles: [], pillars: [] };

  constructor() {
    this.body.linearFactor.set(1, 0, 1);
    Object.assign(this.physics.defaultContactMaterial, { friction: 0, restitution: 0 });
    this.physics.addBody(this.colliders.body);
    this.physics.addBody(this.body);
  }

  surround(room: RoomPlan, bars: readonly Obstacle[]): void {
    this.solids = { obstacles: [...room.obstacles, ...bars], pillars: room.pillars };
    this.colliders.replace(room.centre, this.solids, WAIST_HEIGHT);
  }

  /** Where feet that set off from here are after one tick. */
  slide(from: Point, velocity: FlatPoint): Point {
    // With nothing to touch, the physics would come to just this, at many times the cost.
    if (isClear(this.solids, from, REACH)) {
      return { x: from.x + velocity.x * TICK_SECONDS, y: from.y, z: from.z + velocity.z * TICK_SECONDS };
    }
    const { body } = this;
    body.position.set(from.x, from.y + WAIST_HEIGHT, from.z);
    body.aabbNeedsUpdate = true;
    body.velocity.set(velocity.x, 0, velocity.z);
    this.physics.step(TICK_SECONDS);
    return { x: body.position.x, y: from.y, z: body.position.z };
  }
}
