import { generateMaze } from "../../src/maze/generate.ts";
import { readRecipe } from "../../src/maze/recipe.ts";
import { solve } from "../../src/maze/solver.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import {
  EYE_HEIGHT,
  type Eye,
  flatDistance,
  measure,
  offset,
  type Point,
  type Stance,
  yawToward,
} from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { insetOf, wallCalled } from "../../src/plan/outline.ts";
import type { RoomPlan } from "../../src/plan/room-plan.ts";
import { stanceBehindBeacon } from "../../src/plan/stances.ts";
import type { Command } from "../../src/rules/command.ts";
import { beamsIn, nextOnRound } from "../../src/rules/mechanisms.ts";
import { begin, playTurn, tryTurn } from "../../src/rules/play.ts";
import { State } from "../../src/rules/state.ts";
import type { DrivenDoorModel, PropModel } from "../../src/world/kit.ts";
import type { Pose } from "./shots.ts";

/** A moment of the solver's game: where the player is, and what they do next. */
interface Moment {
  readonly state: State;
  readonly room: RoomPlan;
  readonly command: Command;
}

/** Frames a moment, if it is the kind that the shot is of. */
type Framing = (moment: Moment, plan: FloorPlan) => (Partial<Pose> & Pick<Pose, "eye">) | undefined;

const SEEDS = Array.from({ length: 12 }, (_, index) => `gallery ${index}`);
const games = new Map<string, { plan: FloorPlan; commands: readonly Command[] }>();

function begun({ world }: FloorPlan): State {
  const state = new State(world);
  begin(state);
  return state;
}

function gameOf(seed: string): { plan: FloorPlan; commands: readonly Command[] } {
  const plan =
    games.get(seed)?.plan ??
    new FloorPlan(generateMaze(readRecipe({ seed, size: "8x8", gen: "2" }, () => seed)));
  const game = games.get(seed) ?? { plan, commands: solve(begun(plan)) ?? [] };
  games.set(seed, game);
  return game;
}

function looking(feet: Stance, at: Point, height: number): Eye {
  const pitch = Math.atan2(height - EYE_HEIGHT, flatDistance(feet, at));
  return { ...offset(feet, 0, 0, EYE_HEIGHT), yaw: yawToward(feet, at), pitch };
}

/** From the far corner of the room, toward the side that the beam leaves by. */
function alongBeam({ state, room }: Moment, beacon: PropModel): Eye | undefined {
  const span = beamsIn(state).find(
    (one) => one.room === room.id && state.world.entity(one.beacon)?.spec.look?.model === beacon,
  );
  if (!span || room.shape !== "chamber") return undefined;
  const wall = wallCalled(room, span.leaves);
  const place = offset(wall, -wall.distance - 2.1, 1);
  return insetOf(room, place) > 0.4 && isClear(room, place)
    ? looking(place, offset(wall, -1.2), 1.9)
    : undefined;
}

function under(model: PropModel, beacon: PropModel = "beacon"): Framing {
  return (moment) => {
    const { state, room } = moment;
    const isHere = room.props.some((one) => one.model === model && state.roomOf(one.thing) === room.id);
    const eye = isHere ? alongBeam(moment, beacon) : undefined;
    return eye && { eye };
  };
}

/** So long after a control is worked. */
function working(model: PropModel, seconds: number): Framing {
  return (moment) => {
    const { room, command } = moment;
    const prop = room.props.find(
      (one) => one.model === model && command.verb === "use" && command.target === one.thing,
    );
    const eye =
      prop &&
      (prop.spot === "overhead"
        ? alongBeam(moment, "beacon")
        : looking(offset(prop, 3, 0.8 * Math.sign(measure(prop, room.centre).right || 1)), prop, 1.1));
    return eye && { eye, action: { command, seconds } };
  };
}

function atDoor(model: DrivenDoorModel, isOpen: boolean): Framing {
  return ({ state, room }) => {
    const doorway = room.doorways.find(
      ({ door = "" }) =>
        state.world.doorOf({ door })?.spec.look?.model === model && state.open.get(door) === isOpen,
    );
    return doorway && room.shape === "chamber"
      ? { eye: looking(offset(doorway.sill, -3.6, 0.5), doorway.sill, 1.3) }
      : undefined;
  };
}

function across(model: PropModel, height: number): Framing {
  return ({ room }) =>
    room.props.some((one) => one.model === model)
      ? { eye: looking(offset(wallCalled(room, "south"), -0.4, 1), room.centre, height), room: room.id }
      : undefined;
}

