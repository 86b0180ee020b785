import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Ghost } from "../../src/body/ghost.ts";
import { Rerun } from "../../src/body/rerun.ts";
import { eyeBetween, LAYOUT, Track } from "../../src/body/track.ts";
import { solve } from "../../src/maze/solver.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { flatDistance } from "../../src/plan/measures.ts";
import { gameOf } from "../maze/mazes.ts";
import { sharedMaze } from "../maze/puzzles/planned.ts";
import { Rig } from "./rig.ts";

const CENTRE_TO_CORNER = 7 * Math.SQRT1_2;
const FRAME_TICKS = 3;
const FRAME_SECONDS = FRAME_TICKS / 60;
const fresh = () => gameOf("rerun", "4x3", 2);

/** A won run, with a pause of `thinking` seconds after its third command. */
function recordedRun(thinking = 0) {
  const rig = new Rig(fresh());
  const commands = solve(rig.state);
  const track = new Track();
  const eyes = [];
  const frame = () => {
    track.record(eyes.length * FRAME_SECONDS, rig.state.turn, rig.avatar.eye);
    eyes.push(rig.avatar.eye);
    rig.tick({}, FRAME_TICKS);
  };
  frame();
  for (const [index, command] of commands.entries()) {
    rig.present(rig.game.replay(command));
    do frame();
    while (rig.avatar.isFlying);
    for (let waited = 0; waited < (index === 2 ? thinking : 0.3); waited += FRAME_SECONDS) frame();
  }
  return { commands, track, eyes, hash: rig.state.hash };
}

function rerunOf(commands, track) {
  const game = fresh();
  const plan = new FloorPlan(game.world);
  return {
    game,
    plan,
    rerun: new Rerun(game.state, plan, commands, track, (command) => game.replay(command).events),
  };
}

describe("a track", () => {
  const { track, eyes } = recordedRun(30);

  it("gives back the camera's path after encoding", () => {
    const decoded = Track.decode(track.encode());
    const errors = eyes.map((eye, frame) => {
      const [from, next] = decoded.around(frame * FRAME_SECONDS);
      return flatDistance(eye, next ? eyeBetween(from, next, frame * FRAME_SECONDS) : from);
    });
    expect(Math.max(...errors)).toBeLessThan(0.7);
    expect(track.encode()).toMatch(/^[\w-]+$/);
  });

  it("is shorter when thinned, and keeps the time of every turn", () => {
    const thin = Track.decode(track.encodeWithin(track.encode().length / 2));
    expect(thin.samples.length).toBeGreaterThan(0);
    expect(thin.encode().length).toBeLessThanOrEqual(track.encode().length / 2);
    for (let turn = 0; turn <= track.samples.at(-1).turn; turn++) {
      expect(Math.abs(thin.secondsAt(turn) - track.secondsAt(turn))).toBeLessThan(0.06);
    }
  });

  it("forgets what was undone", () => {
    const cut = Track.decode(track.encode());
    cut.cutTo(5);
    expect(cut.samples.at(-1).turn).toBe(5);
  });

  it("knows which samples are from the first layout, when it is carried on in this one", () => {
    const old = new Track(track.samples.slice(0, 3).map((sample) => ({ ...sample, layout: 1 })));
    const carried = Track.decode(old.encode());
    carried.record(5, 1, eyes[20]);
    expect(Track.decode(carried.encode()).samples.map(({ layout }) => layout)).toEqual([1, 1, 1, LAYOUT]);
  });

  it("decodes any text to finite samples, in order", () => {
    const text = fc.oneof(fc.string(), fc.stringMatching(/^[\w-]{0,70}$/));
    const property = fc.property(text, (damaged) =>
      Track.decode(damaged).samples.every(
        (sample, index, all) =>
          Object.values(sample).every(Number.isFinite) && sample.seconds >= (all[index - 1]?.seconds ?? 0),
      ),
    );
    fc.assert(property, { seed: 6, numRuns: 500 });
  });
});

describe("a rerun", () => {
  const run = recordedRun(30);
  const astray = new Track(run.track.samples.map((sample) => ({ ...sample, x: sample.x + 500 })));

  it.each([
    ["its track", run.track],
    ["no track", undefined],
    ["a track that strays", astray],
  ])("reaches the same end with %s, its camera always in a room", (_, track) => {
    const { game, plan, rerun } = rerunOf(run.commands, track);
    let frames = 0;
    for (; !rerun.isOver && frames < 10_000; frames++) {
      rerun.advance(FRAME_SECONDS);
      expect(flatDistance(rerun.camera.eye, plan.room(rerun.camera.room).centre)).toBeLessThan(7);
    }
    expect(game.state.hash).toBe(run.hash);
    if (track) expect(frames).toBeLessThan(run.eyes.length - 25 / FRAME_SECONDS);
  });

  it("steps one command at a time", () => {
    const { game, rerun } = rerunOf(run.commands, undefined);
    rerun.step();
    rerun.step();
    expect([rerun.turn, game.state.turn, rerun.camera.room]).toEqual([2, 2, game.state.room.id]);
  });
});

it("shows a ghost's lead over a slower player, and takes it away at the finish", () => {
  const { commands, track } = recordedRun();
  const player = fresh();
  const ghost = new Ghost(player.world, new FloorPlan(player.world), commands, track);
  ghost.advance(10);
  expect(ghost.gapTo(player.state, 0)).toBe(0);
  player.replay(commands[0]);
  expect(ghost.gapTo(player.state, 10)).toBeCloseTo(10 - track.secondsAt(1), 0);
  expect(ghost.figure.stance.y).toBeGreaterThanOrEqual(-0.01);
  ghost.advance(track.seconds);
  expect(ghost.figure).toBeUndefined();
});

it("the solver's ghost wins a maze of puzzles, and is never seen but in its room or the next", () => {
  const { world, play } = sharedMaze(1);
  const plan = new FloorPlan(world);
  const ghost = new Ghost(world, plan, solve(play().state), undefined);
  const rooms = new Set();
  for (let figure = ghost.figure; figure; figure = ghost.figure) {
    rooms.add(figure.room);
    const near = [
      figure.room,
      ...plan.room(figure.room).doorways.flatMap(({ neighbour }) => neighbour ?? []),
    ];
    const distances = near.map((room) => flatDistance(figure.stance, plan.room(room).centre));
    expect(Math.min(...distances)).toBeLessThan(CENTRE_TO_CORNER);
    ghost.advance(0.25);
  }
  expect(rooms.size).toBeGreaterThan(40);
  expect(ghost.finish.score).toBe(world.maxScore);
});
