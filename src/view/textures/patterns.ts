import { chance, cloud, fraction } from "../noise.ts";

/** The piece of a pattern that a point lies in. One is reused for every point, so read it at once. */
interface Piece {
  /** From 0 to 1, the same over the whole piece. */
  luck: number;
  /** From the piece's middle to the point, and from the point to the nearest edge. */
  x: number;
  y: number;
  edge: number;
}

const piece: Piece = { luck: 0, x: 0, y: 0, edge: 0 };

/** No pattern has more pieces than this to a side. Their luck is read from a table, for speed. */
const MOST_PIECES = 64;
const LUCKS = new Float64Array(MOST_PIECES ** 2).map((_, at) =>
  chance(at % MOST_PIECES, Math.floor(at / MOST_PIECES)),
);

/** Either index may be a little past an end. */
function luckAt(column: number, row: number, columns: number, rows: number): number {
  const x = column < 0 ? column + columns : column < columns ? column : column - columns;
  const y = row < 0 ? row + rows : row < rows ? row : row - rows;
  return LUCKS[x + y * MOST_PIECES] as number;
}

/** Blocks laid in courses. `uneven`, from 0 to 1, varies their lengths. Distances are shares of the tile. */
export function courses(u: number, v: number, columns: number, rows: number, uneven: number): Piece {
  const row = Math.floor(fraction(v) * rows);
  const along = fraction(u + (row % 2) / (2 * columns) + chance(row, 7) * uneven) * columns;
  const stray = uneven * 0.7;
  let column = Math.round(along);
  if (along < column + (luckAt(column, row, columns, rows) - 0.5) * stray) column--;
  const start = column + (luckAt(column, row, columns, rows) - 0.5) * stray;
  const end = column + 1 + (luckAt((column + 1) % columns, row, columns, rows) - 0.5) * stray;
  piece.luck = chance((column + columns) % columns, row + 31);
  piece.x = (along - (start + end) / 2) / columns;
  piece.y = (fraction(v * rows) - 0.5) / rows;
  piece.edge = Math.min((end - start) / (2 * columns) - Math.abs(piece.x), 0.5 / rows - Math.abs(piece.y));
  return piece;
}

/** Irregular cells, like pebbles pressed together. Distances are shares of a cell. */
export function cells(u: number, v: number, columns: number, rows = columns): Piece {
  const x = fraction(u) * columns;
  const y = fraction(v) * rows;
  let nearest = 9;
  let second = 9;
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const luck = luckAt(column, row, columns, rows);
      const dx = x - column - fraction(luck * 61);
      const dy = y - row - fraction(luck * 977);
      const distance = dx * dx + dy * dy;
      second = Math.min(second, Math.max(nearest, distance));
      if (distance >= nearest) continue;
      nearest = distance;
      piece.luck = luck;
      piece.x = dx;
      piece.y = dy;
    }
  }
  piece.edge = Math.sqrt(second) - Math.sqrt(nearest);
  return piece;
}

/**
 * Overlapping leaves at all angles, `count` to a side; undefined between them. `luck` is higher for those on
 * top, `y` runs along the leaf, and `edge` is 1 at its middle.
 */
export function leaves(u: number, v: number, count: number, slimness: number): Piece | undefined {
  const x = fraction(u) * count;
  const y = fraction(v) * count;
  piece.luck = -1;
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const luck = luckAt(column, row, count, count);
      if (luck < piece.luck) continue;
      const dx = x - column - fraction(luck * 61);
      const dy = y - row - fraction(luck * 977);
      const turn = fraction(luck * 7919) * 2 - 1;
      const sine = turn * (1.5 - 0.5 * turn * turn);
      const cosine = Math.sqrt(1 - sine * sine);
      const along = dx * sine + dy * cosine;
      const across = dx * cosine - dy * sine;
      const edge = 1 - along * along - Math.abs(across) * slimness;
      if (edge <= 0) continue;
      piece.luck = luck;
      piece.x = across;
      piece.y = along;
      piece.edge = edge;
    }
  }
  return piece.luck < 0 ? undefined : piece;
}

/** Streaks that run along v, around 0.5. */
export function woodGrain(u: number, v: number): number {
  const rings = Math.sin((u * 14 + cloud(u * 2, v) * 1.6) * 2 * Math.PI);
  return cloud(u * 12, v) * 0.8 + 0.1 + rings * 0.07;
}
