import type { Random } from "../../rules/random.ts";
import type { WingScene } from "../../world/kit.ts";
import type { Challenge, Streams } from "../generator.ts";
import { type Layout, layOut } from "../layout.ts";
import type { Recipe } from "../recipe.ts";
import { between, type Steps } from "../steps.ts";
import { briefsFor, rolesOf, suits, type WingRole } from "./briefs.ts";
import { plotsOf, type WingPlot } from "./plot.ts";
import { design } from "./search/design.ts";
import type { Design } from "./search/puzzle.ts";

/** A list of its own, so that the kit can gain wings without changing the draw. */
const SCENES: readonly WingScene[] = ["cellar", "library", "crystal", "garden", "clockwork"];
/** The fewest rooms for two, three, four and five wings. */
const ROOMS_FOR_WINGS = [28, 45, 64, 80];
const VAST_ROOMS = 2500;
/** The share of the work that laying out a vast maze is. */
const LAYING_OUT = 0.6;
const MOST_LAYOUTS = 300;
const MOST_SEARCHES = 20;
/** The pairs of rooms side by side in a plot, beyond one for each room. A square of 16 has 8. */
const LEAST_SPARE_JOINS = 4;

export interface WingDesign extends Design {
  readonly role: WingRole;
  readonly scene: WingScene;
}

export interface MazeDesign {
  readonly layout: Layout;
  readonly wings: readonly WingDesign[];
}

function wingsFor({ width, depth, floors }: Recipe): number {
  const ordinaryRooms = width * depth * floors - 2 * (floors - 1);
  return 1 + ROOMS_FOR_WINGS.filter((rooms) => ordinaryRooms >= rooms).length;
}

function scenesFor(roles: readonly WingRole[], random: Random): WingScene[] {
  for (;;) {
    const scenes = random.shuffled(SCENES);
    if (roles.every((role, wing) => suits(scenes[wing] ?? "garden", role))) return scenes;
  }
}

/** A long thin wing leaves a puzzle no choices. */
function isCompact({ links, walls, rooms }: WingPlot): boolean {
  return links.length + walls.length - rooms.length >= LEAST_SPARE_JOINS;
}

/**
 * Lays out mazes until one has wings that good puzzles can be fitted to. A vast one is laid out only once, and
 * makes do with the best puzzles that fit.
 */
export function* designMaze(recipe: Recipe, stream: Streams): Steps<MazeDesign> {
  const { challenge = "tricky" } = recipe;
  const [walls, search] = [stream("layout"), stream("puzzles")];
  const isVast = recipe.width * recipe.depth * recipe.floors > VAST_ROOMS;
  let [layouts, searches] = [0, 0];
  for (let done = 0; ; ) {
    const layout = yield* between(done, isVast ? LAYING_OUT : done, layOut(recipe, wingsFor(recipe), walls));
    const plots = plotsOf(layout);
    if (!isVast && !plots.every(isCompact) && ++layouts < MOST_LAYOUTS) continue;
    const isLast = isVast || layouts >= MOST_LAYOUTS || ++searches >= MOST_SEARCHES;
    // There is no knowing how many searches it will take, so each has half of what is left.
    const [from, to] = [isVast ? LAYING_OUT : done, isLast ? 1 : (done + 1) / 2];
    // The same scenes every time, or else the rules that are hardest to fit would seldom be seen.
    const scenes = scenesFor(rolesOf(plots.length), stream("wings"));
    const wings = yield* between(from, to, designWings(plots, scenes, challenge, search, isLast));
    if (wings) return { layout, wings };
    done = to;
  }
}

/** Undefined as soon as one falls short, unless it `makesDo`. */
function* designWings(
  plots: readonly WingPlot[],
  scenes: readonly WingScene[],
  challenge: Challenge,
  random: Random,
  makesDo: boolean,
): Steps<WingDesign[] | undefined> {
  const roles = rolesOf(plots.length);
  const wings: WingDesign[] = [];
  for (const [index, plot] of plots.entries()) {
    const [role = "beam", scene = "garden"] = [roles[index], scenes[index]];
    const briefs = briefsFor(role, scene, challenge, plot.floors.length);
    const share = (briefsDone: number): number => (index + briefsDone / briefs.length) / plots.length;
    let found: Design | undefined;
    for (const [tried, brief] of briefs.entries()) {
      if (!found?.isGood) found = yield* between(share(tried), share(tried + 1), design(plot, brief, random));
    }
    if (!found || !(found.isGood || makesDo)) return undefined;
    wings.push({ ...found, role, scene });
  }
  return wings;
}
