import { wayOn } from "../../rules/beam.ts";
import { drive } from "../../rules/mechanisms.ts";
import { State } from "../../rules/state.ts";
import { TRIGGER_TRAITS } from "../../rules/triggers.ts";
import { Runaway, Turn } from "../../rules/turn.ts";
import type { Compass } from "../../world/direction.ts";
import type { Entity } from "../../world/entity.ts";
import { allTransitions, type MachineState } from "../../world/machine.ts";
import { sideOfArrival } from "../../world/room.ts";
import type { Condition, Id, Ref } from "../../world/script.ts";
import { Door, Fixture, Thing } from "../../world/thing.ts";
import type { Built } from "../build/build-world.ts";
import { quoted } from "../problems.ts";

/** Telling whether the beam needs a mirror takes a search of all that it can light. */
const MOST_MIRRORS_TRACED = 20;

function statesOf({ spec }: Entity): MachineState[] {
  return Object.values(spec.machine?.states ?? {});
}

/** What the conditions that drive doors depend on. Like an Exploration, it hopes for the best. */
export class Drives {
  /** The beacons and mirrors. */
  private readonly optics: readonly Entity[];
  /** Undefined where a beacon or a mirror can change rooms, so that a beam may fall anywhere. */
  private readonly lightable?: ReadonlySet<Id>;
  /** What can be lit while each beacon or mirror that is worked by hand is left alone. */
  private readonly lightableWithout: readonly (readonly [Id, ReadonlySet<Id>])[] = [];

  constructor(private readonly built: Built) {
    const { world } = built;
    this.optics = world.listed.filter((one) =>
      statesOf(one).some(({ shines, reflects }) => shines ?? reflects),
    );
    if (world.beacons.length > 0 && !this.optics.every(({ id }) => this.roomOf(id) !== undefined)) return;
    this.lightable = this.light();
    this.lightableWithout = this.optics
      .filter((one) => this.isWorkedByHand(one))
      .slice(0, MOST_MIRRORS_TRACED)
      .map(({ id }) => [id, this.light(id)]);
  }

  neverOpens(id: Id | undefined): boolean {
    const thing = this.built.world.entity(id ?? "");
    return thing instanceof Thing && !this.mayHold(thing.drive, thing.id);
  }

  /** False if it asks for a beam where none can be. */
  mayHold(condition: Condition | undefined, self: Id): boolean {
    if (!condition) return true;
    if ("all" in condition) return condition.all.every((part) => this.mayHold(part, self));
    if ("any" in condition)
      return condition.any.length === 0 || condition.any.some((part) => this.mayHold(part, self));
    return !("lit" in condition) || this.mayBeLit(idOf(condition.lit, self));
  }

  mayBeLit(id: Id): boolean {
    const target = this.targetOf(id);
    if (target === undefined) return this.built.world.beacons.length > 0;
    return this.lightable?.has(target) ?? true;
  }

  /** What the player must have come to before it can hold. */
  needs(condition: Condition, self: Id): Id[] {
    if ("all" in condition) return condition.all.flatMap((part) => this.needs(part, self));
    if ("any" in condition) {
      const [first = [], ...rest] = condition.any.map((part) => this.needs(part, self));
      return first.filter((id) => rest.every((others) => others.includes(id)));
    }
    if ("has" in condition) return condition.has.startsWith("$") ? [] : [condition.has];
    if ("occupied" in condition) return [condition.occupied];
    if ("visited" in condition) return [condition.visited];
    if ("lit" in condition) {
      const target = this.targetOf(idOf(condition.lit, self));
      if (target === undefined || !this.lightable?.has(target)) return [];
      return this.lightableWithout.filter(([, lit]) => !lit.has(target)).map(([id]) => id);
    }
    if (!("machine" in condition)) return [];
    const owner = this.built.world.entity(idOf(condition.machine, self));
    return owner && owner.spec.machine?.initial !== condition.is && this.isWorkedByHand(owner)
      ? [owner.id]
      : [];
  }

  private isWorkedByHand(one: Entity): boolean {
    const changes = one.spec.machine
      ? allTransitions(one.spec.machine).filter(({ to }) => to !== undefined)
      : [];
    return (
      one instanceof Fixture &&
      changes.length > 0 &&
      changes.every(({ on }) => TRIGGER_TRAITS[on].isCommanded)
    );
  }

  /** The room of a fixture that never leaves it. */
  private roomOf(id: Id): Id | undefined {
    const { world, top } = this.built;
    const one = world.entity(id);
    const start = one instanceof Fixture && !top.scope.scripted.has(id) ? one.spec.start : undefined;
    return start !== undefined && world.isRoom(start) ? start : undefined;
  }

  /** The door or room that a beam must come to. Undefined for something that moves. */
  private targetOf(id: Id): Id | undefined {
    const { world } = this.built;
    return world.isRoom(id) || world.entity(id) instanceof Door ? id : this.roomOf(id);
  }

  /** The rooms and doors that a beam could come to, if every door were open and all but one thing could be set. */
  private light(untouched?: Id): Set<Id> {
    const { world } = this.built;
    const settings = new Map<Id, MachineState[]>();
    const rays = new Map<string, readonly [room: Id, leaves: Compass]>();
    const send = (room: Id, leaves: Compass): unknown => rays.set(`${leaves} ${room}`, [room, leaves]);
    for (const one of this.optics) {
      const { machine } = one.spec;
      const states = one.id === untouched ? [machine?.states[machine.initial] ?? {}] : statesOf(one);
      const room = this.roomOf(one.id) ?? "";
      // A mirror that a script removes is as good as edge-on.
      const isRemoved = this.built.top.scope.removed.has(one.id);
      settings.set(room, [...(settings.get(room) ?? []), ...states, ...(isRemoved ? [{}] : [])]);
      for (const { shines } of states) if (shines) send(room, shines);
    }
    const lit = new Set<Id>();
    for (const [room, leaves] of rays.values()) {
      lit.add(room);
      for (const passage of world.room(room).passagesFor(leaves)) {
        if (passage.door !== undefined) lit.add(passage.door);
        const enters = sideOfArrival(passage);
        if (!enters || !world.isRoom(passage.to)) continue;
        for (const { reflects } of settings.get(passage.to) ?? [{}])
          send(passage.to, wayOn(enters, reflects));
      }
    }
    return lit;
  }
}

function idOf(ref: Ref, self: Id): Id {
  return ref === "$self" ? self : ref;
}

/** A `lit` that can never hold, and doors that chase each other as soon as play begins. */
export function checkDrives({ world, top }: Built, drives: Drives): void {
  const { litTests, problems, sites } = top.scope;
  for (const { id, site } of litTests) {
    if (drives.mayBeLit(id)) continue;
    site.warn(
      world.beacons.length === 0
        ? 'Nothing has a beam, so nothing is ever lit. Give some state of a machine "shines".'
        : `No beam can fall on ${quoted(id)}, however the mirrors stand. Move or add a mirror.`,
    );
  }
  if (problems.hasErrors || world.driven.length === 0) return;
  try {
    drive(new Turn(new State(world)));
  } catch (error) {
    if (!(error instanceof Runaway)) throw error;
    sites
      .get(error.source)
      ?.error(
        `${quoted(error.source)} opens and shuts without end, since its "while" depends on itself. Break the loop.`,
      );
  }
}
