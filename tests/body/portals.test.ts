import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { TICK_SECONDS } from "../../src/body/frame-time.ts";
import { Ghost } from "../../src/body/ghost.ts";
import { Track } from "../../src/body/track.ts";
import { WALK_METRES_PER_SECOND } from "../../src/body/walker.ts";
import { openReplay } from "../../src/game/replay.ts";
import { doorwayBetween, hasPassed } from "../../src/plan/doorways.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { flatDistance, offset } from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { isWithin } from "../../src/plan/outline.ts";
import { stanceBefore } from "../../src/plan/stances.ts";
import { transformPoint } from "../../src/plan/transform.ts";
import { OPEN_WAYS } from "../../src/world/direction.ts";
import { open, start } from "../formats/worlds.ts";
import { gameOf } from "../maze/mazes.ts";
import { TWISTY } from "../view/twisty.ts";
import { walkEveryExit } from "./bot.ts";
import { Rig } from "./rig.ts";

const twisty = () => start(open({ "level.yaml": TWISTY })).game;

/** Every place that a ghost is seen in, thirty times a second. */
function haunts(world, commands, track) {
  const plan = new FloorPlan(world);
  const ghost = new Ghost(world, plan, commands, track);
  const figures = [];
  for (let figure = ghost.figure; figure; figure = ghost.figure) {
    figures.push(figure);
    ghost.advance(1 / 30);
  }
  const isOnFloor = ({ room: id, stance }) => {
    const room = plan.room(id);
    const isInside =
      isWithin(room, stance, 0.3) || room.doorways.some((doorway) => hasPassed(doorway, stance));
    return isInside && isClear(room, stance, 0.05);
  };
  return { plan, figures, inWalls: figures.filter((figure) => !isOnFloor(figure)) };
}

describe("a typed move through a portal", () => {
  const WAYS = ["north", "east", "northeast", "up", "west", "down"];

  function fadesOn(reducedMotion) {
    const rig = new Rig(twisty());
    rig.avatar.reducedMotion = reducedMotion;
    return WAYS.filter((way) => {
      rig.type(way);
      let fade = 0;
      for (; rig.avatar.isFlying; rig.tick()) fade = Math.max(fade, rig.avatar.fade);
      return fade > 0;
    });
  }

  it("has no fade, though the passage bends, climbs or leads one way", () =>
    expect(fadesOn(false)).toEqual([]));
  it("is a fade with reduced motion", () => expect(fadesOn(true)).toEqual(WAYS));
});

it("a one-way passage cannot be walked back", () => {
  const rig = new Rig(twisty());
  rig.type("west");
  rig.settle();
  rig.tick({ forward: -1 }, 180);
  expect([rig.state.room.id, rig.issued, isWithin(rig.room, rig.avatar.stance)]).toEqual(["end", [], true]);
});

it("a chute is ridden down into the dark, and lets one drop to the floor", () => {
  const rig = new Rig(gameOf("amber-fox"));
  const top = [...rig.state.world.rooms()].find(({ passages }) =>
    passages.some(({ mouth }) => mouth === "chute"),
  );
  rig.state.place.set(rig.state.player.id, top.id);
  rig.restart();
  const heights = [[], []];
  const floor = rig.avatar.eye.y;
  let hasFaded = false;
  for (rig.type("down"); rig.avatar.isFlying; rig.tick()) {
    hasFaded ||= rig.avatar.fade === 1;
    heights[+hasFaded].push(rig.avatar.eye.y);
  }
  expect(Math.min(...heights[0])).toBeLessThan(floor - 0.7);
  expect(Math.max(...heights[1])).toBeGreaterThan(rig.avatar.eye.y + 1);
});

it.each(["cave", "house", "field"])(
  "every exit that a %s can have can be walked, and a way in besides",
  (scene) => {
    const rooms = OPEN_WAYS.map((word) => `  to-${word}: { scene: ${scene}, exits: { south: hub } }`);
    const exits = OPEN_WAYS.map((word) => `${word}: to-${word}`).join(", ");
    const level = `rooms:\n  hub: { scene: ${scene}, size: small, exits: { ${exits} } }\n${rooms.join("\n")}\n  attic: { exits: { down: hub } }`;
    const { game } = start(open({ "level.yaml": level }));
    expect(new FloorPlan(game.world).room("hub").doorways).toHaveLength(OPEN_WAYS.length + 1);
    expect(walkEveryExit(game)).toEqual({ walked: 2 * OPEN_WAYS.length + 1, faults: [] });
  },
);

it("a ghost follows its track through portals with no pause or leap", () => {
  const rig = new Rig(twisty());
  const track = new Track();
  let ticks = 0;
  const record = () => track.record(ticks++ * TICK_SECONDS, rig.game.journal.length, rig.avatar.eye);
  for (const way of ["north", "east", "west", "down"]) {
    const { id, doorways } = rig.room;
    const hasLeft = () => {
      record();
      return rig.room.id !== id;
    };
    rig.walkTo(stanceBefore(rig.room, way), hasLeft);
    rig.walkAt(offset(doorways.find(({ word }) => word === way).sill, 1), hasLeft);
  }
  const { plan, figures, inWalls } = haunts(twisty().world, rig.issued, Track.decode(track.encode()));
  expect(inWalls).toEqual([]);
  const crossings = figures.flatMap(({ room, stance }, index) => {
    const before = figures[index - 1];
    if (!before || before.room === room) return [];
    const { transform } = doorwayBetween(plan.room(before.room), room);
    return [flatDistance(transformPoint(transform, before.stance), stance)];
  });
  expect(crossings.length).toBeGreaterThanOrEqual(3);
  // A track keeps time in tenths of a second.
  expect(Math.max(...crossings)).toBeLessThan(WALK_METRES_PER_SECOND / 10);
});

// Release 0.1 recorded these, walking into the corners of its square rooms.
it.each(["maze", "lancaster"])(
  "a released track of %s keeps its time, and passes through no wall",
  (name) => {
    const { world, commands, game } = openReplay(
      readFileSync(`tests/fixtures/version-1-tracks/${name}.replay`),
    );
    const track = Track.decode(game.motion);
    const { figures, inWalls } = haunts(world, commands, track);
    expect(track.seconds).toBeGreaterThan(60);
    expect(figures.length / 30).toBeCloseTo(track.seconds, 0);
    expect(new Set(figures.map(({ room }) => room)).size).toBeGreaterThan(4);
    expect(inWalls).toEqual([]);
  },
);
