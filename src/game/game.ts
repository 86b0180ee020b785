import { completionsOf } from "../language/completion.ts";
import { describeEntity } from "../language/description.ts";
import { LONGEST_LINE } from "../language/dialogue.ts";
import { the } from "../language/names.ts";
import { Narrator } from "../language/narrator.ts";
import { type Paragraph, paragraph, sentences, textOf } from "../language/paragraph.ts";
import { phrase } from "../language/phrase.ts";
import { NOT_HERE } from "../language/refusals.ts";
import { plain } from "../language/text.ts";
import { exitsOf } from "../language/ways.ts";
import type { Command } from "../rules/command.ts";
import { choose } from "../rules/conditions.ts";
import type { Fact } from "../rules/ledger.ts";
import { isWatched } from "../rules/machines.ts";
import { canSee } from "../rules/reach.ts";
import { State } from "../rules/state.ts";
import type { Compass } from "../world/direction.ts";
import type { Id } from "../world/script.ts";
import type { World } from "../world/world.ts";
import { actionsHere } from "./actions.ts";
import { isDaily } from "./daily.ts";
import { goalOf, guidance } from "./hints.ts";
import { Interpreter } from "./interpreter.ts";
import {
  type Divergence,
  Journal,
  type JournalEntry,
  type PlayableRun,
  type RecordedTurn,
  type Snapshot,
} from "./journal.ts";
import { EDITED, outdatedNotice, replayedNotice } from "./load-notices.ts";
import { Mover } from "./mover.ts";
import type { Offer } from "./offer.ts";
import { parOf } from "./par.ts";
import { isRefusal, type Reply, ReplyBuilder, type Status } from "./reply.ts";
import { credit } from "./score.ts";
import type { WorldSource } from "./source.ts";
import { addReply, transcriptOf } from "./transcript.ts";

/** After a jump, this many turns are told again, so that the transcript is in step. */
const TURNS_RETOLD = 20;

/** A running game. Every input, typed or not, gets one reply. */
export class Game {
  readonly state: State;
  /** These never rewind, and are no part of the hash. The front end keeps the clock. */
  readonly counts = { undos: 0, hints: 0, seconds: 0 };
  /** The camera's track, in base64url. It is the front end's, and only carried here. */
  motion = "";
  private readonly firstReply: Reply;
  private readonly history: Reply[] = [];
  private readonly narrator: Narrator;
  private readonly record: Journal;
  private readonly interpreter: Interpreter;
  private readonly mover: Mover;
  private latest: Reply;
  private hasToldOutdated = false;
  private offered?: { readonly hash: string; readonly lines: readonly string[] };

  /** An edited run has a `start` of its own, in place of the world's, and opens with a `notice` of why. */
  constructor(
    readonly world: World,
    readonly source: WorldSource,
    start?: readonly Fact[],
    notice = EDITED,
  ) {
    const state = new State(world);
    this.state = state;
    this.narrator = new Narrator(state, () => guidance(state));
    this.record = new Journal(state, this.narrator.witness, start);
    this.mover = new Mover(state, this.record, this.narrator);
    this.interpreter = new Interpreter(state, this.record, this.narrator, this.mover, this.counts);
    this.firstReply = this.latest = this.finish(start ? this.reminder(notice) : this.introduction());
  }

  private introduction(): ReplyBuilder {
    const { world, narrator } = this;
    const draft = new ReplyBuilder(null);
    const par = isDaily(this.source) ? parOf(world) : undefined;
    const aims = [this.goal(), par && `Par for the full score is ${par.moves} moves.`];
    draft.say(...credit(world));
    draft.say(
      ...sentences("description", [choose(this.state, world.spec.intro)]),
      ...sentences("notice", aims),
    );
    draft.events.push(...this.record.opening.events);
    draft.say(...narrator.narrate(draft.events, { from: world.start }), ...this.mover.outcome());
    return draft;
  }

