import { signal } from "@preact/signals";
import { Avatar } from "../body/avatar.ts";
import { Departures } from "../body/departures.ts";
import { Track } from "../body/track.ts";
import type { Game } from "../game/game.ts";
import type { Reply } from "../game/reply.ts";
import { FloorPlan } from "../plan/floor-plan.ts";
import type { Eye } from "../plan/measures.ts";
import type { Id } from "../world/script.ts";
import type { WorldOrigin } from "./origin.ts";
import type { Playback } from "./playback.ts";
import type { Race } from "./race.ts";
import { Tour } from "./tour.ts";

/** A `backdrop` is the maze behind the title, and a `replay` is watched, not played. */
export type RunMode = "play" | "replay" | "backdrop";

/** A run is handed these, so that a page that neither races nor watches does without their code. */
export type RaceMaker = (game: Game, plan: FloorPlan, track: Track) => Race;
export type PlaybackMaker = (plan: FloorPlan, track: Track, onReply: (reply: Reply) => void) => Playback;

/** What there is to a run beyond its game. One that begins afresh needs none of it. */
export interface RunDetails {
  readonly id?: string;
  readonly origin?: WorldOrigin;
  readonly pose?: Eye;
  readonly race?: RaceMaker;
  readonly isTakenOver?: boolean;
  readonly playedAt?: number;
  /** The key of a stored run that this one stands in for, as after an edit to its world. */
  readonly replaces?: string;
  readonly playback?: PlaybackMaker;
}

export function freshId(): string {
  // `crypto.randomUUID` is missing from a page that is served over plain HTTP.
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** A game with its floor plan, the avatar that walks it, and the record of how it was walked. */
export class Run {
  /** It stays the same through saving, loading and reloading. */
  readonly id: string;
  /** Tells this opening of the run from any other, in this tab or another. Its autosave is stored under it. */
  readonly key = freshId();
  readonly origin: WorldOrigin;
  /** It was taken over from a replay, so its result is not the player's own. */
  readonly isTakenOver: boolean;
  readonly replaces?: string;
  /** In milliseconds since 1970. Undefined while there is nothing in it to keep. */
  playedAt?: number;
  readonly plan: FloorPlan;
  readonly avatar: Avatar;
  readonly departures: Departures;
  readonly track: Track;
  readonly race?: Race;
  readonly playback?: Playback;
  readonly tour?: Tour;
  private readonly changes = signal(0);

  constructor(
    private readonly played: Game,
    readonly mode: RunMode,
    { id, origin, pose, race, isTakenOver, playedAt, replaces, playback }: RunDetails,
    onReply: (reply: Reply) => void,
  ) {
    this.id = id ?? this.key;
    this.origin = origin ?? {};
    this.isTakenOver = isTakenOver ?? false;
    this.playedAt = playedAt;
    this.replaces = replaces;
    this.plan = new FloorPlan(played.world);
    this.avatar = new Avatar(played.state, this.plan, (command) => onReply(played.act(command)));
    this.departures = new Departures(played.state, this.plan, this.avatar);
    this.track = Track.decode(played.motion);
    this.playback = playback?.(this.plan, this.track, onReply);
    if (mode === "backdrop") this.tour = new Tour(played.state);
    if (mode !== "play") return;
    this.track.carryOnFrom(played.journal.length);
    this.race = race?.(played, this.plan, this.track);
    this.standAsBefore(pose);
    this.record();
  }

  /** Whatever reads this is drawn again when the game changes. */
  get game(): Game {
    void this.changes.value;
    return this.played;
  }

  noteChange(): void {
    this.changes.value++;
  }

  /** A file has no pose, but its track ends where the player stood, and it says which way they faced. */
  private standAsBefore(pose: Eye | undefined): void {
    const { played, avatar, track } = this;
    const before = pose ?? track.samples.at(-1);
    if (before) avatar.restore(before);
    if (pose) played.facing = avatar.facing;
    else if (played.journal.length > 0 || played.edited) this.faceAsGameDoes();
  }

  faceAsGameDoes(): void {
    const { played, avatar } = this;
    if (avatar.facing === played.facing) return;
    avatar.face(played.facing);
    avatar.finishFlight();
  }

  /** Where the picture is taken from: in a replay, the recorded run's camera. */
  get camera(): { readonly eye: Eye; readonly room: Id; readonly fade: number } {
    const { avatar, playback } = this;
    return playback?.rerun ?? { eye: avatar.eye, room: avatar.eyeRoom, fade: avatar.fade };
  }

  /** A lost game is not, since it can be undone. */
  get isFinished(): boolean {
    const { ending } = this.game.state;
    return ending !== undefined && ending.verdict !== "lost";
  }

  /** Lets the run's own time go by, for its clock, its track and its ghost. */
  pass(seconds: number): void {
    const { state, counts } = this.played;
    if (state.ending) return;
    counts.seconds += seconds;
    this.race?.reach(state, counts.seconds);
    this.record();
  }

  /** Keeps the track in step with a turn that has been played or taken back. */
  noteTurn({ rewound }: Reply): void {
    this.playedAt = Date.now();
    if (rewound) this.track.cutTo(this.played.journal.length);
    this.race?.reach(this.played.state, this.played.counts.seconds);
    this.record();
  }

  /** Brings the game's motion up to date, for writing it out. */
  seal(): Game {
    if (this.mode === "play") this.played.motion = this.track.encode();
    return this.played;
  }

  private record(): void {
    const { counts, journal } = this.played;
    this.track.record(counts.seconds, journal.length, this.avatar.eye);
  }
}
