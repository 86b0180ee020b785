import { type Bindings, DEFAULT_BINDINGS, readBindings } from "../input/bindings.ts";

export const QUALITIES = ["auto", "low", "medium", "high"] as const;
export const VIEWS = ["3d", "text"] as const;
const MOTION_LEVELS = ["system", "reduced", "full"] as const;

export type ViewName = (typeof VIEWS)[number];

export const RANGES = {
  volume: { min: 0, max: 1, step: 0.05 },
  fieldOfView: { min: 45, max: 90, step: 5 },
  sensitivity: { min: 0.2, max: 3, step: 0.1 },
  brightness: { min: 0.6, max: 2, step: 0.1 },
  textSize: { min: 0.8, max: 2, step: 0.1 },
} as const;

export interface Settings {
  readonly view: ViewName;
  readonly quality: (typeof QUALITIES)[number];
  /** From 0 to 1. */
  readonly volume: number;
  readonly muted: boolean;
  /** Vertical, in degrees. */
  readonly fieldOfView: number;
  /** Multiplies how far the mouse, a finger or a stick turns the view. */
  readonly sensitivity: number;
  /** Pushing up looks down. */
  readonly invertLook: boolean;
  /** Multiplies the picture's exposure. */
  readonly brightness: number;
  /** Multiplies the size of all text, and of the controls with it. */
  readonly textSize: number;
  readonly motion: (typeof MOTION_LEVELS)[number];
  /** Each press turns a quarter or walks one room. */
  readonly stepMode: boolean;
  readonly bindings: Bindings;
  /** The first-time prompts that have been followed. */
  readonly learned: readonly string[];
}

export const DEFAULT_SETTINGS: Settings = {
  view: "3d",
  quality: "auto",
  volume: 0.7,
  muted: false,
  fieldOfView: 60,
  sensitivity: 1,
  invertLook: false,
  brightness: 1,
  textSize: 1,
  motion: "system",
  stepMode: false,
  bindings: DEFAULT_BINDINGS,
  learned: [],
};

/** Whatever is missing, damaged or out of range falls back to its default. */
export function readSettings(stored: Readonly<Record<string, unknown>>): Settings {
  const within = (name: keyof typeof RANGES): number => {
    const value = stored[name];
    const { min, max } = RANGES[name];
    return typeof value === "number" && value >= min && value <= max ? value : DEFAULT_SETTINGS[name];
  };
  return {
    view: VIEWS.find((view) => view === stored.view) ?? DEFAULT_SETTINGS.view,
    quality: QUALITIES.find((quality) => quality === stored.quality) ?? DEFAULT_SETTINGS.quality,
    volume: within("volume"),
    muted: stored.muted === true,
    fieldOfView: within("fieldOfView"),
    sensitivity: within("sensitivity"),
    invertLook: stored.invertLook === true,
    brightness: within("brightness"),
    textSize: within("textSize"),
    motion: MOTION_LEVELS.find((level) => level === stored.motion) ?? DEFAULT_SETTINGS.motion,
    stepMode: stored.stepMode === true,
    bindings: readBindings(stored.bindings),
    learned: Array.isArray(stored.learned) ? stored.learned.filter((skill) => typeof skill === "string") : [],
  };
}