  /** Says how things stand, to a player who comes in part of the way through. */
  private reminder(heading: string): ReplyBuilder {
    const draft = new ReplyBuilder(null);
    draft.say(...sentences("notice", [heading, this.state.ending ? undefined : this.goal()]));
    draft.say(...this.narrator.look(), ...this.mover.outcome());
    return draft;
  }

  get opening(): Reply {
    return this.history[0] ?? this.firstReply;
  }

  /** The replies so far, the opening first. Undo does not shorten it. */
  get replies(): readonly Reply[] {
    return this.history;
  }

  get journal(): readonly JournalEntry[] {
    return this.record.entries;
  }

  get startHash(): string {
    return this.record.startHash;
  }

  /** The state that an edited run began in. */
  get start(): readonly Fact[] | undefined {
    return this.record.start;
  }

  get edited(): boolean {
    return this.start !== undefined;
  }

  /** How many turns have been wound back by `seek`. Any other move than the next drops them. */
  get turnsAhead(): number {
    return this.record.turnsAhead;
  }

  /** The turns so far and then those ahead, from as far back as they still play. */
  playableRun(): PlayableRun {
    return this.record.playableRun();
  }

  /** Ends the run at this turn, for a player who takes over one that was being watched. */
  dropTurnsAhead(): void {
    this.record.dropTurnsAhead();
  }

  milestones(): ReturnType<Journal["milestones"]> {
    return this.record.milestones();
  }

  /** Plays a recorded run in a new game, without telling of it. Gives the first turn that goes otherwise. */
  playThrough(turns: readonly RecordedTurn[]): Divergence | undefined {
    return this.record.playThrough(turns);
  }

  /** The same, for a player who is to go on from the run's end. Throws a Divergence. */
  resume(turns: readonly RecordedTurn[]): void {
    const divergence = this.playThrough(turns);
    if (divergence) throw divergence;
    if (turns.length > 0) this.reopen();
  }

  /**
   * Brings a new game to the end of a saved run: to its snapshot, and then through any later turns, as far as
   * they can be played. Unless `isChecked`, the turns before the snapshot are not played until they are needed.
   */
  load(turns: readonly JournalEntry[], snapshot: Snapshot, isChecked: boolean): void {
    const { record } = this;
    if (snapshot.turns > 0) record.load(turns, snapshot);
    let first: Divergence | undefined;
    for (const turn of turns.slice(snapshot.turns)) {
      const divergence = record.playRecorded(turn);
      first ??= divergence;
      if (divergence && divergence.hash === undefined) break;
    }
    if (isChecked) record.recall();
    if (turns.length > 0) this.reopen(first && replayedNotice(first, turns.length - this.journal.length));
  }

  private reopen(notice?: string): void {
    const draft = this.reminder(`The game goes on from move ${this.state.turn}.`);
    draft.say(...sentences("notice", [notice]));
    this.history.length = 0;
    this.finish(draft);
  }

  /** The saved turns no longer play as they did. It is not known of a long run until they are needed. */
  get isOutdated(): boolean {
    return this.record.outdated !== undefined;
  }

  /** Plays the next of the turns ahead. */
  advance(): Reply | undefined {
    const command = this.record.upcoming;
    return command && this.replay(command);
  }

  /** Jumps to just after so many turns, back or ahead. The replies are then those of the last few. */
  seek(turns: number): void {
    const goal = Math.max(0, Math.min(turns, this.journal.length + this.turnsAhead));
    this.record.seek(Math.max(0, goal - TURNS_RETOLD));
    this.narrator.forget();
    this.beginUntyped("");
    this.history.length = 0;
    if (this.journal.length > 0) this.finish(this.reminder(`From move ${this.state.turn}:`));
    else this.history.push(this.firstReply);
    this.latest = this.opening;
    while (this.journal.length < goal && this.turnsAhead > 0) this.advance();
  }

  get facing(): Compass {
    return this.record.bearings.facing;
  }

  set facing(facing: Compass) {
    this.record.bearings = { ...this.record.bearings, facing };
  }

  /** The rooms that the player has been in, in order. */
  route(): readonly Id[] {
    return this.record.route;
  }

