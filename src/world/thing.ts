import { Entity, type EntitySpec } from "./entity.ts";
import type { DoorModel, ItemModel, Look, PropModel } from "./kit.ts";
import type { Condition, Id, Prose } from "./script.ts";

export type Lock =
  | { readonly key: Id }
  /** Drawn by hand, from this room only. */
  | { readonly bolt: Id }
  /**
   * It does not move by hand, and the text tells a player who tries why not. A script moves it, or else it is
   * driven: open for just as long as `while` holds.
   */
  | { readonly mechanism: Prose; readonly while?: Condition };

/** How a door or lid starts. Once unlocked it stays so, unless a script locks it. */
export interface Closure {
  readonly open?: boolean;
  readonly lock?: Lock;
  /** Without this, it is locked if it has a lock. One that is locked and has none needs a script to unlock it. */
  readonly locked?: boolean;
}

/** Without a closure it is always open. */
export interface Container {
  readonly closure?: Closure;
  readonly seeThrough?: boolean;
  /** Things go on it, and not in it. */
  readonly isSurface?: boolean;
}

/** Each gives a thing some verbs. */
export type Trait = "wearable" | "edible" | "switchable";

export interface ThingSpec extends EntitySpec, Readonly<Partial<Record<Trait, boolean>>> {
  /** It starts worn. */
  readonly worn?: boolean;
  /** It starts switched on. */
  readonly on?: boolean;
  /** Makes it hold items. */
  readonly container?: Container;
  readonly tags?: readonly string[];
  /** What is written on it. */
  readonly writing?: Prose;
  /** The verbs that mean `use` for this thing, the most natural first: "ring", "strike". */
  readonly verbs?: readonly string[];
  /** Words to offer a player who is not typing, once `if` holds. Saying them is possible at any time. */
  readonly listensFor?: { readonly words: readonly string[]; readonly if?: Condition };
  /** Told, wherever the player is, when it is driven open or shut. `{where}` says where it is. Empty text is silence. */
  readonly opens?: Prose;
  readonly shuts?: Prose;
}

export abstract class Thing<Spec extends ThingSpec = ThingSpec> extends Entity<Spec> {
  get closure(): Closure | undefined {
    return this.spec.container?.closure;
  }

  /** A container that a script may shut takes nothing in, so that nothing can be lost there. */
  get takesItems(): boolean {
    const lock = this.closure?.lock;
    return this.spec.container !== undefined && !(lock && "mechanism" in lock);
  }

  /** What holds a driven door or lid open. */
  get drive(): Condition | undefined {
    const lock = this.closure?.lock;
    return lock && "mechanism" in lock ? lock.while : undefined;
  }

  hasTag(tag: string): boolean {
    return this.spec.tags?.includes(tag) ?? false;
  }
}

export interface ItemSpec extends ThingSpec {
  readonly look?: Look<ItemModel>;
  /** Makes it a group object, which comes into play when these are assembled. */
  readonly parts?: readonly Id[];
}

/** Can be carried. Those tagged `quest` are picked up by walking over them. */
export class Item extends Thing<ItemSpec> {
  get parts(): readonly Id[] {
    return this.spec.parts ?? [];
  }
}

export interface FixtureSpec extends ThingSpec {
  readonly look?: Look<PropModel>;
  /** The rooms that a script may move it to, each of which keeps a place for it. */
  readonly visits?: readonly Id[];
  /** The thing whose machine's setting it displays, where that is not its own. */
  readonly shows?: Id;
}

/** Stays where it is. */
export class Fixture extends Thing<FixtureSpec> {
  /** Keeps the type checker from taking any thing for a fixture. */
  declare private readonly isFixed: true;
}

export interface DoorSpec extends ThingSpec {
  readonly between: readonly [Id, Id];
  readonly closure?: Closure;
  readonly look?: Look<DoorModel>;
  /** A beam passes it even when it is shut. */
  readonly seeThrough?: boolean;
  /** What a list of exits calls it, where "open" or "shut" and its name would not do. */
  readonly labels?: { readonly open: string; readonly shut: string };
}

/** Belongs to both of the rooms that it joins. */
export class Door extends Thing<DoorSpec> {
  override get closure(): Closure {
    return this.spec.closure ?? {};
  }

  touches(room: Id | null): boolean {
    return room !== null && this.spec.between.includes(room);
  }
}

export function containerOf(entity: Entity | undefined): Container | undefined {
  return entity instanceof Thing ? entity.spec.container : undefined;
}

export function hasTrait(entity: Entity | undefined, trait: Trait): boolean {
  return entity instanceof Thing && entity.spec[trait] === true;
}

/** Its `verbs` all do the same, though one is "turn off" and another is not. */
export function hasOpposedVerbs({ verbs = [] }: ThingSpec): boolean {
  return new Set(verbs.map((verb) => verb.endsWith(" off"))).size > 1;
}
