import { type Command, readCommand, writeCommand } from "../rules/command.ts";
import type { GameEvent } from "../rules/events.ts";
import type { Fact, Revision } from "../rules/ledger.ts";
import { begin, playTurn, type TurnOutcome } from "../rules/play.ts";
import { State } from "../rules/state.ts";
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
  /** The rooms that the player had been in by then, where that is known. */
  readonly route?: readonly Id[];
}

/** Turns that play under today's rules, and what they start from. */
export interface PlayableRun {
  readonly start?: readonly Fact[];
  readonly startHash: string;
  readonly turns: readonly JournalEntry[];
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

/** Shared, since a run may have a million traces. */
const NO_MILESTONES: readonly GameEvent[] = [];

/** Plays commands and keeps the record of them, along which the state can be moved either way. */
export class Journal {
  readonly entries: JournalEntry[] = [];
  /** The rooms that the player has been in, in order. */
  route: Id[];
  readonly opening: TurnOutcome;
  readonly startHash: string;
  bearings: Bearings;
  /** Set once the turns that were loaded on trust are found to play differently today. They cannot be undone. */
  outdated?: Divergence;
  /** What was loaded on trust, until it has been played through. */
  private loaded?: Snapshot;
  /** Of the latest entries. Those before a loaded snapshot have none until they are needed. */
  private traces: Trace[] = [];
  /** Turns that have been wound back and may be played again, the next one last. */
  private ahead: Trace[] = [];
  private isNewInput = true;

  /** An edited run has a `start` of its own, in place of the world's. */
  constructor(
    private readonly state: State,
    private readonly witness?: Witness,
    readonly start?: readonly Fact[],
  ) {
    this.opening = start ? { accepted: true, events: [] } : begin(state, witness);
    if (start) state.restore(start);
    this.route = [state.room.id];
    this.bearings = { facing: state.world.spec.facing ?? "north" };
    this.startHash = state.hash;
  }

  get turnsAhead(): number {
    return this.ahead.length;
  }

  /** The turns so far and then those ahead, from as far back as they still play. */
  playableRun(): PlayableRun {
    this.recall();
    const { start, startHash, entries, loaded } = this;
    const turns = [...entries.slice(loaded?.turns), ...this.ahead.map(({ entry }) => entry).reverse()];
    return {
      start: loaded?.facts ?? start,
      startHash: entries[(loaded?.turns ?? 0) - 1]?.hash ?? startHash,
      turns,
    };
  }

  /** How many of the route's rooms had been reached after so many turns, which is not before a loaded snapshot. */
  roomsBy(turns: number): number {
    const later = this.traces.slice(this.traces.length - (this.entries.length - turns));
    return later.reduce((count, { rooms }) => count - rooms.length, this.route.length);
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
  play(command: Command): TurnOutcome {
    const written = writeCommand(command);
    const outcome = this.perform(written, !this.isNewInput, this.witness);
    if (!outcome.accepted) return outcome;
    this.isNewInput = false;
    if (this.ahead.pop()?.entry.command !== written) this.ahead = [];
    return outcome;
  }

  private perform(written: string, continues: boolean, witness?: Witness): TurnOutcome {
    const { state, bearings: before } = this;
    const command = readCommand(written);
    if (!command) return { accepted: false, events: [] };
    const mark = state.mark();
    const outcome = playTurn(state, command, witness);
    if (!outcome.accepted) return outcome;
    const { events } = outcome;
    // A recorded turn's own text is kept where it can be, since like turns share theirs.
    const usual = writeCommand(command);
    const entry = { command: usual === written ? written : usual, hash: state.hash };
    const milestones = events.filter(
      ({ type }) => type === "awarded" || type === "joined" || type === "ended",
    );
    this.append({
      entry: continues ? { ...entry, continues } : entry,
      revisions: state.settle(mark),
      rooms: events
        .filter((event) => event.type === "arrived")
        .filter(({ passing }) => !passing)
        .map(({ room }) => room),
      milestones: milestones.length > 0 ? milestones : NO_MILESTONES,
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

  /** Plays a recorded run in a new journal, checking each turn. Gives the first that goes otherwise. */
  playThrough(turns: readonly RecordedTurn[]): Divergence | undefined {
    for (const turn of turns) {
      const divergence = this.playRecorded(turn);
      if (divergence) return divergence;
    }
    return undefined;
  }

  /** A turn that leads to another hash is still played. */
  playRecorded({ command, hash, continues = false }: RecordedTurn): Divergence | undefined {
    const turn = this.entries.length + 1;
    if (!this.perform(command, continues).accepted) return new Divergence(turn, command, undefined);
    const now = this.state.hash;
    return hash === undefined || hash === now ? undefined : new Divergence(turn, command, now);
  }

  /** Puts a new journal at a snapshot, taking the turns before it on trust. */
  load(turns: readonly JournalEntry[], snapshot: Snapshot): void {
    for (const turn of turns.slice(0, snapshot.turns)) this.entries.push(turn);
    this.state.restore(snapshot.facts);
    this.route = [...(snapshot.route ?? [this.state.room.id])];
    this.loaded = snapshot;
  }

  /** Plays the run again from its start, on a state of its own, to trace the turns that were loaded on trust. */
  recall(): void {
    if (!this.loaded || this.outdated) return;
    const again = new Journal(new State(this.state.world), undefined, this.start);
    this.outdated = again.playThrough(this.entries);
    if (this.outdated) return;
    ({ traces: this.traces, route: this.route } = again);
    // They are the same facts, but with the rooms in the order in which they were visited.
    this.state.restore(again.state.facts());
    this.loaded = undefined;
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
    this.seek(turns);
    this.ahead = [];
    this.isNewInput = true;
    // The seek stops short at turns that no longer play.
    return undone.slice(this.entries.length - turns);
  }
}

function bearingsAfter(event: GameEvent, player: Id, bearings: Bearings): Bearings {
  if (event.type === "switched") return { facing: bearings.facing };
  if (event.type !== "moved" || event.actor !== player) return bearings;
  const word = event.passage?.word ?? "";
  return isCompass(word) ? { facing: word } : { facing: bearings.facing, cameFrom: event.from };
}
