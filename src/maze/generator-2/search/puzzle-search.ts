import type { Board, BoardExit, BoardSpace } from "./board.ts";
import type { Control } from "./puzzle.ts";
import { NO_CHANGE } from "./works.ts";

/** The other adventurer's space, while she follows the one in play. With one adventurer it is always this. */
export const FOLLOWING = -1;
const UNREACHED = -1;

export interface PuzzlePosition {
  readonly settings: number;
  /** How far the watchman is along his round. */
  readonly beat: number;
  readonly space: number;
  readonly other: number;
}

const OUTSET: PuzzlePosition = { settings: 0, beat: 0, space: 0, other: FOLLOWING };

/** Going through an exit, working a control, or one of these. To `send` the other through an exit is an order. */
export type PuzzleMove =
  BoardExit | Control | { readonly send: BoardExit } | "switch" | "follow" | "stay" | "wait";

/**
 * A working is the use of a control, or the passing of a gate that a plate holds open. To give a crank three turns
 * is three workings, but only one idea.
 */
export type Measure = "moves" | "workings" | "ideas";

export interface SolutionStep {
  readonly move: PuzzleMove;
  readonly before: PuzzlePosition;
  readonly after: PuzzlePosition;
}

type Visit = (move: PuzzleMove, settings: number, space: number, other: number, isWorking: boolean) => void;

/** Every position that can be reached from one, with the least that it costs to get there. */
export class PuzzleSearch {
  /** Positions by number, the cheapest first. */
  private readonly order: number[] = [];
  /** For each position's number: one more than its cost, and the position that it was reached from. */
  private readonly costs: number[];
  private readonly previous: number[];
  /** Every move, as the position before it and the position after. */
  private readonly steps: number[] = [];
  /** For each space, the cheapest position in which the player is there. */
  private readonly firsts: number[];
  private readonly others: number;
  private readonly beats: number;

  /** With `until`, it stops on reaching that space, and is good only for the way there. */
  constructor(
    private readonly board: Board,
    private readonly measure: Measure,
    { settings, beat, space, other }: PuzzlePosition = OUTSET,
    until?: number,
  ) {
    this.others = board.isForTwo ? board.spaces.length + 1 : 1;
    this.firsts = new Array(board.spaces.length).fill(UNREACHED);
    this.beats = board.round.length || 1;
    const count = board.works.count * this.beats * board.spaces.length * this.others;
    // Most boards are tiny, and a typed array is slow to make.
    this.costs = new Array(count).fill(0);
    this.previous = new Array(count);
    this.spread(this.numberOf(settings, beat, space, other), until);
  }

  private numberOf(settings: number, beat: number, space: number, other: number): number {
    return ((settings * this.beats + beat) * this.board.spaces.length + space) * this.others + other + 1;
  }

  private spaceIn(number: number): number {
    return ((number / this.others) | 0) % this.board.spaces.length;
  }

  private positionOf(number: number): PuzzlePosition {
    const rest = (number / (this.others * this.board.spaces.length)) | 0;
    return {
      settings: (rest / this.beats) | 0,
      beat: rest % this.beats,
      space: this.spaceIn(number),
      other: (number % this.others) - 1,
    };
  }

  /** The watchman takes his turn. Whoever he meets, before his step or after it, is shown to the entrance. */
  private afterWatch(beat: number, settings: number, space: number, other: number): number {
    const { round } = this.board;
    if (round.length === 0) return this.numberOf(settings, 0, space, other);
    const next = (beat + 1) % this.beats;
    const isCaught = round[beat] === space || round[next] === space;
    return this.numberOf(settings, next, isCaught ? 0 : space, other);
  }

  private spread(start: number, until: number | undefined): void {
    const { costs, previous, steps, firsts, order } = this;
    const countsMoves = this.measure === "moves";
    const walker = { from: start, beat: 0, level: 1, cheap: [start], dear: [] as number[] };
    const visit: Visit = (_, settings, space, other, isWorking) => {
      const { from, level } = walker;
      const to = this.afterWatch(walker.beat, settings, space, other);
      const cost = isWorking || countsMoves ? level + 1 : level;
      if (until === undefined) steps.push(from, to);
      const known = costs[to] ?? 0;
      if (known !== 0 && known <= cost) return;
      costs[to] = cost;
      previous[to] = from;
      (cost === level ? walker.cheap : walker.dear).push(to);
    };
    costs[start] = 1;
    for (; walker.cheap.length > 0; walker.level++, walker.cheap = walker.dear, walker.dear = []) {
      for (const from of walker.cheap) {
        if (costs[from] !== walker.level) continue;
        const position = this.positionOf(from);
        order.push(from);
        if (firsts[position.space] === UNREACHED) firsts[position.space] = from;
        if (position.space === until) return;
        walker.from = from;
        walker.beat = position.beat;
        this.eachMove(position, visit);
      }
    }
  }

