import { staysOpen } from "../rules/mechanisms.ts";
import type { State } from "../rules/state.ts";
import { isMessage, isSentence } from "../world/geography.ts";
import type { Passage } from "../world/room.ts";
import type { Door, Thing } from "../world/thing.ts";
import { capitalised, listed } from "../world/wording.ts";
import { the } from "./names.ts";
import { exitsOf, NEARBY, whereabouts } from "./ways.ts";

/** "open", "shut", "locked" or "bolted". */
export function closureWord(state: State, thing: Thing): string {
  if (state.open.get(thing.id)) return "open";
  const lock = state.locked.get(thing.id) ? thing.closure?.lock : undefined;
  if (!lock || "mechanism" in lock) return "shut";
  return "bolt" in lock ? "bolted" : "locked";
}

/** Where a passage leads, if the player can be expected to know. A threshold gives nothing away. */
function knownDestination(state: State, { to, kind }: Passage): string | undefined {
  if (kind === "threshold" || !state.visited.get(to) || isMessage(state.world.room(to).spec))
    return undefined;
  return isSentence(state.world.room(to).name) ? "a known room" : the(state, to);
}

/** Whether a passage's label is only the name of the known room that it leads to. */
export function isNamedForRoom(state: State, passage: Passage): boolean {
  return (
    passage.label !== undefined &&
    passage.label.toLowerCase() === knownDestination(state, passage)?.toLowerCase()
  );
}

function labelOf(state: State, { id, spec }: Door): string | undefined {
  return spec.labels?.[state.open.get(id) ? "open" : "shut"];
}

function doorPhrase(state: State, door: Door): string {
  const lock = state.locked.get(door.id) ? door.closure.lock : undefined;
  const isOwnBolt = lock !== undefined && "bolt" in lock && lock.bolt === state.room.id;
  if (isOwnBolt) return `${door.name}, bolted on this side,`;
  return labelOf(state, door) ?? `${closureWord(state, door)} ${door.name}`;
}

function remarkOn(state: State, passage: Passage): string {
  const door = state.world.doorOf(passage);
  const destination = knownDestination(state, passage);
  // An open door to a known room is not worth a mention, unless it may shut by itself.
  const showsDoor =
    door && (door.drive ? !staysOpen(state, door) : !(destination && state.open.get(door.id)));
  if (isNamedForRoom(state, passage)) return `to ${destination}`;
  const stairs = passage.kind === "stairs" ? "stairs" : "";
  const means = passage.label ?? (showsDoor ? doorPhrase(state, door) : stairs);
  return destination === undefined ? means.replace(/,$/, "") : `${means} to ${destination}`.trim();
}

/** "Exits: north (shut oak door), east (to the Old Well), up (stairs)." */
export function listExits(state: State): string | undefined {
  const groups = new Map<string, Passage[]>();
  for (const passage of exitsOf(state, state.room)) {
    const key = passage.label ?? passage.door ?? passage.word;
    groups.set(key, [...(groups.get(key) ?? []), passage]);
  }
  const exits = [...groups.values()].map((passages) => {
    const words = passages.map(({ word }) => word).join(" or ");
    const remark = passages[0] && remarkOn(state, passages[0]);
    return remark ? `${words} (${remark})` : words;
  });
  return exits.length === 0 ? undefined : `Exits: ${exits.join(", ")}.`;
}

/** "You can go north or up." */
export function offerExits(state: State): string | undefined {
  const isDrivenShut = (door?: Door): boolean => door?.drive !== undefined && !state.open.get(door.id);
  const words = exitsOf(state, state.room)
    .filter((way) => !isDrivenShut(state.world.doorOf(way)))
    .map(({ word }) => word);
  return words.length === 0 ? undefined : `You can go ${listed(words, "or")}.`;
}

/** What is seen by looking one way. */
export function describeWay(state: State, way: string): string {
  const passage = exitsOf(state, state.room).find(({ word }) => word === way);
  if (!passage) return `There is no way ${way} from here.`;
  const door = state.world.doorOf(passage);
  const destination = knownDestination(state, passage);
  const opening = passage.kind === "stairs" ? "a stair" : "an open way";
  const label = door && labelOf(state, door);
  const doorway = door && (label ? `the ${label}` : `${door.indefiniteName}, ${closureWord(state, door)}`);
  const means = passage.label ?? doorway ?? opening;
  const where = whereabouts(way);
  const sight =
    where === NEARBY ? `You can go ${way} from here, by ${means}.` : `${capitalised(where)} is ${means}.`;
  return destination ? `${sight} It leads to ${destination}.` : sight;
}
