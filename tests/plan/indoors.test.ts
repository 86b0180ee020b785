import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { aim } from "../../src/body/aim.ts";
import {
  BODY_RADIUS,
  DOORWAY_HALF_WIDTH,
  EYE_HEIGHT,
  flatDistance,
  measure,
  offset,
  stanceAt,
  wrapAngle,
  yawToward,
} from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { halfSizeOf, insetOf, onFloor } from "../../src/plan/outline.ts";
import { isClearBetween, pathWithin } from "../../src/plan/paths.ts";
import { arrivalStance, insideDoorway, openingStance } from "../../src/plan/stances.ts";
import { State } from "../../src/rules/state.ts";
import { COMPASS } from "../../src/world/direction.ts";
import { INDOOR_PLANS, ROOM_SIZES } from "../../src/world/places.ts";
import { anyRoom, roomWith, WAYS, WINDS } from "./indoor-rooms.ts";

function canWalk(room, from, to) {
  const path = pathWithin(room, from, to);
  return (
    [from, to].every((end) => isClear(room, end, BODY_RADIUS - 0.01) && insetOf(room, end) > 0) &&
    path.slice(1).every((point, index) => isClearBetween(room, path[index], point, BODY_RADIUS / 2 - 0.01))
  );
}

function faultsOfWays(room) {
  const faults = room.walls.some(({ distance }) => distance <= 0) ? ["a wall is hidden from the centre"] : [];
  const start = arrivalStance(room, undefined);
  for (const doorway of room.doorways) {
    const { word, wall, sill } = doorway;
    const bearing = (-WINDS.indexOf(word) * Math.PI) / 4;
    const errors = [wall.yaw, yawToward(room.centre, wall)].map((yaw) => Math.abs(wrapAngle(yaw - bearing)));
    if (WINDS.includes(word) && Math.max(...errors) > 1e-6) faults.push(`${word} is off its bearing`);
    if (Math.sign(sill.y - wall.y) !== ({ up: 1, down: -1 }[word] ?? 0))
      faults.push(`${word} has the wrong steps`);
    const floors = [offset(wall, -0.01), offset(wall, 0.01)].map(room.floorAt);
    if (floors.some((y) => Math.abs(y - wall.y) > 0.01)) faults.push(`the floor jumps at ${word}`);
    const edge = DOORWAY_HALF_WIDTH - BODY_RADIUS - 0.01;
    const passage = [-0.5, 0.1, wall.thickness].flatMap((ahead) =>
      [-edge, edge].map((right) => offset(wall, ahead, right)),
    );
    if (!passage.every((point) => isClear(room, onFloor(room, point)))) faults.push(`${word} is blocked`);
    if (!canWalk(room, start, insideDoorway(room, wall))) faults.push(`there is no walk to ${word}`);
  }
  const stances = COMPASS.map((side) => openingStance(room, side));
  if (!stances.every((stance) => canWalk(room, start, stance))) faults.push("one could start out of reach");
  if (room.itemSpots.length < 4) faults.push("items have too few places");
  if (!room.itemSpots.every((spot) => canWalk(room, start, spot))) faults.push("an item is out of reach");
  return faults;
}

/** Whether the crosshair finds a prop from any clear place near it. */
function canAimAt({ world, plan, room }, prop) {
  const state = new State(world);
  state.place.set(state.player.id, room.id);
  return [1.3, 2, 2.8, 3.6].some((metres) =>
    [0, 0.7, -0.7].some((turn) => {
      const feet = onFloor(room, offset(stanceAt(prop, prop.yaw + turn), metres));
      const pitch = prop.spot === "flat" ? -Math.atan2(EYE_HEIGHT, metres) : 0;
      const eye = { ...feet, y: feet.y + EYE_HEIGHT, yaw: yawToward(feet, prop), pitch };
      const isThere = insetOf(room, feet) > 0 && isClear(room, feet);
      return isThere && aim(state, plan, {}, eye, () => undefined) === prop.thing;
    }),
  );
}

