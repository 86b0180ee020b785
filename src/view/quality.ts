const LEVELS = ["low", "medium", "high"] as const;
export type QualityLevel = (typeof LEVELS)[number];
export type Quality = QualityLevel | "auto";

/** The most that the picture's own pass may draw. Its shadow maps may draw as much again. */
export interface Budget {
  readonly calls: number;
  readonly triangles: number;
}

export interface Grade {
  /** The lantern, the sun, relief and gloss are worked out for each pixel instead of each vertex. */
  readonly perPixel: boolean;
  /** The side of a map of moving shadows, in pixels, and whether its edges are blurred. */
  readonly shadows?: { readonly pixels: number; readonly isSoft: boolean };
  /** Above 0, the picture is multisampled, can be brighter than white, and is given a bloom. */
  readonly samples: number;
  readonly textureSize: number;
  readonly anisotropy: number;
  /** The picture is drawn with no more pixels than this, and stretched to fit. */
  readonly mostPixels: number;
  readonly budget: Budget;
}

/** Of the 60,000 triangles of low quality, the skies, sprites and signs may have the rest. High keeps within 200 calls and 600,000. */
export const GRADES: Readonly<Record<QualityLevel, Grade>> = {
  low: {
    perPixel: false,
    samples: 0,
    textureSize: 256,
    anisotropy: 1,
    mostPixels: 640 * 360,
    budget: { calls: 40, triangles: 58_700 },
  },
  medium: {
    perPixel: true,
    shadows: { pixels: 1024, isSoft: false },
    samples: 0,
    textureSize: 512,
    anisotropy: 1,
    mostPixels: 1600 * 900,
    budget: { calls: 64, triangles: 140_000 },
  },
  high: {
    perPixel: true,
    shadows: { pixels: 2048, isSoft: true },
    samples: 4,
    textureSize: 512,
    anisotropy: 4,
    mostPixels: 2560 * 1440,
    budget: { calls: 96, triangles: 295_000 },
  },
};

/** The lower of two levels. */
export function lowerOf(one: QualityLevel, other: QualityLevel): QualityLevel {
  return LEVELS.indexOf(one) < LEVELS.indexOf(other) ? one : other;
}

/** The size of the picture for a window of this many device pixels, drawn at a share of its full sharpness. */
export function pictureSize(
  level: QualityLevel,
  width: number,
  height: number,
  sharpness = 1,
): [width: number, height: number] {
  const scale = sharpness * Math.min(1, Math.sqrt(GRADES[level].mostPixels / (width * height)));
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

/** A phone that is saving power draws 30 frames a second whatever it is given, and can still manage medium. */
const SLOW_SECONDS: Readonly<Record<QualityLevel, number>> = { low: Infinity, medium: 1 / 26, high: 1 / 40 };
const SWIFT_SECONDS = 1 / 55;
/** A level that is too slow, but by less than so many times, is tried with fewer pixels before it is given up. */
const BLURRING = { sharpness: 0.72, rescues: 1.8 } as const;
/** A verdict needs this long and this many frames, so that one hitch decides nothing. */
const TRIAL = { seconds: 1.5, frames: 6 } as const;

/** Picks the level and the resolution for `auto` from the time between frames. It never returns to a level that proved too slow. */
export class Governor {
  private frames: number[] = [];
  private elapsed = 0;
  /** The share of the level's width and height that is drawn. */
  sharpness = 1;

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
    const slowness = median / SLOW_SECONDS[this.level];
    if (slowness > 1) {
      const blurs = this.sharpness === 1 && slowness < BLURRING.rescues;
      this.sharpness = blurs ? BLURRING.sharpness : 1;
      this.level = this.ceiling = blurs ? this.level : (LEVELS[rank - 1] ?? "low");
    } else if (median < SWIFT_SECONDS && this.level !== this.ceiling) this.level = LEVELS[rank + 1] ?? "high";
    this.frames = [];
    this.elapsed = 0;
  }
}
