import type { State } from "../rules/state.ts";
import { Buckets } from "./buckets.ts";

/** The cost of what cannot be ruled out, though no plain way to it is known. */
export const SOMEHOW = 12;
/** The same, where a plain way is known and should be taken however long it is. */
export const LAST_RESORT = 100;

/** Something that may come to be so. Once it has, it is taken to stay so. */
export interface Need<Label> {
  readonly label?: Label;
  readonly ways: NeededWay<Label>[];
  readonly usedBy: NeededWay<Label>[];
  /** The reckoning that last met it, and by which way. Without a way, it was so already. */
  metIn: number;
  metBy?: NeededWay<Label>;
}

/** Meets one need, once all of these others have been met. */
export interface NeededWay<Label> {
  readonly meets: Need<Label>;
  readonly needs: readonly Need<Label>[];
  /** About how many moves it takes. */
  readonly cost: number;
  countedIn: number;
  unmet: number;
}

export interface Definition<Label> {
  /** Adds a way to meet the need. */
  way(cost: number, ...needs: readonly Need<Label>[]): void;
  /** Says how to tell that it is so already. */
  already(test: (state: State) => boolean): void;
}

/** A graph of needs, each made when it is first asked for, and a reckoning of which can be met from a given state. */
export class Needs<Label> {
  /** How many ways and tests the reckonings have gone through. */
  work = 0;
  private readonly named = new Map<unknown, Need<Label>>();
  private readonly pending: (() => void)[] = [];
  private readonly tests: { need: Need<Label>; test: (state: State) => boolean }[] = [];
  private readonly free: NeededWay<Label>[] = [];
  private reckoning = 0;

  /** It is defined later, since needs lead round in circles and along chains of thousands. A key of null is never shared. */
  need(key: unknown, label: Label | undefined, define: (definition: Definition<Label>) => void): Need<Label> {
    const known = this.named.get(key);
    if (known) return known;
    const need: Need<Label> = { label, ways: [], usedBy: [], metIn: 0, metBy: undefined };
    if (key !== null) this.named.set(key, need);
    this.pending.push(() =>
      define({
        way: (cost, ...needs) => this.addWay(need, cost, needs),
        already: (test) => this.tests.push({ need, test }),
      }),
    );
    return need;
  }

  addWay(meets: Need<Label>, cost: number, needs: readonly Need<Label>[]): void {
    const way = { meets, needs, cost, countedIn: 0, unmet: 0 };
    this.work++;
    meets.ways.push(way);
    for (const need of needs) need.usedBy.push(way);
    if (needs.length === 0) this.free.push(way);
  }

  defineAll(): void {
    for (let define = this.pending.pop(); define; define = this.pending.pop()) define();
  }

  isMet(need: Need<Label>): boolean {
    return need.metIn === this.reckoning;
  }

  /** Meets all that can be met, the soonest first, until it comes to the goal. `given` are so already. */
  reckon(state: State, given: readonly Need<Label>[], goal: Need<Label>): void {
    const reckoning = ++this.reckoning;
    const queue = new Buckets<NeededWay<Label>>();
    const meet = (need: Need<Label>, by?: NeededWay<Label>): void => {
      if (need.metIn === reckoning) return;
      need.metIn = reckoning;
      need.metBy = by;
      this.work += need.usedBy.length;
      for (const way of need.usedBy) {
        if (way.countedIn !== reckoning) way.unmet = way.needs.length;
        way.countedIn = reckoning;
        if (--way.unmet === 0 && way.meets.metIn !== reckoning) queue.add(way, queue.lowest + way.cost);
      }
    };
    this.work += this.tests.length + this.free.length;
    for (const need of given) meet(need);
    for (const { need, test } of this.tests) if (test(state)) meet(need);
    for (const way of this.free) queue.add(way, way.cost);
    for (let way = queue.take(); way && goal.metIn !== reckoning; way = queue.take()) meet(way.meets, way);
  }

  /** The ways by which the last reckoning came to a need that it met, the last first. */
  planFor(goal: Need<Label>): Set<NeededWay<Label>> {
    const plan = new Set(goal.metBy ? [goal.metBy] : []);
    for (const { needs } of plan) for (const { metBy } of needs) if (metBy) plan.add(metBy);
    return plan;
  }
}
