import { Box3, BufferAttribute, type BufferGeometry, DynamicDrawUsage, type Frustum, Vector3 } from "three";
import type { Cutout } from "../frame/draw.ts";
import type { Work } from "../work.ts";
import { copyFacing, cutsOf, dropBehind, measureFaces, OUTSIDE, planesOf, pointOf } from "./sieve.ts";

/** A room's mesh is cut along a grid of this size, which has a cell in the middle of each doorway. */
const CELL_METRES = 1.4;
/** The patches are put in order again once the eye has moved this far. */
const RESORTING_METRES = 2.5;
const CELLS_ACROSS = 64;
const CORNERS_A_STEP = 9000;

/** A mesh's triangles, a patch at a time. */
interface Patches {
  readonly corners: Uint16Array;
  /** Where each patch's corners start, and then where the last one's end. */
  readonly starts: Uint32Array;
  /** The middle of each patch, and half its size. */
  readonly boxes: Float32Array;
  /** The plane of each triangle. */
  readonly faces: Float32Array;
}

interface Sight {
  readonly frustum: Frustum;
  readonly eye: Vector3;
  /** For each patch that is in it, which of the frustum's planes cut that patch. */
  readonly cuts: readonly number[];
}

/** Which patch a point is in. */
type Patching = (point: Vector3) => number;

function inGrid({ x, y, z }: Vector3): number {
  const along = (metres: number): number => Math.round(metres / CELL_METRES);
  return along(x) + CELLS_ACROSS * (along(z) + CELLS_ACROSS * Math.floor(y / CELL_METRES));
}

function pointsOf(geometry: BufferGeometry): Float32Array {
  return geometry.getAttribute("position").array as Float32Array;
}

const frustumPlanes = new Float32Array(6 * 4);

function* patchesOf(cells: readonly number[][], points: Float32Array, bounds: Box3): Work<Patches> {
  const corners = new Uint16Array(cells.reduce((sum, { length }) => sum + length, 0));
  const starts = new Uint32Array(cells.length + 1);
  const boxes = new Float32Array(cells.length * 6);
  const faces = new Float32Array((corners.length / 3) * 4);
  const [box, point] = [new Box3(), new Vector3()];
  let end = 0;
  for (const [patch, cell] of cells.entries()) {
    if ((end % CORNERS_A_STEP) + cell.length >= CORNERS_A_STEP) yield;
    corners.set(cell, end);
    measureFaces(corners, end, end + cell.length, points, faces, box.makeEmpty());
    end += cell.length;
    starts[patch + 1] = end;
    box.getCenter(point).toArray(boxes, patch * 6);
    point.subVectors(box.max, point).toArray(boxes, patch * 6 + 3);
    bounds.union(box);
  }
  return { corners, starts, boxes, faces };
}

/**
 * A room's mesh in patches, of which one draw call draws only the triangles in view. Most of a room is behind the eye or
 * hidden round a doorway, and without a GPU each vertex that is sent costs as much as one that shows.
 */
export class PatchedMesh {
  private readonly index: BufferAttribute;
  private readonly nearestFirst: number[];
  private sortedFrom: Vector3 | undefined;

  private constructor(
    readonly geometry: BufferGeometry,
    readonly bounds: Box3,
    private readonly patches: Patches,
  ) {
    this.nearestFirst = Array.from({ length: patches.starts.length - 1 }, (_, patch) => patch);
    this.index = new BufferAttribute(geometry.index?.array ?? new Uint16Array(), 1);
    geometry.setIndex(this.index.setUsage(DynamicDrawUsage));
  }

