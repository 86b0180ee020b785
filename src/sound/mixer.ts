import type { Eye, Point } from "../plan/measures.ts";
import { type Transform, transformPoint } from "../plan/transform.ts";
import { SCENES, type Scene } from "../world/kit.ts";
import { type Bearing, bearingOf, IN_THE_HEAD } from "./bearing.ts";
import { lengthOf, type Sound } from "./note.ts";
import { SCENE_SOUNDS } from "./sounds/ambiences.ts";
import { echoOfARoom, Synth } from "./synth.ts";

/** A sound is left out if it would bring the notes in hand above this, so the least important go first. */
export const MOST_NOTES = { ambience: 56, effect: 120, finale: 200 } as const;

const ECHO_SECONDS = 1.8;
const ECHO_BRIGHT_HERTZ = 3000;
const MUFFLED_HERTZ = 1100;
/** Time constants: a change is all but over after three. */
const CROSS_FADE_SECONDS = 0.7;
const SMOOTHING_SECONDS = 0.03;
/** Starting a little ahead keeps the audio thread from missing the front of a note. */
const LEAD_SECONDS = 0.02;

export interface Playing {
  /** On the mixer's clock. */
  readonly at?: number;
  readonly place?: Point;
  /** For a sound without a place. */
  readonly pan?: number;
  readonly muffled?: boolean;
  /** Makes it part of this scene's ambience, which fades when the scene is left. */
  readonly ambienceOf?: Scene;
  readonly finale?: boolean;
}

interface Channel {
  readonly gain: GainNode;
  readonly panner: StereoPannerNode;
  readonly place?: Point;
  readonly notes: number;
  readonly end: number;
}

/** Places sounds round the listener, and sends them through the room's echo, a limiter and the volume. */
export class Mixer {
  private readonly synth: Synth;
  private readonly bus: GainNode;
  private readonly muffler: BiquadFilterNode;
  private readonly echo: GainNode;
  private readonly master: GainNode;
  private readonly ambiences: ReadonlyMap<Scene, GainNode>;
  private channels: Channel[] = [];
  private eye: Eye | undefined;

  constructor(
    private readonly context: BaseAudioContext,
    volume: number,
  ) {
    this.synth = new Synth(context);
    this.bus = new GainNode(context);
    this.muffler = new BiquadFilterNode(context, { frequency: MUFFLED_HERTZ });
    this.echo = new GainNode(context, { gain: 0 });
    this.master = new GainNode(context, { gain: volume });
    this.ambiences = new Map(SCENES.map((scene) => [scene, new GainNode(context, { gain: 0 })]));
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -12,
      knee: 6,
      ratio: 12,
      attack: 0.002,
    });
    for (const input of [this.muffler, ...this.ambiences.values()]) input.connect(this.bus);
    this.bus
      .connect(this.echo)
      .connect(new BiquadFilterNode(context, { frequency: ECHO_BRIGHT_HERTZ }))
      .connect(new ConvolverNode(context, { buffer: echoOfARoom(context, ECHO_SECONDS) }))
      .connect(limiter);
    this.bus.connect(limiter).connect(this.master).connect(context.destination);
  }

  get now(): number {
    return this.context.currentTime;
  }

  setVolume(volume: number): void {
    this.master.gain.setTargetAtTime(volume, this.now, SMOOTHING_SECONDS);
  }

  /** Fades to this scene's ambience, or to none. */
  enter(scene: Scene | undefined): void {
    for (const [own, { gain }] of this.ambiences)
      gain.setTargetAtTime(own === scene ? 1 : 0, this.now, CROSS_FADE_SECONDS);
    if (scene) this.echo.gain.setTargetAtTime(SCENE_SOUNDS[scene].echo, this.now, CROSS_FADE_SECONDS);
  }

  /** Sounds that are still ringing keep their place as the head turns. */
  listenFrom(eye: Eye | undefined): void {
    this.eye = eye;
    for (const { gain, panner, place } of this.channels) {
      if (!place) continue;
      const bearing = this.bearingOf(place);
      gain.gain.setTargetAtTime(bearing.gain, this.now, SMOOTHING_SECONDS);
      panner.pan.setTargetAtTime(bearing.pan, this.now, SMOOTHING_SECONDS);
    }
    this.sweep();
  }

  /** Takes the sounds that are still ringing into the coordinates of a room beyond a portal. */
  cross(transform: Transform): void {
    this.channels = this.channels.map((one) => ({
      ...one,
      place: one.place && transformPoint(transform, one.place),
    }));
  }

  play(sound: Sound, { at = 0, place, pan = 0, muffled, ambienceOf, finale }: Playing = {}): void {
    this.sweep();
    const inHand = this.channels.reduce((sum, { notes }) => sum + notes, 0);
    const rank = finale ? "finale" : "effect";
    if (inHand + sound.length > MOST_NOTES[ambienceOf ? "ambience" : rank]) return;
    const start = Math.max(at, this.now) + LEAD_SECONDS;
    const bearing = place ? this.bearingOf(place) : { ...IN_THE_HEAD, pan };
    const gain = new GainNode(this.context, { gain: bearing.gain });
    const panner = new StereoPannerNode(this.context, { pan: bearing.pan });
    gain
      .connect(panner)
      .connect((ambienceOf && this.ambiences.get(ambienceOf)) || (muffled ? this.muffler : this.bus));
    for (const note of sound) this.synth.play(note, start, gain);
    this.channels.push({ gain, panner, place, notes: sound.length, end: start + lengthOf(sound) });
  }

  /** Fades out whatever is playing or due to. */
  hush(): void {
    const end = this.now + 5 * SMOOTHING_SECONDS;
    for (const { gain } of this.channels) gain.gain.setTargetAtTime(0, this.now, SMOOTHING_SECONDS);
    this.channels = this.channels.map((channel) => ({ ...channel, place: undefined, end }));
  }

  private bearingOf(place: Point): Bearing {
    return this.eye ? bearingOf(this.eye, place) : IN_THE_HEAD;
  }

  private sweep(): void {
    const { now } = this;
    for (const { panner, end } of this.channels) if (end < now) panner.disconnect();
    this.channels = this.channels.filter(({ end }) => end >= now);
  }
}