  /** How many of those it had reached after so many turns, for a turn since the game was loaded. */
  roomsBy(turns: number): number {
    return this.record.roomsBy(turns);
  }

  /** The room's name, or what stands for it in the dark. */
  placeName(): string {
    return plain(this.narrator.placeName());
  }

  /** What was told as the game ended. If it was over when it opened: the ending's own text, or else the last room. */
  closingWords(): readonly Paragraph[] {
    const own = sentences("description", [choose(this.state, this.state.ending?.text)]);
    return this.mover.lastTold ?? (own.length > 0 ? own : this.narrator.look());
  }

  goal(): string {
    return goalOf(this.state);
  }

  complete(line: string): string[] {
    return line.length > LONGEST_LINE
      ? []
      : completionsOf({ state: this.state, ...this.record.bearings }, line);
  }

  status(): Status {
    const { state, latest } = this;
    return {
      input: latest.input,
      text: textOf(latest.paragraphs),
      room: state.room.id,
      turn: state.turn,
      score: state.score,
      maxScore: this.world.maxScore,
      inventory: state.itemsIn(state.player.id).map(({ id }) => id),
      ending: state.ending?.verdict ?? null,
      hash: state.hash,
      refused: isRefusal(latest.paragraphs),
      exits: exitsOf(state, state.room).map(({ word }) => plain(word)),
      actions: [...new Set([...(latest.question?.choices ?? []), ...this.actions()])],
    };
  }

  /** Each is tried on the parser and the rules, so they are kept for as long as the state stands. */
  private actions(): readonly string[] {
    const { state } = this;
    if (this.offered?.hash !== state.hash) this.offered = { hash: state.hash, lines: actionsHere(state) };
    return this.offered.lines;
  }

  transcript(): string {
    return transcriptOf(this.history);
  }

  /** A typed line. Left and right are taken from `facing`, where the front end has its own. */
  send(line: string, facing?: Compass): Reply {
    if (facing) this.facing = facing;
    const input = plain(line.slice(0, LONGEST_LINE)).replaceAll("\n", " ");
    if (input.trim() === "" && line.length <= LONGEST_LINE) {
      this.latest = { ...new ReplyBuilder(input).toReply(), question: this.latest.question };
      return this.latest;
    }
    const draft = new ReplyBuilder(input);
    this.interpreter.interpret(draft, line);
    return this.finish(draft);
  }

  /** A deed done without typing: a step through a doorway, or a touch. */
  act(command: Command): Reply {
    const draft = this.beginUntyped(phrase(this.state, command));
    this.mover.attempt(draft, command);
    return this.finish(draft);
  }

  /** A command from a recorded run, which has had its questions answered already. */
  replay(command: Command): Reply {
    const draft = this.beginUntyped(phrase(this.state, command));
    this.mover.play(draft, command, true);
    return this.finish(draft);
  }

  take(offer: Offer): Reply {
    if ("command" in offer) return this.act(offer.command);
    const { state } = this;
    if (isWatched(state, state.player.id, offer.examine))
      return this.act({ verb: "examine", target: offer.examine });
    const isSeen = canSee(state, state.player.id, offer.examine);
    const draft = this.beginUntyped(`examine ${this.world.entity(offer.examine)?.name ?? offer.examine}`);
    draft.say(...(isSeen ? describeEntity(state, offer.examine) : [paragraph("refusal", NOT_HERE)]));
    return this.finish(draft);
  }

  travelTo(room: Id): Reply {
    const draft = this.beginUntyped(`go to ${the(this.state, room)}`);
    this.mover.travel(draft, room);
    return this.finish(draft);
  }

  private beginUntyped(line: string): ReplyBuilder {
    this.interpreter.interrupt(line);
    return new ReplyBuilder(plain(line));
  }

  private finish(draft: ReplyBuilder): Reply {
    const { outdated } = this.record;
    if (outdated && !this.hasToldOutdated) draft.say(paragraph("notice", outdatedNotice(outdated)));
    this.hasToldOutdated = outdated !== undefined;
    this.latest = draft.toReply();
    addReply(this.history, this.latest);
    return this.latest;
  }
}
