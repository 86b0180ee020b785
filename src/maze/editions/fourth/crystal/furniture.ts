import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  crystals: [
    {
      title: "Rock Candy Shop",
      presence: "A cluster of crystals looks so like pudding that it has had to be spoken to.",
      description: "There are tooth marks on the pink one, and part of a tooth.",
      details: [detail("pudding", "It would keep, at least.")],
    },
    {
      title: "Late Developers",
      presence: "These crystals were coal until quite recently, and do not care to be reminded.",
      description: "They were under a lot of pressure at the time.",
      details: [detail("coal", "It is a side of the family that they do not see.")],
    },
    {
      title: "Sharp Class",
      presence: "Every one of these crystals has a point, and is waiting for a chance to make it.",
      description: "It is the same point.",
    },
    {
      title: "Wireless Room",
      presence: "On a clear night these crystals can get dance music.",
      description: "It is very faint, and the band went home years ago.",
      details: [detail("music", "A foxtrot, with gravel in it.")],
    },
    {
      title: "Crown Rejects",
      presence: "These crystals were measured for a crown, but the king had too small a head.",
      description: "They have kept themselves nice, in case of a bigger king.",
      details: [detail("crown, king", "He went with something in garnets.")],
    },
    {
      title: "Frost's Pattern Book",
      presence: "The frost copies all its best ideas from these crystals.",
      description: "It comes down in November, with tracing paper.",
      details: [detail("frost, ideas", "It has never once said thank you.")],
    },
  ],
  stalagmites: [
    {
      title: "Dunces' Corner",
      presence: "Some stalagmites have been stood in the corner, in the usual hats.",
      description: "They could not remember whether they were the ones that go up.",
      details: [detail("corner, hats", "They may come out when they are sorry.")],
    },
    {
      title: "Chess Club",
      presence: "Two of these stalagmites are playing chess, and it is the short one's move.",
      description: "He has had his eye on the bishop since the mammoths left.",
      details: [detail("chess", "It is thought to be rather a fast game, for them.")],
    },
    {
      title: "Ice Cream Disaster",
      presence: "The stalagmites here look as though a whole school had dropped its cornets.",
      description: "You feel a little like crying yourself.",
      details: [detail("school, cornets", "Vanilla, every one.")],
    },
    {
      title: "Drip's Savings",
      presence: "A drip has put a little by every day, and these stalagmites are the result.",
      description: "It has never had a holiday, and does not know what it is saving for.",
    },
    {
      title: "Tooth Fairy's Dread",
      presence: "The stalagmites here are coming through nicely, and the cave has been very brave.",
      description: "It is still dribbling a good deal.",
    },
    {
      title: "Back Row",
      presence: "The short stalagmites have been put behind the tall ones, and cannot see a thing.",
      description: "They have been told that they are not missing much.",
    },
  ],
  mushrooms: [
    {
      title: "Parasol Terrace",
      presence: "These mushrooms have put up their parasols, on the strength of a rumour.",
      description: "Somebody's cousin once saw the sun.",
      details: [detail("parasols, rumour", "One cannot be too careful, with a pale skin.")],
    },
    {
      title: "Ring Road",
      presence: "These mushrooms are trying to make a ring, but one of them will not hold hands.",
      description: "The fairies have been kept waiting since midsummer.",
      details: [detail("ring", "So far it is more of a horseshoe.")],
    },
    {
      title: "Lampshade Shop",
      presence: "Some mushrooms have taken up glowing, and are doing it at you.",
      description: "It is only a hobby. They would never set up against the Lamplighter.",
    },
    {
      title: "Sudden Arrivals",
      presence: "These mushrooms were not here when you began this sentence.",
      description: "They look as if they had always owned the place.",
      details: [detail("sentence", "There are two more now.")],
    },
    {
      title: "Caterpillar's Seat",
      presence: "One of these mushrooms has a dent in it, where a caterpillar used to give advice.",
      description: "One side makes you taller. So does the other, if you stand on it.",
      details: [detail("dent, caterpillar", "He has changed a good deal since, and does not call.")],
    },
    {
      title: "Breakfast Dodgers",
      presence: "The mushrooms came down here to get away from bacon.",
      description: "They still go pale at the sound of a fork.",
      details: [detail("bacon", "It was always hanging about, and it never ended well.")],
    },
  ],
  "mine-cart": [
    {
      title: "Sleeper Service",
      presence: "A miner used to have his nap in this cart, and was twice delivered to the surface as ore.",
      description: "The second time he fetched quite a good price.",
      details: [detail("nap, surface", "He said that he had never slept better.")],
    },
    {
      title: "Mine, All Mine",
      presence: "This cart has MINE painted on it, and so have all the others, which led to quarrels.",
      description: "In the end they took it in turns.",
      details: [detail("quarrels", "They were settled by a cart marked OURS.")],
    },
    {
      title: "Runaway's Rest",
      presence: "This cart ran away once, and got nearly eleven feet.",
      description: "It still has a wild look about the front wheels.",
    },
    {
      title: "Request Stop",
      presence: "A cart is waiting here for its rails, which are coming by cart.",
      description: "The office is looking into it.",
      details: [detail("rails", "They are expected as soon as they have arrived.")],
    },
    {
      title: "Heavy Reading",
      presence: "The cart here is full of lead, and is trying to look as though it were nothing.",
      description: "Its knees would be trembling, if it had been given any.",
      details: [detail("lead", "It is the dull kind, and there is plenty more.")],
    },
    {
      title: "Carnival Float",
      presence: "This cart went to the carnival as a swan, and has a feather left.",
      description: "It came second, to a wheelbarrow as Spain.",
      details: [detail("carnival, swan, feather", "It was the happiest day of its life.")],
    },
  ],
  fossil: [
    {
      title: "Best Side",
      presence:
        "The fossil in this wall would have done its hair, if it had known that it was going to be kept.",
      description: "It was only popping out for some plankton.",
    },
    {
      title: "Stone Deaf",
      presence: "The fossil here is getting on, and you will have to speak up.",
      description: "It thinks that you are a trilobite, and asks after your mother.",
    },
    {
      title: "Moving House",
      presence:
        "This fossil was born at the bottom of the sea and is now inside a hill, and has never once been out.",
      description: "It says that the neighbourhood has gone up.",
      details: [detail("sea", "It left no address.")],
    },
    {
      title: "Tide's Apology",
      presence: "This fossil is waiting for the tide, which said that it would be straight back.",
      description: "There is now a mountain in the way, but it has not given up.",
      details: [detail("tide", "It was held up.")],
    },
    {
      title: "Professor's Error",
      presence: "A professor has written four books about this fossil, all of them upside down.",
      description: "What he calls its noble brow is what it sat on.",
      details: [detail("professor, books", "He is at work on a fifth, about its expression.")],
    },
    {
      title: "Winding Down",
      presence: "The fossil here went round and round until it got to the middle, and stopped.",
      description: "It is as good a plan as any.",
    },
  ],
};
