import { describe, expect, it } from "vitest";
import { OUTDOOR_BRISKNESS, WALK_METRES_PER_SECOND } from "../../src/body/walker.ts";
import { between, flatDistance, measure, offset, wrapAngle, yawToward } from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { insetOf, onFloor } from "../../src/plan/outline.ts";
import { isClearBetween, pathWithin } from "../../src/plan/paths.ts";
import { hasView } from "../../src/plan/places/country/forms.ts";
import { ROAD } from "../../src/plan/places/country/landscape.ts";
import { arrivalStance, openingStance } from "../../src/plan/stances.ts";
import { OPEN_WAYS } from "../../src/world/direction.ts";
import { Fixture } from "../../src/world/thing.ts";
import { containing, open, report } from "../formats/worlds.ts";
import { county, outdoorsIn, planOf, SHIPPED } from "./country-worlds.ts";

const MIXED = ["road", "house", "cave", "forest", "hall"];
const WORLDS = [
  ...SHIPPED.map(([name, plan]) => [name, { plan, places: outdoorsIn(plan) }]),
  ...[0, 1, 2, 4, 7].map((exits) => [`every plan with ${exits} exits`, county(exits, MIXED)]),
  ["every plan with every exit", county(OPEN_WAYS.length, MIXED)],
  ["every plan with every exit to open country", county(OPEN_WAYS.length, ["road"])],
];

describe.each(WORLDS)("open country in %s", (_, { plan, places }) => {
  const faultsOf = (check) => places.flatMap((room) => check(room).map((fault) => `${room.id} ${fault}`));

  it("can all be seen from its centre, which is on its floor", () => {
    const hidden = ({ walls }) => walls.filter(({ distance }) => distance <= 0).map(({ yaw }) => yaw);
    expect(faultsOf(hidden)).toEqual([]);
    for (const { centre, floorAt } of places) expect(floorAt(centre)).toBeCloseTo(centre.y, 3);
  });

  it("is crossed from any sill to any other by a clear path, in ten seconds", () => {
    const faults = faultsOf((room) =>
      room.doorways.flatMap((from, index) =>
        room.doorways.slice(0, index).flatMap((to) => {
          const path = pathWithin(room, offset(from.wall, 0), offset(to.wall, 0));
          const legs = path.slice(1).map((end, at) => [path[at], end]);
          const inside = legs.reduce((sum, leg) => sum + flatDistance(...leg), 0);
          const seconds =
            (inside + from.wall.thickness + to.wall.thickness) / (WALK_METRES_PER_SECOND * OUTDOOR_BRISKNESS);
          const isOpen = legs.every((leg) => isClearBetween(room, ...leg));
          return isOpen && seconds <= 10 ? [] : [`${from.word} to ${to.word}: ${seconds} s, ${isOpen}`];
        }),
      ),
    );
    expect(faults).toEqual([]);
  });

  it("has clear passages, which are level from their walls to their sills", () => {
    const faults = faultsOf((room) =>
      room.doorways
        .filter(({ wall, sill, halfWidth }) =>
          [wall, sill].some((end) =>
            [-1, 0, 1].some((side) => {
              const feet = offset(end, 0, side * (halfWidth - 0.35));
              return Math.abs(room.floorAt(feet) - sill.y) > 0.005 || !isClear(room, feet);
            }),
          ),
        )
        .map(({ word }) => word),
    );
    expect(faults).toEqual([]);
  });

  it("is joined by its roads without a turn", () => {
    const turned = ({ doorways }) =>
      doorways.filter(
        ({ halfWidth, transform }) => halfWidth === ROAD.halfWidth && Math.abs(transform.yaw) > 1e-9,
      );
    expect(faultsOf((room) => turned(room).map(({ word }) => word))).toEqual([]);
  });

  it("has no slope of more than one in one where it is walked", () => {
    const faults = faultsOf((room) =>
      room.walls.flatMap((wall) => {
        const inward = { ...wall, yaw: yawToward(wall, room.centre) };
        const heights = Array.from({ length: Math.floor(flatDistance(wall, room.centre) * 2) }, (_, half) =>
          room.floorAt(offset(inward, 0.3 + half / 2)),
        );
        return heights.some((height, at) => Math.abs(height - (heights[at - 1] ?? height)) > 0.5)
          ? [wall.yaw]
          : [];
      }),
    );
    expect(faults).toEqual([]);
  });

  it("is nowhere under a lake where it is walked", () => {
    const faults = faultsOf(({ walls, centre, floorAt, landscape: { lake } }) =>
      walls
        .flatMap((wall) => [0.4, 0.7, 1].map((share) => between(centre, wall, share)))
        .filter(
          (point) =>
            lake &&
            floorAt(point) - centre.y < lake.level &&
            lake.gapAt(point.x - centre.x, point.z - centre.z) < 0,
        )
        .map(({ x, z }) => [x, z]),
    );
    expect(faults).toEqual([]);
  });

  it("has a place for every prop, near the middle unless it is a backdrop", () => {
    const faults = faultsOf(({ id, props, centre }) =>
      plan.world
        .startingContents(id)
        .filter((thing) => plan.world.entity(thing) instanceof Fixture)
        .filter(
          (thing) =>
            !props.some(
              (prop) => prop.thing === thing && (prop.spot === "backdrop" || flatDistance(prop, centre) < 18),
            ),
        ),
    );
    expect(faults).toEqual([]);
  });

  it("has clear ground for its items, and for whoever arrives", () => {
    const faults = faultsOf((room) => {
      const stances = [openingStance(room), ...room.doorways.map((doorway) => arrivalStance(room, doorway))];
      const isGood = (place) => insetOf(room, place) > 0.3 && isClear(room, onFloor(room, place));
      return [
        ...(room.itemSpots.length < 6 ? ["few spots"] : []),
        ...[...stances, ...room.itemSpots].flatMap((place, at) => (isGood(place) ? [] : [at])),
      ];
    });
    expect(faults).toEqual([]);
  });
});

