import { Box3, Mesh, Raycaster, Vector3 } from "three";
import { describe, expect, it, vi } from "vitest";
import { compassOf, EYE_HEIGHT, offset, stanceAt } from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { insetOf } from "../../src/plan/outline.ts";
import { roomsIn, trianglesIn } from "../../src/view/frame/draw.ts";
import { RoomLight } from "../../src/view/light/room-light.ts";
import { requestFor } from "../../src/view/scenery/build.ts";
import { SceneryStore } from "../../src/view/scenery/store.ts";
import { LAYERS } from "../../src/view/textures/layers.ts";
import { turned } from "../../src/world/direction.ts";
import { WING_SCENES } from "../../src/world/kit.ts";
import { mazeOf } from "../maze/mazes.ts";
import { eyeIn, rig } from "./frame-rig.ts";

const { plan, composer, state } = rig(mazeOf("architecture", "16x16", 2));
const ROOMS = [...plan.world.rooms()].map(({ id }) => plan.room(id));
/** It starts in one of the four bays of a library. */
const fox = rig(mazeOf("amber-fox"));
const MOST_TRIANGLES = 10_000;
// How far it gets depends on the clock.
vi.spyOn(composer.lookahead, "advance").mockReturnValue(false);

const frameFrom = (room, eye) => composer.compose(eye, room.id, 0, true);
const meshOf = (room) => new SceneryStore(plan).get(requestFor(plan, [room])).mesh.geometry;

/** How far a line from a point of the world goes before it meets a room's scenery. */
function reach(room, from, toward) {
  const ray = new Raycaster(new Vector3().subVectors(from, room.centre), new Vector3().copy(toward));
  return ray.intersectObject(new Mesh(meshOf(room)))[0]?.distance;
}

describe.each(WING_SCENES)("each plan of the %s", (scene) => {
  const kindOf = ({ shape, form, terraces, doorways, well }) =>
    [shape, form, terraces.length, doorways.some(({ isJoin }) => isJoin), well?.isOverhead].join();
  const rooms = ROOMS.filter((room) => room.scene === scene && !room.staircase);
  const samples = [...new Map(rooms.map((room) => [kindOf(room), room])).values()];

  it("is within its share of triangles, out of a walker's way, and shows nothing in the next cell", () => {
    expect(samples.length).toBeGreaterThan(10);
    const faults = samples.flatMap((room) => {
      const geometry = meshOf(room);
      const points = Array.from(new Set(geometry.index.array), (at) =>
        new Vector3().fromBufferAttribute(geometry.attributes.position, at).add(room.centre),
      );
      const isInTheWay = (point) => {
        const feet = { ...point, y: room.floorAt(point) };
        return (
          Math.abs(point.y - feet.y - 1.45) < 0.4 && insetOf(room, feet) > 0 && isClear(room, feet, 0.29)
        );
      };
      const isNextDoor = ({ x, z }) =>
        Math.max(Math.abs(x - room.centre.x), Math.abs(z - room.centre.z)) > 3.78;
      return [
        trianglesIn(geometry) > MOST_TRIANGLES && trianglesIn(geometry),
        points.find(isInTheWay)?.sub(room.centre).toArray().join(),
        points.find(isNextDoor)?.sub(room.centre).toArray().join(),
      ].flatMap((fault) => (fault ? [`${room.id} ${kindOf(room)}: ${fault}`] : []));
    });
    expect(faults).toEqual([]);
  });
});

it("a library has no wall behind its books, and no hole beside them", () => {
  const room = fox.plan.room(fox.state.room.id);
  const wall = room.walls.find((one) => room.doorways.every((doorway) => doorway.wall !== one));
  const mesh = new Mesh(new SceneryStore(fox.plan).get(requestFor(fox.plan, [room])).mesh.geometry);
  const eye = new Vector3(0.4, EYE_HEIGHT, 0.3);
  const layersMet = Array.from({ length: 600 }, (_, ray) => {
    const right = (2 * ((ray * 0.618) % 1) - 1) * wall.halfLength;
    const way = new Vector3().subVectors(offset(wall, 0, right, (ray / 600) * 5), room.centre).sub(eye);
    return new Raycaster(eye, way.normalize())
      .intersectObject(mesh)
      .map(({ face }) => LAYERS[mesh.geometry.attributes.surface.getX(face.a)]);
  });
  expect([...layersMet.keys()].filter((ray) => layersMet[ray].length === 0)).toEqual([]);
  const throughBooks = layersMet.filter(([first]) => first === "books");
  expect(throughBooks.length).toBeGreaterThan(100);
  expect(throughBooks.filter((layers) => layers.includes("damask")).length).toBeLessThan(
    throughBooks.length / 5,
  );
});

