import type { PropModel, WingScene } from "../../world/kit.ts";
import type { Detail } from "../../world/room.ts";
import type { Responses } from "../../world/script.ts";
import type { RoomOpening, Wording } from "../themes/theme.ts";

/** A room built round one of its wing's furnishings. No two have the same title. */
export interface FurnishedRoom {
  readonly title: string;
  readonly presence: string;
  readonly description: string;
  readonly details?: readonly Detail[];
  readonly responses?: Responses;
}

/** Something on a wall that is worth stopping to read. */
export interface Curio extends Wording {
  readonly model: "note" | "plaque" | "drawing" | "banner";
  readonly writing?: string;
}

/** The words for a wing's ordinary rooms. How many there are of each may change without moving a wall. */
export interface WingWords {
  /** In place of its theme's. */
  readonly welcome?: string;
  readonly chambers: readonly RoomOpening[];
  readonly corridors: readonly (RoomOpening & { readonly title: string })[];
  /** For each of its theme's furnishings, by model. */
  readonly furniture: Readonly<Partial<Record<PropModel, readonly FurnishedRoom[]>>>;
  readonly curios: readonly Curio[];
}

/** One set of words for every wing. A maze is written from one, so a page need download no other. */
export type Edition = Readonly<Record<WingScene, WingWords>>;
