import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  workbench: [
    {
      title: "Cuckoo Hospital",
      presence: "Cuckoos are brought to this workbench when they have lost their nerve.",
      description: "They are started on one o'clock, with nobody watching.",
      details: [detail("cuckoo, cuckoos", "The last was sent home on Friday, and did all twelve.")],
    },
    {
      title: "Thumb Corner",
      presence: "The workbench here is where the hammering is taught.",
      description: "You can tell how far along a pupil is by the size of the bandage.",
    },
    {
      title: "Nearly Done Shop",
      presence: "Everything on this workbench will be ready on Thursday.",
      description: "They are just waiting for a part.",
    },
    {
      title: "Foreman's Bench",
      presence: "The tools on this workbench have never been dirty.",
      description: "He uses them for pointing at things that other people might do.",
    },
    {
      title: "Nut Cracker",
      presence: "The vice on this workbench is accurate to a thousandth of an inch, and is used for walnuts.",
      description: "They come out whole, and rather surprised.",
      details: [detail("walnut, walnuts", "Only at Christmas.")],
    },
    {
      title: "Perpetual Motion Shop",
      presence: "A machine that would never stop was built at this workbench.",
      description: "It was last heard of in Portugal.",
      details: [detail("machine", "They ought to have shut the window.")],
    },
  ],
  boiler: [
    {
      title: "Watched Pot",
      presence: "A boiler is waiting for you to look the other way.",
      description:
        "It cannot do it with people staring. You study the ceiling, and hear a small, grateful bubble.",
    },
    {
      title: "Pudding Department",
      presence: "Somebody is steaming a pudding in the boiler.",
      description: "The whole works has been running two per cent slow, and smelling of raisins.",
      details: [detail("pudding", "Another three hours.")],
    },
    {
      title: "Cloud Factory",
      presence: "The boiler here makes small clouds in its spare time.",
      description:
        "They are let out at the chimney. One of them has gone on to be a thunderstorm, and writes.",
      details: [detail("cloud, clouds", "All hand-finished.")],
    },
    {
      title: "Engine's Dream",
      presence: "This boiler has always wanted to be a train.",
      description: 'When the place is quiet it goes "chuff", once, very softly.',
      details: [detail("train", "It has the timetable by heart.")],
    },
    {
      title: "Stoker's Darling",
      presence: "A boiler has been fed by hand all its life, and is fussy.",
      description: "It will not touch coal unless it is cut up small.",
    },
    {
      title: "Temper Room",
      presence: "The boiler is counting to ten.",
      description: "It has got to nine several times this evening. You were just going, anyway.",
    },
  ],
  "longcase-clock": [
    {
      title: "Grandmother's Room",
      presence: "The longcase clock here is a grandmother, and thinks that you look thin.",
      description: "She strikes the hour, and then presses another on you.",
      details: [detail("grandmother", "She has a peppermint somewhere in her works.")],
    },
    {
      title: "Twice-a-Day Room",
      presence: "A tall clock has given up the hours, but keeps its pendulum going for the exercise.",
      description: "It is right twice a day, and unbearable for some time afterwards.",
    },
    {
      title: "Upright Room",
      presence: "A longcase clock has been on its feet for ninety years.",
      description: "It would love to lie down, but its mother did, and was taken for a cupboard.",
    },
    {
      title: "Bashful Room",
      presence: "A tall clock is holding its hands in front of its face.",
      description: "It will come out in a minute.",
      details: [detail("face", "Round, pale, and not used to company.")],
    },
    {
      title: "Last Word",
      presence: "The longcase clock here always strikes just after all the others.",
      description: "It likes to hear what they think first.",
    },
    {
      title: "Growing Room",
      presence: "This grandfather clock has had children measured against it for a century.",
      description:
        "It used to be taller than all of them. Now they come back with beards and pat it on the head.",
    },
  ],
  gears: [
    {
      title: "Idlers' Club",
      presence: "One of these gears does nothing at all, but goes round with the others.",
      description: "It has been to all the meetings, and is thought to be next in line for the top.",
    },
    {
      title: "Milk Teeth",
      presence: "Some young gears are getting their second teeth.",
      description: "The old ones are left under the oilcan, and in the morning there is a washer.",
    },
    {
      title: "Mangle Room",
      presence: "A glove once went into these gears, and came out a scarf.",
      description: "It is thought to be happier.",
      details: [detail("glove, scarf", "There was nobody in it at the time.")],
    },
    {
      title: "Country Dance",
      presence: "The gears here take their partners, and hand them on.",
      description: "It is the same dance every night, and the little one still gets carried away.",
      details: [detail("partner, partners", "There is no sitting out.")],
    },
    {
      title: "Daily Grind",
      presence: "These gears are the ones that make Monday morning.",
      description: "Somebody has to. They have asked that it not be generally known.",
    },
    {
      title: "Public Inquiry",
      presence: "The gears here are round, after long and expensive trials.",
      description: "Other shapes were given every chance. The triangle is appealing.",
    },
  ],
  gauges: [
    {
      title: "Fib Detector",
      presence: "The gauges here can tell when somebody is stretching the truth.",
      description: "You remark that you are not in the least lost. One of them goes round twice.",
    },
    {
      title: "Appetite Office",
      presence: "Some gauges show how long it is since lunch.",
      description: "Yours has gone past Peckish and is leaning on the pin.",
    },
    {
      title: "Second Opinion",
      presence: "No two of these gauges agree, so there is always one to suit.",
      description: "The engineers ask each in turn, like children with parents.",
    },
    {
      title: "Wagging Room",
      presence: "The needles on these gauges are very pleased to see you.",
      description: "It ruins the readings, but nobody has the heart to train them out of it.",
    },
    {
      title: "Fuss Meter",
      presence: "The gauges here measure fuss.",
      description: "The small one is set in teacups and the large one in storms.",
    },
    {
      title: "Gauge Gauges",
      presence: "These gauges show whether the other gauges are working.",
      description: "It is best not to ask the next question. There is no more wall.",
    },
  ],
};
