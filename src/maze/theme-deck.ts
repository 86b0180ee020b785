import type { Random } from "../rules/random.ts";
import type { Curio, Furnishing, RoomOpening, Theme } from "./themes/theme.ts";

export type Furniture = Omit<Furnishing, "variants"> & Furnishing["variants"][number];

function nth<T>(list: readonly T[], ordinal: number): T {
  const entry = list[ordinal % list.length];
  if (entry === undefined) throw new RangeError("A theme has an empty list.");
  return entry;
}

/** A theme's words in one maze's order. Dealing them out in turn uses each once before any is used again. */
export class ThemeDeck {
  private readonly chambers: readonly RoomOpening[];
  private readonly corridors: Theme["corridors"];
  private readonly curios: readonly Curio[];
  /** For each furnishing, its variants. */
  private readonly pieces: readonly (readonly Furniture[])[];

  constructor(
    readonly theme: Theme,
    random: Random,
  ) {
    this.chambers = random.shuffled(theme.chambers);
    this.corridors = random.shuffled(theme.corridors);
    this.curios = random.shuffled(theme.curios);
    this.pieces = random.shuffled(theme.furnishings).map(({ variants, ...furnishing }) =>
      random.shuffled(variants).map((variant) => ({
        ...furnishing,
        ...variant,
        details: [...(variant.details ?? []), ...(furnishing.details ?? [])],
        responses: { ...furnishing.responses, ...variant.responses },
      })),
    );
  }

  chamber(ordinal: number): RoomOpening {
    return nth(this.chambers, ordinal);
  }

  corridor(ordinal: number): Theme["corridors"][number] {
    return nth(this.corridors, ordinal);
  }

  curio(ordinal: number): Curio {
    return nth(this.curios, ordinal);
  }

  piece(ordinal: number): Furniture {
    return nth(nth(this.pieces, ordinal), Math.floor(ordinal / this.pieces.length));
  }
}
