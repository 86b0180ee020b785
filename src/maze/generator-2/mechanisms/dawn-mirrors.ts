import type { Condition, Id } from "../../../world/script.ts";
import type { FixtureSpec } from "../../../world/thing.ts";
import { numberWord } from "../../../world/wording.ts";
import { across } from "../search/puzzle.ts";
import { swivelMirror } from "./beam.ts";

export const CHAIN_RULE = "Turning a mirror on the chain also swings the one before it, nearer the lantern.";

/** A corner on the light's way home, which it comes into by side `feed`. */
interface Bend {
  readonly id: Id;
  readonly room: Id;
  readonly feed: number;
  readonly out: number;
}

interface DawnMirror extends Bend {
  readonly fixture: FixtureSpec;
  readonly isRight: Condition;
  /** The order of turning does not matter, so each mirror is either to be turned once or left alone. */
  readonly needsTurning: Condition;
}

function exactlyOne(one: Condition, other: Condition): Condition {
  return { any: [{ all: [one, { not: other }] }, { all: [{ not: one }, other] }] };
}

/** A mirror for each bend. The last `length` are chained and start wrong, so every other one is best left wrong. */
export function dawnMirrors(bends: readonly Bend[], length: number): DawnMirror[] {
  const chain = bends.slice(-length);
  const isRight = (bend: Bend): Condition => ({
    machine: bend.id,
    is: chain.includes(bend) ? "second" : "first",
  });
  return bends.map((bend) => {
    const { id, room, feed, out } = bend;
    const link = chain.indexOf(bend);
    const remark = ` It is number ${numberWord(link + 1)} of ${numberWord(chain.length)} on the chain.`;
    const onChain = chain.length > 1 ? { remark, swings: chain[link - 1]?.id } : undefined;
    const fixture =
      link < 0
        ? swivelMirror(id, feed, [out, across(out)])
        : swivelMirror(id, feed, [across(out), out], onChain);
    const wrongs = (link < 0 ? [bend] : chain.slice(link)).map((one): Condition => ({ not: isRight(one) }));
    return {
      ...bend,
      fixture: { ...fixture, visits: [room] },
      isRight: isRight(bend),
      needsTurning: wrongs.reduce(exactlyOne),
    };
  });
}
