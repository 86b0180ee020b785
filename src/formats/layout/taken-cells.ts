import type { Cell } from "../../world/direction.ts";

export function shifted(cell: Cell, by: Cell): Cell {
  return { x: cell.x + by.x, z: cell.z + by.z, floor: cell.floor + by.floor };
}

/** The eight cells round one, the sides before the corners. */
export const AROUND: readonly Cell[] = [
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
].map(([x = 0, z = 0]) => ({ x, z, floor: 0 }));

/** The cells of the grid that are taken. */
export class TakenCells {
  /** By floor, then by row: the columns. */
  private readonly taken = new Map<number, Map<number, Set<number>>>();

  isFree({ x, z, floor }: Cell): boolean {
    return !this.taken.get(floor)?.get(z)?.has(x);
  }

  take(cell: Cell): void {
    const rows = this.taken.get(cell.floor) ?? new Map<number, Set<number>>();
    this.taken.set(cell.floor, rows.set(cell.z, (rows.get(cell.z) ?? new Set<number>()).add(cell.x)));
  }
}
