const GAME = "(?:it|(?:(?:the|this|my|a) +)?(?:(?:saved +)?game|progress)|(?:the|my|a) +save)";
const CALLED = "(?:as|to|in|into|under|from|called|named)";
const WORD_END = "(?: +|[.!,;]*$|(?=[.,;] ))";
/** The words that only lead up to a name: "the game as", "it to", "from". */
const LEAD_IN = new RegExp(`^(?:${GAME}${WORD_END})?(?:${CALLED}${WORD_END})?`, "i");
const NO_NAME = /^(?:,? ?(?:please|now))?[.!]?$/i;
const QUOTED = /^["'“‘](.+)["'”’]\.?$/;
const QUOTATION = /["“][^"”]*["”]|(?<!\S)['‘][^'’]*['’]/g;
const FILING =
  /^(?:(.+?)(?:[.;] ?|,? then |,? and ))??((?:please,? |now |let's )?(\/?)(save|load|restore)\b(?= +\S)(.*))$/i;
const PARTING = /[.,;!] +(?:and +)?(?:then +)?| +and +(?:then +)?| +then +/gi;

/** The name in what follows `save` or `load`, just as it was typed. In quotes, any words are a name. */
export function saveNameIn(typed: string): string | undefined {
  const name = typed.replace(LEAD_IN, "");
  return NO_NAME.test(name) ? undefined : name.replace(QUOTED, "$1");
}

/** A line with a `save` or a `load` in it. The name is kept as it was typed, since it may be a path. */
export interface Filing {
  readonly before: string;
  /** The line from the verb on. */
  readonly typed: string;
  /** It has a slash, so it is no verb of the world's. */
  readonly isOwn: boolean;
  readonly verb: string;
  readonly name?: string;
  readonly after: string;
}

/** A name runs to the end of the line, or to where another command begins outside quotes. */
export function filingIn(line: string, isCommand: (text: string) => boolean): Filing | undefined {
  const [, before = "", typed = "", slash, verb, tail = ""] = FILING.exec(line) ?? [];
  if (verb === undefined) return undefined;
  const unquoted = tail.replace(QUOTATION, ({ length }) => "_".repeat(length));
  const parting = [...unquoted.matchAll(PARTING)].find((one) =>
    isCommand(tail.slice(one.index + one[0].length)),
  );
  return {
    before,
    typed,
    isOwn: slash === "/",
    verb: verb.toLowerCase(),
    name: saveNameIn(tail.slice(0, parting?.index).trim()),
    after: parting ? tail.slice(parting.index + parting[0].length) : "",
  };
}
