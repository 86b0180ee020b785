import { placesIn, type TextFile, withoutControls } from "../files/text-file.ts";
import { type Place, type Problems, quoted } from "../problems.ts";
import type { Course, CourseObject, CourseRoom, CourseRow, CourseSynonym } from "./course.ts";
import { reflow } from "./long-text.ts";
import { type Token, tokensOf } from "./markup.ts";

type Opening = Token & { readonly type: "open" };

const ATTRIBUTES: ReadonlyMap<string, readonly string[]> = new Map([
  ["room", ["name", "short"]],
  ["passage", ["dir", "room", "key"]],
  ["object", ["name", "location", "description"]],
  ["synonym", ["word", "definition"]],
]);
const FORMATTING = /^(a|b|i|u|p|br|em|strong|span|div|pre|code|small|big|font|center|ul|ol|li|h\d)$/;
const BREAKS = /^(br|p|li|div|h\d)$/;
/** Stands for a break that the markup asks for, until the lines have been joined. */
const BREAK = "\u2028";
/** Their content is text to an HTML parser, but a page may keep its world in one. */
const RAW_TEXT = /^(script|style|textarea|xmp|title|iframe|noembed|noframes|plaintext)$/;
const CURLY_VALUE = /(\w\s?=\s?)[“”]([^“”"<>\n]{0,200})[“”"](?=[\s/>])/g;
/** What the course's own page is called, which says nothing of the world. */
const STOCK_TITLE = "Adventure";

export function isXmlFile({ text }: TextFile): boolean {
  const hasMark = text.trimStart().startsWith("<") || /<\w+[^<>]{0,200}GameData/i.test(text);
  return hasMark && /<room\s/i.test(text);
}

/** The tokens inside the element with the id GameData, or all of them for a bare fragment. */
function gameData(page: string, tokens: readonly Token[]): readonly Token[] {
  const index = tokens.findIndex(
    (token) => token.type === "open" && token.attributes.get("id")?.trim().toLowerCase() === "gamedata",
  );
  const holder = tokens[index];
  if (holder?.type !== "open") return tokens;
  const next = tokens[index + 1];
  const inner = RAW_TEXT.test(holder.tag) && next ? tokensOf(page, next.offset) : tokens.slice(index + 1);
  let depth = 1;
  const end = inner.findIndex((token) => {
    if (token.type !== "text" && token.tag === holder.tag) depth += token.type === "open" ? 1 : -1;
    return depth === 0;
  });
  return end < 0 ? inner : inner.slice(0, end);
}

function cleaned(text: string): string {
  return withoutControls(text.replace(/\s+/g, " ")).trim();
}

function longText(text: string): string {
  const linesIn = (part: string): string[] =>
    withoutControls(part)
      .split("\n")
      .map((line) => line.replaceAll("\u00a0", " ").trim());
  const parts = text.split(BREAK).map((part) => reflow(linesIn(part)));
  return parts.join("\n").trim();
}

class GameDataReader {
  readonly rooms: CourseRoom[] = [];
  readonly objects: CourseObject[] = [];
  readonly synonyms: CourseSynonym[] = [];
  private room?: { readonly element: Opening; readonly rows: CourseRow[]; text: string };
  private object?: { readonly element: Opening; text: string };
  private skippedTag?: string;
  private readonly unknown = new Set<string>();

  constructor(
    private readonly placeOf: (token: Token) => Place,
    private readonly problems: Problems,
  ) {}

  read(tokens: readonly Token[]): void {
    for (const token of tokens) {
      if (token.type === "open") this.open(token);
      else if (token.type === "close") this.close(token.tag);
      else if (this.skippedTag === undefined) this.addText(token.text, token);
    }
    this.close("room");
  }

  private addText(text: string, token: Token): void {
    const holder = this.object ?? this.room;
    const start = text.search(/\S/);
    if (holder) holder.text += text;
    else if (start >= 0 && this.rooms.length > 0)
      this.warnOnce("Text outside any <room> or <object>", { ...token, offset: token.offset + start });
  }

  private warnOnce(what: string, token: Token): void {
    if (!this.unknown.has(what))
      this.problems.warn(this.placeOf(token), `${what} means nothing here, and was left out.`);
    this.unknown.add(what);
  }

  /** The values of attributes that the element cannot do without. */
  private required(element: Opening, ...names: string[]): string[] | undefined {
    const values = names.map((name) => cleaned(element.attributes.get(name) ?? ""));
    const missing = names[values.indexOf("")];
    if (missing === undefined) return values;
    this.problems.warn(this.placeOf(element), `This <${element.tag}> was left out. Give it ${missing}="…".`);
    return undefined;
  }

  private open(element: Opening): void {
    const { tag, attributes } = element;
    const known = ATTRIBUTES.get(tag);
    if (!known) {
      if (BREAKS.test(tag)) this.addText(BREAK, element);
      if (tag === "script" || tag === "style") this.skippedTag = tag;
      if (!FORMATTING.test(tag)) this.warnOnce(`The tag ${quoted(tag)}`, element);
      return;
    }
    for (const name of attributes.keys()) {
      if (!known.includes(name)) this.warnOnce(`The attribute ${quoted(name)} of <${tag}>`, element);
    }
    if (element.repeated !== undefined) {
      const fault = `This <${tag}> has ${quoted(element.repeated)} twice, and the second was left out.`;
      this.problems.warn(this.placeOf(element), `${fault} Keep one.`);
    }
    this.close(tag === "room" ? "room" : "object");
    if (tag === "room") this.room = { element, rows: [], text: "" };
    else if (tag === "object") this.object = { element, text: "" };
    else if (tag === "passage") this.addPassage(element);
    else this.addSynonym(element);
  }

  private addPassage(element: Opening): void {
    const place = this.placeOf(element);
    const [word, target] = this.required(element, "dir", "room") ?? [];
    if (word === undefined || target === undefined) return;
    const key = cleaned(element.attributes.get("key") ?? "") || undefined;
    if (this.room) this.room.rows.push({ place, word, target, key });
    else this.problems.warn(place, "This <passage> was left out. Move it inside its <room>.");
  }

  private addSynonym(element: Opening): void {
    const [word, meaning] = this.required(element, "word", "definition") ?? [];
    if (word && meaning) this.synonyms.push({ place: this.placeOf(element), word, meaning });
  }

  private close(tag: string): void {
    if (tag === this.skippedTag) this.skippedTag = undefined;
    if (tag === "object" || tag === "room") this.finishObject();
    if (tag === "room") this.finishRoom();
  }

  private finishObject(): void {
    if (!this.object) return;
    const { element, text } = this.object;
    this.object = undefined;
    const [name] = this.required(element, "name") ?? [];
    const attribute = cleaned(element.attributes.get("description") ?? "");
    const description = cleaned(text) || attribute;
    if (attribute !== "" && attribute !== description)
      this.problems.warn(
        this.placeOf(element),
        'This <object> has text, so its "description" was left out. Keep one.',
      );
    const location = cleaned(
      element.attributes.get("location") ?? this.room?.element.attributes.get("name") ?? "",
    );
    if (name) this.objects.push({ place: this.placeOf(element), name, description, location });
  }

  private finishRoom(): void {
    if (!this.room) return;
    const { element, rows, text } = this.room;
    this.room = undefined;
    const [id] = this.required(element, "name") ?? [];
    const short = cleaned(element.attributes.get("short") ?? "");
    if (id) this.rooms.push({ place: this.placeOf(element), id, short, long: longText(text), rows });
  }
}

function titleOf(tokens: readonly Token[]): string | undefined {
  const start = tokens.findIndex((token) => token.type === "open" && token.tag === "title");
  const end = tokens.findIndex((token, index) => index > start && token.type !== "text");
  const parts = start < 0 ? [] : tokens.slice(start + 1, end);
  const title = cleaned(parts.map((token) => (token.type === "text" ? token.text : "")).join(""));
  return title === "" || title === STOCK_TITLE ? undefined : title;
}

export function readXml(file: TextFile, problems: Problems): Course {
  const { text } = file;
  const placeAt = placesIn(file);
  const curly = text.search(CURLY_VALUE);
  if (curly >= 0) problems.warn(placeAt(curly), "Curly quotes round a value were taken for straight ones.");
  const page = text.replace(CURLY_VALUE, '$1"$2"');
  const tokens = tokensOf(page);
  const data = gameData(page, tokens);
  const inside = new Set(data.map(({ offset }) => offset));
  const strays = tokens.filter(
    (token) => token.type === "open" && ATTRIBUTES.has(token.tag) && !inside.has(token.offset),
  );
  for (const { offset } of strays.slice(0, 1))
    problems.warn(
      placeAt(offset),
      'Rooms, objects and synonyms outside the element with id="GameData" were left out.',
    );

  const reader = new GameDataReader(({ offset }) => placeAt(offset), problems);
  reader.read(data);
  const { rooms, objects, synonyms } = reader;
  return { dialect: "xml", title: titleOf(tokens), rooms, objects, synonyms };
}
