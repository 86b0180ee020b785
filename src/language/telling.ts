/** What scripts and speakers say, as paragraphs, and how paragraphs are run together. */
import { holds } from "../rules/conditions.ts";
import type { EventOf } from "../rules/events.ts";
import type { State } from "../rules/state.ts";
import { type Id, usualLine } from "../world/script.ts";
import { subject } from "./names.ts";
import { type Paragraph, paragraph, sentences } from "./paragraph.ts";
import { withNames } from "./refusals.ts";
import { plain } from "./text.ts";

export function lineOf(state: State, event: EventOf<"said" | "told">): string {
  const { lines, turn, source: self, actor, item } = event;
  const variants = [lines].flat().filter((line) => typeof line !== "string");
  const variant = variants.find((one) => holds(state, one.if, { self, actor, item }));
  return withNames(state, variant?.text ?? usualLine(lines, turn), event);
}

export function speech(state: State, speaker: Id, words: string): Paragraph {
  const text = `${subject(state, speaker).does("say")}, "${words}"`;
  return { ...paragraph("speech", text), speech: { speaker, words: plain(words) } };
}

/** Runs one speaker's lines together, and likewise the steps of one deed. */
export function append(told: Paragraph[], next: Paragraph): void {
  const last = told.at(-1);
  if (last?.speech && next.speech && last.speech.speaker === next.speech.speaker) {
    const { speaker, words } = next.speech;
    const text = `${last.text.slice(0, -1)} ${words}"`;
    told.splice(-1, 1, { ...last, text, speech: { speaker, words: `${last.speech.words} ${words}` } });
  } else if (last?.kind === next.kind && (next.kind === "reply" || next.kind === "notice")) {
    told.splice(-1, 1, { ...last, text: `${last.text} ${next.text}` });
  } else {
    told.push(next);
  }
}

/** Sums up the steps of a walk. The speakers have been left behind, so nothing is speech any more. */
export function onTheWay(passed: readonly Paragraph[]): Paragraph[] {
  const heard = new Set(passed.filter(({ kind }) => kind !== "award").map(({ text }) => text));
  const news = heard.size === 0 ? [] : ["On the way:", ...heard];
  return [...sentences("notice", news), ...passed.filter(({ kind }) => kind === "award")];
}
