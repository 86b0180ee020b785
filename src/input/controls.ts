import type { Bindings, Button, Motion } from "./bindings.ts";
import type { Devices, PadPlayer } from "./devices.ts";
import { Keyboard } from "./keyboard.ts";
import type { Travel } from "./mouse-filter.ts";
import type { Nudge } from "./nudges.ts";
import { meaningOf, RUN_BUTTONS } from "./pad-layout.ts";
import { PointerLock } from "./pointer-lock.ts";
import { Pointers, type ThumbStick } from "./pointers.ts";

const RADIANS_PER_PIXEL = 0.002;
const PAD_RADIANS_PER_SECOND = { yaw: 2.8, pitch: 1.6 } as const;
/** A thumb that slides this many times the stick's reach runs. */
const RUNNING_PUSH = 1.8;

/** Each axis runs from -1 to 1, and right is positive. */
export interface ControlSample {
  readonly forward: number;
  readonly sideways: number;
  readonly turn: number;
  readonly run: boolean;
}

const STANDING: ControlSample = { forward: 0, sideways: 0, turn: 0, run: false };

export type Step = Exclude<Motion, "run">;
const STEPS: Readonly<Record<Nudge, Step>> = {
  up: "forward",
  down: "back",
  left: "turnLeft",
  right: "turnRight",
};

/** Who hears what the player does, beyond steering and the game's buttons. */
export interface Listeners {
  /** In step mode, one press or push. */
  readonly step?: (step: Step) => void;
  /** A tap on the picture, or a click while the mouse is free. Unheard, it is the `use` button. */
  readonly tap?: (at: Travel) => void;
}

/** Keys, mouse, touch and gamepads, as what the player means by them. */
export class Controls {
  sensitivity = 1;
  invertLook = false;
  /** Each press is one whole step, and nothing steers. */
  stepping = false;
  private listening = true;
  private isWatching = false;
  private readonly keyboard: Keyboard;
  private readonly lock: PointerLock;
  private readonly pointers: Pointers;
  private padLook = { yaw: 0, pitch: 0 };
  private readonly player: PadPlayer;

  constructor(
    canvas: HTMLElement,
    private readonly devices: Devices,
    onButton: (button: Button) => void,
    listeners: Listeners = {},
  ) {
    const page = canvas.ownerDocument;
    const view = page.defaultView;
    this.keyboard = new Keyboard(onButton, (motion) => {
      if (this.stepping && motion !== "run") listeners.step?.(motion);
    });
    // The browser keeps the Esc that frees the mouse to itself, so losing the lock stands for that key.
    this.lock = new PointerLock(canvas, () => onButton("pause"));
    this.pointers = new Pointers(canvas, this.lock, (at) =>
      listeners.tap && !this.lock.held ? listeners.tap(at) : onButton("use"),
    );
    this.player = {
      press: (button) => {
        const meaning = meaningOf(button);
        if (meaning) onButton(meaning);
      },
      nudge: (nudge) => this.stepping && listeners.step?.(STEPS[nudge]),
      thumb: () => this.pointers.stick(),
    };
    this.assignPad();

    const { keyboard, pointers } = this;
    view?.addEventListener("keydown", (event) => this.listening && keyboard.press(event));
    view?.addEventListener("keyup", (event) => keyboard.release(event));
    canvas.addEventListener("pointerdown", (event) => this.listening && pointers.press(event));
    view?.addEventListener("pointermove", (event) => this.listening && this.slide(event));
    view?.addEventListener("pointerup", (event) => pointers.release(event));
    view?.addEventListener("pointercancel", (event) => pointers.cancel(event));
    // A tap may open a menu under the finger, which the click that follows it would then press.
    canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    for (const type of ["blur", "contextmenu"]) view?.addEventListener(type, () => this.stop());
    page.addEventListener("visibilitychange", () => this.stop());
  }

  get enabled(): boolean {
    return this.listening;
  }

  /** While disabled, the keys and the mouse are left to the page. */
  set enabled(enabled: boolean) {
    if (enabled === this.listening) return;
    this.listening = enabled;
    this.stop();
    this.devices.spendPush();
    this.lock.allow(enabled);
    this.assignPad();
  }

  /** While a replay is on show, a pad works its buttons as it would a menu's. */
  set watching(isWatching: boolean) {
    this.isWatching = isWatching;
    this.assignPad();
  }

  get thumbStick(): ThumbStick | undefined {
    return this.pointers.thumbStick;
  }

  rebind(bindings: Bindings): void {
    if (JSON.stringify(bindings) === JSON.stringify(this.keyboard.bindings)) return;
    this.keyboard.releaseAll();
    this.keyboard.bindings = bindings;
  }

  /** Call once a frame, after the devices have been polled. */
  poll(seconds: number): void {
    if (!this.listening || this.stepping) return;
    const { look } = this.devices.pad;
    // Squaring the push leaves most of the stick's travel for fine aim.
    const time = seconds * Math.hypot(look.x, look.y);
    this.padLook.yaw += look.x * time * PAD_RADIANS_PER_SECOND.yaw;
    this.padLook.pitch += look.y * time * PAD_RADIANS_PER_SECOND.pitch;
  }

  /** Call once a tick. */
  sample(): ControlSample {
    const motions = this.keyboard.sample();
    if (this.stepping || !this.listening) return STANDING;
    const { move, held } = this.devices.pad;
    const thumb = this.pointers.stick();
    const cross = this.devices.cross();
    const axis = (more: Motion, less: Motion, pushed: number): number =>
      Math.max(-1, Math.min(1, Number(motions.has(more)) - Number(motions.has(less)) + pushed));
    return {
      forward: axis("forward", "back", -(thumb.y + move.y + cross.y)),
      sideways: axis("right", "left", thumb.x + move.x),
      turn: axis("turnRight", "turnLeft", cross.x),
      run:
        motions.has("run") ||
        RUN_BUTTONS.some((button) => held.has(button)) ||
        Math.hypot(thumb.x, thumb.y) > RUNNING_PUSH,
    };
  }

  /** Radians to add since the last call: a growing yaw turns left, and a growing pitch looks up. */
  takeLook(): { yaw: number; pitch: number } {
    const { x, y } = this.pointers.takeTravel();
    const right = (x * RADIANS_PER_PIXEL + this.padLook.yaw) * this.sensitivity;
    const down = (y * RADIANS_PER_PIXEL + this.padLook.pitch) * this.sensitivity;
    this.padLook = { yaw: 0, pitch: 0 };
    return { yaw: 0 - right, pitch: this.invertLook ? down : 0 - down };
  }

  private assignPad(): void {
    this.devices.player = this.listening && !this.isWatching ? this.player : undefined;
  }

  /** A flick may begin and end between two frames. */
  private slide(event: PointerEvent): void {
    this.pointers.move(event);
    if (this.stepping) this.devices.followNudge(0);
  }

  private stop(): void {
    this.keyboard.releaseAll();
    this.pointers.releaseAll();
  }
}
