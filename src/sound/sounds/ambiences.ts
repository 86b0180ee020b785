import type { Scene } from "../../world/kit.ts";
import { type Chance, phrase, pitch, type Sound } from "../note.ts";
import { bell, chime, drip, pad, pluck, ratchet, tap, whoosh } from "./instruments.ts";

/** Something that a place does again and again. Long ones overlap themselves, and so never stop. */
export interface AmbientLayer {
  /** The least and most time from one to the next. */
  readonly everySeconds: readonly [number, number];
  /** How far to either side it may stray, where 1 is all the way. */
  readonly spread: number;
  readonly sound: (chance: Chance) => Sound;
}

export interface SceneSound {
  /** How much of every sound the walls give back. */
  readonly echo: number;
  readonly layers: readonly AmbientLayer[];
}

function oneOf(steps: readonly number[], chance: Chance): number {
  return steps[Math.floor(chance() * steps.length)] ?? 0;
}

function air(hertz: number, level: number): AmbientLayer {
  return {
    everySeconds: [2.5, 3.5],
    spread: 0.5,
    sound: (chance) => [whoosh(hertz, hertz * (0.7 + 0.6 * chance()), level, 7)],
  };
}

function drone(steps: readonly number[], level: number): AmbientLayer {
  return { everySeconds: [3, 4.5], spread: 0.3, sound: (chance) => pad(oneOf(steps, chance), level, 8) };
}

function stray(everySeconds: AmbientLayer["everySeconds"], sound: AmbientLayer["sound"]): AmbientLayer {
  return { everySeconds, spread: 0.9, sound };
}

function cricket(step: number): Sound {
  return phrase([step, step, step], 0.06, () => [
    { wave: "sine", at: 0, seconds: 0.045, hertz: pitch(step), level: 0.008, swell: 0.4 },
  ]);
}

/** A few quick rising whistles. */
function birds(everySeconds: AmbientLayer["everySeconds"]): AmbientLayer {
  return stray(everySeconds, (chance) => {
    const steps = Array.from({ length: oneOf([2, 3, 5], chance) }, () => oneOf([14, 15, 16, 17], chance));
    return phrase(steps, 0.13, (step) => [
      {
        wave: "sine",
        at: 0,
        seconds: 0.09,
        hertz: pitch(step),
        glideToHertz: pitch(step + 1),
        level: 0.008,
        swell: 0.4,
      },
    ]);
  });
}

function ticking(level: number): AmbientLayer {
  return {
    everySeconds: [2, 2],
    spread: 0,
    sound: () => [tap(1700, level), tap(1200, level, 1)],
  };
}

export const SCENE_SOUNDS: Readonly<Record<Scene, SceneSound>> = {
  cellar: {
    echo: 0.3,
    layers: [
      air(220, 0.02),
      drone([-10, -7, -5], 0.012),
      stray([1.5, 5], (chance) => drip(oneOf([7, 8, 10], chance), 0.025)),
      // The torches.
      stray([0.4, 1.8], (chance) => [tap(1800 + 2000 * chance(), 0.02, 0, 0.03)]),
    ],
  },
  library: {
    echo: 0.1,
    layers: [
      drone([-5, -3, -2, 0], 0.011),
      stray([4, 8], (chance) => {
        const first = oneOf([0, 2, 3, 4], chance);
        return phrase([first, first + 2, first + 1], 0.55, (step) => pluck(step, 0.018, 1.8));
      }),
      // A page turns.
      stray([6, 13], () => [whoosh(1800, 3600, 0.01, 0.35), tap(1400, 0.02, 0.32)]),
    ],
  },
  crystal: {
    echo: 0.6,
    layers: [
      air(130, 0.025),
      stray([2, 3.5], (chance) => [
        {
          wave: "sine",
          at: 0,
          seconds: 6,
          hertz: pitch(oneOf([3, 5, 6, 8], chance)),
          level: 0.007,
          swell: 0.5,
        },
      ]),
      stray([2, 6], (chance) => chime(oneOf([10, 12, 13, 14], chance), 0.012, 2.5)),
      stray([5, 10], () => drip(5, 0.02)),
    ],
  },
  garden: {
    echo: 0.06,
    layers: [
      air(480, 0.007),
      drone([-2, 0, 2], 0.007),
      stray([0.7, 1.1], () => cricket(18)),
      stray([1.3, 3], () => cricket(19)),
      // An owl, a long way off.
      stray([14, 26], () =>
        phrase([3, null, 2], 0.3, (step) => [
          { wave: "sine", at: 0, seconds: 0.5, hertz: pitch(step), level: 0.015, swell: 0.3 },
        ]),
      ),
    ],
  },
  clockwork: {
    echo: 0.22,
    layers: [
      drone([-10, -5], 0.013),
      {
        everySeconds: [1.2, 1.2],
        spread: 0,
        sound: () => [
          tap(2400, 0.04),
          ...phrase([8, 5], 0.6, (step) => pluck(step, 0.014, 0.08)),
          tap(1500, 0.04, 0.6),
        ],
      },
      stray([5, 9], () => ratchet(6, 0.075, 1000, 0.03)),
      // Steam.
      stray([7, 14], () => [whoosh(4200, 2600, 0.006, 1.6)]),
      stray([12, 22], (chance) => bell(oneOf([5, 8], chance), 0.012, 2)),
    ],
  },
  road: { echo: 0.03, layers: [air(380, 0.012), drone([-5, -2, 0], 0.006), birds([4, 9])] },
  field: { echo: 0.02, layers: [air(600, 0.011), birds([3, 7]), stray([2, 5], () => cricket(18))] },
  forest: {
    echo: 0.18,
    layers: [
      air(850, 0.008),
      drone([-6, -3, -1], 0.007),
      birds([1.5, 4]),
      // A woodpecker.
      stray([12, 24], () => ratchet(8, 0.055, 900, 0.03)),
    ],
  },
  stream: {
    echo: 0.08,
    layers: [
      air(1100, 0.012),
      stray([0.5, 0.8], (chance) =>
        phrase([0, 1, 2], 0.2, () => drip(oneOf([5, 6, 7, 8, 9, 10], chance), 0.012)),
      ),
      birds([6, 12]),
    ],
  },
  street: {
    echo: 0.14,
    layers: [
      air(300, 0.012),
      drone([-5, -3, -2], 0.007),
      birds([6, 12]),
      stray([20, 40], () => bell(0, 0.014, 3)),
    ],
  },
  house: { echo: 0.06, layers: [drone([-5, -3, -2], 0.009), ticking(0.025)] },
  hall: { echo: 0.5, layers: [air(170, 0.014), drone([-5, -2, 0, 2], 0.009)] },
  cave: {
    echo: 0.65,
    layers: [
      air(120, 0.032),
      drone([-11, -8], 0.008),
      stray([2, 6], (chance) => drip(oneOf([4, 7, 9], chance), 0.025)),
    ],
  },
};
