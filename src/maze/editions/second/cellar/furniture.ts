import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  barrels: [
    {
      title: "Hush Cellar",
      presence: "Some barrels are holding their breath.",
      description:
        "They have been at it since the harvest. It would be a bad moment to tell them anything funny.",
    },
    {
      title: "Stout Party",
      presence: "The barrels here have all let out their hoops a little.",
      description: "It is the sitting about that does it, they say. They eat next to nothing.",
    },
    {
      title: "Admiral's Cabin",
      presence: "One of these barrels has been to sea, and the rest have heard all about it.",
      description: "It was the ferry.",
      details: [detail("sea", "It gets rougher with every telling.")],
    },
    {
      title: "Acrobats' Lodgings",
      presence: "A troupe of barrels has formed a pyramid, and is waiting for applause.",
      description: "They have only the one trick, but they can keep it up for years.",
      details: [detail("troupe, pyramid", "The small one goes on top, as usual.")],
      responses: { clap: "The barrels would bow, but you can see the difficulty." },
    },
    {
      title: "Pickle Parlour",
      presence: "Onions went into these barrels some years ago, and have not been heard from.",
      description: "They will be sharper when they come out, and much harder to argue with.",
      details: [detail("onion, onions", "They are not to be disturbed.")],
    },
    {
      title: "Philosopher's Digs",
      presence: "A philosopher once lived in one of these barrels, to show how little he needed.",
      description: "The others were for his things.",
      details: [detail("philosopher", "He needed a bungalow, it turned out.")],
    },
  ],
  crates: [
    {
      title: "Finishing School",
      presence: "Crab apples are sent to these crates to learn some manners.",
      description: 'They come out just as sour, but they say "I beg your pardon" first.',
    },
    {
      title: "Gravity Room",
      presence: "The apples in these crates are descended from the one that hit the scientist.",
      description:
        "Any of them could have thought of it, they feel. It was a matter of being in the right tree.",
      details: [detail("scientist", "He got all the credit, and a bump.")],
    },
    {
      title: "Bobbing Squad",
      presence: "Crates of apples are resting before the bobbing season.",
      description:
        "They are picked for slipperiness. The captain has been in nine tubs without a tooth on her.",
    },
    {
      title: "Wrinkle Room",
      presence: "The apples in these crates are very old, very small and very sweet.",
      description: "You feel that you ought to speak up, and tell them whose child you are.",
    },
    {
      title: "Blushing Room",
      presence: "Somebody has paid these crates of apples a compliment.",
      description: "It was in September, and they are still red down one side.",
    },
    {
      title: "Toffee Queue",
      presence: "These crates hold the apples that are going to be toffee when they grow up.",
      description: "Nobody has told them about the stick.",
      details: [detail("toffee", "That comes later, and takes a filling with it.")],
    },
  ],
  sacks: [
    {
      title: "Dumpling Den",
      presence: "The flour in these sacks is down for dumplings, and has already got the figure.",
      description: "One has sat down on another, and neither seems to have noticed.",
      details: [detail("dumpling, dumplings", "Thursdays, with stew.")],
    },
    {
      title: "Self-Raising Room",
      presence: "The flour sacks here are self-raising, and have had to be tied down.",
      description: "One got away last summer. It was seen over the church, going well.",
    },
    {
      title: "Pillow Fight",
      presence: "Some flour sacks have been mistaken for pillows, once.",
      description: "It lasted four seconds, and took until Easter to sweep up.",
      details: [detail("pillow, pillows", "It was an easy mistake, and everyone made it at the same time.")],
    },
    {
      title: "Windmill's Pension",
      presence: "All that a windmill had to say for a year is in these sacks.",
      description: "It took a great deal of waving its arms.",
      details: [detail("windmill", "It is on the hill, starting on the sequel.")],
    },
    {
      title: "Weevil's Regret",
      presence: "Not one weevil has got into these sacks, though several have applied.",
      description: "The cook sews them up herself, with a stitch that she learned on turkeys.",
      details: [detail("weevil, weevils", "They are told that their names will be kept on file.")],
    },
    {
      title: "Plain Speaking",
      presence: "These sacks hold plain flour, and see nothing to be ashamed of.",
      description: "Other flour may give itself airs. Somebody has to be pancakes.",
    },
  ],
  "jar-shelf": [
    {
      title: "Setting Room",
      presence: "The jam on this shelf is setting, and must not be startled.",
      description: "It has been nearly there since August. You hold your face very still.",
    },
    {
      title: "Jam Tomorrow",
      presence: "The jam on this shelf is for tomorrow.",
      description: "It always has been, and the way things are going it is safer than ever.",
    },
    {
      title: "Marrow's End",
      presence: "A single marrow has filled this whole shelf with jam.",
      description: "It was given to the cook by a neighbour, who ran.",
      details: [detail("marrow", "There is some left.")],
    },
    {
      title: "Bonnet Room",
      presence: "The jars on this shelf all wear little cloth hats.",
      description: "They look like aunts on an outing, and the damson is the one who has the tickets.",
      details: [detail("hat, hats, cloth", "Gingham, with elastic under the chin.")],
    },
    {
      title: "Gooseberry Corner",
      presence: "One jar of gooseberry has been put on this shelf between two of strawberry.",
      description: "It is looking straight ahead and wishing that it had stayed at home.",
      details: [detail("gooseberry, strawberry", "It is awkward for all three.")],
    },
    {
      title: "Bramble Trophies",
      presence: "Every jar on this shelf was won from a bramble, in fair fight.",
      description: "The jam is excellent. It cost two jumpers and a good deal of shin.",
      details: [detail("bramble", "It has asked for a return match.")],
    },
  ],
  herbs: [
    {
      title: "Parsley's Day Off",
      presence: "Bunches of parsley hang among the herbs, with nothing to decorate.",
      description: "It has been to all the best dinners, and come back from every one.",
      details: [detail("parsley", "It would like, just once, to be eaten.")],
    },
    {
      title: "Wise Old Pantry",
      presence: "The sage among these herbs is thought to be very deep.",
      description: "It has got the name by hanging about and saying nothing, which is the usual way.",
    },
    {
      title: "Rosemary's Room",
      presence: "These herbs were hung up to help somebody remember something.",
      description: "It is rosemary, and it works. You remember that you left your bed unmade.",
    },
    {
      title: "Pinch Room",
      presence: "The cook uses one pinch of these herbs a year.",
      description: "She does not hold with spicy food.",
      details: [detail("cook", "She once had a peppercorn, and had to lie down.")],
    },
    {
      title: "Moth's Dismay",
      presence: "The herbs here were put up to keep away moths, and possibly tigers.",
      description: "You have to admit that it has been a complete success.",
      details: [detail("moth, moths, tiger, tigers", "Not one.")],
    },
    {
      title: "Soup Kitchen",
      presence: "Some herbs have been tied in bunches, ready to jump into a stew.",
      description: "They are going in together, and have promised not to let go.",
      details: [detail("stew", "It has not been started. They like to be early.")],
    },
  ],
};
