import { Thing } from "../world/thing.ts";
import { opensCommand } from "./forms.ts";
import { act, decline, type ParsedIntent, remark, SENSE, senseOf } from "./intent.ts";
import { pronounFor } from "./mentions.ts";
import { isPlural } from "./names.ts";
import type { Misparse, Parse, ParsedStep, Question } from "./parse.ts";
import { NO_WORDS, parseOwnSentence, parseSentence } from "./parser.ts";
import { withChoice } from "./questions.ts";
import { keyOf, type Referent } from "./referent.ts";
import { saveNameIn } from "./save-name.ts";
import { ParserScope, type Pronoun, type Situation } from "./scope.ts";
import { firstSentence, type SentenceSplit } from "./sentences.ts";
import { plain } from "./text.ts";
import { passageTyped } from "./vocabulary.ts";
import { fold, isPunctuation, spliced, tokenise, type Words } from "./words.ts";

export const LONGEST_LINE = 2000;
/** Without a limit, a line of "again" after a long command would cost the square of the longest line. */
const MOST_REPEATED_WORDS = 2000;

/** `save` and `load` take the rest of the line as it was typed, since it may be a path. */
const FILING = /^(?:(.+?)(?:[.;] ?|,? then |,? and ))??(?:please,? |now )?(\/?)(save|load|restore) +(\S.*)$/i;

/** What one sentence of a line came to. */
export type ParsedSentence =
  | { readonly type: "steps"; readonly steps: readonly ParsedStep[] }
  | { readonly type: "question"; readonly text: string; readonly choices: readonly string[] };

type Parser = (scope: ParserScope, words: Words) => Parse;

/** `rest` is the rest of the line, which goes on once this is cleared up. */
type Unfinished<T> = T & { readonly rest: Words };

function just(intent: ParsedIntent): ParsedSentence {
  return { type: "steps", steps: [{ intent }] };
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
  private readonly pronouns = new Map<Pronoun, readonly string[]>();
  private asked?: Unfinished<Question>;
  private slip?: Unfinished<Misparse>;
  private last?: { readonly parser: Parser; readonly words: Words };

  /** A `standing` scope serves for every sentence, where none of them will be carried out. */
  constructor(
    private readonly situation: () => Situation,
    private readonly standing?: ParserScope,
  ) {}

  /** This was done without being parsed: any question lapses, and "again" would repeat it. */
  interrupt(line: string): void {
    this.asked = undefined;
    this.slip = undefined;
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
    const { world, room } = this.situation().state;
    const text = fold(line);
    const { parser, words } = parserAndWords(text);
    const scope = this.scope();
    const answered = asked && parser === parseSentence ? answerTo(scope, asked, tokenise(text)) : undefined;
    const way = passageTyped(world, room, text);
    const filing = way === undefined ? FILING.exec(plain(line).trim()) : null;
    if (filing) {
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

  /** Reads whatever comes before a `save` or a `load`, and then that. */
  private *file([
    ,
    before = "",
    slash = "",
    typed = "",
    name = "",
  ]: RegExpExecArray): Generator<ParsedSentence> {
    if (before !== "") yield* this.hear(before);
    const verb = typed.toLowerCase();
    const scope = this.scope();
    if (!slash && scope.entities.some((one) => one instanceof Thing && one.spec.verbs?.includes(verb))) {
      yield* this.read(firstSentence(scope, tokenise(`${verb} ${name}`)), parseSentence);
    } else {
      yield just({ type: verb === "save" ? "save" : "load", name: saveNameIn(name) });
    }
  }

  private scope(): ParserScope {
    const { state, facing, cameFrom } = this.situation();
    return this.standing ?? new ParserScope({ state, facing, cameFrom, pronouns: this.pronouns });
  }

  private *read(first: SentenceSplit, parser: Parser, firstScope = this.scope()): Generator<ParsedSentence> {
    let repeated = 0;
    let scope = firstScope;
    for (let next = first; next.sentence.length > 0; next = firstSentence(scope, next.rest)) {
      const { sentence, rest } = next;
      const { slip, last } = this;
      this.slip = undefined;
      const parse = orElided(scope, parser, sentence, next === first ? undefined : last?.words);
      const intent = parse.type === "steps" ? parse.steps[0]?.intent : undefined;
      switch (intent?.type) {
        case "again":
          repeated += last?.words.length ?? 0;
          if (!last) yield just(decline("There is nothing to repeat yet."));
          else if (repeated > MOST_REPEATED_WORDS)
            yield just(decline("That is enough repeating for one line."));
          else yield this.note(last.parser(scope, last.words), rest);
          break;
        case "oops":
          yield* this.correct(slip, intent.correction, parser, "There is no word to correct.");
          break;
        case "yes":
          yield* this.correct(
            slip,
            slip?.fault.suggestion,
            parser,
            "Nobody asked, but it is good to be keen.",
          );
          break;
        case "no":
          yield just(remark("Very well."));
          break;
        default:
          if (parse.type === "steps") this.last = { parser, words: sentence };
          yield this.note(parse, rest);
      }
      scope = this.scope();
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
  private note(parse: Parse, rest: Words): ParsedSentence {
    if (parse.type === "fault") {
      this.slip = { ...parse, rest };
      return just(decline(parse.fault.text));
    }
    if (parse.type === "question") {
      this.asked = { ...parse.question, rest };
      return { type: "question", text: parse.question.text, choices: parse.question.choices };
    }
    const { player } = this.situation().state;
    this.remember(
      parse.named.filter(({ kind, entity }) => kind !== "place" && entity !== player),
      parse.steps.length,
    );
    return parse;
  }

  /** A sentence with a list of `count` things names those first. */
  private remember(named: readonly Referent[], count: number): void {
    for (const referent of named.toReversed()) {
      this.pronouns.set(pronounFor(referent), [keyOf(referent)]);
      const isMany = referent.entity ? isPlural(referent.entity) : referent.id.endsWith("s");
      if (isMany) this.pronouns.set("them", [keyOf(referent)]);
    }
    const things = named.filter((referent) => pronounFor(referent) === "it").slice(0, count);
    if (things.length > 1) this.pronouns.set("them", things.map(keyOf));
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
  if (!opensCommand(scope, first)) return filled;
  // A word that could also begin a command is an answer only if it makes a good one.
  const isWholeCommand = reply.length > 1 && parseSentence(scope, reply).type === "steps";
  const parse = parseSentence(scope, filled);
  const steps = parse.type === "steps" ? parse.steps : [];
  const isSensible =
    parse.type === "question" || steps.some(({ intent }) => senseOf(scope, intent) >= SENSE.thwarted);
  return isSensible && !isWholeCommand ? filled : undefined;
}

/** In "ring the sun bell, then the moon bell" the second sentence borrows the verb of the first. */
function orElided(scope: ParserScope, parser: Parser, sentence: Words, previous: Words | undefined): Parse {
  const parse = parser(scope, sentence);
  if (parse.type !== "fault" || !previous || opensCommand(scope, sentence[0] ?? "")) return parse;
  const elided = parser(scope, [...previous.slice(0, 1), ...sentence]);
  return elided.type === "steps" && elided.named.length > 0 ? elided : parse;
}
