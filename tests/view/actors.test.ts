import { PerspectiveCamera, Quaternion, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { solve } from "../../src/maze/solver.ts";
import {
  BODY_RADIUS,
  DOORWAY_HALF_WIDTH,
  flatDistance,
  measure,
  wrapAngle,
  yawToward,
} from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { isWithin, wallCalled } from "../../src/plan/outline.ts";
import { HAND } from "../../src/view/actors/hand.ts";
import { handLantern, itemModel } from "../../src/view/models/catalogue.ts";
import { FigureRig, placeOf } from "./figure-rig.ts";

const figuresIn = ({ showings, state }) =>
  showings.filter(({ id }) => state.world.spec.actors.some((actor) => actor.id === id));
const feetOf = (showing) => placeOf(showing).setY(showing.shadow.y);

/** In the room of the first actor or thing that fits, in the first maze that has one. */
function beside(fits) {
  for (let attempt = 0; attempt < 30; attempt++) {
    const rig = new FigureRig(`figures-${attempt}`);
    const found = rig.state.world.listed.find(({ spec }) => fits(spec));
    if (!found) continue;
    rig.goTo(rig.state.roomOf(found.id));
    return { rig, found };
  }
  throw new Error("No maze has one.");
}

const meeting = (actor) => beside(({ id }) => id === actor).rig;

/** Sets a thing or an actor down beside the player. */
function summon(rig, id, holder = rig.room) {
  rig.state.place.set(id, holder);
  rig.frame();
}

describe.each([
  ["birch", { floors: "3" }],
  ["cedar", {}],
])("through the whole quest of %s", (seed, fields) => {
  test("figures keep to clear floor, never leap in sight, and settle apart in the rooms that the rules name", () => {
    const rig = new FigureRig(seed, fields);
    const { state, plan } = rig;
    const faults = new Set();
    const walked = new Set();
    let before = new Map();
    rig.onFrame = () => {
      const now = new Map();
      for (const showing of figuresIn(rig)) {
        const { id, room } = showing;
        const [feet, place] = [feetOf(showing), plan.room(room)];
        const levels = place.staircase ? [place.staircase.foot, place.staircase.head] : [room];
        const grounded = levels.some((level) => Math.abs(plan.room(level).floorAt(feet) - feet.y) < 0.4);
        if (!grounded) faults.add(`${id} is off the floor of ${room}`);
        if (!isClear(place, feet, 0.14)) faults.add(`${id} is in a wall or prop of ${room}`);
        const last = before.get(id);
        if (last && last.feet.distanceTo(feet) > 1) faults.add(`${id} leaps from ${last.room} to ${room}`);
        if (last && last.room !== room) walked.add(id);
        now.set(id, { feet, room });
      }
      before = now;
    };
    for (const [turn, command] of solve(state).entries()) {
      if (command.verb === "switch") before.clear();
      rig.play(command);
      rig.frame();
      if (turn % 12 > 0) continue;
      const hash = state.hash;
      rig.wait(12);
      expect(state.hash).toBe(hash);
      const figures = figuresIn(rig);
      for (const actor of state.actorsIn(rig.room)) {
        expect(rig.shown(actor.id)?.room).toBe(actor === state.player ? undefined : rig.room);
      }
      for (const one of figures) {
        expect(one.room).toBe(state.roomOf(one.id));
        expect(isWithin(plan.room(one.room), feetOf(one))).toBe(true);
        for (const other of figures.filter(
          (each) => each !== one && each.motion.walking + one.motion.walking < 0.1,
        )) {
          expect(feetOf(one).distanceTo(feetOf(other))).toBeGreaterThan(0.6);
        }
      }
    }
    expect([...faults]).toEqual([]);
    expect(walked.size).toBeGreaterThan(1);
  });
});

describe("figures", () => {
  test("the gatekeeper stands in his doorway until he is fed, and then clear of it", () => {
    const rig = meeting("gatekeeper");
    const { state, plan } = rig;
    const { post } = state.world.entity("gatekeeper").spec;
    const room = plan.room(rig.room);
    const where = () => measure(wallCalled(room, post), rig.actors.positionOf("gatekeeper"));
    rig.feet = { ...rig.feet, ...room.itemSpots[0] };
    rig.wait(20);
    expect(where().right).toBeCloseTo(0);
    expect(where().ahead).toBeGreaterThan(-0.6);

    const bun = state.world.spec.things.find(({ spec }) => spec.look?.model === "bun");
    summon(rig, bun.id, "hero");
    rig.play({ verb: "give", item: bun.id, target: "gatekeeper" });
    rig.wait(10);
    expect(Math.abs(where().right)).toBeGreaterThan(DOORWAY_HALF_WIDTH * 0.85);
  });

  test("one who stays in a room with a plate stands on it, and one who follows does not", () => {
    const { rig } = beside(({ look }) => look?.model === "plate");
    const { state, plan, actors } = rig;
    state.leader.set("wren", "hero");
    summon(rig, "wren");
    const gap = () => flatDistance(actors.positionOf("wren"), plan.room(rig.room).centre);
    rig.wait(5);
    expect(gap()).toBeGreaterThan(1.2);
    state.leader.set("wren", null);
    rig.wait(8);
    expect(gap()).toBeCloseTo(0);
  });

  test("a follower comes to rest near the player, but neither in their face nor straight ahead", () => {
    const rig = new FigureRig("figures");
    const { state, actors } = rig;
    let stops = 0;
    for (const command of solve(state)) {
      rig.play(command);
      const followed = state.leader.get("wren") === "hero" && state.roomOf("wren") === rig.room;
      if (command.verb !== "go" || !followed || ++stops > 30) continue;
      rig.wait(7);
      const wren = actors.positionOf("wren");
      expect(flatDistance(wren, rig.feet)).toBeGreaterThan(1.1);
      expect(flatDistance(wren, rig.feet)).toBeLessThan(4.5);
      expect(Math.abs(wrapAngle(yawToward(rig.feet, wren) - rig.feet.yaw))).toBeGreaterThan(0.2);
    }
    expect(stops).toBeGreaterThan(5);
  });

  test("a speaker turns to the player and moves its mouth for a while", () => {
    const rig = meeting("mapmaker");
    rig.actors.react([{ type: "guided", source: "mapmaker", room: rig.room }]);
    rig.wait(2);
    const showing = rig.shown("mapmaker");
    const facing = new Vector3(0, 0, 1).transformDirection(showing.matrix);
    expect(facing.angleTo(new Vector3().copy(rig.feet).sub(placeOf(showing)))).toBeLessThan(0.2);
    expect(showing.motion.speaking).toBeGreaterThan(0.9);
    rig.wait(3);
    expect(rig.shown("mapmaker").motion.speaking).toBeLessThan(0.01);
  });

  test("after a switch, the adventurer who was played stands where the camera was", () => {
    const rig = meeting("wren");
    rig.state.joined.set("wren", true);
    const [camera, wren] = [rig.feet, rig.actors.positionOf("wren")];
    expect(rig.shown("hero")).toBeUndefined();
    rig.play({ verb: "switch", target: "wren" });
    expect(rig.actors.positionOf("wren")).toEqual(wren);
    rig.feet = { ...wren, yaw: 0 };
    rig.frame();
    expect(rig.shown("wren")).toBeUndefined();
    expect(flatDistance(placeOf(rig.shown("hero")), camera)).toBeLessThan(0.2);
  });

  test("one long out of sight is forgotten", () => {
    const rig = meeting("gatekeeper");
    const isRemembered = () => rig.actors.views.has("gatekeeper");
    const away = (seconds) => rig.actors.showings(rig.eye, new Set(), seconds, false);
    away(5);
    expect(isRemembered()).toBe(true);
    away(60);
    expect(isRemembered()).toBe(false);
  });
});

describe("items", () => {
  const ITEM = "lantern-cap";

  test("one on show hovers and turns, and a dropped one lies as its pose says", () => {
    const rig = new FigureRig("figures");
    summon(rig, ITEM);
    const [shelf] = rig.plan.room(rig.room).itemSpots;
    const turnOf = () => new Vector3(0, 0, 1).transformDirection(rig.shown(ITEM).matrix);
    const first = turnOf();
    expect(placeOf(rig.shown(ITEM)).y - shelf.y).toBeGreaterThan(0.4);
    rig.wait(1);
    expect(turnOf().angleTo(first)).toBeGreaterThan(0.3);

    const tumbled = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2);
    rig.poses.set(ITEM, { x: 1, y: shelf.y + 1, z: 2, rotation: tumbled });
    rig.frame();
    expect(turnOf().y).toBeCloseTo(-1);
    expect(rig.actors.positionOf(ITEM)).toEqual({ x: 1, y: shelf.y + 1, z: 2 });

    rig.poses.set(ITEM, { x: 1, y: shelf.y + 0.09, z: 2, rotation: tumbled });
    rig.frame();
    const { model, matrix } = rig.shown(ITEM);
    expect(model.geometry.boundingBox.clone().applyMatrix4(matrix).min.y).toBeCloseTo(shelf.y);
  });

  test("a taken one flies to the hand and is gone", () => {
    const rig = new FigureRig("figures");
    summon(rig, ITEM);
    rig.play({ verb: "take", target: ITEM });
    rig.wait(0.4);
    expect(placeOf(rig.shown(ITEM)).distanceTo(rig.eye)).toBeLessThan(0.8);
    rig.wait(0.2);
    expect(rig.shown(ITEM)).toBeUndefined();
  });

  test("one in a nest shows there, out from the wall, and one that the magpie has shows at her beak", () => {
    const { rig, found: nest } = beside(({ look }) => look?.model === "nest");
    const room = rig.plan.room(rig.room);
    const prop = room.props.find(({ thing }) => thing === nest.id);
    summon(rig, ITEM, nest.id);
    const place = placeOf(rig.shown(ITEM));
    expect(flatDistance(place, prop)).toBeLessThan(0.8);
    expect(flatDistance(place, room.centre)).toBeLessThan(flatDistance(prop, room.centre));

    summon(rig, "magpie");
    summon(rig, ITEM, "magpie");
    expect(placeOf(rig.shown(ITEM)).distanceTo(rig.actors.views.get("magpie").top)).toBeLessThan(0.6);
  });

  test("one in a shut coffer shows only once the lid is up", () => {
    const { rig, found: coffer } = beside(({ container }) => container?.closure && !container.seeThrough);
    summon(rig, ITEM, coffer.id);
    expect(rig.shown(ITEM)).toBeUndefined();
    rig.state.open.set(coffer.id, true);
    rig.frame();
    expect(rig.shown(ITEM)).toBeDefined();
  });
});

