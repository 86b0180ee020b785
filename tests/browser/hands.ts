import { expect } from "./fixtures.ts";
import { Pilot } from "./pilot.ts";

const TOUCH_RADIANS_PER_PIXEL = 0.005;
const FINGER_REST_SECONDS = 0.2;
const PAD_RADIANS_PER_SECOND = 2.8;
const PAD_BUTTONS = "A B X Y LB RB LT RT View Menu LS RS up down left right".split(" ");

export class TouchPilot extends Pilot {
  async touch(type, ...touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    // The finger rests before it lifts. Otherwise the browser sees a fling, and spends the next tap on stopping it.
    const timestamp = Date.now() / 1000 - (type === "touchEnd" ? 0 : FINGER_REST_SECONDS);
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }

  /** All that a pilot holds is the run forward. */
  async hold(_keys, seconds) {
    await this.touch("touchStart", { x: 80, y: 660 });
    await this.touch("touchMove", { x: 80, y: 550 });
    await this.pass(seconds);
    await this.touch("touchEnd");
  }

  async turnBy(radians) {
    // Overshooting first keeps a small turn from being a tap.
    await this.touch("touchStart", { x: 270, y: 300 });
    const pixels = -radians / TOUCH_RADIANS_PER_PIXEL;
    if (Math.abs(pixels) < 30) await this.touch("touchMove", { x: 330, y: 300 });
    await this.touch("touchMove", { x: 270 + pixels, y: 300 });
    await this.touch("touchEnd");
    await this.pass(0);
  }

  pressUse() {
    return this.page.touchscreen.tap(195, 400);
  }

  tap(name) {
    return this.page.getByRole("button", { name, exact: true }).tap();
  }

  pickFrom(offers, index) {
    return this.tap(offers[index].label);
  }

  openInventory() {
    return this.tap("Inventory");
  }

  pick(control) {
    return control.tap();
  }

  switchAdventurer() {
    return this.tap("Switch adventurer");
  }

  async wait() {
    const hasHourglass = await this.page.getByRole("button", { name: "Wait a turn" }).isVisible();
    for (const name of hasHourglass ? ["Wait a turn"] : ["Type", "wait", "Close"]) await this.tap(name);
  }
}

/** A standard gamepad, which the page finds where it would find a real one. */
export class Pad {
  constructor(page) {
    this.page = page;
  }

  static async plugInto(page) {
    await page.addInitScript(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      window.pad = { index: 0, id: "pad", connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [window.pad];
    });
    return new Pad(page);
  }

  set(axes, ...held) {
    return this.page.evaluate(
      ([values, indices]) => {
        window.pad.axes = values;
        for (const [index, button] of window.pad.buttons.entries()) button.pressed = indices.includes(index);
      },
      [axes, held.map((name) => PAD_BUTTONS.indexOf(name))],
    );
  }

  async press(...names) {
    for (const name of names) {
      await this.page.evaluate((index) => {
        for (const pressed of [false, true, false]) {
          window.pad.buttons[index].pressed = pressed;
          window.lampwalk.advance(0);
        }
      }, PAD_BUTTONS.indexOf(name));
    }
  }

  /** Moves the focus one way until it is on this control. */
  async reach(control, way = "right") {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 60; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await this.press(way);
    }
    throw new Error(`The pad never reached ${control}.`);
  }

  async pick(name, way) {
    await this.reach(this.page.getByRole("button", { name, exact: true }), way);
    await this.press("A");
  }
}

export class PadPilot extends Pilot {
  pad = new Pad(this.page);

  async push(axes, seconds, ...held) {
    await this.pad.set(axes, ...held);
    await this.pass(seconds);
    await this.pad.set([0, 0, 0, 0]);
  }

  hold(_keys, seconds) {
    return this.push([0, -1, 0, 0], seconds, "LT");
  }

  turnBy(radians) {
    return this.push([0, 0, -Math.sign(radians), 0], Math.abs(radians) / PAD_RADIANS_PER_SECOND);
  }

  pressUse() {
    return this.pad.press("A");
  }

  pickFrom(offers, index) {
    return this.pad.pick(offers[index].label, "down");
  }

  openInventory() {
    return this.pad.press("X");
  }

  async pick(control) {
    await this.pad.reach(control);
    await this.pad.press("A");
  }

  switchAdventurer() {
    return this.pad.press("RB");
  }

  wait() {
    return this.pad.press("RS");
  }
}
