import { Dialogue } from "../language/dialogue.ts";
import { describeWay } from "../language/exits.ts";
import { helpOn } from "../language/help.ts";
import type { MetaCommand, ParsedIntent } from "../language/intent.ts";
import type { Narrator } from "../language/narrator.ts";
import { paragraph } from "../language/paragraph.ts";
import type { ParsedStep } from "../language/parse.ts";
import { significant, tokenise } from "../language/words.ts";
import type { State } from "../rules/state.ts";
import { goalOf, Hints } from "./hints.ts";
import type { Journal } from "./journal.ts";
import type { Mover } from "./mover.ts";
import type { ReplyBuilder } from "./reply.ts";
import { describeScore } from "./score.ts";

const YES = /^(y|yes|yeah|yep|ok|okay|sure)( please| go| do| let's go| i'm sure)?$/;
/** A lone `n` is north everywhere else, but here it answers the question. */
const NO = /^(n|no|nope|cancel|not yet)( thanks)?$/;

const DESCRIBING = {
  verbose: "Rooms will be described in full on every visit.",
  brief: 'Rooms will be described in full on a first visit, and when you "look".',
};

/** No more than this many characters of a line are quoted back. */
const LONGEST_QUOTED = 80;

function changesGame(intent: ParsedIntent): boolean {
  if (intent.type === "meta") return intent.name === "undo" || intent.name === "restart";
  return intent.type === "act" || intent.type === "travel" || intent.type === "send";
}

/** Carries out what typed lines mean. Where a method gives true, the rest of the line may go on. */
export class Interpreter {
  private readonly dialogue: Dialogue;
  private readonly hints: Hints;
  private isAskingToRestart = false;

  constructor(
    private readonly state: State,
    private readonly journal: Journal,
    private readonly narrator: Narrator,
    private readonly mover: Mover,
    private readonly counts: { undos: number; hints: number },
  ) {
    this.dialogue = new Dialogue(() => ({ state, ...journal.bearings }));
    this.hints = new Hints(state);
  }

  /** An input has come that was not typed, and that this line would have typed. */
  interrupt(line: string): void {
    this.dialogue.interrupt(line);
    this.isAskingToRestart = false;
    this.mover.beginInput();
  }

  /** Carries out a line's sentences in turn, until one goes wrong or needs an answer. */
  interpret(draft: ReplyBuilder, line: string): void {
    const { mover } = this;
    const { leaving } = mover;
    mover.beginInput();
    const { isAskingToRestart } = this;
    this.isAskingToRestart = false;
    const answer = leaving || isAskingToRestart ? significant(tokenise(line)).join(" ") : "";
    if (leaving && YES.test(answer)) {
      mover.play(draft, leaving);
    } else if (isAskingToRestart && (YES.test(answer) || answer === "restart")) {
      draft.requests.push({ type: "restart" });
    } else if (NO.test(answer)) {
      draft.say(paragraph("reply", leaving ? "You turn back. There is more to do." : "The game goes on."));
    } else {
      this.carryOutLine(draft, line);
    }
  }

  /** What is left of a line that stops is named, so that the player knows how far it got. */
  private carryOutLine(draft: ReplyBuilder, line: string): void {
    for (const reading of this.dialogue.hear(line)) {
      if (reading.type === "question") {
        draft.ask(reading.text, reading.choices);
        return;
      }
      const { steps, rest } = reading;
      const { succeeded, skipped } = this.carryOut(draft, steps);
      if (succeeded) continue;
      const undone = [skipped.map(({ label }) => label).join(", "), rest?.()]
        .filter((part) => part)
        .join(". ");
      if (undone === "") return;
      const shown = undone.length > LONGEST_QUOTED ? `${undone.slice(0, LONGEST_QUOTED)}…` : undone;
      // A question stays last, where its answer follows it.
      draft.paragraphs.splice(
        draft.question ? -1 : draft.paragraphs.length,
        0,
        paragraph("notice", `(Not done: "${shown}".)`),
      );
      return;
    }
  }

  /** A list goes on past a step that fails, and has gone well if any step has. */
  private carryOut(
    draft: ReplyBuilder,
    steps: readonly ParsedStep[],
  ): { succeeded: boolean; skipped: ParsedStep[] } {
    const wasOver = this.state.ending !== undefined;
    let succeeded = false;
    for (const [index, { intent, label }] of steps.entries()) {
      const first = draft.paragraphs.length;
      succeeded = this.fulfil(draft, intent) || succeeded;
      if (label !== undefined) draft.label(first, label);
      if (draft.question || (!wasOver && this.state.ending))
        return { succeeded: false, skipped: steps.slice(index + 1) };
    }
    return { succeeded, skipped: [] };
  }

  private fulfil(draft: ReplyBuilder, intent: ParsedIntent): boolean {
    // The front end saves once the line is over, so a move made now would be in the save.
    if (changesGame(intent) && draft.requests.some(({ type }) => type === "save"))
      return draft.refuse("A line makes no moves after it saves. Give the rest on a line of its own.");
    switch (intent.type) {
      case "act":
        return this.mover.attempt(draft, intent.command, true, intent.verb);
      case "travel":
        return this.mover.travel(draft, intent.room);
      case "send":
        return this.mover.send(draft, intent);
      case "meta":
        return this.meta(draft, intent.name);
      case "answer":
        return draft.say(...intent.paragraphs);
      case "help":
        return draft.say(...helpOn(intent.topic, this.state.world));
      case "face":
        this.journal.bearings = { facing: intent.facing };
        draft.requests.push(intent);
        return draft.say(
          paragraph("reply", `You face ${intent.facing}. ${describeWay(this.state, intent.facing)}`),
        );
      case "save":
      case "load":
        draft.requests.push({ type: intent.type, name: intent.name });
        return intent.type === "save";
      default:
        return draft.refuse(intent.type === "decline" ? intent.text : "Say that on a line of its own.");
    }
  }

  private meta(draft: ReplyBuilder, name: MetaCommand): boolean {
    switch (name) {
      case "look":
        return draft.say(...this.narrator.look());
      case "score":
        return draft.say(...describeScore(this.state));
      case "goal":
      case "advice": {
        const goal = goalOf(this.state) || "Explore, and see what you find.";
        return draft.say(paragraph("reply", name === "goal" ? goal : `${goal} For more, ask for a "hint".`));
      }
      case "hint":
        this.counts.hints++;
        return draft.say(paragraph("reply", this.hints.next()));
      case "verbose":
      case "brief":
        this.narrator.verbose = name === "verbose";
        return draft.say(paragraph("reply", DESCRIBING[name]));
      case "undo": {
        const isUndone = this.mover.undo(draft);
        if (isUndone) this.counts.undos++;
        return isUndone;
      }
      case "restart":
        this.isAskingToRestart = this.journal.entries.length > 0 && !this.state.ending;
        if (this.isAskingToRestart) draft.ask("Give up this game and begin again?", ["yes", "no"]);
        else draft.requests.push({ type: name });
        return false;
      default:
        draft.requests.push({ type: name });
        return name !== "quit";
    }
  }
}
