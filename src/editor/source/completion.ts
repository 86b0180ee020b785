import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Text } from "@codemirror/state";
import { ROLES } from "../../formats/build/site.ts";
import { EXIT_WORDS } from "../../formats/editing/edit.ts";
import type { LevelOutline } from "../../formats/editing/outline.ts";
import { levelJsonSchema } from "../../formats/level/json-schema.ts";
import { sectionOf } from "../../formats/level/level-files.ts";
import { isTableName } from "../../formats/level/schema.ts";
import { entriesOf } from "../../formats/level/table.ts";
import { type CursorPath, cursorPath } from "./cursor-path.ts";

type Schema = ReturnType<typeof levelJsonSchema>;

const SCHEMA = levelJsonSchema();
const WORD = /[\p{L}\p{N}_$-]*$/u;

const ENTITIES = "objects doors characters adventurers";
/** The sections whose ids each field may name. */
const NAMED = Object.entries({
  rooms: "start bolt visit visited occupied haunts round",
  objects: "key item has parts needs deposited dropped worn swap",
  doors: "door",
  endings: "ending end",
  "rooms endings": "exits",
  "awards journeys": "award awarded",
  counters: "counter count set",
  [ENTITIES]:
    "it open close lock unlock locked on off move remove machine tagged following tempted join shows",
  [`rooms ${ENTITIES}`]: "in near walk toward stash douse lit deposit",
  [`rooms endings ${ENTITIES}`]: "to",
});

/** Every form that a value may take. A list counts as the forms of its entries. */
function formsOf(schema: Schema | boolean | undefined, seen = new Set<Schema>()): Schema[] {
  if (typeof schema !== "object" || seen.has(schema)) return [];
  seen.add(schema);
  const { $ref, anyOf = [], items } = schema;
  const others = [$ref && SCHEMA.$defs?.[$ref.replace(/.*\//, "")], ...anyOf, items].flat();
  return [schema, ...others.flatMap((other) => formsOf(other || undefined, seen))];
}

function formsAt(keys: readonly string[]): Schema[] {
  const within = (forms: Schema[], key: string): Schema[] =>
    forms.flatMap(({ properties = {}, additionalProperties }) =>
      formsOf(Object.hasOwn(properties, key) ? properties[key] : additionalProperties),
    );
  return keys.reduce(within, [SCHEMA]);
}

function keysAt(keys: readonly string[], forms: readonly Schema[], isRow: boolean): Completion[] {
  if (keys.at(-1) === "exits" && !isRow) return EXIT_WORDS.map((label) => ({ label, apply: `${label}: ` }));
  return forms.flatMap(({ properties = {} }) =>
    Object.entries(properties).map(([label, field]) => ({
      label,
      apply: `${label}: `,
      info: typeof field === "object" ? field.description : undefined,
    })),
  );
}

function idsFor(keys: readonly string[], outline: LevelOutline): Completion[] {
  const isExit = keys.at(-2) === "exits" && keys.length === 4;
  const field =
    isExit || (keys[2] === "exits" && keys.at(-1) === "to" && keys.length <= 5) ? "exits" : keys.at(-1);
  const sections = NAMED.find(([, fields]) => fields.split(" ").includes(field ?? ""))?.[0].split(" ") ?? [];
  const ids = sections.flatMap((section): Completion[] =>
    section === "rooms"
      ? [...outline.rooms.values()].map(({ id, name }) => ({ label: id, detail: name }))
      : entriesOf<unknown>(Reflect.get(outline.level, section)).map(([label]) => ({
          label,
          detail: section.slice(0, -1),
        })),
  );
  return sections.includes("adventurers") ? [...ids, ...ROLES.map((label) => ({ label, boost: -1 }))] : ids;
}

function valuesAt(
  keys: readonly string[],
  forms: readonly Schema[],
  outline: LevelOutline | undefined,
): Completion[] {
  const choices = forms.flatMap((form) => form.enum ?? (form.type === "boolean" ? [true, false] : []));
  const takesWord = forms.some(({ type, enum: listed }) => !listed && [type].flat().includes("string"));
  return [
    ...choices.map((choice) => ({ label: String(choice) })),
    ...(takesWord && outline ? idsFor(keys, outline) : []),
  ];
}

/** What may be typed at a place in one of a level's files: fields and choices from the schema, and the world's ids. */
export function completionsAt(
  file: string,
  path: CursorPath,
  outline: LevelOutline | undefined,
): Completion[] {
  const section = isTableName(path.keys[0] ?? "") ? undefined : sectionOf(file);
  const keys = section ? [section, ...path.keys] : path.keys;
  const forms = formsAt(keys);
  const all = [
    ...(path.takesKey ? keysAt(keys, forms, path.takesValue) : []),
    ...(path.takesValue ? valuesAt(keys, forms, outline) : []),
  ];
  return [...new Map(all.map((one) => [one.label, one])).values()];
}

function* linesAbove(doc: Text, number: number): Generator<string> {
  for (let above = number - 1; above > 0; above--) yield doc.line(above).text;
}

export function complete(
  { state: { doc }, pos, explicit }: CompletionContext,
  file: string,
  outline: LevelOutline | undefined,
): CompletionResult | null {
  const line = doc.lineAt(pos);
  const typed = line.text.slice(0, pos - line.from);
  const word = WORD.exec(typed)?.[0].replace(/^-+/, "") ?? "";
  const before = typed.slice(0, typed.length - word.length);
  const path = word !== "" || explicit ? cursorPath(linesAbove(doc, line.number), before) : undefined;
  return path
    ? {
        from: pos - word.length,
        options: completionsAt(file, path, outline),
        validFor: /^[\p{L}\p{N}_$-]*$/u,
      }
    : null;
}
