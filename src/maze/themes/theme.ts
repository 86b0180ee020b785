import type { ItemModel, PropModel, WingScene } from "../../world/kit.ts";
import type { Detail } from "../../world/room.ts";
import type { Responses } from "../../world/script.ts";

/** The words for one thing. Its `presence` is its sentence in a room's description. */
export interface Wording {
  readonly name: string;
  readonly article?: string;
  readonly aliases: readonly string[];
  readonly description: string;
  readonly presence: string;
  /** The other nouns that its `presence` mentions. */
  readonly details?: readonly Detail[];
}

/** A piece of furniture, which names the room that it stands in. */
export interface Furnishing {
  readonly model: PropModel;
  readonly name: string;
  readonly article?: string;
  readonly aliases: readonly string[];
  /** It has these in every room, as well as that room's own. */
  readonly details?: readonly Detail[];
  readonly responses?: Responses;
}

export interface Landmark extends Wording {
  readonly model: PropModel;
  /** The hall's name, without an article. */
  readonly title: string;
  /** The opening of the hall's description, before `presence`. */
  readonly opening: string;
}

/** A landmark that has lost something, and the thing that it has lost. */
export interface Mending {
  readonly item: Wording & { readonly model: ItemModel };
  /** Told as the item goes back. */
  readonly mended: string;
  /** Replace the landmark's own words afterwards. */
  readonly presence: string;
  readonly description: string;
}

/** A sentence or two that opens a room's description, with the nouns that it brings in. */
export interface RoomOpening {
  readonly text: string;
  readonly details?: readonly Detail[];
}

/** What one kind of wing has in every edition. */
export interface Theme {
  readonly scene: WingScene;
  /** With its article in lower case: "the Apple Cellars". */
  readonly name: string;
  /** Told on first coming into the wing. */
  readonly welcome: string;
  /** What every room of the wing has: walls, floor, ceiling, lamps. */
  readonly details: readonly Detail[];
  readonly door: Pick<Wording, "name" | "aliases" | "description">;
  readonly stairFoot: RoomOpening & { readonly title: string };
  readonly stairHead: RoomOpening & { readonly title: string };
  readonly furnishings: readonly Furnishing[];
  /** The first has lost something. */
  readonly landmarks: readonly [Landmark & { readonly mending: Mending }, Landmark];
}
