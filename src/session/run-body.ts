import { Avatar, STANDING_STILL, type Steering } from "../body/avatar.ts";
import { Departures } from "../body/departures.ts";
import { Track } from "../body/track.ts";
import type { Game } from "../game/game.ts";
import type { Reply } from "../game/reply.ts";
import type { FloorPlan } from "../plan/floor-plan.ts";
import { GRID } from "../plan/grid.ts";
import type { RoomLayout } from "../plan/layout.ts";
import type { Eye, Point } from "../plan/measures.ts";
import { RoomPlans } from "../plan/room-plans.ts";
import type { Id } from "../world/script.ts";
import type { World } from "../world/world.ts";
import { places } from "./places.ts";
import type { Playback } from "./playback.ts";
import type { Race } from "./race.ts";
import { Tour } from "./tour.ts";

/** The title's flight goes at this share of a typed walk's speed. */
const TOUR_PACE = 0.3;

/** A `backdrop` is the maze behind the title, and a `replay` is watched, not played. */
export type RunMode = "play" | "replay" | "backdrop";

/** A run is handed these, so that a page that neither races nor watches does without their code. */
export type RaceMaker = (game: Game, plan: FloorPlan, track: Track) => Race;
export type PlaybackMaker = (plan: FloorPlan, track: Track, onReply: (reply: Reply) => void) => Playback;

export interface StartingBody {
  readonly pose?: Eye;
  readonly race?: RaceMaker;
  readonly playback?: PlaybackMaker;
}

function layoutOf(world: World): RoomLayout {
  if (world.spec.layout !== "places") return GRID;
  if (!places.value)
    throw new Error("A written world must be read by a part that is loaded by way of withPlaces.");
  return places.value.placesLayout(world);
}

/** The part of a run that is in metres: its floor plan, the avatar that walks it, and the record of the walk. */
export class RunBody {
  readonly plan: FloorPlan;
  readonly avatar: Avatar;
  readonly track: Track;
  readonly race?: Race;
  readonly playback?: Playback;
  readonly tour?: Tour;
  private readonly departures: Departures;

  constructor(
    private readonly game: Game,
    private readonly mode: RunMode,
    { pose, race, playback }: StartingBody,
    onReply: (reply: Reply) => void,
  ) {
    this.plan = new RoomPlans(game.world, layoutOf(game.world));
    this.avatar = new Avatar(game.state, this.plan, (command) => onReply(game.act(command)));
    this.departures = new Departures(game.state, this.plan, this.avatar);
    this.track = Track.decode(game.motion);
    this.playback = playback?.(this.plan, this.track, onReply);
    if (mode === "backdrop") {
      this.tour = new Tour(game.state);
      this.avatar.pace = TOUR_PACE;
    }
    if (mode !== "play") return;
    this.track.carryOnFrom(game.journal.length);
    this.race = race?.(game, this.plan, this.track);
    this.standAsBefore(pose);
    this.track.record(game.counts.seconds, game.journal.length, this.avatar.eye);
  }

  /** A file has no pose, but its track ends where the player stood, and it says which way they faced. */
  private standAsBefore(pose: Eye | undefined): void {
    const { game, avatar, track } = this;
    const before = pose ?? track.samples.at(-1);
    if (before) avatar.restore(before);
    if (pose) game.facing = avatar.facing;
    else if (game.journal.length > 0 || game.edited) this.faceAsGameDoes();
  }

  private faceAsGameDoes(): void {
    const { game, avatar } = this;
    if (avatar.facing === game.facing) return;
    avatar.face(game.facing);
    avatar.finishFlight();
  }

  /** In 3D the avatar says which way the player faces, and in text the game does. */
  agreeOnFacing(isIn3d: boolean): void {
    if (this.mode !== "play") return;
    if (!isIn3d) this.faceAsGameDoes();
    else if (this.game.facing !== this.avatar.facing) this.game.facing = this.avatar.facing;
  }

  /** Moves the avatar to match a reply. `positionOf` is the 3D view's, if that is on show. */
  follow(
    { events, requests, rewound }: Reply,
    positionOf: ((actor: Id) => Point | undefined) | undefined,
    isBackward = false,
  ): void {
    const { avatar, mode } = this;
    if (mode === "play") this.departures.follow(rewound && events.length === 0, this.game.facing);
    // A replay's own camera follows its moves.
    if (rewound || mode === "replay") avatar.jump();
    if (mode !== "replay") avatar.follow(events, positionOf, isBackward);
    for (const request of requests) if (request.type === "face") avatar.face(request.facing);
    this.agreeOnFacing(positionOf !== undefined);
  }

  advance(seconds: number, steering: (() => Steering) | undefined, reducedMotion: boolean): void {
    const { avatar, playback } = this;
    avatar.reducedMotion = reducedMotion;
    if (playback) playback.rerun.reducedMotion = reducedMotion;
    playback?.advance(seconds);
    avatar.advance(seconds, this.mode === "play" && steering ? steering : () => STANDING_STILL);
  }

  /** Brings the ghost and the track up to the run's clock. */
  record(): void {
    const { state, counts, journal } = this.game;
    this.race?.reach(state, counts.seconds);
    this.track.record(counts.seconds, journal.length, this.avatar.eye);
  }
}
