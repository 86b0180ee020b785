import { describe, expect, it } from "vitest";
import { solve } from "../../src/maze/solver.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { GRID } from "../../src/plan/grid.ts";
import { BEAM_HEIGHT, forwardOf, offset } from "../../src/plan/measures.ts";
import { beamsIn } from "../../src/rules/mechanisms.ts";
import { addBeams } from "../../src/view/frame/beam-sprites.ts";
import { Beams, SWING_SECONDS } from "../../src/view/light/beams.ts";
import { Kindling } from "../../src/view/light/kindling.ts";
import { RoomLight } from "../../src/view/light/room-light.ts";
import { Easing } from "../../src/view/scenery/easing.ts";
import { aimOf, markOfFold } from "../../src/view/scenery/mechanism-poses.ts";
import { PropViews } from "../../src/view/scenery/prop-views.ts";
import { COMPASS } from "../../src/world/direction.ts";
import { CROSSING_TIDES, isCrossingModel } from "../../src/world/kit.ts";
import { Fixture } from "../../src/world/thing.ts";
import { sweep } from "../long.ts";
import { puzzleGameOf } from "../maze/mazes.ts";
import { eyeIn, rig } from "./frame-rig.ts";
import { glassHouse } from "./glass-house.ts";

/** The glass house is laid out as a maze of squares would be, so that the beam's corners are round numbers. */
const SQUARES = { ...GRID, bareRoom: (room, find) => GRID.bareRoom({ ...room, plan: undefined }, find) };

function watch(...lines) {
  const game = glassHouse();
  for (const line of lines) game.send(line);
  const { state } = game;
  const plan = new FloorPlan(game.world, SQUARES);
  const [beams, props] = [new Beams(state), new PropViews(state, plan)];
  const pass = (seconds, still = false) => {
    beams.advance(state.room.id, seconds, still);
    props.advance(seconds, still);
  };
  pass(0);
  /** The lengths of beam in a room, and its spots, measured from its middle. */
  const drawnIn = (id) => {
    const room = plan.room(id);
    const local = ({ x, y, z }) =>
      [x - room.centre.x, y, z - room.centre.z].map((one) => +one.toFixed(2) + 0);
    const [lengths, spots] = [[], []];
    const air = {
      beam: (from, to) => lengths.push([local(from), local(to)]),
      halo: (at) => spots.push(local(at)),
      sparkle: () => undefined,
    };
    addBeams(air, new RoomLight(room.centre, [0, 0, 0], 0), room, beams.raysIn(id));
    return { lengths, spots };
  };
  const motionOf = (id) => {
    const room = plan.room(state.roomOf(id));
    return props.propIn(
      room,
      room.props.find(({ thing }) => thing === id),
    ).motion;
  };
  return { game, state, plan, beams, props, pass, drawnIn, motionOf };
}

const at = (x, z) => [x, BEAM_HEIGHT, z];

describe("the beam", () => {
  it("runs from sill to sill, and ends in a spot on the wall that stops it", () => {
    const { drawnIn } = watch();
    expect(drawnIn("gallery")).toEqual({
      lengths: [
        [at(-3.5, 0), at(0, 0)],
        [at(0, 0), at(3.5, 0)],
      ],
      spots: [],
    });
    expect(drawnIn("store").spots).toEqual([at(2.8, 0)]);
    expect(drawnIn("walk").lengths).toEqual([]);
  });

  it("swings along the walls when its mirror turns, and only then runs on", () => {
    const { game, pass, drawnIn } = watch("east");
    game.send("turn mirror");
    pass(SWING_SECONDS / 2);
    expect(drawnIn("gallery").spots).toEqual([at(3.2, 3.2)]);
    expect([drawnIn("store").lengths, drawnIn("walk").lengths]).toEqual([[], []]);
    pass(2);
    expect(drawnIn("gallery").lengths[1]).toEqual([at(0, 0), at(0, 3.5)]);
    expect(drawnIn("walk").lengths).toHaveLength(2);
  });

  it("comes out of a fold by the wall that the fold arrives at", () => {
    expect(watch("east", "turn mirror").drawnIn("attic").lengths[0]).toEqual([at(-3.5, 0), at(0, 0)]);
  });

  it.each(["an undo", "reduced motion"])("is at once as the state has it, after %s", (cause) => {
    const { game, beams, pass, drawnIn } = watch("east");
    game.send("turn mirror");
    if (cause === "an undo") {
      pass(5);
      game.send("undo");
      beams.snap();
    }
    pass(0, cause === "reduced motion");
    expect(drawnIn(cause === "an undo" ? "store" : "walk").lengths).toHaveLength(2);
  });

  it("meets a mirror whose face lies between the two sides that it joins", () => {
    const { x, z } = forwardOf(aimOf(watch("east", "turn mirror").state, "mirror"));
    expect(x).toBeCloseTo(-z);
  });
});

