import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  crystals: [
    {
      title: "Chandelier Farm",
      presence: "A cluster of crystals is being grown for a ballroom.",
      description: "It will be another two ice ages, but the duchess has booked the band.",
      details: [detail("ballroom", "It is managing with candles.")],
    },
    {
      title: "Fortune Teller's",
      presence: "You gaze into a cluster of crystals, and foresee a long walk.",
      description: "The future is cloudy, but that is where you breathed on it.",
    },
    {
      title: "Geometry Lesson",
      presence: "These crystals have got all their angles right without showing any working.",
      description: "They are suspected of copying.",
      details: [detail("angle, angles", "Every one the same, and not a ruler in the place.")],
    },
    {
      title: "Giant's Toothbrush",
      presence: "A cluster of crystals stands with its bristles in the air.",
      description: "He is supposed to use it twice a century, but he only wets it.",
      details: [detail("bristle, bristles", "Extra firm.")],
    },
    {
      title: "Rainbow Store",
      presence: "Rainbows are kept in this cluster of crystals when not in use.",
      description: "They go in flat, and the bend is put in afterwards.",
      details: [detail("rainbow, rainbows", "You can just see the ends.")],
    },
    {
      title: "Sugar Bowl",
      presence: "A miner once put two of these crystals in his tea.",
      description:
        "He stirred until the end of the shift, and said that it was the best cup that he ever nearly had.",
      details: [detail("tea", "Cold, by then, and rather scratched.")],
    },
  ],
  stalagmites: [
    {
      title: "Long Queue",
      presence: "Some stalagmites are standing one behind another, in case it is for something.",
      description: "The one in front only stopped to think.",
    },
    {
      title: "Organ Loft",
      presence: "The stalagmites here look so like an organ that people start hunting for the hymn.",
      description: "It has one note, which is plink, and a service every four minutes.",
      details: [detail("organ, hymn", "Rock of Ages, generally.")],
    },
    {
      title: "Statues",
      presence: "The stalagmites were playing a game when the music stopped.",
      description: "Nobody is out yet.",
      details: [detail("music, game", "It was mostly volcanoes.")],
    },
    {
      title: "Candle Ends",
      presence: "Some stalagmites stand about like the candles on a very old cake.",
      description: "It is the hill's birthday. It has stopped saying which.",
      details: [detail("candle, candles, cake", "Rock cake.")],
      responses: { blow: "You get none of them, and do not get your wish." },
    },
    {
      title: "Guide's Fancy",
      presence: "These stalagmites are known as the Bishop, the Poodle and the Other One.",
      description: "Only the last is a good likeness.",
      details: [detail("bishop, poodle", "It helps if you have never seen one.")],
    },
    {
      title: "Growth Chart",
      presence: "A young stalagmite has shot up, and the other stalagmites keep remarking on it.",
      description: "A quarter of an inch since the Romans. It will be needing new trousers.",
    },
  ],
  mushrooms: [
    {
      title: "Milliner's",
      presence: "Mushrooms are showing this season's hats.",
      description: "They are being worn wide, damp and all the time.",
      details: [detail("hat, hats", "They do not come off.")],
    },
    {
      title: "Toad's Furniture",
      presence: "Some toadstools are waiting for a toad to come and try them.",
      description: "He ordered six, and said that he would call back with his wife.",
      details: [detail("toad", "He is believed to have bought a sofa.")],
    },
    {
      title: "Not Much Room",
      presence: "The mushrooms here are packed very tight, and have heard the joke.",
      description: "Yes. Very good. And the one about being a fun guy.",
    },
    {
      title: "Button Cave",
      presence: "Some very small mushrooms are doing up the sand.",
      description: "They began on the wrong one, and will find out when they get to the top.",
    },
    {
      title: "Party Line",
      presence: "These mushrooms are all one mushroom, really, so there is no need to greet them separately.",
      description: "It makes for very quiet birthdays.",
    },
    {
      title: "Omelette's Loss",
      presence: "A cook came for these mushrooms once, and they looked at her.",
      description: "She had toast.",
      details: [detail("cook", "She cannot say how they did it, having no eyes.")],
    },
  ],
  "mine-cart": [
    {
      title: "Pram Park",
      presence: "Many a miner's baby has been rocked to sleep in this cart.",
      description: "They grow up unable to drop off without a lump of ore in the small of the back.",
      details: [detail("baby", "He is a foreman now.")],
    },
    {
      title: "One More Lump",
      presence: "The mine cart here is exactly one lump short of too full.",
      description: "They found that out in the usual way.",
      details: [detail("lump", "Do not.")],
    },
    {
      title: "Wonky Corner",
      presence: "Of all the carts in the hill, this is the one that pulls to the side.",
      description: "Every miner got it, every time, however carefully he chose.",
      details: [detail("carts", "The rest ran beautifully, for other people.")],
    },
    {
      title: "Ore Else",
      presence: "A cart is loaded with ore, though nobody has found out what of.",
      description: "A sample was sent to a professor. He wrote back that it was very nice.",
    },
    {
      title: "Homing Cart",
      presence: "This mine cart has been sold three times, and always finds its way back.",
      description: "The last time it came forty miles, uphill, and brought some ore as a present.",
    },
    {
      title: "Outing Club",
      presence: "The miners took this cart on their outing every year, as far as here.",
      description: "They had their sandwiches, said that it made a change, and pushed it home.",
    },
  ],
  fossil: [
    {
      title: "Bonfire Night",
      presence: "A fossil is pinned to the rock like a firework, the kind that whizzes round.",
      description: "You stand well back, all the same.",
      details: [detail("firework", "It has got rather damp.")],
    },
    {
      title: "Slow Developer",
      presence: "The fossil here only stopped for a moment, to let some mud settle.",
      description: "There is a lesson in that, and it has had time to learn it.",
      details: [detail("mud", "It is the wall now.")],
    },
    {
      title: "Baker's Mistake",
      presence: "A fossil in the wall looks so like a bun that it has a tooth mark.",
      description: "The miner said that he had had worse from the canteen.",
      details: [detail("bun, tooth, mark", "No currants.")],
    },
    {
      title: "Christening Cave",
      presence: "A professor has given this fossil a name three times as long as itself.",
      description: "At home it was known as Curly.",
      details: [detail("professor", "His own is Bott.")],
    },
    {
      title: "Extension",
      presence: "The ammonite in this rock built on a new room every year, and never had anyone to stay.",
      description: "It just liked having the builders in.",
    },
    {
      title: "First Impression",
      presence: "A fossil has made an impression on the rock, and it has lasted.",
      description: "If it had known, it would have sat up straight.",
    },
  ],
};
