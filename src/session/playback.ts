import { signal } from "@preact/signals";
import { Rerun } from "../body/rerun.ts";
import type { Track } from "../body/track.ts";
import type { Replay } from "../game/replay.ts";
import type { Reply } from "../game/reply.ts";
import type { FloorPlan } from "../plan/floor-plan.ts";

const SPEEDS = [1, 2, 4, 8, 0.5];

/** Plays a replay's game forward, at the watcher's pace. */
export class Playback {
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  readonly rerun: Rerun;

  constructor(
    readonly replay: Replay,
    plan: FloorPlan,
    track: Track,
    onReply: (reply: Reply) => void,
  ) {
    const { game, commands } = replay;
    this.rerun = new Rerun(game.state, plan, commands, track, () => {
      const reply = game.advance();
      if (reply) onReply(reply);
      return reply?.events ?? [];
    });
  }

  advance(seconds: number): void {
    if (this.isPlaying.value) this.rerun.advance(seconds * this.speed.value);
    if (this.rerun.isOver) this.pause();
  }

  pause(): void {
    this.isPlaying.value = false;
  }

  changeSpeed(): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1;
  }

  step(): void {
    this.pause();
    this.rerun.step();
  }

  seek(turn: number): void {
    const { game } = this.replay;
    game.seek(turn);
    this.rerun.skipTo(game.journal.length);
  }
}
