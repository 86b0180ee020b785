import type { State } from "../rules/state.ts";
import type { Entity } from "../world/entity.ts";
import type { Id } from "../world/script.ts";
import { containerOf } from "../world/thing.ts";
import { capitalised, listed, numberWord } from "../world/wording.ts";
import { withoutFullStop, withS } from "./text.ts";

/** The subject of a sentence, which gives each verb the form that agrees with it. */
export class Subject {
  constructor(
    readonly name: string,
    private readonly singular: boolean,
  ) {}

  /** `does("pick up")` is "You pick up" or "Wren picks up". */
  does(verb: string): string {
    return `${capitalised(this.name)} ${this.singular ? thirdPerson(verb) : verb}`;
  }

  /** For a thing that has just been named. */
  get pronoun(): Subject {
    return new Subject(this.singular ? "it" : "they", this.singular);
  }
}

const IRREGULAR = new Map([
  ["are", "is"],
  ["aren't", "isn't"],
  ["have", "has"],
  ["don't", "doesn't"],
  ["can't", "can't"],
  ["won't", "won't"],
]);

function thirdPerson(verb: string): string {
  return verb.replace(/^\S+/, (word) => IRREGULAR.get(word) ?? withS(word));
}

export function isPlural({ spec }: Entity): boolean {
  const head = spec.name.split(" of ")[0] ?? "";
  return (spec.article === "some" || spec.article === "several") && /[^su]s$/.test(head);
}

/** "the brass key", "Wren", "the Old Well", or "you" for the player. */
export function the(state: State, id: Id | undefined): string {
  if (id === state.player.id) return "you";
  const { world } = state;
  if (id !== undefined && world.isRoom(id)) return withoutFullStop(world.room(id).definiteName);
  return world.entity(id ?? "")?.definiteName ?? "that";
}

export function subject(state: State, id: Id | undefined): Subject {
  const entity = state.world.entity(id ?? "");
  return new Subject(the(state, id), id !== state.player.id && !(entity && isPlural(entity)));
}

function pluralName(name: string): string {
  return name.replace(/\S+(?= of )|\S+$/, withS);
}

export interface Heap {
  readonly first: Entity;
  readonly count: number;
  /** "a brass key", "three coins". */
  readonly name: string;
}

/** Things with one name are counted together. */
export function heapsOf(entities: readonly Entity[]): Heap[] {
  const heaps = new Map<string, Heap>();
  for (const entity of entities) {
    const count = (heaps.get(entity.name)?.count ?? 0) + 1;
    const name = count === 1 ? entity.indefiniteName : `${numberWord(count)} ${pluralName(entity.name)}`;
    heaps.set(entity.name, { first: entity, count, name });
  }
  return [...heaps.values()];
}

export function listOf(entities: readonly Entity[]): string {
  return listed(heapsOf(entities).map(({ name }) => name));
}

export function inOrOn({ world }: State, holder: Id): string {
  return containerOf(world.entity(holder))?.isSurface ? "on" : "in";
}
