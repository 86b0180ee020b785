import type { Stance } from "../../plan/measures.ts";
import { steps } from "./mesh-builder.ts";

/** Part of a wall, measured along it from its middle and up from its foot. */
interface Panel {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** Edges that are this near are the same one, but for rounding. */
const HAIR_METRES = 1e-6;

function isCovered({ left, right, bottom, top }: Panel, facings: readonly Panel[]): boolean {
  let reached = bottom;
  for (const facing of facings)
    if (
      facing.left < left + HAIR_METRES &&
      facing.right > right - HAIR_METRES &&
      facing.bottom < reached + HAIR_METRES
    )
      reached = Math.max(reached, facing.top);
  return reached > top - HAIR_METRES;
}

/** The shelves and panelling that walls are faced with. No wall is built behind them, where it would be drawn for nothing. */
export class Facings {
  /** The lowest first. */
  private readonly byWall = new Map<Stance, Panel[]>();

  /** It has to be solid, and closed at its edges. */
  add(wall: Stance, facing: Panel): void {
    const facings = [...(this.byWall.get(wall) ?? []), facing];
    this.byWall.set(
      wall,
      facings.sort((one, other) => one.bottom - other.bottom),
    );
  }

  /** The columns for a stretch of wall, which break where its facings do, and whether the cell from a column and a row shows. */
  gridOf(
    wall: Stance,
    from: number,
    to: number,
    rows: readonly number[],
  ): { columns: number[]; shows: (left: number, bottom: number) => boolean } {
    const facings = this.byWall.get(wall) ?? [];
    const edges = [from, to, ...facings.flatMap(({ left, right }) => [left, right])];
    const breaks = [...new Set(edges)].filter((x) => x >= from && x <= to).sort((one, other) => one - other);
    const columns = [from, ...breaks.slice(1).flatMap((x, last) => steps(breaks[last] ?? from, x).slice(1))];
    const after = (all: readonly number[], one: number): number => all[all.lastIndexOf(one) + 1] ?? one;
    return {
      columns,
      shows: (left, bottom) =>
        !isCovered({ left, right: after(columns, left), bottom, top: after(rows, bottom) }, facings),
    };
  }
}
