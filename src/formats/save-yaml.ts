import { Lexer, type YAMLError } from "yaml";
import { placesIn, type TextFile } from "./files/text-file.ts";
import { parseYaml, type YamlNode, type YamlPair } from "./level/parse-yaml.ts";
import { MERGE_KEY } from "./level/read-yaml.ts";
import { MAX_NESTING, TOO_DEEP } from "./limits.ts";
import { type Place, quoted } from "./problems.ts";
import { RecordError } from "./record.ts";

/** The keys and indexes that lead to a value. */
export type YamlPath = readonly unknown[];

/** Enough for every room of the largest maze to have been visited. */
const MAX_VALUES = 1_250_000;
const TOO_MANY_VALUES = "A save may hold at most 1,250,000 values, and this has more.";
const NULL = /^(|~|null)$/;

/** The usual slips of a hand edit, which the parser may notice only a line or two away. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^ *\t/, "Indent with spaces, not tabs."],
  [/^ *[\w-]+:\S/, "Put a space after the colon."],
  [/^[^#"]*(\[[^\]]*|\{[^}]*)$/, "Close the bracket that this line opens."],
  [/^[^#"]*"[^"]*$/, "Close the quotation mark that this line opens."],
  [/^```/, "Remove this line, which belongs to Markdown."],
];

/** A sound line of a world or a long list may look like these, so they are tried last. */
const LESSER_SLIPS: typeof SLIPS = [
  [/^( {2})* [^\s#]/, "Line this up with the entries beside it: its indent is a space out."],
  // A line that ends in a hash is a turn of the journal.
  [/^ *[a-z][^:#,]*($|[[{]|#(?! [\da-f]{16}$))/i, "Put a colon and a space after the name."],
];

/** Turns away what would take the parser too much time or memory. */
export function checkValues(text: string): void {
  let [values, depth] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme === "[" || lexeme === "{") depth++;
    if (lexeme === "]" || lexeme === "}") depth--;
    if (lexeme === "," || lexeme === ":" || lexeme === "-") values++;
    if (depth > MAX_NESTING) throw new RecordError(1, TOO_DEEP);
    if (values > MAX_VALUES) throw new RecordError(1, TOO_MANY_VALUES);
  }
}

/** Nesting by dashes or indents shows only when it overflows the stack. */
function shallow<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? new RecordError(1, TOO_DEEP) : error;
  }
}

function childrenOf(node: YamlNode): readonly YamlNode[] {
  if (node.kind === "map") return node.pairs.flatMap(({ key, value }) => (value ? [key, value] : [key]));
  return node.kind === "list" ? node.items : [];
}

/** The last value to begin before an offset. */
function valueBefore(node: YamlNode, offset: number): YamlNode {
  const child = childrenOf(node).findLast(({ start }) => start < offset);
  return child ? valueBefore(child, offset) : node;
}

/** A save's text, parsed. Unlike a level's, its slips are never guessed at. */
export class SaveYaml {
  private readonly tops: readonly YamlNode[];
  private readonly errors: readonly YAMLError[];
  private readonly placeAt: (offset: number) => Place;
  private readonly anchors = new Map<string, YamlNode>();
  private valuesRead = 0;

  constructor(private readonly file: TextFile) {
    checkValues(file.text);
    const { tops, errors } = shallow(() => parseYaml(file.text));
    this.tops = tops.filter((top) => top.kind !== "scalar" || top.text !== "");
    this.errors = errors;
    this.placeAt = placesIn(file);
  }

  lineAt(offset: number): number {
    return this.placeAt(offset).line;
  }

  private find(path: YamlPath): { node?: YamlNode; offset: number } {
    let [node, offset] = [this.tops[0], 0];
    for (const step of path) {
      const pairs = node?.kind === "map" ? node.pairs : [];
      const pair = pairs.find(({ key }) => key.kind === "scalar" && key.text === step);
      node = node?.kind === "list" ? node.items[Number(step)] : pair?.value;
      offset = (pair?.key ?? node)?.start ?? offset;
    }
    return { node, offset };
  }

  /** The line of a value's key, or else of the nearest that leads to it. */
  lineOf(path: YamlPath): number {
    return this.lineAt(this.find(path).offset);
  }

  /** A setting's text, even where the rest is not sound. */
  peek(name: string): string | undefined {
    const { node } = this.find([name]);
    return node?.kind === "scalar" ? node.text : undefined;
  }

  /** Text, nulls, lists and Maps. Throws a RecordError for the first slip alone: the rest are mostly its echoes. */
  contents(): unknown {
    const [error] = this.errors.toSorted((one, other) => one.pos[0] - other.pos[0]);
    if (error) throw this.explain(error);
    const [top, second] = this.tops;
    if (!second) return shallow(() => this.valueOf(top));
    const message = 'A file holds one save. Remove the "---" line and whichever part is not wanted.';
    throw new RecordError(this.lineAt(second.start), message);
  }

  private valueOf(node: YamlNode | undefined): unknown {
    if (!node) return null;
    // An alias is read out in full, so these are counted again.
    if (++this.valuesRead > 2 * MAX_VALUES) throw new RecordError(this.lineAt(node.start), TOO_MANY_VALUES);
    if (node.anchor) this.anchors.set(node.anchor, node);
    if (node.kind === "scalar") return node.isPlain && NULL.test(node.text) ? null : node.text;
    if (node.kind === "list") return node.items.map((item) => this.valueOf(item));
    if (node.kind === "map") return this.tableOf(node.pairs);
    const anchored = this.anchors.get(node.name);
    if (anchored) return this.valueOf(anchored);
    const message = `There is no anchor ${quoted(node.name)}. Put text that starts with * in quotes.`;
    throw new RecordError(this.lineAt(node.start), message);
  }

  private tableOf(pairs: readonly YamlPair[]): Map<unknown, unknown> {
    const table = new Map<unknown, unknown>();
    for (const { key, value } of pairs) {
      const name = this.valueOf(key);
      if (table.has(name)) {
        const earlier = pairs.find((pair) => this.valueOf(pair.key) === name)?.key.start ?? 0;
        const twice = `${quoted(String(name))} is also on line ${this.lineAt(earlier)}`;
        throw new RecordError(this.lineAt(key.start), `${twice}. Remove one, or join the two.`);
      }
      table.set(name, this.valueOf(value));
    }
    const merges = pairs.some(({ key }) => key.kind === "scalar" && key.isPlain && key.text === MERGE_KEY);
    const merged = [table.get(MERGE_KEY)].flat();
    if (!merges || !merged.every((one) => one instanceof Map)) return table;
    table.delete(MERGE_KEY);
    return new Map([...merged.toReversed(), table].flatMap((one) => [...one]));
  }

  private explain({ message, pos: [offset] }: YAMLError): RecordError {
    const lines = this.file.text.split("\n");
    const [top] = this.tops;
    const noticed = this.lineAt(offset);
    const before = top ? this.lineAt(valueBefore(top, offset).start) : noticed;
    for (const slips of [SLIPS, LESSER_SLIPS]) {
      for (const line of [noticed, before, noticed - 1, noticed + 1]) {
        const slip = slips.find(([pattern]) => pattern.test(lines[line - 1] ?? ""));
        if (slip) return new RecordError(line, slip[1]);
      }
    }
    return new RecordError(noticed, `This is not YAML: ${message.split("\n")[0]}. Check the indentation.`);
  }
}
