import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { TICK_SECONDS } from "../../src/body/frame-time.ts";
import { openWorld } from "../../src/formats/open-world.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { EYE_HEIGHT } from "../../src/plan/measures.ts";
import { arrivalStance } from "../../src/plan/stances.ts";
import { playTurn } from "../../src/rules/play.ts";
import { Fixture } from "../../src/world/thing.ts";
import { FIXTURES, folder, hasShared, SHARED, start } from "../formats/worlds.ts";
import { IS_LONG, sweep } from "../long.ts";
import { placesOf, walkEveryExit } from "./bot.ts";
import { Rig } from "./rig.ts";

const within = (path) => readdirSync(path).map((name) => `${path}/${name}`);
const SHIPPED = within("levels");
const WORLDS = [
  ...SHIPPED,
  ...FIXTURES.map((name) => `tests/fixtures/worlds/${name}`),
  ...(hasShared
    ? ["xml", "numbered", "named", "tabbed"].flatMap((dialect) => within(`${SHARED}/${dialect}`))
    : []),
];

if (!hasShared) console.warn(`${SHARED} is not here, so the real course worlds are not walked.`);

const openings = new Map();
function opened(path) {
  if (!openings.has(path)) openings.set(path, openWorld(folder(path)));
  return openings.get(path);
}

/** Crowther's cave comes in four dialects, and is the longest to walk. */
const WALKED = WORLDS.filter((path) => IS_LONG || !/(xml|named|tabbed)\/crowther$/.test(path));

it.each(WALKED)("walks through every exit of %s to where the typed word leads", (path) => {
  const { walked, faults } = walkEveryExit(start(opened(path)).game);
  expect(faults).toEqual([]);
  expect(walked).toBeGreaterThan(0);
});

it.each(sweep(["levels/lancaster"], SHIPPED))(
  "takes at most two seconds over any typed move in %s",
  (path) => {
    const { game } = start(opened(path));
    const { state, world } = game;
    const rig = new Rig(game);
    const slow = [];
    for (const { id } of placesOf(world)) {
      const room = rig.plan.room(id);
      for (const [entrance, { word }] of room.doorways.flatMap((one) =>
        room.doorways.map((way) => [one, way]),
      )) {
        state.supposing(() => {
          state.place.set(state.player.id, id);
          rig.restart();
          const { x, y, z, yaw } = arrivalStance(room, entrance);
          rig.avatar.restore({ x, y: y + EYE_HEIGHT, z, yaw, pitch: 0 });
          rig.avatar.follow(playTurn(state, { verb: "go", way: word }).events);
          rig.tick({}, 2 / TICK_SECONDS);
          if (rig.avatar.isFlying) slow.push(`${id}: in by ${entrance.word}, out by ${word}`);
        });
      }
    }
    expect(slow).toEqual([]);
  },
);

it.each(WORLDS)("gives each place of %s a cell of its own on the map", (path) => {
  const cells = placesOf(opened(path).loaded.world).map(
    ({ spec: { cell } }) => `${cell.x} ${cell.z} ${cell.floor}`,
  );
  expect(new Set(cells).size).toBe(cells.length);
});

it.each(SHIPPED)("finds a place for every prop that %s names", (path) => {
  const { world } = opened(path).loaded;
  const plan = new FloorPlan(world);
  const placed = new Set(
    [...world.rooms()].flatMap(({ id }) => plan.room(id).props.map(({ thing }) => thing)),
  );
  const named = world.spec.things.filter(
    (thing) => thing instanceof Fixture && thing.spec.look && world.isRoom(thing.spec.start),
  );
  expect(named.map(({ id }) => id).filter((id) => !placed.has(id))).toEqual([]);
});
