import { describe, expect, it } from "vitest";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { Chart } from "../../src/plan/maps/chart.ts";
import { BODY_RADIUS, flatDistance, offset } from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { insetOf } from "../../src/plan/outline.ts";
import { isClearBetween, pathWithin } from "../../src/plan/paths.ts";
import { arrivalStance, openingStance, stanceBefore } from "../../src/plan/stances.ts";
import { COMPASS, STEP, turned } from "../../src/world/direction.ts";
import { PROP_SPOTS, WING_SCENES } from "../../src/world/kit.ts";
import { Fixture } from "../../src/world/thing.ts";
import { gameFrom } from "../maze/mazes.ts";

const RECIPES = [
  ...Array.from({ length: 10 }, (_, seed) => ({ seed: `wings-${seed}`, gen: "2" })),
  ...Array.from({ length: 10 }, (_, seed) => ({ seed: `wings-${seed}`, gen: "1" })),
  { seed: "cramped", gen: "2", size: "3x3" },
  { seed: "cramped", gen: "1", size: "3x3", floors: "1" },
  { seed: "narrow", gen: "1", size: "3x21", floors: "3" },
  { seed: "tall", gen: "2", size: "9x7", floors: "4" },
];
const ROOMS = RECIPES.flatMap((recipe) => {
  const { world } = gameFrom(recipe);
  const plan = new FloorPlan(world);
  return [...world.rooms()].map(({ id, spec }) => ({ recipe, world, plan, spec, room: plan.room(id) }));
});

/** The names of the rooms that a claim is false of. */
const exceptions = (holds, rooms = ROOMS) =>
  rooms
    .filter((one) => !holds(one))
    .map(({ recipe, spec }) => `${Object.values(recipe)} ${spec.id} ${spec.plan}`);

function having(feature, least) {
  const rooms = ROOMS.filter(feature);
  expect(rooms.length).toBeGreaterThanOrEqual(least);
  return rooms;
}

describe("every room of a maze", () => {
  it("lies within its cell, with its middle where it always was and its sills on the axes", () => {
    const isOnGrid = ({ spec: { cell }, room: { centre, outline, walls, doorways, height } }) =>
      flatDistance(centre, { x: 7 * cell.x, z: 7 * cell.z }) === 0 &&
      centre.y === 6 * cell.floor &&
      height <= 6 &&
      outline.every(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) < 3.4) &&
      walls.every(({ distance }) => distance > 0) &&
      doorways.every(
        ({ side, sill }) =>
          sill.x === centre.x + 3.5 * STEP[side].x && sill.z === centre.z + 3.5 * STEP[side].z,
      );
    expect(exceptions(isOnGrid)).toEqual([]);
  });

  it("has a place for each of its fixtures, and for each that visits it", () => {
    const hasPlaces = ({ world, room }) => {
      const visitors = world.listed.filter(({ spec }) => spec.visits?.includes(room.id)).map(({ id }) => id);
      return [...world.startingContents(room.id), ...visitors]
        .filter((id) => world.entity(id) instanceof Fixture && world.entity(id).spec.look)
        .every((id) => room.props.some(({ thing }) => thing === id));
    };
    expect(exceptions(hasPlaces)).toEqual([]);
  });

  it("can be walked from wherever one arrives to every doorway and every item", () => {
    const isWalkable = ({ room }) => {
      const starts = room.doorways.map((doorway) => arrivalStance(room, doorway));
      const ends = [...room.doorways.map(({ word }) => stanceBefore(room, word)), ...room.itemSpots];
      const hasPath = (from, to) =>
        pathWithin(room, from, to).every(
          (point, at, path) => at === 0 || isClearBetween(room, path[at - 1], point, BODY_RADIUS - 0.01),
        );
      const stances = [...starts, ...ends, ...COMPASS.map((side) => openingStance(room, side))];
      return (
        room.itemSpots.length >= 4 &&
        stances.every((place) => isClear(room, place) && insetOf(room, place) > 0) &&
        ends.every((end) => hasPath(starts[0], end))
      );
    };
    expect(
      exceptions(
        isWalkable,
        ROOMS.filter(({ room }) => !room.staircase),
      ),
    ).toEqual([]);
  });

  it("is level where a mechanism lies on its floor or hangs over it", () => {
    const rooms = having(
      ({ room }) => room.props.some(({ model }) => ["flat", "overhead"].includes(PROP_SPOTS[model])),
      100,
    );
    expect(exceptions(({ room }) => room.isLevel, rooms)).toEqual([]);
  });
});

