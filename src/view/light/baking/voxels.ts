import type { Triple } from "../../models/model.ts";

/** A grid has no more cells than this along its longest side, and none smaller than the least. */
const MOST_CELLS = 150;
const LEAST_CELL_METRES = 0.12;
/** A ray goes this share of a cell at a step, and so cannot pass through a wall between two steps. */
const STEP_CELLS = 0.6;
const OPAQUE = 255;
/** Less light than this is none. */
const DARK = 0.03;

/** Triangles, as a mesh holds them. */
export interface Triangles {
  readonly positions: ArrayLike<number>;
  readonly corners: ArrayLike<number>;
}

/** How much of each small cell of a room is filled. A rail or a leaf fills only part of one, and so casts a faint shadow. */
export class Voxels {
  readonly cell: number;
  private readonly size: Triple;
  private readonly filled: Uint8ClampedArray;

  constructor(
    private readonly least: Triple,
    most: Triple,
  ) {
    const [x, y, z] = [most[0] - least[0], most[1] - least[1], most[2] - least[2]];
    this.cell = Math.max(LEAST_CELL_METRES, Math.max(x, y, z) / MOST_CELLS);
    this.size = [Math.ceil(x / this.cell) + 1, Math.ceil(y / this.cell) + 1, Math.ceil(z / this.cell) + 1];
    this.filled = new Uint8ClampedArray(this.size[0] * this.size[1] * this.size[2]);
  }

  /** -1 outside the grid. */
  private indexOf(x: number, y: number, z: number): number {
    const { least, size, cell } = this;
    const across = Math.floor((x - least[0]) / cell);
    const up = Math.floor((y - least[1]) / cell);
    const deep = Math.floor((z - least[2]) / cell);
    const isInside =
      across >= 0 && up >= 0 && deep >= 0 && across < size[0] && up < size[1] && deep < size[2];
    return isInside ? across + size[0] * (up + size[1] * deep) : -1;
  }

  /** Spreads each triangle's area over the cells that it lies in. */
  add({ positions, corners }: Triangles): void {
    const { filled, cell } = this;
    const at = (corner: number, axis: number): number => positions[3 * (corners[corner] ?? 0) + axis] ?? 0;
    for (let first = 0; first < corners.length; first += 3) {
      const [x, y, z] = [at(first, 0), at(first, 1), at(first, 2)];
      const [ux, uy, uz] = [at(first + 1, 0) - x, at(first + 1, 1) - y, at(first + 1, 2) - z];
      const [vx, vy, vz] = [at(first + 2, 0) - x, at(first + 2, 1) - y, at(first + 2, 2) - z];
      const area = Math.hypot(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx) / 2;
      const [us, vs] = [Math.hypot(ux, uy, uz), Math.hypot(vx, vy, vz)].map((metres) =>
        Math.min(2 * MOST_CELLS, Math.ceil((1.5 * metres) / cell)),
      ) as [number, number];
      const share = (OPAQUE * area) / (cell * cell) / Math.max(1, (us * vs) / 2);
      for (let u = 0.33 / us; u < 1; u += 1 / us) {
        for (let v = 0.33 / vs; u + v < 1; v += 1 / vs) {
          const index = this.indexOf(x + ux * u + vx * v, y + uy * u + vy * v, z + uz * u + vz * v);
          if (index >= 0) filled[index] = (filled[index] ?? 0) + share;
        }
      }
    }
  }

  /** The share of a light that gets so many metres along a unit direction, or out of the grid. */
  clearness(x: number, y: number, z: number, dx: number, dy: number, dz: number, metres: number): number {
    const step = this.cell * STEP_CELLS;
    let clear = 1;
    for (let along = step; along < metres; along += step) {
      const index = this.indexOf(x + dx * along, y + dy * along, z + dz * along);
      if (index < 0) break;
      clear *= 1 - (this.filled[index] ?? 0) / OPAQUE;
      if (clear < DARK) return 0;
    }
    return clear;
  }
}
