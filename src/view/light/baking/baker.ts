import { BufferAttribute, type BufferGeometry, type Matrix4 } from "three";
import type { PatchedMesh } from "../../scenery/patched-mesh.ts";
import type { Pixels } from "../../textures/layers.ts";
import type { Baked, StillLight } from "./bake.ts";
import type { BakeOrder } from "./worker.ts";

/** Shadows that come while their room is in view grow over this long. */
const GROWING_SECONDS = 0.6;

/** What stands and shines in a room, measured as its mesh is. */
export interface Setting {
  readonly lights: readonly StillLight[];
  readonly props: readonly { readonly geometry: BufferGeometry; readonly matrix: Matrix4 }[];
}

/** The mean of each layer's red, green and blue, from 0 to 1. */
function meansOf({ size, colour }: Pixels): Float32Array {
  const bytes = 4 * size * size;
  const means = new Float32Array((3 * colour.length) / bytes);
  // Every 61st pixel is plenty.
  for (let at = 0; at < colour.length; at += 4 * 61) {
    for (let part = 0; part < 3; part++) {
      const index = 3 * Math.floor(at / bytes) + part;
      means[index] = (means[index] ?? 0) + ((colour[at + part] ?? 0) / 255) * ((4 * 61) / bytes);
    }
  }
  return means;
}

/** Has rooms' still shadows and bounced light worked out in a worker, one at a time, and puts them in their meshes. */
export class Baker {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly means: Float32Array;
  /** The most urgent is the first. */
  private readonly waiting = new Map<PatchedMesh, () => Setting>();
  private readonly bakedAt = new WeakMap<PatchedMesh, number>();
  private baking: PatchedMesh | undefined;
  private isBroken = false;
  private clock = 0;
  private grownAt = 0;
  private onIdle: (() => void) | undefined;

  constructor(pixels: Pixels) {
    this.means = meansOf(pixels);
    this.worker.onmessage = ({ data }: MessageEvent<Baked>): void => this.receive(data);
    this.worker.onerror = (): void => {
      // Rooms do without their still shadows.
      this.isBroken = true;
      this.baking = undefined;
      this.onIdle?.();
    };
  }

  /** Whether shadows are still to come, or to grow. */
  get isUnfinished(): boolean {
    return this.baking !== undefined || this.clock < this.grownAt;
  }

  advance(seconds: number): void {
    this.clock += seconds;
    this.sendNext();
  }

  /** How far a mesh's shadows have grown, from 0 to 1. One that has none yet is put in line. */
  shareOf(mesh: PatchedMesh, setting: () => Setting): number {
    const bakedAt = this.bakedAt.get(mesh);
    if (bakedAt !== undefined) return Math.min(1, (this.clock - bakedAt) / GROWING_SECONDS);
    if (mesh !== this.baking) this.waiting.set(mesh, setting);
    return 0;
  }

  /** Forgets what is in line, which whoever still wants it will ask for again. */
  clear(): void {
    this.waiting.clear();
  }

  /** Resolves once nothing is in line. */
  idle(): Promise<void> {
    this.sendNext();
    return new Promise((resolve) => {
      this.onIdle = resolve;
      if (!this.baking) resolve();
    });
  }

  private sendNext(): void {
    const [next] = this.waiting;
    if (this.baking || this.isBroken || !next) return;
    const [mesh, setting] = next;
    this.waiting.delete(mesh);
    this.baking = mesh;
    const { lights, props } = setting();
    const valuesOf = (name: string): ArrayLike<number> => mesh.geometry.getAttribute(name).array;
    const order: BakeOrder = {
      positions: valuesOf("position"),
      normals: valuesOf("normal"),
      tints: valuesOf("color"),
      surfaces: valuesOf("surface"),
      corners: mesh.allCorners(),
      means: this.means,
      lights,
      props: props.map(({ geometry, matrix }) => ({
        positions: geometry.getAttribute("position").array,
        corners: geometry.index?.array ?? [],
        matrix: matrix.elements,
      })),
    };
    this.worker.postMessage(order);
  }

  private receive({ shadows, glows, ways }: Baked): void {
    const mesh = this.baking;
    this.baking = undefined;
    mesh?.geometry
      .setAttribute("shadow", new BufferAttribute(shadows, 4, true))
      .setAttribute("glow", new BufferAttribute(glows, 4, true))
      .setAttribute("way", new BufferAttribute(ways, 4, true));
    if (mesh) this.bakedAt.set(mesh, this.clock);
    this.grownAt = this.clock + GROWING_SECONDS;
    this.sendNext();
    if (!this.baking) this.onIdle?.();
  }

  dispose(): void {
    this.worker.terminate();
  }
}
