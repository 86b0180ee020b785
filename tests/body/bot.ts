import { BAND_METRES, STAIR_BAND_METRES } from "../../src/body/explorer.ts";
import { BODY_RADIUS, flatDistance, offset, yawToward } from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { isWithin } from "../../src/plan/outline.ts";
import { stairPath } from "../../src/plan/staircase.ts";
import { stanceBefore } from "../../src/plan/stances.ts";
import { playTurn } from "../../src/rules/play.ts";
import { isMessage, isWalkable } from "../../src/world/geography.ts";
import { Item } from "../../src/world/thing.ts";
import { Rig } from "./rig.ts";

/** A running step may sink this far into a wall before the solver pushes it back. */
const GIVE_METRES = 0.18;
/** A written world's floors are further apart than this, and a portal leads from one to the next. */
const STOREYS_APART_METRES = 100;
/** The tallest step that the feet may take in one tick. */
const STEP_METRES = 0.3;

export const placesOf = (world) => [...world.rooms()].filter((room) => !isMessage(room.spec));

/** Walking into a shut door opens it in a turn of its own, in which a character on a round would move. */
export function alone(state) {
  for (const { id } of state.world.spec.actors) if (id !== state.player.id) state.place.set(id, null);
}

const outcomeOf = (state) => `${state.room.id} ${state.ending?.id ?? ""}`;

/** Walks from the middle of the room into the exit that this word takes, and on until something comes of it. */
function faultInWalking(rig, word) {
  const { room } = rig;
  const hasTried = () => rig.issued.some(({ verb }) => verb === "go");
  const doorway = room.doorways.find(({ words }) => words.includes(word));
  const flights = room.staircase && stairPath(room.staircase);
  if (!doorway && !flights) return "has no way";
  if (!isClear(room, rig.avatar.stance)) return "starts in a wall";
  const goal = doorway ? stanceBefore(room, word) : flights.at(word === "up" ? -1 : 0);
  if (!rig.walkTo(goal, hasTried)) return "cannot be reached";
  if (!doorway) return undefined;
  if (hasTried()) return "is behind another exit";
  rig.walkAt(offset(doorway.sill, 1), hasTried, 300);
  if (rig.game.replies.at(-1).question) rig.type("yes");
  return undefined;
}

function faultInExit(rig, word) {
  const { state } = rig;
  const typed = state.supposing(() => playTurn(state, { verb: "go", way: word }) && outcomeOf(state));
  rig.restart();
  const fault = faultInWalking(rig, word);
  if (fault) return fault;
  if (outcomeOf(state) !== typed) return `leads to ${outcomeOf(state)}, and not to ${typed}`;
  if (state.ending) return undefined;
  rig.settle();
  const issued = rig.issued.length;
  rig.tick({}, 5);
  if (!isClear(rig.room, rig.avatar.stance, 0.2)) return "arrives in a wall";
  return rig.issued.length === issued ? undefined : "sets something off on arriving";
}

/** Walks every exit of every room, with empty hands and, where it may matter, with everything. */
export function walkEveryExit(game, prepare = (_state) => {}) {
  const { state, world } = game;
  const items = world.spec.things.filter((thing) => thing instanceof Item);
  const rig = new Rig(game);
  const faults = [];
  let walked = 0;
  for (const room of placesOf(world)) {
    const isKeyed = room.passages.some((passage) => passage.key || passage.door || passage.if);
    for (const carried of isKeyed ? [[], items] : [[]]) {
      for (const word of room.words.filter(isWalkable)) {
        state.supposing(() => {
          // Nothing lies about, since picking it up on the way would make this a different question.
          for (const item of items) state.place.set(item.id, carried.includes(item) ? state.player.id : null);
          state.place.set(state.player.id, room.id);
          prepare(state);
          const fault = faultInExit(rig, word);
          if (fault) faults.push(`${room.id} ${word} ${fault}`);
          walked++;
        });
      }
    }
  }
  return { walked, faults };
}

