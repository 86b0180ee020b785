import { Thing } from "../world/thing.ts";
import { opensCommand } from "./forms.ts";
import { act, decline, type ParsedIntent, remark, SENSE, senseOf } from "./intent.ts";
import { addressIn } from "./orders.ts";
import type { Misparse, Parse, ParsedStep, ParseFrame, Question } from "./parse.ts";
import { NO_WORDS, parseOwnSentence, parseSentence } from "./parser.ts";
import { Pronouns } from "./pronouns.ts";
import { withChoice } from "./questions.ts";
import { type Filing, filingIn } from "./save-name.ts";
import { ParserScope, type Situation } from "./scope.ts";
import { firstSentence, isCommand, type SentenceSplit } from "./sentences.ts";
import { isSafeCorrection } from "./spelling.ts";
import { plain } from "./text.ts";
import { passageTyped } from "./vocabulary.ts";
import { isInName } from "./whole-names.ts";
import { fold, isPunctuation, lineOf, spliced, tokenise, type Words } from "./words.ts";

export const LONGEST_LINE = 2000;
/** Without a limit, a line of "again" after a long command would cost the square of the longest line. */
const MOST_REPEATED_WORDS = 2000;

/** What one sentence of a line came to. */
export type ParsedSentence =
  /** `rest` gives what is still to come of the line, for a listener who stops here. */
  | { readonly type: "steps"; readonly steps: readonly ParsedStep[]; readonly rest?: () => string }
  | { readonly type: "question"; readonly text: string; readonly choices: readonly string[] };

type Parser = (scope: ParserScope, words: Words) => Parse;

/** `rest` is the rest of the line, which goes on once this is cleared up. */
type Unfinished<T> = T & { readonly rest: Words };

function just(intent: ParsedIntent): ParsedSentence {
  return { type: "steps", steps: [{ intent }] };
}

/** Each of these sentences, with more of the line to come after them all. */
function* followedBy(sentences: Iterable<ParsedSentence>, more: () => string): Generator<ParsedSentence> {
  for (const one of sentences) {
    if (one.type === "question") yield one;
    else yield { ...one, rest: () => [one.rest?.(), more()].filter((part) => part).join(". ") };
  }
}

