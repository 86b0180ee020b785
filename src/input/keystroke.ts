/** Safari ends a composition before the Enter that confirmed it arrives, and marks that key with this code. */
const IME_KEY_CODE = 229;
const FIELD_TAGS = ["INPUT", "TEXTAREA", "SELECT"];
const PRESSABLE_TAGS = ["BUTTON", "A", "SUMMARY"];
const PRESSING_CODES = ["Enter", "NumpadEnter", "Space"];

/** Whether an input method has this key, to choose or confirm a word. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}

export function isChord(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Whether the focused element has its own use for this key: a field for any, a button for those that press it. */
export function belongsToTarget(event: KeyboardEvent): boolean {
  const { tagName = "", isContentEditable = false } = (event.target ?? {}) as Partial<HTMLElement>;
  if (isContentEditable || FIELD_TAGS.includes(tagName)) return true;
  return PRESSABLE_TAGS.includes(tagName) && PRESSING_CODES.includes(event.code);
}

/** Gives a test, to be shown every keydown from now on, of whether it only repeats a key that is down already. */
export function heldKeyTest(): (event: KeyboardEvent) => boolean {
  const pressed = new Set<string>();
  return ({ code, repeat }) => {
    if (!repeat) pressed.add(code);
    return !pressed.has(code);
  };
}
