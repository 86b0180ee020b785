import type { Compass } from "./direction.ts";
import type { Pose } from "./kit.ts";
import type { Condition, Effect, Id, Prose } from "./script.ts";

/** What a machine can notice. The rules add their verbs' triggers to this, since a world knows no verbs. */
export interface Triggers {
  /** `turn` comes once a turn, `meet` when the player comes into its company, and `signal` from another script. */
  readonly unprompted: "turn" | "meet" | "signal";
}

export type Trigger = Triggers[keyof Triggers];

export interface Transition {
  readonly on: Trigger;
  /** Narrows a trigger that comes with a word to these, in lower case. For `use`, they are an author's verbs. */
  readonly words?: readonly string[];
  /** Narrows a trigger that comes with an item to this one. */
  readonly item?: Id;
  readonly if?: Condition;
  /** Turns the command down in these words, so that nothing changes. */
  readonly refuse?: Prose;
  readonly do?: readonly Effect[];
  readonly to?: string;
}

export interface MachineState {
  /** The sentence that a room's description gives its owner while in this state. */
  readonly presence?: Prose;
  readonly description?: Prose;
  readonly pose?: Pose;
  /** What a map calls this setting of a mechanism: "high water". */
  readonly setting?: string;
  /** Its owner is a beacon, whose beam leaves the room by this side. */
  readonly shines?: Compass;
  /** Its owner is a mirror, which turns a beam from either of these sides to the other. Its back joins the other two. */
  readonly reflects?: readonly [Compass, Compass];
  /** The verbs of the orders that a character carries out. */
  readonly obeys?: readonly string[];
  readonly enter?: readonly Effect[];
  readonly exit?: readonly Effect[];
  readonly transitions?: readonly Transition[];
}

/** The one finite-state machine type behind every character and gadget. */
export interface Machine {
  readonly initial: string;
  readonly states: Readonly<Record<string, MachineState>>;
  /** Tried in every state, after the state's own. The first transition that applies is taken. */
  readonly transitions?: readonly Transition[];
}

export function allTransitions(machine: Machine): Transition[] {
  const own = Object.values(machine.states).flatMap((state) => state.transitions ?? []);
  return [...own, ...(machine.transitions ?? [])];
}
