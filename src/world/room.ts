import { type Cell, type Compass, isCompass, turned } from "./direction.ts";
import { Entity, type EntitySpec } from "./entity.ts";
import type { Feature, Rock } from "./interiors.ts";
import type { Look, Mouth, PropModel, Scene, Shape, Spot } from "./kit.ts";
import type { CountryFeature, PlanName, RoomSize, TimeOfDay } from "./places.ts";
import type { Condition, Effect, Id, Prose, Responses } from "./script.ts";

/** The word of a passage that is taken at once, without a command. */
export const FORCED = "forced";

/** The target of a forced passage that leads back to wherever the actor came from. */
export const BACK = "$back";

/** A `threshold` may have no way back. A `fold` has one, though its rooms do not lie side by side. */
export type PassageKind = "corridor" | "door" | "stairs" | "threshold" | "fold";

export interface Passage {
  /** In lower case. Several passages may share a word: the first that applies is taken. */
  readonly word: string;
  /** A room, or one of the world's endings. */
  readonly to: Id;
  readonly kind: PassageKind;
  readonly door?: Id;
  /** Applies only to an actor who carries this. */
  readonly key?: Id;
  readonly if?: Condition;
  /** What the player is told when no passage with this word applies. */
  readonly refusal?: Prose;
  readonly onUse?: readonly Effect[];
  /** What a list of exits calls it, where its kind does not say enough: "the way out". */
  readonly label?: string;
  /** The wall that a threshold opens in. Thresholds on one wall share a mouth. */
  readonly side?: Compass;
  readonly mouth?: Mouth;
  /** The wall of the far room that a fold comes out of. */
  readonly arrives?: Compass;
}

/** The wall by which a passage comes into the room beyond, if a beam could follow it there. */
export function sideOfArrival({ kind, word, arrives }: Passage): Compass | undefined {
  return arrives ?? (kind !== "threshold" && isCompass(word) ? turned(word, 2) : undefined);
}

/** A passage that has no way to apply is there only for the sake of its refusal. */
export function canEverApply({ if: condition }: Passage): boolean {
  return !(condition && "any" in condition && condition.any.length === 0);
}

/** Something that a description mentions, which has no part in play. */
export interface Detail {
  readonly names: readonly string[];
  readonly text: Prose;
  readonly responses?: Responses;
}

/** What an indoor room's form depends on, besides its plan and its ways. It is worked out as a world is read. */
export interface Staging {
  /** Rooms that are meant to look alike share this number. */
  readonly variant: number;
  /** Where each of its props goes. */
  readonly spots: readonly Spot[];
  /** The room that it is first entered from, by one who explores outward. */
  readonly approach?: Id;
}

export interface RoomSpec extends EntitySpec {
  /** Shown on a return, in place of the description. */
  readonly brief?: Prose;
  readonly passages: readonly Passage[];
  /** Things made with the room, on demand. The world adds those that name it as their start. */
  readonly furnishings?: readonly Id[];
  readonly details?: readonly Detail[];
  /** The name of the wing or district. */
  readonly region?: string;
  readonly landmark?: boolean;
  /** Nothing here can be seen without an item tagged `light`. */
  readonly dark?: boolean;
  /** It is dark only while this holds. */
  readonly darkWhile?: Condition;
  readonly cell?: Cell;
  readonly scene?: Scene;
  readonly shape?: Shape;
  readonly plan?: PlanName;
  /** In a maze, the sides on which it is one hall with the room next door. */
  readonly joins?: readonly Compass[];
  /** In a maze, the rooms next door that can be seen through a wall. */
  readonly windows?: readonly { readonly side: Compass; readonly onto: Id }[];
  /** In a maze, the room that can be seen through its floor, if its plan is `balcony`, or else through its roof. */
  readonly well?: Id;
  readonly size?: RoomSize;
  readonly time?: TimeOfDay;
  readonly rock?: Rock;
  readonly features?: readonly Feature[];
  readonly staging?: Staging;
  readonly scenery?: readonly CountryFeature[];
  /** The buildings and the like that its land must have room for, the chief first. */
  readonly backdrops?: readonly Look<PropModel>[];
  /** The name of a picture file in the world's own folder, which hangs in the room. */
  readonly picture?: string;
  /** Props that are only scenery: no command can refer to them. */
  readonly dressing?: readonly PropModel[];
  /** Its exits have signs. */
  readonly signposted?: boolean;
  /** Run when the player comes and goes. */
  readonly onEnter?: readonly Effect[];
  readonly onLeave?: readonly Effect[];
  /** Run at the end of each turn that leaves the player here. */
  readonly onTurn?: readonly Effect[];
}

export class Room extends Entity<RoomSpec> {
  private doorIds?: readonly Id[];
  private passageWords?: readonly string[];

  get passages(): readonly Passage[] {
    return this.spec.passages;
  }

  passagesFor(word: string): Passage[] {
    return this.passages.filter((passage) => passage.word === word);
  }

  /** A blocked way is written as a passage that comes back here and never applies. */
  isBlocked(passage: Passage): boolean {
    return passage.to === this.id && !canEverApply(passage);
  }

  /** The words of its passages, each once. */
  get words(): readonly string[] {
    this.passageWords ??= [...new Set(this.passages.map(({ word }) => word))];
    return this.passageWords;
  }

  get doors(): readonly Id[] {
    this.doorIds ??= [...new Set(this.passages.flatMap((passage) => passage.door ?? []))];
    return this.doorIds;
  }
}
