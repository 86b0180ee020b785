import { newAdviser } from "../search/advice.ts";
import { Adventurer, Character } from "../world/actor.ts";
import { RoomList } from "../world/atlas.ts";
import type { EntitySpec } from "../world/entity.ts";
import { Room, type RoomSpec } from "../world/room.ts";
import { Door, Fixture, Item } from "../world/thing.ts";
import { World, type WorldSpec } from "../world/world.ts";

const THINGS = [Item, Fixture, Door];
const ACTORS = [Adventurer, Character];

type Maker<Made> = new (spec: never) => Made;
/** An entity, with the place of its class in a list. */
type EntityData = readonly [kind: number, spec: EntitySpec];

/** A written world as plain data, which can be sent from the worker that built it. */
export interface WorldData extends Omit<WorldSpec, "atlas" | "things" | "actors" | "adviser"> {
  readonly rooms: readonly RoomSpec[];
  readonly things: readonly EntityData[];
  readonly actors: readonly EntityData[];
}

export function dataOf(world: World): WorldData {
  const { atlas: _, adviser: __, things = [], actors, ...rest } = world.spec;
  const among =
    (kinds: readonly Maker<object>[]) =>
    (entity: { readonly spec: EntitySpec }): EntityData => [
      kinds.findIndex((kind) => entity instanceof kind),
      entity.spec,
    ];
  const rooms = [...world.rooms()].map(({ spec }) => spec);
  return { ...rest, rooms, things: things.map(among(THINGS)), actors: actors.map(among(ACTORS)) };
}

function made<Made>(kinds: readonly Maker<Made>[], entities: readonly EntityData[]): Made[] {
  return entities.map(([kind, spec]) => new (kinds[kind] as Maker<Made>)(spec as never));
}

export function worldFrom({ rooms, things, actors, ...rest }: WorldData): World {
  return new World({
    ...rest,
    atlas: new RoomList(rooms.map((spec) => new Room(spec))),
    things: made<Item | Fixture | Door>(THINGS, things),
    actors: made<Adventurer | Character>(ACTORS, actors),
    adviser: newAdviser(),
  });
}
