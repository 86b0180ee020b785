const GAME = "(?:it|(?:(?:the|this|my|a) +)?(?:(?:saved +)?game|progress)|(?:the|my|a) +save)";
const CALLED = "(?:as|to|in|into|under|from|called|named)";
const WORD_END = "(?: +|[.!,;]*$|(?=[.,;] ))";
/** The words that only lead up to a name: "the game as", "it to", "from". */
const LEAD_IN = new RegExp(`^(?:${GAME}${WORD_END})?(?:${CALLED}${WORD_END})?`, "i");
/** What may follow without being a name: a courtesy, or the next command. */
const NO_NAME = /^(?:$|(?:please|now)[.!]?$|[.,;] |(?:and|then) )/i;
const QUOTED = /^["'“‘](.+)["'”’]\.?$/;

/** The name in what follows `save` or `load`, just as it was typed. In quotes, any words are a name. */
export function saveNameIn(typed: string): string | undefined {
  const name = typed.replace(LEAD_IN, "");
  return NO_NAME.test(name) ? undefined : name.replace(QUOTED, "$1");
}
