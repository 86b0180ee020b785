import { expect, test } from "vitest";
import { aim } from "../../src/body/aim.ts";
import { EYE_HEIGHT, offset, stanceAt, yawToward } from "../../src/plan/measures.ts";
import { open, start } from "../formats/worlds.ts";
import { shippedGame } from "../game/shipped.ts";
import { Rig } from "./rig.ts";

function walkOver(contents) {
  const rig = new Rig(start(open(contents)).game);
  const [item] = rig.state.itemsIn(rig.room.id);
  const { x, y, z } = rig.avatar.items.poseOf(item.id, rig.room.id);
  rig.walkTo({ x, y, z }, () => rig.issued.length > 0);
  return rig.issued.map(({ verb }) => verb);
}

test("a course world's item, which can have no tag, is picked up by walking over it", () => {
  const files = {
    "rooms.txt": "1\nShed\nA shed.\n-----\nEAST 2\n\n2\nYard\nA yard.\n-----\nWEST 1\n",
    "objects.txt": "LAMP\na brass lamp\n1\n",
  };
  expect(walkOver(files)).toEqual(["take"]);
});

test.each([
  ["refuse: It is too hot.", "[]", []],
  ["do: [{ end: boom }]", "[]", []],
  ["refuse: It is too hot.", "[quest]", ["take"]],
])("walking over an item that answers `%s`, tagged %s, issues %j", (answer, tags, issued) => {
  const level = `title: Shed
rooms:
  shed: { description: A shed. }
endings:
  boom: { verdict: lost, text: Boom. }
objects:
  coal:
    in: shed
    tags: ${tags}
    machine:
      states: { hot: {} }
      transitions:
        - on: take
          ${answer}
`;
  expect(walkOver({ "level.yaml": level })).toEqual(issued);
});

test("the crosshair names a prop only when it is well in view", () => {
  const { state, plan, avatar, game } = new Rig(shippedGame("williamsburg"));
  const anvil = game.world.spec.things.find(({ spec }) => spec.look?.model === "anvil");
  state.place.set(state.player.id, anvil.spec.start);
  const prop = plan.room(anvil.spec.start).props.find(({ thing }) => thing === anvil.id);
  const feet = offset(stanceAt(prop, prop.yaw), 2.5);
  const isNamed = (turn, pitch) => {
    const eye = { ...feet, y: feet.y + EYE_HEIGHT, yaw: yawToward(feet, prop) + turn, pitch };
    return aim(state, plan, avatar.items, eye, () => undefined) === anvil.id;
  };
  expect([isNamed(0, 0), isNamed(0.2, 0), isNamed(0, -0.5)]).toEqual([true, true, true]);
  // The picture of an upright phone ends 0.5 to each side, and a wide one 0.52 below.
  expect([isNamed(0.5, 0), isNamed(-0.5, 0), isNamed(0.8, 0), isNamed(0, 0.5)]).toEqual([
    false,
    false,
    false,
    false,
  ]);
});

test("the crosshair does not name a follower who is out of sight underfoot", () => {
  const level = `title: Shed
rooms:
  shed: { description: A shed. }
characters:
  cat: { in: shed }
`;
  const { state, plan, avatar } = new Rig(start(open({ "level.yaml": level })).game);
  state.leader.set("cat", state.player.id);
  const named = (metres, pitch) =>
    aim(state, plan, avatar.items, { ...avatar.pose, pitch }, () => offset(avatar.stance, metres));
  expect([named(0.6, 0), named(0.6, -0.8), named(2.5, 0)]).toEqual([undefined, "cat", "cat"]);
});
