import { flatDistance } from "../../plan/measures.ts";
import type { Model } from "../models/model.ts";
import { frameAt, linear } from "./lamps.ts";
import { steps } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import type { Decoration } from "./style.ts";

/** A piece needs this much wall to each side, and has a bay of about this width to itself. */
const PIECE = { halfWidth: 0.45, bay: 1.35, fromEnds: 0.12 } as const;

/** Copies in a model at a point of the builder's frame. Its lights only glow. */
export function setOut(draft: RoomDraft, model: Model | undefined, x: number, y: number, z: number): void {
  const { builder } = draft;
  const { frame } = builder;
  if (!model) return;
  builder.frame = frameAt(draft, x, y, z);
  builder.stamp(model);
  for (const { at, colour, reach } of model.lights)
    draft.lamps.push({ at: builder.place(...at), colour: linear(colour, 0.7), reach: 0, halo: reach });
  builder.frame = frame;
}

/** A piece that is one of the models, at a height. */
export function oneOf(models: () => readonly Model[], y: number): Decoration {
  return (draft) => setOut(draft, models()[Math.floor(draft.luck() * models().length)], 0, y, 0.05);
}

/**
 * Parts the walls into bays, and gives each that has no prop a piece, which builds about the middle of the bay's foot.
 * Bays that mirror each other have the same. One under a lamp, or in a passage, takes only a `low` piece.
 */
export function wallPieces(tall: readonly Decoration[], low: readonly Decoration[] = []): Decoration {
  return (draft) => {
    const { builder, plan } = draft;
    if (plan.staircase && !draft.roofed) return;
    const first = Math.floor(draft.luck() * 6);
    for (const { frame, from, to, inPassage } of draft.stretches) {
      const [start, end] = [from + PIECE.fromEnds, to - PIECE.fromEnds];
      if (end - start < (inPassage ? PIECE.bay : 2 * PIECE.halfWidth)) continue;
      const count = Math.max(1, Math.floor((end - start) / PIECE.bay));
      const bay = (end - start) / (count > 1 ? count - 1 + (count % 2) : 1);
      for (const x of steps(start, end, bay).slice(1)) {
        builder.frame = frame;
        const middle = x - bay / 2;
        if (!draft.isFree(middle - PIECE.halfWidth, middle + PIECE.halfWidth)) continue;
        builder.frame = frameAt(draft, middle, 0, 0);
        const isLit = draft.lamps.some(({ at, source }) => source && flatDistance(at, builder.frame) < 0.75);
        const pieces = isLit || inPassage ? low : [...tall, ...low];
        const turn = Math.round(Math.abs(middle) + 2 * Math.abs(Math.sin(frame.yaw)));
        pieces[(first + turn) % pieces.length]?.(draft);
      }
    }
  };
}

/** Something along the foot of the walls, about so far apart, wherever no prop stands. It builds as a wall piece does. */
export function alongFoot(apart: number, piece: Decoration): Decoration {
  return (draft) => {
    const { builder, plan } = draft;
    for (const { frame, from, to, inPassage } of plan.staircase ? [] : draft.stretches) {
      for (let x = from + apart * (0.3 + draft.luck() * 0.4); x < to - 0.2 && !inPassage; x += apart) {
        builder.frame = frame;
        if (!draft.isFree(x, x)) continue;
        builder.frame = frameAt(draft, x, 0, 0);
        piece(draft);
      }
    }
  };
}

/** A fan of blades: a fern, or long grass. */
export function fronds({ builder }: RoomDraft, tint: number, height: number, count: number): void {
  for (const lean of steps(-1, 1, 2 / (count - 1))) {
    const tip = [lean * height * 0.7, height * (1 - lean * lean * 0.5), 0.26 - lean * lean * 0.1] as const;
    builder.blade({ layer: "polished", tint }, [lean * 0.05, 0, 0.14], tip, 0.045);
  }
}