  /** The gates that are open in a position. */
  openIn({ settings, space, other }: PuzzlePosition): number {
    const { works, spaces } = this.board;
    const trodden = (spaces[space]?.treads ?? 0) | (other === FOLLOWING ? 0 : (spaces[other]?.treads ?? 0));
    return works.opened(settings, trodden);
  }

  private eachMove(position: PuzzlePosition, visit: Visit): void {
    const { works, spaces, round, isForTwo } = this.board;
    const { settings, space, other } = position;
    const { exits, controls } = spaces[space] as BoardSpace;
    const open = this.openIn(position);
    const isTogether = isForTwo && (other === FOLLOWING || other === space);
    for (const exit of exits) {
      if (exit.bit !== 0 && (open & exit.bit) === 0) continue;
      visit(exit, settings, exit.to, other, exit.isWeighted);
      if (isTogether) visit({ send: exit }, settings, space, exit.to, exit.isWeighted);
    }
    for (const control of controls) {
      for (let next = works.after(settings, control); next !== NO_CHANGE && next !== settings; ) {
        visit(control, next, space, other, true);
        next = this.measure === "ideas" ? works.after(next, control) : NO_CHANGE;
      }
    }
    if (round.length > 0) visit("wait", settings, space, other, false);
    if (!isForTwo) return;
    if (other === FOLLOWING) visit("stay", settings, space, space, false);
    else if (other === space) visit("follow", settings, space, FOLLOWING, false);
    else visit("switch", settings, other, space, false);
  }

  get size(): number {
    return this.order.length;
  }

  /** Undefined for a space that cannot be reached. */
  costOf(space: number): number | undefined {
    const first = this.firsts[space] ?? UNREACHED;
    return first === UNREACHED ? undefined : (this.costs[first] ?? 0) - 1;
  }

  positions(): PuzzlePosition[] {
    return this.order.map((number) => this.positionOf(number));
  }

  /** Every move that can be made in a position, and the position that it leads to. */
  movesFrom(before: PuzzlePosition): SolutionStep[] {
    const steps: SolutionStep[] = [];
    this.eachMove(before, (move, settings, space, other) => {
      steps.push({
        move,
        before,
        after: this.positionOf(this.afterWatch(before.beat, settings, space, other)),
      });
    });
    return steps;
  }

  /** The cheapest way to a space. */
  wayTo(space: number): SolutionStep[] {
    const way: SolutionStep[] = [];
    for (let to = this.firsts[space] ?? UNREACHED; to !== UNREACHED && to !== this.order[0]; ) {
      const from = this.previous[to] ?? UNREACHED;
      const leadsThere = ({ after }: SolutionStep): boolean =>
        this.numberOf(after.settings, after.beat, after.space, after.other) === to;
      way.push(this.movesFrom(this.positionOf(from)).find(leadsThere) as SolutionStep);
      to = from;
    }
    return way.reverse();
  }

  /** Whether the space can still be reached from every position. */
  alwaysLeadsTo(space: number): boolean {
    const { order, steps } = this;
    const leads = new Array<number>(this.costs.length).fill(0);
    let unproved = order.length;
    for (const number of order) {
      if (this.spaceIn(number) !== space) continue;
      leads[number] = 1;
      unproved--;
    }
    for (let before = Number.POSITIVE_INFINITY; unproved > 0 && unproved < before; ) {
      before = unproved;
      // Out from the start and back again, since the proof spreads both ways.
      for (let index = 2 - steps.length; index < steps.length; index += 2) {
        const at = Math.abs(index);
        const from = steps[at] ?? 0;
        if (leads[from] || !leads[steps[at + 1] ?? 0]) continue;
        leads[from] = 1;
        unproved--;
      }
    }
    return unproved === 0;
  }
}
