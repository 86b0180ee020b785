const LEVELS = ["low", "medium", "high"] as const;
export type QualityLevel = (typeof LEVELS)[number];
export type Quality = QualityLevel | "auto";

export interface Grade {
  /** Light and relief for each pixel instead of each vertex. */
  readonly perPixel: boolean;
  /** Above 0, the picture is multisampled and then given a bloom. */
  readonly samples: number;
  readonly textureSize: number;
  readonly anisotropy: number;
  /** The picture is drawn with no more pixels than this, and stretched to fit. */
  readonly mostPixels: number;
}

export const GRADES: Readonly<Record<QualityLevel, Grade>> = {
  low: { perPixel: false, samples: 0, textureSize: 256, anisotropy: 1, mostPixels: 640 * 360 },
  medium: { perPixel: true, samples: 0, textureSize: 512, anisotropy: 2, mostPixels: 1600 * 900 },
  high: { perPixel: true, samples: 4, textureSize: 512, anisotropy: 8, mostPixels: 2560 * 1440 },
};

/** The size of the picture for a window of this many device pixels. */
export function pictureSize(
  level: QualityLevel,
  width: number,
  height: number,
): [width: number, height: number] {
  const scale = Math.min(1, Math.sqrt(GRADES[level].mostPixels / (width * height)));
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

/** A phone that is saving power draws 30 frames a second whatever it is given, and can still manage medium. */
const SLOW_SECONDS: Readonly<Record<QualityLevel, number>> = { low: Infinity, medium: 1 / 26, high: 1 / 40 };
const SWIFT_SECONDS = 1 / 55;
/** A verdict needs this long and this many frames, so that one hitch decides nothing. */
const TRIAL = { seconds: 1.5, frames: 6 } as const;

/** Picks the level for `auto` from the time between frames. It never returns to a level that proved too slow. */
export class Governor {
  private frames: number[] = [];
  private elapsed = 0;

  constructor(
    public level: QualityLevel,
    private ceiling: QualityLevel = "high",
  ) {}

  /** All that play at a quality may come to use. */
  gradesFor(quality: Quality): Grade[] {
    const levels = quality === "auto" ? LEVELS.slice(0, LEVELS.indexOf(this.ceiling) + 1) : [quality];
    return levels.map((level) => GRADES[level]);
  }

  observe(seconds: number): void {
    if (seconds <= 0) return;
    this.frames.push(seconds);
    this.elapsed += seconds;
    if (this.elapsed < TRIAL.seconds || this.frames.length < TRIAL.frames) return;
    const median = this.frames.sort((one, other) => one - other)[this.frames.length >> 1] ?? 0;
    const rank = LEVELS.indexOf(this.level);
    if (median > SLOW_SECONDS[this.level]) this.level = this.ceiling = LEVELS[rank - 1] ?? "low";
    else if (median < SWIFT_SECONDS && this.level !== this.ceiling) this.level = LEVELS[rank + 1] ?? "high";
    this.frames = [];
    this.elapsed = 0;
  }
}
