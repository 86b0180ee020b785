import type { Colour, FigureModel } from "../../../world/kit.ts";
import { adventurer } from "./adventurer.ts";
import { cat } from "./cat.ts";
import { dog } from "./dog.ts";
import { dragon } from "./dragon.ts";
import type { Figure } from "./figure.ts";
import { gatekeeper } from "./gatekeeper.ts";
import { horse } from "./horse.ts";
import { magpie } from "./magpie.ts";
import { mapmaker } from "./mapmaker.ts";
import { child, man, woman } from "./townsfolk.ts";
import { watchman } from "./watchman.ts";

export const FIGURES: Readonly<Record<FigureModel, (colour?: Colour) => Figure>> = {
  adventurer,
  mapmaker,
  cat,
  gatekeeper,
  magpie,
  watchman,
  dog,
  dragon,
  horse,
  child,
  man,
  woman,
};
