import { describe, expect, test } from "vitest";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { flatDistance } from "../../src/plan/measures.ts";
import { stanceBefore } from "../../src/plan/stances.ts";
import { begin, playTurn } from "../../src/rules/play.ts";
import { State } from "../../src/rules/state.ts";
import { ActorViews } from "../../src/view/actors/actor-views.ts";
import { Adventurer } from "../../src/world/actor.ts";
import { RoomList } from "../../src/world/atlas.ts";
import { Room } from "../../src/world/room.ts";
import { Item } from "../../src/world/thing.ts";
import { World } from "../../src/world/world.ts";
import { FRAME_SECONDS, placeOf } from "./figure-rig.ts";

const way = (word, to) => ({ word, to, kind: "threshold" });

/** The player is in the yard, from which a doorway leads, by way of a message, to a lane. */
function yard({ friendIn = "yard", dark = false } = {}) {
  const room = (id, x, passages) =>
    new Room({ id, name: id, cell: { x, z: 0, floor: 0 }, signposted: true, dark, passages });
  const world = new World({
    fingerprint: "yard",
    title: "Yard",
    goal: "Watch.",
    atlas: new RoomList([
      room("yard", 0, [way("north", "message")]),
      room("lane", 8, [way("south", "yard")]),
      new Room({ id: "message", name: "message", passages: [way("forced", "lane")] }),
    ]),
    things: [
      new Item({ id: "apple", name: "apple", start: "yard" }),
      new Item({ id: "lamp", name: "lamp", tags: ["light"] }),
    ],
    actors: [
      new Adventurer({ id: "hero", name: "hero", start: "yard" }),
      new Adventurer({ id: "friend", name: "friend", start: friendIn }),
    ],
  });
  const [state, plan] = [new State(world), new FloorPlan(world)];
  const actors = new ActorViews(state, plan, { poseOf: (_, id) => plan.room(id).itemSpots[0] });
  begin(state);
  const frame = () =>
    actors.showings({ x: -1, y: 1.6, z: 1, yaw: 0, pitch: 0 }, new Set(["yard"]), FRAME_SECONDS, false);
  /** Where the friend is seen in each frame of the next ten seconds. */
  const trail = () =>
    Array.from({ length: 10 / FRAME_SECONDS }).flatMap(() =>
      frame()
        .filter(({ id }) => id === "friend")
        .map(placeOf),
    );
  frame();
  return { state, actors, frame, trail, room: plan.room("yard") };
}

describe("by a way with a forced move", () => {
  const [word, beyond, back] = ["north", "lane", "south"];

  test("one who leaves walks up to it and vanishes there", () => {
    const { state, actors, trail, room } = yard();
    actors.react(
      playTurn(state, { verb: "order", target: "friend", order: { verb: "go", way: word } }).events,
    );
    expect(state.roomOf("friend")).toBe(beyond);
    const seen = trail();
    expect(seen.length).toBeGreaterThan(3);
    expect(seen.length).toBeLessThan(5 / FRAME_SECONDS);
    expect(flatDistance(seen.at(-1), stanceBefore(room, word))).toBeLessThan(0.8);
  });

  test("one who comes appears there and walks in", () => {
    const { state, actors, trail, room } = yard({ friendIn: beyond });
    state.place.set("friend", "yard");
    actors.react([{ type: "moved", actor: "friend", from: beyond, to: "yard", passage: way(back, "yard") }]);
    const seen = trail();
    expect(flatDistance(seen[0], stanceBefore(room, word))).toBeLessThan(0.8);
    expect(flatDistance(seen[0], seen.at(-1))).toBeGreaterThan(0.8);
  });
});

test("nothing in a dark room is shown until there is a light", () => {
  const { state, frame } = yard({ dark: true });
  const shown = () => frame().map(({ id }) => id);
  expect(shown()).toEqual(["$hand"]);
  state.place.set("lamp", "hero");
  expect(shown()).toEqual(["$hand", "apple", "friend"]);
});
