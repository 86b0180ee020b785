/** Orders to an adventurer who is in another room. */

import { decline, type ParsedIntent, remark } from "./intent.ts";
import { readMentions } from "./mentions.ts";
import { subject, the } from "./names.ts";
import { pinFor } from "./noun-words.ts";
import { meaning, type Parse } from "./parse.ts";
import { spoken } from "./questions.ts";
import type { Referent } from "./referent.ts";
import { ParserScope } from "./scope.ts";
import { SLOTS } from "./slots.ts";
import type { Words } from "./words.ts";

const COMING = /^(come( here| back| along| on| over| to me| with me)*|follow( me)?|join me)$/;
const STAYING = /^(stay|wait|stand|stop|remain)\b/;
/** These need the player to be there. */
const SOCIAL = /^(order|switch|follow|talk|ask|show)$/;

const afar = (scope: ParserScope): Referent[] => scope.fellowsAfar;
const CALLED = { ...SLOTS.recipient, candidates: afar, likely: afar };

/** Whom some words name: those here, or failing that a companion elsewhere. */
export function listenersIn(
  scope: ParserScope,
  words: Words,
  from: number,
  to: number,
): ReturnType<typeof readMentions> {
  const here = readMentions(scope, SLOTS.recipient, words, from, to);
  if (!("text" in here) || scope.fellowsAfar.length === 0) return here;
  const away = readMentions(scope, CALLED, words, from, to);
  return "text" in away ? here : away;
}

/** Reads the order among the things that its listener can see. */
export function parseCall(
  scope: ParserScope,
  listener: Referent,
  order: Words,
  parseFor: (scope: ParserScope, words: Words) => Parse,
): Parse {
  const { state } = scope;
  const { id: actor, title } = listener;
  const room = state.roomOf(actor) ?? "";
  const switching = `You can "switch to ${title}", and look round.`;
  const isIn = (place: string): string => `${subject(state, actor).does("are")} ${place}`;
  if (!state.visited.get(room))
    return meaning(decline(`${isIn("somewhere that you have not seen")}. ${switching}`));
  const where = isIn(`in ${the(state, room)}`);
  if (COMING.test(spoken(order))) return meaning({ type: "send", actor, room: state.room.id });
  if (STAYING.test(spoken(order))) return meaning(remark(`${where}, staying put.`));

  const parse = state.supposing(() => {
    state.playAs(actor);
    return parseFor(new ParserScope({ ...scope.situation, isCalled: true }), order);
  });
  if (parse.type === "question") {
    const address = [pinFor(listener), ","];
    const { words, from, to } = parse.question;
    const shifted = { words: [...address, ...words], from: from + address.length, to: to + address.length };
    return { ...parse, question: { ...parse.question, ...shifted } };
  }
  const cannot = decline(`${where}, and cannot do that from there. ${switching}`);
  if (parse.type === "fault") return meaning(cannot);
  const sent = (intent: ParsedIntent): ParsedIntent => {
    if (intent.type === "travel") return { type: "send", actor, room: intent.room };
    const isDeed = intent.type === "act" && !SOCIAL.test(intent.command.verb);
    return isDeed ? { type: "send", actor, command: intent.command } : cannot;
  };
  const steps = parse.steps.map(({ intent, label }) => ({ intent: sent(intent), label }));
  return { type: "steps", steps, named: [...parse.named, listener] };
}
