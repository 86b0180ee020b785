/** YAML that is sound, but does not say what its author meant. Where the meaning is plain it is restored. */
import { withDiagonalsJoined } from "../../world/direction.ts";
import { closest, didYouMean } from "../names.ts";
import { quoted } from "../problems.ts";
import type { ListNode, MapNode, ScalarNode, YamlNode, YamlPair } from "./parse-yaml.ts";
import { type Role, roleOfKey, roleOfValue } from "./roles.ts";
import { PLACE_FIELDS } from "./schema.ts";

const SENTENCE_END = /[.!?…:]["'”’)]*$/;
const COMMENT = /([ \t]+|[ \t]*\n[ \t]+)(#.*)/y;
const YAML_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)$/;
const MAX_SENTENCE_CHARACTERS = 2000;
const MAX_MARK_CHARACTERS = 400;

function isProse(role: Role): boolean {
  return role === "prose" || role === "place";
}

function isPlain(node: YamlNode | undefined): node is ScalarNode {
  return node?.kind === "scalar" && node.isPlain;
}

function isUnfinished({ text }: ScalarNode): boolean {
  return text.length < MAX_SENTENCE_CHARACTERS && !SENTENCE_END.test(text);
}

/** The field, well spelt or not, that starts a text such as "description:A hall." */
function gluedField(text: string): string | undefined {
  const name = /^\w{1,40}(?=:\S)/.exec(text)?.[0];
  // Changing the first letter mostly makes a real word: game, park.
  return name && closest(name, PLACE_FIELDS)?.[0] === name[0]?.toLowerCase() ? name : undefined;
}

/** Advice on a text that is likely a slip in this role. A writer puts it in quotes, which keep it as it is. */
export function adviceOnSlip(role: Role, text: string): string | undefined {
  if ((role === "words" || role === "ways") && /[^\s,]\s*,\s*[^\s,]/.test(text))
    return `${quoted(text)} was taken for one word. For several, write a list: [one, other].`;
  if ((role === "ways" || role === "command") && withDiagonalsJoined(text) !== text)
    return `${quoted(text)} is not a direction, so it is typed only. Did you mean ${quoted(withDiagonalsJoined(text))}?`;
  if (isProse(role) && gluedField(text))
    return `${quoted(text)} was taken for text. For a field, put a space after its colon.`;
  return undefined;
}

export class SlipMender {
  constructor(
    private readonly source: string,
    /** Every slip is left as it is, with a warning. */
    private readonly isVerbatim: boolean,
    private readonly warn: (offset: number, message: string) => void,
  ) {}

  /** Mends the node itself, and not yet those inside it. */
  mended(node: YamlNode, role: Role, isInFlow: boolean): YamlNode {
    if (node.kind === "alias") return node;
    if (node.kind === "scalar")
      return this.respelt(this.withComment(this.withTag(node), role, isInFlow), role);
    this.checkTag(node);
    return node.kind === "list" ? this.list(node, role) : this.map(node, role);
  }

  private checkTag({ tag, start }: YamlNode): void {
    if (tag === undefined || YAML_TAG.test(tag)) return;
    this.warn(start, `${quoted(tag)} was left out. Put text that starts with ! in quotes, all of it.`);
  }

  /** A level has no use for YAML's tags, so "!Danger ahead" is text. */
  private withTag(node: ScalarNode): ScalarNode {
    if (node.tag === undefined || YAML_TAG.test(node.tag)) return node;
    const before = this.source.slice(Math.max(0, node.start - MAX_MARK_CHARACTERS), node.start);
    const mark = /(?<!\S)!\S*\s*$|(?<=[[{,])![^\s,[{]*\s*$/.exec(before)?.[0];
    if (node.isPlain && mark) return { ...node, text: mark.replace(/\s+$/, " ") + node.text };
    this.checkTag(node);
    return node;
  }

  private withComment(node: ScalarNode, role: Role, isInFlow: boolean): ScalarNode {
    if (!node.isPlain) return node;
    // An empty value stands after the spaces that follow its colon.
    COMMENT.lastIndex = node.text === "" && this.source[node.end] === "#" ? node.end - 1 : node.end;
    const [, gap = "", comment] = COMMENT.exec(this.source) ?? [];
    if (comment === undefined) return node;
    const [isNumber, isBeside] = [/^#\d/.test(comment), !gap.includes("\n")];
    if (isNumber && isBeside && isProse(role) && !isInFlow) {
      const kept = comment.split(/\s+#\s/, 1)[0] ?? comment;
      const end = COMMENT.lastIndex - comment.length + kept.length;
      return this.withComment({ ...node, end, text: `${node.text}${gap}${kept}`.trim() }, role, isInFlow);
    }
    const isSetApart = /^#+(\s|$)/.test(comment) && (gap.length > 1 || SENTENCE_END.test(node.text));
    const isAllThereIs = node.text === "" && /^#[^\s#]/.test(comment);
    if (isNumber || (isBeside && (isAllThereIs || (isProse(role) && !isSetApart)))) {
      const mend =
        'If it is text, put all of the text in quotes. If not, put two spaces before "#" and one after.';
      this.warn(COMMENT.lastIndex - 1, `${quoted(comment)} was taken for a comment, and left out. ${mend}`);
    }
    return node;
  }

  private respelt(node: ScalarNode, role: Role): YamlNode {
    const advice = adviceOnSlip(role, node.text);
    if (advice === undefined) return node;
    if (this.isVerbatim || !node.isPlain || role === "prose") {
      this.warn(node.start, advice);
      return node;
    }
    const part = (text: string): ScalarNode => ({ ...node, text, tag: undefined, anchor: undefined });
    if (role === "place") return this.gluedFields(node, part);
    const text = role === "words" ? node.text : withDiagonalsJoined(node.text);
    if (role === "command" || !text.includes(",")) return { ...node, text };
    const items = text.split(",").flatMap((word) => (word.trim() === "" ? [] : part(word.trim())));
    return { kind: "list", start: node.start, end: node.end, anchor: node.anchor, items, isFlow: false };
  }

  /** Lines such as "description:A hall." If a name is misspelt they may be meant as text, and stay so. */
  private gluedFields(node: ScalarNode, part: (text: string) => ScalarNode): YamlNode {
    const lines = this.source.slice(node.start, node.end).split("\n");
    const fields: { name: string; text: string; start: number }[] = [];
    let start = node.start;
    for (const line of lines) {
      const name = gluedField(line.trim());
      const last = fields.at(-1);
      if (name) fields.push({ name, text: line.trim().slice(name.length + 1), start });
      else if (last) last.text += ` ${line.trim()}`;
      start += line.length + 1;
    }
    const misspelt = fields.find(({ name }) => !PLACE_FIELDS.includes(name));
    if (misspelt) {
      const mend = didYouMean(closest(misspelt.name, PLACE_FIELDS), "");
      this.warn(
        misspelt.start,
        `${quoted(misspelt.name)} was taken for text. ${mend} Put a space after its colon.`,
      );
      return node;
    }
    const pairs = fields.map(({ name, text, start }) => {
      const placed = { start, end: 0, isPlain: false };
      const value = text.replace(/^(["'])(.*)\1$/, "$2");
      return { key: { ...part(name), ...placed }, value: { ...part(value), ...placed } };
    });
    return { kind: "map", start: node.start, end: node.end, anchor: node.anchor, pairs, isFlow: false };
  }

  /** The two as they were written, with the comma between them. */
  private joined(one: ScalarNode, other: ScalarNode): ScalarNode {
    const comma = other.start > one.end + 1 ? ", " : ",";
    return { ...one, text: one.text + comma + other.text, end: other.end };
  }

  private list(node: ListNode, role: Role): ListNode {
    if (!node.isFlow || !isProse(role)) return node;
    const items: YamlNode[] = [];
    const hasSentences = node.items.some((item) => isPlain(item) && /[\s.!?]/.test(item.text));
    for (const item of node.items) {
      const before = items.at(-1);
      if (isPlain(before) && isPlain(item)) {
        const isOpen = isUnfinished(before);
        const carriesOn = /^\p{Lu}/u.test(before.text) && /^\p{Ll}/u.test(item.text);
        const isOneNumber =
          /\d$/.test(before.text) && /^\d{3}\b/.test(item.text) && item.start === before.end + 1;
        if (isOpen && (carriesOn || isOneNumber)) {
          items[items.length - 1] = this.joined(before, item);
          continue;
        }
        if (carriesOn || (isOpen && hasSentences)) {
          const both = `${quoted(before.text)} and ${quoted(item.text)}`;
          this.warn(item.start, `${both} were taken for two lines. Inside [ ], put each line in quotes.`);
        }
      }
      items.push(item);
    }
    return { ...node, items };
  }

  private map(node: MapNode, role: Role): MapNode {
    const pairs = node.isFlow ? this.withoutStrayKeys(node.pairs, role) : node.pairs;
    if (role !== "exits") return { ...node, pairs };
    // A room that has both spellings of a direction keeps both.
    const keys = new Set(pairs.map(({ key }) => (key.kind === "scalar" ? key.text.toLowerCase() : "")));
    const respeltPair = (pair: YamlPair): YamlPair => {
      const { key } = pair;
      if (key.kind !== "scalar") return pair;
      const joined = withDiagonalsJoined(key.text).toLowerCase();
      if (keys.has(joined)) return pair;
      keys.add(joined);
      return { ...pair, key: this.respelt(key, roleOfKey(role)) };
    };
    return { ...node, pairs: pairs.map(respeltPair) };
  }

  /** Inside { }, what follows a comma, or has no space after its colon, is a key with no value. */
  private withoutStrayKeys(written: readonly YamlPair[], role: Role): YamlPair[] {
    const pairs: YamlPair[] = [];
    for (const pair of written) {
      const { key } = pair;
      const before = pairs.at(-1);
      const [, name, text] = (isPlain(key) && /^([^\s:]+):(\D.*|\d+)$/.exec(key.text)) || [];
      if (pair.value || !isPlain(key)) {
        pairs.push(pair);
      } else if (name && text) {
        pairs.push({ key: { ...key, text: name }, value: { ...key, text } });
      } else if (
        before &&
        isPlain(before.key) &&
        this.isCutShort(before.value, roleOfValue(role, before.key.text))
      ) {
        pairs[pairs.length - 1] = { ...before, value: this.joined(before.value, key) };
        if (/^[\w-]+$/.test(key.text)) {
          const mend = "Inside { }, put text that has a comma in quotes.";
          this.warn(key.start, `${quoted(key.text)} was taken for the end of the text before it. ${mend}`);
        }
      } else {
        if (before?.value && (role === "other" || role === "place"))
          this.warn(key.start, `${quoted(key.text)} has no value, and was left out. Add a colon and one.`);
        pairs.push(pair);
      }
    }
    return pairs;
  }

  private isCutShort(value: YamlNode | undefined, role: Role): value is ScalarNode {
    return (
      isPlain(value) && value.text !== "" && (role === "words" || (isProse(role) && isUnfinished(value)))
    );
  }
}
