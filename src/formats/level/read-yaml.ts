import type { YAMLError } from "yaml";
import { placesIn, type TextFile, withoutControls } from "../files/text-file.ts";
import { MAX_ALIASED_VALUES, MAX_NESTING, MAX_WRITTEN_BYTES, TOO_DEEP, TOO_MUCH_TEXT } from "../limits.ts";
import { type Place, type Problems, quoted } from "../problems.ts";
import type { Origins } from "./origins.ts";
import { type ListNode, type MapNode, parseYaml, type ScalarNode, type YamlNode } from "./parse-yaml.ts";
import { type Role, roleOfItem, roleOfValue } from "./roles.ts";
import { isTableName } from "./schema.ts";
import { SlipMender } from "./slips.ts";
import { isMapping, storedKey } from "./table.ts";

type Mapping = Record<string, unknown>;

export interface YamlOptions {
  /** The section that the file is named after, whose heading it may leave out. */
  readonly section?: string;
  /** Slips are reported, and not mended. */
  readonly isVerbatim?: boolean;
}

export const MERGE_KEY = "<<";
const QUOTE_IT = "Put text that holds a colon or starts with a symbol in quotes.";
const LINE_UP = "Line it up with the entries beside it, and check that each has a colon and a space.";
const HIDDEN_BRACKET =
  'A "#" starts a comment, which hides the closing bracket. Put text that holds " #" in quotes.';
const MENDS: Partial<Record<YAMLError["code"], string>> = {
  BLOCK_AS_IMPLICIT_KEY: `${QUOTE_IT} If there is none, check the indentation.`,
  BAD_SCALAR_START: QUOTE_IT,
  BAD_ALIAS: QUOTE_IT,
  TAG_RESOLVE_FAILED: QUOTE_IT,
  UNEXPECTED_TOKEN: `${QUOTE_IT} Text that starts with a quotation mark needs quotes of the other kind.`,
  BAD_INDENT: LINE_UP,
  MULTILINE_IMPLICIT_KEY: LINE_UP,
  MISSING_CHAR: 'Close any quote or bracket, and check the indentation. Text that holds " #" needs quotes.',
};
/** The parser's own words for these are jargon. */
const CAUSES: Partial<Record<YAMLError["code"], string>> = {
  BLOCK_AS_IMPLICIT_KEY: "A colon is out of place",
};

class PastLimit extends Error {
  constructor(
    readonly place: Place,
    message: string,
  ) {
    super(message);
  }
}

/** Turns YAML's nodes into mappings, lists and text, and notes where each was written. */
class Converter {
  private readonly anchors = new Map<string, YamlNode>();
  private readonly unusedAnchors = new Set<YamlNode>();
  private readonly aliasTargets = new Map<YamlNode, YamlNode | undefined>();
  private aliasDepth = 0;
  private aliasedValues = 0;
  private characters = 0;

  constructor(
    private readonly placeAt: (offset: number) => Place,
    private readonly slips: SlipMender,
    private readonly origins: Origins,
    private readonly problems: Problems,
  ) {}

  convert(written: YamlNode | undefined, role: Role, depth: number, isInFlow = false): unknown {
    if (!written) return undefined;
    if (depth > MAX_NESTING) throw new PastLimit(this.placeAt(written.start), TOO_DEEP);
    if (this.aliasDepth > 0 && ++this.aliasedValues > MAX_ALIASED_VALUES) {
      const message = `Aliases may repeat at most ${MAX_ALIASED_VALUES} values. Use fewer.`;
      throw new PastLimit(this.placeAt(written.start), message);
    }
    this.noteAnchor(written);
    const node = this.slips.mended(written, role, isInFlow);
    if (node.kind === "alias") return this.repeat(node, node.name, role, depth);
    if (node.kind === "map") return this.mapping(node, role, depth);
    return node.kind === "list" ? this.list(node, role, depth) : this.scalar(node);
  }

  /** Text that starts with "&" loses its first word to YAML. */
  warnOfUnusedAnchors(): void {
    for (const { anchor, start } of this.unusedAnchors) {
      const fault = `${quoted(`&${anchor}`)} was taken for an anchor, which nothing uses, and left out.`;
      this.problems.warn(this.placeAt(start), `${fault} Put text that starts with & in quotes.`);
    }
  }

