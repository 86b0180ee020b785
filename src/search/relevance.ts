import { TRIGGER_TRAITS } from "../rules/triggers.ts";
import { Actor, Adventurer, Character } from "../world/actor.ts";
import type { Entity } from "../world/entity.ts";
import type { Transition, Trigger } from "../world/machine.ts";
import { BACK, FORCED, type Room } from "../world/room.ts";
import type { Condition, Id, Ref } from "../world/script.ts";
import { Door, Item, Thing } from "../world/thing.ts";
import type { World } from "../world/world.ts";
import { type Reading, readingsOf } from "./readings.ts";
import {
  ANY,
  append,
  type Change,
  fixedRef,
  isRole,
  type Reaction,
  reactionsOf,
  type Script,
  type Scripts,
} from "./scripts.ts";

/** A kind of fact about one id. A trigger stands for how that entity's machine answers it. */
type Aspect =
  | Exclude<Reading["of"], "carried" | "place">
  | `on ${Trigger}`
  | "timer"
  | "chance"
  | "lingering"
  | "every item"
  | "every holder";

/** The triggers of verbs that change how a thing stands, wherever it is. */
export const ADJUSTING: readonly Trigger[] = [
  "open",
  "close",
  "wear",
  "take-off",
  "eat",
  "switch-on",
  "switch-off",
];
/** The triggers of verbs that do something even where no machine answers. */
const HANDLING: readonly Trigger[] = ["take", "drop", "put", "give", ...ADJUSTING];

/** A reading that matters, and what made it. */
export interface Use {
  readonly reading: Reading;
  readonly source?: object;
}

/**
 * What can bear on how a game ends: all that the exits and endings test, all that can change those, and so on. Two
 * states that differ only in the rest can be won in the same ways.
 */
export class Relevance {
  readonly world: World;
  readonly uses: Use[] = [];
  /** The transitions that change something that matters. */
  readonly potent = new Set<Transition>();
  readonly potentScripts = new Set<Script>();
  /** For each counter, the value above which nothing changes. */
  readonly ceilings = new Map<string, number>();
  /** A wanderer has been left out that could open a door or lead someone, so a search that finds nothing proves nothing. */
  readonly omitsWanderer: boolean;
  private readonly needed = new Set<string>();
  private readonly waiting = new Map<string, (() => void)[]>();
  private readonly agenda: (() => void)[] = [];

  constructor(readonly scripts: Scripts) {
    const { world } = scripts;
    this.world = world;
    for (const script of scripts.all) this.watchScript(script);
    for (const entity of world.listed) this.watchEntity(entity);
    for (const room of world.rooms()) this.watchRoom(room);
    for (const award of world.awards)
      this.when("award", award.id, () => this.read(award.when, "$player", award));
    for (const ending of world.spec.endings ?? []) this.read(ending.when, "$player", ending);
    for (const { id } of world.adventurers) this.need("thing", id);
    this.catchUp();

    const movers = world.spec.actors.filter((one) => scripts.conductOf(one) === "roams");
    const isHeeded = movers.length > 0 && this.roamingMatters();

    if (isHeeded) for (const mover of movers) if (!scripts.wanders(mover.id)) this.need("thing", mover.id);
    this.catchUp();
    this.omitsWanderer = isHeeded && movers.some(({ id }) => !this.has("thing", id));
  }

  has(aspect: Aspect, id: Id = ""): boolean {
    return this.needed.has(`${aspect}:${id}`);
  }

  /** For an item that might be set down: any container will do for that. */
  needHolders(): void {
    this.need("every holder");
    this.catchUp();
  }

  private need(aspect: Aspect, id: Id = ""): void {
    const key = `${aspect}:${id}`;
    if (this.needed.has(key)) return;
    this.needed.add(key);
    for (const deed of this.waiting.get(key) ?? []) this.agenda.push(deed);
  }

  private when(aspect: Aspect, id: Id, deed: () => void): void {
    if (this.has(aspect, id)) this.agenda.push(deed);
    else append(this.waiting, `${aspect}:${id}`, deed);
  }

  private catchUp(): void {
    for (let deed = this.agenda.pop(); deed; deed = this.agenda.pop()) deed();
  }