it("the far bay of a hall is drawn on both sides of its pier, and not behind it", () => {
  const room = fox.plan.room(fox.state.room.id);
  const { draws } = fox.composer.compose(eyeIn(room, "east", 1.6), room.id, 0, true);
  const drawsOf = (id) => draws.filter(({ rooms }) => rooms?.includes(id));
  const [left, right] = drawsOf("r1-5-0")
    .map(({ window }) => window)
    .sort((one, other) => one.left - other.left);
  expect(right.left - left.right).toBeGreaterThan(0.2);
  expect(drawsOf("r1-6-0")).toHaveLength(1);
});

it("a model is lit by every lamp that reaches it, however high, and by no other", () => {
  const light = new RoomLight(new Vector3(), [0, 0, 0], 1);
  const places = { above: [0, 6, 0], beside: [3.9, 0, 0], beyond: [3.9, 0, 3.9] };
  for (const [name, at] of Object.entries(places))
    light.addLamp(new Vector3(...at), name, 3, name === "above");
  const box = new Box3(new Vector3(-1, 0, -1), new Vector3(1, 1, 1));
  const lampsFor = (...need) => light.lampsFor(...need).map(({ colour }) => colour);
  expect(lampsFor(box, false)).toEqual(["above", "beside"]);
  expect(lampsFor(undefined, true)).toEqual(["beside", "beyond"]);
});

it("a model takes the light of the doorways that are near it, and of any that a brighter room shines through", () => {
  const light = new RoomLight(new Vector3(10, 0, 0), [0, 0, 0], 1);
  const at = (x) => ({ x, y: 0, z: 0, yaw: 0 });
  light.addSill(at(12.9), "near", 1);
  light.addSill(at(13.1), "far", 1);
  light.addSill(at(17), "bright", 1, [0, 0.1, 0]);
  const sillsFor = (bounds) => light.sillsFor(bounds).map(({ colour }) => colour);
  expect(sillsFor(new Box3(new Vector3(-1, 0, -1), new Vector3(1, 1, 1)))).toEqual(["near", "bright"]);
  expect(sillsFor(undefined)).toEqual(["near", "far", "bright"]);
});

it("a window shows the room next door to one who faces it, and its transom stops a beam", () => {
  const room = ROOMS.find(({ windows, isLevel }) => windows && isLevel);
  const [{ wall, neighbour }] = room.windows;
  const side = compassOf(wall.yaw);
  expect(roomsIn(frameFrom(room, eyeIn(room, side, -1)))).toContain(neighbour);
  expect(roomsIn(frameFrom(room, eyeIn(room, turned(side, 2), -1)))).not.toContain(neighbour);
  const ahead = { ...wall.outward, y: 0 };
  expect(reach(room, offset(wall, -1, 0, EYE_HEIGHT), ahead)).toBeUndefined();
  expect(reach(room, offset(wall, -1, 0, 2.1), ahead)).toBeCloseTo(1, 1);
});

it("a well shows each of its rooms from the other, through a hole in the floor and one in the roof", () => {
  const upper = ROOMS.find(({ well }) => well?.isOverhead === false);
  const lower = plan.room(upper.well.neighbour);
  const seen = (room, pitch) => roomsIn(frameFrom(room, { ...eyeIn(room, "north", 1.6), pitch }));
  expect(seen(upper, -0.8)).toContain(lower.id);
  expect(seen(upper, 0.8)).not.toContain(lower.id);
  expect(seen(lower, 1.1)).toContain(upper.id);
  expect(seen(lower, -0.3)).not.toContain(upper.id);
  const aside = (room) => offset(stanceAt(room.centre, 0), 0.6, 0.1, 1);
  expect(reach(upper, aside(upper), { x: 0, y: -1, z: 0 })).toBeUndefined();
  expect(reach(lower, aside(lower), { x: 0, y: 1, z: 0 })).toBeUndefined();
});

it("the bays of a hall share their dusk, and the lamps of one light the next", () => {
  const room = ROOMS.find(
    ({ doorways, props }) => doorways.filter(({ isJoin }) => isJoin).length === 1 && props.length < 2,
  );
  const { side, neighbour } = room.doorways.find(({ isJoin }) => isJoin);
  const lights = () => {
    const { draws } = frameFrom(room, eyeIn(room, side, 2));
    return [room.id, neighbour].map((id) => draws.find(({ rooms }) => rooms?.includes(id)).light);
  };
  const [, unlit] = lights();
  state.visited.set(room.id, true);
  const [near, far] = lights();
  expect(far.dusk).not.toEqual(unlit.dusk);
  expect(far.dusk).toEqual(near.dusk.map((value) => expect.closeTo(value)));
  expect(far.lamps.length).toBeGreaterThan(unlit.lamps.length);
});
