/** The layers of the one texture array, in order, with the side of each tile in metres. */
export const TILE_METRES = {
  sandstone: 2.8,
  ashlar: 3,
  plaster: 2.5,
  vaulting: 2.4,
  // A floor's tile divides the pitch of the rooms, so that its pattern runs on from one to the next.
  flagstones: 7 / 3,
  brick: 1.7,
  dressed: 1.4,
  rock: 3.2,
  limestone: 3.2,
  sand: 7 / 3,
  gravel: 1.4,
  timber: 1.2,
  boards: 1.75,
  chequer: 1.75,
  panelling: 1.8,
  books: 1.6,
  parquet: 1.75,
  carpet: 1,
  starred: 1.6,
  damask: 1.3,
  frieze: 1.6,
  medallion: 1,
  copper: 1.2,
  iron: 1.75,
  polished: 1,
  hedge: 1.9,
  foliage: 2.2,
  blooms: 1.3,
  grass: 1.75,
  /** Drifts along u. */
  water: 3.5,
  meadow: 1,
  /** Not a picture: red is the grain of wood, green is clouds and blue is leaves. */
  grain: 1,
} as const;
export type Layer = keyof typeof TILE_METRES;
export const LAYERS = Object.keys(TILE_METRES) as Layer[];

/** The rows of books in one tile, which real shelves have to line up with. */
export const SHELVES_PER_TILE = 4;

/** The strips of the `frieze` tile, from the bottom. */
export const FRIEZES = ["apples", "scrolls", "cogs", "bottles"] as const;
/** The quarters of the `medallion` tile. Each has a margin of this share round it, so that they do not blur together. */
export const MEDALLIONS = ["compass", "rug", "dial", "rose"] as const;
export const MEDALLION_MARGIN = 0.05;

export interface Pixels {
  readonly size: number;
  /** Red, green, blue and glow. */
  readonly colour: Uint8Array<ArrayBuffer>;
  /** The slopes along u and v, and gloss. */
  readonly relief: Uint8Array<ArrayBuffer>;
}
