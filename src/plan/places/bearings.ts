import { COMPASS, DIAGONALS } from "../../world/direction.ts";
import { wrapAngle } from "../measures.ts";

const EIGHTH_TURN = Math.PI / 4;
const WINDS = COMPASS.flatMap((side, index) => [side, DIAGONALS[index]]);
/** Where a word that names no direction would rather be, if no other way lies there. */
const LEANINGS: Readonly<Record<string, string>> = {
  forward: "north",
  right: "east",
  back: "south",
  left: "west",
  in: "north",
  out: "south",
};
/** Of two bearings that are as clear, one that is square to the compass is preferred by this angle. */
const SQUARENESS = 0.01;

function yawOfWind(word: string | undefined): number | undefined {
  const eighths = WINDS.indexOf(word ?? "");
  return eighths < 0 ? undefined : wrapAngle(-eighths * EIGHTH_TURN);
}

/** The bearing that is furthest from those taken, among the eight winds while any is free, and then between them. */
function clearest(taken: readonly number[]): number {
  const clearance = (yaw: number): number =>
    Math.min(2 * EIGHTH_TURN, ...taken.map((other) => Math.abs(wrapAngle(yaw - other))));
  const points = taken.length < 8 ? 8 : taken.length < 16 ? 16 : 32;
  const yaws = Array.from({ length: points }, (_, index) => wrapAngle((-index * 2 * Math.PI) / points));
  const worth = (yaw: number): number => clearance(yaw) + SQUARENESS * Math.abs(Math.cos(2 * yaw));
  return yaws.reduce((best, yaw) => (worth(yaw) > worth(best) + 1e-9 ? yaw : best));
}

/** Which way each of a room's ways lies, by its first word. A point of the compass lies in its true direction. */
export function bearingsOf(words: readonly (string | undefined)[]): number[] {
  const yaws: (number | undefined)[] = [];
  const taken = (): number[] => yaws.filter((yaw) => yaw !== undefined);
  for (const wanted of [words, words.map((word) => LEANINGS[word ?? ""])]) {
    for (const [index, yaw] of wanted.map(yawOfWind).entries())
      if (yaw !== undefined && !taken().includes(yaw)) yaws[index] ??= yaw;
  }
  for (const index of words.keys()) yaws[index] ??= clearest(taken());
  return taken();
}
