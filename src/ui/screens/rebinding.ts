import { type Bindings, type Intent, intentOf } from "../../input/bindings.ts";
import { keyName } from "../../input/key-names.ts";
import { rebound, unbound } from "../../input/rebind.ts";
import { INTENT_LABELS } from "./intent-labels.ts";

export interface KeySlot {
  readonly intent: Intent;
  readonly place: number;
}

export const UNCHANGED = "Left as it was.";
/** A Mac's delete key is Backspace. */
const CLEARING_CODES = ["Delete", "Backspace"];

/** What comes of pressing a key for a slot: the bindings, if they change, and what to tell the player. */
export function pressFor(
  before: Bindings,
  { intent, place }: KeySlot,
  code: string,
): { bindings?: Bindings; news: string } {
  if (code === "Escape" && intent !== "pause") return { news: UNCHANGED };
  const isClearing = CLEARING_CODES.includes(code);
  const key = isClearing ? before[intent][place] : code;
  if (key === undefined) return { news: UNCHANGED };
  const loser = intentOf(before, key) ?? intent;
  const keysOf = (one: Intent, bindings: Bindings): string =>
    `${INTENT_LABELS[one]}: ${bindings[one].map(keyName).join(" or ")}.`;
  const bindings = isClearing ? unbound(before, intent, place) : rebound(before, intent, place, key);
  if (!bindings)
    return {
      news: `${keyName(key)} is the only key for “${INTENT_LABELS[loser]}”. Give that another first.`,
    };
  if (bindings[intent].join() === before[intent].join())
    return { news: `${keyName(key)} is already a key for “${INTENT_LABELS[intent]}”.` };
  return { bindings, news: [...new Set([intent, loser])].map((one) => keysOf(one, bindings)).join(" ") };
}
