import { generateMaze } from "../../src/maze/generate.ts";
import { readRecipe } from "../../src/maze/recipe.ts";
import { THEMES } from "../../src/maze/themes/index.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import {
  compassOf,
  EYE_HEIGHT,
  type Eye,
  offset,
  stanceAt,
  yawOf,
  yawToward,
} from "../../src/plan/measures.ts";
import { entranceOf } from "../../src/plan/outline.ts";
import type { Doorway, RoomPlan } from "../../src/plan/room-plan.ts";
import type { Command } from "../../src/rules/command.ts";
import { State } from "../../src/rules/state.ts";
import { type Compass, turned } from "../../src/world/direction.ts";
import { type PropModel, WING_SCENES } from "../../src/world/kit.ts";
import { Door, Fixture } from "../../src/world/thing.ts";

export interface Pose {
  readonly state: State;
  readonly plan: FloorPlan;
  readonly room: string;
  readonly eye: Eye;
  /** A character to turn toward. */
  readonly sitter?: string;
  /** An item that lies where it fell, in the middle of the room. */
  readonly dropped?: string;
  /** It is played while the eye looks on, and the picture is taken so long afterward. */
  readonly action?: { readonly command: Command; readonly seconds: number };
}

/** Frames a room, or returns undefined if it is not the kind that the shot is of. It may change the state. */
type Framing = (room: RoomPlan, state: State, plan: FloorPlan) => Eye | undefined;

const SEEDS = Array.from({ length: 24 }, (_, index) => `gallery ${index}`);
const CAST = ["wren", "mapmaker", "gatekeeper", "magpie", "cat"];
const DROPPED = "crank";
const plans = new Map<string, FloorPlan>();

function planOf(seed: string): FloorPlan {
  const plan =
    plans.get(seed) ??
    new FloorPlan(generateMaze(readRecipe({ seed, size: "10x10", floors: "3", gen: "1" }, () => seed)));
  plans.set(seed, plan);
  return plan;
}

/** Stands `back` metres from the middle of the room, facing a side. */
function facing(
  room: RoomPlan,
  side: Compass,
  back: number,
  { right = 0, turn = 0, pitch = 0.06 } = {},
): Eye {
  return {
    ...offset(stanceAt(room.centre, yawOf(side)), -back, right, EYE_HEIGHT),
    yaw: yawOf(side) + turn,
    pitch,
  };
}

function inward(room: RoomPlan): Compass {
  return turned(compassOf(entranceOf(room).yaw), 2);
}

function atDoorway(wanted: (doorway: Doorway, room: RoomPlan, state: State) => boolean, back = 0.6): Framing {
  return (room, state) => {
    const doorway = room.doorways.find((one) => wanted(one, room, state));
    return doorway && !room.staircase && room.shape !== "hall"
      ? facing(room, compassOf(doorway.wall.yaw), back, { right: 0.4, turn: 0.08, pitch: 0 })
      : undefined;
  };
}

function doorLook({ door }: Doorway, state: State): string | undefined {
  const entity = door === undefined ? undefined : state.world.entity(door);
  return entity instanceof Door ? (entity.spec.look?.model ?? "plain") : undefined;
}

/** Puts a fixture as it is once its puzzle is done: mended, or open. */
function solve(state: State, id: string): void {
  const fixture = state.world.entity(id);
  if (!(fixture instanceof Fixture)) return;
  const mended = Object.entries(fixture.spec.machine?.states ?? {}).find(
    ([, mood]) => mood.pose === "active",
  );
  if (mended) state.machine.set(id, mended[0]);
  if (fixture.spec.container?.closure) state.open.set(id, true);
}

/** Stands before a prop, about where a player would to use it. */
function before(model: PropModel, solved: boolean): Framing {
  return (room, state) => {
    const prop = room.props.find((one) => one.model === model);
    if (!prop) return undefined;
    if (solved) solve(state, prop.thing);
    const stand = offset(prop, 2.5, 0.5, EYE_HEIGHT);
    return { ...stand, yaw: yawToward(stand, prop), pitch: prop.spot === "flat" ? -0.45 : -0.22 };
  };
}

const ARCHITECTURE: Readonly<Record<string, (room: RoomPlan) => Eye | undefined>> = {
  bays: (room) => {
    const join = room.doorways.find(({ isJoin }) => isJoin);
    return join && facing(room, compassOf(join.wall.yaw), 2.5, { right: 1.4, turn: 0.15, pitch: 0.12 });
  },
  window: (room) => {
    const [window] = room.windows ?? [];
    return window && facing(room, compassOf(window.wall.yaw), 0, { right: 0.3, turn: 0.1, pitch: 0 });
  },
  balcony: (room) =>
    room.well?.isOverhead === false ? facing(room, "north", 1.6, { pitch: -0.75 }) : undefined,
  well: (room) => (room.well?.isOverhead ? facing(room, "north", 2.2, { pitch: 0.75 }) : undefined),
  bridge: (room) =>
    room.shape === "corridor" && room.form === "balcony"
      ? facing(room, inward(room), 2.6, { right: -0.5, turn: -0.35, pitch: -0.3 })
      : undefined,
  terrace: (room) =>
    room.terraces?.some(({ run }) => run > 0) ? facing(room, inward(room), 3, { pitch: -0.25 }) : undefined,
};

const FRAMINGS = new Map<string, Framing>();