describe("the plans", () => {
  it.each(WING_SCENES)("of the %s are at least six, and some have changes of level", (scene) => {
    const chambers = ROOMS.filter(({ spec }) => spec.scene === scene && spec.shape === "chamber");
    expect(new Set(chambers.map(({ spec }) => spec.plan)).size).toBeGreaterThanOrEqual(6);
    expect(chambers.some(({ room }) => !room.isLevel)).toBe(true);
  });

  it("of rooms that open into each other seldom match", () => {
    const lookOf = ({ scene, shape, plan, joins }) => [scene, shape, plan, joins].join();
    const pairs = ROOMS.flatMap(({ world, spec, room }) =>
      room.doorways.flatMap(({ neighbour }) =>
        neighbour ? [lookOf(spec) === lookOf(world.room(neighbour).spec)] : [],
      ),
    );
    expect(pairs.filter(Boolean).length / pairs.length).toBeLessThan(0.02);
  });

  it("are true to the words: a drum is round, and a narrow passage is narrow", () => {
    const drums = having(({ spec }) => spec.description.includes("brass drum"), 5);
    expect(exceptions(({ spec }) => spec.plan === "round", drums)).toEqual([]);
    const narrows = having(
      ({ spec }) => spec.shape === "corridor" && !spec.windows && /narrow/i.test(spec.description),
      3,
    );
    expect(exceptions(({ room }) => room.outline.every(({ x }) => Math.abs(x) <= 1.5), narrows)).toEqual([]);
  });
});

describe("a hall of several bays", () => {
  it("is two or four rooms of one wing, which open into each other from wall to wall", () => {
    const isBay = ({ world, spec, room }) =>
      spec.joins.every((side) => {
        const doorway = room.doorways.find((one) => one.side === side);
        const next = world.room(doorway.neighbour).spec;
        const isWide =
          doorway.halfWidth > 0.85 * doorway.wall.halfLength && doorway.height > 0.9 * room.height;
        const agrees = next.joins?.includes(turned(side, 2)) && next.joins.length === spec.joins.length;
        return isWide && agrees && next.region === spec.region && doorway.door === undefined;
      });
    having(({ spec }) => spec.joins?.length === 2, 8);
    expect(
      exceptions(
        isBay,
        having(({ spec }) => spec.joins, 100),
      ),
    ).toEqual([]);
  });

  it("is drawn on the map as one floor", () => {
    const [{ world, spec }] = having(({ spec }) => spec.joins?.includes("east"), 1);
    const { outline } = new Chart(world).room(world.room(spec.id));
    expect(Math.max(...outline.map(({ x }) => x))).toBeGreaterThanOrEqual(0.5);
  });
});

describe("a window", () => {
  it("is in both its rooms, in a wall that has no way through, and stops a walker", () => {
    const isSound = ({ plan, room }) =>
      room.windows.every(
        ({ wall, sill, neighbour }) =>
          plan
            .room(neighbour)
            .windows?.some((back) => back.neighbour === room.id && flatDistance(back.sill, sill) === 0) &&
          room.doorways.every((doorway) => doorway.wall !== wall) &&
          room.props.every((prop) => flatDistance(prop, wall) > 1.5) &&
          !isClear(room, offset(wall, -0.2)),
      );
    expect(
      exceptions(
        isSound,
        having(({ room }) => room.windows, 200),
      ),
    ).toEqual([]);
  });

  it("shows most of generator 2's landmarks that have a wall for one, from a room that is nearer the start", () => {
    const hasPartition = ({ world, spec: { cell, passages } }) =>
      COMPASS.filter((side) => passages.every(({ word }) => word !== side)).some((side) =>
        world.isRoom(`r${cell.x + STEP[side].x}-${cell.z + STEP[side].z}-${cell.floor}`),
      );
    const halls = having((one) => one.recipe.gen === "2" && one.spec.landmark && hasPartition(one), 30);
    const isShownFirst = ({ world, spec }) => {
      const reached = new Set([world.start]);
      for (const id of reached)
        for (const { to } of world.room(id).passages) if (to !== spec.id && world.isRoom(to)) reached.add(to);
      return spec.windows?.some(({ onto }) => reached.has(onto));
    };
    expect(halls.filter(isShownFirst).length / halls.length).toBeGreaterThan(0.7);
  });
});

it("a balcony looks down on the room below, which has an opening in its roof to match", () => {
  const isOverItsRoom = ({ plan, room }) => {
    const below = plan.room(room.well.neighbour);
    const isOpen =
      below.well?.neighbour === room.id &&
      String(below.well.rim.map(Object.values)) === String(room.well.rim.map(Object.values));
    return isOpen && below.centre.y === room.centre.y - 6 && !isClear(room, room.centre);
  };
  expect(
    exceptions(
      isOverItsRoom,
      having(({ room }) => room.well?.isOverhead === false, 20),
    ),
  ).toEqual([]);
});
