import { signal } from "@preact/signals";
import type { Avatar } from "../body/avatar.ts";
import type { Track } from "../body/track.ts";
import type { Game } from "../game/game.ts";
import type { Reply } from "../game/reply.ts";
import type { FloorPlan } from "../plan/floor-plan.ts";
import type { Eye } from "../plan/measures.ts";
import type { Id } from "../world/script.ts";
import { Lazy } from "./lazy.ts";
import type { WorldOrigin } from "./origin.ts";
import type { Playback } from "./playback.ts";
import type { Race } from "./race.ts";
import type { RunBody, RunMode, StartingBody } from "./run-body.ts";

/** A game can be typed at before it has a place in metres. Every run is given its body as soon as this has come. */
export const runBodies = new Lazy(() => import("./run-body.ts"));

/** For a part that reads a run's plan, avatar, track or camera. */
export async function withBodies<Module>(download: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([download, runBodies.load()]);
  return module;
}

/** What there is to a run beyond its game. One that begins afresh needs none of it. */
export interface RunDetails extends StartingBody {
  readonly id?: string;
  readonly origin?: WorldOrigin;
  readonly isTakenOver?: boolean;
  readonly playedAt?: number;
  /** The key of a stored run that this one stands in for, as after an edit to its world. */
  readonly replaces?: string;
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
  /** Undefined only in the first moments of a game in text. */
  body: RunBody | undefined;
  private readonly changes = signal(0);

  constructor(
    private readonly played: Game,
    readonly mode: RunMode,
    details: RunDetails,
    onReply: (reply: Reply) => void,
  ) {
    const { id, origin, isTakenOver, playedAt, replaces } = details;
    this.id = id ?? this.key;
    this.origin = origin ?? {};
    this.isTakenOver = isTakenOver ?? false;
    this.playedAt = playedAt;
    this.replaces = replaces;
    runBodies.whenLoaded(({ RunBody }) => {
      this.body = new RunBody(played, mode, details, onReply);
    });
  }

  /** Whatever reads this is drawn again when the game changes. */
  get game(): Game {
    void this.changes.value;
    return this.played;
  }

  noteChange(): void {
    this.changes.value++;
  }

  private get loadedBody(): RunBody {
    if (!this.body) throw new Error("A part that needs a run's body must be loaded by way of withBodies.");
    return this.body;
  }

  get plan(): FloorPlan {
    return this.loadedBody.plan;
  }

  get avatar(): Avatar {
    return this.loadedBody.avatar;
  }

  get track(): Track {
    return this.loadedBody.track;
  }

  get race(): Race | undefined {
    return this.body?.race;
  }

  get playback(): Playback | undefined {
    return this.body?.playback;
  }

  /** Where the picture is taken from: in a replay, the recorded run's camera. */
  get camera(): { readonly eye: Eye; readonly room: Id; readonly fade: number } {
    const { avatar, playback } = this;
    return playback?.rerun.camera ?? { eye: avatar.eye, room: avatar.eyeRoom, fade: avatar.fade };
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
    this.body?.record();
  }

  /** Keeps the track in step with a turn that has been played or taken back. */
  noteTurn({ rewound }: Reply): void {
    this.playedAt = Date.now();
    if (rewound) this.body?.track.cutTo(this.played.journal.length);
    this.body?.record();
  }

  /** Brings the game's motion up to date, for writing it out. */
  seal(): Game {
    if (this.mode === "play") this.played.motion = this.track.encode();
    return this.played;
  }
}
