// Prints, as JSON, the games of real play for the gallery: each one's link, its lines, and the pictures to take after them.
import { Game } from "../../src/game/game.ts";
import { solutionLines } from "../../src/game/solution.ts";
import { generateMaze } from "../../src/maze/generate.ts";
import { readRecipe, writeRecipe } from "../../src/maze/recipe.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import type { Point } from "../../src/plan/measures.ts";
import { visibleTo } from "../../src/rules/reach.ts";
import { DRIVEN_DOOR_MODELS, WING_SCENES } from "../../src/world/kit.ts";

const MECHANISMS = [
  ...DRIVEN_DOOR_MODELS,
  "beacon",
  "mirror",
  "lens",
  "hanging-cage",
  "plate",
  "turntable",
  "dial",
  "sluice",
  "crank-post",
  "bookend",
  "rolling-cask",
  "raised-lantern",
  "watchman",
  "magpie",
];
const MOST_SEEDS = 16;

interface Step {
  readonly line: string;
  readonly picture?: string;
  /** What to turn toward first. */
  readonly sight?: Point;
}

const wanted = new Set([...WING_SCENES.map((scene) => `wing-${scene}`), "dawn"]);
for (const model of MECHANISMS) wanted.add(`mechanism-${model}`);

/** The solver's game, with a look at each mechanism that has no picture yet, as far as the last picture. */
function stepsOf(game: Game): Step[] {
  const { state } = game;
  const lines = solutionLines(state) ?? [];
  const plan = new FloorPlan(game.world);
  const steps: Step[] = [];
  for (const [index, line] of lines.entries()) {
    const from = state.room;
    game.send(line);
    const { scene } = state.room.spec;
    const isInWing = state.room !== from && from.spec.scene === scene;
    const picture = index === lines.length - 2 ? "dawn" : isInWing ? `wing-${scene}` : "";
    steps.push({ line, picture: wanted.delete(picture) ? picture : undefined });
    const { props, doorways } = plan.room(state.room.id);
    for (const { id, spec } of visibleTo(state, state.player.id)) {
      const sight = props.find(({ thing }) => thing === id) ?? doorways.find(({ door }) => door === id)?.sill;
      const picture = `mechanism-${spec.look?.model}`;
      if (wanted.delete(picture)) steps.push({ line: `examine ${spec.name}`, picture, sight });
    }
  }
  return steps.slice(0, steps.findLastIndex(({ picture }) => picture) + 1);
}

const games: { link: string; steps: Step[] }[] = [];
for (let index = 0; index < MOST_SEEDS && wanted.size > 0; index++) {
  const seed = `gallery-${index}`;
  const recipe = readRecipe({ seed, size: "10x10", gen: "2" }, () => seed);
  const steps = stepsOf(new Game(generateMaze(recipe), { recipe: writeRecipe(recipe) }));
  if (steps.length > 0) games.push({ link: `seed=${seed}&size=10x10&gen=2`, steps });
}
if (wanted.size > 0) throw new Error(`No game of the gallery has a moment for ${[...wanted].join(", ")}.`);
console.log(JSON.stringify(games));