function faultsOfProps(made) {
  const { world, room } = made;
  const props = world.startingContents(room.id).filter((id) => id !== world.spec.player && id.includes("."));
  return props.flatMap((id) => {
    const prop = room.props.find(({ thing }) => thing === id);
    if (!prop) return `${id} has no place`;
    if (room.props.some((other) => other !== prop && flatDistance(prop, other) < 1.3))
      return `${id} is crowded`;
    return canAimAt(made, prop) ? [] : `${id} cannot be aimed at`;
  });
}

describe.each(INDOOR_PLANS)("a room with the plan %s", (plan) => {
  it("has any number of ways at their true bearings, and any props, all within reach", () => {
    const fullest = {
      scene: "cave",
      size: "small",
      ways: WAYS,
      hasInlet: true,
      ordinal: 0,
      props: ["bench"],
    };
    const through = { ...fullest, ways: ["south", "down"], hasInlet: false, props: ["rubble", "note"] };
    fc.assert(
      fc.property(anyRoom, (fields) => {
        const made = roomWith({ ...fields, plan });
        expect(made.room.doorways).toHaveLength(fields.ways.length + +fields.hasInlet);
        expect([...faultsOfWays(made.room), ...faultsOfProps(made)]).toEqual([]);
      }),
      { seed: 15, numRuns: 8, examples: [[fullest], [through]] },
    );
  });

  it("grows with its size", () => {
    const volumes = ROOM_SIZES.map((size) => {
      const { room } = roomWith({ scene: "cave", plan, size, features: [], props: "note" });
      const { x, z } = halfSizeOf(room);
      return x * z * room.height;
    });
    expect(volumes).toEqual([...new Set(volumes)].sort((one, other) => one - other));
  });

  it.skipIf(plan === "pit")("shows a landmark whole from each doorway, and leaves a way round it", () => {
    const made = roomWith({
      scene: "cave",
      plan,
      size: "small",
      ways: ["south", "up"],
      props: ["well", "bench"],
    });
    for (const { wall } of made.room.doorways)
      expect(flatDistance(wall, made.room.centre)).toBeGreaterThan(3.5);
    expect([...faultsOfWays(made.room), ...faultsOfProps(made)]).toEqual([]);
  });
});

it("lays a gallery along its ways, and bends it to follow them", () => {
  const reachOf = (ways) =>
    halfSizeOf(roomWith({ scene: "hall", plan: "gallery", ways, props: "note" }).room);
  const [eastward, northward] = [reachOf(["east", "west"]), reachOf(["north", "south"])];
  expect(eastward.x).toBeGreaterThan(2 * eastward.z);
  expect(northward.z).toBeGreaterThan(2 * northward.x);
  expect(reachOf(["east", "south"]).x).toBeCloseTo(reachOf(["east", "south"]).z);
});

it("puts the first prop where it is seen on coming in", () => {
  for (const plan of ["square", "round", "grotto", "gallery", "cross"]) {
    const { room } = roomWith({ scene: "cave", plan, ways: ["south", "north"], props: ["fossil", "bench"] });
    const { ahead, right } = measure(arrivalStance(room, room.doorways[0]), room.props[0]);
    expect(Math.abs(right), plan).toBeLessThan(ahead * 0.8);
  }
});

it("turns one who comes in toward the lake, which stands for the pool", () => {
  const made = roomWith({ scene: "cave", plan: "shore", ways: ["west", "east"], props: "pool" });
  const [lake] = made.room.props;
  const { ahead, right } = measure(arrivalStance(made.room, made.room.doorways[0]), lake);
  expect(lake.isBuiltIn).toBe(true);
  expect(Math.abs(right)).toBeLessThan(ahead * 0.5);
  expect(faultsOfProps(made)).toEqual([]);
});

it("keeps the places of the author's props, however much furniture a feature brings", () => {
  const props = [...Array(7).fill("bench"), ...Array(4).fill("note")];
  const made = roomWith({
    scene: "house",
    plan: "square",
    size: "small",
    features: ["stalls", "banquet"],
    props,
  });
  expect(made.room.props.length).toBeLessThan(made.world.room("here").spec.staging.spots.length);
  expect(faultsOfProps(made)).toEqual([]);
});
