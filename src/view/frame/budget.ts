import type { Budget } from "../quality.ts";
import { type Draw, trianglesIn } from "./draw.ts";

/** A draw, and how well it could be spared: its distance from the eye, weighted by what it is. */
export interface Candidate extends Draw {
  readonly remoteness: number;
}

/** Leaves out the most remote until the rest fit, and puts those in the order in which to draw them. */
export function withinBudget(
  candidates: readonly Candidate[],
  callsTaken: number,
  budget: Budget,
): Candidate[] {
  let triangles = 0;
  const kept: Candidate[] = [];
  for (const candidate of candidates.toSorted((one, other) => one.remoteness - other.remoteness)) {
    triangles += candidate.cutout?.triangles ?? trianglesIn(candidate.geometry);
    if (kept.length + callsTaken >= budget.calls || triangles > budget.triangles) break;
    kept.push(candidate);
  }
  // Models stand in front of scenery, and scenery on the land: drawing them in that order saves shading.
  const layerOf = ({ showing, remoteness }: Candidate): number => (showing ? 0 : remoteness < 0 ? 2 : 1);
  const isSolid = ({ opacity = 1 }: Candidate): boolean => opacity === 1;
  const solid = kept.filter(isSolid).sort((one, other) => layerOf(one) - layerOf(other));
  return [...solid, ...kept.filter((one) => !isSolid(one)).reverse()];
}
