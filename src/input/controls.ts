import type { Bindings, Button, Motion } from "./bindings.ts";
import type { Device } from "./device.ts";
import { Keyboard } from "./keyboard.ts";
import { STILL, type Travel } from "./mouse-filter.ts";
import { type Nudge, Nudges } from "./nudges.ts";
import { isPushed, NO_READING, type PadButton, Pads } from "./pad.ts";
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
  /** What a pad does while the controls are disabled, when it works the menus. */
  readonly menu?: (button: PadButton) => void;
  readonly device?: (device: Device) => void;
}

/** Keys, mouse, touch and gamepads, as what the player means by them. */
export class Controls {
  sensitivity = 1;
  invertLook = false;
  /** Each press is one whole step, and nothing steers. */
  stepping = false;
  /** A replay is on show, so a pad works its buttons as it would a menu's. */
  watching = false;
  private listening = true;
  private readonly view: Window | null;
  private readonly keyboard: Keyboard;
  private readonly lock: PointerLock;
  private readonly pointers: Pointers;
  private readonly pads = new Pads();
  private readonly nudges = new Nudges();
  private pad = NO_READING;
  private padLook = { yaw: 0, pitch: 0 };

  constructor(
    canvas: HTMLElement,
    private readonly onButton: (button: Button) => void,
    private readonly listeners: Listeners = {},
  ) {
    const page = canvas.ownerDocument;
    const view = page.defaultView;
    this.view = view;
    this.keyboard = new Keyboard(onButton, (motion) => {
      if (this.stepping && motion !== "run") listeners.step?.(motion);
    });
    // The browser keeps the Esc that frees the mouse to itself, so losing the lock stands for that key.
    this.lock = new PointerLock(canvas, () => onButton("pause"));
    this.pointers = new Pointers(canvas, this.lock, (at) =>
      listeners.tap && !this.lock.held ? listeners.tap(at) : onButton("use"),
    );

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
    for (const type of ["keydown", "pointerdown"] as const) {
      view?.addEventListener(type, (event) => this.noteDevice(event), { capture: true });
    }
  }

  get enabled(): boolean {
    return this.listening;
  }

  /** While disabled, the keys and the mouse are left to the page. */
  set enabled(enabled: boolean) {
    if (enabled === this.listening) return;
    this.listening = enabled;
    this.stop();
    this.lock.allow(enabled);
  }

  get thumbStick(): ThumbStick | undefined {
    return this.pointers.thumbStick;
  }

  rebind(bindings: Bindings): void {
    if (JSON.stringify(bindings) === JSON.stringify(this.keyboard.bindings)) return;
    this.keyboard.releaseAll();
    this.keyboard.bindings = bindings;
  }

  /** Call once a frame, in menus too: pads send no events. */
  poll(seconds: number): void {
    this.pad = this.pads.read(this.connectedPads());
    const { move, look, pressed } = this.pad;
    if (pressed.length > 0 || isPushed(move) || isPushed(look)) this.listeners.device?.("pad");
    this.followNudge(seconds);
    for (const button of pressed.filter((one) => !Object.hasOwn(STEPS, one))) {
      const meaning = meaningOf(button);
      if (this.padIsInMenus) this.listeners.menu?.(button);
      else if (meaning) this.onButton(meaning);
    }
    if (!this.listening || this.stepping) return;
    // Squaring the push leaves most of the stick's travel for fine aim.
    const time = seconds * Math.hypot(look.x, look.y);
    this.padLook.yaw += look.x * time * PAD_RADIANS_PER_SECOND.yaw;
    this.padLook.pitch += look.y * time * PAD_RADIANS_PER_SECOND.pitch;
  }

  /** Call once a tick. */
  sample(): ControlSample {
    const motions = this.keyboard.sample();
    if (this.stepping || !this.listening) return STANDING;
    const { move, held } = this.pad;
    const thumb = this.pointers.stick();
    const cross = this.cross();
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

  private get padIsInMenus(): boolean {
    return !this.listening || this.watching;
  }

  private connectedPads(): readonly (Gamepad | null)[] {
    try {
      return this.view?.navigator.getGamepads() ?? [];
    } catch {
      // An insecure page has no such method, and a frame may be forbidden it.
      return [];
    }
  }

  /** The pad's cross of four buttons, as a stick. */
  private cross(): Travel {
    const axis = (more: PadButton, less: PadButton): number =>
      Number(this.pad.held.has(more)) - Number(this.pad.held.has(less));
    return { x: axis("right", "left"), y: axis("down", "up") };
  }

  private followNudge(seconds: number): void {
    const { move, look } = this.pad;
    const thumb = this.padIsInMenus ? STILL : this.pointers.stick();
    const push = [this.cross(), move, look].find(isPushed) ?? thumb;
    const nudge = this.nudges.next(push, this.padIsInMenus ? seconds : 0);
    if (nudge && this.padIsInMenus) this.listeners.menu?.(nudge);
    else if (nudge && this.stepping) this.listeners.step?.(STEPS[nudge]);
  }

  /** A flick may begin and end between two frames. */
  private slide(event: PointerEvent): void {
    this.pointers.move(event);
    if (this.stepping) this.followNudge(0);
  }

  private noteDevice(event: KeyboardEvent | PointerEvent): void {
    if ("pointerType" in event) this.listeners.device?.(event.pointerType === "mouse" ? "keys" : "touch");
    // A phone's own keyboard sends keys too, but only to a field.
    else if ((event.target as Partial<HTMLElement> | null)?.tagName !== "INPUT")
      this.listeners.device?.("keys");
  }

  private stop(): void {
    this.keyboard.releaseAll();
    this.pointers.releaseAll();
    this.nudges.spend();
  }
}
