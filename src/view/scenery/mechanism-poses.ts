import { QUARTER_TURN, wrapAngle, yawOf } from "../../plan/measures.ts";
import { halfSizeOf } from "../../plan/outline.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { settingOf } from "../../rules/mechanisms.ts";
import type { State } from "../../rules/state.ts";
import type { Entity } from "../../world/entity.ts";
import { CROSSING_TIDES, type CrossingModel, type Mark, type PropModel } from "../../world/kit.ts";
import type { Id } from "../../world/script.ts";
import { type Door, Fixture } from "../../world/thing.ts";
import type { World } from "../../world/world.ts";
import { sceneStyle } from "../kit.ts";
import type { ModelMotion } from "../models/model.ts";

/** Under the sky, what hangs overhead is slung this high. */
const CORD_HEIGHT = 2.85;
const TIDE_LEVELS = [0, 1, 2];

function fixturesOf(entities: readonly Entity[], model: PropModel): Fixture[] {
  return entities.filter((one): one is Fixture => one instanceof Fixture && one.spec.look?.model === model);
}

/** The yaw of a beacon's or a mirror's model, which stands facing north. A mirror laid flat keeps the yaw of its other position. */
export function aimOf(state: State, id: Id): number {
  const states = Object.values(state.world.entity(id)?.spec.machine?.states ?? {});
  const { shines, reflects } =
    [state.machineStateOf(id), ...states].find((one) => one?.shines ?? one?.reflects) ?? {};
  if (!reflects) return shines ? yawOf(shines) + Math.PI : 0;
  // Both its faces are silvered, so it can go from one position to the other by way of edge-on.
  const [feed, out] = [yawOf(reflects[0]), yawOf(reflects[1])];
  return feed + QUARTER_TURN * (wrapAngle(out - feed) > 0 ? 0.5 : 1.5);
}

export function hookIn(room: RoomPlan): ModelMotion["hook"] {
  const { roof } = sceneStyle(room.scene);
  const isOpen = roof === "sky" || roof === "country";
  return isOpen ? { height: CORD_HEIGHT, span: halfSizeOf(room).x } : { height: room.height + 0.4, span: 0 };
}

/** The turntable of the room that a drum is the wall of. */
export function turntableBehind(state: State, { spec: { between } }: Door): Fixture | undefined {
  return between.flatMap((room) => fixturesOf(state.contents(room), "turntable"))[0];
}

/** A fold bears the mark of its door, at whichever end that hangs. */
export function markOfFold(world: World, room: Id, word: string): Mark | undefined {
  return world
    .room(room)
    .passagesFor(word)
    .flatMap((way) => [way, ...(way.arrives ? world.room(way.to).passagesFor(way.arrives) : [])])
    .map((way) => world.doorOf(way)?.spec.look?.marks?.[0])
    .find(Boolean);
}

/** The water stands at one level in all the rooms that share a sluice's region and scene. */
export class Tides {
  private readonly sluices = new Map<string, Id>();

  constructor(private readonly state: State) {
    for (const { id } of fixturesOf(state.world.listed, "sluice")) {
      const room = state.roomOf(id);
      if (room !== null) this.sluices.set(this.watersOf(room), id);
    }
  }

  private watersOf(room: Id): string {
    const { region, scene } = this.state.world.room(room).spec;
    return `${region} ${scene}`;
  }

  levelIn(room: Id): number | undefined {
    const sluice = this.sluices.size > 0 ? this.sluices.get(this.watersOf(room)) : undefined;
    return sluice === undefined ? undefined : settingOf(this.state, sluice)?.index;
  }

  /** The tide's own level, unless that would belie whether the crossing can be made. */
  levelAt({ id, spec: { between } }: Door, model: CrossingModel): number {
    const passable: readonly number[] = CROSSING_TIDES[model];
    const isTrue = (level = -1): boolean =>
      level >= 0 && passable.includes(level) === this.state.open.get(id);
    return [...between.map((room) => this.levelIn(room)), ...TIDE_LEVELS].find(isTrue) ?? 0;
  }
}
