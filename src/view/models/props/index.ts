import type { Look, PropModel } from "../../../world/kit.ts";
import type { Closure } from "../../../world/thing.ts";
import type { Model } from "../model.ts";
import { bookend, crankPost, dial, rollingCask, sluice, turntable } from "./mechanisms/controls.ts";
import { beacon, hangingCage, lens, mirror, raisedLantern } from "./mechanisms/optics.ts";
import { bell, mural } from "./quest/bells.ts";
import { moonflower } from "./quest/moonflower.ts";
import { pump } from "./quest/pump.ts";
import { rubble } from "./quest/rubble.ts";
import { coffer, musicBox } from "./quest/strongboxes.ts";
import { plate, postbox } from "./quest/wayside.ts";
import { carousel } from "./wings/carousel.ts";
import { barrels, crates, herbs, jarShelf, sacks } from "./wings/cellar.ts";
import { greatCask, well } from "./wings/cellar-landmarks.ts";
import { boiler, gauges, gears, longcaseClock, workbench } from "./wings/clockwork.ts";
import { crystals, fossil, mineCart, mushrooms, stalagmites } from "./wings/crystal.ts";
import { giantMushroom, greatCrystal } from "./wings/crystal-landmarks.ts";
import { banner, drawing, note, plaque } from "./wings/curios.ts";
import { fountain } from "./wings/fountain.ts";
import { beehive, bench, roses, sundial, topiary } from "./wings/garden.ts";
import { greatClock } from "./wings/great-clock.ts";
import { greatTree } from "./wings/great-tree.ts";
import { armchair, bookcase, desk, globe, portrait } from "./wings/library.ts";
import { bookTower, orrery } from "./wings/library-landmarks.ts";

export type PropTable = Record<PropModel, (look: Look<PropModel>, closure?: Closure) => Model>;

export const MAZE_PROPS = {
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
  plate,
  bell,
  mural,
  coffer,
  "music-box": musicBox,
  moonflower,
  pump,
  postbox,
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
} satisfies Partial<PropTable>;
