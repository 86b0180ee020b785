import { Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { farEndOf } from "../../src/plan/doorways.ts";
import {
  EYE_HEIGHT,
  flatDistance,
  measure,
  offset,
  turnedBy,
  wrapAngle,
  yawToward,
} from "../../src/plan/measures.ts";
import { transformPoint, transformStance } from "../../src/plan/transform.ts";
import { cuesFor } from "../../src/sound/cues.ts";
import { overlap } from "../../src/view/frame/camera.ts";
import { SPRITES } from "../../src/view/shaders/air.ts";
import { SIGHT_METRES } from "../../src/view/shaders/light.ts";
import { open, start } from "../formats/worlds.ts";
import { rig } from "./frame-rig.ts";
import { glassHouse } from "./glass-house.ts";
import { TWISTY } from "./twisty.ts";

const eyeAt = (stance) => ({ ...stance, y: stance.y + EYE_HEIGHT, pitch: 0 });
const roomsBy = ({ draws }) =>
  draws.flatMap(({ rooms = [], view }) => rooms.map((id) => `${view.depth} ${id}`)).sort();
const copiesOf = ({ draws }, id) => draws.filter(({ showing }) => showing?.id === id);
/** Where a model appears, in the eye's coordinates. */
const placeOf = ({ showing, view }) =>
  transformPoint(view.transform, new Vector3().setFromMatrixPosition(showing.matrix));

function watching(game = start(open({ "level.yaml": TWISTY })).game) {
  const { plan, composer, camera } = rig(game.world, game.state);
  return {
    game,
    plan,
    camera,
    way: (room, word) => plan.room(room).doorways.find(({ words }) => words.includes(word)),
    frame: (room, stance, seconds = 0.05) => composer.compose(eyeAt(stance), room, seconds, false),
    type(line) {
      const { events } = game.send(line);
      composer.react(events);
      return events;
    },
  };
}

describe("portals", () => {
  it("each show their own room, in their own part of the screen", () => {
    const { plan, frame } = watching();
    const seen = frame("hub", { ...plan.room("hub").centre, yaw: -Math.PI / 8 });
    expect(roomsBy(seen)).toEqual(expect.arrayContaining(["0 hub", "1 hall", "1 study"]));
    const [one, other] = seen.views;
    expect(overlap(one.window, other.window)).toBeUndefined();
  });

  it("show where a conditional passage would lead now", () => {
    const { way, frame, type } = watching();
    const beyond = () =>
      roomsBy(frame("hub", offset(way("hub", "northeast").wall, -1))).filter((one) => one[0] === "1");
    const signs = () =>
      frame("hub", offset(way("hub", "northeast").wall, -2)).placards.map(({ content }) => content);
    expect([beyond(), signs()]).toEqual([["1 hall"], expect.arrayContaining(["Northeast · Hall"])]);
    type("use lever");
    expect([beyond(), signs()]).toEqual([["1 ring"], expect.arrayContaining(["Northeast · Ring"])]);
  });

  it("show a room inside itself more than four deep, until the fog hides the last", () => {
    const { way, frame, camera } = watching();
    const seen = frame("ring", offset(way("ring", "north").wall, -1));
    expect(roomsBy(seen)).toEqual(expect.arrayContaining([0, 1, 2, 3, 4, 5].map((depth) => `${depth} ring`)));
    const deepest = seen.draws
      .filter(({ rooms }) => rooms?.includes("ring"))
      .map(({ view }) => view)
      .sort((one, other) => other.depth - one.depth)[0];
    const next = transformPoint(deepest.transform, way("ring", "north").sill);
    expect(flatDistance(next, camera.eye)).toBeGreaterThan(SIGHT_METRES);
    expect(seen.leftOut).toBe(0);
  });

  it.each([0, 0.6, -0.6])(
    "keep both rooms in place for an eye that creeps through, %s m aside, turning round",
    (aside) => {
      const { plan, way, frame, camera } = watching();
      const { sill } = way("hub", "north");
      const bearings = { hub: [], study: [] };
      for (const ahead of [-0.05, -0.004, -1e-9, 0, 1e-9, 0.004, 0.05]) {
        const found = new Set();
        for (const quarters of [0, 1, 2, 3]) {
          const stance = turnedBy(offset(sill, ahead, aside), quarters);
          for (const { rooms: [id] = [], view } of frame("hub", stance).draws) {
            if (!(id in bearings) || view.depth > 1) continue;
            const middle = transformPoint(view.transform, plan.room(id).centre);
            bearings[id].push(wrapAngle(yawToward(camera.eye, middle) - camera.eye.yaw + stance.yaw + 1));
            found.add(id);
          }
        }
        expect([...found].sort()).toEqual(["hub", "study"]);
      }
      for (const seen of Object.values(bearings))
        expect(Math.max(...seen) - Math.min(...seen)).toBeLessThan(0.02);
    },
  );

  it("show a character on both sides as she walks through, in one place", () => {
    const { way, frame, type } = watching();
    const { wall, sill } = way("hub", "north");
    const stance = offset(wall, -4, 0.3);
    frame("hub", stance);
    type("wren, go north");
    const frames = Array.from({ length: 120 }, () =>
      copiesOf(frame("hub", stance), "wren").map((copy) => ({ depth: copy.view.depth, ...placeOf(copy) })),
    );
    const astride = frames.filter((copies) =>
      copies.some((copy) => Math.abs(measure(sill, copy).ahead) < 0.25),
    );
    expect(astride.length).toBeGreaterThan(1);
    for (const copies of astride) {
      expect(copies.map(({ depth }) => depth).sort()).toEqual([0, 1]);
      expect(flatDistance(...copies)).toBeCloseTo(0);
    }
  });

  it("show what was dropped on the other side", () => {
    const { plan, way, frame, type } = watching();
    for (const line of ["take apple", "north", "drop apple", "east"]) type(line);
    const { wall, transform } = way("hub", "north");
    const [apple] = copiesOf(frame("hub", offset(wall, -1), 0.5), "apple");
    expect(apple.view.depth).toBe(1);
    expect(
      flatDistance(transformPoint(transform, placeOf(apple)), plan.room("study").itemSpots[0]),
    ).toBeCloseTo(0, 1);
  });

  it("carry a beam on in a straight line", () => {
    const { game, plan, frame } = watching(glassHouse());
    const { id } = game.state.room;
    const { wall, sill } = plan.room(id).doorways.find(({ side }) => side === "east");
    const stance = offset(wall, -2);
    const { sprites } = frame(id, stance).air.batches;
    const { position, spot } = sprites.geometry.attributes;
    const ends = Array.from({ length: sprites.count * 4 }, (_, vertex) => vertex)
      .filter((vertex) => spot.getZ(vertex) === SPRITES.indexOf("beam"))
      .map((vertex) => measure(sill, new Vector3().fromBufferAttribute(position, vertex).add(stance)));
    // Each length has two corners at each end, so two lengths meet at the sill.
    expect(ends.filter(({ ahead, right }) => Math.abs(ahead) < 0.01 && Math.abs(right) < 0.3)).toHaveLength(
      4,
    );
    expect(Math.max(...ends.map(({ ahead }) => ahead))).toBeGreaterThan(2);
  });

  it("let footsteps be heard from the doorway, and not from where the room beyond lies on the map", () => {
    const { game, plan, way, type } = watching();
    const cues = cuesFor(type("wren, go northeast"), game.state, plan);
    const { sill } = way("hub", "northeast");
    expect(cues.filter(({ place }) => place && flatDistance(place, sill) < 0.01)).toHaveLength(1);
  });
});

it("a one-way passage stands open to one who comes, and is then seen to shut behind them", () => {
  const { game, plan, way, frame, type } = watching();
  const west = way("hub", "west");
  const shutter = (seen) => copiesOf(seen, "end~inlet")[0]?.showing.motion.active;
  const coming = frame("hub", offset(west.sill, -0.5));
  expect([roomsBy(coming), shutter(coming)]).toEqual([expect.arrayContaining(["1 end"]), 1]);
  const inlet = farEndOf("hub", west, plan.room("end"));
  expect(inlet.isInlet).toBe(true);
  expect(cuesFor(type("west"), game.state, plan)[0].place).toMatchObject({
    x: inlet.sill.x,
    z: inlet.sill.z,
  });
  const lookingBack = turnedBy(transformStance(west.transform, offset(west.sill, 2)), 2);
  const frames = Array.from({ length: 30 }, () => frame("end", lookingBack, 0.1));
  expect([roomsBy(frames[0]).includes("1 hub"), shutter(frames[0])]).toEqual([true, 1]);
  expect(frames.map(shutter).filter((open) => open > 0 && open < 1).length).toBeGreaterThan(4);
  expect([roomsBy(frames.at(-1)), shutter(frames.at(-1))]).toEqual([["0 end"], 0]);
});
