import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  bench: [
    {
      title: "Picnic's Last Stand",
      presence: "This bench was held for a whole afternoon against wasps.",
      description: "The lemonade fell at four o'clock, but the cake was got away safely.",
      details: [detail("wasp, wasps", "They have withdrawn, to regroup.")],
    },
    {
      title: "Knitters' Corner",
      presence: "So much has been said on this bench that it knows all about your family.",
      description: "It is not one to repeat things, but it thinks that your aunt was right.",
      details: [detail("family", "It has been gone into very fully.")],
    },
    {
      title: "Splinter Court",
      presence: "A bench is looking very smooth and innocent.",
      description: "It likes everybody to take a little of it home.",
      responses: { sit: "You lower yourself with great care, and on no account slide." },
    },
    {
      title: "Best View",
      presence: "A bench commands a fine view of the hedge.",
      description: "It was the sea, when the bench was put here and the hedge was small.",
    },
    {
      title: "See-Saw Lawn",
      presence: "The bench here has one short leg, and likes to introduce people.",
      description: "Sit at one end, and whoever is at the other comes to join you.",
      details: [detail("leg", "It does its best.")],
      responses: { sit: "It tips. There being nobody else, you meet yourself." },
    },
    {
      title: "Grandpa's Office",
      presence: "A bench is kept here for people who have gone to see about the garden.",
      description: "It can take two hours, and is best done with a hat over the face.",
    },
  ],
  topiary: [
    {
      title: "Hutch",
      presence: "A topiary rabbit has been left out all night again.",
      description:
        "The children promised that they would water it every day. It is the gardener who does it.",
    },
    {
      title: "Fable Lawn",
      presence: "The topiary rabbit here has stopped for a rest, being so far ahead.",
      description: "That was some time ago. It has since put down roots.",
    },
    {
      title: "Beginner's Cut",
      presence: "A visitor was allowed one go with the shears, and this rabbit has been very brave.",
      description: "The ear will grow back.",
      details: [detail("visitor, shears", "He says that it moved.")],
    },
    {
      title: "Lettuce Guard",
      presence: "A topiary rabbit was put here to make the real ones think that the place was taken.",
      description: "They thought that it must be very good, and brought friends.",
    },
    {
      title: "Easter Lawn",
      presence: "One spring there were eggs in this topiary rabbit, and it has never lived it down.",
      description: "They were a thrush's. It is no use saying so.",
      details: [detail("egg, eggs", "Hatched, and doing well.")],
    },
    {
      title: "Whisker Lawn",
      presence: "You could swear that the topiary rabbit's nose just twitched.",
      description: "There is a sparrow in it, turning over.",
    },
  ],
  sundial: [
    {
      title: "Shady Business",
      presence: "A sundial has mislaid its shadow, and cannot get on.",
      description: "It had it at teatime. It was a long one, too.",
    },
    {
      title: "No-Tick Court",
      presence: "The sundial here has never needed winding, and brings this up with clocks.",
      description: "The clocks ask it, sweetly, what time it makes it now.",
      details: [detail("clock, clocks", "They are not invited into the garden.")],
    },
    {
      title: "Latin Lawn",
      presence: "A sundial has something to say about time, but only in Latin.",
      description: "Either the hours fly, or there are hours of flies. In August it is both.",
      details: [detail("latin", "You were away that week.")],
    },
    {
      title: "Summer Time",
      presence: "Every autumn, somebody has to explain to this sundial about putting itself back an hour.",
      description: "It listens politely, and says that it will mention it to the sun.",
    },
    {
      title: "Lichen Corner",
      presence: "Lichen has got as far as three o'clock on the sundial.",
      description: "It started at two, in your great-grandfather's day, and hopes to be in time for tea.",
      details: [detail("lichen", "Flat out.")],
    },
    {
      title: "Shark Lawn",
      presence: "The fin of a sundial cuts silently through the dusk.",
      description: "It is quite safe to paddle.",
      details: [detail("fin", "Bronze, and has not eaten for years.")],
    },
  ],
  beehive: [
    {
      title: "Royal Nursery",
      presence: "The queen has had another two thousand children, and the beehive is thinking of names.",
      description: "So far they are all Beatrice.",
      details: [detail("queen", "She is doing as well as can be expected.")],
    },
    {
      title: "Drones' Club",
      presence: "The gentlemen of this beehive are resting after a long day of being fed.",
      description: "One of them nearly went out in June.",
      details: [detail("gentlemen", "They are not to be woken before autumn.")],
    },
    {
      title: "Wax Works",
      presence: "Inside a beehive, somebody has suggested trying squares.",
      description: "She has been given a drink of water and some light duties.",
      details: [detail("square, squares", "It will never catch on.")],
    },
    {
      title: "Spelling Bee",
      presence: "The hive here is stuck on a hard word.",
      description: "They have got the B, and are confident about the Zs.",
    },
    {
      title: "Clover Exchange",
      presence: "Business has closed at the beehive, with clover slightly up.",
      description: "Buttercups were quiet. There was some late interest in a hat.",
      details: [detail("clover", "You are advised to hold on to any that you have.")],
    },
    {
      title: "Thatched Cottage",
      presence: "A straw beehive is home to thirty thousand sisters.",
      description: "You can hear that somebody has borrowed something.",
      details: [detail("sisters", "They all have the same stripes, which is how it starts.")],
    },
  ],
  roses: [
    {
      title: "Greenfly Arms",
      presence: "The roses on this trellis are full, and can take no more greenfly.",
      description: "They were only expecting two. That was on Monday.",
      details: [detail("greenfly", "One of them has become a grandmother while you were looking.")],
    },
    {
      title: "Buttonhole Bower",
      presence: "These roses have been to every wedding in the village.",
      description: "They always cry, and it is put down to dew.",
      details: [detail("wedding, village", "It was a lovely do.")],
    },
    {
      title: "Any Other Name",
      presence: "The roses here were renamed Boiled Cabbage, as an experiment.",
      description: "They smell as sweet, but get fewer visitors.",
      details: [detail("cabbage, boiled cabbage", "The poet was right, but he did not have to sell them.")],
    },
    {
      title: "Base Camp",
      presence: "An expedition of roses is making its way up the trellis.",
      description: "One bud has pushed on alone, and hopes to reach the top by Thursday.",
      details: [detail("expedition", "Spirits are high.")],
    },
    {
      title: "Pruner's Remorse",
      presence: "These roses were cut back hard, and have forgiven everybody.",
      description: "They have come up twice as lovely, so that the gardener will feel worse.",
    },
    {
      title: "Horse's Gift",
      presence: "The roses on this trellis owe everything to a horse.",
      description: "They prefer not to go into it.",
      details: [detail("horse", "He says that it was nothing.")],
    },
  ],
};
