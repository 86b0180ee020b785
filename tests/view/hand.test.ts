import { Color, PerspectiveCamera, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { BODY_RADIUS, offset } from "../../src/plan/measures.ts";
import { transformStance } from "../../src/plan/transform.ts";
import { GhostView } from "../../src/view/actors/ghost-view.ts";
import { HAND, Hand } from "../../src/view/actors/hand.ts";
import { figureOf, handModel } from "../../src/view/models/catalogue.ts";
import { COLOURS } from "../../src/world/kit.ts";
import { FigureRig } from "./figure-rig.ts";

const START = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0 };
const TICK = 1 / 60;
const modelOf = (great = false) => handModel(figureOf({ model: "adventurer" }), great);

function pointsOf({ model, matrix, motion }) {
  const joints = model.pose(motion);
  const { position, surface } = model.geometry.attributes;
  return Array.from({ length: position.count }, (_, index) =>
    new Vector3()
      .fromBufferAttribute(position, index)
      .applyMatrix4(joints[surface.getZ(index)])
      .applyMatrix4(matrix),
  );
}

/** The eye in each frame of some spells of walking and turning. */
function walk(spells, tick = TICK) {
  const eyes = [START];
  for (const { seconds, speed = 0, turn = 0 } of spells) {
    for (let frame = 0; frame < Math.round(seconds / tick); frame++) {
      const eye = eyes.at(-1);
      eyes.push({ ...offset(eye, speed * tick), yaw: eye.yaw + turn * tick, pitch: 0 });
    }
  }
  return eyes;
}

function carry(eyes, { still = false, tick = TICK } = {}) {
  const hand = new Hand();
  return eyes.map((eye) => ({
    ...hand.showing(eye, "room", modelOf(), 0, tick, still).motion.dangle,
    swing: { ...hand.swing },
  }));
}

describe.each([false, true])("with the great lantern: %s", (great) => {
  test.each([
    [60, 16 / 9],
    [45, 21 / 9],
    [100, 21 / 9],
    [89, 9 / 16],
    [100, 9 / 19],
    [100, 4 / 3],
  ])("it is low on the right, and its arm runs off the edge, at %d degrees and %d", (fieldOfView, aspect) => {
    const hand = new Hand();
    hand.lens = { fieldOfView, aspect };
    const camera = new PerspectiveCamera(fieldOfView, aspect, 0.05, 50);
    const points = pointsOf(hand.showing(START, "room", modelOf(great), 0, 0, true));
    const seen = points.filter((point) => point.clone().project(camera).x < 1);
    expect(Math.max(...seen.map((point) => point.length()))).toBeLessThan(BODY_RADIUS);
    for (const point of points) point.project(camera);
    expect(seen.length).toBeGreaterThan(points.length * 0.9);
    expect(seen.filter(({ x, y, z }) => x < 0.15 || y > -0.4 || z < -1)).toEqual([]);
    expect(Math.max(...points.map(({ x }) => x))).toBeGreaterThan(1.03);
    expect(hand.position.project(camera).y).toBeGreaterThan(-0.95);
  });
});

test("it wears the colour of whoever the player is, and holds the great lantern when they do", () => {
  const rig = new FigureRig("figures");
  const { state } = rig;
  const wears = (id) => {
    const cloth = new Color(COLOURS[state.world.entity(id).spec.look.colour]);
    const { color } = rig.shown(HAND).model.geometry.attributes;
    const paints = Array.from({ length: color.count }, (_, index) =>
      new Color().fromBufferAttribute(color, index),
    );
    return paints.some((paint) => paint.getHex() === cloth.getHex());
  };
  expect([wears("hero"), wears("wren")]).toEqual([true, false]);
  state.joined.set("wren", true);
  rig.play({ verb: "switch", target: "wren" });
  rig.frame();
  expect([wears("hero"), wears("wren")]).toEqual([false, true]);
  const { reach } = rig.shown(HAND).model.lights[0];
  state.place.set("lantern", "wren");
  rig.frame();
  expect(rig.shown(HAND).model.lights[0].reach).toBeGreaterThan(reach);
});

test.each([1 / 144, 1 / 60, 1 / 12])(
  "the lantern is left behind, swings on at a stop, and settles: %d s",
  (tick) => {
    const frames = carry(walk([{ seconds: 3, speed: 3.5 }, { seconds: 6 }], tick), { tick });
    const at = (seconds) => frames[Math.round(seconds / tick)].ahead;
    expect(at(0.25)).toBeLessThan(-0.15);
    expect(at(3.25)).toBeGreaterThan(0.15);
    expect(at(3.7)).toBeLessThan(-0.05);
    expect(Math.abs(at(9))).toBeLessThan(0.002);
  },
);

test("it swings out to the right on a turn to the left, and never by more than some centimetres", () => {
  expect(carry(walk([{ seconds: 0.25, turn: 2.3 }])).at(-1).swing.right).toBeGreaterThan(0.02);
  const shaking = Array.from({ length: 12 }, (_, index) => ({
    seconds: 0.45,
    speed: 6,
    turn: index % 2 ? 30 : -30,
  }));
  const swings = carry(walk(shaking)).flatMap(({ swing }) => [swing.right, swing.up]);
  expect(Math.max(...swings.map(Math.abs))).toBeLessThan(0.1);
});

test("with reduced motion it is still", () => {
  const frames = carry(walk([{ seconds: 1, speed: 3.5, turn: 1 }]), { still: true });
  expect(
    frames.flatMap(({ right, ahead, swing }) => [right, ahead, swing.right, swing.up]).filter(Boolean),
  ).toEqual([]);
});

describe.each([
  ["to another room", { x: 256, y: 3, z: -40, yaw: 1 }],
  ["back into its own", { x: 0, y: 0, z: -14, yaw: Math.PI }],
])("through a portal %s", (_, transform) => {
  const plain = walk([{ seconds: 3, speed: 3.5 }]);
  const leaping = plain.map((eye, frame) => (frame > 120 ? transformStance(transform, eye) : eye));

  test("the hand swings as it would have done", () => {
    const expected = carry(plain);
    for (const [frame, { right, ahead }] of carry(leaping).entries()) {
      expect(right).toBeCloseTo(expected[frame].right, 3);
      expect(ahead).toBeCloseTo(expected[frame].ahead, 3);
    }
  });

  test("a ghost keeps its stride", () => {
    const ghost = new GhostView();
    const paces = leaping.map((stance) => {
      ghost.place = { stance, room: "room" };
      return ghost.showing(1, TICK).motion.pace;
    });
    for (const pace of paces.slice(60)) expect(pace).toBeCloseTo(3.5);
  });
});
