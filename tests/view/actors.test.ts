import { Quaternion, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { solve } from "../../src/maze/solver.ts";
import {
  DOORWAY_HALF_WIDTH,
  EYE_HEIGHT,
  flatDistance,
  measure,
  offset,
  wrapAngle,
  yawToward,
} from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { isWithin, wallCalled } from "../../src/plan/outline.ts";
import { pointOutTopics } from "../../src/view/actors/topics.ts";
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

  /** The yaw of its head, after it has said some words and had time to point. */
  function yawOnSaying(rig, id, words) {
    rig.actors.react([{ type: "guided", source: id, room: rig.room }]);
    pointOutTopics(rig.actors, { events: [], paragraphs: [{ speech: { speaker: id, words } }] });
    rig.wait(2.4);
    return rig.actors.views.get(id).walker.yaw + rig.shown(id).motion.gaze.yaw;
  }

  test("a guide points at the first doorway of its directions, and then turns back to the player", () => {
    const rig = meeting("mapmaker");
    rig.reducedMotion = true;
    const feet = rig.actors.positionOf("mapmaker");
    const { doorways } = rig.plan.room(rig.room);
    for (const { word, sill } of doorways) {
      const yaw = yawOnSaying(rig, "mapmaker", `It is in the far southwest. Go ${word} twice, then north.`);
      expect(Math.abs(wrapAngle(yaw - yawToward(feet, sill)))).toBeLessThan(0.1);
      expect(rig.shown("mapmaker").motion.pointing).toBeGreaterThan(0.9);
      expect(rig.actors.isActing).toBe(true);
      rig.wait(3);
      const { gaze, pointing } = rig.shown("mapmaker").motion;
      const after = rig.actors.views.get("mapmaker").walker.yaw + gaze.yaw;
      expect(Math.abs(wrapAngle(after - yawToward(feet, rig.feet)))).toBeLessThan(0.1);
      expect(pointing).toBeLessThan(0.01);
      expect(rig.actors.isActing).toBe(false);
    }
    expect(doorways.length).toBeGreaterThan(0);
  });

  test("a speaker looks at a thing in the room that it names, and points at nothing that is elsewhere", () => {
    const rig = meeting("mapmaker");
    rig.reducedMotion = true;
    const words = `Mind the ${rig.state.world.entity("lantern-cap").name}! Cheer up, and look out.`;
    yawOnSaying(rig, "mapmaker", words);
    expect(rig.shown("mapmaker").motion.pointing).toBe(0);
    summon(rig, "lantern-cap");
    const yaw = yawOnSaying(rig, "mapmaker", words);
    const toward = yawToward(rig.actors.positionOf("mapmaker"), rig.actors.positionOf("lantern-cap"));
    expect(Math.abs(wrapAngle(yaw - toward))).toBeLessThan(0.1);
    expect(rig.shown("mapmaker").motion.pointing).toBeGreaterThan(0.9);
  });

  test("a guide points along a bearing that has no doorway", () => {
    const rig = meeting("mapmaker");
    rig.reducedMotion = true;
    const yaw = yawOnSaying(rig, "mapmaker", "The gate is somewhere to the northwest.");
    expect(Math.abs(wrapAngle(yaw - Math.PI / 4))).toBeLessThan(0.1);
    expect(rig.shown("mapmaker").motion.pointing).toBeGreaterThan(0.9);
  });

  test("one who is told of as showing a way looks down it without speaking", () => {
    const rig = meeting("mapmaker");
    rig.reducedMotion = true;
    const [{ word, sill }] = rig.plan.room(rig.room).doorways;
    pointOutTopics(rig.actors, { events: [{ type: "told", source: "mapmaker", way: word }], paragraphs: [] });
    rig.wait(2.4);
    const { walker } = rig.actors.views.get("mapmaker");
    const { gaze, speaking, pointing } = rig.shown("mapmaker").motion;
    expect(Math.abs(wrapAngle(walker.yaw + gaze.yaw - yawToward(walker.position, sill)))).toBeLessThan(0.1);
    expect([speaking, Math.round(pointing)]).toEqual([0, 1]);
  });

  test("one who is seen through a portal turns to where the player seems to be", () => {
    const rig = meeting("mapmaker");
    const { walker } = rig.actors.views.get("mapmaker");
    const seeming = offset({ ...walker.position, yaw: walker.yaw }, -3, 3, EYE_HEIGHT);
    const afar = { ...rig.eye, x: rig.eye.x + 256 };
    const frame = () => rig.actors.showings(afar, new Set([rig.room]), 0.05, true, () => seeming);
    for (let count = 0; count < 60; count++) frame();
    const { gaze } = frame().find(({ id }) => id === "mapmaker").motion;
    expect(Math.abs(wrapAngle(walker.yaw + gaze.yaw - yawToward(walker.position, seeming)))).toBeLessThan(
      0.1,
    );
  });

  test("a walker gathers speed and leans into its start, and its legs are told its pace", () => {
    const rig = meeting("mapmaker");
    const { walker } = rig.actors.views.get("mapmaker");
    walker.head(rig.room, offset({ ...walker.position, yaw: walker.yaw }, 1.5));
    const steps = Array.from({ length: 16 }, () => {
      const [from, { time }] = [walker.position, rig.shown("mapmaker").motion];
      rig.frame();
      const { matrix, motion } = rig.shown("mapmaker");
      const droop = -new Vector3(0, 0, 1).transformDirection(matrix).y;
      return {
        metres: flatDistance(from, walker.position),
        trodden: motion.pace * (motion.time - time),
        droop,
      };
    });
    expect(steps[0].metres).toBeLessThan(steps[15].metres / 2);
    expect(steps[4].droop).toBeGreaterThan(0.02);
    expect(steps[15].droop).toBeLessThan(steps[4].droop / 2);
    expect(steps[15].trodden / steps[15].metres).toBeCloseTo(1, 1);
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
