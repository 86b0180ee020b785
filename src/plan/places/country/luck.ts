/** A whole number that is always the same for the same text. */
export function seedOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 8;
}

/** A repeatable run of numbers. It is for the lie of the land alone, never for play. */
export class Luck {
  constructor(private bits: number) {}

  /** From 0 to 1. */
  next(): number {
    this.bits = (this.bits + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.bits ^ (this.bits >>> 15), this.bits | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  between(least: number, most: number): number {
    return least + this.next() * (most - least);
  }

  /** Up to so much either way. */
  within(most: number): number {
    return this.between(-most, most);
  }

  angle(): number {
    return this.within(Math.PI);
  }

  pick<One>(choices: readonly [One, ...One[]]): One {
    return choices[Math.floor(this.next() * choices.length)] ?? choices[0];
  }
}
