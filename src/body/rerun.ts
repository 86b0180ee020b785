import { everyWayOf } from "../plan/doorways.ts";
import type { FloorPlan } from "../plan/floor-plan.ts";
import { EYE_HEIGHT, type Eye, measure } from "../plan/measures.ts";
import { isClear } from "../plan/obstacles.ts";
import { distanceFrom } from "../plan/outline.ts";
import type { Doorway, RoomPlan } from "../plan/room-plan.ts";
import { inverseOf, transformStance } from "../plan/transform.ts";
import type { Command } from "../rules/command.ts";
import type { GameEvent } from "../rules/events.ts";
import type { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import { Avatar, STANDING_STILL } from "./avatar.ts";
import type { LooseItems } from "./loose-items.ts";
import { eyeBetween, isSamePlace, LAYOUT, metresBetween, type Sample, type Track } from "./track.ts";

const PAUSE_AFTER_MOVE_SECONDS = 0.25;
/** Long enough to see what a deed did. */
const PAUSE_AFTER_DEED_SECONDS = 1.1;
/** A watcher is not kept waiting longer than this while the player thought. */
const LONGEST_STILLNESS_SECONDS = 1.5;
const SLICE_SECONDS = 0.1;
/** A typed walk's camera trails the player by at most this many rooms. */
const TRAILING_ROOMS = 24;
/** A thinned track cuts corners, but by less than this. */
const STRAY_METRES = 2.5;
const LEAST_GAP_METRES = 0.05;

/** Plays a recorded run again, with a camera: along its motion track or, for a run without one, by walking it. */
export class Rerun {
  /** How many of the commands have been played. */
  turn = 0;
  /** The run's own clock. */
  seconds = 0;
  /** A race keeps the time that the player spent standing still. */
  skipsStillness = true;
  private readonly avatar: Avatar;
  private readonly track: Track | undefined;
  private recentRooms: Id[];
  private secondsToWait = PAUSE_AFTER_DEED_SECONDS;

  constructor(
    state: State,
    private readonly plan: FloorPlan,
    private readonly commands: readonly Command[],
    track: Track | undefined,
    /** Plays a command on `state`. */
    private readonly play: (command: Command) => readonly GameEvent[],
  ) {
    this.avatar = new Avatar(state, plan, () => undefined);
    // A track that does not cover the whole run, as when it was carried on in the terminal, is no use.
    const covers = track?.samples[0]?.turn === 0 && track.samples.at(-1)?.turn === commands.length;
    this.track = covers ? track : undefined;
    this.recentRooms = [state.room.id];
  }

  get items(): LooseItems {
    return this.avatar.items;
  }

  set reducedMotion(reduced: boolean) {
    this.avatar.reducedMotion = reduced;
  }

  /**
   * The track's camera, and the room that it is in. A track from another layout, or one that strays from the run's
   * rooms, gives only its timing, and the camera walks the commands.
   */
  private get tracked(): { eye: Eye; room: Id } | undefined {
    const [from, next] = (!this.avatar.reducedMotion && this.track?.around(this.seconds)) || [];
    const room = from?.layout === LAYOUT ? this.roomAt(from) : undefined;
    if (!from || !room) return undefined;
    if (!next) return { eye: from, room: room.id };
    // The next sample may lie beyond a portal, in other coordinates.
    const unfolded = (way?: Doorway): Sample =>
      way ? transformStance(inverseOf(way.transform), next) : next;
    let crossed: Doorway | undefined;
    for (const way of room.doorways.flatMap(everyWayOf))
      if (metresBetween(from, unfolded(way)) < metresBetween(from, unfolded(crossed))) crossed = way;
    const passing = eyeBetween(from, unfolded(crossed), this.seconds);
    const isBeyond = crossed && measure(crossed.sill, passing).ahead > 0;
    const eye = crossed && isBeyond ? transformStance(crossed.transform, passing) : passing;
    const now = this.roomAt(eye);
    // Two samples with a wall between them were a fade.
    const isWalked = now && isClear(now, { ...eye, y: eye.y - EYE_HEIGHT }, LEAST_GAP_METRES);
    return isWalked ? { eye, room: now.id } : { eye: from, room: room.id };
  }

  /** Of the rooms that the run has lately been in, and those next to its last, which the camera may reach first. */
  private roomAt({ x, y, z }: Eye): RoomPlan | undefined {
    const feet = { x, y: y - EYE_HEIGHT, z };
    const next = this.plan
      .room(this.avatar.roomId)
      .doorways.flatMap(everyWayOf)
      .flatMap(({ neighbour }) => neighbour ?? []);
    const room = [...this.recentRooms, ...next]
      .map((id) => this.plan.room(id))
      .reduce((best, other) => (distanceFrom(other, feet) < distanceFrom(best, feet) ? other : best));
    return distanceFrom(room, feet) < STRAY_METRES ? room : undefined;
  }

  get camera(): { eye: Eye; room: Id; fade: number } {
    const { tracked, avatar } = this;
    return tracked ? { ...tracked, fade: 0 } : { eye: avatar.eye, room: avatar.eyeRoom, fade: avatar.fade };
  }

  /** When the latest command was played. A track says exactly, however long the frames of this rerun are. */
  get playedAt(): number {
    return this.track?.secondsAt(this.turn) ?? this.seconds;
  }

  get isOver(): boolean {
    return (
      this.turn === this.commands.length &&
      (this.track ? this.seconds >= this.track.seconds : !this.avatar.isFlying)
    );
  }

  advance(seconds: number): void {
    for (let left = seconds; left > 0 && !this.isOver; left -= SLICE_SECONDS) {
      const slice = Math.min(left, SLICE_SECONDS);
      this.seconds += slice;
      this.avatar.advance(slice, () => STANDING_STILL);
      if (this.track) this.followTrack(this.track);
      else this.walkOn(slice);
    }
  }

  private followTrack(track: Track): void {
    const [from, next] = track.around(this.seconds);
    const turn = from?.turn ?? 0;
    const stillUntil = from && next && isSamePlace(from, { ...next, turn }) ? next.seconds : 0;
    while (this.turn < Math.min(turn, this.commands.length)) this.playNext();
    if (this.skipsStillness) this.seconds = Math.max(this.seconds, stillUntil - LONGEST_STILLNESS_SECONDS);
  }

  private walkOn(seconds: number): void {
    if (!this.avatar.isFlying) this.secondsToWait -= seconds;
    if (this.secondsToWait <= 0) this.playNext();
  }

  private playNext(): void {
    const command = this.commands[this.turn];
    if (!command) return;
    this.turn++;
    this.avatar.follow(this.play(command));
    this.secondsToWait = command.verb === "go" ? PAUSE_AFTER_MOVE_SECONDS : PAUSE_AFTER_DEED_SECONDS;
    this.recentRooms = [this.avatar.roomId, ...this.recentRooms].slice(0, TRAILING_ROOMS);
  }

  /** Plays all the commands that are left. Without a track, only walking them says how long they take. */
  runToEnd(): void {
    if (!this.track) this.advance(Number.POSITIVE_INFINITY);
    while (this.turn < this.commands.length) this.playNext();
  }

  /** Plays one command, and puts the camera where it leads. */
  step(): void {
    this.playNext();
    this.skipTo(this.turn);
  }

  /** Carries on from a turn that the state has been put at. */
  skipTo(turn: number): void {
    this.turn = turn;
    this.avatar.jump();
    this.avatar.finishFlight();
    this.recentRooms = [this.avatar.roomId];
    this.secondsToWait = PAUSE_AFTER_DEED_SECONDS;
    if (this.track) this.seconds = this.track.secondsAt(turn);
  }
}
