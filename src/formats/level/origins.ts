import type { Place } from "../problems.ts";
import { storedKey, type Table, tableOf } from "./table.ts";

/** Keys and list positions, from the top of a level document down to one value. */
export type Path = readonly (string | number)[];
export type Locate = (path: Path) => Place;

/** An entry of a table, and where it was written. */
export interface Placed<Value> {
  readonly key: string;
  readonly value: Value;
  readonly place: Place;
}

/** Where each value of a document was written. A list's positions are kept as keys, as a mapping's are. */
export class Origins {
  private readonly places = new Map<object, Map<string, Place>>();

  set(holder: object, key: string | number, place: Place): void {
    const places = this.places.get(holder) ?? new Map<string, Place>();
    this.places.set(holder, places.set(String(key), place));
  }

  get(holder: object, key: string | number): Place | undefined {
    return this.places.get(holder)?.get(String(key));
  }

  /** Makes a table, and notes where each of its entries came from. Undefined if there are none. */
  table<Value>(entries: readonly Placed<Value>[]): Table<Value> | undefined {
    if (entries.length === 0) return undefined;
    const table = tableOf(entries.map(({ key, value }) => [key, value]));
    for (const { key, place } of entries) this.set(table, storedKey(key), place);
    return table;
  }

  /** A step that a shorthand leaves out, such as position 0 of a list of one, is passed over. */
  locator(root: object, top: Place): Locate {
    return (path) => {
      let place = top;
      let holder: unknown = root;
      for (const step of path) {
        if (typeof holder !== "object" || holder === null) break;
        const key = typeof step === "string" ? storedKey(step) : step;
        const found = this.get(holder, key);
        if (!found) continue;
        place = found;
        holder = Reflect.get(holder, key);
      }
      return place;
    };
  }
}
