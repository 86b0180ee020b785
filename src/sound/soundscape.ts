import { doorwayBetween } from "../plan/doorways.ts";
import type { FloorPlan } from "../plan/floor-plan.ts";
import type { Eye } from "../plan/measures.ts";
import type { GameEvent } from "../rules/events.ts";
import type { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import { Ambience } from "./ambience.ts";
import { type Cue, cuesFor } from "./cues.ts";
import { Mixer } from "./mixer.ts";
import { footstep } from "./sounds/footsteps.ts";

const STRIDE_METRES = 1.5;
const SHORTEST_STEP_SECONDS = 0.2;
const FOOT_PAN = 0.12;
/** A cue waits this long for the eye to catch up with the player, and is then played wherever the eye is. */
const PATIENCE_SECONDS = 4;
/** Cues take turns, but a long run of them is never allowed to trail further behind than this. */
const LONGEST_QUEUE_SECONDS = 1.2;

/** Browsers warn of a context that is made before the page has been touched, and some have none to give. */
function openSpeakers(): BaseAudioContext | undefined {
  if (typeof AudioContext === "undefined" || navigator.userActivation?.hasBeenActive === false)
    return undefined;
  try {
    return new AudioContext();
  } catch {
    return undefined;
  }
}

function isLive(context: BaseAudioContext | undefined): context is AudioContext {
  return context !== undefined && "close" in context && context.state !== "closed";
}

/** All the game's sound. It only listens to the game, and is silent until woken. */
export class Soundscape {
  private audio: { context: BaseAudioContext; mixer: Mixer; ambience: Ambience } | undefined;
  private game: { state: State; plan: FloorPlan } | undefined;
  private gain = 1;
  private eyeRoom: Id | undefined;
  private waiting: { cue: Cue; until: number }[] = [];
  private nextCueAt = 0;
  private metresSinceStep = 0;
  private lastStep = { at: 0, pan: FOOT_PAN };

  constructor(private readonly openContext: () => BaseAudioContext | undefined = openSpeakers) {}

  setWorld(state: State, plan: FloorPlan): void {
    this.game = { state, plan };
    this.eyeRoom = undefined;
    this.waiting = [];
    this.audio?.mixer.hush();
    this.audio?.mixer.listenFrom(undefined);
    this.audio?.ambience.sustain(undefined);
  }

  /** Call it on a gesture, as often as is convenient. */
  wake(): void {
    const context = this.audio?.context ?? this.openContext();
    if (!context) return;
    if (!this.audio) {
      const mixer = new Mixer(context, this.gain);
      this.audio = { context, mixer, ambience: new Ambience(mixer) };
    }
    // A refusal leaves the game silent until the next gesture, which is no fault.
    if (isLive(context) && context.state !== "running") context.resume().catch(() => undefined);
  }

  react(events: readonly GameEvent[]): void {
    if (!this.audio || !this.game || this.gain === 0) return;
    const { mixer } = this.audio;
    const until = mixer.now + PATIENCE_SECONDS;
    for (const cue of cuesFor(events, this.game.state, this.game.plan)) this.waiting.push({ cue, until });
    this.playDue(mixer);
  }

  /** `room` is the one that the eye is in, and `metresWalked` is the distance since the last frame. */
  frame(eye: Eye, room: Id, metresWalked: number): void {
    const from = this.eyeRoom;
    this.eyeRoom = room;
    if (!this.audio || !this.game || this.gain === 0) return;
    const { mixer, ambience } = this.audio;
    const { scene, staircase } = this.game.plan.room(room);
    const crossed = from !== undefined && from !== room && doorwayBetween(this.game.plan.room(from), room);
    if (crossed) mixer.cross(crossed.transform);
    mixer.listenFrom(eye);
    ambience.sustain(this.game.state.ending ? undefined : scene);
    this.playDue(mixer);
    this.metresSinceStep += metresWalked;
    if (this.metresSinceStep < STRIDE_METRES || mixer.now < this.lastStep.at + SHORTEST_STEP_SECONDS) return;
    this.metresSinceStep %= STRIDE_METRES;
    this.lastStep = { at: mixer.now, pan: -this.lastStep.pan };
    mixer.play(footstep(staircase ? "stairs" : scene, Math.random), { pan: this.lastStep.pan });
  }

  /** `volume` runs from 0 to 1, in steps that sound even. */
  setVolume(volume: number, muted: boolean): void {
    this.gain = muted || !(volume > 0) ? 0 : Math.min(1, volume) ** 2;
    if (this.gain === 0) this.waiting = [];
    this.audio?.mixer.setVolume(this.gain);
  }

  dispose(): void {
    const context = this.audio?.context;
    if (isLive(context)) context.close().catch(() => undefined);
    this.audio = undefined;
    this.game = undefined;
    this.waiting = [];
  }

  /** During a typed walk the rules run ahead of the eye, so each room's cues are kept until it gets there. */
  private playDue(mixer: Mixer): void {
    const { now } = mixer;
    const isDue = ({ cue, until }: { cue: Cue; until: number }): boolean =>
      this.eyeRoom === undefined || cue.room === this.eyeRoom || until <= now;
    for (const { cue } of this.waiting.filter(isDue)) {
      const at = Math.max(now, this.nextCueAt);
      if (at > now + LONGEST_QUEUE_SECONDS && !cue.finale) continue;
      mixer.play(cue.sound, { ...cue, at });
      this.nextCueAt = at + cue.holdSeconds;
    }
    this.waiting = this.waiting.filter((one) => !isDue(one));
  }
}
