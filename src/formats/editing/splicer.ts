import { withDiagonalsJoined } from "../../world/direction.ts";
import { tidied } from "../files/text-file.ts";
import type { ListNode, MapNode, YamlNode, YamlPair } from "../level/parse-yaml.ts";
import { type Role, roleOfItem, roleOfKey, roleOfValue } from "../level/roles.ts";
import { isMapping } from "../level/table.ts";
import { blockItem, blockPair, blockText, flowPair, flowText, INDENT } from "./render.ts";
import { type Span, SplicedText } from "./spliced-text.ts";
import { givenEntries, isSame, lookUp } from "./values.ts";

type Mapping = Readonly<Record<string, unknown>>;

/** A room keeps its place and its comments under a new id. */
export interface Renaming {
  readonly from: string;
  readonly to: string;
}

/** Where a value is written. */
interface Slot {
  readonly node: YamlNode | undefined;
  /** Just after its colon or dash, and the column in which its entry starts. Inside brackets there is neither. */
  readonly lead?: { readonly end: number; readonly column: number };
  readonly role: Role;
}

export function keyOf({ key }: YamlPair): string {
  return key.kind === "scalar" ? tidied(key.text).trim() : "";
}

/** Makes a YAML text say something else, by changing as little of it as it can. */
export class Splicer {
  private readonly source: SplicedText;

  constructor(
    text: string,
    private readonly renaming?: Renaming,
  ) {
    this.source = new SplicedText(text);
  }

  result(): string {
    return this.source.result();
  }

  /** For the mapping that is a whole document. */
  changeTop(node: MapNode, before: Mapping, after: Mapping, role: Role): void {
    if (isSame(before, after) || this.changeMap(node, before, after, role)) return;
    const column = this.source.columnOf(node.start);
    const text = blockText(after, role, column - INDENT).trimStart();
    this.source.replace({ start: node.start, end: this.endOf(node) }, text);
  }

  private endOf(node: YamlNode): number {
    if (node.kind === "scalar" || node.kind === "alias" || node.isFlow) return this.source.trimBack(node.end);
    const last =
      node.kind === "list" ? node.items.at(-1) : (node.pairs.at(-1)?.value ?? node.pairs.at(-1)?.key);
    return last ? this.endOf(last) : node.start;
  }

  private change(slot: Slot, before: unknown, after: unknown): void {
    const { node, role } = slot;
    if (isSame(before, after)) return;
    if (
      node?.kind === "map" &&
      isMapping(before) &&
      isMapping(after) &&
      this.changeMap(node, before, after, role)
    )
      return;
    if (node?.kind === "list" && Array.isArray(before) && Array.isArray(after))
      if (this.changeList(node, before, after, role)) return;
    if (node) this.rewrite({ ...slot, node }, before, after);
  }

  private rewrite({ node, lead, role }: Slot & { node: YamlNode }, before: unknown, after: unknown): void {
    const { source } = this;
    const mark = node.kind === "scalar" && !node.isPlain ? source.text[node.start] : undefined;
    let end = this.endOf(node);
    if (!lead) {
      source.replace({ start: node.start, end: Math.max(node.start, end) }, flowText(after, role, mark));
      return;
    }
    // The reader takes the "#4" of "Berth #4" for text.
    const number = /^ +#\d.*?(?= +# |$)/.exec(source.restOfLine(end))?.[0];
    if (number && typeof before === "string" && before.endsWith(number)) end += number.length;

    const isBlock = mark === ">" || mark === "|";
    const header = isBlock ? source.restOfLine(lead.end) : "";
    const bodyColumn = isBlock ? source.indentBelow(node.start) : 0;
    const column = bodyColumn > lead.column ? bodyColumn - INDENT : lead.column;
    const [first = "", ...below] = blockText(after, role, column, mark).split("\n");
    const keepsHeader = isBlock && first.trim()[0] === mark && !/\d/.test(first + header.split("#")[0]);
    const comment = /\s+#.*/.exec(header)?.[0] ?? source.restOfLine(end);
    const lines = [keepsHeader ? header : first + comment, ...below];
    source.replace({ start: lead.end, end: source.endOfLine(end) }, lines.join("\n"));
  }

