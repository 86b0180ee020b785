import type { WingPlot } from "../plot.ts";
import type {
  Control,
  Drum,
  Mirror,
  Plate,
  PuzzleGate,
  PuzzleRay,
  PuzzleSetting,
  PuzzleWay,
  SettingKind,
  WingPuzzle,
} from "./puzzle.ts";

/** The control that teaches a rule stands no further than this from the entrance. */
export const LESSON_DEPTH = 2;

const GATE_KINDS: readonly PuzzleGate["kind"][] = ["set", "weighted", "lit", "focused", "sealed", "grille"];

function mixed(digest: number, number: number | undefined): number {
  return number === undefined ? digest : (Math.imul(digest, 31) + number) | 0;
}

/**
 * A puzzle being proposed. Every choice in it is read from a list of numbers, its genes, so that changing one of
 * them gives a puzzle that differs in one place.
 */
export class Draft implements WingPuzzle {
  readonly ways: PuzzleWay[];
  readonly settings: PuzzleSetting[] = [];
  readonly controls: Control[] = [];
  readonly plates: Plate[] = [];
  readonly drums: Drum[] = [];
  readonly mirrors: Mirror[] = [];
  round: readonly number[] = [];
  beacon?: PuzzleRay;
  /** How many of the genes have been read. */
  genesRead = 0;
  /** It wanted a place or a doorway, and there was none. */
  isCramped = false;
  private readonly taken = new Set<number>();

  constructor(
    readonly plot: WingPlot,
    readonly isForTwo: boolean,
    private readonly genes: readonly number[],
  ) {
    this.ways = plot.links.slice();
  }

  /** Many a changed gene changes nothing. This tells, nearly always, whether two drafts on one plot differ. */
  get digest(): number {
    let digest = this.ways.length;
    const mix = (first: number, second?: number, third?: number): void => {
      digest = mixed(mixed(mixed(digest, first), second), third);
    };
    for (const { from, to, side, backSide, gate } of this.ways) {
      mix(from, to, side);
      mix(backSide, gate ? GATE_KINDS.indexOf(gate.kind) : -1);
      if (gate?.kind === "set") mix(gate.setting, gate.values);
      else if (gate?.kind === "weighted") mix(gate.group);
      else if (gate?.kind === "focused") mix(gate.lens);
    }
    for (const { place, setting, to = -1 } of this.controls) mix(place, setting, to);
    for (const { place, group } of this.plates) mix(place, group);
    for (const { place, feed, outs } of this.mirrors) {
      mix(place, feed);
      for (const out of outs) mix(out);
    }
    mix(this.beacon?.place ?? 0, this.beacon?.side ?? 0, Number(this.isCramped));
    return digest;
  }

  gene(): number {
    return this.genes[this.genesRead++] ?? 0;
  }

  below(bound: number): number {
    return this.gene() % bound;
  }

  /** The chosen one, or the next after it that fits, so that one choice seldom disturbs another. */
  choose<T>(choices: readonly T[], fits: (choice: T) => boolean = () => true): T | undefined {
    const gene = this.gene();
    for (let step = 0; step < choices.length; step++) {
      const choice = choices[(gene + step) % choices.length] as T;
      if (fits(choice)) return choice;
    }
    this.isCramped = true;
    return undefined;
  }

  isFree(place: number): boolean {
    return !this.taken.has(place) && this.plot.floors.includes(place);
  }

  take(place: number): void {
    this.taken.add(place);
  }

  /** A room for a mechanism to have to itself. The first of a puzzle is near the entrance. */
  room(fits: (place: number) => boolean = () => true): number {
    const { floors, depth } = this.plot;
    const isFirst = this.taken.size === 0;
    const choices = isFirst ? floors.filter((place) => (depth[place] ?? 0) <= LESSON_DEPTH) : floors;
    const place = this.choose(choices, (one) => !this.taken.has(one) && fits(one)) ?? 0;
    this.take(place);
    return place;
  }

  setting(kind: SettingKind, size: number): number {
    return this.settings.push({ kind, size }) - 1;
  }

  canBeGated({ from, to, gate }: PuzzleWay): boolean {
    return !gate && this.plot.floors.includes(from) && this.plot.floors.includes(to);
  }

  /** Hangs a gate in one of the doorways that have none. */
  gate(gate: PuzzleGate): void {
    const way = this.choose(this.ways, (one) => this.canBeGated(one));
    if (way) this.hang(way, gate);
  }

  /** The same, half of the time. */
  perhaps(gate: PuzzleGate): void {
    if (this.below(2)) this.gate(gate);
    else this.gene();
  }

  /** A way that is not yet one of the puzzle's, because it is through a wall, becomes one. */
  hang(way: PuzzleWay, gate: PuzzleGate): void {
    const { from, to, side, backSide, isFold = false } = way;
    const index = this.ways.indexOf(way);
    this.ways[index < 0 ? this.ways.length : index] = { from, to, side, backSide, gate, isFold };
  }

  /** The ways that could be made through walls: those that have no fold or other opening in them already. */
  breaches(): PuzzleWay[] {
    const used: number[] = [];
    for (const { from, to, side, backSide } of this.ways.slice(this.plot.links.length))
      used.push(4 * from + side, 4 * to + backSide);
    return this.plot.walls.filter(
      ({ from, to, side, backSide }) => !used.includes(4 * from + side) && !used.includes(4 * to + backSide),
    );
  }
}
