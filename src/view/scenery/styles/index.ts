import type { Scene, WingScene } from "../../../world/kit.ts";
import type { Style } from "../style.ts";
import { CELLAR } from "./cellar.ts";
import { CLOCKWORK } from "./clockwork.ts";
import { CRYSTAL } from "./crystal.ts";
import { GARDEN } from "./garden.ts";
import { LIBRARY } from "./library.ts";

export type StyleTable = Record<Scene, Style>;

export const MAZE_STYLES = {
  cellar: CELLAR,
  library: LIBRARY,
  crystal: CRYSTAL,
  garden: GARDEN,
  clockwork: CLOCKWORK,
} satisfies Pick<StyleTable, WingScene>;
