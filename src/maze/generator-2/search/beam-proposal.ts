import { SIDES } from "../../grid.ts";
import { STAIRS } from "../plot.ts";
import { type Draft, LESSON_DEPTH } from "./draft.ts";
import { across, type PuzzleGate, type PuzzleWay } from "./puzzle.ts";

/** More mirrors that cannot be turned would be hard to follow. */
const MOST_FIXED_MIRRORS = 3;
/** The branch that the beam takes however the mirrors stand. */
const TRUNK = 0;

/** Through a way, and into a place by side `entry`. */
interface Crossing {
  readonly way: PuzzleWay;
  readonly place: number;
  readonly entry: number;
}

/** A stretch of some path that the beam could take. */
interface Stretch extends Crossing {
  /** The stretch before it, and the side by which this one leaves that one's place. */
  readonly before?: Stretch;
  readonly exit: number;
  /** The same for all the stretches between two forks. */
  readonly branch: number;
  /** The sides that the beam may go on by. */
  outs: number[];
}

function isStraight({ entry, outs }: Stretch): boolean {
  return outs.length === 1 && outs[0] === across(entry);
}

/**
 * Grows the beam's paths from a beacon, with up to `size` mirrors that fork it, and hangs gates for it to open, of
 * which up to `lenses` are opened from afar.
 */
export function proposeBeam(draft: Draft, size: number, lenses: number): void {
  const stretches = growPaths(draft, size);
  placeMirrors(draft, hangGates(draft, stretches, size + 1, lenses));
}

/** What lies beyond each side of each place, by four times the place and then the side. */
function crossingsIn(draft: Draft): (Crossing | undefined)[] {
  const crossings = new Array<Crossing | undefined>(4 * draft.plot.rooms.length);
  for (const way of draft.ways.concat(draft.breaches())) {
    if (way.side === STAIRS || way.gate?.kind === "sealed") continue;
    crossings[4 * way.from + way.side] = { way, place: way.to, entry: way.backSide };
    crossings[4 * way.to + way.backSide] = { way, place: way.from, entry: way.side };
  }
  return crossings;
}

/** The sides by which the beam might go on: straight ahead, round a bend, or by either arm of a fork. */
function choicesOf(ahead: number, onward: readonly number[], mayBend: boolean, mayFork: boolean): number[][] {
  const choices = [[ahead]];
  onward.forEach((out) => {
    if (mayBend && out !== ahead) choices.push([out]);
    for (const other of onward) if (mayFork && other > out) choices.push([out, other], [other, out]);
  });
  // Running into the wall is the last resort.
  if (choices.length > 1 && !onward.includes(ahead)) choices.shift();
  return choices;
}

function growPaths(draft: Draft, size: number): Stretch[] {
  const { plot } = draft;
  const crossings = crossingsIn(draft);
  const stretches: Stretch[] = [];
  const sidesOf = (place: number): number[] => SIDES.filter((side) => crossings[4 * place + side]);
  const extend = (from: number, exit: number, branch: number, before?: Stretch): void => {
    const next = crossings[4 * from + exit];
    if (next)
      stretches.push({ way: next.way, place: next.place, entry: next.entry, before, exit, branch, outs: [] });
  };
  // Where the beam is the wing's only rule, it is met at once.
  const isLesson = draft.settings.length + draft.plates.length === 0;
  const isFit = (place: number): boolean =>
    isLesson ? (plot.depth[place] ?? 0) <= LESSON_DEPTH : !draft.drums.some((drum) => drum.place === place);
  const source = draft.choose(plot.floors, isFit) ?? 0;
  draft.beacon = { place: source, side: draft.choose(sidesOf(source)) ?? 0 };
  extend(source, draft.beacon.side, TRUNK);

  // A gene for each place, so that a change upstream leaves the rest as it was.
  const genes = plot.rooms.map(() => draft.gene());
  const reached = new Set([source]);
  let forks = size;
  let bends = MOST_FIXED_MIRRORS;
  let branches = TRUNK;
  for (const stretch of stretches) {
    const { place, entry } = stretch;
    if (reached.has(place)) continue;
    reached.add(place);
    const onward = sidesOf(place).filter((side) => side !== entry);
    const choices = choicesOf(across(entry), draft.isFree(place) ? onward : [], bends > 0, forks > 0);
    stretch.outs = choices[(genes[place] ?? 0) % choices.length] ?? [];
    const isFork = stretch.outs.length > 1;
    if (isFork) forks--;
    else if (!isStraight(stretch)) bends--;
    for (const out of stretch.outs) extend(place, out, isFork ? ++branches : stretch.branch, stretch);
  }
  return stretches;
}

/**
 * Hangs each gate on a branch of its own, and gives the stretches that the beam passes on its way to any of them.
 * It goes through a wall by a grille, and through some doorways too: whoever could follow it everywhere would have
 * nothing to think about.
 */
function hangGates(draft: Draft, stretches: readonly Stretch[], most: number, lenses: number): Set<Stretch> {
  const useful = new Set<Stretch>();
  const hung = new Map<PuzzleWay, PuzzleGate>();
  const served = new Set([TRUNK]);
  const isBare = (way: PuzzleWay): boolean =>
    draft.ways.includes(way) && draft.canBeGated(way) && !hung.has(way);
  const isLive = ({ before, exit }: Stretch): boolean =>
    !before || (before.outs.includes(exit) && isLive(before));
  const hasRoomForLens = (stretch: Stretch): boolean =>
    draft.isFree(stretch.place) &&
    (isStraight(stretch) || (stretch.outs.length === 1 && !useful.has(stretch)));
  for (let index = 0; index < most; index++) {
    const isSkipped = draft.below(2) === 0 && index === most - 1;
    const isRemote = draft.below(3) > 0 && index < lenses;
    const fits = (one: Stretch): boolean =>
      !served.has(one.branch) && isLive(one) && (isRemote ? hasRoomForLens(one) : isBare(one.way));
    const chosen = isSkipped ? undefined : draft.choose(stretches, fits);
    const remote = draft.choose(draft.ways, isBare);
    if (!chosen || !remote) break;
    served.add(chosen.branch);
    if (isRemote) {
      draft.take(chosen.place);
      chosen.outs = [across(chosen.entry)];
      hung.set(remote, { kind: "focused", lens: chosen.place });
    } else {
      hung.set(chosen.way, { kind: "lit" });
    }
    for (let stretch = isRemote ? chosen : chosen.before; stretch; stretch = stretch.before)
      useful.add(stretch);
  }
  const barred = draft.gene();
  [...useful].forEach(({ way }, index) => {
    const isInWall = !draft.ways.includes(way);
    if (isInWall || (isBare(way) && ((barred >> (2 * index)) & 3) === 0)) hung.set(way, { kind: "grille" });
  });
  hung.forEach((gate, way) => {
    draft.hang(way, gate);
  });
  return useful;
}

function placeMirrors(draft: Draft, useful: ReadonlySet<Stretch>): void {
  for (const stretch of useful) {
    if (isStraight(stretch)) continue;
    const { place, entry: feed, outs } = stretch;
    const setting = outs.length > 1 ? draft.setting("mirror", 2) : undefined;
    draft.take(place);
    draft.mirrors.push({ place, feed, outs, setting });
    if (setting !== undefined) draft.controls.push({ place, setting });
  }
}