  private read(condition: Condition | undefined, self: Ref, source?: object, item?: Id): void {
    for (const found of readingsOf(condition)) {
      const fix = (ref: Ref): Ref => fixedRef(ref === "$here" ? "$self" : ref, self, item);
      const reading = { ...found, id: fix(found.id), by: found.by && fixedRef(found.by, self, item) };
      const { of, id, upTo = 0 } = reading;
      this.uses.push({ reading, source });
      if (of === "counter") {
        const mayFall = this.scripts.changing(of, id).some(({ change: { by = 0 } }) => by < 0);
        this.ceilings.set(
          id,
          mayFall ? Number.POSITIVE_INFINITY : Math.max(upTo, this.ceilings.get(id) ?? 0),
        );
      }
      if (id === "$item") this.need("every item");
      if (of === "carried" || of === "place" || of === "thing") this.need("thing", id);
      else if (isRole(id)) this.need("everything");
      else this.need(of, id);
    }
  }

  private watchRoom(room: Room): void {
    const { id, passages, spec } = room;
    for (const passage of passages) {
      this.read(passage.if, id, passage);
      if (passage.key !== undefined) this.read({ has: passage.key }, id, passage);
    }
    if (spec.dark) this.need("thing", "$light");
    this.read(spec.darkWhile, id);
    if (this.mayBeForcedByTaking(room)) this.need("everything");
  }

  /** Taking anything at all tries a room's forced exits again. That tells only if they can come to apply as one stands there. */
  private mayBeForcedByTaking(room: Room): boolean {
    const { world, scripts } = this;
    const forced = room.passagesFor(FORCED);
    if (forced.length === 0) return false;
    if (world.spec.actors.some((one) => one !== world.hero && one.spec.start === room.id)) return true;
    const isTested = forced.map(({ key, if: condition }) => key !== undefined || condition !== undefined);
    const last = isTested.indexOf(false);
    const mayStay = last < 0 || forced.slice(0, last + 1).some(({ to }) => to === BACK);
    if (last === 0 || !mayStay) return false;
    const isOnlyKeys = forced.every((one) => !one.if && (one.to !== BACK || one.key === undefined));
    const isStill = scripts.all.every(({ changes }) => changes.every(({ of }) => of === "ending"));
    return !(isOnlyKeys && isStill && world.spec.actors.length === 1 && world.groups.length === 0);
  }

  private watchEntity(entity: Thing | Actor): void {
    const { id, spec } = entity;
    const reactions = reactionsOf(entity);
    const triggers = new Set(reactions.map(({ transition }) => transition.on));
    const conduct = entity instanceof Actor ? this.scripts.conductOf(entity) : undefined;
    const need = (aspect: Aspect) => () => this.need(aspect, id);
    for (const reaction of reactions) this.watchReaction(reaction);
    for (const aspect of ["machine", "open"] as const) {
      this.when(aspect, id, need("thing"));
      this.when("everything", "", need(aspect));
    }
    this.when("everything", "", need("dropped"));
    this.when("thing", id, () => {
      if (spec.start !== undefined) this.need("thing", spec.start);
      if (conduct) this.need("machine", id);
      // Being met or spoken to holds a wanderer back.
      for (const on of triggers)
        if (HANDLING.includes(on) || conduct === "roams" || conduct === "meddles") this.need(`on ${on}`, id);
    });
    if (conduct === "meddles") this.need("everything");
    // Whoever hears a word first keeps it from the rest.
    if (triggers.has("hear")) this.when("on hear", "", need("on hear"));
    if (entity instanceof Thing) this.watchThing(entity);
    // An adventurer can be told to follow anyone.
    else if (conduct !== "roams" && this.mayBeOrdered()) this.need("thing", id);
  }

  private watchThing(thing: Thing): void {
    const { id, closure } = thing;
    const lock = closure?.lock;
    const need = (): void => this.need("thing", id);
    if (thing.hasTag("light")) this.when("thing", "$light", need);
    if (thing instanceof Item) this.when("every item", "", need);
    if (thing.takesItems) this.when("every holder", "", need);
    const isScripted =
      thing.spec.machine !== undefined ||
      [id, ANY].some((one) => this.scripts.changing("open", one).length > 0);
    if (thing instanceof Door && (lock || closure?.locked || isScripted)) need();
    if (thing instanceof Item && this.mayFillAHand(thing)) need();
    this.when("thing", id, () => {
      // A door that opens at a touch is as good as open.
      const isFree =
        thing instanceof Door && !closure?.open && !thing.spec.machine && !(lock && "mechanism" in lock);
      if (!isFree) this.need("open", id);
      if (lock && "key" in lock) this.need("thing", lock.key);
      if (thing instanceof Item) for (const part of thing.parts) this.need("thing", part);
      this.read(thing.drive, id);
    });
    // Assembling uses the parts up.
    if (thing instanceof Item) for (const part of thing.parts) this.when("thing", part, need);
  }

