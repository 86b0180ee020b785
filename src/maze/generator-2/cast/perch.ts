import { boardOfPlaces } from "../search/board.ts";
import { lensesOf } from "../search/puzzle.ts";
import { PuzzleSearch } from "../search/puzzle-search.ts";
import type { Works } from "../search/works.ts";
import type { Wing } from "../wing.ts";

const ALL_OPEN = -1;

/** A room that the beam can be brought to once the wing is solved, and the settings that do it. */
interface Perch {
  readonly place: number;
  readonly settings: number;
}

/** Undefined if every room that the beam can reach is lit already when the wing is solved, or has something overhead already. */
export function perchIn(wing: Wing, works: Works): Perch | undefined {
  const { beacon, mirrors, plot } = wing.puzzle;
  const litBy = (settings: number, open: number): number[] => {
    const places: number[] = [];
    works.shine(settings, open, (place) => places.push(place));
    return places;
  };
  const solution = new PuzzleSearch(boardOfPlaces(works), "moves", undefined, wing.goal).wayTo(wing.goal);
  const solved = solution.at(-1)?.after.settings ?? 0;
  const taken = [
    0,
    wing.goal,
    beacon?.place,
    ...mirrors.map(({ place }) => place),
    ...lensesOf(wing.puzzle),
    ...litBy(solved, ALL_OPEN),
  ];
  const perches = Array.from({ length: works.count }, (_, settings) =>
    litBy(settings, ALL_OPEN)
      .filter((place) => plot.floors.includes(place) && !taken.includes(place))
      .map((place) => ({ place, settings })),
  ).flat();
  // The more mirrors that have to be turned for it, the more it has to be thought about.
  const turns = ({ settings }: Perch): number =>
    wing.puzzle.settings.filter((_, one) => works.valueOf(settings, one) !== works.valueOf(solved, one))
      .length;
  const least = (place: number): number =>
    Math.min(...perches.filter((one) => one.place === place).map(turns));
  return perches.sort((one, other) => least(other.place) - least(one.place) || turns(one) - turns(other))[0];
}
