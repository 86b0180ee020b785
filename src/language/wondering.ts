import { choose } from "../rules/conditions.ts";
import { describeEntity } from "./description.ts";
import { answer } from "./intent.ts";
import { readMentions } from "./mentions.ts";
import { paragraph } from "./paragraph.ts";
import type { Parse } from "./parse.ts";
import { FIT } from "./referent.ts";
import type { ParserScope } from "./scope.ts";
import { SLOTS } from "./slots.ts";
import type { Words } from "./words.ts";

const ASKING =
  /^(?:(?:what|where|who|how)(?:'?s)?|why|when|which|is|are|was|does|do|did|has|any|if|whether)$/;
const LONGEST_QUESTION = 20;
const NAME_LENGTHS = [3, 2, 1];

export function isAsking([first = "", second]: Words): boolean {
  return ASKING.test(first) || (/^(have|can)$/.test(first) && second === "you");
}

/** A question that the grammar lacks, such as "is the chest locked?", gets what is known of the thing in it. */
export function answerAbout(scope: ParserScope, words: Words): Parse | undefined {
  for (let end = words.length; end > 1 && words.length <= LONGEST_QUESTION; end--) {
    for (const length of NAME_LENGTHS.filter((some) => some < end)) {
      const mentions = readMentions(scope, SLOTS.thing, words, end - length, end);
      const candidates = "text" in mentions ? [] : mentions.flatMap(({ candidates }) => candidates);
      const { referent } =
        candidates.find(({ fit, referent }) => fit >= FIT.plural && referent.entity !== scope.state.player) ??
        {};
      if (!referent) continue;
      const seen = referent.entity
        ? describeEntity(scope.state, referent.id)
        : [paragraph("description", choose(scope.state, referent.text, scope.state.room.id) ?? "")];
      const advice = words[0] === "how" ? [paragraph("reply", 'For more than that, ask for a "hint".')] : [];
      return { type: "steps", steps: [{ intent: answer([...seen, ...advice]) }], named: [referent] };
    }
  }
  return undefined;
}
