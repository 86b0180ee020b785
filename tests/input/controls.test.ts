import { describe, expect, test } from "vitest";
import { DEFAULT_BINDINGS } from "../../src/input/bindings.ts";
import { fire, openPage, STANDING } from "./page.ts";

describe("keys", () => {
  test("walk, step, turn and run for as long as they are held", () => {
    const { controls, down, up } = openPage();
    const codes = ["KeyW", "KeyA", "ArrowRight", "ShiftLeft"];
    for (const code of codes) down(code);
    controls.sample();
    expect(controls.sample()).toEqual({ forward: 1, sideways: -1, turn: 1, run: true });
    for (const code of codes) up(code);
    expect(controls.sample()).toEqual(STANDING);
  });

  test("releasing one of two keys for the same motion keeps it going", () => {
    const { controls, down, up } = openPage();
    down("KeyW");
    down("ArrowUp");
    expect(controls.sample().forward).toBe(1);
    up("KeyW");
    expect(controls.sample().forward).toBe(1);
  });

  test("a tap between two ticks counts for exactly one", () => {
    const { controls, down, up } = openPage();
    down("KeyS");
    up("KeyS");
    expect([controls.sample().forward, controls.sample().forward]).toEqual([-1, 0]);
  });

  test.each(["z", ",", "ц", "W"])("the key in W's position walks when it types %s", (key) => {
    const { controls, down } = openPage();
    down("KeyW", { key });
    expect(controls.sample().forward).toBe(1);
  });

  test("a held button is pressed once, and its key types nothing", () => {
    const { buttons, down } = openPage();
    const events = [down("Enter"), down("Enter", { repeat: true })];
    expect(buttons).toEqual(["command"]);
    expect(events.map((event) => event.defaultPrevented)).toEqual([true, true]);
  });

  test("can be rebound", () => {
    const { controls, buttons, down } = openPage();
    controls.rebind({ ...DEFAULT_BINDINGS, map: ["Tab"] });
    down("KeyM");
    down("Tab");
    expect(buttons).toEqual(["map"]);
  });

  test.each([
    ["the window loses focus", ({ view }) => fire(view, "blur")],
    ["the tab is hidden", ({ page }) => fire(page, "visibilitychange")],
    ["Meta goes down", ({ down }) => down("MetaLeft", { metaKey: true })],
    ["a context menu opens", ({ view }) => fire(view, "contextmenu")],
    ["the overlay opens", ({ controls }) => Object.assign(controls, { enabled: false })],
  ])("one that is never released stops at once when %s", (_, interrupt) => {
    const page = openPage();
    page.down("KeyW");
    interrupt(page);
    expect(page.controls.sample()).toEqual(STANDING);
  });

  test.each([
    ["in a field", { target: { tagName: "INPUT" } }],
    ["in editable text", { target: { tagName: "DIV", isContentEditable: true } }],
    ["with Ctrl", { ctrlKey: true }],
    ["with Meta", { metaKey: true }],
    ["with Alt", { altKey: true }],
    ["while composing", { isComposing: true }],
    ["as Safari ends a composition", { keyCode: 229 }],
  ])("those pressed %s are left to the browser", (_, fields) => {
    const { controls, buttons, down } = openPage();
    const events = ["KeyW", "KeyD", "KeyM", "Enter"].map((code) => down(code, fields));
    expect(events.filter((event) => event.defaultPrevented)).toEqual([]);
    expect([controls.sample(), buttons]).toEqual([STANDING, []]);
  });

  test("the key that closed a menu does not also reach the game", () => {
    const { buttons, down } = openPage();
    down("Escape", { defaultPrevented: true });
    expect(buttons).toEqual([]);
  });

  test("a focused button keeps Space, but not the walking keys", () => {
    const { controls, buttons, down } = openPage();
    for (const code of ["Space", "KeyW"]) down(code, { target: { tagName: "BUTTON" } });
    expect([controls.sample().forward, buttons]).toEqual([1, []]);
  });
});

