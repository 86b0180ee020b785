import type { Random } from "../rules/random.ts";
import type { Curio, FurnishedRoom, WingWords } from "./editions/edition.ts";
import type { Furnishing, RoomOpening, Theme } from "./themes/theme.ts";

export type Furniture = Furnishing & FurnishedRoom;

function nth<T>(list: readonly T[], ordinal: number): T {
  const entry = list[ordinal % list.length];
  if (entry === undefined) throw new RangeError("A theme has an empty list.");
  return entry;
}

/** A theme's words in one maze's order. Dealing them out in turn uses each once before any is used again. */
export class ThemeDeck {
  readonly welcome: string;
  private readonly chambers: readonly RoomOpening[];
  private readonly corridors: WingWords["corridors"];
  private readonly curios: readonly Curio[];
  /** For each furnishing, its variants. */
  private readonly pieces: readonly (readonly Furniture[])[];

  constructor(
    readonly theme: Theme,
    words: WingWords,
    random: Random,
  ) {
    this.welcome = words.welcome ?? theme.welcome;
    this.chambers = random.shuffled(words.chambers);
    this.corridors = random.shuffled(words.corridors);
    this.curios = random.shuffled(words.curios);
    this.pieces = random.shuffled(theme.furnishings).map((furnishing) =>
      random.shuffled(words.furniture[furnishing.model] ?? []).map((variant) => ({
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

  corridor(ordinal: number): WingWords["corridors"][number] {
    return nth(this.corridors, ordinal);
  }

  curio(ordinal: number): Curio {
    return nth(this.curios, ordinal);
  }

  piece(ordinal: number): Furniture {
    return nth(nth(this.pieces, ordinal), Math.floor(ordinal / this.pieces.length));
  }
}
