import { writeChunk } from "../formats/save-log.ts";
import type { Game } from "./game.ts";
import type { JournalEntry } from "./journal.ts";
import { trailOf, writeSave } from "./save.ts";

/** Loading plays at most about this many turns after the last snapshot. */
const TURNS_BETWEEN_SNAPSHOTS = 100;
/** A large state is written out less often, which keeps the cost of a turn level. */
const FACTS_PER_TURN = 20;

/** A save that grows by small chunks, so that keeping it up costs the same however long the run. */
export class AutosaveLog {
  /** A whole save of the game as it stood when the log began. */
  readonly head: string;
  private readonly logged: JournalEntry[];
  private snapshot: { readonly turns: number; readonly facts: number };
  private motion: string;
  private standing: string;

  /** Throws a RecordError for a run that is past a limit. */
  constructor(private readonly game: Game) {
    this.head = writeSave(game);
    this.logged = [...game.journal];
    this.snapshot = { turns: game.journal.length, facts: game.state.facts().length };
    this.motion = game.motion;
    this.standing = this.describeStanding();
  }

  /** What to append for all that has happened since the last call. Undefined if nothing has. */
  next(): string | undefined {
    const { game, logged } = this;
    const { journal, motion, counts, facing, state } = game;
    const standing = this.describeStanding();
    let kept = Math.min(logged.length, journal.length);
    while (kept > 0 && logged[kept - 1] !== journal[kept - 1]) kept--;
    if (
      kept === logged.length &&
      kept === journal.length &&
      standing === this.standing &&
      motion === this.motion
    ) {
      return undefined;
    }
    const turns = journal.slice(kept);
    logged.length = kept;
    for (const turn of turns) logged.push(turn);

    const interval = Math.max(TURNS_BETWEEN_SNAPSHOTS, this.snapshot.facts / FACTS_PER_TURN);
    const isDue = kept < this.snapshot.turns || journal.length - this.snapshot.turns >= interval;
    const facts = isDue ? state.facts() : undefined;
    const roomsKept = facts && game.roomsBy(Math.min(kept, this.snapshot.turns));
    const trail = roomsKept === undefined ? undefined : { kept: roomsKept, rooms: trailOf(game, roomsKept) };
    if (facts) this.snapshot = { turns: journal.length, facts: facts.length };
    const motionKept = sharedLength(motion, this.motion);
    [this.motion, this.standing] = [motion, standing];
    return writeChunk({
      kept,
      turns,
      facts,
      trail,
      counts,
      facing,
      motionKept,
      motion: motion.slice(motionKept),
    });
  }

  private describeStanding(): string {
    return JSON.stringify([this.game.counts, this.game.facing]);
  }
}

/** Of the start that two texts have in common. A track only grows, but for an undo, which cuts it back. */
function sharedLength(one: string, other: string): number {
  if (one.startsWith(other)) return other.length;
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
