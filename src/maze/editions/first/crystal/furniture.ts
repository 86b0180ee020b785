import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  crystals: [
    {
      title: "Crystal Nursery",
      presence: "A cluster of young crystals is coming along nicely.",
      description: "The eldest is barely forty thousand. They are at the pointy stage.",
    },
    {
      title: "Singing Grotto",
      presence: "A clump of crystals rings faintly whenever you move.",
      description: "Each has a note of its own. The short one at the back comes in late.",
    },
    {
      title: "Hedgehog Hollow",
      presence: "Crystals bristle from the sand like a hedgehog dressed for a ball.",
      description: "You look for the front end, just in case, and are a little sorry not to find one.",
      details: [detail("hedgehog, ball", "All prickles and no nose.")],
    },
    {
      title: "Looking-Glass Cave",
      presence: "A cluster of crystals shows you forty small copies of your own nose.",
      description: "You had no idea that it looked like that from the side.",
      details: [detail("copies, copy", "They all wrinkle at once.")],
    },
    {
      title: "Jeweller's Despair",
      presence: "A cluster of crystals has done, by accident, what jewellers take a lifetime to learn.",
      description: "A jeweller came to see it once. He keeps bees now.",
      details: [detail("jeweller, jewellers", "They are advised not to come.")],
    },
    {
      title: "Barley Sugar Grotto",
      presence: "The crystals in this clump look good enough to suck.",
      description: "One of the lower ones is slightly shorter and smoother than the rest.",
    },
  ],
  stalagmites: [
    {
      title: "Parliament Cave",
      presence: "Some stalagmites have gathered here to decide something.",
      description: "The tall one has been about to speak since the Ice Age.",
    },
    {
      title: "Slow Race",
      presence: "A group of stalagmites is racing for the roof.",
      description: "It is neck and neck. Come back in nine thousand years for the finish.",
      details: [detail("group", "There are no stragglers.")],
    },
    {
      title: "Family Grotto",
      presence: "A family of stalagmites stands in order of height.",
      description: "They all have the same chin. The smallest has been told to stop dripping.",
      details: [detail("family", "They are very close.")],
    },
    {
      title: "Long Engagement",
      presence: "One of the stalagmites here has been promised to a stalactite.",
      description: "They are growing towards each other as fast as they can. No date has been fixed.",
    },
    {
      title: "Skittle Alley",
      presence: "Stalagmites stand about like skittles, looking nervous.",
      description: "Nobody has ever actually bowled at them. It is the waiting that tells.",
      details: [detail("skittle, skittles", "Do not even think about it.")],
    },
    {
      title: "Cloakroom",
      presence: "The miners used these stalagmites for hanging up their hats.",
      description: "One man left his a little too long, and it is now on the inside.",
      details: [detail("hat, hats", "All gone home, bar one.")],
    },
  ],
  mushrooms: [
    {
      title: "Mushroom Patch",
      presence: "Mushrooms have come up here, without being asked.",
      description: "They need no sun, no digging and no encouragement. Gardeners cannot bear them.",
    },
    {
      title: "Umbrella Stand",
      presence: "A huddle of mushrooms is all ready for rain.",
      description: "It has never rained in here. They put that down to being prepared.",
      details: [detail("rain, huddle", "Not a drop so far.")],
    },
    {
      title: "Night-Light Nook",
      presence: "Some mushrooms glow softly, for anyone who is not keen on the dark.",
      description:
        "You are not afraid of it yourself, of course. You stay beside them for a bit, in case they are.",
    },
    {
      title: "Grandmother's Footsteps",
      presence: "The mushrooms here keep perfectly still while you are looking.",
      description: "You turn away, and then quickly back. They are very good.",
    },
    {
      title: "Fairies' Parlour",
      presence: "Mushrooms grow here in numbers, and every one is said to be reserved.",
      description: "You see no fairies. But then you have come at a time when they would all be out.",
    },
    {
      title: "Overnight Cave",
      presence: "These mushrooms were not here yesterday, and already behave as if they owned the place.",
      description: "The big one is nine hours old, and full of advice.",
    },
  ],
  "mine-cart": [
    {
      title: "End of the Line",
      presence: "A mine cart has come this far with its ore and sees no reason to go on.",
      description: "You give it a shove. It has been shoved by experts.",
    },
    {
      title: "Fool's Gold Diggings",
      presence: "A cart is heaped with glittering ore, worth almost nothing.",
      description: "The miners knew that perfectly well. They just liked it.",
    },
    {
      title: "Tea-Break Cavern",
      presence: "A loaded mine cart stands where it stood when the kettle boiled.",
      description: "The miners never let work get in the way of a kettle. The ore twinkles on, unsupervised.",
      details: [detail("kettle", "They took it with them, naturally.")],
    },
    {
      title: "Champion's Siding",
      presence: "Here rests the fastest cart in the mine, weighed down with ore for its own good.",
      description:
        "It once did the whole mine in two minutes, with the foreman in it. He had only sat down to tie his boot.",
      details: [detail("mine", "Closed, on account of being too pretty to dig.")],
    },
    {
      title: "Pony's Retirement",
      presence: "The pony who pulled this cart has gone to live in a field.",
      description: "He sends no messages. The ore is just as he left it.",
      details: [detail("pony, field", "He is said to be getting fat, and to walk only in straight lines.")],
    },
    {
      title: "Wrong Turning",
      presence: "A cart full of ore is trying to look as if it meant to come here.",
      description: "It left the rails some way back, while thinking about something else.",
    },
  ],
  fossil: [
    {
      title: "Ammonite's Bedroom",
      presence: "An ammonite lies curled in the rock, having a very long lie-in.",
      description: "It asked to be called in a hundred million years. It has a little while yet.",
    },
    {
      title: "Old Seaside",
      presence: "A fossil shell is all that remains of the seaside.",
      description: "You put your ear to it. Very faintly, a long time ago, the tide is coming in.",
      details: [detail("seaside", "You have missed it by some time.")],
    },
    {
      title: "Oldest Inhabitant's Cave",
      presence: "The oldest inhabitant, a fossil, is at home in the wall.",
      description: "It remembers when all this was fish.",
      details: [detail("inhabitant", "It does not get out much.")],
    },
    {
      title: "Spiral Grotto",
      presence: "A great fossil winds round and round in the stone.",
      description:
        "You follow the spiral in with your finger. It is the only maze you have met with no wrong turnings.",
    },
    {
      title: "Record Office",
      presence: "The only record of a whole ocean is one fossil, filed in the rock.",
      description: "It is brief, but it is very neatly done.",
      details: [detail("ocean, record", "Wet, so far as anybody can tell.")],
    },
    {
      title: "Snail's Ancestor",
      presence: "An ammonite is set in the stone, and the snails claim to be related.",
      description: "They come on outings to look at it. They set off as children.",
      details: [detail("snail, snails", "The next party is expected in about three years.")],
    },
  ],
};
