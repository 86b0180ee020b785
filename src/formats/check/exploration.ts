import { Character } from "../../world/actor.ts";
import type { Passage } from "../../world/room.ts";
import type { Condition, Id } from "../../world/script.ts";
import { Item, Thing } from "../../world/thing.ts";
import type { Built } from "../build/build-world.ts";
import type { Drives } from "./drives.ts";

/** `gives` comes within reach once so many other things have. */
interface Step {
  readonly needs: number;
  readonly gives: Id;
}

function carriedFor(condition: Condition | undefined): Id[] {
  if (!condition) return [];
  if ("all" in condition) return condition.all.flatMap(carriedFor);
  return "has" in condition && !condition.has.startsWith("$") ? [condition.has] : [];
}

/**
 * Which rooms and things can be reached. It hopes for the best of whatever scripts do, so that what it finds
 * out of reach certainly is.
 */
export class Exploration {
  private readonly waiting = new Map<Id, Step[]>();
  private readonly starts: Id[];

  /** Without `mindsLocks`, every key is taken to be in hand. */
  constructor(
    private readonly built: Built,
    private readonly drives: Drives,
    mindsLocks: boolean,
  ) {
    const { world, top, passages } = built;
    const { arrivals, scripted } = top.scope;
    const moved = world.listed.map(({ id }) => id).filter((id) => scripted.has(id));
    this.starts = [...world.adventurers.flatMap(({ spec }) => spec.start ?? []), ...arrivals, ...moved];
    for (const [{ from }, passage] of passages) {
      if (drives.neverOpens(passage.door) || !drives.mayHold(passage.if, from)) continue;
      if (mindsLocks && this.isBoltedAgainst(from, passage)) continue;
      this.add([from, ...(mindsLocks ? this.keysFor(passage) : [])], passage.to);
    }
    for (const entity of world.listed) {
      const { start } = entity.spec;
      if (start !== undefined && !drives.neverOpens(start))
        this.add([start, ...(mindsLocks ? this.keyOf(start) : [])], entity.id);
      if (entity instanceof Character && start !== undefined)
        for (const room of entity.spec.round ?? []) this.add([room], entity.id);
      if (entity instanceof Item && entity.parts.length > 0) this.add(entity.parts, entity.id);
    }
  }

  private add(needs: readonly Id[], gives: Id): void {
    const distinct = needs.length > 1 ? [...new Set(needs)] : needs;
    const step = { needs: distinct.length, gives };
    for (const need of distinct) {
      const steps = this.waiting.get(need);
      if (steps) steps.push(step);
      else this.waiting.set(need, [step]);
    }
  }

  private isBoltedAgainst(from: Id, passage: Passage): boolean {
    const door = this.built.world.doorOf(passage);
    if (
      !door ||
      door.closure.open ||
      door.closure.locked === false ||
      this.built.top.scope.scripted.has(door.id)
    )
      return false;
    const { lock } = door.closure;
    return lock !== undefined && "bolt" in lock && lock.bolt !== from;
  }

  /** The key that a door or container cannot be opened without, or whatever its drive cannot do without. */
  keyOf(id: Id): Id[] {
    const thing = this.built.world.entity(id);
    if (thing instanceof Thing && thing.drive) return this.drives.needs(thing.drive, id);
    const closure = thing instanceof Thing ? thing.closure : undefined;
    if (!closure?.lock || closure.open || closure.locked === false || this.built.top.scope.scripted.has(id))
      return [];
    return "key" in closure.lock ? [closure.lock.key] : [];
  }

  keysFor(passage: Passage): Id[] {
    const own = passage.key === undefined ? [] : [passage.key];
    return [...own, ...carriedFor(passage.if), ...this.keyOf(passage.door ?? "")];
  }

  /** With `lent`, that item opens its locks from the start, but is in the result only if it is come upon. */
  reach(lent?: Id): Set<Id> {
    const reached = new Set(this.starts);
    const met = new Map<Step, number>();
    const supply = (id: Id): void => {
      for (const step of this.waiting.get(id) ?? []) {
        const count = (met.get(step) ?? 0) + 1;
        if (count === step.needs) reached.add(step.gives);
        else met.set(step, count);
      }
    };
    if (lent !== undefined) supply(lent);
    for (const id of reached) if (id !== lent) supply(id);
    return reached;
  }
}
