import { newAdviser } from "../../search/advice.ts";
import type { Actor } from "../../world/actor.ts";
import { RoomList } from "../../world/atlas.ts";
import type { Transition } from "../../world/machine.ts";
import { type Passage, Room } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { Fixture, type Thing } from "../../world/thing.ts";
import { World } from "../../world/world.ts";
import { layOutRooms } from "../layout/lay-out-rooms.ts";
import type { LevelReading } from "../level/reading.ts";
import type { AdventurerEntry, Level } from "../level/schema.ts";
import { entriesOf } from "../level/table.ts";
import { MAX_NESTING } from "../limits.ts";
import { fold } from "../names.ts";
import { type Problems, quoted } from "../problems.ts";
import { buildAdventurer, buildCharacter } from "./actors.ts";
import { buildEach, buildProse } from "./conditions.ts";
import { declareAll, roomEntries } from "./declare.ts";
import { buildEffects } from "./effects.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { buildActions } from "./machines.ts";
import { checkMechanisms } from "./mechanisms.ts";
import { buildExits, settlePassages } from "./passages.ts";
import { buildDeposit, buildEnding, type Deposit, objectAward, placeAward, writtenAwards } from "./quest.ts";
import { buildProps, buildRoom, checkPositions } from "./rooms.ts";
import { type Exit, ITEM, type Reference, ROOM, Scope, Site } from "./site.ts";
import { buildDoor, buildObject, doorways } from "./things.ts";
import { checkTraits } from "./traits.ts";
import { withVisits } from "./visits.ts";

const DEFAULT_GOAL = "Explore, and see what you can find.";

/** A world with where its parts were written. After an error it is fit to be checked but not played. */
export interface Built {
  readonly world: World;
  readonly top: Site;
  readonly passages: ReadonlyMap<Exit, Passage>;
}

function adventurerEntries(level: Level, { scope }: Site): [Id, AdventurerEntry][] {
  const written = entriesOf(level.adventurers);
  if (written.length > 0) return written;
  const id = scope.ids.unused("player");
  scope.ids.add(id, "adventurer");
  return [[id, { name: "adventurer" }]];
}

function walkthroughOf({ walkthrough }: Level): readonly string[] | undefined {
  const lines = typeof walkthrough === "string" ? walkthrough.split("\n") : (walkthrough ?? []);
  const commands = lines.map((line) => line.trim()).filter(Boolean);
  return commands.length > 0 ? commands : undefined;
}

function specsOf<Spec>(entities: readonly { readonly spec: Spec }[]): Spec[] {
  return entities.map(({ spec }) => spec);
}

function grouped<Key, Value>(pairs: Iterable<readonly [Key, Value]>): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const [key, value] of pairs) {
    const group = groups.get(key) ?? [];
    group.push(value);
    groups.set(key, group);
  }
  return groups;
}

function checkHolders(objects: readonly Thing[], deposits: readonly Deposit[], top: Site): void {
  const byId = new Map(objects.map((object) => [object.id, object]));
  const mustHold = (holder: Id | undefined, site: Site): void => {
    const fixture = byId.get(holder ?? "");
    if (!(fixture instanceof Fixture) || fixture.spec.container) return;
    site.error(
      `${quoted(fixture.id)} cannot hold anything. Give it "container: true", or "supporter: true".`,
    );
  };
  for (const { holder, site } of deposits) mustHold(holder, site);
  for (const { id, spec } of objects) {
    const site = top.at("objects", id, "in");
    mustHold(spec.start, site);
    let holder = spec.start;
    for (let depth = 0; depth < MAX_NESTING && holder !== undefined; depth++)
      holder = byId.get(holder)?.spec.start;
    if (holder === undefined) continue;
    site.error(
      `${quoted(id)} is inside itself, or more than ${MAX_NESTING} containers deep. Put one in a room.`,
    );
  }
}

function buildActors(
  level: Level,
  adventurers: readonly [Id, AdventurerEntry][],
  start: Id,
  deposits: readonly Deposit[],
  top: Site,
): Actor[] {
  const receiving = grouped<Id, Transition>(deposits.map((deposit) => [deposit.holder, deposit.receiving]));
  const actions = [
    ...roomEntries(level).flatMap(([id, room]) => buildActions(room.actions, top.entry("rooms", id), id)),
    ...buildActions(level.actions, top),
  ];
  const playable = adventurers.map(([id, entry]) =>
    buildAdventurer(id, entry, start, actions, top.entry("adventurers", id)),
  );
  const [hero] = playable;
  if (hero?.spec.lost) {
    top.at("adventurers", hero.id, "lost").error("Play starts as the first adventurer. List another first.");
  }
  if (hero && level.start !== undefined && hero.spec.start !== start) {
    top.at("start").warn(`Play starts where ${quoted(hero.id)} is, not here. Remove "start", or that "in".`);
  }
  const characters = entriesOf(level.characters).map(([id, entry]) =>
    buildCharacter(id, entry, receiving.get(id) ?? [], top.entry("characters", id)),
  );
  return [...playable, ...characters];
}

