import { across, type Control, type Mirror, type PuzzleGate, type WingPuzzle } from "./puzzle.ts";

const UNKNOWN = -1;
export const NO_CHANGE = -1;
const ADMITS_LIGHT: readonly PuzzleGate["kind"][] = ["lit", "focused", "grille"];

/** A mirror is silvered on both faces, so it joins the two sides that it was set for, and the other two as well. */
function reflected({ feed }: Mirror, out: number, side: number): number {
  return side ^ feed ^ out;
}

/**
 * A puzzle's machinery. All its settings together are one number, and so are the gates that stand open: one bit
 * for each, in the order of the ways.
 */
export class Works {
  /** How many ways the settings can stand. */
  readonly count: number;
  /** Each way's bit. It is 0 for a way with no gate. */
  readonly bits: number[] = [];
  private readonly strides: number[] = [];
  /** For each place, the gates that a lens there opens. */
  private readonly focusedAt: number[];
  private readonly groups: number;
  private readonly known: number[];

  constructor(readonly puzzle: WingPuzzle) {
    let count = 1;
    for (const { size } of puzzle.settings) {
      this.strides.push(count);
      count *= size;
    }
    this.count = count;
    let gates = 0;
    this.focusedAt = new Array(puzzle.plot.rooms.length).fill(0);
    for (const { gate } of puzzle.ways) {
      const bit = gate ? 1 << gates++ : 0;
      this.bits.push(bit);
      if (gate?.kind === "focused") this.focusedAt[gate.lens] = (this.focusedAt[gate.lens] ?? 0) | bit;
    }
    this.groups = puzzle.plates.reduce((most, { group }) => Math.max(most, group + 1), 0);
    this.known = new Array(count << this.groups).fill(UNKNOWN);
  }

  valueOf(settings: number, setting: number): number {
    return ((settings / (this.strides[setting] ?? 1)) | 0) % (this.puzzle.settings[setting]?.size ?? 1);
  }

  settingsOf(values: readonly number[]): number {
    return values.reduce((sum, value, setting) => sum + value * (this.strides[setting] ?? 0), 0);
  }

  /** The settings once a control has been worked. */
  after(settings: number, { setting, from, to }: Control): number {
    const value = this.valueOf(settings, setting);
    const next = to ?? (value + 1) % (this.puzzle.settings[setting]?.size ?? 1);
    if (next === value || (from ?? value) !== value) return NO_CHANGE;
    return settings + (next - value) * (this.strides[setting] ?? 0);
  }

  /** The groups of plates, as bits, that a cask holds down. */
  weighedByCasks(settings: number): number {
    const { controls, plates } = this.puzzle;
    let groups = 0;
    for (const { place, setting, from } of controls) {
      if (from !== this.valueOf(settings, setting)) continue;
      for (const plate of plates) if (plate.place === place) groups |= 1 << plate.group;
    }
    return groups;
  }

  /** The gates that are open, while adventurers stand on these groups of plates. */
  opened(settings: number, trodden: number): number {
    const key = (settings << this.groups) | trodden;
    if (this.known[key] === UNKNOWN) this.known[key] = this.openedBy(settings, trodden);
    return this.known[key] ?? 0;
  }

  private openedBy(settings: number, trodden: number): number {
    const { ways } = this.puzzle;
    const weighed = trodden | this.weighedByCasks(settings);
    let open = 0;
    for (let index = 0; index < ways.length; index++) {
      const gate = ways[index]?.gate;
      const isOpen =
        gate?.kind === "set"
          ? (gate.values >> this.valueOf(settings, gate.setting)) & 1
          : gate?.kind === "weighted" && (weighed >> gate.group) & 1;
      if (isOpen) open |= this.bits[index] ?? 0;
    }
    return open | this.shine(settings, open);
  }

  /** The gates that the beam opens, while these others are open. `visit` is told of each place that it comes into. */
  shine(settings: number, open: number, visit?: (place: number) => void): number {
    const { ways, beacon, mirrors } = this.puzzle;
    if (!beacon) return 0;
    let lit = 0;
    let { place, side } = beacon;
    do {
      const index = this.wayOut(place, side, open);
      const way = ways[index];
      if (!way) break;
      const entry = way.from === place ? way.backSide : way.side;
      place = way.from === place ? way.to : way.from;
      lit |= (way.gate?.kind === "lit" ? (this.bits[index] ?? 0) : 0) | (this.focusedAt[place] ?? 0);
      visit?.(place);
      const mirror = mirrors.find((one) => one.place === place);
      const out = mirror?.outs[mirror.setting === undefined ? 0 : this.valueOf(settings, mirror.setting)];
      side = mirror && out !== undefined ? reflected(mirror, out, entry) : across(entry);
    } while (place !== beacon.place || side !== beacon.side);
    return lit;
  }

  /** The way by which light can leave a place on a side. A light-gate opens to it. */
  private wayOut(place: number, side: number, open: number): number {
    return this.puzzle.ways.findIndex(
      (way, index) =>
        ((way.from === place && way.side === side) || (way.to === place && way.backSide === side)) &&
        (!way.gate || ADMITS_LIGHT.includes(way.gate.kind) || open & (this.bits[index] ?? 0)),
    );
  }
}
