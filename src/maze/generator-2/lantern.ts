import type { Condition, Effect, Id } from "../../world/script.ts";
import { listed } from "../../world/wording.ts";
import { PIECES } from "../lantern-pieces.ts";
import { type Strand, stageIn, weave } from "../strand.ts";
import type { Gift } from "./halls.ts";
import { type HidingPlace, labelFor, ROD, WICK, WICK_FOUND, wick } from "./wick.ts";
import type { Wing } from "./wing.ts";

export const LANTERN = "lantern";
export const ASSEMBLED: Condition = { awarded: LANTERN };

interface Piece {
  readonly words: (typeof PIECES)[number];
  readonly wing: Wing;
  readonly label?: string;
}

/** The great lantern's pieces, which the wings' landmarks hold. The last three bear the clues to the wick. */
export class Lantern {
  private readonly pieces: readonly Piece[];

  constructor(
    private readonly wings: readonly Wing[],
    private readonly hidingPlace: HidingPlace,
  ) {
    const { clues } = hidingPlace;
    const count = Math.min(PIECES.length, Math.max(clues.length, wings.length));
    this.pieces = PIECES.slice(0, count).flatMap((words, index) => {
      const fromLast = count - 1 - index;
      const wing = wings[Math.max(0, wings.length - 1 - fromLast)];
      const clue = clues[clues.length - 1 - fromLast];
      return wing ? [{ words, wing, label: clue && labelFor(clue) }] : [];
    });
  }

  /** The first landmark has the rod as well. */
  giftIn(wing: Wing): Gift {
    const pieces = this.pieces.filter((piece) => piece.wing === wing);
    const rod: Effect[] = [
      { move: ROD, to: "$actor" },
      {
        tell: `The rod is for finding the wick, which is hidden apart from the rest. ${pieces.some(({ label }) => label) ? "The pieces" : "The pieces that you have yet to find"} have labels that say where to use it.`,
      },
    ];
    const labelled = ({ words, label }: Piece): Effect[] => [
      { move: words.id, to: "$actor" },
      ...(label ? [{ tell: `A label on the ${words.name} says: "${label}"` }] : []),
    ];
    return {
      name: listed([
        ...pieces.map(({ words }) => `the ${words.name}`),
        ...(wing.index === 0 ? ["a hazel rod"] : []),
      ]),
      effects: [...(wing.index === 0 ? rod : []), ...pieces.flatMap(labelled)],
    };
  }

  /** `lighting` is what happens when it is put together. */
  strand(lighting: readonly Effect[]): Strand {
    const { pieces, wings } = this;
    const parts: Id[] = [...pieces.map(({ words }) => words.id), WICK];
    const stage = stageIn(wings.length);
    const known = pieces.filter(({ label }) => label).map(({ wing }) => wing.solved);
    return weave([
      wick(this.hidingPlace, known, stage),
      {
        items: [
          ...pieces.map(({ words, label }) => ({
            ...words,
            aliases: ["piece", "part", ...(label ? ["label"] : [])],
            writing: label,
            tags: ["quest", "piece"],
            look: { model: words.id },
          })),
          {
            id: LANTERN,
            name: "great lantern",
            parts,
            tags: ["quest", "light"],
            look: { model: "great-lantern" },
            machine: {
              initial: "apart",
              states: { apart: { transitions: [{ on: "take", to: "lit", do: lighting }] }, lit: {} },
            },
          },
        ],
        awards: [{ id: LANTERN, kind: "assembly", points: 10, title: "assembling the great lantern" }],
        errands: [
          {
            stage,
            ready: WICK_FOUND,
            done: ASSEMBLED,
            carry: parts,
            commands: [`assemble ${LANTERN}`],
            nudge: "Every piece of the great lantern has been found.",
          },
        ],
      },
    ]);
  }
}
