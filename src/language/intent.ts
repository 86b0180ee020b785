import type { Command } from "../rules/command.ts";
import { tryTurn } from "../rules/play.ts";
import type { Compass } from "../world/direction.ts";
import type { Id } from "../world/script.ts";
import { type Paragraph, paragraph } from "./paragraph.ts";
import type { ParserScope } from "./scope.ts";

/** What the game answers by itself, outside the rules. */
export type MetaCommand =
  | "look"
  | "score"
  | "goal"
  | "advice"
  | "hint"
  | "map"
  | "transcript"
  | "verbose"
  | "brief"
  | "undo"
  | "restart"
  | "quit";

/** A journey or a deed for the other adventurer, out of the player's sight. */
export type Sending = { readonly type: "send"; readonly actor: Id } & (
  | { readonly room: Id }
  | { readonly command: Command }
);

/** What a player meant by one sentence. */
export type ParsedIntent =
  /** `verb` is the one that was typed, where the usual one for the command might say the opposite. */
  | { readonly type: "act"; readonly command: Command; readonly verb?: string }
  /** Answered at once, with nothing changed. One that `isFinal` is as good as a deed to a tentative entry. */
  | { readonly type: "answer"; readonly paragraphs: readonly Paragraph[]; readonly isFinal?: boolean }
  /** One that `isApt` is of a verb that the thing declares, and is better than any stock reply. */
  | { readonly type: "decline"; readonly text: string; readonly isApt?: boolean }
  | { readonly type: "face"; readonly facing: Compass }
  | { readonly type: "travel"; readonly room: Id }
  | Sending
  | { readonly type: "meta"; readonly name: MetaCommand }
  | { readonly type: "save" | "load"; readonly name?: string }
  | { readonly type: "help"; readonly topic: string }
  /** These are about the conversation itself, which deals with them. */
  | { readonly type: "again" | "yes" | "no" }
  | { readonly type: "oops"; readonly correction: string };

export function act(command: Command): ParsedIntent {
  return { type: "act", command };
}

export function answer(paragraphs: readonly Paragraph[]): ParsedIntent {
  return { type: "answer", paragraphs };
}

export function remark(text: string): ParsedIntent {
  return answer([paragraph("reply", text)]);
}

export function finalRemark(text: string): ParsedIntent {
  return { type: "answer", paragraphs: [paragraph("reply", text)], isFinal: true };
}

export function decline(text: string): ParsedIntent {
  return { type: "decline", text };
}

/** What a tentative entry means when the sentence is not for it at all. */
export const PASS: ParsedIntent = decline("");

/** The player's command that has the scope's actor do this. */
export function issued({ actor, isOrder }: ParserScope, command: Command): Command {
  return isOrder ? { verb: "order", target: actor, order: command } : command;
}

/** How much sense an intent makes, by which the parser chooses among things with one name. */
export const SENSE = { nonsense: 0, pointless: 1, thwarted: 2, sound: 3 } as const;

/** Refusals that say the player had the right thing in mind. */
const OBSTACLES = new Set([
  "locked",
  "bolted",
  "mechanism",
  "scripted",
  "shut-away",
  "parts-missing",
  "way-barred",
  "needs-tool",
  "hands-full",
]);

export function senseOf(scope: ParserScope, intent: ParsedIntent): number {
  if (intent.type !== "act") return intent.type === "decline" ? SENSE.nonsense : SENSE.sound;
  const { accepted, events } = tryTurn(scope.state, issued(scope, intent.command));
  if (accepted) return SENSE.sound;
  const [event] = events;
  return event?.type === "refused" && OBSTACLES.has(event.reason) ? SENSE.thwarted : SENSE.pointless;
}

/** The first of these commands that would work, or else the first that is only thwarted. */
export function likeliest(scope: ParserScope, commands: readonly Command[]): ParsedIntent | undefined {
  const tried = commands.map(act).map((intent) => ({ intent, sense: senseOf(scope, intent) }));
  const best =
    tried.find(({ sense }) => sense === SENSE.sound) ?? tried.find(({ sense }) => sense === SENSE.thwarted);
  return best?.intent;
}
