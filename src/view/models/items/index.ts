import type { ItemModel, Look } from "../../../world/kit.ts";
import type { Sculpt } from "../../sculpting/sculpt.ts";
import { book, candle, drum, hat, lamp, quilt, quiltSquare, scroll } from "./household.ts";
import {
  greatLantern,
  lanternBurner,
  lanternCap,
  lanternFrame,
  lanternGlass,
  lanternWick,
} from "./lanterns.ts";
import { apple, basket, bottle, egg, jar, pie, pretzel } from "./larder.ts";
import { bun, bundle, letter, yarn } from "./oddments.ts";
import { bird, cage, flower, hammer, horseshoe, rod, rope } from "./outdoors.ts";
import { bucket, cog, crank, key, wateringCan } from "./tools.ts";
import { acorn, coin, crown, gem, goblet, nugget, pearl, planet, ring, shard } from "./treasures.ts";

export const ITEMS: Readonly<Record<ItemModel, (sculpt: Sculpt, look: Look<ItemModel>) => void>> = {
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
  book,
  candle,
  drum,
  hat,
  lamp,
  quilt,
  "quilt-square": quiltSquare,
  scroll,
  apple,
  basket,
  bottle,
  egg,
  jar,
  pie,
  pretzel,
  bird,
  cage,
  flower,
  hammer,
  horseshoe,
  rod,
  rope,
};
