import { Pair, YAMLMap, YAMLSeq } from "yaml";
import type { Column, Value } from "../rules/ledger.ts";
import type { State } from "../rules/state.ts";
import { Actor, Adventurer } from "../world/actor.ts";
import type { Compass } from "../world/direction.ts";
import type { Id } from "../world/script.ts";
import { textFileOf } from "./files/text-file.ts";
import { withinLimits, writeFact, writeMotion, writeTurns } from "./record.ts";
import type { Recording } from "./replay-file.ts";
import { CONTINUES, checksumOf, SAVE_FORMAT } from "./save-file.ts";
import { blockNode, notedKey, scalarNode, writeYaml } from "./save-nodes.ts";
import { FLAGS } from "./save-state.ts";

export interface Saving extends Omit<Recording, "finalHash"> {
  readonly state: State;
  readonly facing: Compass;
  /** The rooms that the player has been in, by their numbers in the atlas. */
  readonly trail: readonly number[];
}

type Entry = readonly [key: unknown, value: unknown];

const ROOMS_PER_LINE = 25;
const NOTES = {
  state: 'Edit anything under "state", and the game goes on from there. Its replay is then marked as edited.',
  actors:
    "To give someone a thing, add its id to their list. One taken off every list goes back where it began.",
  things: 'Only what differs from the start. A thing may have "in", "open", "locked" and "state".',
  counters: "What scripts and characters keep count of.",
  world: "The world itself, so that this save opens anywhere.",
  origin: "The edited state that this run began in.",
  journal: "Every turn so far, for undo and the replay.",
  trail: "The rooms walked through, by number, for the map. Nothing depends on it.",
  motion: "The camera's track. Nothing depends on it.",
};

function listOf(ids: readonly Id[]): YAMLSeq {
  return Object.assign(new YAMLSeq(), { flow: true, items: ids.map((id) => scalarNode(id)) });
}

function sortedIds({ changed }: Column<Value>): Id[] {
  return [...changed.keys()].sort();
}

function countsOf(column: Column<number | null>): YAMLMap {
  const items = sortedIds(column).map((id) => new Pair(scalarNode(id), column.get(id)));
  return Object.assign(new YAMLMap(), { flow: true, items });
}

/** An actor in full, and of a thing whatever has changed. */
function entityEntry(state: State, id: Id): Entry[] {
  const { world } = state;
  const entity = world.entity(id);
  const place = state.place.get(id);
  const isActor = entity instanceof Actor;
  const fields = new Map<string, unknown>();
  const show = (name: string, column: Column<Value>, isAlwaysShown: boolean, remark?: string): void => {
    if (isAlwaysShown || column.changed.has(id)) fields.set(name, scalarNode(column.get(id), remark));
  };
  if (place === null || !(world.entity(place) instanceof Actor)) {
    const room = place !== null && world.isRoom(place) ? world.room(place) : undefined;
    show(isActor ? "room" : "in", state.place, isActor, room?.name);
  }
  if (isActor) fields.set("carrying", listOf(state.contents(id).map((one) => one.id)));
  const states = Object.keys(entity?.spec.machine?.states ?? {});
  show("state", state.machine, isActor && states.length > 1, states.join(", "));
  show("following", state.leader, false);
  for (const flag of FLAGS) show(flag, state[flag], flag === "joined" && entity instanceof Adventurer);
  return fields.size === 0 ? [] : [[scalarNode(id, entity?.name === id ? undefined : entity?.name), fields]];
}

/** What is under `state:`, with the names of things beside their ids. */
function stateEntries(state: State, facing: Compass): Entry[] {
  const { world, ending } = state;
  const columns = [state.place, state.machine, state.leader, ...FLAGS.map((flag) => state[flag])];
  const changed = new Set(columns.flatMap((column) => [...column.changed.keys()]));
  const things = [...changed]
    .sort()
    .flatMap((id) => (world.entity(id) instanceof Actor ? [] : entityEntry(state, id)));
  const draws = state.facts().find(([column, id]) => column === "tally" && id === "draws");
  return [
    ["player", scalarNode(state.player.id)],
    ["facing", facing],
    ["turn", state.turn],
    ["score", scalarNode(state.score, `of ${world.maxScore}`)],
    ...(ending ? [["ending", scalarNode(ending.id)] as const] : []),
    [
      notedKey("actors", NOTES.actors),
      new Map(world.spec.actors.flatMap(({ id }) => entityEntry(state, id))),
    ],
    // Left blank, and not "{}", so that a thing can be written under it.
    [
      notedKey("things", NOTES.things),
      things.length > 0 ? new Map(things) : Object.assign(scalarNode(null), { source: "" }),
    ],
    ["visited", listOf(sortedIds(state.visited))],
    ...(state.doused.changed.size > 0 ? [["doused", listOf(sortedIds(state.doused))] as const] : []),
    ["awarded", listOf(sortedIds(state.awarded))],
    [notedKey("counters", NOTES.counters), countsOf(state.counter)],
    ...(state.timer.changed.size > 0 ? [["timers", countsOf(state.timer)] as const] : []),
    ["lingers", countsOf(state.lingers)],
    ["spoken", countsOf(state.spoken)],
    ["draws", draws?.[2] ?? 0],
  ];
}

function block(name: keyof typeof NOTES, lines: readonly string[] = []): Entry[] {
  return lines.length === 0 ? [] : [[notedKey(name, NOTES[name], true), blockNode(`${lines.join("\n")}\n`)]];
}

function writeTrail(trail: readonly number[]): string[] {
  return Array.from({ length: Math.ceil(trail.length / ROOMS_PER_LINE) }, (_, row) =>
    trail.slice(row * ROOMS_PER_LINE, (row + 1) * ROOMS_PER_LINE).join(" "),
  );
}

/** Throws a RecordError for a run that is past a limit. */
export function writeSaveFile({
  settings,
  level,
  state,
  facing,
  start,
  turns,
  trail,
  motion,
}: Saving): string {
  const journal = writeTurns(turns, CONTINUES);
  const essentials: Entry[] = [
    ["lampwalk", "save"],
    ["format", SAVE_FORMAT],
    ...Object.entries(settings).map(([name, value]): Entry => [name, scalarNode(value)]),
    [notedKey("state", NOTES.state, true), new Map(stateEntries(state, facing))],
    // Tidied as its reader will tidy it, so that no stray line end can break out of the block.
    ...block("world", level === undefined ? [] : [textFileOf("", level).text.replace(/\n$/, "")]),
    ...block("origin", start?.map(writeFact)),
    ...block("journal", journal),
  ];
  const last: Entry[] = [
    [Object.assign(scalarNode("checksum"), { spaceBefore: true }), checksumOf(journal)],
    ["end", "of save"],
  ];
  const extras = [...block("trail", writeTrail(trail)), ...block("motion", writeMotion(motion))];
  return withinLimits("save", turns.length, (hasExtras) =>
    writeYaml(new Map([...essentials, ...(hasExtras ? extras : []), ...last])),
  );
}
