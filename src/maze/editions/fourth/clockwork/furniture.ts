import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  workbench: [
    {
      title: "Good as New",
      presence: "Something has been mended on this workbench so often that none of it is the original.",
      description: "The old parts have been made into another, which says that it is the real one.",
      details: [detail("original", "It is in a drawer, consulting a lawyer.")],
    },
    {
      title: "Glue Corner",
      presence: "Whatever was last put down on this workbench is still there.",
      description: "So is a cuff.",
    },
    {
      title: "Left-Handed Shop",
      presence: "The tools on this workbench are left-handed, including the pencil.",
      description: "They work perfectly well, but in the other direction.",
      details: [detail("pencil", "It has been chewed at the wrong end.")],
    },
    {
      title: "Bigger Hammer",
      presence: "The hammers on this workbench go from Persuasion up to Last Resort.",
      description: "Only the big one shows any wear.",
      details: [detail("hammers, persuasion, resort", "There is a very small one too, for apologising.")],
    },
    {
      title: "Outline Room",
      presence: "Every tool at this workbench has its shape painted behind it, and so has a sandwich.",
      description: "The sandwich is out.",
      details: [detail("sandwich", "Cheese, to judge by the corners.")],
    },
    {
      title: "Five-Minute Job",
      presence: "A five-minute job has been on this workbench since the old king's time.",
      description: "It only wants a washer.",
      details: [detail("five-minute, king", "It has been handed down from father to son.")],
    },
  ],
  boiler: [
    {
      title: "Singing Lesson",
      presence: "The boiler here has one note, and is working on its expression.",
      description: "It is hoping to be asked to do the hooter.",
      details: [detail("note, expression", "It is a B flat, with feeling.")],
    },
    {
      title: "Cat's Cradle",
      presence: "The top of this boiler is booked by cats until the spring.",
      description: "There is a waiting list, and a good deal of hair.",
      details: [detail("cats", "They are out at present, but have left somebody to watch the place.")],
    },
    {
      title: "Boiler Suit",
      presence: "This boiler has been wrapped up warm by somebody who worries.",
      description: "It has a muffler on its outlet, and has been told not to go out with wet pipes.",
      details: [detail("worries", "She thinks that it sounds chesty.")],
    },
    {
      title: "Bath Night Rush",
      presence: "The boiler here has enough hot water for everybody but the last.",
      description: "It does not matter how many there are. It can tell.",
      details: [detail("water", "It was lovely, your sister says.")],
    },
    {
      title: "Old Faithful",
      presence: "This boiler has never once burst, and would like that to be noticed.",
      description: "It thinks about it, sometimes, in the small hours.",
    },
    {
      title: "Volcano's Nephew",
      presence: "The boiler here has an uncle who is a volcano.",
      description: "It does not want to go into the family business, but it has the temper.",
      details: [detail("uncle, volcano", "He has been very quiet lately, which is never a good sign.")],
    },
  ],
  "longcase-clock": [
    {
      title: "Throat Clearer",
      presence: "A longcase clock takes so long getting ready to strike that it is generally too late.",
      description: "It whirrs, draws itself up, and decides to leave it until the next one.",
      details: [detail("strike", "It would have been a good one.")],
    },
    {
      title: "Hands Up",
      presence: "At midnight this longcase clock looks as though it were being robbed.",
      description: "At half past six it looks as though it had been.",
      details: [detail("midnight, robbed", "It hands over everything that it has.")],
    },
    {
      title: "Sardines",
      presence: "Seven little goats once tried to get into this longcase clock, and there was room for one.",
      description: "He still sends a card.",
      details: [detail("goats", "The rest were got back later, none the worse.")],
    },
    {
      title: "Roman Room",
      presence: "The longcase clock here counts in Latin, and has never been sure about four.",
      description: "It puts down four ones, and hopes that nobody is marking it.",
      details: [detail("latin", "It was top in it, once.")],
    },
    {
      title: "Moon Face",
      presence: "A longcase clock has a painted moon, which has been caught looking at the real one.",
      description: "It thinks that it could do that, with the right lighting.",
      details: [detail("moon", "It has pink cheeks, and comes up on Wednesdays.")],
    },
    {
      title: "Too Tall for the Shelf",
      presence: "This longcase clock stood ninety years on the floor, and there is a song about it.",
      description: "It does not care for the last verse.",
      details: [detail("song", "It stops short.")],
    },
  ],
  gears: [
    {
      title: "Wheels Within",
      presence: "Inside these gears are smaller gears, and it is best not to ask after that.",
      description: "An engineer went in with a magnifying glass, and came out very thoughtful.",
    },
    {
      title: "Musical Chairs",
      presence: "One of these gears has a tooth too many, and there is a scramble every time round.",
      description: "Nobody is ever out, but it keeps them keen.",
      details: [detail("tooth, scramble", "It is a wisdom tooth.")],
    },
    {
      title: "Third Wheel",
      presence: "Two of these gears get on beautifully, and there is another one.",
      description: "It keeps asking what they are laughing at.",
    },
    {
      title: "Penny Drop",
      presence:
        "A penny has been going down through these gears for years, and one day somebody will suddenly understand.",
      description: "It is a joke that he was told at school.",
      details: [detail("penny", "It has only two more to go.")],
    },
    {
      title: "Top Gear",
      presence: "The highest of these gears has never been used, and is kept for being chased.",
      description: "It would get through a whole week in an afternoon.",
    },
    {
      title: "Old Couple",
      presence: "Two of these gears have gone round together for fifty years, in opposite directions.",
      description: "They say that that is the secret.",
    },
  ],
  gauges: [
    {
      title: "Red Bit",
      presence: "One of these gauges was always in the red, until somebody moved the red.",
      description: "There has been no trouble since.",
    },
    {
      title: "Are We There Yet",
      presence: "The gauges here show how much further it is.",
      description: "They all say Not Far Now, and have since you set out.",
    },
    {
      title: "Monday Meter",
      presence: "These gauges measure how much like Monday it feels.",
      description: "They were tested on a wet one, with games.",
    },
    {
      title: "Copycats",
      presence: "Only one of these gauges is connected, and the rest are looking over its shoulder.",
      description: "They have all got the same mistake.",
      details: [detail("connected, shoulder", "It has put its arm round its answer.")],
    },
    {
      title: "Tall Order",
      presence: "The gauges here go up to eleven, in case of visitors.",
      description: "It is the same as ten, but people like to see it.",
    },
    {
      title: "Tapping Room",
      presence: "These gauges will not tell you anything until they have been tapped.",
      description: "Then they tell you something else.",
      details: [detail("tapped", "Twice, with one knuckle, while frowning.")],
    },
  ],
};
