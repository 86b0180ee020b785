import { Mesh, Raycaster, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { cutOpenings } from "../../src/plan/cut-openings.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { GRID } from "../../src/plan/grid.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { insetOf, wallsOf } from "../../src/plan/outline.ts";
import { outlineOf, terracesOf } from "../../src/plan/outlines.ts";
import { doorwayIn } from "../../src/plan/places/passages.ts";
import { isOverPit, terraceFloorAt } from "../../src/plan/terraces.ts";
import { requestFor } from "../../src/view/scenery/build.ts";
import { SceneryStore } from "../../src/view/scenery/store.ts";
import { INDOOR_PLANS } from "../../src/world/places.ts";
import { mazeOf } from "../maze/mazes.ts";
import "./whole-kit.ts";

const world = mazeOf("gallery 1", "8x8");
const centre = { x: 0, y: 0, z: 0 };

/** A room of the catalogue, with one doorway to the south. */
function planOf(form, half, scene) {
  const { outline, wallIndexes } = cutOpenings(outlineOf(form, half, 3), [{ yaw: Math.PI, halfLength: 1.6 }]);
  const [walls, terraces] = [wallsOf(centre, outline, 0.7), terracesOf(form, half)];
  const bareRoom = (room, find) => {
    const usual = GRID.bareRoom(room, find);
    return {
      id: room.id,
      shape: "chamber",
      seed: [0, 0],
      ...{ centre, scene, form, outline, walls, terraces, height: 3 + half / 2 },
      doorways: [{ ...usual.doorways[0], ...doorwayIn(walls[wallIndexes[0]]), mouth: undefined }],
      floorAt: (point) => terraceFloorAt(centre, terraces, point),
      isLevel: terraces.length === 0,
    };
  };
  return new FloorPlan(world, { centreOf: GRID.centreOf, bareRoom });
}

describe.each([
  ["cellar", 3.2],
  ["library", 5],
  ["cave", 7.5],
])("a %s that reaches %d m", (scene, half) => {
  it.each(INDOOR_PLANS)("as a %s has a floor and a roof all over, and lamps to match", (form) => {
    const plan = planOf(form, half, scene);
    const room = plan.room(world.start);
    const { mesh, lamps } = new SceneryStore(plan).get(requestFor(plan, [room]));
    expect(mesh.geometry.attributes.position.count).toBeLessThan(2 ** 16);
    for (const { array } of Object.values(mesh.geometry.attributes))
      expect(array.every(Number.isFinite)).toBe(true);
    expect(lamps.filter(({ source }) => source).length).toBeGreaterThanOrEqual(half > 4 ? 5 : 3);

    const solid = new Mesh(mesh.geometry);
    const faults = [];
    for (let sample = 0; sample < 30; sample++) {
      const out = half * 1.2 * Math.sqrt((sample + 0.5) / 30);
      const place = new Vector3(Math.cos(sample * 2.4) * out, 0, Math.sin(sample * 2.4) * out);
      if (insetOf(room, place) < 0.5 || isOverPit(room, place, 0.3) !== isOverPit(room, place, -0.4))
        continue;
      if (isOverPit(room, place) && isClear(room, place)) faults.push(["open pit", place]);
      place.y = room.floorAt(place) + 1.5;
      const reach = (y) => new Raycaster(place, new Vector3(0, y, 0)).intersectObject(solid)[0]?.distance;
      if (!(Math.abs(reach(-1) - 1.5) < 0.1)) faults.push(["floor", place, reach(-1)]);
      if (!(reach(1) > 0.4)) faults.push(["roof", place, reach(1)]);
    }
    expect(faults).toEqual([]);
  });
});
