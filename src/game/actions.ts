import { readingOf } from "../language/dialogue.ts";
import type { ParsedIntent } from "../language/intent.ts";
import { isLineFor, phrase, soleIntent } from "../language/phrase.ts";
import { ParserScope } from "../language/scope.ts";
import type { Command } from "../rules/command.ts";
import { tryTurn } from "../rules/play.ts";
import type { State } from "../rules/state.ts";
import type { Offer } from "./offer.ts";
import { actionOffers } from "./offers.ts";
import { assemblyOffers, offersFor, thingsInSight, waysOut } from "./surroundings.ts";

/** Each line is tried against everything in sight, so a crowded room would otherwise cost the square. */
const MOST_THINGS = 50;

function typed(label: string): string {
  return (label.charAt(0).toLowerCase() + label.slice(1)).replaceAll("\n", " ");
}

/** The plain line if the parser takes it for this command, or else a more careful one, if there is any. */
function linesToDo(scope: ParserScope, command: Command, plainLine: string): string[] {
  const isFaithful = (line: string): boolean => isLineFor(scope, command, line);
  return isFaithful(plainLine) ? [plainLine] : [phrase(scope.state, command)].filter(isFaithful);
}

function isLook(intent: ParsedIntent | undefined): boolean {
  return intent?.type === "answer" || (intent?.type === "act" && intent.command.verb === "examine");
}

/** Where several things share a name, the parser's question says how to tell them apart. */
function linesToExamine(scope: ParserScope, line: string): string[] {
  const reading = readingOf(scope, line);
  if (reading?.type !== "question") return isLook(soleIntent(reading)) ? [line] : [];
  return reading.choices
    .map((choice) => typed(`examine ${choice}`))
    .filter((one) => isLook(soleIntent(readingOf(scope, one))));
}

/** All that the crosshair and the suggestions offer here, as lines that the parser and the rules accept. */
export function actionsHere(state: State): string[] {
  if (state.ending) return [];
  const things = thingsInSight(state).slice(0, MOST_THINGS);
  const moves: Offer[] = [
    ...waysOut(state).map(({ word, offer }) => ({ ...offer, label: `Go ${word}` })),
    { label: "Wait", command: { verb: "wait" } },
  ];
  const offers = [
    ...assemblyOffers(state),
    ...actionOffers(state),
    ...things.flatMap(({ id }) => offersFor(state, id)),
    ...moves.filter((offer) => "command" in offer && tryTurn(state, offer.command).accepted),
  ];
  const scope = new ParserScope({ state, facing: "north" });
  return [
    ...offers.flatMap((one) => ("command" in one ? linesToDo(scope, one.command, typed(one.label)) : [])),
    ...offers.flatMap((one) => ("examine" in one ? linesToExamine(scope, typed(one.label)) : [])),
  ];
}
