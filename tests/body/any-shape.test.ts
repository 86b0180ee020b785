import { describe, expect, it } from "vitest";
import { TICK_SECONDS } from "../../src/body/frame-time.ts";
import { WALK_METRES_PER_SECOND } from "../../src/body/walker.ts";
import { Game } from "../../src/game/game.ts";
import { BODY_RADIUS, EYE_HEIGHT, flatDistance, wrapAngle, yawOf } from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { isWithin } from "../../src/plan/outline.ts";
import { transformStance } from "../../src/plan/transform.ts";
import { APOTHEM, DAIS_HEIGHT, FOLLY_LAYOUT, folly, THICKNESS } from "../plan/folly.ts";
import { Rig } from "./rig.ts";

const STEP_METRES = WALK_METRES_PER_SECOND * TICK_SECONDS;
const SIXTH = Math.PI / 3;

/** In the middle of the hexagon, facing so many sixths of a turn to the right of north. */
function facing(sixths) {
  const rig = new Rig(new Game(folly(), { level: "" }), FOLLY_LAYOUT);
  rig.avatar.restore({ x: 0, y: EYE_HEIGHT, z: 0, yaw: -sixths * SIXTH, pitch: 0 });
  return rig;
}

describe("in a six-sided room, the walker", () => {
  it.each([
    ["a slanting wall", 2, APOTHEM - BODY_RADIUS],
    ["another", 4, APOTHEM - BODY_RADIUS],
    ["the corner between two", 2.5, 4 - BODY_RADIUS / Math.cos(SIXTH / 2)],
  ])("is stopped by %s", (_, sixths, metres) => {
    const rig = facing(sixths);
    rig.tick({ forward: 1 }, 150);
    expect(flatDistance(rig.avatar.stance, rig.room.centre)).toBeCloseTo(metres, 1);
    expect(rig.issued).toEqual([]);
  });

  it("crosses a doorway in a slanting wall, and is stopped by what stands beyond", () => {
    const rig = facing(1);
    rig.tick({ forward: 1 }, 300);
    expect(rig.issued).toEqual([{ verb: "go", way: "northeast" }]);
    expect(rig.room.props.map(({ model }) => model)).toEqual(["barrels"]);
    expect(flatDistance(rig.avatar.stance, rig.room.props[0])).toBeCloseTo(0.8 + BODY_RADIUS, 1);
  });
});

describe("through a doorway that turns", () => {
  it("the walker comes out facing down the far room, without a break in stride", () => {
    const rig = facing(0);
    const { transform } = rig.room.doorways.find(({ word }) => word === "north");
    let before = rig.avatar.eye;
    for (let ticks = 0; rig.room.id === "hexagon" && ticks < 200; ticks++) {
      before = rig.avatar.eye;
      rig.tick({ forward: 1 });
    }
    expect(rig.issued).toEqual([{ verb: "go", way: "north" }]);
    expect([rig.avatar.isFlying, rig.avatar.facing]).toEqual([false, "west"]);
    expect(flatDistance(transformStance(transform, before), rig.avatar.eye)).toBeCloseTo(STEP_METRES, 5);
    const { x, y, z } = rig.avatar.stance;
    expect(x).toBeCloseTo(107 + THICKNESS - 0.25, 0);
    expect([y, z]).toEqual([12, expect.closeTo(50)]);
    rig.tick({ forward: 1 });
    expect(rig.avatar.stance.x).toBeCloseTo(x - STEP_METRES, 5);
  });

  it("the walker climbs the far room's floor, rounds its corner, and comes home by its other arm", () => {
    const rig = facing(0);
    rig.walkAt({ x: 0, z: -9 }, () => rig.room.id === "ell");
    expect(rig.walkAt(rig.room.centre)).toBe(true);
    expect(rig.avatar.stance.y).toBeCloseTo(12 + DAIS_HEIGHT, 1);
    rig.faceYaw(yawOf("north"));
    rig.tick({ forward: 1 }, 170);
    expect(rig.issued.map(({ way }) => way)).toEqual(["north", "north"]);
    expect(isWithin(rig.room, rig.avatar.stance) && rig.room.id).toBe("hexagon");
    expect(wrapAngle(rig.avatar.stance.yaw + 2 * SIXTH)).toBeCloseTo(0);
  });

  it("the camera follows a typed move with no fade, jump or wall in its way", () => {
    const rig = facing(3);
    const { transform } = rig.room.doorways.find(({ word }) => word === "north");
    rig.type("north");
    for (let [eye, room] = [rig.avatar.eye, "hexagon"]; rig.avatar.isFlying; ) {
      rig.tick();
      const before = room === rig.avatar.eyeRoom ? eye : transformStance(transform, eye);
      [eye, room] = [rig.avatar.eye, rig.avatar.eyeRoom];
      expect(flatDistance(before, eye)).toBeLessThan(0.15);
      expect(Math.abs(wrapAngle(eye.yaw - before.yaw))).toBeLessThan(0.15);
      expect(isClear(rig.plan.room(room), { ...eye, y: eye.y - EYE_HEIGHT }, 0.14)).toBe(true);
      expect(rig.avatar.fade).toBe(0);
    }
    expect([rig.avatar.eyeRoom, rig.avatar.facing]).toEqual(["ell", "west"]);
    expect(rig.avatar.eye.x).toBeCloseTo(106.7, 1);
  });
});
