import { between, type Eye, flatDistance, wrapAngle } from "../plan/measures.ts";

const SAMPLE_SECONDS = 0.2;
/** A camera that has gone this far is sampled sooner, or its track would cut corners. */
const STRIDE_METRES = 0.6;
/** A longer step than this between samples was a fade, not a walk. */
const LEAP_METRES_PER_SECOND = 60;
/** A track that keeps fewer than one sample in this many no longer looks like walking. */
const MOST_THINNING = 16;

/** Raise it when rooms move or change their shapes. A track that names no layout was recorded in the first. */
export const LAYOUT = 2;
const FIRST_LAYOUT = 1;

/** What one step of each field of a sample stands for. The order is that of the encoding. */
const UNITS = {
  seconds: 0.1,
  turn: 1,
  x: 0.1,
  y: 0.1,
  z: 0.1,
  yaw: Math.PI / 64,
  pitch: Math.PI / 64,
} as const;
const FIELDS = Object.keys(UNITS) as (keyof typeof UNITS)[];
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** Five bits of a digit are value. The sixth says that another digit follows. */
const MORE = 32;
const LONGEST_NUMBER_DIGITS = 7;

export interface Sample extends Eye {
  /** Which of the game's layouts it was recorded in. Its place means nothing in any other. */
  readonly layout: number;
  readonly seconds: number;
  /** How many commands had been played by then. */
  readonly turn: number;
}

/** Where the camera was during a run. It is for watching and for ghosts, and no outcome depends on it. */
export class Track {
  /** The first samples, already encoded, so that keeping a save up to date costs the same however long the run. */
  private encoded = { samples: 0, text: "" };

  constructor(readonly samples: Sample[] = []) {}

  get seconds(): number {
    return this.samples.at(-1)?.seconds ?? 0;
  }

  /** Call each frame, with the run's clock. Standing still costs two samples, however long it lasts. */
  record(seconds: number, turn: number, { x, y, z, yaw, pitch }: Eye): void {
    const [before, last] = [this.samples.at(-2), this.samples.at(-1)];
    const isHurrying = last && flatDistance(last, { x, z }) > STRIDE_METRES;
    const interval = isHurrying ? UNITS.seconds : SAMPLE_SECONDS;
    if (last && turn === last.turn && seconds - last.seconds < interval - 1e-6) return;
    const sample = { layout: LAYOUT, seconds: Math.max(seconds, this.seconds), turn, x, y, z, yaw, pitch };
    const isStill = before && last && isSamePlace(before, last) && isSamePlace(last, sample);
    if (isStill && this.samples.length > this.encoded.samples) this.samples.pop();
    this.samples.push(sample);
  }

  /** Forgets what came after this turn, as undo does. */
  cutTo(turn: number): void {
    this.samples.length = this.indexAfter((sample) => sample.turn <= turn);
    if (this.samples.length < this.encoded.samples) this.encoded = { samples: 0, text: "" };
  }

  /** Readies it to record from this turn on. One that stops short starts again, since a gap would show as a freeze. */
  carryOnFrom(turn: number): void {
    this.cutTo(turn);
    if (this.samples.at(-1)?.turn !== turn) this.cutTo(-1);
  }

  /** When this turn was played. */
  secondsAt(turn: number): number {
    return this.samples[this.indexAfter((sample) => sample.turn < turn)]?.seconds ?? this.seconds;
  }

  /** The samples on either side of a moment. There is no second before the track's start or after its end. */
  around(seconds: number): [from: Sample | undefined, next: Sample | undefined] {
    const index = this.indexAfter((sample) => sample.seconds <= seconds);
    return index === 0 ? [this.samples[0], undefined] : [this.samples[index - 1], this.samples[index]];
  }

