import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { openWorld } from "../../src/formats/open-world.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { offset } from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { stanceBefore } from "../../src/plan/stances.ts";
import { playTurn } from "../../src/rules/play.ts";
import { isMessage, isWalkable } from "../../src/world/geography.ts";
import { Fixture, Item } from "../../src/world/thing.ts";
import { FIXTURES, folder, hasShared, SHARED, start } from "../formats/worlds.ts";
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

const outcomeOf = (state) => ({ room: state.room.id, ending: state.ending?.id });

/** Walks from the middle of the room into the exit that this word takes, and on until something comes of it. */
function walkThrough(rig, word) {
  const before = stanceBefore(rig.room, word);
  const hasTried = () => rig.issued.some(({ verb }) => verb === "go");
  expect(rig.walkTo(before, hasTried), "reaches the exit").toBe(true);
  expect(hasTried(), "takes no other exit on the way").toBe(false);
  const beyond = offset(before, 3);
  rig.walkAt(beyond, hasTried);
  if (rig.game.replies.at(-1).question) rig.type("yes");
}

it.each(WORLDS)("walks through every exit of %s to where the typed word leads", (path) => {
  const { game } = start(opened(path));
  const { state, world } = game;
  const items = world.spec.things.filter((thing) => thing instanceof Item);
  const places = [...world.rooms()].filter((room) => !isMessage(room.spec));
  const rig = new Rig(game);
  let walked = 0;

  for (const room of places) {
    const words = [...new Set(room.passages.map(({ word }) => word))].filter(isWalkable);
    const isKeyed = room.passages.some((passage) => passage.key || passage.door || passage.if);
    for (const carried of isKeyed ? [[], items] : [[]]) {
      for (const word of words) {
        state.supposing(() => {
          // Nothing lies about, since picking it up on the way would make this a different question.
          for (const item of items) state.place.set(item.id, carried.includes(item) ? state.player.id : null);
          state.place.set(state.player.id, room.id);
          const typed = state.supposing(() => playTurn(state, { verb: "go", way: word }) && outcomeOf(state));
          rig.restart();
          expect(isClear(rig.room, rig.avatar.stance), `stands clear in ${room.id}`).toBe(true);
          expect(stanceBefore(rig.room, word), `${room.id} has a way ${word}`).toBeDefined();
          walkThrough(rig, word);
          expect(outcomeOf(state), `${room.id} ${word}`).toEqual(typed);
          if (state.ending) return;
          rig.settle();
          const issued = rig.issued.length;
          rig.tick({}, 5);
          expect(isClear(rig.room, rig.avatar.stance, 0.2), `arrives clear from ${room.id} ${word}`).toBe(
            true,
          );
          expect(rig.issued.length, "sets off nothing on arriving").toBe(issued);
          walked++;
        });
      }
    }
  }
  expect(walked).toBeGreaterThan(0);
});

it.each(WORLDS)("gives each place and plot of %s a cell of its own", (path) => {
  const { world } = opened(path).loaded;
  const places = [...world.rooms()].filter((room) => !isMessage(room.spec));
  const cells = places
    .flatMap(({ spec }) => [spec.cell, ...spec.plots])
    .map(({ x, z, floor }) => `${x} ${z} ${floor}`);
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
