import type { DrivenDoorModel, PropModel } from "../../world/kit.ts";
import { delayed, type Note, phrase, pitch, type Sound } from "../note.ts";
import { bell, chime, drip, pad, ratchet, tap, thud, whoosh } from "./instruments.ts";

function glide(from: number, to: number, level: number, seconds: number, at = 0): Note {
  return { wave: "sine", at, seconds, hertz: pitch(from), glideToHertz: pitch(to), level, swell: 0.4 };
}

const RUSTLE: Sound = [0, 0.22, 0.45, 0.62].map((at) => whoosh(2600, 3800, 0.05, 0.3, at));
const RUMBLE: Sound = [whoosh(90, 150, 0.3, 1.4), ...ratchet(9, 0.15, 520, 0.1), thud(80, 0.24, 1.35)];
const DRIPS: Sound = phrase([8, 6, null, 9, 7], 0.2, (step) => drip(step, 0.06));
const PAGES: Sound = ratchet(7, 0.055, 2800, 0.07);

/** Each control at work. */
export const CONTROLS: Readonly<Partial<Record<PropModel, Sound>>> = {
  mirror: [...ratchet(5, 0.14, 2400, 0.08), glide(7, 10, 0.05, 0.8), ...delayed(0.75, chime(12, 0.05))],
  dial: [...ratchet(8, 0.15, 1500, 0.1), ...delayed(1.2, bell(3, 0.07, 1.4))],
  sluice: [...ratchet(6, 0.16, 800, 0.16), whoosh(350, 1100, 0.16, 2.4, 0.3), ...delayed(1.4, DRIPS)],
  "crank-post": [...ratchet(12, 0.11, 1300, 0.14), whoosh(80, 120, 0.2, 1.4), thud(130, 0.16, 1.35)],
  bookend: [whoosh(500, 900, 0.1, 1.1), ...delayed(0.9, PAGES), thud(190, 0.14, 1.25)],
  "rolling-cask": [
    whoosh(170, 110, 0.3, 1.3),
    ...[0.2, 0.55, 0.8, 1].map((at) => thud(105, 0.1, at)),
    thud(85, 0.2, 1.3),
  ],
};

interface Swing {
  readonly opening: Sound;
  readonly shutting: Sound;
}

const DRAINING: Sound = [whoosh(1000, 350, 0.09, 1.2), ...delayed(0.5, DRIPS)];
const FLOODING: Sound = [whoosh(350, 1300, 0.12, 1.3)];
const WADED: Swing = { opening: DRAINING, shutting: FLOODING };
const FLOATED: Swing = {
  opening: [...FLOODING, thud(210, 0.1, 0.9), thud(180, 0.07, 1.15)],
  shutting: [...DRAINING, thud(95, 0.18, 1.1)],
};

export const DRIVEN_DOORS: Readonly<Record<DrivenDoorModel, Swing>> = {
  "light-gate": {
    opening: phrase([7, 10, 12, 15], 0.11, (step) => chime(step, 0.07)),
    shutting: [...phrase([10, 7, 4], 0.14, (step) => chime(step, 0.06, 0.6)), thud(160, 0.1, 0.9)],
  },
  grille: {
    opening: [...ratchet(10, 0.08, 2600, 0.12), ...chime(10, 0.05)],
    shutting: [...ratchet(10, 0.08, 2000, 0.12), ...delayed(0.8, bell(2, 0.05, 0.5))],
  },
  shutter: {
    opening: [...ratchet(10, 0.09, 750, 0.16), thud(220, 0.1, 0.95)],
    shutting: [...ratchet(10, 0.09, 600, 0.16), thud(110, 0.2, 0.95)],
  },
  portcullis: {
    opening: [...ratchet(8, 0.1, 1500, 0.15), whoosh(200, 380, 0.14, 0.8)],
    shutting: [...ratchet(9, 0.07, 1200, 0.13), thud(75, 0.28, 0.7), ...delayed(0.7, bell(-5, 0.05, 0.7))],
  },
  hedge: { opening: [...RUSTLE, glide(5, 8, 0.03, 0.8)], shutting: [...RUSTLE, glide(8, 5, 0.03, 0.8)] },
  drum: { opening: [...RUMBLE, ...delayed(1.35, bell(5, 0.04, 0.8))], shutting: RUMBLE },
  fold: {
    opening: [...PAGES, glide(3, 8, 0.04, 0.8)],
    shutting: [...PAGES, thud(170, 0.2, 0.8), tap(900, 0.16, 0.8)],
  },
  ford: WADED,
  stones: WADED,
  punt: FLOATED,
  raft: FLOATED,
};

export const THROUGH_A_FOLD: Sound = [...PAGES, whoosh(600, 2600, 0.08, 0.5), glide(5, 10, 0.05, 0.5)];
export const PLATE_SINKING: Sound = [whoosh(220, 140, 0.14, 0.3), thud(90, 0.2, 0.25), tap(1300, 0.12, 0.25)];
export const SNUFFING: Sound = [tap(2400, 0.08), whoosh(1400, 400, 0.07, 0.5, 0.05)];

export const LANTERN_RISING: Sound = [
  glide(-2, 10, 0.06, 2.2),
  whoosh(300, 2400, 0.07, 2.2),
  ...delayed(
    1.4,
    [0, 3, 7].flatMap((step) => pad(step, 0.045, 3)),
  ),
];

/** A chord that swells, and then the blackbird. */
export const DAYBREAK: Sound = [
  ...[-5, 0, 2, 3, 7].flatMap((step, voice) => delayed(voice * 0.25, pad(step, 0.04, 4))),
  ...delayed(
    2,
    phrase([15, 17, 14, null, 17, 18, 15, 19], 0.14, (step) => [glide(step - 1, step, 0.04, 0.12)]),
  ),
];