/** Resolves every name in a level, and reports each that is wrong. `title` stands in if the level has none. */
export function buildWorld(
  { level, locate }: LevelReading,
  title: string,
  problems: Problems,
  mentions?: Reference[],
): Built | undefined {
  const top = new Site(new Scope(locate, problems, mentions));
  const written = roomEntries(level);
  const firstRoom = written[0]?.[0];
  if (firstRoom === undefined) {
    top.at("rooms").error('This world has no rooms. Add "rooms:", and a room beneath it.');
    return undefined;
  }
  declareAll(level, top);
  const adventurers = adventurerEntries(level, top);
  const party = adventurers.map(([id]) => id);
  const start = level.start === undefined ? firstRoom : top.at("start").id(level.start, ROOM);

  const passages = settlePassages(
    written.flatMap(([id, room]) => buildExits(id, room.exits, top.entry("rooms", id))),
  );
  const passagesFrom = grouped([...passages].map(([{ from }, passage]) => [from, passage] as const));
  const places = written.map(([id, entry]) => ({
    entry,
    room: buildRoom(id, entry, passagesFrom.get(id) ?? [], top.entry("rooms", id)),
  }));
  const rooms = places.map(({ room }) => room);
  checkPositions(rooms, top);

  const objects = entriesOf(level.objects).map(([id, entry]) => {
    const site = top.entry("objects", id);
    return { entry, site, thing: buildObject(id, entry, party[0] ?? "", site) };
  });
  const joined = doorways(passages);
  const doors = entriesOf(level.doors).flatMap(([id, door]) =>
    buildDoor(id, door, joined.get(id), top.entry("doors", id)),
  );
  const unmoved = [...objects.map(({ thing }) => thing), ...doors];
  const deposits = objects.flatMap(({ thing, entry, site }) => buildDeposit(thing, entry, party, site));
  checkHolders(unmoved, deposits, top);

  const actors = buildActors(level, adventurers, start, deposits, top);
  const awards = [
    ...places.flatMap(({ room, entry }) => (entry.points ? placeAward(room, entry.points) : [])),
    ...objects.flatMap(({ thing, entry }) => objectAward(thing, entry)),
    ...deposits.map(({ award }) => award),
    ...writtenAwards(level, top),
  ];
  const endings = entriesOf(level.endings).map(([id, ending]) =>
    buildEnding(id, ending, top.at("endings", id)),
  );
  const goal = buildProse(level.goal, top.at("goal"), ({ count }, site) => ({
    count: count && buildEach(count, site.at("count")),
  }));
  const hints = buildProse(level.hints, top.at("hints"), ({ needs }, site) => ({
    needs: site.at("needs").ids(needs, ITEM),
  }));
  const props = written.flatMap(([id, room]) => buildProps(id, room, top.entry("rooms", id)));

  const onStart = buildEffects(level.onStart, top.at("onStart"));
  const onTurn = buildEffects(level.onTurn, top.at("onTurn"));
  const counters = new Map([
    ...top.scope.counted.ids().map((name) => [name, 0] as const),
    ...entriesOf(level.counters).map(([name, value]) => [fold(name), value] as const),
  ]);
  const play = { carryLimit: level.carryLimit, counters, timers: top.scope.timers, onStart, onTurn };

  const things = withVisits(unmoved, actors, rooms, top.scope);
  const fixtures = [...things, ...props].filter((thing) => thing instanceof Fixture);
  const laidOut = layOutRooms(specsOf(rooms), specsOf(fixtures), level);

  const world = new World({
    fingerprint: fingerprintOf(rooms, [...actors, ...things], awards, endings, play),
    ...play,
    title: level.title ?? title,
    author: level.author?.trim() || undefined,
    intro: level.intro,
    inventory: level.inventory && top.at("inventory").text(level.inventory),
    goal: goal ?? DEFAULT_GOAL,
    atlas: new RoomList(laidOut.map((spec) => new Room(spec))),
    things: [...things, ...props],
    actors,
    facing: level.facing,
    layout: "places",
    mapStyle: { namesRooms: true, joinsDistantRooms: true },
    awards,
    endings,
    ranks: entriesOf(level.ranks).map(([rank, percent]) => ({ title: rank, percent })),
    hints,
    adviser: newAdviser(),
    walkthrough: walkthroughOf(level),
    synonyms: new Map(entriesOf(level.synonyms).map(([word, meaning]) => [fold(word), fold(meaning)])),
  });
  checkMechanisms(world, top);
  checkTraits(world, top);
  return { world, top, passages };
}
