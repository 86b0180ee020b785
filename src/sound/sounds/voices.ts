import type { FigureModel } from "../../world/kit.ts";
import { delayed, type Note, phrase, pitch, type Sound } from "../note.ts";
import { pluck, ratchet, tap, thud, whoosh } from "./instruments.ts";

interface Voice {
  /** The step of the scale that it talks round. */
  readonly step: number;
  readonly syllableSeconds: number;
  readonly mostSyllables: number;
  readonly syllable: (step: number) => Sound;
  /** What is heard of it on the move. */
  readonly gait: Sound;
}

function hum(wave: Note["wave"], step: number, seconds: number, level: number, brightHertz: number): Note {
  return { wave, at: 0, seconds, hertz: pitch(step), level, swell: 0.25, brightHertz };
}

function miaow(step: number): Sound {
  return [
    { ...hum("sawtooth", step, 0.22, 0.05, 2200), glideToHertz: pitch(step + 2), swell: 0.7 },
    { ...hum("sawtooth", step + 2, 0.4, 0.06, 1500), at: 0.14, glideToHertz: pitch(step - 1) },
  ];
}

function chack(step: number): Sound {
  return [
    { wave: "sawtooth", at: 0, seconds: 0.09, hertz: pitch(step), level: 0.09, brightHertz: 3200 },
    tap(2600, 0.14),
  ];
}

function hoot(step: number): Sound {
  return [{ ...hum("sine", step, 0.32, 0.13, 900), glideToHertz: pitch(step) * 0.9, swell: 0.3 }];
}

function paces(times: readonly number[], hertz: number): Sound {
  return times.flatMap((at) => [thud(hertz, 0.08, at), tap(hertz * 7, 0.08, at)]);
}

function woof(step: number): Sound {
  return [{ ...hum("sawtooth", step + 1, 0.15, 0.12, 1000), glideToHertz: pitch(step - 2), swell: 0.15 }];
}

function whinny(step: number): Sound {
  const shakes = [3, 5, 3, 4, 2, 3, 1, 0].map((rise) => step + rise);
  return phrase(shakes, 0.075, (shake) => [hum("sawtooth", shake, 0.1, 0.05, 1700)]);
}

const VOICES: Readonly<Record<FigureModel, Voice>> = {
  adventurer: {
    step: 2,
    syllableSeconds: 0.1,
    mostSyllables: 7,
    syllable: (step) => [hum("triangle", step, 0.11, 0.11, 2400)],
    gait: paces([0, 0.27, 0.54, 0.81], 150),
  },
  mapmaker: {
    step: -2,
    syllableSeconds: 0.21,
    mostSyllables: 5,
    syllable: (step) => [{ ...hum("sawtooth", step, 0.22, 0.07, 1100), glideToHertz: pitch(step) * 0.97 }],
    gait: [thud(120, 0.09), ...delayed(0.15, ratchet(5, 0.08, 3400, 0.09)), thud(110, 0.09, 0.7)],
  },
  gatekeeper: {
    step: -7,
    syllableSeconds: 0.16,
    mostSyllables: 6,
    syllable: (step) => [hum("sawtooth", step, 0.17, 0.11, 520)],
    gait: [0, 0.45, 0.9].flatMap((at) => [thud(85, 0.17, at), tap(400, 0.1, at)]),
  },
  magpie: {
    step: 8,
    syllableSeconds: 0.085,
    mostSyllables: 5,
    syllable: chack,
    gait: [...[0, 0.11, 0.22, 0.33].map((at) => whoosh(700, 1400, 0.09, 0.1, at)), ...delayed(0.5, chack(8))],
  },
  watchman: {
    step: -1,
    syllableSeconds: 0.3,
    mostSyllables: 3,
    syllable: hoot,
    gait: [...paces([0, 0.42, 0.84], 110), ...phrase([14, 16, 15], 0.42, (step) => pluck(step, 0.04, 0.2))],
  },
  cat: {
    step: 4,
    syllableSeconds: 0.5,
    mostSyllables: 1,
    syllable: miaow,
    gait: phrase([3, 4, 5], 0.06, (step) => [hum("triangle", step, 0.09, 0.07, 1500)]),
  },
  man: {
    step: -4,
    syllableSeconds: 0.13,
    mostSyllables: 7,
    syllable: (step) => [hum("sawtooth", step, 0.14, 0.08, 800)],
    gait: paces([0, 0.38, 0.76], 120),
  },
  woman: {
    step: 0,
    syllableSeconds: 0.125,
    mostSyllables: 7,
    syllable: (step) => [hum("sawtooth", step, 0.14, 0.06, 1000)],
    gait: paces([0, 0.32, 0.64], 170),
  },
  child: {
    step: 5,
    syllableSeconds: 0.085,
    mostSyllables: 8,
    syllable: (step) => [hum("triangle", step, 0.09, 0.09, 2800)],
    gait: paces([0, 0.12, 0.4, 0.52, 0.8], 210),
  },
  dog: {
    step: -1,
    syllableSeconds: 0.24,
    mostSyllables: 2,
    syllable: woof,
    gait: ratchet(8, 0.09, 2200, 0.08),
  },
  horse: {
    step: 3,
    syllableSeconds: 0.7,
    mostSyllables: 1,
    syllable: whinny,
    gait: phrase([5, 3, null, 5, 3, null, 5, 3], 0.14, (step) => [
      ...pluck(step, 0.12, 0.08),
      tap(900, 0.08),
    ]),
  },
  dragon: {
    step: -11,
    syllableSeconds: 0.32,
    mostSyllables: 4,
    syllable: (step) => [hum("sawtooth", step, 0.36, 0.12, 420), whoosh(350, 220, 0.07, 0.36)],
    gait: [0, 0.65].flatMap((at) => [thud(70, 0.2, at), whoosh(250, 500, 0.1, 0.45, at)]),
  },
};

/** Wordless talk: the same line always has the same tune, and a question rises at the end. */
export function speech(figure: FigureModel, line: string): Sound {
  const { step, syllableSeconds, mostSyllables, syllable } = VOICES[figure];
  const words = line.split(" ").slice(0, mostSyllables);
  const steps = words.map((word) => step + (word.length % 3) - 1);
  if (line.endsWith("?")) steps[steps.length - 1] = step + 2;
  return phrase(steps, syllableSeconds, syllable);
}

export function gait(figure: FigureModel): Sound {
  return VOICES[figure].gait;
}
