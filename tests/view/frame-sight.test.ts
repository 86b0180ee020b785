import { describe, expect, it } from "vitest";
import { playTurn } from "../../src/rules/play.ts";
import { standpointOf, visibleRooms } from "../../src/view/frame/sight.ts";
import { Adventurer } from "../../src/world/actor.ts";
import { RoomList } from "../../src/world/atlas.ts";
import { COMPASS, STEP } from "../../src/world/direction.ts";
import { Room } from "../../src/world/room.ts";
import { Door } from "../../src/world/thing.ts";
import { World } from "../../src/world/world.ts";
import { eyeIn, plannedWays, rig } from "./frame-rig.ts";

/** A maze's rooms are this far apart. */
const PITCH = 7;

/** Letters are rooms, `-` and `|` are ways, and `+` is a shut door. The hero starts in `a`. */
function drawn(map, { scene = "cellar", east = 0 } = {}) {
  const rows = map
    .trim()
    .split("\n")
    .map((row) => row.trim());
  const [rooms, doors] = [[], new Map()];
  for (const [z, row] of rows.entries()) {
    for (const [x, id] of [...row].entries()) {
      if (!/[a-z]/.test(id)) continue;
      const passages = COMPASS.flatMap((word) => {
        const at = (steps) => rows[z + STEP[word].z * steps]?.[x + STEP[word].x * steps] ?? ".";
        if (!"-|+".includes(at(1))) return [];
        if (at(1) !== "+") return [{ word, to: at(2), kind: "corridor" }];
        const between = [id, at(2)].sort();
        const door = between.join("+");
        doors.set(door, new Door({ id: door, name: "door", between }));
        return [{ word, to: at(2), kind: "door", door }];
      });
      rooms.push(new Room({ id, name: id, scene, passages, cell: { x: x / 2 + east, z: z / 2, floor: 0 } }));
    }
  }
  const actors = [new Adventurer({ id: "hero", name: "Robin", start: "a" })];
  const atlas = new RoomList(rooms);
  return rig(
    new World({ fingerprint: map, title: "", goal: "", atlas, actors, things: [...doors.values()] }),
  );
}

function seen({ plan, camera, state }, side, back = 0, right = 0) {
  const { here, eye } = standpointOf(plan, "a", eyeIn(plan.room("a"), side, back, right), plannedWays());
  camera.lookFrom(eye);
  const { instances } = visibleRooms(
    plan,
    camera,
    here,
    plannedWays((door) => !state.open.get(door)),
  );
  return instances.map(({ room }) => room.id).join("");
}

/** The light of each room that a frame draws, by the x of its cell. */
function frameOf({ plan, composer }, room, seconds, still = false) {
  const { draws } = composer.compose(eyeIn(plan.room(room), "east"), room, seconds, still);
  const lights = draws.filter(({ showing }) => !showing).map(({ light }) => [light.origin.x / PITCH, light]);
  return { lights: new Map(lights), door: draws.find(({ showing }) => showing?.id === "a+b")?.showing };
}

describe("what can be seen", () => {
  const BRANCHES = `
    ....e..
    ....|..
    d-a-b-c
  `;

  it("is the rooms ahead, and not those behind or round a corner", () => {
    expect(seen(drawn(BRANCHES), "east")).toBe("abc");
    expect(seen(drawn(BRANCHES), "west")).toBe("ad");
    expect(seen(drawn(BRANCHES), "south")).toBe("a");
  });

  it("narrows with each doorway", () => {
    expect(seen(drawn("a-b-c"), "east", -1, 2.4)).toBe("ab");
  });

  it("ends in the fog", () => {
    expect(seen(drawn("a-b-c-d-e-f-g-h-i"), "east")).toBe("abcdef");
  });

  it("is the same millions of metres from the origin", () => {
    expect(seen(drawn(BRANCHES, { east: 999_000 }), "east")).toBe("abc");
  });

  it("includes both rooms for an eye on the sill, or just past it", () => {
    expect(seen(drawn("a-b-c"), "east", -PITCH / 2)).toBe("abc");
    expect(seen(drawn("a-b-c"), "west", PITCH / 2 + 0.2)).toBe("ba");
  });
});

describe("a door", () => {
  it("hides the room beyond until it swings, and again only once it has shut", () => {
    const view = drawn("a+b");
    const play = (verb) => view.composer.react(playTurn(view.state, { verb, target: "a+b" }).events);
    expect(frameOf(view, "a", 0.1).lights.size).toBe(1);
    play("open");
    const swinging = frameOf(view, "a", 0.1);
    expect(swinging.lights.size).toBe(2);
    expect(swinging.door.motion.active).toBeGreaterThan(0);
    expect(swinging.door.motion.active).toBeLessThan(1);
    frameOf(view, "a", 0.5);
    play("close");
    expect(frameOf(view, "a", 0.1).lights.size).toBe(2);
    frameOf(view, "a", 0.5);
    expect(frameOf(view, "a", 0.1).lights.size).toBe(1);
  });

  it("hides nothing if it is a gate of bars", () => {
    expect(frameOf(drawn("a+b", { scene: "garden" }), "a", 0.1).lights.size).toBe(2);
  });

  it("is open at once with reduced motion", () => {
    const view = drawn("a+b");
    frameOf(view, "a", 0.01, true);
    view.state.open.set("a+b", true);
    expect(frameOf(view, "a", 0.01, true).door.motion.active).toBe(1);
  });
});

describe("lamps", () => {
  it("are lit ahead of the start, and elsewhere kindle when the eye arrives", () => {
    const view = drawn("a-b-c");
    const kindled = (room, seconds, cell) => frameOf(view, room, seconds).lights.get(cell).kindled;
    expect([kindled("a", 0.1, 1), kindled("a", 0.1, 2)]).toEqual([1, 0]);
    for (const _ of "bc") view.composer.react(playTurn(view.state, { verb: "go", way: "east" }).events);
    expect(kindled("b", 0.5, 2)).toBe(0);
    expect(kindled("c", 0.1, 2)).toBeGreaterThan(0);
    expect(kindled("c", 0.1, 2)).toBeLessThan(1);
    expect(kindled("c", 1, 2)).toBe(1);
  });
});
