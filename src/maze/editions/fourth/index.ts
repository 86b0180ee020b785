import type { Edition } from "../edition.ts";
import { CELLAR } from "./cellar/index.ts";
import { CLOCKWORK } from "./clockwork/index.ts";
import { CRYSTAL } from "./crystal/index.ts";
import { GARDEN } from "./garden/index.ts";
import { LIBRARY } from "./library/index.ts";

export const EDITION: Edition = {
  cellar: CELLAR,
  library: LIBRARY,
  crystal: CRYSTAL,
  garden: GARDEN,
  clockwork: CLOCKWORK,
};
