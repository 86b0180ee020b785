import { withDiagonalsJoined } from "../../world/direction.ts";
import { tidied } from "../files/text-file.ts";
import type { ListNode, MapNode, YamlNode, YamlPair } from "../level/parse-yaml.ts";
import { type Role, roleOfItem, roleOfKey, roleOfValue } from "../level/roles.ts";
import { isMapping } from "../level/table.ts";
import { EditRefused } from "./edit.ts";
import { blockItem, blockPair, blockText, flowPair, flowText, INDENT } from "./render.ts";
import { SplicedText, type TextSpan } from "./spliced-text.ts";
import { type FieldValues, givenEntries, isSame, lookUp } from "./values.ts";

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
  changeTop(node: MapNode, before: FieldValues, after: FieldValues, role: Role): void {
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

  /** The reader leaves out what has a fault in it, so that would be lost with the rest. */
  private checkAllIsRead(node: YamlNode | undefined, read: unknown): void {
    if (node && node.kind !== "scalar" && lettersIn(node) > lettersOf(read))
      throw new EditRefused("Some of this has a fault, and would be lost. Mend it in the source first.");
  }

  private rewrite({ node, lead, role }: Slot & { node: YamlNode }, before: unknown, after: unknown): void {
    const { source } = this;
    this.checkAllIsRead(node, before);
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
    const isBelow = node.start > source.endOfLine(lead.end) && end > lead.end;
    const header = isBlock || isBelow ? source.restOfLine(lead.end) : "";
    const bodyColumn = isBlock ? source.indentBelow(node.start) : 0;
    const column = bodyColumn > lead.column ? bodyColumn - INDENT : lead.column;
    // A block would swallow a comment that is indented below it.
    const style = (text: string): string =>
      /^ [>|]/.test(text) && !isBlock && source.hasCommentBelow(end, column)
        ? blockText(after, role, column, '"')
        : text;
    const [first = "", ...below] =
      after === undefined ? [] : style(blockText(after, role, column, mark)).split("\n");
    const keepsHeader =
      isBlock && !isBelow && first.trim()[0] === mark && !/\d/.test(first + header.split("#")[0]);
    const comments = (/\s+#.*/.exec(header)?.[0] ?? "") + source.restOfLine(end);
    if (isBelow) source.liftComments({ start: lead.end, end: node.start }, lead.column);
    source.replace(
      { start: lead.end, end: source.endOfLine(end) },
      [keepsHeader ? header : first + comments, ...below].join("\n"),
    );
  }

  /** Words that have a comment are emptied and not removed, since they are likely being typed afresh. */
  private isOnlyEmptied({ key, value }: YamlPair, role: Role): boolean {
    const line =
      value?.kind === "scalar" &&
      this.source.restOfLine(/[>|]/.test(this.source.text[value.start] ?? "") ? key.end : value.end);
    return role === "prose" && Boolean(line && /\s#\s/.test(line));
  }

  /** False, with nothing changed, if it is not written plainly enough to be changed in part. */
  private changeMap(node: MapNode, before: FieldValues, after: FieldValues, role: Role): boolean {
    const { source } = this;
    const renaming = role === "places" ? this.renaming : undefined;
    const pairs = new Map(node.pairs.map((pair) => [keyIn(before, pair), pair]));
    const nameOf = (key: string): string => (key === renaming?.from ? renaming.to : key);
    const gone = givenEntries(before).flatMap(([key]) =>
      lookUp(after, nameOf(key)) === undefined ? [key] : [],
    );
    const isEmptied = (key: string, pair = pairs.get(key)): boolean =>
      !node.isFlow && pair !== undefined && this.isOnlyEmptied(pair, roleOfValue(role, key));
    const removed = new Set(gone.filter((key) => !isEmptied(key)).map((key) => pairs.get(key)));
    if (removed.has(undefined) || removed.size === node.pairs.length) return false;
    if (role !== "places" && role !== "table")
      for (const key of gone) this.checkAllIsRead(pairs.get(key)?.value, lookUp(before, key));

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
      const hasOwnLines = !isFlow || (added.length === 0 && /^,?\s*(#|$)/.test(source.restOfLine(entry.end)));
      if (hasOwnLines && source.startsLine(entry.start)) source.removeLines(entry, index === 0);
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

interface Entry extends TextSpan {
  readonly isKept: boolean;
}

/** The key that the reader took a pair to have. */
function keyIn(read: FieldValues, pair: YamlPair): string {
  const key = keyOf(pair);
  return lookUp(read, key) === undefined && lookUp(read, withDiagonalsJoined(key)) !== undefined
    ? withDiagonalsJoined(key)
    : key;
}

function letters(text: string): number {
  return text.normalize("NFC").match(/\p{L}/gu)?.length ?? 0;
}

/** In its values, and not its keys. */
function lettersIn(node: YamlNode | undefined): number {
  if (node?.kind === "scalar") return letters(node.text);
  const within =
    node?.kind === "list" ? node.items : node?.kind === "map" ? node.pairs.map(({ value }) => value) : [];
  return within.reduce((sum: number, one) => sum + lettersIn(one), 0);
}

function lettersOf(value: unknown): number {
  if (typeof value !== "object" || value === null) return letters(String(value ?? ""));
  return Object.values(value).reduce((sum: number, one) => sum + lettersOf(one), 0);
}
