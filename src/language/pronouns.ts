import type { Id } from "../world/script.ts";
import { pronounFor, pronounKeyOf } from "./mentions.ts";
import { nounOf, type Referent } from "./referent.ts";
import type { ParserScope, Pronoun, Situation } from "./scope.ts";

/** "Tongs" are "them", and so is a "set of keys". */
function isMany({ names }: Referent): boolean {
  return names.some((name) => [nounOf(name), name.at(-1) ?? ""].some((word) => /[^su']s$/.test(word)));
}

/** What "it", "them", "him" and "her" stand for. */
export class Pronouns {
  private readonly keys = new Map<Pronoun, readonly string[]>();
  private seenThen?: ReadonlySet<Id>;

  get meanings(): Pick<Situation, "pronouns" | "seenThen"> {
    return { pronouns: this.keys, seenThen: this.seenThen };
  }

  /** Takes in what a sentence named. One with a list of `count` things names those first. */
  note({ state, entities }: ParserScope, all: readonly Referent[], count: number): void {
    const named = all.filter(
      ({ kind, entity, sight }) => (kind !== "place" || sight) && entity !== state.player,
    );
    for (const referent of named.toReversed()) {
      this.keys.set(pronounFor(referent), [pronounKeyOf(referent)]);
      if (isMany(referent)) this.keys.set("them", [pronounKeyOf(referent)]);
    }
    const things = named.filter((referent) => pronounFor(referent) === "it");
    if (things.length > 0) this.seenThen = new Set(entities.map(({ id }) => id));
    // After "put the crank in the box", "it" is whichever of them the next command would work for.
    if (things.length > 1) this.keys.set("it", things.map(pronounKeyOf));
    const [last, ...others] = things.slice(0, count).toReversed();
    if (!last || others.length === 0) return;
    this.keys.set("it", [pronounKeyOf(last)]);
    this.keys.set("them", things.slice(0, count).map(pronounKeyOf));
  }
}
