import * as v from "valibot";
import { isWalkable } from "../../world/geography.ts";
import { closest, didYouMean } from "../names.ts";
import { type Place, type Problems, quoted } from "../problems.ts";
import type { Origins } from "./origins.ts";
import { type Level, level } from "./schema.ts";
import { CHOICE_SEPARATOR } from "./shapes.ts";
import { isMapping } from "./table.ts";

/** Each round clears one layer of mistakes, and a document is only so deep. */
const MAX_ROUNDS = 40;
const MAX_CHOICES_LISTED = 24;

/** What authors often call a field, where no likeness of spelling would find it. */
const OTHER_NAMES = new Map([
  ["desc", "description"],
  ["long", "description"],
  ["text", "description"],
  ["short", "brief"],
  ["title", "name"],
  ["name", "title"],
  ["items", "objects"],
  ["things", "objects"],
  ["passages", "exits"],
  ["location", "in"],
  ["room", "in"],
  ["start", "in"],
  ["at", "in"],
  ["target", "to"],
  ["image", "picture"],
  ["score", "points"],
  ["when", "if"],
  ["if", "when"],
  ["say", "talk"],
  ["says", "talk"],
  ["dialogue", "talk"],
  ["then", "do"],
  ["otherwise", "else"],
  ["wearing", "worn"],
  ["equals", "exactly"],
  ["capacity", "carryLimit"],
]);

/** What authors call a list of a room's contents, which the format does not have. */
const CONTENTS = new Set(["items", "objects", "things", "characters"]);

function adviceOn(field: string, value: unknown, known: readonly string[]): string {
  if (value === undefined) return "Inside { }, put text that has a comma in quotes.";
  if (CONTENTS.has(field) && known.includes("exits"))
    return `A room does not list what is in it. Give each object or character "in:" and the room's id.`;
  if (isWalkable(field) && known.includes("word")) return "Write exits without the dash before each.";
  if (isWalkable(field) && known.includes("exits")) return 'Indent it under "exits:".';
  return listChoices(known);
}

interface Step {
  readonly holder: object;
  readonly key: string | number;
}

function stepsTo(issue: v.BaseIssue<unknown>): Step[] {
  return (issue.path ?? []).flatMap(({ input: holder, key }) => {
    const isStep = typeof key === "string" || typeof key === "number";
    return isStep && typeof holder === "object" && holder !== null ? [{ holder, key }] : [];
  });
}

function kindOf(value: unknown): string {
  if (typeof value === "string" || typeof value === "number") return quoted(String(value));
  if (Array.isArray(value)) return "a list";
  return isMapping(value) ? "fields" : "empty";
}

function listChoices(choices: readonly string[]): string {
  if (choices.length > MAX_CHOICES_LISTED) return "The choices are listed in level.schema.json.";
  return `Use one of: ${choices.join(CHOICE_SEPARATOR)}.`;
}

/**
 * Reports what the schema rejects, and cuts it out or mends it, so that the rest of the document can still
 * be checked and the author hears of every fault at once.
 */
class Pruner {
  /** Entries that have lost a faulty field, whose lack is then no news. */
  private readonly cut = new WeakSet<object>();
  private readonly holes = new Map<unknown[], Set<number>>();

  constructor(
    private readonly origins: Origins,
    private readonly top: Place,
    private readonly problems: Problems,
  ) {}

  prune(issues: readonly v.BaseIssue<unknown>[]): void {
    for (const issue of issues) this.handle(issue);
    for (const [items, holes] of this.holes) this.closeUp(items, holes);
    this.holes.clear();
  }

  private handle(issue: v.BaseIssue<unknown>): void {
    const steps = stepsTo(issue);
    const last = steps.at(-1);
    if (!last) return;
    const place = steps.map(({ holder, key }) => this.origins.get(holder, key)).findLast(Boolean) ?? this.top;
    const choices = issue.message.split(CHOICE_SEPARATOR);
    const field = quoted(String(steps.findLast(({ key }) => typeof key === "string")?.key).trim());
    if (issue.type === "strict_object" && issue.expected === "never") {
      this.dropUnknownFields(last.holder, choices);
    } else if (issue.type === "strict_object") {
      const mayBeMisspelt = Object.keys(last.holder).some((key) => !choices.includes(key));
      if (mayBeMisspelt) this.dropUnknownFields(last.holder, choices);
      if (Object.hasOwn(last.holder, last.key)) return;
      if (!this.cut.has(last.holder)) this.problems.error(place, `This needs ${field}. Add that field.`);
      this.remove(steps.at(-2));
    } else if (issue.type === "picklist") {
      const mend = didYouMean(closest(String(issue.input), choices), listChoices(choices));
      this.problems.error(place, `${kindOf(issue.input)} is not known for ${field}. ${mend}`);
      this.remove(last);
    } else {
      this.problems.error(place, `${field} should be ${issue.message}, but is ${kindOf(issue.input)}.`);
      this.remove(last);
    }
  }

  private dropUnknownFields(holder: object, known: readonly string[]): void {
    for (const [key, value] of Object.entries(holder)) {
      if (known.includes(key)) continue;
      const place = this.origins.get(holder, key) ?? this.top;
      const meant = known.find((field) => field === OTHER_NAMES.get(key)) ?? closest(key, known);
      const mend = didYouMean(meant, adviceOn(key, value, known));
      this.problems.error(place, `Unknown field ${quoted(key.trim())}. ${mend}`);
      Reflect.deleteProperty(holder, key);
      // The exit does have a word, though not under that name.
      if (isWalkable(key) && known.includes("word")) this.cut.add(holder);
      if (meant === undefined || Object.hasOwn(holder, meant)) continue;
      Reflect.set(holder, meant, value);
      this.origins.set(holder, meant, place);
    }
  }

  private remove(step: Step | undefined): void {
    if (!step) return;
    const { holder, key } = step;
    this.cut.add(holder);
    if (!Array.isArray(holder)) Reflect.deleteProperty(holder, key);
    else this.holes.set(holder, (this.holes.get(holder) ?? new Set<number>()).add(Number(key)));
  }

  private closeUp(items: unknown[], holes: ReadonlySet<number>): void {
    let kept = 0;
    for (const [index, item] of items.entries()) {
      if (holes.has(index)) continue;
      this.origins.set(items, kept, this.origins.get(items, index) ?? this.top);
      items[kept++] = item;
    }
    items.length = kept;
  }
}

/** The level, less whatever was reported as wrong with it. */
export function validate(
  document: object,
  origins: Origins,
  top: Place,
  problems: Problems,
): Level | undefined {
  const pruner = new Pruner(origins, top, problems);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const result = v.safeParse(level, document);
    if (result.success) return result.output;
    pruner.prune(result.issues);
  }
  return undefined;
}
