import type { State } from "../rules/state.ts";
import { Actor, Adventurer, Character } from "../world/actor.ts";
import type { Trigger } from "../world/machine.ts";
import type { Ending } from "../world/quest.ts";
import { FORCED, type Passage, type Room } from "../world/room.ts";
import type { Condition, Id, Ref } from "../world/script.ts";
import { containerOf, Door, hasTrait, Item, Thing } from "../world/thing.ts";
import type { World } from "../world/world.ts";
import { needFor } from "./condition-needs.ts";
import { type Definition, type Need, Needs, SOMEHOW } from "./needs.ts";
import {
  ALWAYS,
  ANY,
  append,
  type Change,
  consentOf,
  isRole,
  type Reaction,
  type Script,
  type Scripts,
} from "./scripts.ts";

/** What a need is, for telling an author what blocks it. */
export type Want =
  | { readonly is: "room"; readonly id: Id }
  | { readonly is: "exit"; readonly id: Id; readonly word: string }
  | {
      readonly is: "found" | "held" | "open" | "on" | "worn" | "award" | "counter" | "light";
      readonly id: Id;
    }
  | { readonly is: "state" | "inside"; readonly id: Id; readonly other: Id };

export type Prospect = Need<Want>;

/** An ending, or that ending in one room. */
export interface Outcome {
  readonly ending: Ending;
  readonly room?: Id;
}

/** How near someone must come to a thing: into its room, or so as to see it, or to pick it up. */
type Access = "near" | "see" | "take";

/**
 * What could still come about from a state, if nothing that has been so ever stopped being so. It errs only toward
 * hope, so what it rules out is impossible. How long it takes to reach a goal steers the search.
 */
export class Prospects {
  readonly world: World;
  readonly needs = new Needs<Want>();
  /** Those who go about and handle things. What one of them has reached, all have. */
  private readonly agents: ReadonlySet<Id>;
  private readonly entrances = new Map<Id, { room: Room; passage: Passage }[]>();
  /** For each thing that is sought, what makes use of each new place that it is found in. */
  private readonly sought = new Map<Id, { places: Map<Id, Prospect>; uses: ((place: Id) => void)[] }>();

  constructor(readonly scripts: Scripts) {
    const { world } = scripts;
    this.world = world;
    const isAgent = (actor: Actor): boolean =>
      actor instanceof Adventurer ||
      /roams|meddles/.test(scripts.conductOf(actor) ?? "") ||
      scripts.changing("place", actor.id).some(({ change }) => scripts.maySetOff(change.to));
    this.agents = new Set(world.spec.actors.filter(isAgent).map(({ id }) => id));
    for (const room of world.rooms())
      for (const passage of room.passages) append(this.entrances, passage.to, { room, passage });
  }

  /** About how many moves the goal is away. Infinity if it can never be reached. */
  estimate(state: State, goal: Prospect): number {
    const { needs } = this;
    const given: Prospect[] = [];
    for (const id of this.agents) {
      const room = state.roomOf(id);
      if (room !== null)
        given.push(this.world.entity(id) instanceof Adventurer ? this.room(room) : this.roamed(room));
    }
    needs.defineAll();
    for (const id of this.sought.keys()) {
      const place = state.place.get(id);
      if (place !== null) given.push(this.placed(id, place));
      needs.defineAll();
    }
    needs.work += given.length;
    needs.reckon(state, given, goal);
    let moves = 0;
    if (needs.isMet(goal)) for (const { cost } of needs.planFor(goal)) moves += cost;
    return needs.isMet(goal) ? moves : Number.POSITIVE_INFINITY;
  }

  anyOf(options: readonly Prospect[]): Prospect {
    return this.needs.need(null, undefined, ({ way }) => {
      for (const option of options) way(0, option);
    });
  }