/** Corners, wall faces, door frames, doorways and whatever stands in the room. */
function marksIn(room, random) {
  const wall = random.pick(room.walls);
  const {
    wall: frame,
    sill,
    halfWidth,
  } = room.doorways.length > 0 ? random.pick(room.doorways) : { wall, sill: wall, halfWidth: 1 };
  const through = offset(sill, 3.5, (random.next() * 2 - 1) * halfWidth);
  return [
    offset(wall, 3, wall.halfLength + 3),
    offset(wall, 3, (random.next() * 2 - 1) * wall.halfLength),
    offset(frame, 0, random.pick([-halfWidth, halfWidth])),
    random.pick([...room.obstacles, ...room.pillars.map(({ centre }) => centre)]),
    ...[through, through, through],
  ];
}

function faultInStep({ avatar, room }, before) {
  const body = avatar.stance;
  if (!isWithin(room, body, room.staircase ? STAIR_BAND_METRES : BAND_METRES + 1e-6))
    return "outside its room";
  if (Math.abs(body.y - room.floorAt(body)) > 1e-6) return "off the ground";
  const isSameSpace = flatDistance(before, body) < 1 && Math.abs(body.y - before.y) < STOREYS_APART_METRES;
  if (isSameSpace && !avatar.isFlying && Math.abs(body.y - before.y) > STEP_METRES) return "a leap";
  return isClear(room, body, BODY_RADIUS - GIVE_METRES) ? undefined : "in a wall";
}

/** A body that is not stuck can get away in at least one direction. */
function isStuck(rig) {
  const start = rig.avatar.stance;
  return Array.from({ length: 8 }, (_, eighth) => (eighth * Math.PI) / 4).every((yaw) => {
    rig.faceYaw(yaw);
    rig.tick({ forward: 1 }, 20);
    return flatDistance(start, rig.avatar.stance) < 0.4;
  });
}

/** Runs at everything for so many steps, or until the first fault. A game that ends is taken back a turn. */
export function runAtEverything(rig, random, mostSteps) {
  const rooms = new Set();
  let steps = 0;
  let fault = "";
  const runAt = (mark, ticks, sideways) => {
    for (let tick = 0; !fault && tick < ticks && flatDistance(rig.avatar.stance, mark) > 0.2; tick++) {
      const before = rig.avatar.stance;
      rig.faceYaw(yawToward(before, mark));
      rig.tick({ forward: 1, sideways, run: true });
      steps++;
      if (rig.state.ending) rig.type("undo");
      else fault = faultInStep(rig, before) ?? "";
      rooms.add(rig.room.id);
      // Beyond a portal, the mark is in another room's coordinates.
      if (rig.avatar.isFlying || flatDistance(before, rig.avatar.stance) > 1) return rig.settle();
    }
  };
  while (steps < mostSteps && !fault) {
    const { room } = rig;
    if (room.staircase && random.chance(50)) {
      const path = stairPath(room.staircase);
      const route = room.id === room.staircase.foot ? path : path.toReversed();
      for (const mark of route.slice(0, 4 + random.below(16))) runAt(mark, 60, 0);
    }
    const mark = random.pick(marksIn(rig.room, random));
    const ticks = 20 + random.below(Math.max(70, Math.round(12 * flatDistance(rig.avatar.stance, mark))));
    runAt(mark, ticks, random.pick([0, 0, 0, 1, -1]));
    if (random.chance(10)) rig.type("close door");
    if (!fault && random.chance(25) && isStuck(rig) && !rig.state.ending) fault = "stuck";
    if (rig.state.ending) rig.type("undo");
    rig.settle();
  }
  const place = `${JSON.stringify(rig.avatar.stance)} in ${rig.room.id}`;
  return { steps, rooms: rooms.size, fault: fault ? `Step ${steps}: ${fault} at ${place}` : undefined };
}
