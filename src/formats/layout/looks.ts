import type { ActorSpec } from "../../world/actor.ts";
import type { EntitySpec } from "../../world/entity.ts";
import {
  COLOURS,
  type Colour,
  type FigureModel,
  type ItemModel,
  type Look,
  type PropModel,
} from "../../world/kit.ts";
import { CueReader } from "./cues.ts";
import { PROP_CUES } from "./dressing.ts";

const ITEM_CUES = new CueReader<ItemModel>({
  key: "key keycard",
  coin: "coin money penny cash token",
  bun: "bun bread loaf cake food cookie sandwich",
  letter: "letter note ticket card message envelope paper",
  scroll: "scroll map parchment",
  book: "book diary journal notebook textbook",
  lamp: "lamp lantern",
  torch: "torch flashlight",
  coat: "coat cloak jacket",
  bag: "bag satchel rucksack backpack",
  spade: "spade shovel trowel",
  candle: "candle",
  gem: "gem diamond emerald ruby jewel jewelry sapphire stone",
  nugget: "nugget gold ore rock",
  crown: "crown tiara",
  goblet: "goblet cup chalice trophy mug vase",
  pearl: "pearl orb ball",
  ring: "ring necklace collar bracelet",
  bottle: "bottle water potion flask milk",
  jar: "jar jam honey",
  bucket: "bucket pail",
  basket: "basket chest box",
  cage: "cage",
  bird: "bird chicken",
  egg: "egg",
  rod: "rod wand stick staff cane",
  hammer: "hammer tool wrench",
  rope: "rope chain",
  yarn: "yarn wool string",
  hat: "hat cap helmet",
  drum: "drum",
  apple: "apple fruit berry",
  pie: "pie pizza",
  pretzel: "pretzel",
  flower: "flower plant rose herb",
  quilt: "quilt blanket rug",
  horseshoe: "horseshoe",
  cog: "cog gear",
  acorn: "acorn nut seed",
  shard: "shard crystal",
});

/** Only an object is taken for one of these. A room that merely mentions one does not get it. */
const FITTING_CUES = new CueReader<PropModel>({
  lever: "lever switch handle",
  plinth: "plinth pedestal stand altar",
  armour: "armour armor",
  sarcophagus: "sarcophagus",
  telephone: "telephone phone",
  tub: "tub flowerpot planter",
  banister: "banister",
  skeleton: "dinosaur",
  mammoth: "mammoth",
});

const FIGURE_CUES = new CueReader<FigureModel>({
  man: "man farmer mr king guard father uncle",
  woman: "woman lady mrs miss queen mother aunt",
  child: "child boy girl",
  cat: "cat kitten",
  dog: "dog puppy wolf fox",
  horse: "horse pony mule donkey",
  magpie: "magpie bird crow raven parrot",
  dragon: "dragon snake lizard monster",
  gatekeeper: "badger bear troll",
  mapmaker: "tortoise turtle",
});

const COLOUR_CUES = new CueReader<Colour>({
  ...Object.fromEntries(Object.keys(COLOURS).map((colour) => [colour, colour])),
  red: "red ruby scarlet",
  blue: "blue sapphire",
  green: "green emerald",
  violet: "violet purple",
  gold: "gold golden brass yellow",
});

/** The id says most plainly what a thing is, then its name. In "a ring of keys" the last cue is the one. */
function inferred<Model extends string>(
  cues: CueReader<Model>,
  { id, name, aliases = [] }: EntitySpec,
): Look<Model> | undefined {
  const model = [id, name, ...aliases]
    .map((text) => cues.read(text).at(-1))
    .find((found) => found !== undefined);
  return model && { model, colour: COLOUR_CUES.read(name)[0] };
}

export function itemLook(spec: EntitySpec): Look<ItemModel> {
  return inferred(ITEM_CUES, spec) ?? { model: "bundle" };
}

/** Undefined for a fixture that the kit has nothing like. It is then there in the text alone. */
export function fixtureLook(spec: EntitySpec): Look<PropModel> | undefined {
  const states = Object.values(spec.machine?.states ?? {});
  if (states.some(({ shines }) => shines)) return { model: "beacon" };
  if (states.some(({ reflects }) => reflects)) return { model: "mirror" };
  return inferred(PROP_CUES, spec) ?? inferred(FITTING_CUES, spec);
}

export function figureLook(spec: ActorSpec): Look<FigureModel> {
  return inferred(FIGURE_CUES, spec) ?? { model: spec.pronoun === "she" ? "woman" : "man" };
}
