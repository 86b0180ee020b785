import { Frustum, MathUtils, Matrix4, PerspectiveCamera, Vector3, Vector4 } from "three";
import type { Eye, Point } from "../../plan/measures.ts";
import { inverseOf, type Transform, transformStance } from "../../plan/transform.ts";
import { COUNTRY_METRES } from "../shaders/light.ts";

const ORIGIN: Point = { x: 0, y: 0, z: 0 };
const NEAR_METRES = 0.05;
/** A tall window widens the view until it takes in this much from side to side, within reason. */
const LEAST_DEGREES_ACROSS = 58;
const MOST_DEGREES_TALL = 100;

/** A rectangle of the screen, whose own edges are at -1 and 1. */
export interface Window {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export const WHOLE_SCREEN: Window = { left: -1, right: 1, bottom: -1, top: 1 };

export function overlap(one: Window, other: Window): Window | undefined {
  const [left, right] = [Math.max(one.left, other.left), Math.min(one.right, other.right)];
  const [bottom, top] = [Math.max(one.bottom, other.bottom), Math.min(one.top, other.top)];
  return left < right && bottom < top ? { left, right, bottom, top } : undefined;
}

export function union(one: Window, other: Window): Window {
  return {
    left: Math.min(one.left, other.left),
    right: Math.max(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
    top: Math.max(one.top, other.top),
  };
}

/** Windows that do not overlap, with one more. It is joined to any that it meets. */
export function withWindow(windows: readonly Window[], added: Window): Window[] {
  const met = windows.find((one) => overlap(one, added));
  return met
    ? withWindow(
        windows.filter((one) => one !== met),
        union(met, added),
      )
    : [...windows, added];
}

/** Looks from an eye. Its matrix takes points measured from that eye, so it stays precise in a vast world. */
export class Camera {
  eye: Eye = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0 };
  /** Vertical, in degrees, as the player asked for it. */
  wantedFieldOfView = 60;
  /** It turns with the eye, and stays at the origin. */
  readonly lens = new PerspectiveCamera(60, 16 / 9, NEAR_METRES, 2 * COUNTRY_METRES);
  readonly matrix = new Matrix4();
  readonly right = new Vector3();
  readonly up = new Vector3();
  private readonly eyes = new Map<Transform, Eye>();

  get fieldOfView(): number {
    const halfAcross = Math.tan(MathUtils.degToRad(LEAST_DEGREES_ACROSS) / 2);
    const needed = MathUtils.radToDeg(2 * Math.atan(halfAcross / this.lens.aspect));
    return Math.max(this.wantedFieldOfView, Math.min(needed, MOST_DEGREES_TALL));
  }

  lookFrom(eye: Eye, fieldOfView = this.fieldOfView): void {
    const { lens } = this;
    this.eye = eye;
    this.eyes.clear();
    lens.fov = fieldOfView;
    lens.rotation.set(eye.pitch, eye.yaw, 0, "YXZ");
    lens.updateProjectionMatrix();
    lens.updateMatrixWorld();
    this.right.setFromMatrixColumn(lens.matrixWorld, 0);
    this.up.setFromMatrixColumn(lens.matrixWorld, 1);
    this.matrix.multiplyMatrices(lens.projectionMatrix, lens.matrixWorldInverse);
  }

  private clip({ x, y, z }: Point): Vector4 {
    return new Vector4(x - this.eye.x, y - this.eye.y, z - this.eye.z, 1).applyMatrix4(this.matrix);
  }

  /** Undefined for a point behind the eye. */
  project(point: Point): { x: number; y: number } | undefined {
    const { x, y, w } = this.clip(point);
    return w > NEAR_METRES ? { x: x / w, y: y / w } : undefined;
  }

  /** The rectangle round a flat shape, or round as much of it as is in front of the eye. */
  windowOf(corners: readonly Point[]): Window | undefined {
    const least = 1e-4;
    const clipped = corners.map((corner) => this.clip(corner));
    let window: Window | undefined;
    const include = ({ x, y, w }: Vector4): void => {
      const spot = { left: x / w, right: x / w, bottom: y / w, top: y / w };
      window = window ? union(window, spot) : spot;
    };
    for (const [index, corner] of clipped.entries()) {
      const next = clipped[(index + 1) % clipped.length] ?? corner;
      if (corner.w > least) include(corner);
      if (corner.w > least !== next.w > least) {
        include(corner.clone().lerp(next, (least - corner.w) / (next.w - corner.w)));
      }
    }
    return window;
  }

  /** The part of the screen that holds all that is less than an angle below the level of the eye. */
  above(dip: number): Window {
    const { fov, aspect } = this.lens;
    const half = Math.tan(MathUtils.degToRad(fov) / 2);
    // A ring round the eye sags toward the sides of the screen.
    const down = this.eye.pitch + dip * Math.hypot(1, half * aspect);
    return { ...WHOLE_SCREEN, bottom: down < Math.PI / 2 ? -Math.tan(down) / half : -1 };
  }

  /** The eye, in the coordinates of a room that is seen through a transform. */
  eyeIn(transform: Transform): Eye {
    const eye = this.eyes.get(transform) ?? transformStance(inverseOf(transform), this.eye);
    this.eyes.set(transform, eye);
    return eye;
  }

  /** As `matrix`, for points that are measured from the eye along such a room's axes. */
  matrixIn({ yaw }: Transform, into = new Matrix4()): Matrix4 {
    return into.makeRotationY(yaw).premultiply(this.matrix);
  }

  /** What shows of such a room in a window, measured from a point of that room. */
  frustumOf({ left, right, bottom, top }: Window, transform: Transform, origin: Point = ORIGIN): Frustum {
    const eye = this.eyeIn(transform);
    const crop = new Matrix4().makeOrthographic(left, right, top, bottom, 1, -1);
    const shift = new Matrix4().makeTranslation(origin.x - eye.x, origin.y - eye.y, origin.z - eye.z);
    return new Frustum().setFromProjectionMatrix(crop.multiply(this.matrixIn(transform)).multiply(shift));
  }
}