  /** False, with nothing changed, if it is not written plainly enough to be changed in part. */
  private changeMap(node: MapNode, before: Mapping, after: Mapping, role: Role): boolean {
    const { source } = this;
    const renaming = role === "places" ? this.renaming : undefined;
    const pairs = new Map(node.pairs.map((pair) => [keyIn(before, pair), pair]));
    const nameOf = (key: string): string => (key === renaming?.from ? renaming.to : key);
    const gone = givenEntries(before).flatMap(([key]) =>
      lookUp(after, nameOf(key)) === undefined ? [key] : [],
    );
    const removed = new Set(gone.map((key) => pairs.get(key)));
    if (removed.has(undefined) || removed.size === node.pairs.length) return false;

    const column = source.columnOf(node.pairs[0]?.key.start ?? 0);
    for (const [key, pair] of pairs) {
      if (removed.has(pair)) continue;
      const name = nameOf(key);
      const [was, now] = [lookUp(before, key), lookUp(after, name)];
      if (name !== key)
        source.replace(pair.key, flowText(name, roleOfKey(role), source.text[pair.key.start]));
      if (was === now) continue;
      const lead = node.isFlow ? undefined : { end: source.text.indexOf(":", pair.key.end) + 1, column };
      this.change({ node: pair.value, lead, role: roleOfValue(role, key) }, was, now);
    }
    const written = new Set([...pairs.keys()].map(nameOf));
    // A field that "<<" brings is changed by giving it again.
    const added = givenEntries(after)
      .filter(([key, value]) => !written.has(key) && !isSame(lookUp(before, key), value))
      .map(([key, value]) =>
        node.isFlow ? flowPair(key, value, role) : blockPair(key, value, role, column),
      );
    if (removed.size + added.length === 0) return true;
    const entries = node.pairs.map((pair) => ({
      start: pair.key.start,
      end: this.endOf(pair.value ?? pair.key),
      isKept: !removed.has(pair),
    }));
    this.changeEntries(entries, added, node.isFlow);
    return true;
  }

  /** Items may change, and then either some are added at the end, or a run of them is removed. */
  private changeList(
    node: ListNode,
    before: readonly unknown[],
    after: readonly unknown[],
    role: Role,
  ): boolean {
    const { source } = this;
    if (node.items.length !== before.length || before.length === 0 || after.length === 0) return false;
    const count = Math.max(0, before.length - after.length);
    const first = before.findIndex((item, index) => !isSame(item, after[index]));
    const column = source.columnOf(node.start);
    const entries = node.items.map((item, index): Entry => {
      const start = node.isFlow ? item.start : source.text.lastIndexOf("-", item.start - 1);
      const isKept = index < first || index >= first + count;
      const lead = node.isFlow ? undefined : { end: start + 1, column };
      const slot = { node: item, lead, role: roleOfItem(role) };
      if (isKept) this.change(slot, before[index], after[index < first ? index : index - count]);
      return { start, end: this.endOf(item), isKept };
    });
    const added = after
      .slice(before.length)
      .map((item) => (node.isFlow ? flowText(item, roleOfItem(role)) : blockItem(item, role, column)));
    this.changeEntries(entries, added, node.isFlow);
    return true;
  }

  private changeEntries(entries: readonly Entry[], added: readonly string[], isFlow: boolean): void {
    const { source } = this;
    const lastKept = entries.findLastIndex(({ isKept }) => isKept);
    for (const [index, entry] of entries.entries()) {
      if (entry.isKept) continue;
      const [previous = entry, next = entry] = [entries[index - 1], entries[index + 1]];
      if (!isFlow && source.startsLine(entry.start)) source.removeLines(entry, index === 0);
      else if (index < lastKept) source.replace({ start: entry.start, end: next.start }, "");
      else source.replace({ start: previous.end, end: entry.end }, "");
    }
    const last = entries[isFlow ? entries.length - 1 : lastKept];
    if (!last || added.length === 0) return;
    const gap = !isFlow && lastKept > 0 && source.followsBlankLine(last.start) ? "\n" : "";
    if (isFlow) source.replace({ start: last.end, end: last.end }, added.map((one) => `, ${one}`).join(""));
    else
      source.addLinesAfter(
        last,
        added.map((one) => gap + one),
      );
  }
}

interface Entry extends Span {
  readonly isKept: boolean;
}

/** The key that the reader took a pair to have. */
function keyIn(read: Mapping, pair: YamlPair): string {
  const key = keyOf(pair);
  return lookUp(read, key) === undefined && lookUp(read, withDiagonalsJoined(key)) !== undefined
    ? withDiagonalsJoined(key)
    : key;
}
