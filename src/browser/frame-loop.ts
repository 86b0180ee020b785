import { gameSeconds } from "../body/frame-time.ts";

/** After a script has advanced the game, the wall clock waits this long for it to do so again. */
const SCRIPT_HOLD_MILLISECONDS = 3000;

/** Gives the page its time: from the display's frames, or from a script that keeps its own. */
export class FrameLoop {
  private lastFrame: number | undefined;
  private heldUntil = 0;

  /** A frame that `isScripted` must be drawn, however idle the game is. */
  constructor(private readonly runFrame: (seconds: number, isScripted?: boolean) => void) {}

  /** Draws the first frame at once. */
  start(): void {
    this.runFrame(0);
    const frame = (now: number): void => {
      requestAnimationFrame(frame);
      const seconds = gameSeconds((now - (this.lastFrame ?? now)) / 1000);
      this.lastFrame = now;
      if (performance.now() >= this.heldUntil) this.runFrame(seconds);
    };
    requestAnimationFrame(frame);
    document.addEventListener("visibilitychange", () => {
      this.lastFrame = undefined;
    });
  }

  /** Runs exactly this much game time. Holding the clock makes a series of such calls repeatable. */
  advance(seconds: number): void {
    this.runFrame(seconds, true);
    this.heldUntil = performance.now() + SCRIPT_HOLD_MILLISECONDS;
  }
}
