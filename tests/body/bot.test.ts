import { expect, it } from "vitest";
import { BAND_METRES, STAIR_BAND_METRES } from "../../src/body/explorer.ts";
import { solve } from "../../src/maze/solver.ts";
import { BODY_RADIUS, flatDistance, offset, yawToward } from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { stairPath } from "../../src/plan/staircase.ts";
import { Random } from "../../src/rules/random.ts";
import { gameOf } from "../maze/mazes.ts";
import { Rig } from "./rig.ts";

/** A maze's documented coordinates. */
const [PITCH, STOREY] = [7, 6];
const STEPS_PER_MAZE = 25_000;
/** A running step may sink this far into a wall before the solver pushes it back. */
const GIVE_METRES = 0.12;

/** Corners, wall faces, door frames, doorways and stairs. */
function marksIn(room, random) {
  const wall = random.pick(room.walls);
  const doorway = random.pick(room.doorways);
  const walls = [
    offset(wall, 6 - wall.distance, 6),
    offset(wall, 6 - wall.distance, random.next() * 6 - 3),
    offset(doorway.wall, 0, random.pick([-1, 1])),
  ];
  const through = offset(doorway.sill, PITCH / 2, random.next() * 2 - 1);
  return [...walls, through, through, through];
}

function faultIn({ avatar, room }) {
  const body = avatar.stance;
  const fromMiddle = Math.max(Math.abs(body.x - room.centre.x), Math.abs(body.z - room.centre.z));
  if (!(fromMiddle <= PITCH / 2 + BAND_METRES)) return "outside its room";
  if (!(Math.abs(body.y - room.centre.y) <= STOREY / 2 + STAIR_BAND_METRES)) return "on another floor";
  if (Math.abs(body.y - room.floorAt(body)) > 1e-6) return "off the ground";
  return isClear(room, body, BODY_RADIUS - GIVE_METRES) ? undefined : "in a wall";
}

/** A body that is not stuck can get away in at least one direction. */
function isStuck(rig) {
  const start = rig.avatar.stance;
  return Array.from({ length: 8 }, (_, eighth) => (eighth * Math.PI) / 4).every((yaw) => {
    rig.faceYaw(yaw);
    rig.tick({ forward: 1 }, 20);
    return flatDistance(start, rig.avatar.stance) < 0.4;
  });
}

it.each([
  ["bot-a", "7x7", 2, 0],
  ["bot-b", "7x7", 2, 0.8],
  ["bot-c", "3x3", 4, 0.5],
  ["bot-d", "4x4", 3, 0.9],
])(
  "keeps a bot that runs at everything on the plan of %s, for a quarter of 100,000 steps",
  (seed, size, floors, headStart) => {
    const rig = new Rig(gameOf(seed, size, floors));
    const solution = solve(rig.state);
    for (const command of solution.slice(0, solution.length * headStart))
      rig.present(rig.game.replay(command));
    rig.settle();
    const random = new Random(seed, "bot");
    const rooms = new Set();
    let steps = 0;

    const runAt = (mark, ticks, sideways) => {
      for (let tick = 0; tick < ticks && flatDistance(rig.avatar.stance, mark) > 0.2; tick++, steps++) {
        const before = { stance: rig.avatar.stance, room: rig.state.room };
        rig.faceYaw(yawToward(before.stance, mark));
        rig.tick({ forward: 1, sideways, run: true });
        const fault = faultIn(rig);
        if (fault)
          expect.fail(`Step ${steps}: ${fault} at ${JSON.stringify(rig.avatar.stance)} in ${rig.room.id}`);
        if (rig.avatar.isFlying) return rig.settle();
        if (Math.abs(rig.avatar.stance.y - before.stance.y) > 0.2)
          expect.fail(`Step ${steps}: a leap in ${rig.room.id}`);
        rooms.add(rig.room.id);
      }
    };

    while (steps < STEPS_PER_MAZE) {
      const { room } = rig;
      if (room.staircase && random.chance(50)) {
        const path = stairPath(room.staircase);
        const route = room.id === room.staircase.foot ? path : path.toReversed();
        for (const mark of route.slice(0, 4 + random.below(16))) runAt(mark, 60, 0);
      }
      runAt(random.pick(marksIn(rig.room, random)), 20 + random.below(70), random.pick([0, 0, 0, 1, -1]));
      if (random.chance(10)) rig.type(`close door`);
      if (random.chance(25)) expect(isStuck(rig), `stuck in ${rig.room.id}`).toBe(false);
      rig.settle();
    }
    expect(rooms.size).toBeGreaterThan(8);
    expect(rig.issued.map(({ verb }) => verb)).toContain("go");
  },
);
