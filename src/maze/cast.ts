import type { AdventurerSpec, CharacterSpec } from "../world/actor.ts";
import type { FixtureSpec } from "../world/thing.ts";
import { COMPANION, HERO } from "./strand.ts";

/** Who the people of a maze are. Each generator gives them their places and their parts. */

export const ROBIN: AdventurerSpec = {
  id: HERO,
  name: "Robin",
  article: "",
  pronoun: "they",
  gait: "walks",
  sound: "Robin's footsteps",
  description: "An apprentice lamplighter in a green cloak, with a hand lamp and sensible boots.",
  look: { model: "adventurer", colour: "green" },
};

export const WREN: AdventurerSpec = {
  id: COMPANION,
  name: "Wren",
  article: "",
  aliases: ["apprentice", "girl", "friend"],
  pronoun: "she",
  gait: "hurries",
  sound: "someone humming to keep her spirits up",
  description: "An apprentice lamplighter in a red cloak, who would rather be lost than late.",
  lost: true,
  look: { model: "adventurer", colour: "red" },
};

export const ODO: CharacterSpec = {
  id: "mapmaker",
  name: "Odo",
  article: "",
  aliases: ["mapmaker", "tortoise", "spectacles", "pen", "map"],
  pronoun: "he",
  gait: "ambles",
  sound: "the scratch of a pen",
  description:
    "An old tortoise in spectacles, with maps of everywhere rolled up on his back. He always knows the way, and only needs asking.",
  look: { model: "mapmaker" },
};

export const MAGPIE: CharacterSpec = {
  id: "magpie",
  name: "magpie",
  aliases: ["bird", "beak"],
  pronoun: "she",
  gait: "flutters",
  sound: "a magpie chattering",
  look: { model: "magpie" },
};

export const POSTBOX: FixtureSpec = {
  id: "postbox",
  name: "postbox",
  aliases: ["post box", "pillar box", "mailbox"],
  presence: "A red postbox stands here, as if this were a street corner.",
  description: "NEXT COLLECTION, it says: PRESENTLY.",
  look: { model: "postbox" },
};
