import { describe, expect, test } from "vitest";
import { openPage, STANDING } from "./page.ts";

const FRAME_SECONDS = 1 / 60;
const NO_LOOK = { yaw: 0, pitch: 0 };
const [A, B, LT, DOWN] = [0, 1, 6, 13];

function plugIn(fields = {}) {
  const page = openPage();
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = {
    index: 1,
    id: "pad",
    connected: true,
    mapping: "standard",
    axes: [0, 0, 0, 0],
    buttons,
    ...fields,
  };
  page.pads.push(pad);
  page.poll(FRAME_SECONDS);
  const push = (axes, seconds = FRAME_SECONDS) => {
    pad.axes = axes;
    page.poll(seconds);
  };
  const set = (index, pressed, seconds = FRAME_SECONDS) => {
    buttons[index].pressed = pressed;
    page.poll(seconds);
  };
  return { ...page, push, set };
}

describe("a pad", () => {
  test("walks with one stick, gently just past the dead zone, and looks with the other", () => {
    const { controls, devices, push, set } = plugIn();
    push([0.3, 0, 0, 0]);
    expect(controls.sample().sideways).toBeCloseTo(0.1, 1);
    set(LT, true);
    push([0, -1, 1, 0], 0.5);
    expect(controls.sample()).toEqual({ ...STANDING, forward: 1, run: true });
    expect(controls.takeLook().yaw).toBeCloseTo(-1.4);
    expect(devices).toContain("pad");
  });

  test.each([
    ["drifts", { axes: [0.12, -0.15, 0.2, 0.05] }],
    ["has one axis", { axes: [0] }],
    ["has no axes or buttons", { axes: [], buttons: [] }],
    ["rests at -1", { axes: [-1, -1, -1, -1] }],
    ["reports no number", { axes: [Number.NaN, Number.POSITIVE_INFINITY, 0, 0] }],
    ["holds a button from the start", { buttons: [{ pressed: true }] }],
  ])("that %s does nothing", (_, fields) => {
    const { controls, poll, buttons, devices } = plugIn(fields);
    poll(1);
    expect([controls.sample(), controls.takeLook(), buttons, devices]).toEqual([STANDING, NO_LOOK, [], []]);
  });

  test("of an unknown layout does not spin when a trigger settles at -1, and turns with its first stick", () => {
    const { controls, push } = plugIn({ mapping: "" });
    push([0, 0, -1, -1]);
    expect(controls.takeLook()).toEqual(NO_LOOK);
    push([1, 0, -1, -1]);
    expect(controls.takeLook().yaw).toBeLessThan(0);
  });

  test("that is unplugged mid-hold stops", () => {
    const { controls, poll, pads, push, set } = plugIn();
    set(LT, true);
    push([0, -1, 1, 0], 0);
    pads[1] = null;
    poll(1);
    expect([controls.sample(), controls.takeLook()]).toEqual([STANDING, NO_LOOK]);
  });

  test("presses a held button once, in the game or else in the menus", () => {
    const { controls, poll, buttons, menu, set } = plugIn();
    set(A, true);
    controls.enabled = false;
    poll(1);
    set(B, true);
    expect([buttons, menu]).toEqual([["use"], ["B"]]);
  });

  test("repeats a held direction in a menu, but not a push that began before the menu opened", () => {
    const { controls, poll, menu, push, set } = plugIn();
    push([0, -1, 0, 0]);
    controls.enabled = false;
    poll(1);
    expect([menu, controls.sample()]).toEqual([[], STANDING]);
    push([0, 0, 0, 0]);
    set(DOWN, true);
    for (const seconds of [0.2, 0.3]) poll(seconds);
    expect(menu).toEqual(["down", "down"]);
  });
});
