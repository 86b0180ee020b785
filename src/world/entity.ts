import type { Machine } from "./machine.ts";
import type { Id, Prose, Responses } from "./script.ts";

const VOWEL_SOUND = /^(?!uni[cfqtv]|use|ute|uk|eu|ewe|one\b)(?:[aeiou]|hour|honest|heir)/i;

export interface EntitySpec {
  readonly id: Id;
  /** Without an article: "brass key". */
  readonly name: string;
  /** The indefinite article, where it is not "a" or "an": "some", or "" for a proper name. */
  readonly article?: string;
  /** Other things that a player may call it. */
  readonly aliases?: readonly string[];
  readonly description?: Prose;
  /** The sentence that a room's description gives it, until it is moved. */
  readonly presence?: Prose;
  readonly responses?: Responses;
  /** The room, container or actor that holds it at the start. Without one it starts out of play. */
  readonly start?: Id;
  readonly machine?: Machine;
}

/** Anything with an id and a name. What can change about it during play is kept in the rules' State. */
export abstract class Entity<Spec extends EntitySpec = EntitySpec> {
  constructor(readonly spec: Spec) {}

  get id(): Id {
    return this.spec.id;
  }

  get name(): string {
    return this.spec.name;
  }

  get definiteName(): string {
    return this.spec.article === "" ? this.name : `the ${this.name}`;
  }

  get indefiniteName(): string {
    const article = this.spec.article ?? (VOWEL_SOUND.test(this.name) ? "an" : "a");
    return article === "" ? this.name : `${article} ${this.name}`;
  }
}
