import type { WingScene } from "../../../world/kit.ts";
import type { Edition, WingWords } from "../edition.ts";
import { EDITION as FIRST } from "../first/index.ts";
import { EXTRAS } from "./extras.ts";

function wing(scene: WingScene): WingWords {
  const [words, extras] = [FIRST[scene], EXTRAS[scene]];
  return {
    ...words,
    corridors: [...words.corridors, ...extras.corridors],
    curios: [...words.curios, ...extras.curios],
  };
}

/** The first edition, and more: a stroll has more corridors and dead ends to fill than a maze of puzzles. */
export const EDITION: Edition = {
  cellar: wing("cellar"),
  library: wing("library"),
  crystal: wing("crystal"),
  garden: wing("garden"),
  clockwork: wing("clockwork"),
};
