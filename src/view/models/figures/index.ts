import type { Colour, FigureModel } from "../../../world/kit.ts";
import { adventurer } from "./adventurer.ts";
import { cat } from "./cat.ts";
import type { Figure } from "./figure.ts";
import { magpie } from "./magpie.ts";
import { mapmaker } from "./mapmaker.ts";
import { watchman } from "./watchman.ts";

export type FigureTable = Record<FigureModel, (colour?: Colour) => Figure>;

export const MAZE_FIGURES = {
  adventurer,
  mapmaker,
  cat,
  magpie,
  watchman,
} satisfies Partial<FigureTable>;
