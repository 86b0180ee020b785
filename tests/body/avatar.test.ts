import { describe, expect, it } from "vitest";
import { STANDING_STILL } from "../../src/body/avatar.ts";
import { FixedStep } from "../../src/body/fixed-step.ts";
import { gameSeconds, TICK_SECONDS } from "../../src/body/frame-time.ts";
import { WALK_METRES_PER_SECOND } from "../../src/body/walker.ts";
import { Game } from "../../src/game/game.ts";
import { solve } from "../../src/maze/solver.ts";
import { EYE_HEIGHT, flatDistance, offset, stanceAt, yawOf } from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { stairPath } from "../../src/plan/staircase.ts";
import { Random } from "../../src/rules/random.ts";
import { Adventurer } from "../../src/world/actor.ts";
import { RoomList } from "../../src/world/atlas.ts";
import { Room } from "../../src/world/room.ts";
import { Door, Item } from "../../src/world/thing.ts";
import { World } from "../../src/world/world.ts";
import { gameOf } from "../maze/mazes.ts";
import { Rig } from "./rig.ts";

/** A maze's documented coordinates. */
const [PITCH, STOREY] = [7, 6];

/** Four corridors running east: a, b, c, then a door and d. A coin lies in b. */
function gallery(closure = {}) {
  const ids = ["a", "b", "c", "d"];
  const way = (word, from, to) =>
    ids[to]
      ? [{ word, to: ids[to], ...(from + to === 5 ? { kind: "door", door: "door" } : { kind: "corridor" }) }]
      : [];
  const rooms = ids.map(
    (id, x) =>
      new Room({
        id,
        name: id,
        shape: "corridor",
        cell: { x, z: 0, floor: 0 },
        passages: [...way("east", x, x + 1), ...way("west", x, x - 1)],
      }),
  );
  const world = new World({
    fingerprint: "gallery",
    title: "Gallery",
    goal: "Walk.",
    facing: "east",
    atlas: new RoomList(rooms),
    actors: [new Adventurer({ id: "you", name: "you", start: "a" })],
    things: [
      new Door({ id: "door", name: "door", between: ["c", "d"], closure }),
      new Item({ id: "coin", name: "coin", start: "b", tags: ["quest"] }),
    ],
  });
  return new Rig(new Game(world, { level: "" }));
}

describe("time", () => {
  it("walks the same distance at 5, 30, 60, 144 and 240 frames a second", () => {
    const distances = [5, 30, 60, 144, 240].map((rate) => {
      const { avatar } = gallery();
      const start = avatar.stance;
      for (let frame = 0; frame < 2 * rate; frame++) {
        avatar.advance(gameSeconds(1 / rate), () => ({ ...STANDING_STILL, forward: 1 }));
      }
      return flatDistance(start, avatar.stance);
    });
    for (const distance of distances) expect(distance).toBeCloseTo(distances[0], 6);
    expect(distances[0]).toBeCloseTo(1.96 * WALK_METRES_PER_SECOND, 1);
  });

  it("does not catch up after an hour in a hidden tab", () => {
    let ticks = 0;
    new FixedStep().advance(gameSeconds(3600), () => ticks++);
    expect(ticks).toBe(1);
  });

  it("moves the camera evenly between ticks", () => {
    const rig = gallery();
    rig.tick({ forward: 1 }, 30);
    const places = Array.from({ length: 13 }, () => {
      rig.tick({ forward: 1 }, 1 / 4);
      return rig.avatar.eye.x;
    });
    for (const [index, x] of places.slice(1).entries()) {
      expect(x - places[index]).toBeCloseTo((WALK_METRES_PER_SECOND * TICK_SECONDS) / 4, 5);
    }
  });
});

