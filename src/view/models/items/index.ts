import type { ItemModel, Look } from "../../../world/kit.ts";
import type { Sculpt } from "../../sculpting/sculpt.ts";
import {
  greatLantern,
  lanternBurner,
  lanternCap,
  lanternFrame,
  lanternGlass,
  lanternWick,
} from "./lanterns.ts";
import { bun, bundle, flower, letter, rod, yarn } from "./oddments.ts";
import { bucket, cog, crank, key, wateringCan } from "./tools.ts";
import { acorn, coin, crown, gem, goblet, nugget, pearl, planet, ring, shard } from "./treasures.ts";

export type ItemTable = Record<ItemModel, (sculpt: Sculpt, look: Look<ItemModel>) => void>;

export const MAZE_ITEMS = {
  bun,
  bundle,
  letter,
  yarn,
  bucket,
  cog,
  crank,
  key,
  "watering-can": wateringCan,
  "lantern-frame": lanternFrame,
  "lantern-glass": (sculpt) => lanternGlass(sculpt),
  "lantern-burner": (sculpt) => lanternBurner(sculpt),
  "lantern-cap": lanternCap,
  "lantern-wick": lanternWick,
  "great-lantern": greatLantern,
  acorn,
  coin,
  crown,
  gem,
  goblet,
  nugget,
  pearl,
  planet,
  ring,
  shard,
  flower,
  rod,
} satisfies Partial<ItemTable>;
