import { Box3, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { trianglesIn } from "../../src/view/frame/draw.ts";
import { boxInMotion, MODEL_KINDS } from "../../src/view/frame/draw-collector.ts";
import { figureOf } from "../../src/view/models/catalogue.ts";
import { STROLL } from "../../src/view/models/figures/figure.ts";
import { AT_REST } from "../../src/view/models/model.ts";
import { FIGURE_MODELS } from "../../src/world/kit.ts";
import "./whole-kit.ts";

const LOOKS = [...FIGURE_MODELS.map((model) => ({ model })), { model: "adventurer", colour: "red" }] as const;
const POSES = ["sitting", "sleeping", "sniffing", "guarding"] as const;

function posed({ geometry, pose }, motion = {}) {
  const matrices = pose({ ...AT_REST, ...motion });
  const { position, surface } = geometry.attributes;
  return Array.from({ length: position.count }, (_, index) =>
    new Vector3().fromBufferAttribute(position, index).applyMatrix4(matrices[surface.getZ(index)]),
  );
}

const boundsOf = (model, motion = {}) => new Box3().setFromPoints(posed(model, motion));

function farthestMove(model, from, to) {
  const before = posed(model, from);
  return Math.max(...posed(model, to).map((point, index) => point.distanceTo(before[index])));
}

describe.each(LOOKS)("%o", (look) => {
  const { model, height, seatedHeight, metresPerSecond: pace } = figureOf(look);

  test("keeps to its budgets", () => {
    expect(trianglesIn(model.geometry)).toBeLessThanOrEqual(2500);
    expect(model.joints.length).toBeLessThanOrEqual(16);
    expect([...model.geometry.attributes.normal.array].every(Number.isFinite)).toBe(true);
  });

  test("never moves out of the box by which it is judged to be in view", () => {
    const motions = [
      ...POSES.map((pose) => ({ pose, active: 1 })),
      { walking: 1, pace },
      { walking: 1, pace, time: 0.1 },
      { pointing: 1, gaze: { yaw: 1, pitch: 0 } },
    ];
    const box = boxInMotion(model, MODEL_KINDS.actor);
    expect(motions.filter((motion) => !box.containsBox(boundsOf(model, motion)))).toEqual([]);
  });

  test("is as tall as it says, so that speech is shown at its head", () => {
    expect(Math.abs(boundsOf(model).max.y - height)).toBeLessThan(0.12);
    const seated = boundsOf(model, { pose: "sitting", active: 1 });
    expect(Math.abs(seated.max.y - seatedHeight)).toBeLessThan(0.12);
  });

  test.each([undefined, ...POSES])("rests on the floor when %s", (pose) => {
    for (const time of [0, 3.6, 8.1, 9.5, 12.4]) {
      const { min } = boundsOf(model, { pose, active: 1, time });
      expect(min.y).toBeGreaterThan(-0.09);
      expect(min.y).toBeLessThan(0.04);
    }
  });

  test("has a finite, invertible pose for every motion", () => {
    const gaze = { yaw: 1, pitch: -0.4 };
    for (const pose of [undefined, ...POSES]) {
      for (let step = 0; step < 60; step++) {
        const shares = {
          active: (step % 3) / 2,
          walking: (step % 5) / 4,
          speaking: step % 2,
          pace: step / 6,
        };
        const matrices = model.pose({ ...AT_REST, ...shares, pose, gaze, time: step * 0.37 });
        expect(matrices.every((matrix) => matrix.determinant() > 0)).toBe(true);
      }
    }
  });

  test.each([
    [
      "strolls",
      { walking: STROLL, pace: pace / 2, time: 0.15 },
      { walking: STROLL, pace: pace / 2, time: 0.4 },
      0.1,
    ],
    ["hurries", { walking: 1, pace, time: 0 }, { walking: 1, pace, time: 0.1 }, 0.1],
    ["moves as it speaks", {}, { speaking: 1 }, 0.015],
    ["points", { speaking: 1 }, { speaking: 1, pointing: 1 }, 0.15],
    ["follows a gaze", {}, { gaze: { yaw: 0.8, pitch: 0 } }, 0.1],
  ])("%s", (_, from, to, metres) => {
    expect(farthestMove(model, from, to)).toBeGreaterThan(metres);
  });

  test("keeps a foot still on the floor for much of a stroll", () => {
    const STEP_SECONDS = 0.02;
    const soles = posed(model).flatMap(({ y }, index) => (y < 0.03 ? index : []));
    const at = (step) => posed(model, { walking: STROLL, pace: pace / 2, time: step * STEP_SECONDS });
    const frames = Array.from({ length: 50 }, (_, step) => at(step));
    const planted = frames.slice(1).filter((points, step) =>
      soles.some((index) => {
        const slip = (points[index].z - frames[step][index].z) / STEP_SECONDS + pace / 2;
        return points[index].y < 0.05 && Math.abs(slip) < 0.05 * pace;
      }),
    );
    expect(planted.length / frames.length).toBeGreaterThan(look.model === "magpie" ? 0.2 : 0.6);
  });

  test("shuts its eyes to blink and to sleep", () => {
    const hiddenJoints = (motion) =>
      model.pose({ ...AT_REST, ...motion }).filter((matrix) => matrix.getMaxScaleOnAxis() < 0.01).length;
    const awake = hiddenJoints({});
    expect(hiddenJoints({ time: 3.6 })).toBe(awake + 1);
    expect(hiddenJoints({ pose: "sleeping", active: 1 })).toBe(awake + 1);
  });
});
