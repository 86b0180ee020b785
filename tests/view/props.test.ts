import { Box3, Triangle, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import {
  BACKDROP,
  CENTRE_PROP_RADIUS,
  EYE_HEIGHT,
  HUNG_PROP,
  STANDING_PROP,
} from "../../src/plan/measures.ts";
import { trianglesIn } from "../../src/view/frame/draw.ts";
import { boxInMotion, MODEL_KINDS } from "../../src/view/frame/draw-collector.ts";
import { propModel } from "../../src/view/models/catalogue.ts";
import { AT_REST, type Model, type ModelMotion } from "../../src/view/models/model.ts";
import { EMBLEMS, type Mark, PROP_SPOTS, type PropModel } from "../../src/world/kit.ts";
import "./whole-kit.ts";

const PROPS = Object.keys(PROP_SPOTS) as PropModel[];
const MARKS: Mark[] = [
  { colour: "red", emblem: "sun" },
  { colour: "blue", emblem: "moon" },
  { colour: "green", emblem: "leaf" },
];
const ACTIVE: ModelMotion = { ...AT_REST, active: 1 };
const MOMENTS = [0, 0.13, 0.7, 2.9, 7.3, 11.1, 4000].flatMap((time) => [
  { ...AT_REST, time },
  { ...AT_REST, time, sinceTouched: time },
  { ...AT_REST, time, active: 0.5 },
  { ...ACTIVE, time },
  { ...ACTIVE, time, setting: 1, aim: time },
]);
const TRIANGLES = { centre: 3000, backdrop: 2500, standing: 800, hung: 800, flat: 800, overhead: 1200 };
const SLACK = 0.02;
/** Feet and boulders are bedded in the floor. */
const BEDDING = 0.15;
/** What opens may swing this far past its envelope. */
const SWING: Partial<Record<PropModel, number>> = { vault: 0.5, moonflower: 0.2 };

const modelOf = (model: PropModel, marks = MARKS) => propModel({ model, marks });

function posed(model: Model, motion: ModelMotion) {
  const matrices = model.pose(motion);
  const { position, surface } = model.geometry.attributes;
  return Array.from({ length: position?.count ?? 0 }, (_, vertex) => {
    const matrix = matrices[surface?.getZ(vertex) ?? -1];
    if (!position || !matrix) throw new Error(`Vertex ${vertex} has no joint.`);
    return new Vector3().fromBufferAttribute(position, vertex).applyMatrix4(matrix);
  });
}

/** The faces that can be seen in a pose, with their colours. */
function faces(model: Model, motion: ModelMotion) {
  const points = posed(model, motion);
  const colours = model.geometry.getAttribute("color").array;
  const corners = model.geometry.index?.array ?? [];
  return Array.from({ length: trianglesIn(model.geometry) }, (_, face) => {
    const [a, b, c] = [corners[face * 3], corners[face * 3 + 1], corners[face * 3 + 2]];
    return {
      triangle: new Triangle(points[a], points[b], points[c]),
      colour: colours.slice(a * 3, a * 3 + 3).join(),
    };
  }).filter(({ triangle }) => triangle.getArea() > 1e-8);
}

/** How far a point lies outside the room that a prop is given. */
function overreach(prop: PropModel, { x, y, z }: Vector3) {
  const radius = Math.hypot(x, z);
  switch (PROP_SPOTS[prop]) {
    case "centre":
      return Math.max(radius - (y < 2.3 ? CENTRE_PROP_RADIUS : 2.4), y - 5, -y - BEDDING);
    case "backdrop": {
      const { width, depth, height } = BACKDROP;
      return Math.max(Math.abs(x) - width / 2, Math.abs(z) - depth / 2, y - height, -y - BEDDING);
    }
    case "flat":
      return Math.max(radius - 1.6, y - 0.04 + SLACK, -y);
    case "overhead":
      return Math.max(radius - 0.6, EYE_HEIGHT + 0.15 - y, y - AT_REST.hook.height);
    case "standing": {
      const { width, depth, height } = STANDING_PROP;
      return Math.max(Math.abs(x) - width / 2, z - depth, -z, y - height, -y - BEDDING);
    }
    case "hung": {
      const { width, depth, bottom, top } = HUNG_PROP;
      return Math.max(Math.abs(x) - width / 2, z - depth, -z, y - top, bottom - y);
    }
  }
}

describe.each(PROPS)("%s", (prop) => {
  test("keeps to its triangles, joints and lights", () => {
    const { geometry, joints, lights } = modelOf(prop);
    const triangles = trianglesIn(geometry);
    expect(triangles).toBeLessThanOrEqual(TRIANGLES[PROP_SPOTS[prop]]);
    expect(joints.length).toBeLessThanOrEqual(12);
    expect(lights.length).toBeLessThanOrEqual(2);
  });

  test("never moves out of the box by which it is judged to be in view", () => {
    const model = modelOf(prop);
    const kind = PROP_SPOTS[prop] === "backdrop" ? MODEL_KINDS.backdrop : MODEL_KINDS.prop;
    const box = boxInMotion(model, kind).expandByScalar(SLACK);
    expect(
      MOMENTS.filter((motion) => !posed(model, motion).every((point) => box.containsPoint(point))),
    ).toEqual([]);
  });

  test("is finite and inside its envelope in every pose", () => {
    const model = modelOf(prop);
    expect(model.geometry.getAttribute("normal").array.every(Number.isFinite)).toBe(true);
    for (const motion of MOMENTS) {
      const points = posed(model, motion);
      expect(points.every(({ x, y, z }) => Number.isFinite(x + y + z))).toBe(true);
      const worst = points.reduce((one, other) =>
        overreach(prop, other) > overreach(prop, one) ? other : one,
      );
      const allowed = SLACK + (motion.active > 0 ? (SWING[prop] ?? 0) : 0);
      expect(overreach(prop, worst), `at ${worst.toArray()}`).toBeLessThanOrEqual(allowed);
    }
  });

  test("has no faces of different colours that fight over one plane", () => {
    const planes = new Map<string, ReturnType<typeof faces>>();
    const hasWall = ["standing", "hung"].includes(PROP_SPOTS[prop]);
    const fights = new Set<string>();
    for (const face of faces(modelOf(prop), ACTIVE)) {
      const normal = face.triangle.getNormal(new Vector3());
      const distance = normal.dot(face.triangle.a);
      const againstFloorOrWall =
        Math.abs(distance) < 1e-4 && (normal.y < -0.999 || (hasWall && normal.z < -0.999));
      if (againstFloorOrWall) continue;
      const plane = [...normal.toArray(), distance].map((value) => Math.round(value * 1000) + 0).join();
      const others = planes.get(plane) ?? [];
      for (const other of others.filter(({ colour }) => colour !== face.colour)) {
        for (const [one, two] of [
          [face, other],
          [other, face],
        ] as const) {
          const middle = one.triangle.getMidpoint(new Vector3());
          if (two.triangle.containsPoint(middle))
            fights.add(
              middle
                .toArray()
                .map((value) => value.toFixed(2))
                .join(),
            );
        }
      }
      planes.set(plane, [...others, face]);
    }
    expect([...fights].slice(0, 3)).toEqual([]);
  });
});

const LANDMARKS = PROPS.filter(
  (prop) => PROP_SPOTS[prop] === "centre" && !["buggy", "statue"].includes(prop),
);

test.each(LANDMARKS)("%s moves once it is whole", (prop) => {
  const model = modelOf(prop);
  expect(posed(model, { ...ACTIVE, time: 1 })).not.toEqual(posed(model, ACTIVE));
});

test.each(["well", "orrery", "great-crystal", "great-tree", "great-clock", "plate", "music-box"] as const)(
  "%s shows more once it is active",
  (prop) => {
    expect(faces(modelOf(prop), ACTIVE).length).toBeGreaterThan(faces(modelOf(prop), AT_REST).length);
  },
);

test.each(["vault", "coffer", "basin", "music-box", "moonflower", "nest"] as const)(
  "%s has a socket over its footprint",
  (prop) => {
    const { socket, geometry } = modelOf(prop);
    expect(socket && (geometry.boundingBox ?? new Box3()).containsPoint(new Vector3(...socket))).toBe(true);
  },
);

test.each(["vending-machine", "bell", "pump"] as const)("%s answers a touch, then settles", (prop) => {
  const model = modelOf(prop);
  const still = posed(model, AT_REST);
  expect(posed(model, { ...AT_REST, sinceTouched: 0.25 })).not.toEqual(still);
  expect(posed(model, { ...AT_REST, sinceTouched: 5 })).toEqual(still);
});

test.each(["bell", "mural", "coffer"] as const)("%s tells emblems apart without colour", (prop) => {
  const shapes = EMBLEMS.map((emblem) =>
    modelOf(prop, [{ colour: "red", emblem }])
      .geometry.getAttribute("position")
      .array.join(),
  );
  expect(new Set(shapes).size).toBe(EMBLEMS.length);
});

test("props that look alike share a model, and others do not", () => {
  expect(modelOf("mural", [...MARKS])).toBe(modelOf("mural"));
  expect(modelOf("mural", [...MARKS].reverse())).not.toBe(modelOf("mural"));
  expect(propModel({ model: "wheel", colour: "red" })).not.toBe(
    propModel({ model: "wheel", colour: "blue" }),
  );
});
