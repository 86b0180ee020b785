import { describe, expect, it } from "vitest";
import { openWorld } from "../../src/formats/open-world.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { withinBudget } from "../../src/view/frame/budget.ts";
import { roomsIn, trianglesIn } from "../../src/view/frame/draw.ts";
import { Governor, GRADES, pictureSize } from "../../src/view/quality.ts";
import { requestFor, spaceOf } from "../../src/view/scenery/build.ts";
import { SceneryStore } from "../../src/view/scenery/store.ts";
import { COMPASS } from "../../src/world/direction.ts";
import { isOutdoors, SCENES } from "../../src/world/kit.ts";
import { folder } from "../formats/worlds.ts";
import { sweep } from "../long.ts";
import { mazeOf } from "../maze/mazes.ts";
import { planOf } from "../plan/country-worlds.ts";
import { eyeIn, rig } from "./frame-rig.ts";

const BUDGET = GRADES.low.budget;
const MOST_TRIANGLES = { corridor: 5_000, chamber: 8_500, hall: 10_000, stairwell: 16_000 };
const maze = mazeOf("gallery 1", "8x8", 2);
const lancaster = openWorld(folder("levels/lancaster")).loaded.world;

function placesIn(plan) {
  return [...plan.world.rooms()].filter(({ spec }) => spec.cell).map(({ id }) => plan.room(id));
}

/** The maze's plan with every room in one scene. */
function planIn(scene) {
  const plan = new FloorPlan(maze);
  return { world: maze, room: (id) => ({ ...plan.room(id), scene }) };
}

describe.each(SCENES)("a room of the %s", (scene) => {
  const plan = planIn(scene);
  const busiest = placesIn(plan).sort((one, other) => other.doorways.length - one.doorways.length);
  const shapes = isOutdoors(scene) ? ["hall"] : Object.keys(MOST_TRIANGLES);

  it.each(shapes)("as a %s is sound, within its share of triangles, and out of a walker's way", (shape) => {
    const room = busiest.find((one) => one.shape === shape);
    const { geometry } = new SceneryStore(plan).get(requestFor(plan, spaceOf(plan, room.id))).mesh;
    expect(trianglesIn(geometry)).toBeLessThanOrEqual(MOST_TRIANGLES[shape]);
    expect(geometry.attributes.position.count).toBeLessThan(2 ** 16);
    for (const { array } of Object.values(geometry.attributes))
      expect(array.every(Number.isFinite)).toBe(true);
    if (room.staircase) return;

    const { position } = geometry.attributes;
    const inTheWay = [];
    for (let vertex = 0; vertex < position.count; vertex++) {
      const [x, y, z] = [position.getX(vertex), position.getY(vertex), position.getZ(vertex)];
      const inRoom = Math.max(Math.abs(x), Math.abs(z)) < room.walls[0].distance;
      const foot = { ...room.centre, x: room.centre.x + x, z: room.centre.z + z };
      if (inRoom && y > 1 && y < 1.9 && isClear(room, foot, 0.25)) inTheWay.push([x, y, z]);
    }
    expect(inTheWay).toEqual([]);
  });
});

describe("a frame", () => {
  const crowdedViewsOf = (world) => {
    const { plan, composer } = rig(world);
    return placesIn(plan)
      .filter((_, index) => index % sweep(4, 1) === 0)
      .flatMap((room) =>
        COMPASS.flatMap((side) => {
          const { leftOut } = composer.compose(eyeIn(room, side, 1.2), room.id, 0.02, false);
          return leftOut === 0 ? [] : [{ room: room.id, side, leftOut }];
        }),
      );
  };

  it("of a maze has room for everything in view, facing any way from any room", () => {
    expect(crowdedViewsOf(maze)).toEqual([]);
  });

  it("has room for the longest vista of a clockwork wing, where every wall has its moving wheels", () => {
    const { plan, composer } = rig(mazeOf("bench-0", "10x10"));
    const frame = composer.compose(eyeIn(plan.room("r3-2-0"), "south", 2.6), "r3-2-0", 0.02, false);
    expect(roomsIn(frame).filter((id) => plan.room(id).scene === "clockwork").length).toBeGreaterThan(6);
    expect(frame.leftOut).toBe(0);
  });

  it("counts what it has no room for", () => {
    const apples = Array.from({ length: 50 }, (_, index) => [
      `apple-${index}`,
      { in: "green", model: "apple" },
    ]);
    const { world } = planOf({ rooms: { green: { scene: "field" } }, objects: Object.fromEntries(apples) });
    const { plan, composer } = rig(world);
    const { draws, leftOut } = composer.compose(eyeIn(plan.room("green"), "north", 6), "green", 0.02, false);
    expect(draws.length).toBeLessThanOrEqual(BUDGET.calls);
    expect(leftOut).toBeGreaterThan(0);
  });

  it("of a town has room for everything in view", () => {
    expect(crowdedViewsOf(lancaster)).toEqual([]);
  });

  it("that is crowded keeps the nearest things, within both budgets", () => {
    const crowd = (triangles) =>
      Array.from({ length: 80 }, (_, index) => ({
        geometry: { index: { count: triangles * 3 }, attributes: {} },
        remoteness: 80 - index,
      }));
    expect(withinBudget(crowd(10), 3, BUDGET)).toHaveLength(BUDGET.calls - 3);
    expect(withinBudget(crowd(20_000), 3, BUDGET).map(({ remoteness }) => remoteness)).toEqual([1, 2]);
  });
});

describe("quality", () => {
  const after = (governor, seconds, frames) => {
    for (let frame = 0; frame < frames; frame++) governor.observe(seconds);
    return governor.level;
  };

  it("rises while frames are swift, and never returns to a level that was slow", () => {
    const governor = new Governor("medium");
    expect(after(governor, 1 / 60, 100)).toBe("high");
    expect(after(governor, 1 / 30, 100)).toBe("medium");
    expect(after(governor, 1 / 60, 500)).toBe("medium");
    expect(after(governor, 1 / 10, 50)).toBe("low");
  });

  it("tries fewer pixels before it gives up a level that is only a little slow", () => {
    const governor = new Governor("high");
    expect([after(governor, 1 / 32, 50), governor.sharpness]).toEqual([
      "high",
      expect.toSatisfy((share) => share < 1),
    ]);
    expect([after(governor, 1 / 60, 500), governor.sharpness]).toEqual([
      "high",
      expect.toSatisfy((share) => share < 1),
    ]);
    expect([after(governor, 1 / 32, 100), governor.sharpness]).toEqual(["medium", 1]);
  });

  it("is not lowered by one long frame", () => {
    const governor = new Governor("high");
    after(governor, 5, 1);
    expect(after(governor, 1 / 60, 20)).toBe("high");
  });

  it("at its lowest draws 640x360 in a 1280x720 window, and never more than the window has", () => {
    expect(pictureSize("low", 1280, 720)).toEqual([640, 360]);
    expect(pictureSize("high", 360, 640)).toEqual([360, 640]);
  });
});