/** A leading slash sets the world's own words aside. */
function parserAndWords(text: string): { parser: Parser; words: Words } {
  const bare = text.replace(/^\//, "");
  return {
    parser: bare === text ? parseSentence : parseOwnSentence,
    words: /^\?+$/.test(bare) ? ["help"] : tokenise(bare),
  };
}

/** The parser's side of a conversation: what "it" and "again" mean, and what it has asked. */
export class Dialogue {
  private readonly pronouns = new Pronouns();
  private asked?: Unfinished<Question>;
  private slip?: Unfinished<Misparse>;
  private last?: { readonly parser: Parser; readonly words: Words };
  /** The verb that a sentence without one borrows. Only that of a gadget lasts to the next line. */
  private lent?: { readonly frame: ParseFrame; readonly lasts: boolean };

  /** A `standing` scope serves for every sentence, where none of them will be carried out. */
  constructor(
    private readonly situation: () => Situation,
    private readonly standing?: ParserScope,
  ) {}

  /** This was done without being parsed: any question lapses, and "again" would repeat it. */
  interrupt(line: string): void {
    this.asked = undefined;
    this.slip = undefined;
    this.lent = undefined;
    this.last = parserAndWords(line);
  }

  /** Reads a line one sentence at a time, each in the state that the last left. Stop asking to drop the rest. */
  *hear(line: string): Generator<ParsedSentence> {
    if (line.length > LONGEST_LINE) {
      yield just(decline(`That line is too long. The limit is ${LONGEST_LINE} characters.`));
      return;
    }
    const { asked } = this;
    this.asked = undefined;
    if (!this.lent?.lasts) this.lent = undefined;
    const { world, room } = this.situation().state;
    const text = fold(line);
    const { parser, words } = parserAndWords(text);
    const scope = this.scope();
    const answered = asked && parser === parseSentence ? answerTo(scope, asked, tokenise(text)) : undefined;
    const way = passageTyped(world, room, text);
    const filing =
      way === undefined ? filingIn(plain(line).trim(), (some) => isCommand(scope, some)) : undefined;
    if (filing && (filing.before === "" || !isInName(scope, words, filing.verb))) {
      yield* this.file(filing);
    } else if (asked && answered) {
      yield* this.read({ sentence: answered, rest: asked.rest }, parser);
    } else if (way !== undefined) {
      this.interrupt(text);
      yield just(act({ verb: "go", way }));
    } else {
      const split = firstSentence(scope, words);
      if (split.sentence.length === 0) yield just(decline(NO_WORDS));
      yield* this.read(split, parser, scope);
    }
  }

  /** Reads whatever comes before a `save` or a `load`, then that, and then whatever comes after. */
  private *file({ before, typed, isOwn, verb, name, after }: Filing): Generator<ParsedSentence> {
    if (before !== "") yield* followedBy(this.hear(before), () => typed);
    const scope = this.scope();
    if (!isOwn && scope.entities.some((one) => one instanceof Thing && one.spec.verbs?.includes(verb))) {
      yield* this.read(firstSentence(scope, tokenise(typed)), parseSentence);
      return;
    }
    yield* followedBy([just({ type: verb === "save" ? "save" : "load", name })], () => after);
    if (after !== "") yield* this.hear(after);
  }

  private scope(): ParserScope {
    const { state, facing, cameFrom } = this.situation();
    return this.standing ?? new ParserScope({ state, facing, cameFrom, ...this.pronouns.meanings });
  }

  private *read(first: SentenceSplit, parser: Parser, firstScope = this.scope()): Generator<ParsedSentence> {
    const repeated = { words: 0 };
    let scope = firstScope;
    for (let next = first; next.sentence.length > 0; next = firstSentence(scope, next.rest)) {
      const { rest } = next;
      yield* followedBy(this.readOne(scope, next, parser, repeated), () => lineOf(rest));
      scope = this.scope();
    }
  }

  private *readOne(
    scope: ParserScope,
    { sentence, rest }: SentenceSplit,
    parser: Parser,
    repeated: { words: number },
  ): Generator<ParsedSentence> {
    const { slip, last } = this;
    this.slip = undefined;
    const { parse, words, correction } = understand(scope, parser, sentence, this.lent?.frame);
    if (correction) yield just(remark(correction));
    const intent = parse.type === "steps" ? parse.steps[0]?.intent : undefined;
    switch (intent?.type) {
      case "again":
        repeated.words += last?.words.length ?? 0;
        if (!last) yield just(decline("There is nothing to repeat yet."));
        else if (repeated.words > MOST_REPEATED_WORDS)
          yield just(decline("That is enough repeating for one line."));
        else yield this.note(scope, last.parser(scope, last.words), rest);
        break;
      case "oops":
        yield* this.correct(slip, intent.correction, parser, "There is no word to correct.");
        break;
      case "yes":
        yield* this.correct(slip, slip?.fault.suggestion, parser, "Nobody asked, but it is good to be keen.");
        break;
      case "no":
        yield just(remark("Very well."));
        break;
      default:
        if (parse.type === "steps") this.last = { parser, words };
        yield this.note(scope, parse, rest);
    }
  }

  /** Reads the line that went wrong again, with another word in place of the unknown one. */
  private *correct(
    slip: Unfinished<Misparse> | undefined,
    word: string | undefined,
    parser: Parser,
    otherwise: string,
  ): Generator<ParsedSentence> {
    const at = slip?.fault.wordAt;
    if (!slip || word === undefined || at === undefined) {
      yield just(decline(otherwise));
      return;
    }
    const words = [...spliced(slip.words, at, at + 1, tokenise(word)), ".", ...slip.rest];
    yield* this.read(firstSentence(this.scope(), words), parser);
  }

  /** Remembers what the next line may refer back to. */
  private note(scope: ParserScope, parse: Parse, rest: Words): ParsedSentence {
    if (parse.type === "fault") {
      this.slip = { ...parse, rest };
      return just(decline(parse.fault.text));
    }
    if (parse.type === "question") {
      this.asked = { ...parse.question, rest };
      return { type: "question", text: parse.question.text, choices: parse.question.choices };
    }
    this.pronouns.note(scope, parse.named, parse.steps.length);
    const lasts = parse.steps.every(({ intent }) => intent.type === "act" && intent.command.verb === "use");
    this.lent = parse.frame && { frame: parse.frame, lasts };
    return parse;
  }
}

/** What a line would come to, if it is one sentence. Lines that share a scope share the work of looking round. */
export function readingOf(scope: ParserScope, line: string): ParsedSentence | undefined {
  const [reading, another] = new Dialogue(() => scope.situation, scope).hear(line);
  return another ? undefined : reading;
}

/** The sentence with a question's answer in its place, or undefined if the line is a new command. */
function answerTo(scope: ParserScope, question: Question, line: Words): Words | undefined {
  const reply = line.slice(0, line.findLastIndex((word) => !isPunctuation(word)) + 1);
  const [first] = reply;
  if (first === undefined) return undefined;
  if (question.rivals) return withChoice(question, reply);
  const filled = spliced(question.words, question.from, question.to, reply);
  const { sentence } = firstSentence(scope, reply);
  if (!opensCommand(scope, first)) {
    const isNew = parseSentence(scope, sentence).type !== "fault";
    return isNew && parseSentence(scope, filled).type === "fault" ? undefined : filled;
  }
  // A word that could also begin a command is an answer only if it makes a good one.
  const isWholeCommand = reply.length > 1 && parseSentence(scope, reply).type === "steps";
  const parse = parseSentence(scope, filled);
  const steps = parse.type === "steps" ? parse.steps : [];
  const isSensible =
    parse.type === "question" || steps.some(({ intent }) => senseOf(scope, intent) >= SENSE.thwarted);
  return isSensible && !isWholeCommand ? filled : undefined;
}

interface Understanding {
  readonly parse: Parse;
  /** The words that it was read as. */
  readonly words: Words;
  /** What to tell the player, if one of them was put right. */
  readonly correction?: string;
}

/** A sentence as it stands, or else with the verb of the last ("ring the sun bell, then the moon"), or with a slip put right. */
function understand(scope: ParserScope, parser: Parser, sentence: Words, lent?: ParseFrame): Understanding {
  const parse = parser(scope, sentence);
  if (parse.type !== "fault") return { parse, words: sentence };
  const phrase = sentence.slice(addressIn(scope, sentence));
  if (lent && !opensCommand(scope, phrase[0] ?? "")) {
    const [before, after] = lent;
    for (const words of [
      [...before, ...phrase, ...after],
      [...before, ...phrase],
    ]) {
      const borrowed = parser(scope, words);
      if (borrowed.type === "steps" && borrowed.named.length > 0) return { parse: borrowed, words };
    }
  }
  const { wordAt = -1, suggestion = "" } = parse.fault;
  const typed = parse.words[wordAt] ?? "";
  if (!isSafeCorrection(typed, suggestion)) return { parse, words: sentence };
  const words = spliced(parse.words, wordAt, wordAt + 1, [suggestion]);
  const corrected = parser(scope, words);
  if (corrected.type === "fault") return { parse, words: sentence };
  return { parse: corrected, words, correction: `(Taking "${typed}" as "${suggestion}".)` };
}
