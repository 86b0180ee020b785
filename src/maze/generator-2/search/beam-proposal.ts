import { SIDES } from "../../grid.ts";
import { STAIRS } from "../plot.ts";
import type { Draft } from "./draft.ts";
import { across, type Way } from "./puzzle.ts";

/** More mirrors that cannot be turned would be hard to follow. */
const MOST_FIXED_MIRRORS = 3;

/** A stretch of some path that the beam could take: through a way, and into a place by side `entry`. */
interface Stretch {
  readonly way: Way;
  readonly place: number;
  readonly entry: number;
  readonly before?: Stretch;
  /** The sides that the beam may go on by. */
  outs: number[];
}

/** Grows the beam's paths from a beacon, with up to `size` mirrors that fork it, and hangs light-gates along them. */
export function proposeBeam(draft: Draft, size: number): void {
  const { plot } = draft;
  const ways = [...draft.ways, ...draft.breaches()];
  const leading = (place: number, side: number, before?: Stretch): Stretch[] =>
    ways.flatMap((way): Stretch[] => {
      if (way.side === STAIRS || way.gate?.kind === "sealed") return [];
      if (way.from === place && way.side === side)
        return [{ way, place: way.to, entry: way.backSide, before, outs: [] }];
      const isBack = way.to === place && way.backSide === side;
      return isBack ? [{ way, place: way.from, entry: way.side, before, outs: [] }] : [];
    });
  const source = draft.choose(plot.floors, (place) => !draft.drums.some((drum) => drum.place === place)) ?? 0;
  const side = draft.choose(SIDES, (one) => leading(source, one).length > 0) ?? 0;
  draft.beacon = { place: source, side };

  // A gene for each place, so that a change upstream leaves the rest as it was.
  const genes = plot.rooms.map(() => draft.gene());
  const stretches = leading(source, side);
  const reached = new Set([source]);
  let [forks, bends] = [size, MOST_FIXED_MIRRORS];
  for (const stretch of stretches) {
    const { place, entry } = stretch;
    if (reached.has(place)) continue;
    reached.add(place);
    const onward = SIDES.filter((one) => one !== entry && leading(place, one).length > 0);
    const choices: number[][] = [[across(entry)]];
    for (const [index, out] of draft.isFree(place) ? onward.entries() : []) {
      if (bends > 0 && out !== across(entry)) choices.push([out]);
      for (const other of forks > 0 ? onward.slice(index + 1) : []) choices.push([out, other], [other, out]);
    }
    // Running into the wall is the last resort.
    if (choices.length > 1 && !onward.some((out) => out === across(entry))) choices.shift();
    stretch.outs = choices[(genes[place] ?? 0) % choices.length] ?? [];
    if (stretch.outs.length > 1) forks--;
    else if (stretch.outs[0] !== across(entry)) bends--;
    stretches.push(...stretch.outs.flatMap((out) => leading(place, out, stretch)));
  }
  placeMirrors(draft, hangLightGates(draft, stretches, size + 1));
}

/**
 * Gives the stretches that the beam passes on its way to any gate. It goes through a wall by a grille, and through
 * some doorways too: whoever could follow it everywhere would have nothing to think about.
 */
function hangLightGates(draft: Draft, stretches: readonly Stretch[], count: number): Set<Stretch> {
  const useful = new Set<Stretch>();
  const isBare = ({ way }: Stretch): boolean => draft.ways.includes(way) && draft.canBeGated(way);
  for (let hung = 0; hung < count; hung++) {
    const chosen = draft.choose(stretches, isBare);
    if (chosen) draft.hang(chosen.way, { kind: "lit" });
    for (let stretch = chosen?.before; stretch; stretch = stretch.before) useful.add(stretch);
  }
  const barred = draft.gene();
  for (const [index, stretch] of [...useful].entries()) {
    const isInWall = draft.breaches().some(({ from, to }) => from === stretch.way.from && to === stretch.way.to);
    if (isInWall || (isBare(stretch) && ((barred >> (2 * index)) & 3) === 0)) draft.hang(stretch.way, { kind: "grille" });
  }
  return useful;
}

function placeMirrors(draft: Draft, useful: ReadonlySet<Stretch>): void {
  for (const { place, entry: feed, outs } of useful) {
    if (outs.length === 1 && outs[0] === across(feed)) continue;
    const setting = outs.length > 1 ? draft.setting("mirror", 2) : undefined;
    draft.take(place);
    draft.mirrors.push({ place, feed, outs, setting });
    if (setting !== undefined) draft.controls.push({ place, setting });
  }
}
