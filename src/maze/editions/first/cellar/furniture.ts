import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  barrels: [
    {
      title: "Vinegar Store",
      presence: "A stack of barrels is quietly turning sour.",
      description: "It all went in as apple juice, with such high hopes. Your eyes water from here.",
    },
    {
      title: "Cooper's Workshop",
      presence: "The cooper's best barrels are stacked here, not a leak among them.",
      description: "Oak, with iron hoops. He made them so tight that nobody has ever got one open.",
      details: [detail("cooper", "Retired. He lives in a round house by the sea.")],
    },
    {
      title: "Grumbling Room",
      presence: "Some barrels gurgle to one another in low voices.",
      description:
        "New juice takes a while to settle. The bottom one seems to have the most to complain about.",
    },
    {
      title: "Drummer's Den",
      presence: "Barrels stand in a pile, simply asking to be thumped.",
      description: "You thump them. Bom, bom, bim. Somebody has been at the third.",
    },
    {
      title: "Rolling Room",
      presence: "The barrels here have been stacked so that they cannot run away again.",
      description:
        "Last time they got as far as the village, and one was never brought back. It is said to be doing well.",
    },
    {
      title: "Empties",
      presence: "Some barrels are resting between jobs.",
      description:
        'You put your mouth to a bung and say "Hello." The barrel says it back, in the voice of a bishop.',
    },
  ],
  crates: [
    {
      title: "Pippin Store",
      presence: "Crates of apples are sleeping here until spring.",
      description:
        "Each apple has been laid down so that it does not touch the next. They quarrel otherwise.",
    },
    {
      title: "Sorting Room",
      presence: "The apples in these crates have been sorted by temper.",
      description: "Sweet on top, sharp underneath, and at the very bottom the ones best left alone.",
    },
    {
      title: "Prize Room",
      presence: "Crates of champion apples shine as if the judges might come back.",
      description:
        "They took first, second and third at the autumn fair. They have been impossible ever since.",
      details: [detail("judge, judges", "They went home with stomach ache.")],
    },
    {
      title: "Counting Room",
      presence: "Here are the crates in which every apple has been counted, twice.",
      description:
        "Four hundred and six the first time, and four hundred and five the second. Counting is hungry work.",
    },
    {
      title: "Naughty Corner",
      presence: "These crates are kept apart, because one of the apples is a bad influence.",
      description: "They all look perfectly good. That is how it starts.",
    },
    {
      title: "Teachers' Reserve",
      presence: "The shiniest apples are put by in crates, for giving to teachers.",
      description: "Graded by size, from Forgot My Pencil up to Broke the Window.",
    },
  ],
  sacks: [
    {
      title: "Flour Store",
      presence: "Sacks of flour slump together like uncles after dinner.",
      description: "Plump, pale and comfortable. You would not be surprised to hear one snore.",
      details: [detail("uncle, uncles, dinner", "They are only sacks, but you find that you are tiptoeing.")],
    },
    {
      title: "Sneezing Room",
      presence: "One look at the flour sacks makes your nose tickle.",
      description: "You lean closer. Ah. Aah. No, it has gone.",
    },
    {
      title: "Crumble Depot",
      presence: "There is enough flour in these sacks to put a crumble on every apple in the county.",
      description: "The cook worked it out on the back of an envelope, and then ordered two more to be safe.",
      details: [detail("crumble, county", "It is still at the planning stage.")],
    },
    {
      title: "Miller's Rest",
      presence: "The miller put these sacks down for just a moment, eleven years ago.",
      description: "They have settled in. It would be unkind to move them now.",
      details: [detail("miller", "He is expected back shortly.")],
    },
    {
      title: "Ghost's Walk",
      presence:
        "Anyone who brushes against these flour sacks comes out white, which is how the stories began.",
      description: "The Pale Baker has been seen here seven times, generally by the next person along.",
    },
    {
      title: "Starting Line",
      presence: "Some sacks are in training for the sack race.",
      description: "They have only to lose the flour, and they will be ready.",
    },
  ],
  "jar-shelf": [
    {
      title: "Jam Pantry",
      presence: "Jars of jam glow along a shelf like a small church window.",
      description: "Plum, damson, quince and crab apple. The lids were put on by somebody very strong.",
      details: [
        detail(
          "window, church window, church",
          "It is only jam, but it does make you want to lower your voice.",
        ),
      ],
    },
    {
      title: "Sticky Corner",
      presence: "A shelf of jam has made everything near it slightly sticky.",
      description: "You do not touch it. Somehow you are sticky all the same.",
    },
    {
      title: "Museum of Jam",
      presence: "One jar from every summer is kept on a shelf here.",
      description: "The hot years are dark and thick. The year it rained until August has never set.",
    },
    {
      title: "Cook's Secret",
      presence: "The cook hides her best jam here, on a shelf, in plain view.",
      description: "She has put it about that the jars hold pickled turnip. Not one has been touched.",
      details: [detail("cook", "She is elsewhere, but she would know.")],
    },
    {
      title: "Wasps' Dream",
      presence: "Here is the shelf of jam that wasps tell their children about.",
      description: "Row upon row, and every lid on tight. In the story, one of them is loose.",
      details: [detail("wasp, wasps", "None has ever got this far.")],
    },
    {
      title: "Guessing Room",
      presence: "All the labels have come off the jars on this shelf.",
      description:
        "The red is probably strawberry. The green was last opened by a man who would not talk about it.",
      details: [detail("label, labels", "The mice had them, for the glue.")],
    },
  ],
  herbs: [
    {
      title: "Drying Room",
      presence: "Bunches of herbs hang upside down, taking it well.",
      description: "Sage, mint and thyme, dry enough to whisper when you breathe on them.",
    },
    {
      title: "Drowsy Nook",
      presence: "The herbs hanging here are mostly lavender, and you yawn.",
      description: "Very good for sleep. You had better not look at them for too lo-o-ong.",
    },
    {
      title: "Cough Cupboard",
      presence: "Herbs for every sort of cough have been hung up to dry.",
      description: "They are made into a tea so horrible that people get better at the sight of the pot.",
      details: [detail("cough, coughs", "You have not got one, and you would do well to keep it so.")],
    },
    {
      title: "Stuffing Room",
      presence: "A row of dried herbs makes the whole place smell like Sunday.",
      description: "Sage, chiefly. Your stomach makes a remark.",
      details: [detail("row", "Tied in bunches, and hung well out of reach of mice.")],
    },
    {
      title: "Spare Thyme Room",
      presence: "The cook hangs up her herbs here, and makes the same joke about them every day.",
      description:
        "It is mostly thyme. You can work the joke out for yourself, and then imagine it for thirty years.",
      details: [detail("cook", "She is upstairs, still chuckling.")],
    },
    {
      title: "Mint Cellar",
      presence: "Bunches of mint have been hung up where they cannot spread.",
      description: "Even dried and upside down, it is eyeing the floor.",
    },
  ],
};
