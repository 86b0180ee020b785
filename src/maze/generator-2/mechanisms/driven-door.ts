import type { Condition, Prose } from "../../../world/script.ts";
import type { DoorSpec } from "../../../world/thing.ts";
import type { PuzzleWay } from "../search/puzzle.ts";
import type { Wing } from "../wing.ts";

export interface GateWords extends Omit<DoorSpec, "id" | "between" | "closure" | "opens" | "shuts"> {
  /** Why it will not open by hand. */
  readonly refusal: string;
  readonly opens?: string;
  readonly shuts?: string;
}

/** A door that is open while a condition holds, and for good once its wing is solved. */
export function drivenDoor(wing: Wing, way: PuzzleWay, condition: Condition, words: GateWords): DoorSpec {
  const { refusal, opens = "", shuts = "", ...rest } = words;
  // A solved wing's doors all open at once, and its landmark tells of it.
  const told = (text: string): Prose => [{ if: wing.solved, text: "" }, { text }];
  return {
    ...rest,
    id: wing.doorOf(way),
    between: [wing.room(way.from), wing.room(way.to)],
    closure: { lock: { mechanism: refusal, while: { any: [wing.solved, condition] } } },
    opens: told(opens),
    shuts: told(shuts),
  };
}

export const NEVER: Condition = { any: [] };
