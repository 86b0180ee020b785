import { expect, test } from "vitest";
import { FramePacer } from "../../src/browser/frame-pacer.ts";

const TICK = 1 / 64;
const IDLE = { places: "here", isBusy: false, isPaused: false, reducedMotion: false };

/** The frames that are drawn in so many seconds. */
function run(pacer, seconds, activity = {}) {
  return Array.from({ length: seconds / TICK }, () => pacer.next(TICK, { ...IDLE, ...activity })).filter(
    Boolean,
  );
}

function rested(activity = {}) {
  const pacer = new FramePacer();
  run(pacer, 10, activity);
  return pacer;
}

test.each([
  ["in play", {}, 10, 12],
  ["in a menu", { isPaused: true }, 3, 4],
  ["with reduced motion", { reducedMotion: true }, 0, 0],
])("an idle game draws little %s", (_, activity, least, most) => {
  const frames = run(rested(activity), 10, activity);
  expect(frames.length / 10).toBeGreaterThanOrEqual(least);
  expect(frames.length / 10).toBeLessThanOrEqual(most);
  expect(frames.every(({ isResting }) => isResting)).toBe(true);
});

test("flames keep time while it rests", () => {
  const seconds = run(rested(), 10).reduce((sum, frame) => sum + frame.seconds, 0);
  expect(Math.abs(seconds - 10)).toBeLessThan(0.1);
});

test.each([
  ["input", (pacer) => pacer.wake(), {}],
  ["a turn", (pacer) => pacer.noteTurn(), {}],
  ["the camera's moving", () => {}, { places: "there" }],
  ["a character's walking", () => {}, { isBusy: true }],
])("%s brings back every frame at once, with no jump", (_, stir, activity) => {
  for (const reducedMotion of [false, true]) {
    const pacer = rested({ reducedMotion });
    stir(pacer);
    const frames = run(pacer, 2, { ...activity, reducedMotion });
    expect(frames).toEqual(Array(2 / TICK).fill({ seconds: TICK, isResting: false }));
  }
});

test("under a menu, input wakes it only briefly, but a turn plays out", () => {
  const paused = { isPaused: true, reducedMotion: true };
  const pacer = rested(paused);
  pacer.wake();
  expect(run(pacer, 5, paused).length).toBe(0.5 / TICK);
  pacer.noteTurn();
  expect(run(pacer, 5, paused).length).toBe(5 / TICK);
});

test("a frame that it is woken for is drawn, however long or short", () => {
  const pacer = rested({ reducedMotion: true });
  for (const seconds of [0, 3600, 3600, TICK]) {
    pacer.wake();
    expect(pacer.next(seconds, { ...IDLE, reducedMotion: true })?.seconds).toBe(seconds);
  }
});
