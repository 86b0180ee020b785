import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  bench: [
    {
      title: "Stargazers' Lawn",
      presence: "A bench has been placed for looking at the sky.",
      description: "The back is worn in two places, close together.",
    },
    {
      title: "Gardener's Rest",
      presence: "The gardener keeps a bench here, and has never once sat on it.",
      description: "She has got as far as bending her knees. Then she always sees a weed.",
    },
    {
      title: "Sandwich Green",
      presence: "Here is a bench on which a great many sandwiches have been eaten.",
      description: "Not a crumb is left. The sparrows run a very tight operation.",
      details: [detail("sandwich, sandwiches", "Cucumber, in the main.")],
    },
    {
      title: "Wet Paint Corner",
      responses: {
        "sit, touch": "Almost certainly. You decide to leave it to the mayor.",
      },
      presence: "A bench stands here, and is almost certainly dry by now.",
      description: "It was painted in the spring. The mayor still has the stripes.",
    },
    {
      title: "Proposal Corner",
      presence: 'So many people have proposed on this bench that it creaks "yes" by itself.',
      description: "There is a worn patch in front of it, about the size of a knee.",
    },
    {
      title: "Halfway Seat",
      presence: "A bench is here for those who are not lost, only resting.",
      description: "That is what they all say. Some of them say it three or four times in an evening.",
    },
  ],
  topiary: [
    {
      title: "Rabbit Green",
      presence: "A bush clipped into a rabbit sits up and listens.",
      description: "The real rabbits bring it dandelions, and ask its advice.",
    },
    {
      title: "Peacock Court",
      presence: "The topiary here was meant to be a peacock, but it would be a rabbit.",
      description: "The gardener cuts the ears off every spring. By June they are back.",
      details: [detail("peacock", "There is a hint of it about the tail.")],
    },
    {
      title: "Nibbler's Plot",
      presence: "A topiary rabbit is eyeing the hedge.",
      description: "It is made of leaves and it would like to eat some. This gives it a thoughtful look.",
    },
    {
      title: "Barber's Lawn",
      presence: "A leafy rabbit has just had its summer trim.",
      description: "Short at the back and sides, and a little off the ears. It feels the draught.",
    },
    {
      title: "Conjuror's Lawn",
      presence: "A large green rabbit has been produced from an ordinary bush.",
      description: "The trick took six years, so the audience had mostly gone home.",
    },
    {
      title: "Sentry Green",
      presence: "A topiary rabbit is on guard, with both ears up.",
      description: "Nothing has ever got past it, apart from everything that tried.",
    },
  ],
  sundial: [
    {
      title: "Timeless Lawn",
      presence: "A sundial is enjoying the night off.",
      description: "It has not had to tell anybody anything since the dusk began. It looks years younger.",
    },
    {
      title: "Moondial Court",
      presence: "A sundial is doing what it can with the moon.",
      description: "It makes the time about a quarter past Wednesday.",
    },
    {
      title: "Noon Garden",
      presence: "The sundial here remembers noon, and will tell anyone about it.",
      description: "The stone is still very slightly warm, on the side where it happened.",
      details: [detail("noon", "It was bright, apparently, and everyone had short shadows.")],
    },
    {
      title: "Latecomers' Green",
      presence: "A sundial stands here, ten minutes slow.",
      description:
        "Nobody knows how it manages it. A man came out from town, and said that it must be the sun.",
    },
    {
      title: "Motto Garden",
      presence: "The sundial here counts only the sunny hours, and has had a quiet week.",
      description: "You would offer it your lantern, but it would only get its hopes up.",
    },
    {
      title: "Birds' Table",
      presence: "A sundial is mostly used by the birds, as somewhere to stand.",
      description: "For years it was always a quarter to sparrow.",
      details: [detail("bird, birds", "In bed, with their heads under their wings.")],
    },
  ],
  beehive: [
    {
      title: "Bee Dormitory",
      presence: "A straw beehive is snoring, on one note.",
      description: "Twenty thousand bees, all in the same bed. When one turns over, they all have to.",
    },
    {
      title: "Honey Corner",
      presence: "The smell of warm honey leaks from a beehive.",
      description: "A whole summer is packed away in there, in very small jars with six sides.",
      details: [detail("honey", "It is spoken for.")],
    },
    {
      title: "Queen's Garden",
      presence: "The queen is at home, in a beehive of plaited straw.",
      description: "You bow, to be on the safe side. The hum dips graciously.",
      details: [detail("queen, bee, bees", "She is not receiving visitors.")],
    },
    {
      title: "Gossips' Plot",
      presence: "A beehive stands here, waiting to be told the news.",
      description:
        'One must always tell the bees. You explain about the lantern. There is a buzz of "Not again."',
      details: [detail("news", "You are most of it.")],
    },
    {
      title: "Dancing School",
      presence: "Inside a straw hive, the young bees are having a dancing lesson.",
      description: "Waggle, waggle, turn. One of them keeps giving directions to the moon.",
      details: [detail("bee, bees", "You can hear them counting under their breath.")],
    },
    {
      title: "Night Shift",
      presence: "The beehive hums with bees who cannot tell whether to get up.",
      description:
        'They have sent out a scout three times, and each time she has come back and said, "Sort of."',
      details: [detail("bee, bees", "They are in there, half dressed.")],
    },
  ],
  roses: [
    {
      title: "Rose Bower",
      presence: "Roses have climbed a trellis to get a better view.",
      description:
        "They have reached the top and seen that it is more hedge, but they are putting a brave face on it.",
    },
    {
      title: "Duchess's Arbour",
      presence: "The roses on this trellis are all named after duchesses.",
      description: "Very grand, very sweet, and liable to catch you by the sleeve and keep you for an hour.",
      details: [
        detail("duchess, duchesses", "They came to see their roses once, and were pruned by mistake."),
      ],
    },
    {
      title: "Perfumery",
      presence: "A trellis of roses is scenting the air as hard as it can.",
      description: "You take one good sniff, and for a moment forget your own name.",
    },
    {
      title: "Rambler's End",
      presence: "Some roses are holding up the trellis that used to hold them.",
      description: "It seemed only fair, they felt, after all those years.",
    },
    {
      title: "Prickly Corner",
      presence: "The roses on the trellis would like to be admired from where you are.",
      description: "You come a step nearer. They make their point.",
    },
    {
      title: "Show Garden",
      presence: "A trellis of roses is holding its pose for the flower show.",
      description: "The show was in June. Nobody has liked to say.",
    },
  ],
};
