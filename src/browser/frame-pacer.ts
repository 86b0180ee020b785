/** How long the full rate lasts. A turn's doors, beams and dawn play out even under a menu. */
const TURN_SECONDS = 8;
const INPUT_SECONDS = { play: 4, menu: 0.5 } as const;
const RESTING_FRAMES_PER_SECOND = { play: 12, menu: 4 } as const;

/** How things stand in one of the display's frames. */
export interface Activity {
  /** Says where the camera and any ghost are. */
  readonly places: string;
  /** Something in the view needs every frame for as long as it lasts. */
  readonly isBusy: boolean;
  readonly isPaused: boolean;
  readonly reducedMotion: boolean;
}

export interface PacedFrame {
  /** How far to move the picture on. */
  readonly seconds: number;
  /** Frames were skipped on purpose, so `seconds` says nothing of how fast the machine is. */
  readonly isResting: boolean;
}

/** Decides which of the display's frames are drawn. Game time goes by in all of them. */
export class FramePacer {
  private places = "";
  private sinceInput = 0;
  private sinceTurn = 0;
  private skippedSeconds = 0;

  /** The next frame is drawn, and so are those that follow for a while. */
  wake(): void {
    this.sinceInput = 0;
  }

  noteTurn(): void {
    this.sinceTurn = 0;
  }

  /** Undefined for a frame that need not be drawn. */
  next(seconds: number, { places, isBusy, isPaused, reducedMotion }: Activity): PacedFrame | undefined {
    if (places !== this.places) this.wake();
    this.places = places;
    const scene = isPaused ? "menu" : "play";
    const isAwake = isBusy || this.sinceTurn < TURN_SECONDS || this.sinceInput < INPUT_SECONDS[scene];
    this.sinceTurn += seconds;
    this.sinceInput += seconds;
    // Time that was skipped is dropped on waking, or whatever has just begun would start with a jump.
    const owed = isAwake ? seconds : this.skippedSeconds + seconds;
    const isDue = !reducedMotion && owed * RESTING_FRAMES_PER_SECOND[scene] >= 1;
    this.skippedSeconds = isAwake || isDue || reducedMotion ? 0 : owed;
    return isAwake || isDue ? { seconds: owed, isResting: !isAwake } : undefined;
  }
}