  /** How many samples at the start pass a test that the later ones fail. */
  private indexAfter(isEarly: (sample: Sample) => boolean): number {
    let [low, high] = [0, this.samples.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const sample = this.samples[middle];
      if (sample && isEarly(sample)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Each field as its change since the sample before, in base64url digits. Time never runs backward, so a negative number in its place names a new layout. */
  encode(): string {
    const { samples, text } = this.encoded;
    const added = writeSamples(this.samples.slice(samples), this.samples[samples - 1]);
    this.encoded = { samples: this.samples.length, text: text + added };
    return this.encoded.text;
  }

  /** The fullest encoding that takes no more than so many characters, or none. Every turn keeps its sample. */
  encodeWithin(characters: number): string {
    for (let thinning = 1; thinning <= MOST_THINNING; thinning++) {
      const kept = this.samples.filter(
        (sample, index, all) =>
          index % thinning === 0 || index === all.length - 1 || sample.turn !== all[index - 1]?.turn,
      );
      const text = writeSamples(kept);
      if (text.length <= characters) return text;
    }
    return "";
  }

  /** A text that `encode` could not have written gives an empty track. */
  static decode(text: string): Track {
    const changes = readNumbers(text);
    if (!changes) return new Track();
    const samples: Sample[] = [];
    const sample = { layout: FIRST_LAYOUT, seconds: 0, turn: 0, x: 0, y: 0, z: 0, yaw: 0, pitch: 0 };
    for (let start = 0; start < changes.length; start += FIELDS.length) {
      if ((changes[start] ?? 0) < -sample.layout) sample.layout = -(changes[start++] ?? 0);
      const runsBackward = (changes[start] ?? 0) < 0 || (changes[start + 1] ?? 0) < 0;
      if (runsBackward || start + FIELDS.length > changes.length) return new Track();
      for (const [index, field] of FIELDS.entries())
        sample[field] += (changes[start + index] ?? 0) * UNITS[field];
      samples.push({ ...sample });
    }
    return new Track(samples);
  }
}

export function metresBetween(from: Sample, to: Sample): number {
  return flatDistance(from, to) + Math.abs(to.y - from.y);
}

/** The camera at a moment between two samples that are in the same coordinates. */
export function eyeBetween(from: Sample, to: Sample, seconds: number): Eye {
  const span = to.seconds - from.seconds;
  if (metresBetween(from, to) > LEAP_METRES_PER_SECOND * Math.min(span, 1)) return from;
  const share = (seconds - from.seconds) / span;
  const yaw = from.yaw + wrapAngle(to.yaw - from.yaw) * share;
  return { ...between(from, to, share), yaw, pitch: from.pitch + (to.pitch - from.pitch) * share };
}

function writeSamples(samples: readonly Sample[], before?: Sample): string {
  const steps = (sample: Sample | undefined, field: keyof typeof UNITS): number =>
    Math.round((sample?.[field] ?? 0) / UNITS[field]);
  return samples
    .flatMap((sample, index) => {
      const last = samples[index - 1] ?? before;
      const changes = FIELDS.map((field) => steps(sample, field) - steps(last, field));
      return sample.layout === (last?.layout ?? FIRST_LAYOUT) ? changes : [-sample.layout, ...changes];
    })
    .map(writeNumber)
    .join("");
}

export function isSamePlace(one: Sample, other: Sample): boolean {
  return FIELDS.every(
    (field) => field === "seconds" || Math.abs(one[field] - other[field]) < UNITS[field] / 10,
  );
}

/** The sign goes in the lowest bit, so that small changes either way take one digit. */
function writeNumber(value: number): string {
  let digits = "";
  let rest = value < 0 ? -2 * value - 1 : 2 * value;
  for (; rest >= MORE; rest = Math.floor(rest / MORE)) digits += DIGITS[MORE + (rest % MORE)];
  return digits + DIGITS[rest];
}

function readNumbers(text: string): number[] | undefined {
  const numbers: number[] = [];
  let [folded, place] = [0, 0];
  for (const character of text) {
    const digit = DIGITS.indexOf(character);
    if (digit < 0 || place >= LONGEST_NUMBER_DIGITS) return undefined;
    folded += (digit % MORE) * MORE ** place++;
    if (digit >= MORE) continue;
    numbers.push(folded % 2 === 1 ? -(folded + 1) / 2 : folded / 2);
    [folded, place] = [0, 0];
  }
  return place === 0 ? numbers : undefined;
}
