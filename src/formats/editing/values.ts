/** A level document as plain values, which are never changed in place. */
import type { Path } from "../level/origins.ts";
import { entriesOf, isMapping, storedKey } from "../level/table.ts";

export type FieldValues = Readonly<Record<string, unknown>>;

export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  if (!isMapping(one) || !isMapping(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => isSame(ownValue(one, key), ownValue(other, key)));
}

function ownValue(mapping: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(mapping, key) ? mapping[key] : undefined;
}

/** By a key as its author wrote it. */
export function lookUp<Value>(
  table: Readonly<Record<string, Value>> | undefined,
  key: string,
): Value | undefined {
  return table && (ownValue(table, storedKey(key)) as Value | undefined);
}

/** Without the keys that have no value. */
export function givenEntries(mapping: FieldValues): [string, unknown][] {
  return entriesOf(mapping).filter(([, value]) => value !== undefined);
}

/** Changes the value at a path. A step that a shorthand leaves out is passed over, as in `Origins`. */
export function changedAt<Root>(root: Root, path: Path, change: (value: unknown) => unknown): Root {
  const [step, ...rest] = path;
  if (step === undefined) return change(root) as Root;
  if (typeof step === "number" && Array.isArray(root))
    return root.with(step, changedAt(root[step], rest, change)) as Root;
  const value = typeof step === "string" && isMapping(root) ? lookUp(root, step) : undefined;
  if (value === undefined) return changedAt(root, rest, change);
  return { ...root, [storedKey(String(step))]: changedAt(value, rest, change) };
}
