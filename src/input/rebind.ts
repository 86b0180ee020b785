import { type Bindings, type Intent, intentOf } from "./bindings.ts";

/**
 * Puts a key in one of an intent's places. An intent that loses its only key gets the displaced one in exchange,
 * unless that is Esc, which pauses whatever it is bound to. Undefined when it would be left with none.
 */
export function rebound(
  bindings: Bindings,
  intent: Intent,
  place: number,
  code: string,
): Bindings | undefined {
  const owner = intentOf(bindings, code);
  const keys = [...bindings[intent]];
  if (owner === intent) return keys[place] === code ? bindings : { ...bindings, [intent]: keys.toReversed() };
  const displaced = keys.splice(place, 1, code).filter((other) => other !== "Escape");
  if (!owner) return { ...bindings, [intent]: keys };
  const kept = bindings[owner].filter((other) => other !== code);
  const left = kept.length > 0 ? kept : displaced;
  return left.length > 0 ? { ...bindings, [intent]: keys, [owner]: left } : undefined;
}

/** Empties one of an intent's places. Undefined when it would be left with no key. */
export function unbound(bindings: Bindings, intent: Intent, place: number): Bindings | undefined {
  const keys = bindings[intent].toSpliced(place, 1);
  return keys.length > 0 ? { ...bindings, [intent]: keys } : undefined;
}
