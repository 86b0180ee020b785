import { describe, expect, it } from "vitest";
import { generateMaze, mazeSteps } from "../../src/maze/generate.ts";
import { nextObjective } from "../../src/maze/solver.ts";
import { asciiMap } from "../../src/plan/maps/ascii.ts";
import { jsonMap } from "../../src/plan/maps/json.ts";
import { opposite, STEP } from "../../src/world/direction.ts";
import { forAnyMaze, gameOf, mazeOf, recipeOf } from "./mazes.ts";

const twoWay = (room) => room.passages.filter(({ kind }) => kind !== "threshold");

function reachable(world, mayPass = (_passage) => true) {
  const reached = new Set([world.start]);
  for (const id of reached)
    for (const passage of twoWay(world.room(id)).filter(mayPass)) reached.add(passage.to);
  return reached;
}

describe("any maze", () => {
  it("has every room reachable", () => {
    forAnyMaze(120, (world, { width, depth, floors }) => {
      expect(reachable(world).size).toBe(width * depth * floors);
    });
  });

  it("has both sides of each connection in agreement", () => {
    forAnyMaze(60, (world) => {
      for (const room of world.rooms()) {
        for (const { word, to, kind, door } of twoWay(room)) {
          const back = twoWay(world.room(to)).filter((passage) => passage.word === opposite(word));
          expect(back.map((one) => [one.to, one.kind, one.door])).toEqual([[room.id, kind, door]]);
          if (door) expect([...world.entity(door).spec.between].sort()).toEqual([room.id, to].sort());
        }
      }
    });
  });

  it("has a solid border: each connection leads to the next cell of the grid", () => {
    forAnyMaze(60, (world, { width, depth, floors }) => {
      for (const room of world.rooms()) {
        for (const { word, to } of twoWay(room)) {
          const [x, z, floor] = ["x", "z", "floor"].map((axis) => room.spec.cell[axis] + STEP[word][axis]);
          expect(to).toBe(`r${x}-${z}-${floor}`);
          expect(Math.min(x, z, floor) >= 0 && x < width && z < depth && floor < floors).toBe(true);
        }
      }
    });
  });

  it("is the same from the same recipe", () => {
    forAnyMaze(30, (world, recipe) => {
      const again = generateMaze(recipe);
      expect([...again.rooms()]).toEqual([...world.rooms()]);
      expect([again.spec.things, again.spec.actors]).toEqual([world.spec.things, world.spec.actors]);
    });
  });

  it("has no way round a lock, and a shortcut home from every later wing", () => {
    forAnyMaze(80, (world) => {
      const lockOf = ({ door }) => door && world.entity(door).closure.lock;
      const home = world.room(world.start).spec.region;
      const regions = new Set([...world.rooms()].map((room) => room.spec.region));
      const open = [...reachable(world, (passage) => !lockOf(passage))];
      expect(new Set(open.map((id) => world.room(id).spec.region))).toEqual(new Set([home]));
      const bolts = world.spec.things.flatMap((thing) => thing.closure?.lock?.bolt ?? []);
      expect(new Set([home, ...bolts.map((id) => world.room(id).spec.region)])).toEqual(regions);
    });
  });

  it("has something new in every six rooms, and in every dead end", () => {
    forAnyMaze(60, (world) => {
      const isPlain = (room) =>
        world.startingContents(room.id).every((id) => id.endsWith("-furniture")) &&
        !room.passagesFor("out").length;
      for (const room of [...world.rooms()].filter(isPlain)) {
        expect(twoWay(room).length).toBeGreaterThan(1);
        const patch = new Set([room.id]);
        for (const id of patch)
          for (const { to } of twoWay(world.room(id))) if (isPlain(world.room(to))) patch.add(to);
        expect(patch.size).toBeLessThan(6);
      }
    });
  });

  it("has a signposted chute if it is above 5x5, and always a goal, items and two characters", () => {
    forAnyMaze(60, (world) => {
      const tops = [...world.rooms()].filter((room) => room.passages.some(({ mouth }) => mouth === "chute"));
      expect(tops.map(({ id }) => id)).toEqual(
        world.atlas.roomCount > 25 ? [world.entity("signpost").spec.start] : [],
      );
      expect(world.groups[0].parts.length).toBeGreaterThan(1);
      expect(world.spec.actors.length - world.adventurers.length).toBeGreaterThanOrEqual(2);
    });
  });
});

it("gives a default maze walls, corridors, doors, stairs and loops", () => {
  const passages = [...mazeOf("amber-fox").rooms()].flatMap(twoWay);
  expect(new Set(passages.map(({ kind }) => kind))).toEqual(new Set(["corridor", "door", "stairs"]));
  expect(passages.length / 2).toBeGreaterThan(98);
  expect(passages.length / 2).toBeLessThan(2 * 84);
});

it("generates 1000x1000, and plays it", () => {
  const game = gameOf("vast", "1000x1000");
  expect(game.world.atlas.roomCount).toBe(1_000_000);
  expect(game.world.room("r999-999-0").passages.length).toBeGreaterThan(0);
  expect(game.send(game.world.spec.facing).events[0].type).toBe("moved");
  expect(nextObjective(game.state).route).toBeDefined();
});

describe("seeds", () => {
  const layout = (seed) => JSON.stringify(jsonMap(mazeOf(seed, "5x5")));

  it("differ when they only look alike to a weak hash", () => {
    const seeds = ["1", "11", "111", "迷", "÷"];
    expect(new Set(seeds.map(layout)).size).toBe(seeds.length);
  });

  it.each([
    ["Amber Fox", " amber fox "],
    ["Amber Fox", "amber-fox"],
    ["caf\u00e9", "cafe\u0301"],
  ])("are the same for %j and %j", (one, other) => {
    expect(layout(one)).toBe(layout(other));
  });
});

// A difference here changes the mazes of links already sent: it calls for a new generator version.
it("keeps generator 1's pinned mazes", async () => {
  const shapes = [
    ["3x3", 1],
    ["4x3", 2],
    ["5x5", 1],
    ["7x7", 2],
    ["9x4", 3],
    ["15x15", 1],
  ];
  const entries = ["amber-fox", "1", "迷", "misty-otter-42"].flatMap((seed) =>
    shapes.map(([size, floors]) => {
      const { world, state } = gameOf(seed, size, floors);
      const walls = asciiMap(world)
        .split("\n")
        .filter((line) => /^\s*[+|]/.test(line));
      const placed = [...world.spec.things, ...world.spec.actors].map(
        ({ id, spec }) => `${id}@${spec.start ?? spec.between ?? "-"}`,
      );
      return [`# ${seed} ${size} ${floors}: ${state.hash}`, ...walls, placed.join(" ")].join("\n");
    }),
  );
  await expect(`${entries.join("\n\n")}\n`).toMatchFileSnapshot("../fixtures/pinned-mazes.txt");
});

it("builds a large maze in many steps, whose shares run from 0 to 1", () => {
  const shares = [...mazeSteps(recipeOf("steps", "400x400", 1))];
  expect(shares.length).toBeGreaterThan(10);
  expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...shares)).toBeLessThanOrEqual(1);
  expect(shares.at(-1)).toBeGreaterThan(0.9);
});