describe("the lantern in hand", () => {
  test.each([
    [60, 16 / 9],
    [45, 21 / 9],
    [95, 9 / 19],
    [100, 4 / 3],
  ])("sits low on the right, inside the body, with a field of view of %d degrees", (fieldOfView, aspect) => {
    const rig = new FigureRig("figures");
    rig.actors.setLens({ fieldOfView, aspect });
    const { eye } = rig;
    const camera = new PerspectiveCamera(fieldOfView, aspect, 0.05, 50);
    camera.position.copy(eye);
    camera.rotation.y = eye.yaw;
    camera.updateMatrixWorld();
    for (const expected of [handLantern(), itemModel({ model: "great-lantern" })]) {
      rig.frame();
      const { model, matrix } = rig.shown(HAND);
      expect(model).toBe(expected);
      const { position } = model.geometry.attributes;
      const points = Array.from({ length: position.count }, (_, index) =>
        new Vector3().fromBufferAttribute(position, index).applyMatrix4(matrix),
      );
      expect(Math.max(...points.map((point) => point.distanceTo(eye)))).toBeLessThan(BODY_RADIUS);
      const seen = points.map((point) => point.project(camera)).filter(({ y }) => y > -1);
      expect(seen.length).toBeGreaterThan(points.length / 2);
      expect(seen.filter(({ x, y, z }) => x < 0.15 || x > 1 || y > -0.25 || z < -1)).toEqual([]);
      rig.state.place.set("lantern", "hero");
    }
  });

  test.each([false, true])("sways with walking, unless reduced motion is on: %s", (reducedMotion) => {
    const rig = new FigureRig("figures");
    rig.reducedMotion = reducedMotion;
    const offsets = [];
    rig.onFrame = () => offsets.push(placeOf(rig.shown(HAND)).sub(rig.eye));
    rig.walkTo({ ...rig.feet, z: rig.feet.z - 4 });
    const swing = Math.max(...offsets.map((offset) => offset.distanceTo(offsets[0])));
    expect(swing > 0.001).toBe(!reducedMotion);
  });
});
