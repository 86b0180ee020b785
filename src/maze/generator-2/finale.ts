import type { Random } from "../../rules/random.ts";
import type { Errand } from "../../world/quest.ts";
import type { Passage } from "../../world/room.ts";
import type { Condition, Effect, Id } from "../../world/script.ts";
import type { FixtureSpec } from "../../world/thing.ts";
import { Boundary, sideName } from "../grid.ts";
import type { Layout } from "../layout.ts";
import { COMPANION, HERO, type RoomNote, type Strand } from "../strand.ts";
import { detail } from "../themes/detail.ts";
import { ASSEMBLED, LANTERN } from "./lantern.ts";
import { CHAIN_RULE, chainFor, dawnMirrors, tellChain } from "./mechanisms/dawn-mirrors.ts";
import { across } from "./search/puzzle.ts";

export const DAYLIGHT = "daylight";
const RAISED = "raised-lantern";
const MORNING = "morning";
export const DAWN: Condition = { awarded: MORNING };

/** With its mirrors and the step outside, the finale is then well within 25 moves. */
const LONGEST_WAY_HOME = 12;
/** A short game has a short finale. */
const LONGEST_IN_SMALL_MAZE = 9;
const WINGS_IN_SMALL_MAZE = 3;
const SOUTH = 2;
const BENDS_WANTED = 3;

/** The rooms that the lantern's light is steered through, ending at the start: one that bends, and crosses the most wings. */
export function wayHome({ grid, wings, start }: Layout, halls: readonly number[]): number[] {
  const most = wings.count > WINGS_IN_SMALL_MAZE ? LONGEST_WAY_HOME : LONGEST_IN_SMALL_MAZE;
  const ways = new Map([[start, [start]]]);
  for (const [room, way] of ways) {
    for (const next of way.length > most ? [] : grid.neighbours(room)) {
      if (!ways.has(next) && grid.stairs[next] === 0 && !halls.includes(next)) ways.set(next, [next, ...way]);
    }
  }
  const bends = (way: readonly number[]): number =>
    way.filter((room, at) => 2 * room !== (way[at - 1] ?? 0) + (way[at + 1] ?? 0)).length - 2;
  const merit = (way: readonly number[]): number =>
    (Math.min(bends(way), BENDS_WANTED) + new Set(way.map((room) => wings.wingOf[room])).size) *
      LONGEST_WAY_HOME +
    way.length;
  return [...ways.values()].reduce((best, way) => (merit(way) > merit(best) ? way : best));
}

/** Takes out the plain doors that would stand in the light's way. `doors` are the quest's own, which stay. */
export function clearWay({ grid }: Layout, way: readonly number[], doors: Required<Strand>["doors"]): void {
  for (const [index, room] of way.slice(1).entries()) {
    const before = way[index] ?? room;
    const isOwn = doors.some(({ between }) =>
      [room, before].every((one) => between.includes(grid.idOf(one))),
    );
    if (!isOwn) grid.setBoundary(room, grid.sideToward(room, before), Boundary.corridor);
  }
}

export interface Finale {
  readonly strand: Strand;
  /** What assembling the lantern does. */
  readonly lighting: readonly Effect[];
}