describe("the mouse", () => {
  test("a click uses and takes the lock, and then moving looks around", () => {
    const { controls, buttons, click, pointer } = openPage();
    controls.sensitivity = 2;
    click();
    pointer("pointermove", { movementX: 10, movementY: -5, buttons: 0 });
    expect(buttons).toEqual(["use"]);
    expect(controls.takeLook()).toEqual({ yaw: -0.04, pitch: 0.02 });
    expect(controls.takeLook()).toEqual({ yaw: 0, pitch: 0 });
  });

  test.each([
    ["is refused", () => Promise.reject(new Error("Too soon after Esc."))],
    ["returns no promise", () => undefined],
    ["does not exist", undefined],
  ])("when pointer lock %s, dragging looks and a later click locks", async (_, request) => {
    const { canvas, page, controls, buttons, click, pointer } = openPage();
    const grant = canvas.requestPointerLock;
    canvas.requestPointerLock = request;
    click();
    await Promise.resolve();
    pointer("pointerdown");
    pointer("pointermove", { clientX: 400 });
    pointer("pointerup");
    expect(controls.takeLook().yaw).toBeCloseTo(0.2);
    expect(buttons).toEqual(["use"]);
    canvas.requestPointerLock = grant;
    click();
    expect(page.pointerLockElement).toBe(canvas);
  });

  test("one huge movement among small ones is dropped", () => {
    const { controls, click, slide } = openPage();
    click();
    slide(3, 2, 900, 4, -700, 1);
    expect(controls.takeLook().yaw).toBeCloseTo(-0.02);
  });

  test("a real flick is kept whole", () => {
    const { controls, click, slide } = openPage();
    click();
    slide(2, 220, 400, 300, 70, 8);
    expect(controls.takeLook().yaw).toBeCloseTo(-2);
  });

  test("losing the lock pauses", () => {
    const { buttons, click, setLock } = openPage();
    click();
    setLock(null);
    expect(buttons).toEqual(["use", "pause"]);
  });

  test("a menu borrows the lock without pausing, and returns it once Esc is up", () => {
    const { canvas, page, controls, buttons, click, down, up } = openPage();
    click();
    controls.enabled = false;
    down("Escape");
    controls.enabled = true;
    expect(page.pointerLockElement).toBe(null);
    up("Escape");
    expect(page.pointerLockElement).toBe(canvas);
    expect(buttons).toEqual(["use"]);
  });

  test("a lock granted after a menu has opened is given up", () => {
    const { canvas, page, controls, buttons, setLock } = openPage();
    controls.enabled = false;
    setLock(canvas);
    expect([page.pointerLockElement, buttons]).toEqual([null, []]);
  });

  test("a drag released outside the page ends", () => {
    const { controls, pointer } = openPage();
    pointer("pointerdown");
    pointer("pointermove", { clientX: 100, buttons: 0 });
    expect(controls.takeLook().yaw).toBe(0);
  });
});

test("a thumb on the left walks until its touch is cancelled", () => {
  const { controls, buttons, pointer } = openPage();
  const thumb = { pointerType: "touch", clientX: 100 };
  pointer("pointerdown", thumb);
  pointer("pointermove", { ...thumb, clientY: 200 });
  expect([controls.sample().forward, controls.takeLook().pitch]).toEqual([1, 0]);
  pointer("pointercancel", thumb);
  expect([controls.sample(), buttons]).toEqual([STANDING, []]);
});

test("a thumb that slides far runs, while a second finger looks around", () => {
  const { controls, pointer } = openPage();
  const thumb = { pointerType: "touch", clientX: 100 };
  const finger = { pointerType: "touch", pointerId: 2, clientX: 200 };
  pointer("pointerdown", thumb);
  pointer("pointermove", { ...thumb, clientY: 270 });
  expect(controls.sample().run).toBe(false);
  pointer("pointermove", { ...thumb, clientY: 180 });
  pointer("pointerdown", finger);
  pointer("pointermove", { ...finger, clientX: 240 });
  expect(controls.sample()).toEqual({ ...STANDING, forward: 1, run: true });
  expect(controls.takeLook().yaw).toBeCloseTo(-0.2);
});

test("inverted, pushing up looks down, and left is still left", () => {
  const { controls, click, pointer } = openPage();
  controls.invertLook = true;
  click();
  pointer("pointermove", { movementX: -10, movementY: -5, buttons: 0 });
  expect(controls.takeLook()).toEqual({ yaw: 0.02, pitch: -0.01 });
});

test("in step mode a held key or a held thumb is one step, and nothing steers", () => {
  const { controls, poll, steps, down, pointer } = openPage();
  controls.stepping = true;
  down("ShiftLeft");
  down("KeyW");
  down("KeyW", { repeat: true });
  const thumb = { pointerType: "touch", clientX: 100 };
  pointer("pointerdown", thumb);
  for (const clientX of [140, 160, 180]) pointer("pointermove", { ...thumb, clientX });
  poll(2);
  expect(steps).toEqual(["forward", "turnRight"]);
  expect(controls.sample()).toEqual(STANDING);
});

test("a phone's own keyboard does not make it a device with keys", () => {
  const { view, devices, down } = openPage();
  fire(view, "pointerdown", { pointerType: "touch" });
  down("KeyA", { target: { tagName: "INPUT" } });
  expect(devices).toEqual(["touch"]);
  down("KeyA");
  expect(devices).toEqual(["touch", "keys"]);
});
