import { type Condition, type ConditionKind, type ConditionOf, type Ref, rowFor } from "../world/script.ts";

/** Something that a condition looks at. */
export interface Reading {
  /** `carried` asks only whether `by` has it, and `place` anything else about where it is. */
  readonly of:
    | "thing"
    | "carried"
    | "place"
    | "dropped"
    | "open"
    | "machine"
    | "visited"
    | "award"
    | "counter"
    | "everything";
  readonly id: Ref;
  readonly by?: Ref;
  /** It stands under an odd number of `not`s. */
  readonly isNegated?: boolean;
  /** For a counter: no value above this can be told from it. */
  readonly upTo?: number;
}

const EVERYTHING: Reading[] = [{ of: "everything", id: "" }];

const READINGS: { readonly [Kind in ConditionKind]: (condition: ConditionOf<Kind>) => Reading[] } = {
  all: ({ all }) => all.flatMap(readingsOf),
  any: ({ any }) => any.flatMap(readingsOf),
  not: ({ not }) => readingsOf(not).map((one) => ({ ...one, isNegated: !one.isNegated })),
  has: ({ has }) => [{ of: "carried", id: has, by: "$actor" }],
  it: ({ it, in: holder }) => [
    { of: "carried", id: it, by: holder },
    { of: "place", id: holder },
  ],
  near: ({ near }) => [
    { of: "place", id: near },
    { of: "place", id: "$self" },
  ],
  occupied: () => [],
  visited: ({ visited }) => [{ of: "visited", id: visited }],
  awarded: ({ awarded }) => [{ of: "award", id: awarded }],
  open: ({ open }) => [{ of: "open", id: open }],
  locked: ({ locked }) => [{ of: "open", id: locked }],
  following: ({ following }) => [{ of: "thing", id: following }],
  machine: ({ machine }) => [{ of: "machine", id: machine }],
  counter: ({ counter, atLeast }) => [{ of: "counter", id: counter, upTo: atLeast }],
  tagged: ({ tagged }) => (tagged === "$item" ? [{ of: "thing", id: tagged }] : []),
  worn: ({ worn }) => [{ of: "thing", id: worn }],
  on: ({ on }) => [{ of: "thing", id: on }],
  tempted: () => EVERYTHING,
  lit: () => EVERYTHING,
  dropped: ({ dropped }) => [
    { of: "dropped", id: dropped },
    { of: "place", id: dropped },
  ],
};

export function readingsOf(condition: Condition | undefined): Reading[] {
  return condition ? (rowFor(READINGS, condition) as (condition: Condition) => Reading[])(condition) : [];
}