describe("a control", () => {
  it("moves to its setting, and so does a thing that shows it", () => {
    const { game, pass, motionOf } = watch("south");
    const settings = () => [motionOf("dial").setting, motionOf("gauge").setting];
    expect(settings()).toEqual([0, 0]);
    game.send("use dial");
    pass(0.7);
    expect(settings()).toEqual([0.5, 0.5]);
    pass(5);
    expect(settings()).toEqual([1, 1]);
  });

  it("that goes round goes on from its last setting to its first", () => {
    const easing = new Easing();
    const shown = [3, 0, 0, 0].map((goal) => {
      easing.advance(0.5);
      return easing.toward("crank", goal, 1, 4);
    });
    expect(shown).toEqual([3, -0.5, 0, 0]);
  });
});

it("gives both ends of a fold its mark, though only one has a door", () => {
  const { world } = glassHouse();
  const mark = { colour: "green", emblem: "leaf" };
  expect([markOfFold(world, "study", "south"), markOfFold(world, "loft", "north")]).toEqual([mark, mark]);
});

it("lets a doused room's lamps die, and kindles them again on the player's return", () => {
  const { game, state, plan } = watch("east");
  const kindling = new Kindling(state, plan);
  const levelAfter = (line, seconds) => {
    kindling.react(game.send(line).events);
    kindling.advance(state.room.id, seconds);
    return kindling.levelOf("tower");
  };
  state.doused.set("tower", false);
  expect(kindling.levelOf("tower")).toBe(1);
  while (!state.doused.get("tower")) levelAfter("wait", 0.45);
  expect(kindling.levelOf("tower")).toBeCloseTo(0.5);
  expect(levelAfter("wait", 1)).toBe(0);
  expect(levelAfter("west", 1)).toBe(1);
});

describe.each(sweep(["s2"], ["s1", "s2"]))("the solver's game of maze %s", (seed) => {
  /** Gives the game after each of the solver's commands. */
  function* playing(game = puzzleGameOf(seed)) {
    for (const command of solve(game.state)) {
      game.act(command);
      yield game;
    }
  }

  it("has a place for every fixture, in every room that it can be in", () => {
    const { world } = puzzleGameOf(seed);
    const plan = new FloorPlan(world);
    const placeless = [...world.rooms()].flatMap(({ id }) =>
      [
        ...world.entities(world.startingContents(id)),
        ...world.listed.filter(({ spec }) => spec.visits?.includes(id)),
      ]
        .filter((one) => one instanceof Fixture && !plan.room(id).props.some(({ thing }) => thing === one.id))
        .map((one) => `${one.id} in ${id}`),
    );
    expect(placeless).toEqual([]);
    for (const { id, spec } of world.listed.filter((one) => one.spec.look?.model === "rolling-cask")) {
      const [home, away] = [spec.start, ...spec.visits].map((room) => plan.room(room));
      const hatch = home.props.find(({ thing }) => thing === id);
      const { x, z } = offset({ ...home.centre, yaw: hatch.yaw }, -7);
      expect([x, z]).toEqual([expect.closeTo(away.centre.x), expect.closeTo(away.centre.z)]);
    }
  });

  it("is drawn as it stands at every turn, with nothing left out", () => {
    const game = puzzleGameOf(seed);
    const view = rig(game.world, game.state);
    const seen = new Set();
    for (const { state, world } of playing(game)) {
      const room = view.plan.room(state.room.id);
      for (const side of COMPASS) {
        const { draws, leftOut } = view.composer.compose(eyeIn(room, side, 1.2), room.id, 0.02, true);
        expect(leftOut).toBe(0);
        for (const { id, room: where, motion } of draws.flatMap(({ showing }) => showing ?? [])) {
          const thing = world.entity(id);
          const model = thing?.spec.look?.model;
          seen.add(model);
          if (thing instanceof Fixture) expect(motion.away).toBe(state.roomOf(id) === where ? 0 : 1);
          if (thing?.drive) expect(motion.active).toBe(+state.open.get(id));
          if (isCrossingModel(model))
            expect(CROSSING_TIDES[model].includes(motion.setting)).toBe(state.open.get(id));
        }
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(["beacon", "mirror", "raised-lantern", "shutter"]));
  });

  it("has night beyond the arch until the morning is brought home", () => {
    const game = puzzleGameOf(seed);
    const beams = new Beams(game.state);
    for (const { state, world } of playing(game)) {
      beams.advance(state.room.id, 0, true);
      expect(beams.daylightBeyond(world.start, "out")).toBe(+state.awarded.get("morning"));
    }
  });

  it("ends with dawn in the rooms that the lantern's light crosses, and in no other", () => {
    const { state, world } = [...playing()].at(-1);
    const beams = new Beams(state);
    beams.advance(state.room.id, 0, false);
    const crossed = beamsIn(state).filter(({ beacon }) => beacon === "raised-lantern");
    const bright = [...world.rooms()].filter(({ id }) => beams.dawnIn(id) === 1);
    expect(bright.length).toBeGreaterThan(3);
    expect(new Set(bright.map(({ id }) => id))).toEqual(new Set(crossed.map(({ room }) => room)));
  });
});
