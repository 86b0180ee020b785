import type { Passage } from "../../world/room.ts";
import type { Id, Ref, Timer } from "../../world/script.ts";
import type { Trait } from "../../world/thing.ts";
import type { Locate, Path } from "../level/origins.ts";
import { listed, type OneOrMore } from "../level/shapes.ts";
import { didYouMean, Names } from "../names.ts";
import { type Place, type Problems, quoted } from "../problems.ts";

export type Kind = "room" | "item" | "bag" | "fixture" | "door" | "adventurer" | "character" | "ending";

/** What a reference may name, and what a message calls that. */
export interface Wanted {
  readonly kinds: readonly Kind[];
  readonly called: string;
}

const wanted = (called: string, ...kinds: Kind[]): Wanted => ({ called, kinds });

export const ROOM = wanted("room", "room");
export const ITEM = wanted("item", "item", "bag");
export const DOOR = wanted("door", "door");
export const ENDING = wanted("ending", "ending");
export const ADVENTURER = wanted("adventurer", "adventurer");
export const DESTINATION = wanted("room", "room", "ending");
export const ACTOR = wanted("character or adventurer", "character", "adventurer");
export const OPENABLE = wanted("door or container", "door", "fixture", "bag");
export const THING = wanted("object or door", ...ITEM.kinds, "fixture", "door");
export const MOVABLE = wanted("object or character", ...ITEM.kinds, "fixture", ...ACTOR.kinds);
export const HOLDER = wanted("room, container or character", "room", "fixture", "bag", ...ACTOR.kinds);
export const ENTITY = wanted("object or character", "door", ...MOVABLE.kinds);
export const ANYTHING = wanted("room, object or character", "room", ...ENTITY.kinds);

export const ROLES = ["$self", "$actor", "$item", "$player", "$here"];

function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}

/** A passage whose kind is not yet known, with where it was written. */
export interface Exit {
  readonly from: Id;
  readonly passage: Omit<Passage, "kind">;
  readonly site: Site;
}

export interface IdMention {
  readonly id: Ref;
  readonly site: Site;
}

/** A reference to an id or an award, as it is written. */
export interface Reference {
  readonly name: string;
  readonly site: Site;
  readonly isAward: boolean;
}

/** Everything that a level names, gathered before anything is built so that order never matters. */
export class Scope {
  readonly ids = new Names<Kind>();
  /** Where each id was defined. */
  readonly sites = new Map<Id, Site>();
  readonly awards = new Names<true>();
  /** The state names of each machine. */
  readonly states = new Map<Id, Names<true>>();
  readonly deposits = new Names<true>();
  /** Checks that must wait until every script has been seen. */
  readonly counted = new Names<true>();
  readonly countersRead: { readonly name: string; readonly site: Site }[] = [];
  /** What some script moves, opens, gives or ends with, or moves something to. */
  readonly scripted = new Set<string>();
  readonly arrivals = new Set<Id>();
  /** Each `move`, with the owner of its script. */
  readonly moves: { readonly thing: Ref; readonly to: Ref; readonly owner?: Id }[] = [];
  readonly removed = new Set<Ref>();
  /** Where each character is told to `patrol`. */
  readonly patrols = new Map<Id, Site>();
  /** Where a script opens or closes something, and where a condition asks whether something is `lit`. */
  readonly swings: IdMention[] = [];
  readonly litTests: IdMention[] = [];
  /** Where a script counts on a thing being of some kind. */
  readonly demands: (IdMention & { readonly needs: Trait | "lid" | "lock" })[] = [];
  /** Each `{name}` in the level's text. */
  readonly placeholders: { readonly name: string; readonly site: Site }[] = [];
  readonly timers = new Map<Id, Timer>();
  private readonly serials = new Map<string, number>();

  constructor(
    readonly locate: Locate,
    readonly problems: Problems,
    /** Given a list, it gathers every reference, for an editor to mend. */
    readonly mentions?: Reference[],
  ) {}