describe("a shipped place", () => {
  const [[, lancaster]] = SHIPPED;
  const places = SHIPPED.flatMap(([, plan]) => outdoorsIn(plan));

  it("shows its view, or else its chief backdrop, to whoever comes in by its first way", () => {
    const unseen = places.filter((room) => {
      const chief = room.props.find(({ spot, isBuiltIn }) => spot === "backdrop" && !isBuiltIn);
      const stance = arrivalStance(room, room.doorways[0]);
      const { plan, outlook } = room.landscape;
      const sight = hasView(plan) ? offset({ ...room.centre, yaw: outlook }, 30) : chief;
      return sight && Math.abs(wrapAngle(yawToward(stance, sight) - stance.yaw)) > 0.75;
    });
    expect(unseen.map(({ id }) => id)).toEqual([]);
  });

  it("has a diagonal exit in its true direction", () => {
    const square = lancaster.room("penn-square");
    const { sill } = square.doorways.find(({ word }) => word === "northwest");
    expect(yawToward(square.centre, sill)).toBeCloseTo(Math.PI / 4, 1);
  });

  it("is entered by the door of its own building", () => {
    const mascot = lancaster.room("mascot");
    const { sill } = mascot.doorways.find(({ word }) => word === "in");
    const { ahead, right } = measure(
      sill,
      mascot.props.find(({ model }) => model === "mill"),
    );
    expect([ahead > 0 && ahead < 6, Math.abs(right) < 4]).toEqual([true, true]);
    expect(mascot.landscape.sites.filter(({ gate }) => gate).map(({ look }) => look?.model)).toEqual([
      "mill",
    ]);
  });

  it("that is a bridge has water under its middle", () => {
    for (const id of ["bridge", "hunsecker"]) {
      const { lake, landAt } = lancaster.room(id).landscape;
      expect([lake.level < -1, landAt(0, 0) < lake.level]).toEqual([true, true]);
    }
  });
});

describe("a room's form", () => {
  const specOf = (room, level = {}) => planOf({ ...level, rooms: { here: room } }).world.room("here").spec;

  it.each([
    ["Old Bridge", "A river runs below.", "bridge"],
    ["Road", "You are at the top of a hill.", "hilltop"],
    ["Road", "The road goes on. Far off is a bridge, and a beach.", "lane"],
    ["Market Square", "A town stands round it.", "square"],
    ["Pebble Beach", "The sea comes and goes.", "shore"],
  ])("is inferred from %s: %s", (name, description, plan) => {
    expect(specOf({ name, description }).plan).toBe(plan);
  });

  it("has the size and scenery of its words, unless it names its own", () => {
    const room = { name: "Great Meadow", description: "A brook runs under a washing line." };
    expect(specOf(room)).toMatchObject({ size: "large", scenery: ["stream", "washing"] });
    expect(specOf({ ...room, size: "small", scenery: [] })).toMatchObject({ size: "small", scenery: [] });
  });

  it("decides whether a room with no scene is out of doors", () => {
    expect(specOf({ name: "Kitchen", plan: "hilltop" }).scene).toBe("field");
    expect(specOf({ name: "Forest", plan: "octagon" }).scene).toBe("hall");
  });

  it("takes its time from the room, the level, the room's words or the level's, or else is at dusk", () => {
    const [plain, moonlit] = [{ scene: "field" }, { scene: "field", description: "It is moonlit." }];
    const intro = "You set out at sunrise.";
    expect(specOf({ ...moonlit, time: "dusk" }, { time: "day" }).time).toBe("dusk");
    expect(specOf(moonlit, { time: "day" }).time).toBe("day");
    expect(specOf(moonlit, { intro }).time).toBe("night");
    expect(specOf(plain, { intro }).time).toBe("dawn");
    expect(specOf(plain).time).toBe("dusk");
  });

  it.each([
    ["time: teatime\nrooms:\n  here: {}", "level.yaml:1"],
    ["rooms:\n  here:\n    plan: teatime", "level.yaml:3"],
    ["rooms:\n  here:\n    size: teatime", "level.yaml:3"],
    ["rooms:\n  here:\n    time: teatime", "level.yaml:3"],
    ["rooms:\n  here:\n    scenery:\n      - teatime", "level.yaml:4"],
    ["rooms:\n  here:\n    props:\n      - model: tree\n        variant: teatime", "level.yaml:5"],
  ])("that is unknown is an error with its line: %j", (text, place) => {
    const opening = open({ "level.yaml": text });
    expect(opening.loaded).toBeUndefined();
    expect(report(opening).filter((line) => line.includes("teatime"))).toEqual([containing(place)]);
  });
});
