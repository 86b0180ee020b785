import type { Eye } from "../plan/measures.ts";
import { worldName } from "../session/origin.ts";
import type { Run } from "../session/run.ts";

/** A run as the browser keeps it, autosave and named save alike. Its save text and its rival are stored beside it. */
export interface StoredRun {
  /** Where it is stored. Only one tab ever writes under a key, so none can overwrite another's. */
  readonly key: string;
  /** The run's identity, shared by every save of it. */
  readonly id: string;
  /** An autosave has no name. */
  readonly name?: string;
  /** The address of a small picture of the view. */
  readonly thumbnail?: string;
  readonly world: string;
  readonly fingerprint: string;
  readonly servedPath?: string;
  readonly place: string;
  readonly pose?: Eye;
  readonly turns: number;
  /** Of the state after those turns. */
  readonly hash: string;
  readonly score: number;
  readonly maxScore: number;
  readonly seconds: number;
  readonly isFinished: boolean;
  readonly isTakenOver?: boolean;
  /** For a race: whose ghost it is against. */
  readonly rival?: string;
  /** In milliseconds since 1970. */
  readonly playedAt: number;
}

/** Enough to find a stored run again. */
export type RunMark = Pick<StoredRun, "key" | "id" | "name">;

export function storedRunOf(run: Run): StoredRun {
  const { key, id, game, origin, avatar, isFinished, isTakenOver, race, playedAt = Date.now() } = run;
  const { world, state, journal, counts } = game;
  return {
    key,
    id,
    world: worldName(game),
    fingerprint: world.spec.fingerprint,
    servedPath: origin.servedPath,
    place: game.placeName(),
    pose: avatar.pose,
    turns: journal.length,
    hash: state.hash,
    score: state.score,
    maxScore: world.maxScore,
    seconds: counts.seconds,
    isFinished,
    isTakenOver,
    rival: race?.rival.name,
    playedAt,
  };
}

/** Whether a run has come by way of a stored one, so that undo could reach it. */
export function carriesOn({ id, game }: Run, stored: StoredRun): boolean {
  const hash = stored.turns === 0 ? game.startHash : game.journal[stored.turns - 1]?.hash;
  return stored.id === id && stored.hash === hash;
}

/** A served world is the same one however it has been edited. */
export function isOfWorld(stored: StoredRun, { game, origin }: Run): boolean {
  if (origin.servedPath !== undefined) return stored.servedPath === origin.servedPath;
  return stored.fingerprint === game.world.spec.fingerprint && stored.world === worldName(game);
}

export function isAutosave({ name }: RunMark): boolean {
  return name === undefined;
}

export function canContinue(stored: StoredRun): boolean {
  return isAutosave(stored) && !stored.isFinished;
}
