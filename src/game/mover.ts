import { tellWalk } from "../language/directions.ts";
import type { Sending } from "../language/intent.ts";
import { describeBeams } from "../language/mechanisms.ts";
import { the } from "../language/names.ts";
import type { Narrator } from "../language/narrator.ts";
import { type Paragraph, paragraph } from "../language/paragraph.ts";
import { phrase } from "../language/phrase.ts";
import { onTheWay } from "../language/telling.ts";
import { counted } from "../language/text.ts";
import { type Command, readCommand } from "../rules/command.ts";
import { playTurn } from "../rules/play.ts";
import { isDark } from "../rules/reach.ts";
import type { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import type { Journal } from "./journal.ts";
import { parOf } from "./par.ts";
import { ReplyBuilder } from "./reply.ts";
import { describeOutcome } from "./score.ts";
import { planSending, worthTelling } from "./sending.ts";
import { hazardOf, reasonToStop, routeTo } from "./travel.ts";

/** Makes the player's moves and takes them back, telling of each in a reply. True means that it went well. */
export class Mover {
  /** A winning command that awaits a yes. */
  leaving?: Command;
  /** What was told of the latest turn alone, where a reply may tell of many. */
  lastTold?: readonly Paragraph[];

  constructor(
    private readonly state: State,
    private readonly journal: Journal,
    private readonly narrator: Narrator,
  ) {}

  beginInput(): void {
    this.leaving = undefined;
    this.journal.beginInput();
  }

  /** Plays a command, unless it would walk out a winner with points still to earn: then it asks first. */
  attempt(draft: ReplyBuilder, command: Command, terse = false, verb?: string): boolean {
    const forgone = command.verb === "go" ? this.pointsForgoneBy(command) : 0;
    if (forgone <= 0) return this.play(draft, command, terse, verb);
    this.leaving = command;
    const warning = `Going this way ends the game, with ${counted(forgone, "point")} still to earn.`;
    draft.ask(`${warning} Go now?`, ["yes", "no"]);
    return false;
  }

  private pointsForgoneBy(command: Command): number {
    const { state } = this;
    return state.supposing(() => {
      const wins = playTurn(state, command).accepted && state.ending?.verdict === "won";
      return wins ? state.world.maxScore - state.score : 0;
    });
  }

  play(draft: ReplyBuilder, command: Command, terse = false, verb?: string): boolean {
    const { state } = this;
    const from = state.room.id;
    const telling = { from, wasDark: isDark(state, from), beams: describeBeams(state), terse, verb };
    const { accepted, events } = this.journal.play(command);
    draft.events.push(...events);
    const told = this.narrator.narrate(events, telling);
    if (accepted) this.lastTold = told;
    draft.say(...told, ...(accepted ? this.outcome() : []));
    return accepted;
  }

  /** The score and rank, if the game is over. */
  outcome(): Paragraph[] {
    const { state } = this;
    return state.ending ? describeOutcome(state, parOf(state.world)?.moves) : [];
  }

  /** Walks to a known room, telling of what was heard on the way and of the room where the walk stops. */
  travel(draft: ReplyBuilder, room: Id): boolean {
    const { state } = this;
    if (room === state.room.id) return draft.say(paragraph("reply", "You are there already."));
    const route = state.world.isRoom(room) ? routeTo(state, room) : undefined;
    if (!route) return draft.refuse("You know no sure way there from here.");
    const hazardAt = (index: number): string | undefined => route[index] && hazardOf(state, route[index]);
    const first = hazardAt(0);
    if (first) return draft.refuse(first);
    const passed: Paragraph[] = [];
    for (const [index, { word, to }] of route.entries()) {
      const step = new ReplyBuilder(null);
      const accepted = this.attempt(step, { verb: "go", way: word });
      draft.events.push(...step.events);
      const isLast = index === route.length - 1;
      const isShort = accepted && !isLast && !state.ending;
      const news =
        state.room.id === to ? reasonToStop(state, step.events) : "This is not where you meant to be.";
      const reason = news ? `${news} ("Again" goes on.)` : hazardAt(index + 1);
      if (isShort && reason === undefined) {
        passed.push(...this.narrator.tellInPassing(step.events));
        continue;
      }
      const walked = route.slice(0, accepted ? index + 1 : index);
      if (index > 0) draft.say(paragraph("reply", `You go ${tellWalk(walked)}.`));
      draft.say(...onTheWay(passed), ...step.paragraphs);
      draft.question = step.question;
      if (isShort) draft.say(paragraph("notice", `You stop here, short of ${the(state, room)}. ${reason}`));
      return accepted && isLast;
    }
    return true;
  }

  /** Has the other adventurer do something out of sight, and tells of it from where the player stands. */
  send(draft: ReplyBuilder, sending: Sending): boolean {
    const { state, journal, narrator } = this;
    const plan = planSending(state, sending);
    if (typeof plan === "string") return draft.refuse(plan);
    const [{ bearings }, { id: home }] = [journal, state.room];
    const telling = {
      from: state.roomOf(sending.actor) ?? home,
      wasDark: isDark(state, home),
      beams: describeBeams(state),
    };
    const events = plan.commands.flatMap((command) => journal.play(command).events);
    journal.bearings = bearings;
    const noticed = events.filter(({ type }) => type !== "switched" && type !== "arrived");
    draft.events.push(...noticed);
    this.lastTold = [
      ...narrator.narrate(worthTelling(noticed, sending.actor), { ...telling, news: plan.news }),
      ...(state.room.id === home ? [] : narrator.look()),
    ];
    return draft.say(...this.lastTold, ...this.outcome());
  }

  undo(draft: ReplyBuilder): boolean {
    const [first, ...others] = this.journal.undo();
    const command = first && readCommand(first.command);
    if (!command) return draft.refuse("There is nothing to undo.");
    draft.rewound = true;
    draft.events.length = 0;
    const after = others.length === 1 ? "the move" : `the ${others.length} moves`;
    const moves = `"${phrase(this.state, command)}"${others.length === 0 ? "" : ` and ${after} after it`}`;
    return draft.say(
      paragraph("reply", `You take back ${moves}.`),
      paragraph("title", this.narrator.placeName()),
    );
  }
}