/** The lantern as a beacon, the mirrors that steer it home, and the way out. What is `overhead` makes way for them. */
export function finale(
  layout: Layout,
  way: readonly number[],
  overhead: readonly Id[],
  stage: number,
  random: Random,
): Finale {
  const { grid, start } = layout;
  const rooms = way.map((room) => grid.idOf(room));
  const onward = way.map((room, index) =>
    room === start ? SOUTH : grid.sideToward(room, way[index + 1] ?? room),
  );
  const bends = onward.flatMap((out, index) => {
    const heading = onward[index - 1] ?? out;
    return heading === out
      ? []
      : [{ id: `dawn-mirror-${index}`, room: rooms[index] ?? "", feed: across(heading), out }];
  });
  const chain = chainFor(bends.length, random);
  const mirrors = dawnMirrors(bends, chain);
  const isChained = mirrors.length > 1;
  const [hook = "", home = ""] = [rooms[0], rooms.at(-1)];
  const isHome: Condition = {
    all: [
      ASSEMBLED,
      ...rooms.slice(-2).map((lit) => ({ lit })),
      ...mirrors.filter(({ room }) => room === home).map(({ isRight }) => isRight),
    ],
  };
  const turning = mirrors.map(
    ({ id, needsTurning }): Errand => ({
      stage,
      ready: { all: [ASSEMBLED, needsTurning] },
      done: DAWN,
      at: id,
      commands: [`use ${id}`],
      rule: isChained ? CHAIN_RULE : undefined,
      nudge: `The lantern's light is wanted at the Morning Arch.${isChained ? " Reckon back from the last mirror: one that is wrong may be put right by the next." : ""}`,
    }),
  );
  return {
    lighting: [
      {
        tell: "For a moment nothing happens. Then a spark stirs, stands up, and fills the room with morning.",
      },
      { award: LANTERN },
      {
        tell: "The lantern rises, and since you are holding it, so do you. It tows you through the maze like a kite, sets you down, and hangs itself overhead. All along the way home, mirrors are coming down to meet its light.",
      },
      ...(isChained ? [{ tell: tellChain(chain) }] : []),
      ...overhead.map((move) => ({ move, to: null })),
      ...mirrors.map(({ id, room }) => ({ move: id, to: room })),
      { move: RAISED, to: hook },
      // Kept in a thing that is in no room, the lantern stays assembled.
      { move: LANTERN, to: MORNING },
      { move: "$player", to: hook },
      ...[HERO, COMPANION].map((to) => ({ signal: hook, to })),
    ],
    strand: {
      rooms: [arch(home)],
      fixtures: [
        raisedLantern(hook, onward[0] ?? SOUTH, isHome),
        { id: MORNING, name: "morning" },
        ...mirrors.map(({ fixture }) => fixture),
      ],
      awards: [{ id: MORNING, kind: "journey", points: 25, title: "bringing the morning home" }],
      errands: [
        ...turning,
        {
          stage: stage + 1,
          ready: DAWN,
          done: { any: [] },
          at: home,
          commands: ["go out"],
          nudge: "All that is left is to walk out through the Morning Arch.",
        },
      ],
    },
  };
}

function raisedLantern(hook: Id, side: number, isHome: Condition): FixtureSpec {
  const shining = {
    shines: sideName(side),
    pose: "active",
    presence: "The great lantern hangs overhead, blazing.",
  } as const;
  const dawn =
    "The light runs the whole way home, and out at the Morning Arch. Beyond it the sky goes grey, then pink, then gold, and a blackbird who has been waiting for days clears his throat.";
  return {
    id: RAISED,
    name: "great lantern",
    description: "It is as bright as a June morning, and all of its light is going one way.",
    responses: {
      "take, move, turn, carry":
        "It has carried you, and now it would like a rest. Its light is what has to go home.",
    },
    visits: [hook],
    look: { model: RAISED },
    machine: {
      initial: "searching",
      states: {
        searching: {
          ...shining,
          transitions: [
            { on: "turn", if: isHome, to: "home", do: [{ tell: dawn, afar: true }, { award: MORNING }] },
          ],
        },
        home: shining,
      },
    },
  };
}

function arch(room: Id): RoomNote {
  const side = sideName(SOUTH);
  const wayOut: Omit<Passage, "word"> = {
    to: DAYLIGHT,
    kind: "threshold",
    side,
    mouth: "daylight",
    label: "the way out",
    if: DAWN,
    refusal:
      "Not until the great lantern's light has gone out ahead of you. The morning is waiting for it, and so is everyone else.",
  };
  return {
    room,
    title: "Morning Arch",
    remark: `The way out is an arch in the ${side} wall.`,
    details: [
      detail(
        "way out, daylight, exit, morning, morning arch",
        "The morning comes in by this arch, when the great lantern has shone out to fetch it.",
      ),
    ],
    passages: [side, "out"].map((word) => ({ ...wayOut, word })),
  };
}
