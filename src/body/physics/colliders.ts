import { Body, Box, Quaternion, Sphere, Vec3 } from "cannon-es";
import type { Point } from "../../plan/measures.ts";
import type { Solids } from "../../plan/room-plan.ts";

/** The one static body. A body for each wall would cost the square of their number. */
export class Colliders {
  readonly body = new Body({ mass: 0 });

  /** Pillars are spheres with their widest part at `waist`, which a sphere slides round without a bump. */
  replace(origin: Point, { obstacles, pillars }: Solids, waist: number): void {
    const { body } = this;
    for (const shape of [...body.shapes]) body.removeShape(shape);
    body.position.set(origin.x, origin.y, origin.z);
    const local = ({ x, y, z }: Point): Vec3 => new Vec3(x - origin.x, y - origin.y, z - origin.z);
    for (const box of obstacles) {
      const shape = new Box(new Vec3(box.halfWidth, box.halfHeight, box.halfDepth));
      body.addShape(shape, local(box), new Quaternion().setFromAxisAngle(Vec3.UNIT_Y, box.yaw));
    }
    for (const { centre, radius } of pillars)
      body.addShape(new Sphere(radius), local({ ...centre, y: centre.y + waist }));
    body.aabbNeedsUpdate = true;
  }
}
