import type { Strand } from "../../strand.ts";
import type { Wing } from "../wing.ts";

/** One way in which a wing can change. */
export interface WingRule {
  /** How it works in this wing, as a notice and the first hint give it. */
  readonly explain: (wing: Wing) => string;
  /** Told when the wing is solved, and all its ways open. */
  readonly release: string;
  /** What a player may ask about it by. */
  readonly words: readonly string[];
  readonly build: (wing: Wing) => Strand;
}
