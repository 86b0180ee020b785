/** Values that move toward their goals at a steady rate. One that was not asked for in the last frame jumps. */
export class Easing {
  private before = new Map<string, number>();
  private now = new Map<string, number>();
  private step = 0;

  /** Begins a frame of this length. */
  advance(seconds: number): void {
    [this.before, this.now] = [this.now, new Map()];
    this.step = seconds;
  }

  clear(): void {
    this.before.clear();
    this.now.clear();
  }

  /** As it was in the last frame. */
  last(key: string): number | undefined {
    return this.before.get(key);
  }

  /** It takes `seconds` to move by 1. With a `period` it only ever goes forward, as a wheel on a ratchet does. */
  toward(key: string, goal: number, seconds: number, period = 0): number {
    const last = this.before.get(key) ?? goal;
    const from = last > goal ? last - period : last;
    const most = this.step / seconds;
    const value = Math.min(from + most, Math.max(from - most, goal));
    this.now.set(key, value);
    return value;
  }
}
