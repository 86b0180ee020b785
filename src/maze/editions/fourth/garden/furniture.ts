import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  bench: [
    {
      title: "Pigeons' Gallery",
      presence: "This bench is directly under a favourite branch, and is always free.",
      description: "Strangers think that they have been lucky.",
      details: [detail("branch", "Do not look up with your mouth open.")],
    },
    {
      title: "Initial Corner",
      presence: "So many hearts have been cut in this bench that it is mostly feeling.",
      description: "One set of initials comes up five times, with different company.",
      details: [detail("hearts", "Some have been crossed out with a chisel.")],
    },
    {
      title: "Oof Corner",
      presence: "This is the bench on which people first make a noise when they sit down.",
      description: "It comes to everybody. You try it, and there is a very small one.",
      details: [detail("noise", "It is somewhere between a sigh and a cupboard.")],
    },
    {
      title: "Spies' Meeting",
      presence: "Two strangers meet on this bench every week, to say that the geese are flying early.",
      description: "Neither is a spy. They are just interested in geese.",
      details: [detail("strangers, geese", "They are, as it happens.")],
    },
    {
      title: "Slat Pattern",
      presence: "This bench sends everybody home in stripes.",
      description: "They wear off by supper, and it is a way of knowing who has been idle.",
      details: [detail("stripes", "Five, and a bolt.")],
    },
    {
      title: "Ivy's Turn",
      presence: "Some ivy has been waiting so long for this bench that it has sat down.",
      description: "It has put a leaf on the other end, for a friend.",
      details: [detail("ivy", "It is not going to be moved now.")],
    },
  ],
  topiary: [
    {
      title: "Late for Tea",
      presence: "A topiary rabbit looks as if it ought to be somewhere else by now.",
      description: "The gardener is growing it a waistcoat.",
    },
    {
      title: "Carrot Offering",
      presence: "Somebody has left the topiary rabbit a carrot, and it is working up to it.",
      description: "At its present rate of growth it will get there in August.",
      details: [detail("carrot", "It has taken root, and is edging away.")],
    },
    {
      title: "Lop Lawn",
      presence: "One ear of this topiary rabbit has a sparrow in it.",
      description: "It has been hearing things for weeks.",
      details: [
        detail("ear", "It is let until the autumn."),
        detail("sparrow", "It pays its rent in gossip."),
      ],
    },
    {
      title: "Hay Fever Lawn",
      presence: "The topiary rabbit here is made of something that makes it sneeze.",
      description: "It has been about to since April.",
    },
    {
      title: "Duck Question",
      presence: "From the other side, this topiary rabbit is a duck.",
      description: "Families have stopped speaking over it.",
      details: [detail("duck", "No, those are the ears.")],
    },
    {
      title: "Lucky Foot",
      presence: "People rub this topiary rabbit's foot for luck, and it has gone bald there.",
      description: "It has four of them, and has never won anything.",
      details: [detail("foot", "It is down to the twig.")],
    },
  ],
  sundial: [
    {
      title: "Night Off",
      presence: "The sundial has had several days off, and does not know what to do with itself.",
      description: "It has thought of learning the barometer.",
    },
    {
      title: "Slow Lawn",
      presence: "This sundial was ten minutes slow, until somebody leaned on it.",
      description: "It is now right, but only in Portugal.",
    },
    {
      title: "Pocket Model",
      presence: "The Mayor once tried to have this sundial put on a chain.",
      description: "He wanted something that would go with his waistcoat.",
      details: [detail("mayor, chain", "He had to be helped up.")],
    },
    {
      title: "Snail's Hour",
      presence: "A snail is going round the sundial, and keeping very fair time.",
      description: "It is twenty past snail.",
      details: [detail("snail", "He stops for lettuce at one.")],
    },
    {
      title: "Wrong Way Round",
      presence: "This sundial was ordered from Australia, and runs backwards.",
      description: "People come out after supper and get ready for lunch.",
      details: [detail("australia", "It has offered to change it, if somebody will bring it in.")],
    },
    {
      title: "Winding Day",
      presence: "A new apprentice is always sent to wind this sundial.",
      description: "You were out here for two hours. Wren was out here for three.",
      details: [detail("apprentice", "They are then sent for a long stand.")],
    },
  ],
  beehive: [
    {
      title: "Sting in the Tale",
      presence:
        "An old bee in this hive is telling the young ones about the time that she nearly stung a bishop.",
      description: "She was this close. He gets bigger every year.",
      details: [detail("bishop", "He never knew a thing about it.")],
    },
    {
      title: "Busy Signal",
      presence: "Every bee in this hive is too busy to see you.",
      description: "You might try again in the winter, when they are asleep.",
    },
    {
      title: "Words Forgotten",
      presence: "The bees in this hive know the tune, but have never learned the words.",
      description: "It is about forty verses, and they are all Mmm.",
      details: [detail("tune", "You will have it on the brain all night.")],
    },
    {
      title: "Jumper Works",
      presence: "Everybody in this hive has been given the same jumper.",
      description: "The queen knits them, and has only the two colours.",
      details: [detail("jumper", "It is very warm, and does nothing for the waist.")],
    },
    {
      title: "Beeline Terminus",
      presence: "All the straight lines in the garden end at this hive.",
      description: "There is one wobbly one, from the direction of the fallen plums.",
      details: [detail("lines", "They run every two minutes, in fine weather.")],
    },
    {
      title: "Comb Room",
      presence: "The bees in this hive have hundreds of combs, and still look like that.",
      description: "It is the flying that does it.",
      details: [detail("combs, comb", "They only make it stickier.")],
    },
  ],
  roses: [
    {
      title: "Bed of Roses",
      presence: "Somebody has tried these roses as a bed, and says that the saying is wrong.",
      description: "He is able to sit down again now.",
      details: [detail("bed", "It is not all that it is made out to be.")],
    },
    {
      title: "Red Paint Corner",
      presence: "One of these roses is white, under the paint.",
      description: "The gardeners hope that the queen will not look closely.",
      details: [detail("paint", "It is still tacky.")],
    },
    {
      title: "Social Climbers",
      presence: "These roses began by the compost, and now will not speak to it.",
      description: "They have got in with some clematis.",
      details: [detail("compost", "It did everything for them.")],
    },
    {
      title: "Violets Are Blue",
      presence: "These roses are red, and are tired of being told what comes next.",
      description: "The violets are not even blue. They are violet.",
    },
    {
      title: "Hat Collectors",
      presence: "The roses here have a hat, and will not say whose.",
      description: "It is about nine feet up, and they are passing it along.",
      details: [detail("hat", "It has a rose in it.")],
    },
    {
      title: "Mrs Pym's Namesake",
      presence: "These roses are named after a lady who was also lovely, and best not grabbed.",
      description: "The catalogue says that she is vigorous, and good against a north wind.",
      details: [detail("lady", "She comes on Sundays, to see how she is doing.")],
    },
  ],
};