function atArch(room: RoomPlan): { eye: Eye } | undefined {
  const sill = room.doorways.find(({ mouth }) => mouth === "daylight")?.sill;
  return sill && { eye: looking(offset(sill, -5.2, 1.2), sill, 1.8) };
}

const FRAMINGS = new Map<string, Framing>([
  ["beacon", under("beacon")],
  ["mirror", under("mirror")],
  ["mirror-swinging", working("mirror", 0.4)],
  ["mirror-turned", working("mirror", 2)],
  ["lens", under("lens")],
  [
    "cage",
    ({ state, command }, plan) => {
      const room = plan.room(state.roomOf("cage") ?? state.room.id);
      return state.itemsIn("cage").length > 0
        ? across("hanging-cage", 2)({ state, room, command }, plan)
        : undefined;
    },
  ],
  ["arch-before-dawn", ({ room }) => atArch(room)],
  ["plate", across("plate", 0.7)],
  ["turntable", across("turntable", 0.8)],
  ...(["dial", "sluice", "crank-post", "bookend"] as const).map(
    (model) => [model, working(model, 3)] as const,
  ),
  ["cask", working("rolling-cask", 0.5)],
  ...(
    ["light-gate", "grille", "portcullis", "hedge", "drum", "fold", "ford", "stones", "punt", "raft"] as const
  ).flatMap((model) => [
    [`${model}-shut`, atDoor(model, false)] as const,
    [`${model}-open`, atDoor(model, true)] as const,
  ]),
  [
    "drum-turning",
    (moment, plan) => {
      const eye = working("crank-post", 0)(moment, plan) && atDoor("drum", false)(moment, plan)?.eye;
      return eye && { eye, action: { command: moment.command, seconds: 0.7 } };
    },
  ],
  ["shutter", atDoor("shutter", false)],
  [
    "magpie",
    ({ state, room }) => {
      const eye = looking(offset(wallCalled(room, "south"), -1), room.centre, 1);
      const hasKey = state.itemsIn("magpie").some((item) => item.hasTag("key"));
      if (!hasKey || room.shape !== "chamber") return undefined;
      state.place.set("magpie", room.id);
      return { eye, sitter: "magpie" };
    },
  ],
  [
    "watchman",
    ({ state, room }) => {
      const isPatrolled = (id = ""): boolean => state.actorsIn(id).some((actor) => nextOnRound(state, actor));
      const doorway = room.doorways.find(({ neighbour, door }) => !door && isPatrolled(neighbour));
      return doorway && { eye: looking(offset(doorway.sill, -1.8, 0.2), offset(doorway.sill, 3.5), 1.1) };
    },
  ],
  [
    "finale",
    ({ state, room }) => {
      const shines =
        state.roomOf("raised-lantern") === room.id && state.machineStateOf("raised-lantern")?.shines;
      return shines
        ? { eye: { ...offset(stanceBehindBeacon(room, shines), 0, 0, EYE_HEIGHT), pitch: 0 } }
        : undefined;
    },
  ],
  ["finale-mirror", under("mirror", "raised-lantern")],
  [
    "finale-home",
    ({ state, room, command }) =>
      tryTurn(state, command).events.some(({ type }) => type === "ended") ? atArch(room) : undefined,
  ],
  [
    "finale-garden",
    (moment, plan) =>
      moment.room.scene === "garden" ? under("mirror", "raised-lantern")(moment, plan) : undefined,
  ],
]);

const PREFIX = "mechanism-";
export const MECHANISM_SHOTS = [...FRAMINGS.keys()].map((name) => PREFIX + name);

/** Poses a shot at the first moment that suits it, in the solver's games of generator 2's mazes. */
export function poseOfMechanism(shot: string): Pose | undefined {
  const frame = shot.startsWith(PREFIX) ? FRAMINGS.get(shot.slice(PREFIX.length)) : undefined;
  if (!frame) return undefined;
  for (const seed of SEEDS) {
    const { plan, commands } = gameOf(seed);
    const state = begun(plan);
    for (const command of commands) {
      const room = plan.room(state.room.id);
      const framed = frame({ state, room, command }, plan);
      if (framed) return { state, plan, room: room.id, ...framed };
      playTurn(state, command);
    }
  }
  throw new Error(`No game of the gallery has a moment for ${shot}.`);
}
