import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { Chart } from "../../src/plan/maps/chart.ts";
import { isClearBetween, pathWithin } from "../../src/plan/paths.ts";
import { stanceBefore } from "../../src/plan/stances.ts";
import { chained, inverseOf, PLAIN_STEP } from "../../src/plan/transform.ts";
import { FOLLY_LAYOUT, folly } from "./folly.ts";

const world = folly();
const plan = new FloorPlan(world, FOLLY_LAYOUT);

it("a doorway's transform is undone by the doorway that leads back", () => {
  const there = plan.room("hexagon").doorways.find(({ word }) => word === "north").transform;
  const back = plan.room("ell").doorways.find(({ word }) => word === "east").transform;
  expect(there.yaw).toBeCloseTo(Math.PI / 2);
  expect([chained(there, back), chained(there, inverseOf(there))]).toEqual([PLAIN_STEP, PLAIN_STEP]);
});

it("a path goes round a corner that juts into the room", () => {
  const room = plan.room("ell");
  const [from, to] = ["east", "north"].map((word) => stanceBefore(room, word));
  const path = pathWithin(room, from, to);
  expect(isClearBetween(room, from, to)).toBe(false);
  expect([path[0], path.at(-1)]).toEqual([from, to]);
  expect(path.slice(1).filter((point, index) => !isClearBetween(room, path[index], point))).toEqual([]);
});

it("a map has a room's own outline, and its ways in their true directions", () => {
  const { outline, ways } = new Chart(world, undefined, FOLLY_LAYOUT).room(world.room("hexagon"));
  expect(outline).toHaveLength(6);
  expect(ways.map(({ seamless }) => seamless)).toEqual([true, false, false]);
  expect(ways[0].toward).toEqual({ x: expect.closeTo(Math.sqrt(3) / 2), z: expect.closeTo(-0.5) });
});

it("the body, the view and the sound never ask where a room is on the grid", () => {
  const files = ["body", "view", "sound"].flatMap((folder) =>
    readdirSync(`src/${folder}`, { recursive: true }).map((name) => `src/${folder}/${name}`),
  );
  const knowsGrid = (file) => /plan\/grid|spec\.(cell|plots)|\bCOMPASS\b/.test(readFileSync(file, "utf8"));
  expect(files.filter((file) => file.endsWith(".ts") && knowsGrid(file))).toEqual([]);
});
