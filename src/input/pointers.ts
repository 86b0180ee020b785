import { MouseFilter, STILL, type Travel } from "./mouse-filter.ts";
import type { PointerLock } from "./pointer-lock.ts";

/** A press that wanders no further than this is a click. */
const CLICK_SLOP_PIXELS = 6;
const TAP_SLOP_PIXELS = 10;
/** A touch that lands within this share of the width from the left edge walks, like a thumb stick. */
const STICK_ZONE_SHARE = 0.4;
const STICK_REACH_PIXELS = 48;
/** A finger covers less ground than a mouse. */
const TOUCH_GAIN = 2.5;

export interface ThumbStick {
  /** Where the thumb landed, in pixels. */
  readonly base: Travel;
  /** How far it has slid from there, right and down, in units of the stick's reach. */
  readonly push: Travel;
}

interface Drag {
  readonly start: Travel;
  readonly steers: boolean;
  at: Travel;
  moved: boolean;
}

/** Turns the mouse and fingers into looking, walking and clicks. */
export class Pointers {
  private readonly drags = new Map<number, Drag>();
  private readonly filter = new MouseFilter();
  private travel = STILL;

  constructor(
    private readonly canvas: HTMLElement,
    private readonly lock: PointerLock,
    private readonly onClick: (at: Travel) => void,
  ) {}

  press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const at = { x: event.clientX, y: event.clientY };
    const isInZone = event.pointerType === "touch" && at.x < this.canvas.clientWidth * STICK_ZONE_SHARE;
    const steers = isInZone && !this.thumbStick;
    this.drags.set(event.pointerId, { start: at, at, steers, moved: false });
  }

  move(event: PointerEvent): void {
    if (this.lock.held && event.pointerType === "mouse") {
      this.look(this.filter.pass({ x: event.movementX, y: event.movementY }), 1);
      return;
    }
    // With no button down, the release happened where the page could not see it.
    if (event.buttons === 0) this.cancel(event);
    const drag = this.drags.get(event.pointerId);
    if (!drag) return;
    const at = { x: event.clientX, y: event.clientY };
    const gain = event.pointerType === "touch" ? TOUCH_GAIN : 1;
    if (!drag.steers) this.look({ x: at.x - drag.at.x, y: at.y - drag.at.y }, gain);
    drag.at = at;
    const slop = event.pointerType === "touch" ? TAP_SLOP_PIXELS : CLICK_SLOP_PIXELS;
    drag.moved ||= Math.hypot(at.x - drag.start.x, at.y - drag.start.y) > slop;
  }

  release(event: PointerEvent): void {
    const drag = this.drags.get(event.pointerId);
    this.cancel(event);
    if (!drag || drag.moved) return;
    if (event.pointerType === "mouse" && !this.lock.held) void this.lock.request();
    this.onClick(drag.start);
  }

  cancel(event: PointerEvent): void {
    this.drags.delete(event.pointerId);
  }

  releaseAll(): void {
    this.drags.clear();
    this.travel = STILL;
  }

  get thumbStick(): ThumbStick | undefined {
    const drag = [...this.drags.values()].find(({ steers }) => steers);
    if (!drag) return undefined;
    const { start, at, moved } = drag;
    const push = { x: (at.x - start.x) / STICK_REACH_PIXELS, y: (at.y - start.y) / STICK_REACH_PIXELS };
    return { base: start, push: moved ? push : STILL };
  }

  stick(): Travel {
    return this.thumbStick?.push ?? STILL;
  }

  /** Pixels looked across since the last call. */
  takeTravel(): Travel {
    const { travel } = this;
    this.travel = STILL;
    return travel;
  }

  private look({ x, y }: Travel, gain: number): void {
    this.travel = { x: this.travel.x + x * gain, y: this.travel.y + y * gain };
  }
}