describe("walking", () => {
  it("is no faster on a diagonal", () => {
    const rig = gallery();
    rig.tick({ forward: 1, sideways: 1 }, 10);
    const before = rig.avatar.stance;
    rig.tick({ forward: 1, sideways: 1 });
    expect(flatDistance(before, rig.avatar.stance)).toBeCloseTo(WALK_METRES_PER_SECOND * TICK_SECONDS, 5);
  });

  it("slides along a passage's wall, past the joint between two rooms, with no slow tick", () => {
    const rig = gallery();
    rig.walkAt({ x: 1.8, y: 0, z: 0.6 });
    rig.faceYaw(yawOf("east") - 0.4);
    rig.tick({ forward: 1 }, 8);
    const speeds = [];
    while (rig.avatar.stance.x < 5.4) {
      const before = rig.avatar.stance.x;
      rig.tick({ forward: 1 });
      speeds.push((rig.avatar.stance.x - before) / TICK_SECONDS);
    }
    expect(rig.avatar.stance.z).toBeCloseTo(0.7, 1);
    expect(rig.state.room.id).toBe("b");
    expect(Math.min(...speeds)).toBeGreaterThan(0.98 * WALK_METRES_PER_SECOND * Math.cos(0.4));
  });

  it("makes no extra turns by dithering in a doorway", () => {
    const rig = gallery();
    rig.walkAt({ x: PITCH / 2 + 0.5, y: 0, z: 0 });
    for (const x of [-0.1, 0.2, -0.1, 0.2, -0.1]) rig.walkAt({ x: PITCH / 2 + x, y: 0, z: 0 });
    expect(rig.issued).toEqual([{ verb: "go", way: "east" }]);
  });

  it("takes a quest item by walking over it, unless it was dropped, and opens a door by touching it", () => {
    const rig = gallery();
    rig.walkAt({ x: 3 * PITCH, y: 0, z: 0 });
    expect(rig.game.journal.map(({ command }) => command)).toEqual([
      "go east",
      "take coin",
      "go east",
      "open door",
      "go east",
    ]);
    rig.type("drop coin");
    rig.tick({}, 200);
    expect(rig.walkAt(rig.avatar.items.poseOf("coin", "d"))).toBe(true);
    expect(rig.game.status().inventory).toEqual([]);
  });

  it("is stopped by a locked door, which says why once a touch", () => {
    const rig = gallery({ lock: { key: "key" } });
    const attempts = () => rig.issued.filter(({ verb }) => verb === "open").length;
    rig.tick({ forward: 1, run: true }, 400);
    expect([rig.state.room.id, attempts()]).toEqual(["c", 1]);
    rig.tick({ forward: -1 }, 30);
    rig.tick({ forward: 1 }, 60);
    expect([rig.state.room.id, attempts()]).toEqual(["c", 2]);
  });

  it("is eased out of a door that closes on it, not thrown", () => {
    const rig = gallery({ open: true });
    rig.walkAt({ x: 2.5 * PITCH + 0.1, y: 0, z: 0 });
    rig.tick({}, 10);
    rig.type("close door");
    for (let tick = 0; tick < 30; tick++) {
      const before = rig.avatar.stance;
      rig.tick();
      expect(flatDistance(before, rig.avatar.stance)).toBeLessThanOrEqual(
        WALK_METRES_PER_SECOND * TICK_SECONDS + 1e-9,
      );
    }
    expect(rig.state.room.id).toBe("c");
    expect(rig.avatar.stance.x).toBeLessThan(2.5 * PITCH - 0.3);
  });

  it("climbs a staircase and comes down again, with one command each way", () => {
    const rig = new Rig(gameOf("stairs", "3x3", 2));
    const foot = [...rig.game.world.rooms()].find((room) => room.passagesFor("up").length > 0);
    rig.state.place.set("hero", foot.id);
    rig.avatar.jump();
    rig.settle();
    const path = stairPath(rig.room.staircase);
    expect(path.every((point) => rig.walkAt(point))).toBe(true);
    expect(rig.avatar.stance.y).toBe(STOREY);
    expect(path.toReversed().every((point) => rig.walkAt(point))).toBe(true);
    expect(rig.issued.map(({ way }) => way)).toEqual(["up", "down"]);
  });
});

describe("a typed move", () => {
  it("places the body at once, and walks the camera there without issuing anything", () => {
    const rig = gallery();
    rig.type("east");
    expect(rig.avatar.stance.x).toBeGreaterThan(PITCH - 1);
    expect(rig.avatar.eye.x).toBeLessThan(1);
    rig.settle();
    rig.tick();
    expect(flatDistance(rig.avatar.eye, rig.avatar.stance)).toBeLessThan(1e-6);
    expect(rig.issued).toEqual([]);
  });

  it("is finished within a quarter of a second by a movement key", () => {
    const rig = gallery();
    rig.type("e. e. e");
    rig.tick({ turn: 1 }, 0.25 / TICK_SECONDS);
    expect([rig.avatar.isFlying, rig.avatar.eyeRoom, rig.avatar.fade]).toEqual([false, "d", 0]);
  });

  it("is a fade, with no flight, under reduced motion", () => {
    const rig = gallery();
    rig.avatar.reducedMotion = true;
    const places = new Set([rig.avatar.stance.x]);
    rig.type("east");
    for (; rig.avatar.isFlying; rig.tick()) places.add(rig.avatar.eye.x);
    expect(places.size).toBe(2);
  });

  it.each(["flight-a", "flight-b", "flight-c"])(
    "never takes the camera through a wall or prop in %s",
    (seed) => {
      const rig = new Rig(gameOf(seed));
      for (const command of solve(rig.state)) {
        rig.present(rig.game.replay(command));
        for (; rig.avatar.isFlying; rig.tick({}, 3)) {
          const { eye, eyeRoom } = rig.avatar;
          if (!isClear(rig.plan.room(eyeRoom), { ...eye, y: eye.y - EYE_HEIGHT }, 0.14))
            expect.fail(`In a wall of ${eyeRoom}`);
        }
      }
      expect(rig.avatar.eyeRoom).toBe(rig.state.room.id);
    },
  );
});

it("tumbles a dropped item, which always comes to rest on open floor in its room", () => {
  const rig = new Rig(gameOf("tumble"));
  const random = new Random("tumble", "test");
  const rooms = [...rig.game.world.rooms()];
  let tumbled = 0;
  for (let toss = 0; toss < 150; toss++) {
    const room = rig.plan.room(random.pick(rooms).id);
    const from = offset(stanceAt(room.centre, 0), (random.next() * 2 - 1) * 3.4, (random.next() * 2 - 1) * 3);
    if (!isClear(room, from)) continue;
    rig.avatar.items.toss("gem", room.id, { ...from, yaw: random.next() * 7 });
    rig.tick({}, 160);
    const pose = rig.avatar.items.poseOf("gem", room.id);
    rig.tick({}, 5);
    expect(rig.avatar.items.poseOf("gem", room.id)).toEqual(pose);
    expect(isClear(room, { ...pose, y: room.centre.y }, 0.05)).toBe(true);
    expect(Math.max(Math.abs(pose.x - room.centre.x), Math.abs(pose.z - room.centre.z))).toBeLessThan(
      room.walls[0].distance,
    );
    expect(Math.abs(pose.y - room.centre.y)).toBeLessThan(0.45);
    if (pose.rotation) tumbled++;
  }
  expect(tumbled).toBeGreaterThan(40);
});
