import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  barrels: [
    {
      title: "Fizz Room",
      presence: "The barrels here are ticking over with ginger beer, and everybody walks softly.",
      description: "The last one to go off is how the village got its pond.",
      details: [detail("beer, ginger, ginger beer", "It is nearly ready, and so should you be.")],
    },
    {
      title: "Laughing Stock",
      presence: "These are said to be barrels of laughs, laid down in a good year.",
      description: "They are very dry by now. You have to wait a moment, and then it comes.",
    },
    {
      title: "Rain Collection",
      presence: "Somebody has been saving rain in these barrels, in case it should become rare.",
      description: "There is a light April, and a full-bodied August bank holiday.",
      details: [detail("rain", "It is not for getting wet with. It is for best.")],
    },
    {
      title: "Scrapings",
      presence: "The bottom of every one of these barrels has been scraped.",
      description: "That is where the village gets its pantomime.",
    },
    {
      title: "Acorn's Career",
      presence: "These barrels were oaks once, and still swell a little in the spring.",
      description: "They had hoped to be a ship, but it is steady work.",
    },
    {
      title: "Stowaway's Berth",
      presence: "A boy once stowed away in one of these barrels, to see the world.",
      description: "He saw this room. He says that it has been overpraised.",
      details: [detail("boy", "He was home for tea.")],
    },
  ],
  crates: [
    {
      title: "Cookers' Quarters",
      presence: "The apples in these crates are cookers, and have no time for being pretty.",
      description:
        "Big, lumpy and sour. Give them an hour and some sugar, and then see who is asked for twice.",
      details: [detail("cookers", "They have forearms.")],
    },
    {
      title: "Bruise Ward",
      presence: "Crates of apples are recovering here from a fall.",
      description: "They all want to show you the place.",
    },
    {
      title: "Tell's Leavings",
      presence: "Every apple in these crates has been stood on somebody's head and missed.",
      description: "The archer is improving. The boy has asked for a taller hat.",
    },
    {
      title: "Infants' Store",
      presence: "The apples in these crates are what A is for.",
      description: "It is a great responsibility. They keep in touch with a ball and a cat.",
    },
    {
      title: "Sitters' Room",
      presence: "These crates supply apples to painters.",
      description: "They can hold a pose for a month, and all of them have worked with the jug.",
      details: [detail("painter, painters", "They eat the models, when trade is slow.")],
    },
    {
      title: "Rebels' Store",
      presence: "Some crates hold the few apples that did fall a long way from the tree.",
      description: "One of them wants to be a plum.",
      details: [detail("tree", "It does not know where it went wrong.")],
    },
  ],
  sacks: [
    {
      title: "Crust Fund",
      presence: "Sacks of flour have been put by here for somebody's old age.",
      description: "It is all tied up at present.",
    },
    {
      title: "Snow Store",
      presence: "The flour in these sacks does the snow for the school play.",
      description:
        "It is swept up afterwards and used again. The scones have had a sequin in them for years.",
      details: [detail("snow, school", "Deep and crisp and good for thickening.")],
    },
    {
      title: "Heavyweights",
      presence: "Some flour sacks are lying where they were thrown, and claiming to have won.",
      description: "It took two men and a barrow, and one of the men had to be helped home.",
    },
    {
      title: "Sandbag Cellar",
      presence: "These flour sacks were once piled up to keep out a flood.",
      description: "It worked, and the village had dumplings until Lent.",
      details: [detail("flood", "It was very nicely thickened.")],
    },
    {
      title: "Birthday Reserve",
      presence: "Your next six birthday cakes are somewhere in these sacks.",
      description: "You try not to look too closely, so that it will be a surprise.",
      details: [detail("cake, cakes, birthday", "One of them is going to sink in the middle.")],
    },
    {
      title: "Baker's Dozen",
      presence: "The baker has counted these sacks, so there is one more than he says.",
      description: "He cannot help it. He has twins, all three of them girls.",
      details: [detail("baker", "A generous man, and no use at darts.")],
    },
  ],
  "jar-shelf": [
    {
      title: "Spoon's Reach",
      presence: "The jam on this shelf has gone down by exactly the length of a teaspoon.",
      description: "The cook puts it down to evaporation, and has had a word with it about fingerprints.",
      details: [detail("teaspoon", "It has been washed and put back.")],
    },
    {
      title: "Chutney Embassy",
      presence: "The end of this shelf is given over to chutney, which does not consider itself jam.",
      description: "It has raisins in it, and has travelled.",
      details: [detail("chutney", "It will see you with cheese, or not at all.")],
    },
    {
      title: "Raffle Room",
      presence: "The jars on this shelf have all been won in the raffle, and given back for the next.",
      description: "The greengage has raised enough for a church roof, and never been opened.",
      details: [detail("raffle", "Second prize is two jars.")],
    },
    {
      title: "Past Lives",
      presence: "Every jar on this shelf held something else before it held jam.",
      description: "You can tell, if you know. The raspberry has a memory of herring.",
    },
    {
      title: "Wobble Room",
      presence: "A shelf of jelly has felt you coming.",
      description: "Crab apple, clear as a window. It will have calmed down in a quarter of an hour.",
      details: [detail("jelly", "It is highly strung.")],
    },
    {
      title: "Pip Counter's",
      presence: "The raspberry jam on this shelf has had its pips put in by hand.",
      description: "Each is cut to fit one particular gap in your teeth.",
      details: [detail("pip, pips, raspberry", "You will be meeting one of them all afternoon.")],
    },
  ],
  herbs: [
    {
      title: "Witch's Larder",
      presence: "A witch dries her herbs here, and they are all for chicken.",
      description: "People will keep asking what they do. They go with chicken.",
      details: [detail("witch, chicken", "She does a very nice one, with lemon.")],
    },
    {
      title: "Bay Window",
      presence: "A bay leaf hangs among the herbs, between engagements.",
      description: "It has been in eleven casseroles, and nobody can say what it did in any of them.",
      details: [detail("leaf, bay, bay leaf", "It is always missed when it is not there.")],
    },
    {
      title: "Catnip Corner",
      presence: "One bunch of these herbs has been hung much higher than the rest.",
      description: "There are claw marks on the wall, up to an inch below it.",
    },
    {
      title: "Bath Bunches",
      presence: "The herbs hanging here are for putting in the bath.",
      description: "You come out relaxed, and smelling ready for the oven.",
      details: [detail("bath", "Twenty minutes to the pound.")],
    },
    {
      title: "Sniffing Room",
      presence: "Some herbs are going to a lot of trouble to be smelt.",
      description: "You oblige. It goes up your nose and opens a window at the back of your head.",
      responses: { smell: "You can suddenly hear much better." },
    },
    {
      title: "Old Wives' Room",
      presence: "Each of these herbs has an old wife who swears by it.",
      description: "That one is for warts. It is not clear whether for or against.",
      details: [detail("wife", "She is a hundred and four, so it is hard to argue.")],
    },
  ],
};
