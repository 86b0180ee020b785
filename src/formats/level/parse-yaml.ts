import {
  Composer,
  CST,
  type Document,
  isAlias,
  isMap,
  isSeq,
  Lexer,
  type ParsedNode,
  Parser,
  type YAMLError,
} from "yaml";

interface NodeBase {
  /** An offset in the text, after any tag or anchor. */
  readonly start: number;
  readonly tag?: string;
  readonly anchor?: string;
}

export interface ScalarNode extends NodeBase {
  readonly kind: "scalar";
  readonly text: string;
  readonly end: number;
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
  /** By the offset of the collection that they were taken from. */
  private readonly earlierItems = new Map<number, YamlNode[]>();
  private readonly earlierPairs = new Map<number, YamlPair[]>();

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
    const isFlow = open.type === "flow-collection";
    const opener = isFlow ? last?.start[0]?.type === "comma" : last?.start.some(isItemMark) || hasColon(last);
    if (!last || open.items.length < 2 || !opener) return;

    const closer = new Parser();
    const finished = { ...open, items: open.items.splice(0, open.items.length - 1) } as CollectionToken;
    closer.stack.push({ type: "document", offset: open.offset, start: [] }, finished);
    closer.offset = open.offset;
    if (finished.type === "flow-collection") {
      finished.end = [];
      // The entry that stays is now the first, and has no comma before it.
      last.start.shift();
    }
    const bracket = isFlow ? closer.next(open.start.source === "[" ? "]" : "}") : [];
    const [node] = this.contentsOf(new Composer(OPTIONS).compose([...bracket, ...closer.end()]));
    if (node?.kind === "list") this.earlierItems.set(open.offset, node.items as YamlNode[]);
    if (node?.kind === "map") this.earlierPairs.set(open.offset, node.pairs as YamlPair[]);
  }

  private gistOf(node: ParsedNode): YamlNode {
    const [start, end] = node.range;
    if (isAlias(node)) return { kind: "alias", start, name: node.source };
    const { tag, anchor } = node;
    if (isSeq(node)) {
      const items = taken(this.earlierItems, start);
      for (const item of node.items) items.push(this.gistOf(item));
      return { kind: "list", start, tag, anchor, items, isFlow: node.flow === true };
    }
    if (isMap(node)) {
      const pairs = taken(this.earlierPairs, start);
      for (const { key, value } of node.items)
        pairs.push({ key: this.gistOf(key), value: value ? this.gistOf(value) : undefined });
      return { kind: "map", start, tag, anchor, pairs, isFlow: node.flow === true };
    }
    return { kind: "scalar", start, end, tag, anchor, text: node.source, isPlain: node.type === "PLAIN" };
  }
}

function isItemMark({ type }: CST.SourceToken): boolean {
  return type === "seq-item-ind";
}

function hasColon(item: CST.CollectionItem | undefined): boolean {
  return item?.sep?.some(({ type }) => type === "map-value-ind") ?? false;
}

function taken<Entry>(earlier: Map<number, Entry[]>, offset: number): Entry[] {
  const entries = earlier.get(offset) ?? [];
  earlier.delete(offset);
  return entries;
}

/** The node at the top of each of a text's documents. `batch` changes nothing but the memory that is used. */
export function parseYaml(text: string, batch = LEXEMES_PER_BATCH): Pick<BatchParser, "tops" | "errors"> {
  const parser = new BatchParser();
  parser.parse(text, batch);
  return { tops: parser.tops, errors: parser.errors };
}
