import type { Look, PropModel } from "../../../world/kit.ts";
import type { Closure } from "../../../world/thing.ts";
import type { Model } from "../model.ts";
import { church, magazine, marketHouse, schoolhouse } from "./backdrops/civic.ts";
import { cliff, waterfall } from "./backdrops/crags.ts";
import { barn, farmhouse, windmill } from "./backdrops/farm.ts";
import { cornfield, pasture } from "./backdrops/fields.ts";
import { brickHouse, cabin, mansion, shop, smithy } from "./backdrops/houses.ts";
import { buggy, locomotive } from "./backdrops/vehicles.ts";
import { coveredBridge, longBridge, mill } from "./backdrops/waterside.ts";
import { bookend, crankPost, dial, rollingCask, sluice, turntable } from "./mechanisms/controls.ts";
import { beacon, hangingCage, lens, mirror, raisedLantern } from "./mechanisms/optics.ts";
import { bell, mural } from "./quest/bells.ts";
import { moonflower } from "./quest/moonflower.ts";
import { rubble } from "./quest/rubble.ts";
import { coffer, musicBox, vault } from "./quest/strongboxes.ts";
import { basin, pump, wheel } from "./quest/waterworks.ts";
import { nest, plate, postbox, slideWarning, vendingMachine } from "./quest/wayside.ts";
import { archwayExit, stepsDown, stepsUp } from "./village/exits.ts";
import { bed, diningTable, fireplace, picture, quilt, spinningWheel } from "./village/household.ts";
import { mailbox } from "./village/mailbox.ts";
import { boulder, campfire, grate, hayBales, lampPost, pool, statue, tree } from "./village/outdoors.ts";
import { signpost } from "./village/signpost.ts";
import { anvil, counter, marketStall, pillory, printingPress } from "./village/trades.ts";
import { barrels, crates, herbs, jarShelf, sacks } from "./wings/cellar.ts";
import { greatCask, well } from "./wings/cellar-landmarks.ts";
import { boiler, gauges, gears, longcaseClock, workbench } from "./wings/clockwork.ts";
import { carousel, greatClock } from "./wings/clockwork-landmarks.ts";
import { crystals, fossil, mineCart, mushrooms, stalagmites } from "./wings/crystal.ts";
import { giantMushroom, greatCrystal } from "./wings/crystal-landmarks.ts";
import { banner, drawing, note, plaque } from "./wings/curios.ts";
import { fountain } from "./wings/fountain.ts";
import { beehive, bench, roses, sundial, topiary } from "./wings/garden.ts";
import { greatTree } from "./wings/great-tree.ts";
import { armchair, bookcase, desk, globe, portrait } from "./wings/library.ts";
import { bookTower, orrery } from "./wings/library-landmarks.ts";

export const PROPS: Readonly<Record<PropModel, (look: Look<PropModel>, closure?: Closure) => Model>> = {
  note,
  plaque,
  drawing,
  banner,
  well,
  "great-cask": greatCask,
  barrels,
  crates,
  sacks,
  "jar-shelf": jarShelf,
  herbs,
  orrery,
  "book-tower": bookTower,
  bookcase,
  desk,
  armchair,
  globe,
  portrait,
  "great-crystal": greatCrystal,
  "giant-mushroom": giantMushroom,
  crystals,
  stalagmites,
  mushrooms,
  "mine-cart": mineCart,
  fossil,
  "great-tree": greatTree,
  fountain,
  bench,
  topiary,
  sundial,
  beehive,
  roses,
  "great-clock": greatClock,
  carousel,
  workbench,
  boiler,
  "longcase-clock": longcaseClock,
  gears,
  gauges,
  "vending-machine": vendingMachine,
  vault,
  plate,
  bell,
  mural,
  coffer,
  wheel,
  basin,
  "music-box": musicBox,
  moonflower,
  pump,
  nest,
  postbox,
  "slide-warning": slideWarning,
  rubble,
  beacon,
  mirror,
  lens,
  "hanging-cage": hangingCage,
  "raised-lantern": raisedLantern,
  dial,
  sluice,
  "crank-post": crankPost,
  bookend,
  "rolling-cask": rollingCask,
  turntable,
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
  "steps-up": stepsUp,
  "steps-down": stepsDown,
  archway: archwayExit,
  picture,
};
