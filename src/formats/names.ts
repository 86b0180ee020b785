import { editDistance } from "../world/spelling.ts";
import { quoted } from "./problems.ts";

const MAX_COMPARED_CHARACTERS = 40;
/** Bounds the search for suggestions in a huge world that is full of mistakes. */
const COMPARISONS_PER_WORLD = 400_000;

/** The form in which words and names are compared: lower case, single spaces, straight quotes. */
export function fold(text: string): string {
  if (/^[a-z\d]+$/.test(text)) return text;
  return text.trim().toLowerCase().replace(/\s+/g, " ").replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

/** The candidate that a misspelt word most likely meant, if any is close. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > MAX_COMPARED_CHARACTERS) return undefined;
  const wanted = word.toLowerCase();
  let best: string | undefined;
  let bound = Math.min(3, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) >= bound) continue;
    const distance = editDistance(wanted, candidate.toLowerCase());
    if (distance < bound) [best, bound] = [candidate, distance];
  }
  return best;
}

export function didYouMean(suggestion: string | undefined, otherwise: string): string {
  return suggestion === undefined ? otherwise : `Did you mean ${quoted(suggestion)}?`;
}

/** A set of ids, which are found in any letter case and keep their own spelling. */
export class Names<Value> {
  private readonly values = new Map<string, Value>();
  private readonly spellings = new Map<string, string>();
  private readonly twins = new Set<string>();
  private readonly lastNumbers = new Map<string, number>();
  private comparisonsLeft = COMPARISONS_PER_WORLD;

  add(id: string, value: Value): void {
    this.values.set(id, value);
    const folded = fold(id);
    if (!this.spellings.has(folded)) this.spellings.set(folded, id);
    else if (this.spellings.get(folded) !== id) this.twins.add(folded);
  }

  /** Whether two ids differ from this name only in case. */
  hasTwins(name: string): boolean {
    return this.twins.has(fold(name));
  }

  /** For an id spelt exactly. */
  get(id: string): Value | undefined {
    return this.values.get(id);
  }

  ids(): string[] {
    return [...this.values.keys()];
  }

  find(name: string): string | undefined {
    return this.values.has(name) ? name : this.spellings.get(fold(name));
  }

  suggest(name: string, fits: (value: Value) => boolean = () => true): string | undefined {
    if (this.comparisonsLeft <= 0) return undefined;
    this.comparisonsLeft -= this.values.size;
    const ids = [...this.values].filter(([, value]) => fits(value)).map(([id]) => id);
    return closest(name, ids);
  }

  /** `wanted`, or that with a number if it is taken. */
  unused(wanted: string): string {
    let id = wanted;
    for (let number = this.lastNumbers.get(wanted) ?? 2; this.values.has(id); number++) {
      id = `${wanted}-${number}`;
      this.lastNumbers.set(wanted, number);
    }
    return id;
  }
}
