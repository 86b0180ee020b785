/** A queue that gives the entry with the lowest rank first, and the oldest among equals. Ranks are small whole numbers. */
export class Buckets<Entry> {
  private readonly buckets: ({ entries: Entry[]; next: number } | undefined)[] = [];
  /** The rank of the entry last taken, unless a lower one has come since. */
  lowest = 0;

  add(entry: Entry, rank: number): void {
    const bucket = this.buckets[rank];
    if (bucket) bucket.entries.push(entry);
    else this.buckets[rank] = { entries: [entry], next: 0 };
    this.lowest = Math.min(this.lowest, rank);
  }

  take(): Entry | undefined {
    for (; this.lowest < this.buckets.length; this.lowest++) {
      const bucket = this.buckets[this.lowest];
      if (bucket && bucket.next < bucket.entries.length) return bucket.entries[bucket.next++];
    }
    return undefined;
  }
}