  /** Whether it can count toward a carrying limit without being picked up. */
  private mayFillAHand({ id, spec }: Item): boolean {
    const { world, scripts } = this;
    if (world.spec.carryLimit === undefined) return false;
    const places = [spec.start, ...scripts.changing("place", id).map(({ change }) => change.to)];
    return places.some((place) => place && (isRole(place) || world.entity(place) instanceof Adventurer));
  }

  private watchReaction({ owner: { id }, state, transition }: Reaction): void {
    const { on, item, to, refuse } = transition;
    this.when(`on ${on}`, id, () => {
      this.need("thing", id);
      if (state !== undefined) this.need("machine", id);
      if (on === "hear") this.need("on hear");
      this.read(transition.if, id, transition, item);
    });
    if (to !== undefined) this.when("machine", id, () => this.empower(id, transition));
    // What is given is gone.
    if (on !== "give" || refuse !== undefined) return;
    if (item === undefined) this.need("on give", id);
    else this.when("thing", item, () => this.need("on give", id));
  }

  private empower(owner: Id, transition: Transition): void {
    const { on, item } = transition;
    this.potent.add(transition);
    this.need(`on ${on}`, owner);
    if (item !== undefined) this.need("thing", item);
    else if (TRIGGER_TRAITS[on].slots.includes("item")) this.need("every item");
  }

  private watchScript(script: Script): void {
    const { self, cause, guards, changes } = script;
    const empower = (): void => {
      if (this.potentScripts.has(script)) return;
      this.potentScripts.add(script);
      const transition = "transition" in cause ? cause.transition : undefined;
      for (const guard of guards) this.read(guard, self, undefined, transition?.item);
      if (script.isByChance) this.need("chance");
      if ("timer" in cause) this.need("timer", cause.timer);
      if (transition) this.empower(self, transition);
      // Which state's `exit` runs depends on where the machine is.
      if (transition?.to !== undefined) this.need("machine", self);
    };
    for (const change of changes) {
      const deed = (): void => {
        empower();
        this.needFor(change, self);
      };
      const aspect = this.aspectOf(change);
      if (aspect) this.when(aspect, change.id, deed);
      else this.agenda.push(deed);
    }
  }

  /** What must matter for a change to. Undefined if it always does. */
  private aspectOf({ of, id, to }: Change): Aspect | undefined {
    if (isRole(id) || of === "ending") return undefined;
    if (of === "signal") return "on signal";
    if (of === "counter" || of === "award" || of === "chance" || of === "timer") return of;
    const isCharacter = this.world.entity(id) instanceof Character;
    return of === "place" && isCharacter && this.scripts.maySetOff(to) ? undefined : "thing";
  }

  private needFor({ of, id, to }: Change, self: Id): void {
    if (of === "signal" && isRole(id)) this.need("everything");
    // Chance is one stream, so whoever draws from it matters.
    if (of === "chance" && this.scripts.wanders(self)) this.need("thing", self);
    if (["signal", "counter", "award", "chance", "timer"].includes(of)) return;
    this.need("thing", id);
    if (id === "$item") this.need("every item");
    if (typeof to === "string") this.need("thing", to === "$here" ? self : to);
    if (to === "$here") this.uses.push({ reading: { of: "place", id: self } });
    if (of === "roams" && this.scripts.wanders(id))
      for (const aspect of ["chance", "lingering"] as const) this.need(aspect);
  }

  private mayBeOrdered(): boolean {
    const { world } = this;
    return world.adventurers.length > 1;
  }

  /** Whether someone who only walks about could change anything by it. */
  private roamingMatters(): boolean {
    const { world, potentScripts } = this;
    const mayFollow = (actor: Actor): boolean =>
      this.has("thing", actor.id) && this.scripts.conductOf(actor) !== undefined;
    if (this.mayBeOrdered() || world.spec.actors.some(mayFollow)) return true;
    if ([...potentScripts].some(({ cause }) => "passage" in cause)) return true;
    const isFelt = (one: Entity): boolean =>
      one instanceof Door && (this.has("open", one.id) || "bolt" in (one.closure.lock ?? {}));
    const endsGame = ({ passages }: Room): boolean =>
      passages.some(({ word, to }) => word === FORCED && world.ending(to));
    return world.listed.some(isFelt) || [...world.rooms()].some(endsGame);
  }
}
