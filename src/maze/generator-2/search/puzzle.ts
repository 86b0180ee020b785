import type { Link, WingPlot } from "../plot.ts";

/** What the search knows of a wing: numbers only. Its fixtures and doors are made from the same description. */
export interface WingPuzzle {
  readonly plot: WingPlot;
  /** The plot's links, in their order, and then any that the puzzle adds: folds, and openings in walls. */
  readonly ways: readonly PuzzleWay[];
  readonly settings: readonly PuzzleSetting[];
  readonly controls: readonly Control[];
  readonly plates: readonly Plate[];
  readonly drums: readonly Drum[];
  readonly mirrors: readonly Mirror[];
  readonly beacon?: PuzzleRay;
  /** The watchman's places, one for each turn of his round. */
  readonly round: readonly number[];
  readonly isForTwo: boolean;
}

/** A puzzle that can never be lost, and the place to be reached. It `isGood` if it meets its brief. */
export interface Design {
  readonly puzzle: WingPuzzle;
  readonly goal: number;
  readonly isGood: boolean;
}

export type SettingKind = "dial" | "tide" | "drum" | "bookend" | "cask" | "mirror";

/** Something that stands in one of several ways, counted from 0, where it starts. */
export interface PuzzleSetting {
  readonly kind: SettingKind;
  readonly size: number;
}

/** Working it moves a setting on by one, or sets it `to` a value. One with `from` is there only at that value. */
export interface Control {
  readonly place: number;
  readonly setting: number;
  readonly from?: number;
  readonly to?: number;
}

export type PuzzleGate =
  /** Open while the setting has one of these values, which are bits. */
  | { readonly kind: "set"; readonly setting: number; readonly values: number }
  /** Open while a plate of this group is weighed down. */
  | { readonly kind: "weighted"; readonly group: number }
  /** Open while the beam reaches it. */
  | { readonly kind: "lit" }
  /** Open while the beam crosses the place of its lens. It is made of bars, and never stops the beam itself. */
  | { readonly kind: "focused"; readonly lens: number }
  /** Shut until the wing is solved. The beam passes through a grille. */
  | { readonly kind: "sealed" | "grille" };

export interface PuzzleWay extends Link {
  readonly gate?: PuzzleGate;
  readonly isFold?: boolean;
}

export interface Plate {
  readonly place: number;
  readonly group: number;
}

/** A turning room. `doorways` has a bit for each side that is open before it has been turned. */
export interface Drum {
  readonly place: number;
  readonly setting: number;
  readonly doorways: number;
}

/** The beam as it leaves a place by a side. */
export interface PuzzleRay {
  readonly place: number;
  readonly side: number;
}

/** It meets the beam that comes in by side `feed`, and sends it out by one of `outs`. With two, it has a setting. */
export interface Mirror {
  readonly place: number;
  readonly feed: number;
  readonly outs: readonly number[];
  readonly setting?: number;
}

/** The places that have a lens. */
export function lensesOf({ ways }: WingPuzzle): number[] {
  const lenses: number[] = [];
  for (const { gate } of ways)
    if (gate?.kind === "focused" && !lenses.includes(gate.lens)) lenses.push(gate.lens);
  return lenses;
}

export function across(side: number): number {
  return side ^ 2;
}

/** A drum's doorways, after so many quarter turns to the right. */
export function doorwaysAfter({ doorways }: Pick<Drum, "doorways">, quarters: number): number {
  return ((doorways << quarters) | (doorways >> (4 - quarters))) & 15;
}
