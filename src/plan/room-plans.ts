import type { Cell } from "../world/direction.ts";
import type { RoomFinder } from "../world/geography.ts";
import type { Room } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { Fixture } from "../world/thing.ts";
import type { World } from "../world/world.ts";
import { furnishPlainly, type UnplacedProp } from "./furnish.ts";
import { onMap } from "./grid.ts";
import type { RoomLayout } from "./layout.ts";
import { flatDistance, type Point, yawToward } from "./measures.ts";
import type { RoomPlan } from "./room-plan.ts";

const CACHED_ROOMS = 512;

/** A world in metres. Rooms are planned when first asked for, so the world's size does not matter. */
export class RoomPlans {
  private readonly cache = new Map<Id, RoomPlan>();
  /** The fixtures that each room keeps a place for, besides its own. */
  private readonly visitors = new Map<Id, Id[]>();
  private readonly find: RoomFinder = (id) => (this.world.isRoom(id) ? this.world.room(id).spec : undefined);

  constructor(
    readonly world: World,
    private readonly layout: RoomLayout,
  ) {
    for (const fixture of world.listed.filter((one) => one instanceof Fixture)) {
      const { start, visits = [] } = fixture.spec;
      for (const room of new Set(visits))
        if (room !== start) this.visitors.set(room, [...(this.visitors.get(room) ?? []), fixture.id]);
    }
  }

  /** False for a room that is only a message. */
  hasPlace(id: Id): boolean {
    return this.layout.centreOf(this.world.room(id).spec) !== undefined;
  }

  room(id: Id): RoomPlan {
    const cached = this.cache.get(id);
    if (cached) return cached;
    if (this.cache.size >= CACHED_ROOMS) this.cache.clear();
    const plan = this.furnish(this.world.room(id));
    this.cache.set(id, plan);
    return plan;
  }

  /** Takes the first steps of planning a room, with a pause after each, so that `room` has less to do. */
  *prepare(id: Id): Generator<undefined, void> {
    if (!this.cache.has(id)) yield* this.layout.prepare?.(this.world.room(id).spec) ?? [];
  }

  /** Where a point of a room is on the map, which gives every room one cell, whatever its size. */
  onMap(id: Id, { x, z }: Point): Cell {
    const { centre, outline, doorways } = this.room(id);
    const cell = this.world.room(id).spec.cell ?? onMap(centre);
    const reaches = doorways.map(({ sill }) => flatDistance(sill, centre));
    const across =
      2 * Math.max(...reaches, ...outline.flatMap((corner) => [Math.abs(corner.x), Math.abs(corner.z)]));
    return { x: cell.x + (x - centre.x) / across, z: cell.z + (z - centre.z) / across, floor: cell.floor };
  }

  private furnish(room: Room): RoomPlan {
    const bare = this.layout.bareRoom(room.spec, this.find);
    return { ...bare, ...(bare.furnish ?? furnishPlainly)(bare, this.propsOf(room)) };
  }

  /** In the order in which they are given places: fixtures, the picture, and mere scenery. */
  private propsOf({ id, spec: { picture, dressing = [] } }: Room): UnplacedProp[] {
    const things = [...this.world.startingContents(id), ...(this.visitors.get(id) ?? [])];
    const fixtures = things.flatMap((thing): UnplacedProp[] => {
      const fixture = this.world.entity(thing);
      return fixture instanceof Fixture && fixture.spec.look
        ? [
            {
              thing,
              model: fixture.spec.look.model,
              variant: fixture.spec.look.variant,
              backTo: this.wayOfRolling(fixture, id),
            },
          ]
        : [];
    });
    return [
      ...fixtures,
      ...(picture === undefined ? [] : [{ thing: `${id}~picture`, model: "picture", picture } as const]),
      ...dressing.map((model, index) => ({ thing: `${id}~${model}~${index}`, model })),
    ];
  }

  /** A cask lies against the wall that it rolls through. */
  private wayOfRolling({ spec: { look, start, visits = [] } }: Fixture, room: Id): number | undefined {
    if (look?.model !== "rolling-cask") return undefined;
    const [here, there] = [room, [start, ...visits].find((other) => other !== room)].map((id) => {
      const spec = id === undefined ? undefined : this.find(id);
      return spec && this.layout.centreOf(spec);
    });
    return here && there && yawToward(here, there);
  }
}
