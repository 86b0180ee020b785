/**
 * The building blocks of the level schema. Every scalar arrives as the text that its author typed, so that
 * `007` and `no` stay as they are. Each message says what was expected, and `validate` words the problem.
 */
import * as v from "valibot";
import { isMapping, type Table } from "./table.ts";

export type FieldSchema<Output> = v.GenericSchema<unknown, Output>;
export type OneOrMore<Value> = Value | readonly Value[];

export const CHOICE_SEPARATOR = ", ";

export const text = v.string("some text");
export const word = v.pipe(v.string("a name or a word"), v.trim(), v.nonEmpty("a name or a word"));

export const whole = v.pipe(
  v.string("a whole number"),
  v.regex(/^[+-]?\d{1,9}$/, "a whole number"),
  v.transform(Number),
  v.number(),
  v.integer(),
);

export function between(least: number, most: number): FieldSchema<number> {
  const expected = `a number from ${least} to ${most}`;
  return v.pipe(whole, v.minValue(least, expected), v.maxValue(most, expected));
}

export const flag = v.pipe(
  v.string("true or false"),
  v.regex(/^(true|false|yes|no)$/i, "true or false"),
  v.transform((typed) => /^(true|yes)$/i.test(typed)),
  v.boolean(),
);

export function choice<const Option extends string>(options: readonly Option[]): FieldSchema<Option> {
  const choices = options.join(CHOICE_SEPARATOR);
  return v.pipe(v.string(`one of ${choices}`), v.toLowerCase(), v.picklist(options, choices));
}

export function list<Item>(item: FieldSchema<Item>): FieldSchema<readonly Item[]> {
  return v.array(item, "a list, with a dash before each entry");
}

function mapping<Output>(schema: FieldSchema<Output>, expected: string): FieldSchema<Output> {
  return v.pipe(v.custom<unknown>(isMapping, expected), schema);
}

export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): FieldSchema<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries);
  const schema = v.strictObject(entries, names.join(CHOICE_SEPARATOR));
  return mapping(schema, `fields, such as "${names[0]}: …"`);
}

export function table<Value>(value: FieldSchema<Value>): FieldSchema<Table<Value>> {
  return mapping(v.record(v.string(), value), "entries that each start with a name and a colon");
}

/** A field that may be left out, and what an editor says of it. */
export function optional<Output>(
  schema: FieldSchema<Output>,
  description: string,
): v.OptionalSchema<FieldSchema<Output>, undefined> {
  return v.optional(v.pipe(schema, v.description(description)));
}

/** Picks the form from the look of the value, so that a mistake is reported against the form that was meant. */
export function either<One, Other>(
  isOne: (input: unknown) => boolean,
  one: FieldSchema<One>,
  other: FieldSchema<Other>,
): FieldSchema<One | Other> {
  const both = v.union([one, other], "a value");
  return v.lazy((input) => {
    if (input === undefined) return both;
    return isOne(input) ? one : other;
  });
}

export function shortOrFull<Short, Full>(
  short: FieldSchema<Short>,
  full: FieldSchema<Full>,
): FieldSchema<Short | Full> {
  return either((input) => typeof input === "string", short, full);
}

export function oneOrMore<Item>(item: FieldSchema<Item>): FieldSchema<OneOrMore<Item>> {
  return either(Array.isArray, list(item), item);
}

export function isList<Item>(value: OneOrMore<Item>): value is readonly Item[] {
  return Array.isArray(value);
}

export function listed<Item>(value: OneOrMore<Item> | undefined): readonly Item[] {
  if (value === undefined) return [];
  return isList(value) ? value : [value];
}

export const words = oneOrMore(word);
