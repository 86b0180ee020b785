import { type Command, readCommand, writeCommand } from "../rules/command.ts";
import type { GameEvent } from "../rules/events.ts";
import type { Fact, Revision } from "../rules/ledger.ts";
import { begin, type Outcome, playTurn } from "../rules/play.ts";
import type { State } from "../rules/state.ts";
import type { Witness } from "../rules/turn.ts";
import { type Compass, isCompass } from "../world/direction.ts";
import type { Id } from "../world/script.ts";

export interface JournalEntry {
  /** As `writeCommand` writes it. */
  readonly command: string;
  /** Of the state after it. */
  readonly hash: string;
  /** It came from the same input as the one before, so they are undone together. */
  readonly continues?: boolean;
}

/** A turn from a file. A link leaves the hashes out. */
export type RecordedTurn = Omit<JournalEntry, "hash"> & { readonly hash?: string };

/** The whole state after so many of a journal's turns. */
export interface Snapshot {
  readonly turns: number;
  readonly facts: readonly Fact[];
}

/** Which way the player stands. It is no part of the rules' state, but undo puts it back. */
export interface Bearings {
  readonly facing: Compass;
  /** The room last left, if by a move that has no behind, such as a climb. */
  readonly cameFrom?: Id;
}

/** A recorded turn, counted from 1, did not do what it did before. */
export class Divergence extends Error {
  constructor(
    readonly turn: number,
    readonly command: string,
    /** What it led to instead. Undefined if it was refused. */
    readonly hash: string | undefined,
  ) {
    super(`The run diverges at turn ${turn}.`);
  }
}

/** All that a turn did, by which it can be taken back or done again without the rules. */
interface Trace {
  readonly entry: JournalEntry;
  readonly revisions: readonly Revision[];
  readonly rooms: readonly Id[];
  readonly milestones: readonly GameEvent[];
  readonly before: Bearings;
  readonly after: Bearings;
}

/** Plays commands and keeps the record of them, along which the state can be moved either way. */
export class Journal {
  readonly entries: JournalEntry[] = [];
  /** The rooms that the player has been in, in order, as far back as the turns have traces. */
  readonly route: Id[] = [];
  readonly opening: Outcome;
  startHash: string;
  bearings: Bearings;
  /** Of the latest entries. Those before a loaded snapshot have none until they are needed. */
  private traces: Trace[] = [];
  /** Turns that have been wound back and may be played again, the next one last. */
  private ahead: Trace[] = [];
  private firstFacts: readonly Fact[];
  private isNewInput = true;

  /** An edited run has a `start` of its own, in place of the world's. */
  constructor(
    private readonly state: State,
    private readonly witness?: Witness,
    public start?: readonly Fact[],
  ) {
    this.opening = start ? { accepted: true, events: [] } : begin(state, witness);
    this.firstFacts = start ?? state.facts();
    this.bearings = this.startOver();
    this.startHash = state.hash;
  }

  private startOver(): Bearings {
    this.state.restore(this.firstFacts);
    this.entries.length = 0;
    this.traces = [];
    this.ahead = [];
    this.route.splice(0, this.route.length, this.state.room.id);
    return { facing: this.state.world.spec.facing ?? "north" };
  }

  get turnsAhead(): number {
    return this.ahead.length;
  }

  /** The turns so far, and then those ahead. */
  wholeRun(): JournalEntry[] {
    return [...this.entries, ...this.ahead.map(({ entry }) => entry).reverse()];
  }

  dropTurnsAhead(): void {
    this.ahead = [];
  }

  get upcoming(): Command | undefined {
    const next = this.ahead.at(-1);
    return next && readCommand(next.entry.command);
  }

  /** The awards, meetings and ending so far, each with the number of turns that it took. */
  milestones(): { readonly turn: number; readonly event: GameEvent }[] {
    const untraced = this.entries.length - this.traces.length;
    return this.traces.flatMap(({ milestones }, index) =>
      milestones.map((event) => ({ turn: untraced + index + 1, event })),
    );
  }

  /** Whatever is played from here to the next call is undone together. */
  beginInput(): void {
    this.isNewInput = true;
  }

  /** The command is read back from its written form first, so that a replay cannot differ. */
  play(command: Command): Outcome {
    const written = writeCommand(command);
    const outcome = this.perform(written, !this.isNewInput, this.witness);
    if (!outcome.accepted) return outcome;
    this.isNewInput = false;
    if (this.ahead.pop()?.entry.command !== written) this.ahead = [];
    return outcome;
  }

