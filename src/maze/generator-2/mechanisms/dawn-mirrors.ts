import type { Random } from "../../../rules/random.ts";
import type { Condition, Id } from "../../../world/script.ts";
import type { FixtureSpec } from "../../../world/thing.ts";
import { listed, numberWord } from "../../../world/wording.ts";
import { across } from "../search/puzzle.ts";
import { swivelMirror } from "./beam.ts";

export const CHAIN_RULE = "Turning a mirror on the chain also swings the one before it, nearer the lantern.";
/** How many of the last mirrors are chained together. Those before are right already, so that the light leaps ahead. */
const CHAIN_LENGTHS = [3, 4];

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

/**
 * Which mirrors of a chain are to be turned, for a way with so many bends. Two or more are, and one before the last of
 * those is not, so neither putting each wrong one right nor turning each in order will do. A way that is too straight
 * for that needs only its last.
 */
export function chainFor(bends: number, random: Random): boolean[] {
  const chains = CHAIN_LENGTHS.filter((length) => length <= bends)
    .flatMap((length) =>
      Array.from({ length: 2 ** length }, (_, bits) =>
        Array.from({ length }, (_, link) => ((bits >> link) & 1) === 1),
      ),
    )
    .filter(
      (turns) => turns.filter(Boolean).length > 1 && turns.slice(0, turns.lastIndexOf(true)).includes(false),
    );
  return random.pick(chains.length > 0 ? chains : [[false, true].slice(2 - bends)]);
}

/** A mirror is swung by its own turning, and by that of the next. */
function startsWrong(turns: readonly boolean[], link: number): boolean {
  return link >= 0 && turns[link] !== (turns[link + 1] ?? false);
}

/** Told as they come down, so that the answer can be reckoned before walking the chain. */
export function tellChain(turns: readonly boolean[]): string {
  const wrong = turns.flatMap((_, link) => (startsWrong(turns, link) ? [numberWord(link + 1)] : []));
  const which = wrong.length === 1 ? `number ${wrong[0]} comes` : `numbers ${listed(wrong)} come`;
  return `The last ${numberWord(turns.length)} hang from a chain, and of those, ${which} down the wrong way round. ${CHAIN_RULE}`;
}

/** A mirror for each bend. The last are chained, and `turns` says which of them have to be turned. */
export function dawnMirrors(bends: readonly Bend[], turns: readonly boolean[]): DawnMirror[] {
  const chain = bends.slice(-turns.length);
  const isRight = (bend: Bend): Condition => ({
    machine: bend.id,
    is: startsWrong(turns, chain.indexOf(bend)) ? "second" : "first",
  });
  return bends.map((bend) => {
    const { id, room, feed, out } = bend;
    const link = chain.indexOf(bend);
    const remark = ` It is number ${numberWord(link + 1)} of ${numberWord(chain.length)} on the chain.`;
    const onChain = link >= 0 && chain.length > 1 ? { remark, swings: chain[link - 1]?.id } : undefined;
    const outs = startsWrong(turns, link) ? [across(out), out] : [out, across(out)];
    const wrongs = (link < 0 ? [bend] : chain.slice(link)).map((one): Condition => ({ not: isRight(one) }));
    return {
      ...bend,
      fixture: { ...swivelMirror(id, feed, outs, onChain), visits: [room] },
      isRight: isRight(bend),
      needsTurning: wrongs.reduce(exactlyOne),
    };
  });
}