  /** The rooms that an ending may come in. Undefined if that could be anywhere. */
  roomsOf(ending: Ending): Id[] | undefined {
    const causes = this.scripts.changing("ending", ending.id).map(({ script }) => script);
    const exits = this.entrances.get(ending.id) ?? [];
    const isOnArrival = ({ cause }: Script): boolean => "room" in cause && !cause.room.spec.onLeave?.length;
    const isMoved = [ANY, this.world.hero.id].some((id) => this.scripts.changing("place", id).length > 0);
    if (ending.when || !causes.every(isOnArrival) || isMoved || this.agents.size > 1) return undefined;
    return [...new Set([...exits.map(({ room }) => room.id), ...causes.map(({ self }) => self)])];
  }

  outcome({ ending, room: where }: Outcome): Prospect {
    return this.needs.need(null, undefined, ({ way }) => {
      for (const { room, passage } of this.entrances.get(ending.id) ?? [])
        if ((where ?? room.id) === room.id) way(0, this.crossed(room, passage));
      for (const { script } of this.scripts.changing("ending", ending.id))
        if ((where ?? script.self) === script.self) way(0, this.run(script));
      if (ending.when) way(0, this.holds(ending.when, "$player"));
    });
  }

  holds(condition: Condition, self: Ref, item?: Id): Prospect {
    return needFor(this, condition, { self, item, isWanted: true });
  }

  /** Its machine does not refuse this verb. */
  allowed(id: Id, on: Trigger): Prospect {
    return this.holds(consentOf(this.world.entity(id), on), id);
  }

  /** Adds a way for each script that may bring this about. */
  byScripts({ way }: Definition<Want>, of: Change["of"], id: Id, fits = (_: Change): boolean => true): void {
    for (const { script, change } of [...this.scripts.changing(of, id), ...this.scripts.changing(of, ANY)])
      if (!change.undoes && fits(change)) way(0, this.run(script));
  }

  isAgent(ref: Ref): boolean {
    return ref === "$actor" || ref === "$player" || this.agents.has(ref);
  }

  /** A character is there. It might do anything that the player could, but is not to be counted on. */
  private roamed(id: Id): Prospect {
    return this.needs.need(`roamed ${id}`, undefined, () => this.room(id));
  }

  room(id: Id): Prospect {
    return this.needs.need(`room ${id}`, { is: "room", id }, (definition) => {
      const { way } = definition;
      for (const { room, passage } of this.entrances.get(id) ?? []) way(0, this.crossed(room, passage));
      if (this.agents.size > this.world.adventurers.length) way(SOMEHOW, this.roamed(id));
      for (const agent of [...this.agents, ANY]) {
        for (const { script, change } of this.scripts.changing("place", agent)) {
          const { to } = change;
          if (change.id === "$item" || typeof to !== "string") continue;
          if (to === id) way(0, this.run(script));
          else if (to === "$here") way(0, this.run(script), this.inRoom(script.self, id));
          else if (!this.world.isRoom(to)) way(SOMEHOW, this.run(script));
        }
        const actor = this.world.entity(agent);
        const slips = actor instanceof Character && actor.spec.round?.includes(id);
        if (slips || (actor && this.scripts.conductOf(actor) === "meddles" && this.swaps(agent)))
          way(SOMEHOW);
      }
    });
  }

  private swaps(agent: Id): boolean {
    return this.scripts.changing("meddles", agent).some(({ change }) => change.to !== undefined);
  }

  private inRoom(id: Id, room: Id): Prospect {
    return this.holds(this.world.entity(id) instanceof Door ? ALWAYS : { it: id, in: room }, id);
  }

  private crossed(room: Room, passage: Passage): Prospect {
    return this.needs.need(passage, undefined, ({ way }) => {
      const { word, door } = passage;
      const rows = room.passagesFor(word);
      const testOf = ({ key, if: condition }: Passage): Condition => ({
        all: [...(key === undefined ? [] : [{ has: key }]), ...(condition ? [condition] : [])],
      });
      const earlier = rows.slice(0, rows.indexOf(passage)).map((row) => ({ not: testOf(row) }));
      const isFree = earlier.length === 0 && passage.key === undefined && !passage.if && door === undefined;
      const cost = word === FORCED ? 0 : 1;
      if (isFree) return way(cost, this.room(room.id));
      const exit = this.needs.need(null, { is: "exit", id: room.id, word }, (definition) =>
        definition.way(
          0,
          this.holds({ all: [testOf(passage), ...earlier] }, room.id),
          ...(door === undefined || word === FORCED ? [] : [this.open(door)]),
        ),
      );
      way(cost, this.room(room.id), exit);
    });
  }

