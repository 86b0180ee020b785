import { Box3, BufferAttribute, type BufferGeometry, DynamicDrawUsage, type Frustum, Vector3 } from "three";
import type { Cutout } from "../frame/draw.ts";
import type { Work } from "../work.ts";
import { sieve } from "./sieve.ts";

/** A room's mesh is cut along a grid of this size, which has a cell in the middle of each doorway. */
const CELL_METRES = 1.4;
/** The patches are put in order again once the eye has moved this far. */
const RESORTING_METRES = 2.5;
const CELLS_ACROSS = 64;
const CORNERS_A_STEP = 15_000;

interface Patch {
  readonly corners: Uint16Array;
  readonly bounds: Box3;
}

interface Sight {
  readonly frustum: Frustum;
  readonly eye: Vector3;
}

/** Which patch a point is in. */
type Patching = (point: Vector3) => number;

function inGrid({ x, y, z }: Vector3): number {
  const along = (metres: number): number => Math.round(metres / CELL_METRES);
  return along(x) + CELLS_ACROSS * (along(z) + CELLS_ACROSS * Math.floor(y / CELL_METRES));
}

function patchOf(corners: readonly number[], points: ArrayLike<number>): Patch {
  const [bounds, point] = [new Box3(), new Vector3()];
  for (const corner of corners) bounds.expandByPoint(point.fromArray(points, corner * 3));
  return { corners: new Uint16Array(corners), bounds };
}

/**
 * A room's mesh in patches, of which one draw call draws only the triangles in view. Most of a room is behind the eye or
 * hidden round a doorway, and without a GPU each vertex that is sent costs as much as one that shows.
 */
export class PatchedMesh {
  private readonly index: BufferAttribute;
  readonly bounds = new Box3();
  private sortedFrom: Vector3 | undefined;

  private constructor(
    readonly geometry: BufferGeometry,
    private readonly patches: Patch[],
  ) {
    for (const { bounds } of patches) this.bounds.union(bounds);
    this.index = new BufferAttribute(geometry.index?.array ?? new Uint16Array(), 1);
    geometry.setIndex(this.index.setUsage(DynamicDrawUsage));
  }

  /** Takes over the geometry's index. It pauses now and then. */
  static *cut(geometry: BufferGeometry, cellOf: Patching = inGrid): Work<PatchedMesh> {
    const [corners, points] = [geometry.index?.array ?? [], geometry.getAttribute("position").array];
    const cells = new Map<number, number[]>();
    const [one, other] = [new Vector3(), new Vector3()];
    for (let first = 0; first < corners.length; first += 3) {
      if (first % CORNERS_A_STEP === 0) yield;
      const [a, b, c] = [corners[first] ?? 0, corners[first + 1] ?? 0, corners[first + 2] ?? 0];
      const key = cellOf(one.fromArray(points, a * 3).lerp(other.fromArray(points, c * 3), 0.5));
      const cell = cells.get(key);
      if (cell) cell.push(a, b, c);
      else cells.set(key, [a, b, c]);
    }
    yield;
    const patches = [...cells.values()].map((cell) => patchOf(cell, points));
    return new PatchedMesh(geometry, patches);
  }

  /** What lies inside a frustum. It and the eye are measured as the mesh is. */
  within(frustum: Frustum, eye: Vector3): Cutout {
    this.sortFrom(eye);
    const patches = frustum.intersectsBox(this.bounds)
      ? this.patches.filter(({ bounds }) => frustum.intersectsBox(bounds))
      : [];
    return this.cutoutOf(patches, { frustum, eye });
  }

  /** The nearest come first, so that less is shaded only to be covered. */
  private sortFrom(eye: Vector3): void {
    if (this.sortedFrom && this.sortedFrom.distanceTo(eye) < RESORTING_METRES) return;
    this.sortedFrom = eye;
    const metres = new Map(this.patches.map((patch) => [patch, patch.bounds.distanceToPoint(eye)]));
    this.patches.sort((one, other) => (metres.get(one) ?? 0) - (metres.get(other) ?? 0));
  }

  get whole(): Cutout {
    return this.cutoutOf(this.patches);
  }

  /** The geometry's own index has only what was last selected. */
  allCorners(): Uint16Array {
    const all = new Uint16Array(this.index.count);
    let count = 0;
    for (const { corners } of this.patches) {
      all.set(corners, count);
      count += corners.length;
    }
    return all;
  }

  /** Without a `sight` nothing of the patches is left out. */
  private cutoutOf(patches: readonly Patch[], sight?: Sight): Cutout {
    return {
      triangles: patches.reduce((sum, { corners }) => sum + corners.length / 3, 0),
      select: (isCasting) => this.select(patches, isCasting ? undefined : sight),
    };
  }

  private select(patches: readonly Patch[], sight: Sight | undefined): void {
    const { index, geometry } = this;
    const [into, points] = [index.array as Uint16Array, geometry.getAttribute("position").array];
    let count = 0;
    for (const { corners, bounds } of patches) {
      if (sight) {
        const cutting = sight.frustum.planes.filter((plane) => plane.intersectsBox(bounds));
        count = sieve(corners, points, sight.eye, cutting, into, count);
      } else {
        into.set(corners, count);
        count += corners.length;
      }
    }
    geometry.setDrawRange(0, count);
    index.clearUpdateRanges();
    index.addUpdateRange(0, count);
    index.needsUpdate = true;
  }
}
