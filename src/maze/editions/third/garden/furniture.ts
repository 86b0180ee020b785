import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  bench: [
    {
      title: "Fidget's Corner",
      presence: "A bench is here for children who have been told to sit still.",
      description: "The grass in front has been kicked bald.",
    },
    {
      title: "Courtesy Corner",
      presence: "Everybody who comes to this bench offers it to somebody else.",
      description: "It is as good as new.",
      responses: { sit: "You look round for somebody older, and then sit down very quickly." },
    },
    {
      title: "Artist's Seat",
      presence: "From this bench the garden has been painted four hundred times.",
      description: "It is always the same picture, and somebody always stops to say that their niece paints.",
    },
    {
      title: "Budge-Up Lawn",
      presence: "The bench here was made for three, and has done seven.",
      description: "The one at the end was only sitting in a manner of speaking.",
    },
    {
      title: "Old Soldiers' Seat",
      presence: "Two old gentlemen shared this bench for thirty years without a word.",
      description: "Then one said that it looked like rain, and the other moved to get some peace.",
      details: [detail("gentlemen", "They miss each other dreadfully.")],
    },
    {
      title: "Deckchair's Envy",
      presence: "A bench stands out in all weathers, and has never collapsed on anyone.",
      description: "It is not exciting, but people come back to it in the end.",
    },
  ],
  topiary: [
    {
      title: "Warren",
      presence: "There was only one topiary rabbit in the garden to begin with.",
      description: "The gardener cannot understand it.",
    },
    {
      title: "Hop Garden",
      presence: "A topiary rabbit is gathering itself for a hop.",
      description: "It has been leaning a little further every year. The gardener has cleared a space.",
    },
    {
      title: "Bobtail Court",
      presence: "The gardener has spent nine years on this rabbit's tail.",
      description: "It is round the back, where nobody sees it. That is how you know that she is an artist.",
      details: [detail("tail", "Perfect.")],
    },
    {
      title: "Fox's Embarrassment",
      presence: "A fox once stalked this topiary rabbit for a whole night.",
      description: "He tells people that he was after the greens.",
      details: [detail("fox", "He goes round another way now.")],
    },
    {
      title: "Moulting Lawn",
      presence: "A topiary rabbit is dropping a few leaves, and hopes that it does not show.",
      description: "It has taken to combing some across.",
    },
    {
      title: "Hare's Cousin",
      presence: "The topiary rabbit here would like it known that it is a hare.",
      description: "It is in the ears, if you look. You say that you can see it now.",
      details: [detail("hare", "On its mother's side.")],
    },
  ],
  sundial: [
    {
      title: "Giant's Return",
      presence: "This sundial was made for a giant's waistcoat, and sent back.",
      description: "It kept good time, except in the pocket.",
      details: [detail("giant, waistcoat", "He has gone back to asking policemen.")],
    },
    {
      title: "Alarm Corner",
      presence: "The sundial here has been set to go off at sunrise.",
      description: "It does it without a sound, and has never woken anyone. People speak very highly of it.",
      details: [detail("sunrise", "You are seeing to it.")],
    },
    {
      title: "Candle Trick",
      presence: "Children bring candles to this sundial, and make it any time that they like.",
      description: "It has had six teatimes in one night, and feels rather sick.",
      details: [detail("candle, candles", "Confiscated.")],
    },
    {
      title: "Cloudy Pension",
      presence: "A sundial has worked about nine days this year, the summer being what it was.",
      description: "It is thinking of going abroad, where there is a career in it.",
    },
    {
      title: "Cake Stand",
      presence: "The sundial is round, flat and marked out in slices.",
      description: "The gardener has her lunch off it, and starts with one o'clock.",
      details: [detail("slice, slices", "The early ones are thinner.")],
    },
    {
      title: "Gentle Hint",
      presence: "A sundial has put one finger up, and is waiting to be asked.",
      description: "It only wondered whether there was any news. It does not wish to nag.",
      details: [detail("finger", "Bronze, and getting tired.")],
    },
  ],
  beehive: [
    {
      title: "Bonnet Corner",
      presence: "One bee from this hive has been in a bonnet, and can talk of nothing else.",
      description: "It was lined with silk, and there was a lady underneath who danced.",
      details: [detail("bonnet", "It has not been worn since.")],
    },
    {
      title: "Knees Court",
      presence: "The bees in this hive have heard what is said about their knees.",
      description: "They try not to let it change them.",
    },
    {
      title: "Wipe-Your-Feet",
      presence: "Somebody has come into the beehive with pollen on all six.",
      description: "You can hear it being gone into.",
      details: [detail("pollen", "All up the stairs.")],
    },
    {
      title: "Bumble's Lodgings",
      presence: "A bumblebee has taken a room in this hive, and does not fit.",
      description: "She comes in late, singing, and has to be pushed from behind.",
      details: [detail("bumblebee", "She is a dear, but it cannot go on.")],
    },
    {
      title: "Teaspoon Works",
      presence: "A whole beehive has been working since May on what you had on your toast.",
      description: "You did leave some on the knife. You decide not to bring it up.",
      details: [detail("toast", "It was very good, tell them.")],
    },
    {
      title: "Swarm Committee",
      presence: "The beehive is discussing whether to move house.",
      description:
        "Ten thousand are for, and ten thousand against. The one with the casting vote is in a foxglove.",
      details: [detail("house", "They have seen a nice chimney.")],
    },
  ],
  roses: [
    {
      title: "Beauty's Alarm",
      presence: "These roses once grew over a whole castle, and are now kept to a trellis.",
      description: "They are watched closely whenever anybody has a nap.",
      details: [detail("castle", "Everyone overslept.")],
    },
    {
      title: "Confetti Corner",
      presence: "The roses on this trellis drop their petals on anybody who walks by in twos.",
      description: "The postman and the man about the drains were both very much surprised.",
    },
    {
      title: "Jumper's End",
      presence: "The roses have a little of everybody's wool.",
      description: "By the autumn they hope to have enough for a scarf.",
      details: [detail("wool", "Some of it looks familiar.")],
    },
    {
      title: "Callers' Arbour",
      presence: "A trellis of tea roses is at home to callers.",
      description: "There is no tea. It is a thing that everybody has to find out.",
      details: [detail("tea, callers", "They do not stay long.")],
    },
    {
      title: "Wallflowers",
      presence: "Some roses are standing against the trellis, waiting to be asked to dance.",
      description: "They say that they would much rather watch.",
      responses: { dance: "You ask. They are so overcome that you have to do it by yourself." },
    },
    {
      title: "Poets' Nuisance",
      presence: "These roses are tired of being compared to people.",
      description: "They have seen some of the people.",
    },
  ],
};