  run(script: Script): Prospect {
    return this.needs.need(script, undefined, ({ way }) => {
      const { self, cause, guards } = script;
      const item = "transition" in cause ? cause.transition.item : undefined;
      const start =
        "transition" in cause
          ? this.taken(cause)
          : "passage" in cause
            ? this.crossed(this.world.room(self), cause.passage)
            : "room" in cause
              ? this.room(self)
              : this.timed(cause.timer);
      way(0, start, ...guards.map((guard) => this.holds(guard, self, item)));
    });
  }

  private timed(timer: Id | undefined): Prospect {
    return this.needs.need(`timer ${timer ?? ""}`, undefined, (definition) => {
      definition.already((state) => timer === undefined || state.timer.get(timer) !== null);
      if (timer !== undefined) this.byScripts(definition, "timer", timer);
    });
  }

  taken({ owner: { id }, state, transition, among }: Reaction): Prospect {
    return this.needs.need(null, undefined, ({ way }) => {
      const { on, item, words } = transition;
      if (transition.refuse !== undefined) return;
      const earlier = among
        .slice(0, among.indexOf(transition))
        .filter((other) => other.on === on && (other.item ?? item) === item)
        .filter((other) =>
          other.words ? words?.every((word) => other.words?.includes(word)) : !(on === "use" && words),
        );
      const tests: Condition[] = [
        ...(state === undefined ? [] : [{ machine: id, is: state }]),
        ...(transition.if ? [transition.if] : []),
        ...earlier.map((other) => ({ not: other.if ?? ALWAYS })),
      ];
      const signalled = (): Prospect =>
        this.needs.need(null, undefined, (definition) =>
          this.byScripts(definition, "signal", id, ({ to }) => words?.includes(to ?? "") ?? true),
        );
      const cause =
        on === "signal"
          ? [signalled()]
          : on === "turn"
            ? []
            : [this.reach(id, on === "meet" ? "near" : "see")];
      if (["take", "drop", "wear", "take-off"].includes(on)) cause.push(this.held(id));
      if (on === "open") cause.push(this.unlocked(id));
      const tool = item === undefined ? [] : [this.held(item)];
      way(on === "signal" || on === "meet" ? 0 : 1, ...cause, ...tool, this.holds({ all: tests }, id, item));
    });
  }

  /** A door or a lid is open, or as good as open. */
  open(id: Id): Prospect {
    return this.needs.need(`open ${id}`, { is: "open", id }, (definition) => {
      const { way, already } = definition;
      const thing = this.world.entity(id);
      already((state) => state.open.get(id));
      this.byScripts(definition, "open", id);
      if (!(thing instanceof Thing)) return;
      const lock = thing.closure?.lock;
      if (thing.drive) way(0, this.holds(thing.drive, id));
      if (!thing.closure || (lock && "mechanism" in lock)) return;
      way(thing instanceof Door ? 0 : 1, this.reach(id, "see"), this.unlocked(id), this.allowed(id, "open"));
    });
  }

  unlocked(id: Id): Prospect {
    return this.needs.need(`unlocked ${id}`, undefined, (definition) => {
      const thing = this.world.entity(id);
      const lock = thing instanceof Thing ? thing.closure?.lock : undefined;
      definition.already((state) => !state.locked.get(id));
      this.byScripts(definition, "open", id);
      if (lock && "key" in lock) definition.way(0, this.held(lock.key));
      if (lock && "bolt" in lock) definition.way(0, this.room(lock.bolt));
      if (lock && "mechanism" in lock && lock.while) definition.way(0, this.open(id));
    });
  }

