import type { Compass } from "./direction.ts";
import { Entity, type EntitySpec } from "./entity.ts";
import type { FigureModel, Look } from "./kit.ts";
import type { MachineState } from "./machine.ts";
import type { Id } from "./script.ts";
import type { Item } from "./thing.ts";

export interface ActorSpec extends EntitySpec {
  readonly pronoun?: "he" | "she" | "they" | "it";
  /** How it moves, as a verb: "pads", "flutters". */
  readonly gait?: string;
  /** What is heard of it from the next room: "the scratch of a pen". */
  readonly sound?: string;
  /** Stands beside the doorway in this wall. */
  readonly post?: Compass;
  readonly look?: Look<FigureModel>;
}

/** Issues commands. Every actor's go through the same checks. */
export abstract class Actor<Spec extends ActorSpec = ActorSpec> extends Entity<Spec> {
  abstract mayTakeFrom(holder: Actor, item: Item): boolean;
  abstract obeys(verb: string, machineState: MachineState | undefined): boolean;
  /** Whether it goes into this room of its own accord. */
  abstract frequents(room: Id): boolean;
}

export interface AdventurerSpec extends ActorSpec {
  /** Cannot be played or given orders until a script has it join. */
  readonly lost?: boolean;
}

/** An actor that the player can be. Adventurers share freely and do as they are asked. */
export class Adventurer extends Actor<AdventurerSpec> {
  mayTakeFrom(holder: Actor): boolean {
    return holder instanceof Adventurer;
  }

  obeys(): boolean {
    return true;
  }

  frequents(): boolean {
    return true;
  }
}

export interface CharacterSpec extends ActorSpec {
  /** The tags of the items that it may take from an adventurer. */
  readonly covets?: readonly string[];
  /** The rooms that it keeps to. Without any, it goes wherever no lock stops it. */
  readonly haunts?: readonly Id[];
  /** The rooms of its patrol, one for each turn, beginning with the room that it starts in. */
  readonly round?: readonly Id[];
}

/** An actor that its machine drives. */
export class Character extends Actor<CharacterSpec> {
  mayTakeFrom(holder: Actor, item: Item): boolean {
    return holder instanceof Adventurer && (this.spec.covets ?? []).some((tag) => item.hasTag(tag));
  }

  obeys(verb: string, machineState: MachineState | undefined): boolean {
    return machineState?.obeys?.includes(verb) ?? false;
  }

  frequents(room: Id): boolean {
    return this.spec.haunts?.includes(room) ?? true;
  }
}
