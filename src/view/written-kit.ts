import type { Look, ModelVariant, PropModel } from "../world/kit.ts";
import type { WrittenKit } from "./kit.ts";
import { DAYLIGHTS } from "./light/daylights.ts";
import { dog } from "./models/figures/dog.ts";
import { dragon } from "./models/figures/dragon.ts";
import { horse } from "./models/figures/horse.ts";
import { child, man, woman } from "./models/figures/townsfolk.ts";
import { bag, ball, coat, spade, torch } from "./models/items/belongings.ts";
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
import type { Model } from "./models/model.ts";
import { church, magazine, marketHouse, schoolhouse } from "./models/props/backdrops/civic.ts";
import { cliff, waterfall } from "./models/props/backdrops/crags.ts";
import { barn, farmhouse, windmill } from "./models/props/backdrops/farm.ts";
import { cornfield, pasture } from "./models/props/backdrops/fields.ts";
import { brickHouse, cabin, mansion, shop, smithy } from "./models/props/backdrops/houses.ts";
import {
  capitol,
  clockTower,
  college,
  courthouse,
  manor,
  monument,
} from "./models/props/backdrops/landmarks.ts";
import {
  brewery,
  clockShop,
  cloister,
  gabledShop,
  gaol,
  porchedHouse,
  station,
  stoneCottage,
  tavern,
  workshop,
} from "./models/props/backdrops/premises.ts";
import { buggy, locomotive } from "./models/props/backdrops/vehicles.ts";
import { coveredBridge, longBridge, mill } from "./models/props/backdrops/waterside.ts";
import { mussel, stonePipes } from "./models/props/cave-finds.ts";
import { hatchling, mammoth, skeleton } from "./models/props/exhibits/beasts.ts";
import {
  armour,
  banister,
  lever,
  plinth,
  sarcophagus,
  telephone,
  tub,
} from "./models/props/exhibits/fittings.ts";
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
import { buildCountry } from "./scenery/country/build.ts";
import { interiorStyle, sculptSlab } from "./scenery/interiors.ts";
import { COUNTRY } from "./scenery/styles/country.ts";
import { CAVE, HALL, HOUSE } from "./scenery/styles/interiors.ts";
import { STROLL_KIT } from "./stroll-kit.ts";

type Sculptor = (look: Look<PropModel>) => Model;

function withVariants(usual: Sculptor, variants: Partial<Record<ModelVariant, Sculptor>>): Sculptor {
  return (look) => ((look.variant && variants[look.variant]) ?? usual)(look);
}

/** All the scenery and models that a maze of puzzles does not use. */
export const WRITTEN_KIT: WrittenKit = {
  props: {
    ...STROLL_KIT.props,
    barn,
    farmhouse: withVariants(farmhouse, { tavern, cloister }),
    pasture,
    cornfield,
    "covered-bridge": coveredBridge,
    "long-bridge": longBridge,
    mill,
    windmill,
    church: withVariants(church, { "clock-tower": clockTower }),
    schoolhouse,
    cabin: withVariants(cabin, { stone: stoneCottage, workshop }),
    "brick-house": withVariants(brickHouse, { brewery, gaol, gabled: gabledShop, porch: porchedHouse }),
    shop: withVariants(shop, { station, gabled: gabledShop, "clock-shop": clockShop }),
    mansion: withVariants(mansion, { college, capitol, manor }),
    "market-house": withVariants(marketHouse, { courthouse }),
    magazine,
    smithy,
    locomotive,
    cliff,
    waterfall,
    buggy,
    statue: withVariants(statue, { monument }),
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
    skeleton,
    hatchling,
    mammoth,
    armour,
    sarcophagus,
    plinth,
    banister,
    tub,
    telephone,
    lever,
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
    torch,
    coat,
    bag,
    spade,
    ball,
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
    road: COUNTRY,
    field: COUNTRY,
    forest: COUNTRY,
    stream: COUNTRY,
    street: COUNTRY,
    house: HOUSE,
    hall: HALL,
    cave: CAVE,
  },
  interiors: { styleOf: interiorStyle, sculptSlab },
  country: { daylights: DAYLIGHTS, build: buildCountry },
};