for (const scene of WING_SCENES) {
  const chamber: Framing = (room) => {
    const onward = room.doorways.some(({ side, door }) => side === inward(room) && !door);
    const fits = room.scene === scene && room.shape === "chamber" && room.props.length > 1 && onward;
    return fits ? facing(room, inward(room), 2.6, { right: 0.5, turn: 0.2, pitch: 0.1 }) : undefined;
  };
  FRAMINGS.set(`${scene}-chamber`, chamber);
  FRAMINGS.set(`${scene}-dusk`, chamber);
  FRAMINGS.set(`${scene}-corridor`, (room, _, plan) => {
    const way = room.doorways.find(({ side = "north", door, neighbour }) => {
      const next = neighbour === undefined || door ? undefined : plan.room(neighbour);
      const behind = room.doorways.some((one) => one.side === turned(side, 2) && !one.door);
      return behind && next?.scene === scene && next.doorways.some((one) => one.side === side && !one.door);
    });
    const fits = way && room.scene === scene && room.shape === "corridor";
    return fits ? facing(room, compassOf(way.wall.yaw), 2.4, { right: 0.25, turn: 0.06 }) : undefined;
  });
  // The garden has no roof to put a well in.
  for (const [feature, frame] of Object.entries(ARCHITECTURE).filter(
    ([one]) => one !== "well" || scene !== "garden",
  ))
    FRAMINGS.set(`${scene}-built-${feature}`, (room) => (room.scene === scene ? frame(room) : undefined));
  FRAMINGS.set(`${scene}-stairs`, (room) =>
    room.scene === scene && room.staircase?.foot === room.id
      ? facing(room, inward(room), 2.9, { right: -1.2, turn: 0.05, pitch: 0.16 })
      : undefined,
  );
  FRAMINGS.set(
    `${scene}-door`,
    atDoorway((doorway, room, state) => {
      const home = doorway.door === undefined ? undefined : state.roomOf(doorway.door);
      return (
        room.scene === scene &&
        home === room.id &&
        room.shape === "chamber" &&
        doorLook(doorway, state) !== "talking"
      );
    }, 0),
  );
}

for (const { model } of WING_SCENES.flatMap((scene) => THEMES[scene].landmarks)) {
  FRAMINGS.set(`landmark-${model}`, (room, state) => {
    const prop = room.props.find((one) => one.model === model);
    if (!prop) return undefined;
    solve(state, prop.thing);
    return facing(room, inward(room), 2.9, { right: 2, turn: 0.6, pitch: 0.16 });
  });
}

for (const model of ["bell", "mural", "plate", "vending-machine", "nest"] as const) {
  FRAMINGS.set(`quest-${model}`, before(model, false));
}
for (const model of ["coffer", "vault", "basin", "music-box", "moonflower"] as const) {
  FRAMINGS.set(`quest-${model}`, before(model, false));
  FRAMINGS.set(`quest-${model}-open`, before(model, true));
}
FRAMINGS.set("dropped-item", (room, state) => {
  if (room.shape !== "chamber" || !state.world.entity(DROPPED)) return undefined;
  state.place.set(DROPPED, room.id);
  return facing(room, inward(room), 1.3, { pitch: -0.7 });
});

for (const [index, actor] of CAST.entries()) {
  FRAMINGS.set(`cast-${actor}`, (room, state) => {
    if (room.scene !== WING_SCENES[index] || room.shape !== "chamber" || !state.world.entity(actor))
      return undefined;
    state.place.set(actor, room.id);
    return facing(room, inward(room), 2.4);
  });
}

for (const look of ["gate", "shortcut", "talking"]) {
  FRAMINGS.set(
    `door-${look}`,
    atDoorway((doorway, _, state) => doorLook(doorway, state) === look, 0),
  );
}
FRAMINGS.set("ghost", (room) =>
  room.scene === "cellar" && room.shape === "chamber"
    ? facing(room, inward(room), 3, { pitch: -0.1 })
    : undefined,
);
FRAMINGS.set(
  "chute",
  atDoorway(({ mouth }) => mouth === "chute", -0.3),
);
FRAMINGS.set("way-out", (room, state) => {
  const way = room.doorways.find(({ mouth }) => mouth === "daylight");
  if (way?.door !== undefined) state.open.set(way.door, true);
  return way && facing(room, compassOf(way.wall.yaw), 1.4, { right: 1.2, turn: 0.2 });
});
FRAMINGS.set("stairhead", (room) =>
  room.staircase?.head === room.id
    ? facing(room, inward(room), 2.3, { right: 2.4, turn: 0.35, pitch: -0.45 })
    : undefined,
);
FRAMINGS.set("night-sky", (room) =>
  room.scene === "garden" && room.shape === "chamber" ? facing(room, "north", 2, { pitch: 0.45 }) : undefined,
);

export const SHOTS = [...FRAMINGS.keys()];

/** Poses a shot in the first room that suits it. The rooms round about are lit, unless the shot is of dusk. */
export function poseOf(shot: string): Pose {
  for (const seed of SEEDS) {
    const plan = planOf(seed);
    const state = new State(plan.world);
    for (const { id } of plan.world.rooms()) {
      const room = plan.room(id);
      const eye = FRAMINGS.get(shot)?.(room, state, plan);
      if (!eye) continue;
      state.place.set(state.player.id, id);
      const lit = shot.endsWith("-dusk")
        ? []
        : [id, ...room.doorways.flatMap(({ neighbour }) => neighbour ?? [])];
      for (const visited of lit) state.visited.set(visited, true);
      const sitter = CAST.find((actor) => shot === `cast-${actor}`);
      return { state, plan, room: id, eye, sitter, dropped: shot === "dropped-item" ? DROPPED : undefined };
    }
  }
  throw new Error(`No maze of the gallery has a room for ${shot}.`);
}
