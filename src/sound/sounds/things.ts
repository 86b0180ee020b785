import { EMBLEMS, type Mark, type PropModel, type Scene } from "../../world/kit.ts";
import { delayed, type Note, phrase, pitch, type Sound } from "../note.ts";
import { bell, chime, drip, pluck, ratchet, tap, thud, whoosh } from "./instruments.ts";
import { CONTROLS } from "./mechanisms.ts";

function creak(from: number, to: number, seconds: number, brightHertz: number): Note {
  const [hertz, glideToHertz] = [pitch(from), pitch(to)];
  return { wave: "sawtooth", at: 0.06, seconds, hertz, glideToHertz, level: 0.035, swell: 0.5, brightHertz };
}

const LATCH: Sound = [tap(2200, 0.2), tap(1400, 0.16, 0.06)];

const WOODEN_HINGE: Sound = [creak(-8, -5, 0.6, 900)];

/** Where the doors are something other than plain wood. */
const HINGES: Readonly<Partial<Record<Scene, Sound>>> = {
  library: [whoosh(300, 600, 0.09, 0.5)],
  crystal: [creak(-6, -7, 0.45, 1200), ...delayed(0.1, ratchet(4, 0.09, 600, 0.1))],
  garden: [creak(5, 7, 0.5, 1800)],
  clockwork: [whoosh(2600, 1200, 0.04, 0.5), ...delayed(0.08, ratchet(5, 0.07, 1900, 0.1))],
};

export function doorOpening(scene: Scene): Sound {
  return [...LATCH, ...(HINGES[scene] ?? WOODEN_HINGE)];
}

export function doorClosing(scene: Scene): Sound {
  const clang = scene === "garden" || scene === "clockwork" ? bell(0, 0.05, 0.6) : [];
  return [whoosh(500, 250, 0.06, 0.3), ...delayed(0.28, [thud(120, 0.22), ...LATCH, ...clang])];
}

export const UNLOCKING: Sound = [
  ...ratchet(3, 0.06, 3000, 0.14),
  thud(220, 0.14, 0.2),
  ...delayed(
    0.22,
    phrase([3, 5], 0.1, (step) => pluck(step, 0.1)),
  ),
];
export const BOLT: Sound = [whoosh(1500, 2600, 0.08, 0.22), thud(200, 0.18, 0.22), tap(1800, 0.2, 0.22)];
export const RATTLE: Sound = [0, 0.09, 0.24, 0.32].flatMap((at) => [thud(150, 0.1, at), tap(1600, 0.16, at)]);
export const LID_OPENING: Sound = [...LATCH, creak(-2, 1, 0.3, 1400)];
export const LID_CLOSING: Sound = [thud(190, 0.18), tap(900, 0.18)];
export const BLOOMING: Sound = phrase([3, 6, 8, 11], 0.22, (step) => chime(step, 0.06, 1.6));
export const GRINDING: Sound = [
  whoosh(160, 260, 0.3, 0.9),
  ...ratchet(8, 0.1, 700, 0.1),
  thud(100, 0.22, 0.85),
];

export const PICKUP: Sound = phrase([5, 8], 0.07, (step) => pluck(step, 0.13));
export const TREASURE: Sound = phrase([5, 7, 8, 10], 0.07, (step) => chime(step, 0.09, 0.8));
export const CLINK: Sound = phrase([13, 15], 0.07, (step) => bell(step, 0.05, 0.5));
export const DROP: Sound = [thud(170, 0.16, 0.25), tap(900, 0.14, 0.25), thud(200, 0.06, 0.43)];
export const HANDOVER: Sound = phrase([7, 5], 0.08, (step) => pluck(step, 0.11));
export const RUMMAGE: Sound = [0, 0.16, 0.36].map((at) => whoosh(900, 1700, 0.07, 0.18, at));
export const CLICK: Sound = [...LATCH, ...pluck(0, 0.08)];

const POURING: Sound = [
  whoosh(1200, 2200, 0.06, 1.1),
  ...phrase([6, 8, 7, 9, 8, 10], 0.14, (step) => drip(step, 0.07)),
];

/** What each gadget sounds like at work, whether it is used or has something put in it. */
export const GADGETS: Readonly<Partial<Record<PropModel, Sound>>> = {
  ...CONTROLS,
  "vending-machine": [...CLINK, ...delayed(0.25, ratchet(6, 0.07, 1300, 0.14)), thud(150, 0.16, 0.7)],
  wheel: [...ratchet(9, 0.1, 1100, 0.18), creak(-7, -4, 0.85, 800), thud(120, 0.18, 0.95)],
  pump: [creak(0, 3, 0.3, 1500), thud(140, 0.14, 0.35), ...delayed(0.4, POURING)],
  basin: POURING,
  moonflower: POURING,
  postbox: [whoosh(2400, 1300, 0.06, 0.25), ...delayed(0.25, LID_CLOSING)],
  "music-box": phrase([10, 12, 13, 12, 14, 13, null, 12, 11, 10], 0.19, (step) => chime(step, 0.08, 0.9)),
};

/** In the order of the emblems. The text says that the sun is deep and the star is bright. */
const BELL_STEPS = [0, 3, 7, 5, 2, 8];

/** A bell's note follows its emblem, so that the same order always makes the same tune. */
export function ringing(mark: Mark | undefined): Sound {
  return bell(BELL_STEPS[mark ? EMBLEMS.indexOf(mark.emblem) : 0] ?? 0, 0.16, 2.6);
}

/** A slide whistle, and a soft landing. */
export const CHUTE: Sound = [
  { wave: "sine", at: 0, seconds: 1, hertz: pitch(10), glideToHertz: pitch(0), level: 0.08, swell: 0.3 },
  whoosh(1800, 400, 0.1, 1),
  thud(110, 0.24, 1),
  thud(140, 0.09, 1.2),
];
