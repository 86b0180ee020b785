import { Triangle, Vector3 } from "three";
import { describe, expect, it, vi } from "vitest";
import { PLAIN_STEP } from "../../src/plan/transform.ts";
import { Camera, WHOLE_SCREEN } from "../../src/view/frame/camera.ts";
import { trianglesIn } from "../../src/view/frame/draw.ts";
import { roomsAhead } from "../../src/view/frame/lookahead.ts";
import { requestFor, spaceOf } from "../../src/view/scenery/build.ts";
import { MeshBuilder } from "../../src/view/scenery/mesh-builder.ts";
import { SceneryStore } from "../../src/view/scenery/store.ts";
import { COMPASS } from "../../src/world/direction.ts";
import { sweep } from "../long.ts";
import { gameOf, mazeOf } from "../maze/mazes.ts";
import { roam } from "../maze/roam.ts";
import { eyeIn, rig } from "./frame-rig.ts";

function trianglesOf({ index, drawRange }) {
  const count = Math.min(index.count, drawRange.count) / 3;
  return Array.from({ length: count }, (_, face) => [...index.array.subarray(face * 3, face * 3 + 3)]);
}

describe("the part of a room that is drawn", () => {
  const { plan, camera, state } = rig(mazeOf("patches", "6x6"));
  const room = plan.room(state.room.id);
  const { mesh } = new SceneryStore(plan).get(requestFor(plan, spaceOf(plan, room.id)));
  const whole = trianglesOf(mesh.geometry);
  const cornerAt = (vertex) =>
    new Vector3().fromBufferAttribute(mesh.geometry.attributes.position, vertex).add(room.centre);

  it.each([
    ["the whole screen", WHOLE_SCREEN, 0.6],
    ["a doorway", { left: 0.1, right: 0.4, bottom: -0.5, top: 0.2 }, 0.3],
  ])("in %s has every triangle that shows there, and few of the rest", (_, window, share) => {
    for (const side of COMPASS) {
      camera.lookFrom({ ...eyeIn(room, side, 1.2, 0.4), pitch: 0.2 });
      const eye = new Vector3().subVectors(camera.eye, room.centre);
      const cutout = mesh.within(camera.frustumOf(window, PLAIN_STEP, room.centre), eye);
      cutout.select();
      const drawn = new Set(trianglesOf(mesh.geometry).map(String));
      const shows = ({ x, y } = {}) =>
        x > window.left && x < window.right && y > window.bottom && y < window.top;
      const sightOf = (corners) => cornerAt(corners[0]).sub(camera.eye);
      const facing = (corners) =>
        new Triangle(...corners.map(cornerAt)).getNormal(new Vector3()).dot(sightOf(corners));
      const inWindow = whole.filter((corners) => corners.some((at) => shows(camera.project(cornerAt(at)))));
      const showing = inWindow.filter((corners) => facing(corners) < -1e-5);
      expect(showing.length).toBeGreaterThan(0);
      expect(showing.filter((corners) => !drawn.has(String(corners)))).toEqual([]);
      expect(whole.filter((corners) => facing(corners) > 1e-5 && drawn.has(String(corners)))).toEqual([]);
      expect(cutout.triangles).toBeGreaterThan(drawn.size);
      cutout.select(true);
      expect(cutout.triangles).toBe(mesh.geometry.drawRange.count / 3);
      expect(cutout.triangles).toBeLessThan(share * trianglesIn(mesh.geometry));
    }
  });
});

it("once the work ahead is done, no view from the next room has any scenery to build", () => {
  const { plan, composer, state } = rig(mazeOf("ahead", "8x8", 1));
  const here = plan.room(state.room.id);
  expect([...roomsAhead(plan, here.id)].length).toBeLessThanOrEqual(24);
  composer.compose(eyeIn(here, "north"), here.id, 0, true);
  const built = vi.spyOn(MeshBuilder.prototype, "finish");
  while (composer.lookahead.advance(here.id, 1));
  built.mockClear();
  vi.spyOn(composer.lookahead, "advance").mockReturnValue(false);
  const next = plan.room(here.doorways[0].neighbour);
  for (const side of COMPASS) composer.compose(eyeIn(next, side), next.id, 0, true);
  expect(built).not.toHaveBeenCalled();
  built.mockRestore();
});

/** Draws a frame in each room of a walk, facing the way that it goes. */
function* framesAlong(game, rooms) {
  const { plan, composer } = rig(game.world, game.state);
  // How far it gets depends on the clock.
  vi.spyOn(composer.lookahead, "advance").mockReturnValue(false);
  for (const word of roam(game, rooms)) {
    const room = plan.room(game.state.room.id);
    yield composer.compose(eyeIn(room, COMPASS.includes(word) ? word : "north"), room.id, 0, true);
  }
}

it("a long walk holds no more meshes at its end than half way", () => {
  const live = new Set();
  const counts = [];
  for (const { draws } of framesAlong(gameOf("far", "100x100"), 240)) {
    for (const { geometry } of draws.filter(({ geometry }) => !live.has(geometry))) {
      live.add(geometry);
      geometry.addEventListener("dispose", () => live.delete(geometry));
    }
    counts.push(live.size);
  }
  const half = counts.length >> 1;
  expect(counts.length).toBeGreaterThanOrEqual(239);
  expect(Math.max(...counts.slice(half))).toBeLessThanOrEqual(Math.max(...counts.slice(0, half)) + 10);
});

it("a million rooms take no more than 1.15 times the draw calls of a hundred", () => {
  const meanCalls = (size) => {
    const calls = sweep(["bench-4"], ["bench-4", "bench-6"]).flatMap((seed) =>
      [...framesAlong(gameOf(seed, size), 40)].map(({ draws }) => draws.length),
    );
    return calls.reduce((sum, count) => sum + count) / calls.length;
  };
  expect(meanCalls("1000x1000") / meanCalls("10x10")).toBeLessThanOrEqual(1.15);
});

it("draws the sky wherever the edge of the land could let it show, and not at the walker's feet", () => {
  const camera = new Camera();
  const toward = (yaw, dip) => ({ x: Math.sin(yaw), y: -Math.tan(dip), z: -Math.cos(yaw) });
  for (const pitch of [-1.4, -0.5, 0, 0.3, 1.4]) {
    camera.lookFrom({ x: 0, y: 0, z: 0, yaw: 0, pitch }, 90);
    const { bottom } = camera.above(0.14);
    const edge = [-1, -0.5, 0, 0.5, 1].flatMap((yaw) => camera.project(toward(yaw, 0.14)) ?? []);
    const onScreen = edge.filter(({ x, y }) => Math.abs(x) <= 1 && Math.abs(y) <= 1);
    expect(onScreen.filter(({ y }) => y < bottom)).toEqual([]);
    if (pitch === 0) expect([onScreen.length, bottom > -0.4]).toEqual([5, true]);
  }
});
