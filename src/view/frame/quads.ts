import { BufferAttribute, BufferGeometry, DynamicDrawUsage, type Vector3 } from "three";
import type { Triple } from "../models/model.ts";
import { WHOLE_SCREEN } from "./camera.ts";

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** Quads that are placed afresh each frame and drawn in one call. Instancing is slow without a GPU. */
export class Quads {
  readonly geometry = new BufferGeometry();
  count = 0;
  /** The part of the screen that those added next may show in. */
  window = WHOLE_SCREEN;
  private readonly windows: BufferAttribute;
  private readonly position: BufferAttribute;
  private readonly spot: BufferAttribute;
  private readonly colour: BufferAttribute;

  constructor(readonly capacity: number) {
    const attribute = (name: string, size: number): BufferAttribute => {
      const values = new BufferAttribute(new Float32Array(capacity * 4 * size), size).setUsage(
        DynamicDrawUsage,
      );
      this.geometry.setAttribute(name, values);
      return values;
    };
    this.position = attribute("position", 3);
    this.spot = attribute("spot", 4);
    this.windows = attribute("window", 4);
    this.colour = attribute("color", 3);
    const corners = Array.from({ length: capacity }, (_, quad) =>
      [0, 1, 2, 0, 2, 3].map((at) => quad * 4 + at),
    );
    this.geometry.setIndex(corners.flat());
  }

  /** `middle` is measured from the eye, and `right` and `up` reach from it to the edges. */
  add(middle: Vector3, right: Vector3, up: Vector3, colour: Triple = [0, 0, 0], sprite = 0, phase = 0): void {
    if (this.count === this.capacity) return;
    const { window } = this;
    let vertex = this.count++ * 4;
    for (const [x, y] of CORNERS) {
      this.position.setXYZ(
        vertex,
        middle.x + right.x * x + up.x * y,
        middle.y + right.y * x + up.y * y,
        middle.z + right.z * x + up.z * y,
      );
      this.spot.setXYZW(vertex, x, y, sprite, phase);
      this.windows.setXYZW(vertex, window.left, window.bottom, window.right, window.top);
      this.colour.setXYZ(vertex++, colour[0], colour[1], colour[2]);
    }
  }

  /** Readies what has been added for drawing. */
  seal(): void {
    this.geometry.setDrawRange(0, this.count * 6);
    for (const values of [this.position, this.spot, this.windows, this.colour]) values.needsUpdate = true;
  }
}