  private noteAnchor(node: YamlNode): void {
    if (node.anchor === undefined || this.aliasDepth > 0) return;
    this.anchors.set(node.anchor, node);
    if (node.kind === "scalar") this.unusedAnchors.add(node);
  }

  private scalar(node: ScalarNode): string | undefined {
    if (node.isPlain && /^(|~|null)$/.test(node.text)) return undefined;
    this.characters += node.text.length;
    if (this.characters > MAX_WRITTEN_BYTES) throw new PastLimit(this.placeAt(node.start), TOO_MUCH_TEXT);
    return this.textOf(node).trimEnd();
  }

  private textOf(node: ScalarNode): string {
    const text = withoutControls(node.text);
    if (text !== node.text)
      this.problems.warn(this.placeAt(node.start), "Control characters were left out of this text.");
    return text;
  }

  private repeat(alias: YamlNode, name: string, role: Role, depth: number): unknown {
    // An anchor's name may be used again later, and an alias means the one that came before it.
    if (!this.aliasTargets.has(alias)) this.aliasTargets.set(alias, this.anchors.get(name));
    const target = this.aliasTargets.get(alias);
    if (!target) {
      const message = `No anchor is called ${quoted(name)}. Put text that starts with * in quotes.`;
      this.problems.error(this.placeAt(alias.start), message);
      return undefined;
    }
    this.unusedAnchors.delete(target);
    this.aliasDepth++;
    const value = this.convert(target, role, depth);
    this.aliasDepth--;
    return value;
  }

  private list(node: ListNode, role: Role, depth: number): unknown[] {
    const items: unknown[] = [];
    for (const item of node.items) {
      const value = this.convert(item, roleOfItem(role), depth + 1, node.isFlow);
      // An entry such as "- light, quest" has become a list of its own.
      for (const one of item.kind === "scalar" && Array.isArray(value) ? value : [value]) {
        this.origins.set(items, items.length, this.placeAt(item.start));
        items.push(one);
      }
    }
    return items;
  }

  private nameOf(written: YamlNode): string {
    this.noteAnchor(written);
    const key = this.slips.mended(written, "other", true);
    return key.kind === "scalar" ? this.textOf(key).trim() : "";
  }

  private mapping(node: MapNode, role: Role, depth: number): Mapping {
    const mapping: Mapping = {};
    const merged: Mapping[] = [];
    for (const pair of node.pairs) {
      const place = this.placeAt(pair.key.start);
      const name = this.nameOf(pair.key);
      const isMerge = name === MERGE_KEY && pair.key.kind === "scalar" && pair.key.isPlain;
      const value = this.convert(
        pair.value,
        isMerge ? role : roleOfValue(role, name),
        depth + 1,
        node.isFlow,
      );
      const key = storedKey(name);
      const earlier = this.origins.get(mapping, key);
      if (name === "") {
        this.problems.error(place, `This entry needs a name before its colon. ${QUOTE_IT}`);
      } else if (isMerge) {
        const sources = [value].flat();
        merged.push(...sources.filter(isMapping));
        if (!sources.every(isMapping))
          this.problems.warn(place, `What is not fields was left out after "<<". Write "<<: *name".`);
      } else if (earlier) {
        this.problems.error(place, duplicateMessage(name, earlier, place));
      } else {
        mapping[key] = value;
        this.origins.set(mapping, key, place);
      }
    }
    for (const source of merged) {
      for (const [key, value] of Object.entries(source)) {
        const place = this.origins.get(source, key);
        if (!place || this.origins.get(mapping, key)) continue;
        mapping[key] = value;
        this.origins.set(mapping, key, place);
      }
    }
    return mapping;
  }
}

export function duplicateMessage(name: string, earlier: Place, place: Place): string {
  const where = earlier.file === place.file ? `line ${earlier.line}` : `${earlier.file}:${earlier.line}`;
  return `Duplicate ${quoted(name)}: it is already defined at ${where}. Rename one, or join the two.`;
}

