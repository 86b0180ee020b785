import { Dialogue, type Reading } from "../language/dialogue.ts";
import type { Intent } from "../language/intent.ts";
import { phrase } from "../language/phrase.ts";
import { plain } from "../language/text.ts";
import { type Command, writeCommand } from "../rules/command.ts";
import { tryTurn } from "../rules/play.ts";
import type { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import { assemblyOffers, offersFor, thingsInSight, waysOut } from "./surroundings.ts";

/** What a line would come to, if it is one sentence. */
function readingOf(state: State, line: string): Reading | undefined {
  const [reading, another] = new Dialogue(() => ({ state, facing: "north" })).hear(line);
  return another ? undefined : reading;
}

function intentOf(reading: Reading | undefined): Intent | undefined {
  return reading?.type === "steps" && reading.steps.length === 1 ? reading.steps[0]?.intent : undefined;
}

function linesToDo(state: State, command: Command): string[] {
  const line = phrase(state, command);
  const intent = intentOf(readingOf(state, line));
  return intent?.type === "act" && tryTurn(state, intent.command).accepted ? [line] : [];
}

/** Where several things share a name, the parser's question says how to tell them apart. */
function linesToExamine(state: State, id: Id): string[] {
  const lineFor = (name: string): string => plain(`examine ${name}`).replaceAll("\n", " ");
  const line = lineFor(state.world.entity(id)?.name ?? id);
  const reading = readingOf(state, line);
  if (reading?.type !== "question") return intentOf(reading)?.type === "answer" ? [line] : [];
  return reading.choices.map(lineFor).filter((one) => intentOf(readingOf(state, one))?.type === "answer");
}

/** All that the crosshair and the suggestions offer here, as lines that the parser and the rules accept. */
export function actionsHere(state: State): string[] {
  if (state.ending) return [];
  const offers = [
    ...assemblyOffers(state),
    ...thingsInSight(state).flatMap(({ id }) => offersFor(state, id)),
    ...waysOut(state).map(({ offer }) => offer),
  ];
  const commands = offers.flatMap((offer) => ("command" in offer ? [offer.command] : []));
  const distinct = new Map(commands.map((command) => [writeCommand(command), command]));
  return [
    ...[...distinct.values(), { verb: "wait" } as const].flatMap((command) => linesToDo(state, command)),
    ...offers.flatMap((offer) => ("examine" in offer ? linesToExamine(state, offer.examine) : [])),
  ];
}
