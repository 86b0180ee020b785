import type { WrittenKit } from "./kit.ts";
import { dog } from "./models/figures/dog.ts";
import { dragon } from "./models/figures/dragon.ts";
import { horse } from "./models/figures/horse.ts";
import { child, man, woman } from "./models/figures/townsfolk.ts";
import {
  book,
  candle,
  drum,
  quilt as foldedQuilt,
  hat,
  lamp,
  quiltSquare,
  scroll,
} from "./models/items/household.ts";
import { apple, basket, bottle, egg, jar, pie, pretzel } from "./models/items/larder.ts";
import { bird, cage, hammer, horseshoe, rope } from "./models/items/outdoors.ts";
import { church, magazine, marketHouse, schoolhouse } from "./models/props/backdrops/civic.ts";
import { cliff, waterfall } from "./models/props/backdrops/crags.ts";
import { barn, farmhouse, windmill } from "./models/props/backdrops/farm.ts";
import { cornfield, pasture } from "./models/props/backdrops/fields.ts";
import { brickHouse, cabin, mansion, shop, smithy } from "./models/props/backdrops/houses.ts";
import { buggy, locomotive } from "./models/props/backdrops/vehicles.ts";
import { coveredBridge, longBridge, mill } from "./models/props/backdrops/waterside.ts";
import { mussel, stonePipes } from "./models/props/cave-finds.ts";
import {
  bed,
  diningTable,
  fireplace,
  picture,
  quilt,
  spinningWheel,
} from "./models/props/village/household.ts";
import { mailbox } from "./models/props/village/mailbox.ts";
import {
  boulder,
  campfire,
  grate,
  hayBales,
  lampPost,
  pool,
  statue,
  tree,
} from "./models/props/village/outdoors.ts";
import { signpost } from "./models/props/village/signpost.ts";
import { anvil, counter, marketStall, pillory, printingPress } from "./models/props/village/trades.ts";
import { lampPostsOf } from "./scenery/bounds.ts";
import { interiorStyle, sculptSlab } from "./scenery/interiors.ts";
import { buildLand } from "./scenery/land.ts";
import { COUNTRY_AIR, FIELD, FOREST, ROAD, STREAM, STREET } from "./scenery/styles/country.ts";
import { CAVE, HALL, HOUSE } from "./scenery/styles/interiors.ts";
import { STROLL_KIT } from "./stroll-kit.ts";

/** All the scenery and models that a maze of puzzles does not use. */
export const WRITTEN_KIT: WrittenKit = {
  props: {
    ...STROLL_KIT.props,
    barn,
    farmhouse,
    pasture,
    cornfield,
    "covered-bridge": coveredBridge,
    "long-bridge": longBridge,
    mill,
    windmill,
    church,
    schoolhouse,
    cabin,
    "brick-house": brickHouse,
    shop,
    mansion,
    "market-house": marketHouse,
    magazine,
    smithy,
    locomotive,
    cliff,
    waterfall,
    buggy,
    statue,
    campfire,
    "market-stall": marketStall,
    "hay-bales": hayBales,
    tree,
    "apple-tree": tree,
    boulder,
    "lamp-post": lampPost,
    mailbox,
    table: diningTable,
    fireplace,
    bed,
    counter,
    anvil,
    "spinning-wheel": spinningWheel,
    "printing-press": printingPress,
    pillory,
    signpost,
    quilt,
    pool,
    grate,
    "stone-pipes": stonePipes,
    mussel,
    picture,
  },
  items: {
    book,
    candle,
    drum,
    hat,
    lamp,
    quilt: foldedQuilt,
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
    hammer,
    horseshoe,
    rope,
  },
  figures: {
    ...STROLL_KIT.figures,
    dog,
    dragon,
    horse,
    child,
    man,
    woman,
  },
  styles: {
    road: ROAD,
    field: FIELD,
    forest: FOREST,
    stream: STREAM,
    street: STREET,
    house: HOUSE,
    hall: HALL,
    cave: CAVE,
  },
  interiors: { styleOf: interiorStyle, sculptSlab },
  country: { air: COUNTRY_AIR, buildLand, lampPostsOf },
};
