import {
  Composer,
  CST,
  type Document,
  isAlias,
  isScalar,
  isSeq,
  Lexer,
  type ParsedNode,
  Parser,
  type YAMLError,
} from "yaml";

interface NodeBase {
  /** An offset in the text, after any tag or anchor. */
  readonly start: number;
  readonly end: number;
  readonly tag?: string;
  readonly anchor?: string;
}

export interface ScalarNode extends NodeBase {
  readonly kind: "scalar";
  readonly text: string;
  /** Neither in quotes nor a block. */
  readonly isPlain: boolean;
}

export interface ListNode extends NodeBase {
  readonly kind: "list";
  readonly items: readonly YamlNode[];
  readonly isFlow: boolean;
}

export interface YamlPair {
  readonly key: YamlNode;
  /** Undefined for a key that has no colon. */
  readonly value?: YamlNode;
}

export interface MapNode extends NodeBase {
  readonly kind: "map";
  readonly pairs: readonly YamlPair[];
  readonly isFlow: boolean;
}

interface AliasNode extends NodeBase {
  readonly kind: "alias";
  readonly name: string;
}

export type YamlNode = ScalarNode | ListNode | MapNode | AliasNode;

type CollectionToken = CST.BlockMap | CST.BlockSequence | CST.FlowCollection;

/** The library's own search for duplicate keys is quadratic. */
const OPTIONS = { schema: "failsafe", uniqueKeys: false } as const;
const LEXEMES_PER_BATCH = 20_000;
const MAX_ERRORS = 1000;

/**
 * The library's tokens and nodes take a hundred times the memory of the text. So every so often the finished
 * entries are taken out of the collections that its parser has open, and only their gist is kept.
 */
class BatchParser {
  readonly tops: YamlNode[] = [];
  readonly errors: YAMLError[] = [];
  /** What has been taken from each open collection so far, by the offset of what is left of it. */
  private readonly taken = new Map<number, YamlNode>();

  parse(text: string, batch: number): void {
    const [parser, composer] = [new Parser(), new Composer(OPTIONS)];
    let [lexemes, faults] = [0, 0];
    for (const lexeme of new Lexer().lex(text)) {
      for (const token of parser.next(lexeme)) {
        if (token.type === "error") faults++;
        this.tops.push(...this.contentsOf(composer.next(token)));
      }
      if (faults + this.errors.length > MAX_ERRORS) break;
      if (++lexemes % batch === 0)
        for (const open of parser.stack.filter(CST.isCollection)) this.relieve(open);
    }
    this.tops.push(...this.contentsOf(composer.compose(parser.end(), true, text.length)));
  }

  private contentsOf(documents: Iterable<Document.Parsed>): YamlNode[] {
    return [...documents].flatMap(({ contents, errors }) => {
      this.errors.push(...errors.slice(0, MAX_ERRORS));
      return contents ? this.gistOf(contents) : [];
    });
  }

  private relieve(open: CollectionToken): void {
    const last = open.items.at(-1);
    const mark = last && markOf(last, open);
    if (!last || !mark || open.items.length < 2) return;

    // A second parser closes the finished entries as a document of their own.
    const closer = new Parser();
    const finished = { ...open, items: open.items.splice(0, open.items.length - 1) } as CollectionToken;
    closer.stack.push({ type: "document", offset: open.offset, start: [] }, finished);
    closer.offset = mark.offset;
    if (finished.type === "flow-collection") {
      finished.end = [];
      // The entry that stays is now the first, and has no comma before it.
      last.start.shift();
    }
    const bracket = open.type === "flow-collection" ? closer.next(open.start.source === "[" ? "]" : "}") : [];
    const [node] = this.contentsOf(new Composer(OPTIONS).compose([...bracket, ...closer.end()]));
    // The library measures the length of a first key from the start of its mapping.
    if (open.type === "block-map") open.offset = (last.start[0] ?? last.key ?? mark).offset;
    if (node) this.taken.set(open.offset, node);
  }

  private gistOf(node: ParsedNode): YamlNode {
    const [start, end] = node.range;
    if (isAlias(node)) return { kind: "alias", start, end, name: node.source };
    const { tag, anchor } = node;
    if (isScalar(node))
      return { kind: "scalar", start, end, tag, anchor, text: node.source, isPlain: node.type === "PLAIN" };
    const earlier = this.taken.get(start);
    this.taken.delete(start);
    const isFlow = node.flow === true;
    if (isSeq(node)) {
      const own = node.items.map((item) => this.gistOf(item));
      const items = earlier?.kind === "list" ? earlier.items.concat(own) : own;
      return { kind: "list", start, end, tag, anchor, items, isFlow };
    }
    const own = node.items.map(({ key, value }) => ({
      key: this.gistOf(key),
      value: value ? this.gistOf(value) : undefined,
    }));
    const pairs = earlier?.kind === "map" ? earlier.pairs.concat(own) : own;
    return { kind: "map", start: earlier?.start ?? start, end, tag, anchor, pairs, isFlow };
  }
}

/** The comma, dash or colon which shows that an entry has begun, and so that those before it are finished. */
function markOf({ start, sep = [] }: CST.CollectionItem, { type }: CollectionToken): CST.Token | undefined {
  if (type === "flow-collection") return start[0]?.type === "comma" ? start[0] : undefined;
  return [...start, ...sep].find((token) => token.type === "seq-item-ind" || token.type === "map-value-ind");
}

/** The node at the top of each of a text's documents. `batch` changes nothing but the memory that is used. */
export function parseYaml(text: string, batch = LEXEMES_PER_BATCH): Pick<BatchParser, "tops" | "errors"> {
  const parser = new BatchParser();
  parser.parse(text, batch);
  return { tops: parser.tops, errors: parser.errors };
}
