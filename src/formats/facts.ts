import type { Fact, Value } from "../rules/ledger.ts";
import { Actor } from "../world/actor.ts";
import type { Id } from "../world/script.ts";
import { Item } from "../world/thing.ts";
import type { World } from "../world/world.ts";
import { MAX_NESTING, MAX_ROOMS } from "./limits.ts";
import { closest, didYouMean, fold } from "./names.ts";
import { Problems, quoted } from "./problems.ts";
import { errorOf, type PlacedFact } from "./record.ts";

/** Each suggestion searches the world, so a file full of mistakes gets only its first ones explained. */
const MOST_FAULTS = 20;

interface Named {
  readonly id: Id;
  readonly name?: string;
}

/** Says that a word is not one of these, and which it may have been meant for, by its id or by its name. */
export function unknown(what: string, word: Value, known: readonly Named[]): string {
  const text = String(word);
  const ids = known.map(({ id }) => id);
  const idsByName = new Map(known.toReversed().map(({ id, name = id }) => [fold(name), id]));
  const meant =
    idsByName.get(fold(text)) ?? closest(text, ids) ?? idsByName.get(closest(text, idsByName.keys()) ?? "");
  const examples =
    ids.length === 0 ? "There are none." : `Try ${ids.slice(0, 6).join(", ")}${ids.length > 6 ? "…" : "."}`;
  return `There is no ${what} ${quoted(text)}. ${didYouMean(meant, examples)}`;
}

export function named(ids: readonly Id[]): Named[] {
  return ids.map((id) => ({ id }));
}

function roomsOf({ atlas }: World): Named[] {
  const count = Math.min(atlas.roomCount, MAX_ROOMS);
  // A room's name means making the room, which only a small world can afford for them all.
  return Array.from({ length: count }, (_, index) =>
    count < 2000 ? atlas.roomAt(index) : { id: atlas.idAt(index) },
  );
}

/** Items make the best examples, since a save names none until it has been moved. */
function itemsFirst({ listed }: World): Named[] {
  return [...listed.filter((one) => one instanceof Item), ...listed.filter((one) => !(one instanceof Item))];
}

type Check = (world: World, id: Id, value: Value) => string | undefined;

const isEntity: Check = (world, id) =>
  world.entity(id) ? undefined : unknown("thing or actor", id, itemsFirst(world));
const isRoom: Check = (world, id) => (world.isRoom(id) ? undefined : unknown("room", id, roomsOf(world)));
const isFlag: Check = (_, __, value) =>
  typeof value === "boolean" ? undefined : `${quoted(String(value))} should be true or false.`;
const isCount: Check = (_, __, value) =>
  typeof value === "number" && Number.isSafeInteger(value) && value >= 0
    ? undefined
    : `${quoted(String(value))} should be a whole number, from 0 up.`;
const isWhole: Check = (_, __, value) =>
  Number.isSafeInteger(value) ? undefined : `${quoted(String(value))} should be a whole number.`;

const isPlace: Check = (world, id, value) => {
  const holder = typeof value === "string" ? value : undefined;
  if (value === null || (holder !== undefined && (world.isRoom(holder) || world.entity(holder))))
    return undefined;
  const holders = world.entity(id) instanceof Actor ? [] : world.listed;
  return unknown(holders.length > 0 ? "room, container or actor" : "room", value, [
    ...roomsOf(world),
    ...holders,
  ]);
};

function among(what: string, value: Value, known: readonly Named[]): string | undefined {
  return known.some(({ id }) => id === value) ? undefined : unknown(what, value, known);
}

const CHECKS: ReadonlyMap<string, readonly Check[]> = new Map<string, readonly Check[]>([
  ["place", [isEntity, isPlace]],
  ["open", [isEntity, isFlag]],
  ["locked", [isEntity, isFlag]],
  ["joined", [isEntity, isFlag]],
  ["dropped", [isEntity, isFlag]],
  ["worn", [isEntity, isFlag]],
  ["on", [isEntity, isFlag]],
  [
    "timer",
    [
      (world, id) => among("timer", id, named([...(world.spec.timers?.keys() ?? [])])),
      (world, id, value) => (value === null ? undefined : isCount(world, id, value)),
    ],
  ],
  [
    "machine",
    [
      isEntity,
      (world, id, value) =>
        among("state", value, named(Object.keys(world.entity(id)?.spec.machine?.states ?? {}))),
    ],
  ],
  [
    "leader",
    [isEntity, (world, _, value) => (value === null ? undefined : among("actor", value, world.spec.actors))],
  ],
  ["visited", [isRoom, isFlag]],
  ["doused", [isRoom, isFlag]],
  ["awarded", [(world, id) => (world.award(id) ? undefined : unknown("award", id, world.awards)), isFlag]],
  ["counter", [isCount]],
  ["lingers", [isCount]],
  ["spoken", [isCount]],
  ["tally", [(world, id, value) => (id === "score" ? isWhole : isCount)(world, id, value)]],
  [
    "role",
    [
      (world, id, value) => {
        if (id === "player") return among("adventurer", value, world.adventurers);
        return value === null ? undefined : among("ending", value, world.spec.endings ?? []);
      },
    ],
  ],
]);

function faultIn(world: World, [column, id, value]: Fact): string | undefined {
  const checks = CHECKS.get(column);
  if (!checks) return unknown("kind of fact", column, named([...CHECKS.keys()]));
  for (const check of checks) {
    const fault = check(world, id, value);
    if (fault !== undefined) return fault;
  }
  return undefined;
}

/** The facts, if the rules can safely play on from them. Otherwise throws these problems and its own. */
export function checkFacts(world: World, placed: readonly PlacedFact[], problems = new Problems()): Fact[] {
  let faults = 0;
  for (const one of placed) {
    const fault = faults < MOST_FAULTS ? faultIn(world, one.fact) : undefined;
    if (fault === undefined) continue;
    problems.error({ file: "", line: one.line }, fault);
    faults++;
  }
  if (faults === 0) checkPlaces(world, placed, problems);
  if (problems.hasErrors) throw errorOf(problems);
  return placed.map(({ fact }) => fact);
}

function checkPlaces(world: World, placed: readonly PlacedFact[], problems: Problems): void {
  const moves = new Map(placed.filter(({ fact }) => fact[0] === "place").map((one) => [one.fact[1], one]));
  const placeOf = (id: Id): Value =>
    (moves.has(id) ? moves.get(id)?.fact[2] : world.entity(id)?.spec.start) ?? null;
  for (const [id, move] of moves) {
    let holder = placeOf(id);
    for (let depth = 0; depth < MAX_NESTING && typeof holder === "string"; depth++) holder = placeOf(holder);
    if (holder !== null)
      problems.error({ file: "", line: move.line }, `${quoted(id)} ends up inside itself. Put it in a room.`);
  }
}
