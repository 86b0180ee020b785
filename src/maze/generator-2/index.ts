/** Generator 2 fits a puzzle to every wing. `tests/fixtures/generator-2.json` pins what it makes. */
import { furnish } from "../furnish.ts";
import type { MazeGenerator } from "../generator.ts";
import { Boundary, SIDES } from "../grid.ts";
import { LaidOutMaze } from "../laid-out-maze.ts";
import { RANKS } from "../lantern-pieces.ts";
import type { Layout } from "../layout.ts";
import { between } from "../steps.ts";
import { detail } from "../themes/detail.ts";
import type { Theme } from "../themes/theme.ts";
import { carve } from "./carving.ts";
import { DAYLIGHT } from "./finale.ts";
import { BEAM_DETAIL } from "./mechanisms/beam.ts";
import { PREMISES, type Premise } from "./premises.ts";
import { goalsOf, planQuest } from "./quest.ts";
import { chooseHidingPlace } from "./wick.ts";
import { Wing } from "./wing.ts";
import { designMaze } from "./wing-designs.ts";

const MOST_PLAIN_ROOMS = 3;
/** The share of the work that designing the wings is. */
const DESIGNING = 0.8;

export const build: MazeGenerator = function* (recipe, stream, edition) {
  const premise = stream("premise").pick(PREMISES);
  const furnishing = stream("furnishing");
  for (let attempt = 0; ; attempt++) {
    const design = yield* between(
      0,
      DESIGNING,
      designMaze(recipe, (purpose) => stream(`${purpose} ${attempt}`)),
    );
    for (const { puzzle } of design.wings) carve(design.layout.grid, puzzle);
    const layout = withOutlook(design.layout);
    const wings = design.wings.map((wing) => new Wing(layout.grid, wing));
    const hidingPlace = chooseHidingPlace(layout, wings, furnishing);
    if (!hidingPlace) continue;
    const themes = wings.map(({ theme }) => withPremise(theme, premise));
    const quest = planQuest(new LaidOutMaze(layout, themes, furnishing), wings, hidingPlace, premise);
    return {
      ...(yield* between(
        DESIGNING,
        1,
        furnish(layout, quest, { themes, edition, mostPlain: MOST_PLAIN_ROOMS }, stream("decoration")),
      )),
      intro: premise.intro,
      goal: goalsOf(wings),
      endings: [{ id: DAYLIGHT, verdict: "won", text: premise.ending }],
      ranks: RANKS,
    };
  }
};

/** The first wing's walls have moved, so the player looks down another way: an open one, if there is one. */
function withOutlook(layout: Layout): Layout {
  const { grid, start } = layout;
  const outlook =
    SIDES.find((side) => grid.boundary(start, side) === Boundary.corridor) ?? grid.openSides(start)[0];
  return { ...layout, outlook: outlook ?? layout.outlook };
}

function withPremise(theme: Theme, { lamplighter: [seen] }: Premise): Theme {
  const others = theme.details.filter(({ names }) => !names.includes("lamplighter"));
  return { ...theme, details: [BEAM_DETAIL, detail("lamplighter", seen), ...others] };
}
