import { setMaxListeners } from "node:events";
import { Controls } from "../../src/input/controls.ts";
import { Devices } from "../../src/input/devices.ts";

// Node, unlike a browser, warns when more than ten listeners share one abort signal.
setMaxListeners(30);

export const STANDING = { forward: 0, sideways: 0, turn: 0, run: false };

export function fire(target, type, fields = {}) {
  const event = new Event(type, { cancelable: true });
  for (const [name, value] of Object.entries(fields)) Object.defineProperty(event, name, { value });
  target.dispatchEvent(event);
  return event;
}

/** A page whose browser grants pointer lock, until a test says otherwise. */
export function openPage() {
  const pads = [null];
  const view = Object.assign(new EventTarget(), { navigator: { getGamepads: () => pads } });
  const page = Object.assign(new EventTarget(), { defaultView: view, pointerLockElement: null });
  const canvas = Object.assign(new EventTarget(), { ownerDocument: page, clientWidth: 1000 });
  const setLock = (element) => {
    page.pointerLockElement = element;
    fire(page, "pointerlockchange");
  };
  canvas.requestPointerLock = async () => setLock(canvas);
  page.exitPointerLock = () => setLock(null);
  const [buttons, steps, menu, devices] = [[], [], [], []];
  const inHand = new Devices(page, {
    menu: (button) => menu.push(button),
    device: (device) => devices.push(device),
  });
  const controls = new Controls(canvas, inHand, (button) => buttons.push(button), {
    step: (step) => steps.push(step),
  });
  const pointer = (type, fields) =>
    fire(type === "pointerdown" ? canvas : view, type, {
      ...{ pointerId: 1, pointerType: "mouse", button: 0, buttons: 1, clientX: 500, clientY: 300 },
      ...fields,
    });
  return {
    ...{ view, page, canvas, controls, buttons, steps, menu, devices, pads, pointer, setLock },
    poll: (seconds) => {
      inHand.poll(seconds);
      controls.poll(seconds);
    },
    down: (code, fields) => fire(view, "keydown", { code, ...fields }),
    up: (code) => fire(view, "keyup", { code }),
    click: () => [pointer("pointerdown"), pointer("pointerup")],
    slide: (...steps) => steps.map((movementX) => pointer("pointermove", { movementX, movementY: 0 })),
  };
}
