import { expect, it } from "vitest";
import { openWorld } from "../../src/formats/open-world.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import {
  BODY_RADIUS,
  between,
  DOORWAY_HALF_WIDTH,
  flatDistance,
  offset,
  yawToward,
} from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { isClearBetween, pathWithin } from "../../src/plan/paths.ts";
import { openingStance, stanceBefore, stanceComingFrom } from "../../src/plan/stances.ts";
import { Fixture } from "../../src/world/thing.ts";
import { folder } from "../formats/worlds.ts";
import { forAnyMaze } from "../maze/mazes.ts";

function faultsIn(world, room) {
  const faults = [];
  const isWalkable = (from, to) =>
    isClear(room, to) &&
    pathWithin(room, from, to).every(
      (point, index, path) => index === 0 || isClearBetween(room, path[index - 1], point, BODY_RADIUS - 0.01),
    );
  const fixtures = world.startingContents(room.id).filter((id) => world.entity(id) instanceof Fixture);
  if (fixtures.length !== room.props.length) faults.push("a fixture has no place");
  const onWalls = room.props.filter(({ spot }) => spot === "standing" || spot === "hung");
  if (onWalls.some((one) => onWalls.some((other) => one !== other && flatDistance(one, other) < 1.1)))
    faults.push("two props overlap");

  for (const { side, wall, to } of room.doorways) {
    const edge = DOORWAY_HALF_WIDTH - BODY_RADIUS - 0.01;
    const across = [-edge, 0, edge].map((right) => offset(wall, -0.5, right));
    if (!across.every((point) => isClear(room, point))) faults.push(`the ${side} doorway is blocked`);
    const start = stanceComingFrom(room, to);
    if (!room.doorways.every(({ word }) => isWalkable(start, stanceBefore(room, word))))
      faults.push(`no walk from the ${side}`);
  }
  const start = stanceBefore(room, room.doorways[0].word);
  if (!room.itemSpots.every((spot) => isWalkable(start, spot))) faults.push("an item could not be reached");
  return faults.map((fault) => `${room.id}: ${fault}`);
}

it("gives every fixture a place that blocks no doorway, no typed walk and no item", () => {
  forAnyMaze(25, (world) => {
    const plan = new FloorPlan(world);
    const rooms = [...world.rooms()].filter(
      ({ id }, index) => index < 100 || world.startingContents(id).length > 2,
    );
    expect(rooms.flatMap(({ id }) => faultsIn(world, plan.room(id)))).toEqual([]);
  });
});

it("the first view of a room with something in its middle looks past that, down an open way", () => {
  const { world } = openWorld(folder("levels/cavern")).loaded;
  const room = new FloorPlan(world).room(world.start);
  expect(room.props.map(({ spot }) => spot)).toContain("centre");
  for (const { side, wall } of room.doorways.filter((doorway) => doorway.side)) {
    const stance = openingStance(room, side);
    expect(stance.yaw).toBeCloseTo(yawToward(stance, wall));
    expect(isClearBetween(room, stance, between(stance, wall, 0.6), 0.25)).toBe(true);
  }
});