  /** Takes over the geometry's index. It pauses now and then. */
  static *cut(geometry: BufferGeometry, cellOf: Patching = inGrid): Work<PatchedMesh> {
    const [corners, points] = [geometry.index?.array ?? [], pointsOf(geometry)];
    const cells = new Map<number, number[]>();
    const [one, other] = [new Vector3(), new Vector3()];
    for (let first = 0; first < corners.length; first += 3) {
      if (first % CORNERS_A_STEP === 0) yield;
      const [a, b, c] = [corners[first] ?? 0, corners[first + 1] ?? 0, corners[first + 2] ?? 0];
      const key = cellOf(pointOf(points, a, one).lerp(pointOf(points, c, other), 0.5));
      const cell = cells.get(key);
      if (cell) cell.push(a, b, c);
      else cells.set(key, [a, b, c]);
    }
    const bounds = new Box3();
    return new PatchedMesh(geometry, bounds, yield* patchesOf([...cells.values()], points, bounds));
  }

  /** What lies inside a frustum. It and the eye are measured as the mesh is. */
  within(frustum: Frustum, eye: Vector3): Cutout {
    if (!frustum.intersectsBox(this.bounds)) return this.cutoutOf([]);
    this.sortFrom(eye);
    const planes = planesOf(frustum, frustumPlanes);
    const [inside, cuts]: [number[], number[]] = [[], []];
    for (const patch of this.nearestFirst) {
      const cut = cutsOf(planes, this.patches.boxes, patch);
      if (cut === OUTSIDE) continue;
      inside.push(patch);
      cuts.push(cut);
    }
    return this.cutoutOf(inside, { frustum, eye, cuts });
  }

  /** The nearest come first, so that less is shaded only to be covered. */
  private sortFrom(eye: Vector3): void {
    if (this.sortedFrom && this.sortedFrom.distanceTo(eye) < RESORTING_METRES) return;
    this.sortedFrom = eye;
    const { boxes } = this.patches;
    const middle = new Vector3();
    const far = this.nearestFirst.map((_, patch) =>
      middle.fromArray(boxes, patch * 6).distanceToSquared(eye),
    );
    this.nearestFirst.sort((one, other) => (far[one] ?? 0) - (far[other] ?? 0));
  }

  get whole(): Cutout {
    return this.cutoutOf(this.nearestFirst);
  }

  /** The geometry's own index has only what was last selected. */
  allCorners(): Uint16Array {
    return this.patches.corners;
  }

  /** Without a `sight` nothing of the patches is left out. */
  private cutoutOf(patches: readonly number[], sight?: Sight): Cutout {
    const { starts } = this.patches;
    return {
      triangles: patches.reduce((sum, patch) => sum + (starts[patch + 1] ?? 0) - (starts[patch] ?? 0), 0) / 3,
      select: (isCasting) => this.show(sight && !isCasting ? this.sift(patches, sight) : this.copy(patches)),
    };
  }

  private copy(patches: readonly number[]): number {
    const { corners, starts } = this.patches;
    let count = 0;
    for (const patch of patches) {
      const own = corners.subarray(starts[patch], starts[patch + 1]);
      this.index.array.set(own, count);
      count += own.length;
    }
    return count;
  }

  private sift(patches: readonly number[], { frustum, eye, cuts }: Sight): number {
    const { corners, starts, faces } = this.patches;
    const [into, points] = [this.index.array as Uint16Array, pointsOf(this.geometry)];
    const planes = planesOf(frustum, frustumPlanes);
    let count = 0;
    for (let index = 0; index < patches.length; index++) {
      const patch = patches[index] ?? 0;
      const first = count;
      count = copyFacing(corners, starts[patch] ?? 0, starts[patch + 1] ?? 0, faces, eye, into, count);
      for (let plane = 0, cut = cuts[index] ?? 0; cut > 0; plane++, cut >>= 1)
        if (cut & 1) count = dropBehind(into, first, count, points, planes, plane);
    }
    return count;
  }

  private show(count: number): void {
    const { index, geometry } = this;
    geometry.setDrawRange(0, count);
    index.clearUpdateRanges();
    index.addUpdateRange(0, count);
    index.needsUpdate = true;
  }
}
