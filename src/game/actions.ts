import { Dialogue, type ParsedSentence } from "../language/dialogue.ts";
import type { ParsedIntent } from "../language/intent.ts";
import { phrase, signature } from "../language/phrase.ts";
import type { Command } from "../rules/command.ts";
import { tryTurn } from "../rules/play.ts";
import type { State } from "../rules/state.ts";
import type { Offer } from "./offer.ts";
import { assemblyOffers, offersFor, thingsInSight, waysOut } from "./surroundings.ts";

/** Each line is tried against everything in sight, so a crowded room would otherwise cost the square. */
const MOST_THINGS = 50;

/** What a line would come to, if it is one sentence. */
function readingOf(state: State, line: string): ParsedSentence | undefined {
  const [reading, another] = new Dialogue(() => ({ state, facing: "north" })).hear(line);
  return another ? undefined : reading;
}

function intentOf(reading: ParsedSentence | undefined): ParsedIntent | undefined {
  return reading?.type === "steps" && reading.steps.length === 1 ? reading.steps[0]?.intent : undefined;
}

function typed(label: string): string {
  return label.replace(/^./, (first) => first.toLowerCase()).replaceAll("\n", " ");
}

/** The plain line if the parser takes it for this command, or else a more careful one, if there is any. */
function linesToDo(state: State, command: Command, plainLine: string): string[] {
  const isFaithful = (line: string): boolean => {
    const intent = intentOf(readingOf(state, line));
    return intent?.type === "act" && signature(state, intent.command) === signature(state, command);
  };
  return isFaithful(plainLine) ? [plainLine] : [phrase(state, command)].filter(isFaithful);
}

/** Where several things share a name, the parser's question says how to tell them apart. */
function linesToExamine(state: State, line: string): string[] {
  const reading = readingOf(state, line);
  if (reading?.type !== "question") return intentOf(reading)?.type === "answer" ? [line] : [];
  return reading.choices
    .map((choice) => typed(`examine ${choice}`))
    .filter((one) => intentOf(readingOf(state, one))?.type === "answer");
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
    ...things.flatMap(({ id }) => offersFor(state, id)),
    ...moves.filter((offer) => "command" in offer && tryTurn(state, offer.command).accepted),
  ];
  return [
    ...offers.flatMap((one) => ("command" in one ? linesToDo(state, one.command, typed(one.label)) : [])),
    ...offers.flatMap((one) => ("examine" in one ? linesToExamine(state, typed(one.label)) : [])),
  ];
}
