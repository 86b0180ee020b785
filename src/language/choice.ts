import { writeCommand } from "../rules/command.ts";
import { type ParsedIntent, SENSE, senseOf } from "./intent.ts";
import type { Mention, NounCandidate } from "./mentions.ts";
import { FIT, type Referent } from "./referent.ts";
import type { ParserScope } from "./scope.ts";
import type { NounSlot } from "./slots.ts";

/** Choosing among more things than this by trying each would be slow, and no help. */
const MOST_TRIALS = 40;

/** What a phrase comes down to: the things meant, or those that it may equally mean. */
export type NounChoice = { readonly chosen: readonly Referent[] } | { readonly rivals: readonly Referent[] };

function keepBest(
  candidates: readonly NounCandidate[],
  score: (candidate: NounCandidate) => number,
): NounCandidate[] {
  const scored = candidates.map((candidate) => ({ candidate, score: score(candidate) }));
  const best = scored.reduce((highest, one) => Math.max(highest, one.score), Number.NEGATIVE_INFINITY);
  return scored.filter((one) => one.score === best).map(({ candidate }) => candidate);
}

/**
 * Narrows a phrase to what the player must have meant. `intentsFor` gives what the sentence could come to
 * with one candidate in its place.
 */
export function choose(
  scope: ParserScope,
  slot: NounSlot,
  { candidates, wants, ordinal }: Mention,
  intentsFor: (referent: Referent) => ParsedIntent[],
): NounChoice {
  const referentsOf = (some: readonly NounCandidate[]): Referent[] => some.map(({ referent }) => referent);
  if (ordinal !== undefined) return { chosen: referentsOf(candidates.slice(ordinal - 1, ordinal)) };
  if (wants === "all") {
    const applies = ({ referent }: NounCandidate): boolean =>
      intentsFor(referent).some(({ type }) => type !== "decline");
    return { chosen: referentsOf(candidates.filter(applies)) };
  }
  if (candidates.length < 2) return { chosen: referentsOf(candidates) };

  const isTried = candidates.length <= MOST_TRIALS && candidates[0]?.referent.kind !== "place";
  const senses = new Map<Referent, number>();
  for (const { referent } of candidates) {
    const each = isTried ? intentsFor(referent).map((intent) => senseOf(scope, intent)) : [SENSE.sound];
    senses.set(referent, Math.max(SENSE.nonsense, ...each));
  }
  const likely = new Set(slot.likely(scope).map(({ id }) => id));
  const sensible = keepBest(candidates, ({ referent }) => senses.get(referent) ?? SENSE.nonsense);
  // "The dial" is the one that is here, whatever others are known.
  const isAfar = ({ sight, id }: Referent): boolean => sight !== undefined && id !== scope.state.room.id;
  const isBeside = sensible.some(
    ({ referent, fit }) => referent.sight && !isAfar(referent) && fit >= FIT.noun,
  );
  const suited = keepBest(sensible, ({ referent }) =>
    Number(referent.kind === "place" ? !(isBeside && isAfar(referent)) : likely.has(referent.id)),
  );
  const best = referentsOf(
    keepBest(suited, ({ referent, fit }) => fit + (referent.sight ? SIGHT_BONUS : KIND_BONUS[referent.kind])),
  );
  best.sort((one, other) => Number(scope.holds(other)) - Number(scope.holds(one)));
  if (typeof wants === "number") return { chosen: best.slice(0, wants) };
  if (wants === "each") return { chosen: best };

  // There is no use in asking which when they cannot be told apart, all come to the same, or none will work.
  const isRepeat = (one: Referent, index: number): boolean =>
    best
      .slice(0, index)
      .some(({ title, id }) => title === one.title || (one.kind === "place" && id === one.id));
  const distinct = best.slice(0, MOST_TRIALS).filter((one, index) => !isRepeat(one, index));
  const isHopeless = best.every((referent) => senses.get(referent) !== SENSE.sound);
  const isScenery = best.every(({ kind }) => kind === "detail");
  const [deed, ...others] = isTried ? distinct.map((one) => deedsIn(intentsFor(one))) : [];
  const isAllOne = Boolean(deed) && others.every((other) => other === deed);
  const isSettled = wants === "any" || isAllOne || distinct.length === 1 || isHopeless || isScenery;
  return isSettled ? { chosen: best.slice(0, 1) } : { rivals: distinct };
}

function deedsIn(intents: readonly ParsedIntent[]): string {
  return intents.flatMap((intent) => (intent.type === "act" ? writeCommand(intent.command) : [])).join();
}

/** From afar, a room beats a thing that fits no better. */
const SIGHT_BONUS = -0.5;

/** A thing beats a detail that fits a little better, and a detail says more than a bare passage does. */
const KIND_BONUS: Readonly<Record<Referent["kind"], number>> = {
  entity: 2.5,
  detail: 0.25,
  way: 0,
  place: 0,
};
