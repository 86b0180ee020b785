const MOTIONS = ["forward", "back", "left", "right", "turnLeft", "turnRight", "run"] as const;
export type Motion = (typeof MOTIONS)[number];
export type Button = "use" | "command" | "pause" | "map" | "inventory" | "hint" | "wait" | "switch" | "undo";
export type Intent = Motion | Button;

/** Keys go by `KeyboardEvent.code`, their physical position, so that every layout walks alike. */
export type Bindings = Readonly<Record<Intent, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  forward: ["KeyW", "ArrowUp"],
  back: ["KeyS", "ArrowDown"],
  left: ["KeyA"],
  right: ["KeyD"],
  turnLeft: ["ArrowLeft"],
  turnRight: ["ArrowRight"],
  run: ["ShiftLeft", "ShiftRight"],
  use: ["KeyE", "Space"],
  command: ["Enter", "NumpadEnter"],
  pause: ["Escape"],
  map: ["KeyM"],
  inventory: ["KeyI"],
  hint: ["KeyH"],
  wait: ["KeyZ"],
  switch: ["KeyC"],
  undo: ["KeyU"],
};

export function intentOf(bindings: Bindings, code: string): Intent | undefined {
  return (Object.keys(bindings) as Intent[]).find((intent) => bindings[intent].includes(code));
}

export function isMotion(intent: Intent): intent is Motion {
  return (MOTIONS as readonly string[]).includes(intent);
}

export const INTENTS = Object.keys(DEFAULT_BINDINGS) as readonly Intent[];
export const KEYS_PER_INTENT = 2;

/** Tab must go on moving the focus, and these modifiers make chords that belong to the browser. */
const RESERVED_CODE = /^(Tab$|Control|Meta|OS|Alt|Unidentified$)/;

export function canBind(code: string): boolean {
  return /^\w{1,24}$/.test(code) && !RESERVED_CODE.test(code);
}

/** Bindings from storage. Any fault in them gives the defaults, since a patchwork could bind a key twice. */
export function readBindings(stored: unknown): Bindings {
  const table: Partial<Record<Intent, unknown>> = { ...DEFAULT_BINDINGS, ...Object(stored) };
  const lists = INTENTS.map((intent) => table[intent]);
  const isList = (keys: unknown): boolean =>
    Array.isArray(keys) && keys.length > 0 && keys.length <= KEYS_PER_INTENT;
  const codes = lists.flat();
  const isSound =
    lists.every(isList) &&
    codes.every((code) => typeof code === "string" && canBind(code)) &&
    new Set(codes).size === codes.length;
  if (!isSound) return DEFAULT_BINDINGS;
  return Object.fromEntries(INTENTS.map((intent) => [intent, table[intent]])) as Bindings;
}
