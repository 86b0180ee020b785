import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Euler,
  LatheGeometry,
  Matrix4,
  Object3D,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
} from "three";
import type { Model, ModelLight, ModelMotion, Plume, Triple } from "../models/model.ts";
import { type Coat, ModelBaker, type ModelPiece, shapeOf } from "./model-baker.ts";
import { type Outline, outlineShape } from "./outline.ts";

/** How a shape is painted and placed. It is scaled, then turned, then moved. */
export interface Part extends Coat {
  readonly at?: Triple;
  readonly turn?: Triple;
  readonly scale?: Triple;
  readonly joint?: Joint;
  /** How many sides a round shape has. */
  readonly sides?: number;
}

interface Finishing {
  readonly animate?: (motion: ModelMotion) => void;
  readonly socket?: Triple;
  readonly plumes?: readonly Plume[];
  /** It is drawn this many times the size that it was sculpted. */
  readonly scale?: number;
}

export type Placement = Pick<Part, "at" | "turn" | "scale" | "joint">;

/** Animate one through `rotation`, `scale` and `position`. All three are reset before each pose. */
export class Joint extends Object3D {
  constructor(
    readonly index: number,
    readonly pivotPoint: Vector3,
    readonly restPosition: Vector3,
  ) {
    super();
  }
}

const ORIGIN: Triple = [0, 0, 0];
const UNSCALED: Triple = [1, 1, 1];
const UP = new Vector3(0, 1, 0);

// Shapes are added by the hundred, so the working space is shared.
const [angles, rotation, shift, stretch] = [new Euler(), new Quaternion(), new Vector3(), new Vector3()];

function matrixOf({ at = ORIGIN, turn = ORIGIN, scale = UNSCALED }: Placement): Matrix4 {
  rotation.setFromEuler(angles.set(...turn));
  return new Matrix4().compose(shift.set(...at), rotation, stretch.set(...scale));
}

/**
 * Builds a model out of simple shapes. Positions, those of pivots too, are in the model's own space, except
 * inside `within` and `limb`. A joint always turns about the model's axes.
 */
export class Sculpt {
  readonly root = new Joint(0, new Vector3(), new Vector3());
  private readonly joints = [this.root];
  private readonly lights: ModelLight[] = [];
  private readonly pieces: ModelPiece[] = [];
  private frame = { matrix: new Matrix4(), joint: this.root };

  /** Builds a group of parts about its own origin, and places them as one. */
  within<Built>(place: Placement, build: () => Built): Built {
    const outer = this.frame;
    this.frame = { matrix: matrixOf(place).premultiply(outer.matrix), joint: place.joint ?? outer.joint };
    const built = build();
    this.frame = outer;
    return built;
  }

  /** Builds a group of parts about the pivot of a new joint, which moves them. */
  limb(pivot: Triple, build: () => void, parent?: Joint): Joint {
    const joint = this.joint(pivot, parent);
    this.within({ at: pivot, joint }, build);
    return joint;
  }

  joint(pivot: Triple, parent: Joint = this.frame.joint): Joint {
    const at = new Vector3(...pivot).applyMatrix4(this.frame.matrix);
    const joint = new Joint(this.joints.length, at, at.clone().sub(parent.pivotPoint));
    parent.add(joint);
    this.joints.push(joint);
    return joint;
  }

  light(light: ModelLight): void {
    const { x, y, z } = new Vector3(...light.at).applyMatrix4(this.frame.matrix);
    this.lights.push({ ...light, at: [x, y, z] });
  }

  box(size: Triple, part: Part): void {
    this.later(() => new BoxGeometry(...size), part);
  }

  ball(radius: number, part: Part): void {
    const sides = part.sides ?? 10;
    this.later(() => new SphereGeometry(radius, sides, Math.max(3, Math.round(sides * 0.7))), part);
  }

  /** Upright and centred. A top radius of 0 makes a cone. */
  cylinder(bottomRadius: number, topRadius: number, height: number, part: Part): void {
    this.later(() => new CylinderGeometry(topRadius, bottomRadius, height, part.sides ?? 10), part);
  }

  /** A cylinder from one point to another. */
  rod(from: Triple, to: Triple, radii: readonly [from: number, to: number], part: Part): void {
    this.later(() => {
      const [start, end] = [new Vector3(...from), new Vector3(...to)];
      const shape = new CylinderGeometry(radii[1], radii[0], start.distanceTo(end), part.sides ?? 6);
      shape.applyQuaternion(rotation.setFromUnitVectors(UP, end.clone().sub(start).normalize()));
      return shape.translate(...start.lerp(end, 0.5).toArray());
    }, part);
  }

  /** Faces +z. An arc of less than a full turn starts at +x and runs through +y. */
  ring(radius: number, thickness: number, part: Part, arc = 2 * Math.PI): void {
    this.later(() => new TorusGeometry(radius, thickness, 5, part.sides ?? 14, arc), part);
  }

  /** Turns an outline about the y axis. List it upward for the outside to show. */
  lathe(outline: readonly (readonly [radius: number, y: number])[], part: Part, arc = 2 * Math.PI): void {
    const points = outline.map(([radius, y]) => new Vector2(radius, y));
    this.later(() => new LatheGeometry(points, part.sides ?? 12, 0, arc), part);
  }

  /** A flat shape, seen only from +z. */
  sheet(outline: Outline, part: Part): void {
    this.place(() => outlineShape(outline), part);
  }

  /** A flat shape with some thickness, centred on z = 0. */
  slab(outline: Outline, depth: number, part: Part): void {
    this.place(() => outlineShape(outline, depth), part);
  }

  add(geometry: BufferGeometry, part: Part): void {
    const shape = shapeOf(geometry);
    this.place(() => shape, part);
  }

  /** Like `add`, for a shape that need not be made until the model is baked. */
  later(make: () => BufferGeometry, part: Part): void {
    this.place(() => shapeOf(make()), part);
  }

  private place(shape: ModelPiece["shape"], part: Part): void {
    const placement = matrixOf(part).premultiply(this.frame.matrix);
    this.pieces.push({ shape, placement, coat: part, joint: (part.joint ?? this.frame.joint).index });
  }

  finish({ animate, socket, plumes, scale = 1 }: Finishing = {}): Model {
    let mesh: ModelBaker | BufferGeometry = new ModelBaker(this.pieces.splice(0));
    const { joints, lights, root } = this;
    const fromPivots = joints.map(({ pivotPoint: { x, y, z } }) => new Matrix4().makeTranslation(-x, -y, -z));
    const matrices = joints.map(() => new Matrix4());
    const pose = (motion: ModelMotion): Matrix4[] => {
      for (const joint of joints) {
        joint.position.copy(joint.restPosition);
        joint.rotation.set(0, 0, 0);
        joint.scale.set(1, 1, 1);
      }
      root.scale.setScalar(scale);
      animate?.(motion);
      root.updateMatrixWorld(true);
      for (const { index, matrixWorld } of joints) {
        matrices[index]?.multiplyMatrices(matrixWorld, fromPivots[index] ?? matrixWorld);
      }
      return matrices;
    };
    return {
      get geometry(): BufferGeometry {
        if (mesh instanceof ModelBaker) {
          mesh = mesh.finish();
          mesh.boundingBox?.applyMatrix4(new Matrix4().makeScale(scale, scale, scale));
        }
        return mesh;
      },
      prepare: () => mesh instanceof ModelBaker && mesh.step(),
      joints,
      pose,
      lights,
      socket,
      plumes,
    };
  }
}
