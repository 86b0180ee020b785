import { Adventurer } from "../world/actor.ts";
import { outOfEarshot } from "./absent.ts";
import { opensCommand } from "./forms.ts";
import type { Parse } from "./parse.ts";
import type { ParserScope } from "./scope.ts";
import type { Words } from "./words.ts";

/** What follows one of these is a reason or a manner, and never what the deed is done to. */
const COMMENT = /^(for|so|as|like|if|when|till|which|without|back the|a quarter|with (my|all|both))\b/;
/** What follows one of these may only say where the thing is. */
export const LOCATING =
  /^(on|in|into|at|by|to|from|off|near|next|beside|behind|under|over|above|down|along|across|round|around|through|towards?)$/;
/** Where these are done is the whole point of them. */
const AIMED = /^(put|give|show|unlock|drop|go|say|order)$/;
/** These come to the same whatever is sung or sipped. */
const PASTIMES =
  /^(sing|hum|whistle|dance|eat|drink|sip|swim|paddle|jump|sleep|nap|rest|listen|bow|wave|smell|sniff|sit|lie|laugh|smile|clap|cheer|knock)$/;

/**
 * A sentence that made no sense, without a last phrase that only decorates it: "take the key by the door".
 * What is left must name something here. Undefined if there is no such reading.
 */
export function readTrimmed(
  scope: ParserScope,
  words: Words,
  read: (words: Words) => Parse | undefined,
  hasUnknownWord: boolean,
): Parse | undefined {
  for (let at = words.length - 2; at > 0; at--) {
    const [link = "", next = ""] = words.slice(at);
    // "Talk to Wren" is not for whoever is here in her place.
    if (link === "to" && outOfEarshot(scope, words.slice(at + 1))) return undefined;
    const isComment = COMMENT.test(`${link} ${next}`) || (link === "to" && opensCommand(scope, next));
    const parse = isComment || LOCATING.test(link) ? read(words.slice(0, at)) : undefined;
    if (parse?.type !== "steps" || parse.named.length === 0) continue;
    // In "ask Wren to turn the wheel" the last phrase is the whole point.
    if (words[0] === "ask" && link === "to" && parse.named[0]?.entity instanceof Adventurer) return undefined;
    const isClear = parse.steps.every(({ intent }) =>
      intent.type === "act"
        ? !AIMED.test(intent.command.verb) && words[0] !== "use"
        : intent.type === "answer",
    );
    if (isComment || isClear) return parse;
  }
  return hasUnknownWord && PASTIMES.test(words[0] ?? "") ? read(words.slice(0, 1)) : undefined;
}