  private perform(written: string, continues: boolean, witness?: Witness): Outcome {
    const { state, bearings: before } = this;
    const command = readCommand(written);
    if (!command) return { accepted: false, events: [] };
    const mark = state.mark();
    const outcome = playTurn(state, command, witness);
    if (!outcome.accepted) return outcome;
    const { events } = outcome;
    const entry = { command: writeCommand(command), hash: state.hash };
    this.append({
      entry: continues ? { ...entry, continues } : entry,
      revisions: state.settle(mark),
      rooms: events
        .filter((event) => event.type === "arrived")
        .filter(({ passing }) => !passing)
        .map(({ room }) => room),
      milestones: events.filter(({ type }) => type === "awarded" || type === "joined" || type === "ended"),
      before,
      after: events.reduce((bearings, event) => bearingsAfter(event, state.player.id, bearings), before),
    });
    return outcome;
  }

  private append(trace: Trace): void {
    this.entries.push(trace.entry);
    this.traces.push(trace);
    this.route.push(...trace.rooms);
    this.bearings = trace.after;
  }

  /**
   * Brings a new journal to the end of a recorded run, checking each turn that it plays. With a snapshot,
   * the turns before it are taken on trust. Throws a Divergence.
   */
  resume(turns: readonly RecordedTurn[], snapshot?: Snapshot): void {
    const { state, entries } = this;
    if (snapshot) {
      for (const turn of turns.slice(0, snapshot.turns)) entries.push({ ...turn, hash: turn.hash ?? "" });
      state.restore(snapshot.facts);
      this.route.splice(0, this.route.length, state.room.id);
      const last = entries.at(-1);
      if (state.hash !== (last?.hash ?? this.startHash))
        throw new Divergence(entries.length, last?.command ?? "", state.hash);
    }
    for (const { command, hash, continues = false } of turns.slice(entries.length)) {
      const turn = entries.length + 1;
      const { accepted } = this.perform(command, continues);
      if (!accepted) throw new Divergence(turn, command, undefined);
      if (hash !== undefined && hash !== state.hash) throw new Divergence(turn, command, state.hash);
    }
  }

  /** Plays the run again from its start, to trace the turns that were loaded on trust. */
  private recall(): void {
    const { bearings, ahead } = this;
    const [turns, facts] = [[...this.entries], this.state.facts()];
    try {
      this.bearings = this.startOver();
      this.resume(turns);
      this.ahead = ahead;
    } catch (error) {
      if (!(error instanceof Divergence)) throw error;
      // The journal does not lead here after all. The game stands, and its record starts afresh.
      this.start = this.firstFacts = facts;
      this.startOver();
      this.startHash = this.state.hash;
    }
    this.bearings = bearings;
  }

  /** Moves to just after so many turns, writing each fact that differs only once. */
  seek(turns: number): void {
    if (turns < this.entries.length - this.traces.length) this.recall();
    const facts = new Map<string, Fact>();
    const note = (fact: Fact): unknown => facts.set(`${fact[0]} ${fact[1]}`, fact);
    for (let trace = this.traces.at(-1); trace && this.entries.length > turns; trace = this.traces.at(-1)) {
      for (const { column, id, before } of trace.revisions.toReversed()) note([column, id, before]);
      this.ahead.push(trace);
      this.traces.pop();
      this.entries.pop();
      this.route.length -= trace.rooms.length;
      this.bearings = trace.before;
    }
    for (let trace = this.ahead.at(-1); trace && this.entries.length < turns; trace = this.ahead.at(-1)) {
      for (const { column, id, after } of trace.revisions) note([column, id, after]);
      this.ahead.pop();
      this.append(trace);
    }
    this.state.amend(facts.values());
  }

  /** Takes back the last input that changed anything, and gives its turns. */
  undo(): JournalEntry[] {
    const turns = Math.max(
      0,
      this.entries.findLastIndex(({ continues }) => !continues),
    );
    const undone = this.entries.slice(turns);
    const { hash } = this.state;
    this.seek(turns);
    this.ahead = [];
    this.isNewInput = true;
    return hash === this.state.hash ? [] : undone;
  }
}

function bearingsAfter(event: GameEvent, player: Id, bearings: Bearings): Bearings {
  if (event.type === "switched") return { facing: bearings.facing };
  if (event.type !== "moved" || event.actor !== player) return bearings;
  const word = event.passage?.word ?? "";
  return isCompass(word) ? { facing: word } : { facing: bearings.facing, cameFrom: event.from };
}