/** The parser recurses, so absurd nesting is turned away before it is met. */
function deepNestingAt(text: string): number {
  return text.search(/[[{](?:\s{0,8}[[{]){64}|(?:- ){64}/);
}

function withHeading(top: YamlNode, section: string | undefined): YamlNode {
  if (section === undefined || top.kind !== "map") return top;
  if (top.pairs.some(({ key }) => key.kind === "scalar" && isTableName(key.text))) return top;
  const key = { kind: "scalar", start: 0, end: 0, text: section, isPlain: false } as const;
  return { kind: "map", start: 0, end: top.end, pairs: [{ key, value: top }], isFlow: false };
}

/** The mappings at the top of a file's documents. Undefined if the file is not sound YAML. */
export function readYaml(
  file: TextFile,
  origins: Origins,
  problems: Problems,
  { section, isVerbatim = false }: YamlOptions = {},
): Mapping[] | undefined {
  const { text } = file;
  const placeAt = placesIn(file);
  const tooDeep = deepNestingAt(text);
  if (tooDeep >= 0) {
    problems.error(placeAt(tooDeep), TOO_DEEP);
    return undefined;
  }
  try {
    const { tops, errors } = parseYaml(text);
    if (errors.length > 0) {
      reportSyntax(errors, text.split("\n"), placeAt, problems);
      return undefined;
    }
    const slips = new SlipMender(text, isVerbatim, (offset, message) =>
      problems.warn(placeAt(offset), message),
    );
    const converter = new Converter(placeAt, slips, origins, problems);
    const values = tops.map((top) => converter.convert(withHeading(top, section), "other", 0));
    converter.warnOfUnusedAnchors();
    if (values.every((top) => top === undefined || isMapping(top))) return values.filter(isMapping);
    problems.error(placeAt(0), 'A level file holds sections. Start with one such as "rooms:".');
  } catch (error) {
    if (error instanceof PastLimit) problems.error(error.place, error.message);
    else if (error instanceof RangeError) problems.error(placeAt(0), TOO_DEEP);
    else throw error;
  }
  return undefined;
}

/** The parser often names a consequence, where its line or the next shows the cause. */
function mendFor(code: YAMLError["code"], lines: readonly string[]): string {
  if (lines.some((one) => /^ *\t/.test(one))) return "Indent with spaces, not tabs, here and just below.";
  if (lines[0]?.startsWith("```")) return "Remove this line, which belongs to Markdown.";
  if (/^[\s-]*[\w-]+:[^\s/]/.test(lines[0] ?? "")) return "Put a space after the colon.";
  return MENDS[code] ?? "Check the indentation and the quotes.";
}

/** Whether a line's comment closes a bracket that it did not open, as in "{ name: Berth #4 }". */
function hidesBracket(line: string): boolean {
  const comment = /\s#.*/.exec(line)?.[0] ?? "";
  return comment.split(/[\]}]/).length > comment.split(/[[{]/).length;
}

function reportSyntax(
  errors: readonly YAMLError[],
  lines: readonly string[],
  placeAt: (offset: number) => Place,
  problems: Problems,
): void {
  const reported = new Set<number>();
  const tabs = errors.filter(({ code }) => code === "TAB_AS_INDENT");
  // A tab also upsets the lines round it, which have nothing wrong with them.
  for (const { code, message, pos } of tabs.length > 0 ? tabs : errors) {
    const noticed = placeAt(pos[0]);
    // A bracket is missed only at the next entry, or at the end of the file.
    let above = noticed.line - 1;
    while (lines[above - 1]?.trim() === "") above--;
    const suspects = /^Flow .* end with/.test(message) ? [above, noticed.line] : [];
    const hidden = suspects.find((line) => hidesBracket(lines[line - 1] ?? ""));
    const place = {
      ...noticed,
      line: hidden ?? (lines[noticed.line - 1] ? noticed.line : Math.max(1, above)),
    };
    if (reported.has(place.line)) continue;
    reported.add(place.line);
    if (hidden) {
      problems.error(place, HIDDEN_BRACKET);
      continue;
    }
    const cause = CAUSES[code] ?? message.split("\n")[0]?.slice(0, 120);
    const mend = mendFor(code, lines.slice(place.line - 1, place.line + 1));
    problems.error(place, code === "RESOURCE_EXHAUSTION" ? TOO_DEEP : `This is not YAML: ${cause}. ${mend}`);
  }
}
