import { FrontSide, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import {
  BODY_RADIUS,
  DOORWAY_HALF_WIDTH,
  DOORWAY_HEIGHT,
  EYE_HEIGHT,
  measure,
  offset,
} from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { insetOf } from "../../src/plan/outline.ts";
import { arrivalStance } from "../../src/plan/stances.ts";
import { trianglesIn } from "../../src/view/frame/draw.ts";
import { roomStyle } from "../../src/view/kit.ts";
import { FINISHES } from "../../src/view/models/model.ts";
import { requestFor } from "../../src/view/scenery/build.ts";
import { Inlets } from "../../src/view/scenery/inlets.ts";
import { SceneryStore } from "../../src/view/scenery/store.ts";
import { BUILDING_FEATURES, CAVE_FEATURES, ROCKS } from "../../src/world/interiors.ts";
import { INDOOR_PLANS } from "../../src/world/places.ts";
import { roomWith, WAYS } from "../plan/indoor-rooms.ts";
import "./whole-kit.ts";
import { sweep } from "../long.ts";

const MOST_TRIANGLES = 16_000;
const RAYS = 150;

function built(fields) {
  const { plan, room } = roomWith({ props: "note", ...fields });
  const { mesh, lamps, shafts } = new SceneryStore(plan).get(requestFor(plan, [room]));
  return {
    room,
    geometry: mesh.geometry,
    counts: [mesh.geometry.attributes.position.count, lamps.length, shafts.length],
  };
}

function expectSound({ room, geometry }, mostTriangles = MOST_TRIANGLES) {
  const { position } = geometry.attributes;
  expect(position.count).toBeLessThan(2 ** 16);
  expect(trianglesIn(geometry)).toBeLessThan(mostTriangles);
  for (const { array } of Object.values(geometry.attributes)) expect(array.every(Number.isFinite)).toBe(true);
  const inTheWay = [...new Set(geometry.index.array)]
    .map((vertex) => new Vector3().fromBufferAttribute(position, vertex).add(room.centre))
    .filter(
      (point) => Math.abs(point.y - room.floorAt(point) - EYE_HEIGHT) < 0.25 && insetOf(room, point) > 0,
    )
    .filter((point) => isClear(room, { ...point, y: room.floorAt(point) }, BODY_RADIUS));
  expect(
    inTheWay.map((point) =>
      point
        .sub(room.centre)
        .toArray()
        .map((metres) => metres.toFixed(2))
        .join(),
    ),
  ).toEqual([]);
}

/** The ways of looking from a place that meet neither rock nor the end of a passage. */
function gapsSeenFrom({ room, geometry }, feet) {
  const mesh = new Mesh(geometry, new MeshBasicMaterial({ side: FrontSide }));
  const eye = offset(feet, 0, 0, EYE_HEIGHT);
  const leavesBy = (way, { sill }) => {
    const [here, on] = [measure(sill, eye), measure(sill, way.clone().add(eye))];
    const metres = -here.ahead / (on.ahead - here.ahead);
    return (
      metres > 0 &&
      Math.abs(here.right + (on.right - here.right) * metres) < 1.05 &&
      Math.abs(eye.y + way.y * metres - sill.y - 1.45) < 1.5
    );
  };
  return Array.from({ length: RAYS }, (_, ray) =>
    new Vector3().setFromSphericalCoords(1, Math.acos(0.8 - (1.5 * ray) / RAYS), ray * 2.4),
  )
    .filter(
      (way) =>
        new Raycaster(new Vector3().subVectors(eye, room.centre), way).intersectObject(mesh).length === 0,
    )
    .filter((way) => !room.doorways.some((doorway) => leavesBy(way, doorway)))
    .map((way) =>
      way
        .toArray()
        .map((part) => part.toFixed(2))
        .join(),
    );
}

describe.each(INDOOR_PLANS.filter((_, index) => index % sweep(2, 1) === 0))(
  "a cave with the plan %s",
  (plan) => {
    it.each([
      ["small", ["south", "down"]],
      ["large", ["west", "up", "northeast", "south"]],
    ])("is whole and out of a walker's way when it is %s", (size, ways) => {
      const cave = built({ scene: "cave", plan, size, ways, features: [] });
      expectSound(cave);
      for (const doorway of cave.room.doorways.slice(0, 2))
        expect(gapsSeenFrom(cave, arrivalStance(cave.room, doorway))).toEqual([]);
    });
  },
);

it.each(sweep(["library"], ["cave", "hall", "library"]))(
  "a %s with every way that there is fits in one mesh",
  (scene) => {
    for (const [plan, hasInlet] of [
      ["grotto", true],
      ["gallery", true],
      ["balcony", true],
      ["square", false],
    ]) {
      const { geometry } = built({ scene, plan, size: "large", ways: WAYS, hasInlet });
      expect(geometry.attributes.position.count, plan).toBeLessThan(2 ** 16);
    }
  },
);

it.each([...CAVE_FEATURES.map((one) => [one, "cave"]), ...BUILDING_FEATURES.map((one) => [one, "hall"])])(
  "the feature %s shows in a %s, and keeps out of a walker's way",
  (feature, scene) => {
    const [bare, featured] = [[], [feature]].map((features) => built({ scene, plan: "grotto", features }));
    expect(featured.counts).not.toEqual(bare.counts);
    expectSound(featured);
    expectSound(
      built({ scene, plan: "crawl", size: "small", ways: ["south", "north"], features: [feature] }),
    );
  },
);

it("a cave with every feature at once fits in one mesh", () => {
  const { geometry } = built({ scene: "cave", plan: "shore", size: "large", features: [...CAVE_FEATURES] });
  expect(geometry.attributes.position.count).toBeLessThan(2 ** 16);
});

it("each rock has a darkness of its own", () => {
  const depths = ROCKS.map((rock) => roomStyle(roomWith({ scene: "cave", rock }).room).air.depths.join());
  expect(new Set(depths).size).toBe(ROCKS.length);
});

it("a one-way passage into a cave is shut by a slab that fills it, and into a house by a shutter", () => {
  const [slab, shutter] = ["cave", "house"].map((scene) => {
    const { plan, room } = roomWith({ scene, hasInlet: true });
    return new Inlets(plan).shutterIn(room.id, room.doorways.at(-1), false).model.geometry;
  });
  const finishesOf = ({ attributes: { surface } }) =>
    new Set(surface.array.filter((_, index) => index % 3 === 0));
  expect([...finishesOf(slab)]).toEqual([FINISHES.indexOf("stone")]);
  expect(finishesOf(shutter).has(FINISHES.indexOf("wood"))).toBe(true);
  expect(slab.boundingBox.max.x).toBeGreaterThanOrEqual(DOORWAY_HALF_WIDTH);
  expect(slab.boundingBox.max.y).toBeGreaterThanOrEqual(DOORWAY_HEIGHT - 0.01);
});
