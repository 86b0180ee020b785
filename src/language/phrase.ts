import type { Verb } from "../rules/actions/index.ts";
import { type Command, type CommandOf, writeCommand } from "../rules/command.ts";
import type { State } from "../rules/state.ts";
import { isDirection } from "../world/direction.ts";
import type { Id } from "../world/script.ts";
import { Door, Item } from "../world/thing.ts";
import { type ParsedSentence, readingOf } from "./dialogue.ts";
import type { ParsedIntent } from "./intent.ts";
import { ORDINALS } from "./noun-words.ts";
import { ParserScope } from "./scope.ts";
import { plain } from "./text.ts";
import { VERB_WORDS } from "./verbs/index.ts";
import { exitsOf } from "./ways.ts";

/** A line that a player could type, in this state, to give this command. */
export function phrase(state: State, command: Command): string {
  if (command.verb === "go" && isBeyondDoubt(state, command.way)) return `go ${command.way}`;
  const lines = linesFor(state, command).map((line) => plain(line).replaceAll("\n", " "));
  const scope = new ParserScope({ state, facing: "north" });
  const isFaithful = (line: string): boolean => isLineFor(scope, command, line);
  return lines.find(isFaithful) ?? lines.map((line) => `/${line}`).find(isFaithful) ?? lines[0] ?? "";
}

/** Most turns are steps. Only a world's own words could make one mean anything else, so only then is it parsed. */
function isBeyondDoubt({ world, room }: State, way: string): boolean {
  return !world.spec.synonyms?.size && room.words.includes(way) && room.words.every(isDirection);
}

/** Whether the parser takes a line for this command and no more. */
export function isLineFor(scope: ParserScope, command: Command, line: string): boolean {
  const { state } = scope;
  const intent = soleIntent(readingOf(scope, line));
  return intent?.type === "act" && signature(state, intent.command) === signature(state, command);
}

export function soleIntent(reading: ParsedSentence | undefined): ParsedIntent | undefined {
  return reading?.type === "steps" && reading.steps.length === 1 ? reading.steps[0]?.intent : undefined;
}

/** The same for two commands that differ only in which of two like items, in one place, they handle. */
export function signature(state: State, command: Command): string {
  const alike = (id: Id): string => {
    const item = state.world.entity(id);
    return item instanceof Item ? JSON.stringify([item.name, item.spec.tags, state.place.get(id)]) : id;
  };
  if (command.verb === "order") return `${command.target}, ${signature(state, command.order)}`;
  const target = "target" in command ? { target: alike(command.target) } : {};
  const item = "item" in command && command.item !== undefined ? { item: alike(command.item) } : {};
  return writeCommand({ ...command, ...target, ...item });
}

function namesFor(state: State, id: Id): string[] {
  const entity = state.world.entity(id);
  if (!entity) return [id];
  if (entity === state.player) return ["me"];
  const way =
    entity instanceof Door ? exitsOf(state, state.room).find(({ door }) => door === id)?.word : undefined;
  const placed = way === undefined ? [] : [`${way} door`, `${way} ${entity.name}`];
  const counted = ORDINALS.map((ordinal) => `${ordinal} ${entity.name}`);
  return [entity.name, ...placed, ...(entity.spec.aliases ?? []), ...counted];
}

function linesFor<V extends Verb>(state: State, command: CommandOf<V>): string[] {
  const names = (id: Id): string[] => namesFor(state, id);
  return VERB_WORDS[command.verb].phrase(command, {
    state,
    names,
    pairs: (one, other) =>
      names(one).flatMap((name) => names(other).map((otherName): [string, string] => [name, otherName])),
    phrases: (order) => linesFor(state, order),
  });
}
