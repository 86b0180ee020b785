import { Vector3 } from "three";
import { expect, it } from "vitest";
import { openWorld } from "../../src/formats/open-world.ts";
import { offset } from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { trianglesIn } from "../../src/view/frame/draw.ts";
import { GRADES } from "../../src/view/quality.ts";
import { folder, open } from "../formats/worlds.ts";
import { eyeIn, rig } from "./frame-rig.ts";
import { TWISTY } from "./twisty.ts";

const twisty = () => rig(open({ "level.yaml": TWISTY }).loaded.world);
const frameOf = ({ plan, composer }, room, side, grade = GRADES.high) =>
  composer.compose(eyeIn(plan.room(room), side, -2), room, 1, true, grade);

it("low quality has no moving shadows", () => {
  expect(frameOf(twisty(), "hub", "north", GRADES.low).shadows).toBeUndefined();
});

it("indoors the lantern has a map for its own room, and one for the room through the nearest portal", () => {
  const { shadows, camera, lantern } = frameOf(twisty(), "hub", "north");
  const rooms = shadows.map(({ casters }) => casters.flatMap(({ rooms = [] }) => rooms));
  expect([rooms, shadows.map(({ isSun }) => isSun)]).toEqual([
    [["hub"], ["study"]],
    [false, false],
  ]);
  expect(shadows[0].casters.filter(({ inHand }) => inHand)).toEqual([]);
  const ahead = new Vector3().subVectors(lantern.at, camera.eye).add({ x: 0, y: 0, z: -3 });
  const { x, y } = ahead.applyMatrix4(shadows[0].matrix);
  expect([x, y]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
});

it("the lantern is drawn in beside a wall, so that its light is never inside one", () => {
  const { plan, composer } = twisty();
  const room = plan.room("hub");
  const wall = room.walls.find(
    (one) => one.halfLength > 1.5 && room.doorways.every((way) => way.wall !== one),
  );
  const eye = { ...offset(wall, -0.3, 0, 1.6), yaw: wall.yaw + Math.PI / 2, pitch: 0 };
  const { at } = composer.compose(eye, "hub", 1, true, GRADES.high).lantern;
  expect(isClear(room, { ...at, y: room.centre.y }, 0.05)).toBe(true);
});

it("out of doors what is behind the eye casts the sun's shadows too", () => {
  const view = rig(openWorld(folder("levels/lancaster")).loaded.world);
  const maps = ["north", "south"].map((side) => frameOf(view, "columbia", side).shadows[0]);
  const [one, other] = maps.map(({ casters }) => casters.flatMap(({ showing }) => showing?.id ?? []).sort());
  expect(one).toEqual(other);
  expect(one).toEqual(expect.arrayContaining(view.plan.room("columbia").props.map(({ thing }) => thing)));
  const land = maps[0].casters.find(({ rooms }) => rooms?.includes("columbia"));
  expect([maps[0].isSun, land.cutout.triangles]).toEqual([true, trianglesIn(land.geometry)]);
});
