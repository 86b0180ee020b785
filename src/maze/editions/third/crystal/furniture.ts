import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  crystals: [
    {
      title: "Pincushion",
      presence: "A cluster of crystals has been stuck in the sand, points up, for safety.",
      description: "It is not clear whose.",
      details: [detail("points", "All present, and all sharp.")],
    },
    {
      title: "Diamond's Cousin",
      presence: "The crystals in this cluster are distantly related to a diamond.",
      description: "It went into jewellery, and does not write.",
      details: [detail("diamond", "It was plain coal when they knew it.")],
    },
    {
      title: "Ice Impostors",
      presence: "A cluster of crystals has been passing itself off as ice.",
      description: "It has everything but the melting, and is working on that.",
      details: [detail("ice", "It is a very good likeness.")],
    },
    {
      title: "Show-Offs' Grotto",
      presence: "A cluster of crystals catches the light, throws it up, and catches it again.",
      description: 'You are supposed to say "Ooh." They will keep on until you do.',
    },
    {
      title: "Bad Hair Cave",
      presence: "This cluster of crystals has been slept on, and sticks out in all directions.",
      description: "The water has been trying to flatten it for years.",
    },
    {
      title: "Clear Conscience",
      presence: "You can see right through this cluster of crystals, and there is nothing on its mind.",
      description: "It must be very restful.",
    },
  ],
  stalagmites: [
    {
      title: "Slow Class",
      presence: "The same thing has been dripped into these stalagmites for ten thousand years.",
      description: "None of it has gone in, but they are all a good deal taller.",
    },
    {
      title: "Sandcastle Contest",
      presence: "The stalagmites here were made by dribbling, like the best sandcastles.",
      description: "The water has been told that it has five more minutes.",
      details: [detail("sandcastles", "These do not have to be left behind at teatime.")],
    },
    {
      title: "Shin Corner",
      presence: "One of these stalagmites is just too short to notice.",
      description: "It has met everybody.",
    },
    {
      title: "Downstairs Lodgings",
      presence: "These stalagmites have been dripped on by the people upstairs all their lives.",
      description: "They would complain, but it has been the making of them.",
    },
    {
      title: "Hoopla Stall",
      presence: "Some stalagmites are simply asking to have a ring thrown over them.",
      description: "The miners played for years. The prize was a goldfish, and it is now a fossil.",
      details: [detail("ring", "Always very slightly too small.")],
    },
    {
      title: "Bathers' Cave",
      presence: "A party of stalagmites stands about with its shoulders up, like bathers in April.",
      description: "They have been wet for ages, and still none of them will go in.",
      details: [
        detail("party, bathers, shoulders", "It is lovely once you are under, they tell each other."),
      ],
    },
  ],
  mushrooms: [
    {
      title: "Beetles' Bandstand",
      presence: "The beetles give concerts under these mushrooms.",
      description: "It is mostly clicking, but people go for the setting.",
      details: [detail("beetle, beetles, concerts", "The season is over.")],
    },
    {
      title: "Kept in the Dark",
      presence: "Nobody ever tells these mushrooms anything.",
      description: "They are thriving on it.",
    },
    {
      title: "Spotty Stage",
      presence: "Some young mushrooms have come out in spots.",
      description: "They have been told that nobody notices, and that it will be thought handsome later.",
      details: [detail("spots", "Try not to stare.")],
    },
    {
      title: "Weightlifters",
      presence: "The mushrooms here came up through solid rock, using only their heads.",
      description: "They are as soft as blancmange. It is all a matter of not knowing that you cannot.",
      details: [detail("heads", "Not a mark on them.")],
    },
    {
      title: "Pixie Lettings",
      presence: "These mushrooms are to let.",
      description: "One room, round, with a pole in the middle. Would suit a small couple with no furniture.",
    },
    {
      title: "Puffball's Party",
      presence: "One of these mushrooms is a puffball, and is bursting to tell you something.",
      description: 'It is only ever "Pff."',
      details: [detail("puffball", "It has gone quite tight with it.")],
    },
  ],
  "mine-cart": [
    {
      title: "Third Class",
      presence: "A mine cart is packed with ore, all standing.",
      description: "None of the lumps is looking at any of the others.",
    },
    {
      title: "Heigh-Ho Halt",
      presence: "The mine cart here is used to being sung to, and will not go without.",
      description: "It has to be the one about going home.",
      responses: { sing: "It rocks a little, but you have not the beard for it." },
    },
    {
      title: "Scrap Siding",
      presence: "A mine cart is going back to being ore.",
      description: "It has carried so much of it that it began to see the attraction.",
    },
    {
      title: "Souvenir Stall",
      presence: "Every lump in this cart was picked up by a miner's child, and had to be kept.",
      description: "They were all special. Several were wet at the time.",
      details: [detail("lump", "That one looked like a dog.")],
    },
    {
      title: "Learner's Cave",
      presence: "New miners were taught to drive in this cart.",
      description: "There is no steering and only one way to go, and most of them passed the second time.",
    },
    {
      title: "Barrows' Hero",
      presence: "This mine cart is much looked up to by barrows.",
      description: "It can go along without anybody holding its legs.",
      details: [detail("barrows", "They have its picture up in the shed.")],
    },
  ],
  fossil: [
    {
      title: "Hundred-Million Club",
      presence: "A fossil is wearing very well for its age.",
      description: "It puts it down to sea air, and then no air.",
    },
    {
      title: "Ram's Horn",
      presence: "The miners took this fossil for part of a sheep, and dug for weeks to get the rest out.",
      description: "They had brought it some hay.",
      details: [detail("sheep", "They still think that it went further in.")],
    },
    {
      title: "Last Laugh",
      presence: "The fossil here was thought slow by all the other fish.",
      description: "And where are they now?",
      details: [detail("fish", "Nowhere. That is its point.")],
    },
    {
      title: "Liquorice Corner",
      presence: "A fossil has been rolled up neatly, like liquorice, and put away in the rock.",
      description: "Unwound, it would reach the far wall, and be very cross.",
      details: [detail("liquorice", "It would last you a long time.")],
    },
    {
      title: "Dinosaur's Neighbour",
      presence: "This fossil knew the dinosaurs, but only to nod to.",
      description: "Noisy people, it thought. It said at the time that they would not last.",
      details: [detail("dinosaur, dinosaurs", "They moved away very suddenly.")],
    },
    {
      title: "Curl Paper",
      presence: "An ammonite went to sleep in curlers, and it has certainly taken.",
      description: "It was for a dance on the Saturday, in the Jurassic.",
      details: [detail("curlers", "They can come out now.")],
    },
  ],
};
