import type { Device } from "./device.ts";
import type { Travel } from "./mouse-filter.ts";
import { type Nudge, Nudges } from "./nudges.ts";
import { isPushed, NO_READING, type PadButton, Pads } from "./pad.ts";

const CROSS: readonly PadButton[] = ["up", "down", "left", "right"];

export interface DeviceListeners {
  /** What a pad does while it works the menus. */
  readonly menu?: (button: PadButton) => void;
  readonly device?: (device: Device) => void;
}

/** What a pad does while it works the game. */
export interface PadPlayer {
  press(button: PadButton): void;
  nudge(nudge: Nudge): void;
  /** The stick under a thumb on the screen, whose pushes count as a pad's do. */
  thumb(): Travel;
}

/** Notes which device is in hand, and reads the pads. The text view needs no more, as its keys are the page's own. */
export class Devices {
  pad = NO_READING;
  /** Without one, a pad works the menus. */
  player: PadPlayer | undefined;
  private readonly pads = new Pads();
  private readonly nudges = new Nudges();

  constructor(
    private readonly page: Document,
    private readonly listeners: DeviceListeners = {},
  ) {
    const view = page.defaultView;
    for (const type of ["blur", "contextmenu"]) view?.addEventListener(type, () => this.spendPush());
    page.addEventListener("visibilitychange", () => this.spendPush());
    for (const type of ["keydown", "pointerdown"] as const) {
      view?.addEventListener(type, (event) => this.noteDevice(event), { capture: true });
    }
  }

  /** Call once a frame: pads send no events. */
  poll(seconds: number): void {
    this.pad = this.pads.read(this.connectedPads());
    const { move, look, pressed } = this.pad;
    if (pressed.length > 0 || isPushed(move) || isPushed(look)) this.listeners.device?.("pad");
    this.followNudge(seconds);
    for (const button of pressed.filter((one) => !CROSS.includes(one))) {
      if (this.player) this.player.press(button);
      else this.listeners.menu?.(button);
    }
  }

  /** The pad's cross of four buttons, as a stick. */
  cross(): Travel {
    const axis = (more: PadButton, less: PadButton): number =>
      Number(this.pad.held.has(more)) - Number(this.pad.held.has(less));
    return { x: axis("right", "left"), y: axis("down", "up") };
  }

  /** A push that is held repeats only in the menus. */
  followNudge(seconds: number): void {
    const { player, pad } = this;
    const push = [this.cross(), pad.move, pad.look].find(isPushed) ?? player?.thumb() ?? NO_READING.move;
    const nudge = this.nudges.next(push, player ? 0 : seconds);
    if (nudge && player) player.nudge(nudge);
    else if (nudge) this.listeners.menu?.(nudge);
  }

  /** A stick that is pushed now must be let go before it counts again. */
  spendPush(): void {
    this.nudges.spend();
  }

  private connectedPads(): readonly (Gamepad | null)[] {
    try {
      return this.page.defaultView?.navigator.getGamepads() ?? [];
    } catch {
      // An insecure page has no such method, and a frame may be forbidden it.
      return [];
    }
  }

  private noteDevice(event: KeyboardEvent | PointerEvent): void {
    if ("pointerType" in event) this.listeners.device?.(event.pointerType === "mouse" ? "keys" : "touch");
    // A phone's own keyboard sends keys too, but only to a field.
    else if ((event.target as Partial<HTMLElement> | null)?.tagName !== "INPUT")
      this.listeners.device?.("keys");
  }
}
