import { batch, signal } from "@preact/signals";
import type { Steering } from "../body/avatar.ts";
import type { Game } from "../game/game.ts";
import type { Offer } from "../game/offer.ts";
import type { Reply, Request } from "../game/reply.ts";
import type { Point } from "../plan/measures.ts";
import type { Id } from "../world/script.ts";
import { Run, type RunDetails } from "./run.ts";
import type { PlaybackMaker, RunMode } from "./run-body.ts";

/** Game time is run in slices of at most this, so that a watched game gets its turns during a long `advance`. */
const SLICE_SECONDS = 0.1;

/** A deed done by walking is neither typed nor chosen. */
export interface ReplyCause {
  readonly typed?: boolean;
  readonly chosen?: Offer;
  /** Any move is made without turning round. */
  readonly backward?: boolean;
}

export interface SessionListener {
  /** A run has come on show. A listener that subscribes late hears this at once. */
  opened?(run: Run): void;
  replied?(reply: Reply, run: Run, cause: ReplyCause): void;
  /** The player's own run has gained a turn, or had one taken back. */
  played?(run: Run): void;
  /** A typed line has asked for something outside the game. `send` waits for it. */
  requested?(request: Request, run: Run): void | Promise<void>;
  /** A replay has been moved to another turn. */
  jumped?(run: Run): void;
  /** Once a frame, after so much game time has gone by. */
  advanced?(run: Run, seconds: number): void;
}

/** Owns the run. Commands come in by its methods, and all else in the page follows by subscribing. */
export class Session {
  /** The run on show. */
  readonly run = signal<Run | undefined>(undefined);
  /** The player's own, which waits behind the title or a replay. */
  own: Run | undefined;
  /** Where an actor is being drawn. Only a 3D view can say, so without this the game is played by text. */
  positionOf: ((actor: Id) => Point | undefined) | undefined;
  reducedMotion = false;
  private readonly listeners = new Set<SessionListener>();

  /** Gives the function that ends the subscription. */
  subscribe(listener: SessionListener): () => void {
    this.listeners.add(listener);
    const run = this.run.peek();
    if (run) listener.opened?.(run);
    return () => this.listeners.delete(listener);
  }

  /** The player's own run, if it is the one on show. */
  get playing(): Run | undefined {
    return this.run.value?.mode === "play" ? this.run.value : undefined;
  }

  /** The run on show, unless that is only the title's backdrop. */
  get current(): Run | undefined {
    return this.run.value?.mode === "backdrop" ? (this.own ?? this.run.value) : this.run.value;
  }

  play(game: Game, details: RunDetails = {}): void {
    this.own = this.create(game, "play", details);
    this.show(this.own);
  }

  watch(game: Game, details: RunDetails & { readonly playback: PlaybackMaker }): void {
    this.show(this.create(game, "replay", details));
  }

  /** Makes the replay on show the player's own run, from the turn that it has reached. */
  takeOver(): void {
    const run = this.run.value;
    if (!run?.playback) return;
    const { game, track, origin, camera } = run;
    game.dropTurnsAhead();
    track.cutTo(game.journal.length);
    game.counts.seconds = track.seconds;
    this.play(game, { origin, pose: camera.eye, isTakenOver: true, playedAt: Date.now() });
  }

  showBackdrop(game: Game): void {
    this.show(this.create(game, "backdrop", {}));
  }

  /** Goes back to the player's own run. */
  resume(): void {
    if (this.own) this.show(this.own);
  }

  private create(game: Game, mode: RunMode, details: RunDetails): Run {
    const run: Run = new Run(game, mode, details, (reply) => void this.publish(run, reply));
    return run;
  }

  private show(run: Run): void {
    batch(() => {
      this.run.value = run;
      for (const listener of this.listeners) listener.opened?.(run);
    });
  }

  /** Resolves once any saving or loading that the line asked for is done. */
  async send(line: string, backward = false): Promise<void> {
    const run = this.playing;
    const reply = run?.game.send(line, this.positionOf && run.avatar.facing);
    if (run && reply && line.trim() !== "") await this.publish(run, reply, { typed: true, backward });
  }

  take(offer: Offer): void {
    const run = this.playing;
    if (run) void this.publish(run, run.game.take(offer), { chosen: offer });
  }

  travelTo(room: Id): void {
    const run = this.playing;
    if (run) void this.publish(run, run.game.travelTo(room));
  }

  /** Every reply comes through here, whatever gave rise to it. */
  private async publish(run: Run, reply: Reply, cause: ReplyCause = {}): Promise<void> {
    const { events, requests, rewound } = reply;
    run.body?.follow(reply, this.positionOf, cause.backward);
    const isPlayed = run.mode === "play" && (rewound || events.some(({ type }) => type !== "refused"));
    if (isPlayed) run.noteTurn(reply);
    batch(() => {
      run.noteChange();
      for (const listener of this.listeners) listener.replied?.(reply, run, cause);
      if (isPlayed) for (const listener of this.listeners) listener.played?.(run);
    });
    for (const request of requests)
      await Promise.all([...this.listeners].map((listener) => listener.requested?.(request, run)));
  }

  /** Plays or pauses the replay on show. One that is over plays again from its start. */
  togglePlayback(): void {
    const playback = this.run.value?.playback;
    if (playback?.rerun.isOver) this.seek(0);
    if (playback) playback.isPlaying.value = !playback.isPlaying.value;
  }

  seek(turn: number): void {
    const run = this.run.value;
    if (!run?.playback) return;
    run.playback.seek(turn);
    run.avatar.jump();
    run.noteChange();
    for (const listener of this.listeners) listener.jumped?.(run);
  }

  /** Lets game time go by. A menu stops the run's clock, and nothing else. */
  advance(seconds: number, steering: (() => Steering) | undefined, isPaused: boolean): void {
    const run = this.run.value;
    if (!run) return;
    const { body, game, mode } = run;
    for (let left = seconds; left > 0; left -= SLICE_SECONDS) {
      const slice = Math.min(left, SLICE_SECONDS);
      body?.advance(slice, steering, this.reducedMotion);
      if (mode === "play" && !isPaused) run.pass(slice);
      const command = this.positionOf && !run.avatar.isFlying && !this.reducedMotion && body?.tour?.next();
      if (command) void this.publish(run, game.replay(command));
    }
    body?.agreeOnFacing(this.positionOf !== undefined);
    for (const listener of this.listeners) listener.advanced?.(run, seconds);
  }
}