  /** A name for the next timer or `once` in an owner's scripts, which a change to another's does not alter. */
  nextName(kind: "timer" | "once", owner = ""): string {
    const stem = owner === "" ? kind : `${kind}:${owner}`;
    const serial = (this.serials.get(stem) ?? 0) + 1;
    this.serials.set(stem, serial);
    return `${stem}:${serial}`;
  }
}

/** A spot in the level document, which can resolve the names written there and report on them. */
export class Site {
  constructor(
    readonly scope: Scope,
    private readonly steps: Path = [],
    /** Whose entry it is in: what `$self` stands for. */
    readonly owner?: Id,
    /** Where the steps start from. A whole path is put together only when it is wanted. */
    private readonly parent?: Site,
  ) {}

  get path(): Path {
    return [...(this.parent?.path ?? []), ...this.steps];
  }

  at(...steps: Path): Site {
    return new Site(this.scope, steps, this.owner, this);
  }

  /** The same spot, for a script whose `$self` is the player. */
  unowned(): Site {
    return new Site(this.scope, [], undefined, this);
  }

  entry(section: string, id: Id): Site {
    return new Site(this.scope, [section, id], id);
  }

  get place(): Place {
    return this.scope.locate(this.path);
  }

  error(message: string): void {
    this.scope.problems.error(this.place, message);
  }

  warn(message: string): void {
    this.scope.problems.warn(this.place, message);
  }

  /** After a mistake this gives the id that was likely meant, so that one slip does not look like many. */
  id(name: string, { kinds, called }: Wanted): Id {
    const { ids, mentions } = this.scope;
    mentions?.push({ name, site: this, isAward: false });
    const id = ids.find(name);
    const kind = id === undefined ? undefined : ids.get(id);
    if (id !== undefined && kind && kinds.includes(kind)) {
      if (id !== name && ids.hasTwins(name))
        this.warn(
          `${quoted(name)} could be either of two ids, and was taken for ${quoted(id)}. Spell it exactly.`,
        );
      return id;
    }
    const meant = ids.suggest(name, (one) => kinds.includes(one));
    const fault = kind
      ? `${quoted(name)} is ${withArticle(kind)}, but ${withArticle(called)} is needed here.`
      : `Unknown ${called} ${quoted(name)}.`;
    this.error(`${fault} ${didYouMean(meant, kind ? "Name one." : "Define it, or name another.")}`);
    return meant ?? name;
  }

  ids(names: OneOrMore<string> | undefined, what: Wanted): Id[] {
    return listed(names).map((name, index) => this.at(index).id(name, what));
  }

  /** An id, or a role such as `$player`. */
  ref(name: string, what: Wanted): Ref {
    if (ROLES.includes(name)) return name;
    if (!name.startsWith("$") || this.scope.ids.find(name) !== undefined) return this.id(name, what);
    this.error(`Unknown role ${quoted(name)}. Use one of: ${ROLES.join(", ")}.`);
    return name;
  }

  /** The id that a reference written here stands for, if that is known before play. */
  meaning(ref: Ref): Ref {
    return ref === "$self" ? (this.owner ?? ref) : ref;
  }

  /** A reference to a thing that must be of some kind, which is checked once every thing is built. */
  demanding(name: string, needs: Scope["demands"][number]["needs"]): Ref {
    const ref = this.ref(name, ENTITY);
    this.scope.demands.push({ id: this.meaning(ref), site: this, needs });
    return ref;
  }

  /** Notes the placeholders in a text, to be checked once every counter is known. */
  text(text: string): string {
    if (text.includes("{"))
      for (const [, name = ""] of text.matchAll(/\{([^{}\n]{1,60})\}/g))
        this.scope.placeholders.push({ name, site: this });
    return text;
  }

  /** A name from a set of its own, such as the awards or a machine's states. */
  among(names: Names<true>, name: string, called: string): string {
    if (names === this.scope.awards) this.scope.mentions?.push({ name, site: this, isAward: true });
    const found = names.find(name);
    if (found !== undefined) return found;
    const meant = names.suggest(name);
    this.error(`Unknown ${called} ${quoted(name)}. ${didYouMean(meant, "Define it, or name another.")}`);
    return meant ?? name;
  }
}
