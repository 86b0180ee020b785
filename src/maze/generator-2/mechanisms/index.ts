import type { WingScene } from "../../../world/kit.ts";
import type { Wing } from "../wing.ts";
import { BEAM } from "./beam.ts";
import { FOLDS } from "./folds.ts";
import { HEDGES } from "./hedges.ts";
import { PLATES } from "./plates.ts";
import type { WingRule } from "./rule.ts";
import { TIDE } from "./tide.ts";
import { TURNING_ROOMS } from "./turning-rooms.ts";

const RULES: Readonly<Record<WingScene, WingRule>> = {
  garden: HEDGES,
  crystal: TIDE,
  clockwork: TURNING_ROOMS,
  library: FOLDS,
  cellar: PLATES,
};

export function rulesOf({ role, scene, puzzle }: Wing): WingRule[] {
  return role === "beam" ? [BEAM] : [RULES[scene], ...(puzzle.beacon ? [BEAM] : [])];
}
