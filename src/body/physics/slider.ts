import { Body, Sphere, World } from "cannon-es";
import { BODY_RADIUS, type FlatPoint, type Obstacle, type Point } from "../../plan/measures.ts";
import { isClear, WAIST_HEIGHT } from "../../plan/obstacles.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { TICK_SECONDS } from "../frame-time.ts";
import { Stepper, stepFrom } from "../stepper.ts";
import { Colliders } from "./colliders.ts";

/** Nothing further than this from the sphere's middle can touch it. */
const REACH = BODY_RADIUS + 0.01;

/** A frictionless sphere that slides along the walls. */
export class Slider extends Stepper {
  private readonly physics = new World();
  private readonly colliders = new Colliders();
  private readonly body = new Body({
    mass: 1,
    shape: new Sphere(BODY_RADIUS),
    fixedRotation: true,
    linearDamping: 0,
  });

  constructor() {
    super();
    this.body.linearFactor.set(1, 0, 1);
    Object.assign(this.physics.defaultContactMaterial, { friction: 0, restitution: 0 });
    this.physics.addBody(this.colliders.body);
    this.physics.addBody(this.body);
  }

  override surround(room: RoomPlan, bars: readonly Obstacle[]): void {
    super.surround(room, bars);
    this.colliders.replace(room.centre, this.solids, WAIST_HEIGHT);
  }

  override step(from: Point, velocity: FlatPoint): Point {
    // With nothing to touch, the physics would come to just this, at many times the cost.
    if (isClear(this.solids, from, REACH)) return stepFrom(from, velocity);
    const { body } = this;
    body.position.set(from.x, from.y + WAIST_HEIGHT, from.z);
    body.aabbNeedsUpdate = true;
    body.velocity.set(velocity.x, 0, velocity.z);
    this.physics.step(TICK_SECONDS);
    return { x: body.position.x, y: from.y, z: body.position.z };
  }
}
