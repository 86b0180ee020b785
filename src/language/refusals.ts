import type { EventOf, Reason } from "../rules/events.ts";
import type { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import { capitalised } from "../world/wording.ts";
import { subject } from "./names.ts";
import { VERB_WORDS } from "./verbs/index.ts";
import type { CommonReason, RefusalLine } from "./verbs/verb.ts";

export const NOT_HERE = "I don't see that here.";
export const NOTHING_HAPPENS = "Nothing happens.";

/** For the checks that many verbs share. A verb may have a line of its own for any of them. */
export const COMMON_REFUSALS: Readonly<Record<CommonReason, RefusalLine>> = {
  "game-over": () => 'The story is over. You can "undo" the last move, or "restart".',
  "not-here": () => NOT_HERE,
  "not-an-actor": ({ thing }) => `${thing.does("pay")} no attention whatever.`,
  yourself: () => "That needs somebody else.",
  scripted: () => NOTHING_HAPPENS,
};

export function explainRefusal(state: State, event: EventOf<"refused">): string {
  const actor = event.command.verb === "order" ? event.command.target : event.actor;
  if (event.text !== undefined) return withNames(state, event.text, { actor, item: event.other });
  const lines = { ...COMMON_REFUSALS, ...VERB_WORDS[event.verb].refusals } as Record<Reason, RefusalLine>;
  return lines[event.reason]({
    state,
    event,
    who: subject(state, actor),
    thing: subject(state, event.thing),
    other: subject(state, event.other),
  });
}

/** Fills the placeholders in a world's own words. One that opens a sentence gets a capital. */
export function withNames(state: State, line: string, parts: { actor: Id; item?: Id; way?: string }): string {
  const nameOf = (id: Id | undefined): string => state.world.entity(id ?? "")?.definiteName ?? "that";
  const values = { actor: nameOf(parts.actor), item: nameOf(parts.item), way: parts.way ?? "onward" };
  return line.replace(/(^|[.!?] )?\{(actor|item|way)\}/g, (_, opening, name: keyof typeof values) =>
    opening === undefined ? values[name] : `${opening}${capitalised(values[name])}`,
  );
}