  held(id: Id): Prospect {
    const thing = this.world.entity(id);
    return this.needs.need(
      `held ${id}`,
      thing instanceof Item ? { is: "held", id } : undefined,
      (definition) => {
        const { way, already } = definition;
        const agents = [...this.agents];
        already((state) => agents.some((agent) => state.isInside(id, agent)));
        this.byScripts(
          definition,
          "place",
          id,
          ({ id: moved, to }) => moved === id && (to === "$item" || this.isAgent(to ?? "")),
        );
        this.wherever(id, (place, isThere) => {
          if (this.world.entity(place) && !this.isAgent(place)) way(0, isThere, this.held(place));
        });
        if (agents.some((agent) => this.swaps(agent))) way(SOMEHOW);
        if (!(thing instanceof Item)) return;
        way(1, this.reach(id, "take"), this.allowed(id, "take"));
        if (thing.parts.length > 0) way(1, ...thing.parts.map((part) => this.held(part)));
      },
    );
  }

  /** Calls back with each place that a thing is found in, or may be put in by a script. */
  wherever(id: Id, use: (place: Id, isThere: Prospect) => void): void {
    const entry = this.sought.get(id) ?? { places: new Map<Id, Prospect>(), uses: [] };
    this.sought.set(id, entry);
    for (const [place, isThere] of entry.places) use(place, isThere);
    entry.uses.push((place) => use(place, this.placed(id, place)));
    for (const { change } of this.scripts.changing("place", id))
      if (typeof change.to === "string" && !isRole(change.to)) this.placed(id, change.to);
  }

  private placed(id: Id, place: Id): Prospect {
    const entry = this.sought.get(id);
    const known = entry?.places.get(place);
    if (known) return known;
    const need = this.needs.need(null, undefined, (definition) =>
      this.byScripts(definition, "place", id, (change) => change.id === id && change.to === place),
    );
    entry?.places.set(place, need);
    for (const use of entry?.uses ?? []) use(place);
    return need;
  }

  reach(id: Id, access: Access): Prospect {
    return this.needs.need(`${access} ${id}`, { is: "found", id }, (definition) => {
      const { way } = definition;
      const entity = this.world.entity(id);
      if (entity instanceof Adventurer) return way(0);
      if (entity instanceof Door) for (const room of entity.spec.between) way(0, this.room(room));
      if (entity instanceof Door) return;
      if (entity instanceof Item) way(0, this.held(id));
      if (this.isAgent(id)) way(SOMEHOW);
      this.byScripts(definition, "place", id, (change) => change.id === id && isRole(change.to ?? ""));
      this.wherever(id, (place, isThere) => {
        const holder = this.world.entity(place);
        if (!holder)
          return way(
            0,
            isThere,
            this.room(place),
            ...(access === "near" || hasTrait(entity, "switchable") ? [] : this.light(place)),
          );
        if (holder instanceof Actor && access === "take" && !this.isAgent(place)) return;
        const container = containerOf(holder);
        const isShut =
          container?.closure && (access === "take" || (access === "see" && !container.seeThrough));
        const lid = isShut ? [this.open(place)] : [];
        way(0, isThere, this.reach(place, access === "near" ? "near" : "see"), ...lid);
      });
    });
  }

  private light(room: Id): Prospect[] {
    const { dark, darkWhile } = this.world.isRoom(room) ? this.world.room(room).spec : {};
    if (!dark) return [];
    const light = this.needs.need("light", { is: "light", id: room }, ({ way }) => {
      for (const one of this.world.listed) {
        if (!(one instanceof Thing && one.hasTag("light"))) continue;
        const shining = this.holds(one.spec.switchable ? { on: one.id } : ALWAYS, one.id);
        way(0, this.held(one.id), shining);
        way(SOMEHOW, this.reach(one.id, "near"), shining);
      }
    });
    return [darkWhile ? this.anyOf([light, this.holds({ not: darkWhile }, room)]) : light];
  }
}
