import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  bookcase: [
    {
      title: "Ghost Stories",
      presence: "The ghost stories have a bookcase to themselves, and nobody has seen who tidies it.",
      description: "They are not really frightening. You will just stand with your back to this other wall.",
      details: [detail("ghost", "It is only ever the pipes.")],
    },
    {
      title: "Self-Help Section",
      presence: "A bookcase of books on carpentry is propped up on one of them.",
      description: "It is called Shelves That Stay Level, and it has been a great help.",
    },
    {
      title: "Romance Section",
      presence: "The books in this bookcase are all leaning on one another.",
      description: "They could not stand each other for the first two hundred pages.",
    },
    {
      title: "Memoirs",
      presence: "A bookcase is full of generals, each of whom won the same battle.",
      description: "They are kept apart by a bishop and a life of a spaniel.",
      details: [detail("general, generals, battle", "It was all going well until the other fellow's book.")],
    },
    {
      title: "Pop-Up Section",
      presence: "The books in this bookcase have to be kept under a weight.",
      description:
        "Somebody opened the big one without warning, and it took all day to get the cathedral back in.",
    },
    {
      title: "Phrase Books",
      presence: 'A bookcase stands ready to say "My aunt has fallen in the harbour" in thirty languages.',
      description: "None of them gives the reply.",
      details: [detail("aunt, harbour", "She is a strong swimmer.")],
    },
  ],
  desk: [
    {
      title: "Thank-You Room",
      presence: "Somebody has been thanking an uncle at this desk since Christmas.",
      description: 'So far it says "Dear," and has a very good border.',
      details: [detail("uncle", "He sent socks.")],
    },
    {
      title: "Chapter One",
      presence: "A great novel is begun at this desk every January.",
      description: "The open book has forty first pages. It is raining on all of them.",
      details: [detail("novel", "It is all there in the author's head.")],
    },
    {
      title: "Lines Room",
      presence: "Somebody has been kept in at this desk.",
      description:
        '"I must not take short cuts," says the open book, and under that are ninety-nine pairs of ditto marks.',
    },
    {
      title: "Goose's Loan",
      presence: "The quill on this desk is only on loan from the goose.",
      description: "She looks in now and then, to see what it has been saying.",
      details: [detail("goose", "She does not care for the adjectives.")],
    },
    {
      title: "Diarist's Den",
      presence: "A diary lies open on the desk, with a candle to help you not to read it.",
      description: '"Tuesday. Nothing. Wednesday. Somebody is reading this."',
      details: [detail("diary", '"Thursday. They are still at it."')],
    },
    {
      title: "Translator's Booth",
      presence: "At this desk a joke is being carried over from the French.",
      description: "Most of it has arrived safely, but the funny part is still at Calais.",
      details: [detail("french", "It is better in the original.")],
    },
  ],
  armchair: [
    {
      title: "Cat's Permission",
      presence: "An armchair is warm in the middle, and a little hairy.",
      description: "You may look at it, but you should understand whose it is.",
    },
    {
      title: "Traveller's Rest",
      presence: "This armchair has been up the Amazon twice without leaving the carpet.",
      description: "It has been to both poles as well, with a rug over its knees.",
      details: [detail("amazon", "Very damp, with a ribbon to mark the place.")],
    },
    {
      title: "Spring Surprise",
      presence: "An armchair is being soft all over, except in one place.",
      description: "Regular readers sit a little to one side. They have never mentioned it to newcomers.",
      responses: { "sit, sleep": "You find the place. It goes boing, and so do you." },
    },
    {
      title: "Chairman's Room",
      presence: "The Library Committee meets here, and has one armchair.",
      description: "They come very early, and walk the last part rather fast.",
      details: [detail("committee, library committee", "It is looking into the question of a second chair.")],
    },
    {
      title: "Upholsterer's Pride",
      presence: "This armchair has been covered so many times that it is mostly covers.",
      description: "Under the roses there are stripes, and under the stripes it may be a stool.",
      details: [detail("cover, covers", "Each seemed a good idea.")],
    },
    {
      title: "Weepy Corner",
      presence: "People come to this armchair for the chapter where the dog comes home.",
      description: "One arm has shrunk.",
      details: [detail("dog, chapter", "He does come home. You need not worry.")],
    },
  ],
  globe: [
    {
      title: "Giddy Room",
      presence: "A globe is recovering from a school visit.",
      description: "It did a year and a half in one afternoon.",
      details: [detail("school", "They have been asked not to come again until they are forty.")],
      responses: { "spin, turn": "Just the one day, then, and slowly." },
    },
    {
      title: "Dented Ocean",
      presence: "The globe here was dropped once, and has an extra sea.",
      description: "It is very deep, and named after the boy who did it.",
      details: [detail("sea", "The Gulf of Simpkins.")],
    },
    {
      title: "Flat Earth Society",
      presence: "A globe has been left here, tactfully.",
      description: "The members say that it is very nice, and hang their hats on it.",
    },
    {
      title: "Equator Room",
      presence: "A globe is wearing its equator a little tight.",
      description: "It is the same size that it always took. It must have shrunk in the wash.",
      details: [detail("equator", "On the last hole.")],
    },
    {
      title: "Here Be Dragons",
      presence: "An old globe has dragons wherever the maker was not sure.",
      description: "He did not get out much. There is one on the next village.",
      details: [detail("dragon, dragons, maker", "He got very good at them.")],
    },
    {
      title: "Fly's Grand Tour",
      presence: "A fly has just been round the world, on this globe.",
      description: "It found the people much the same everywhere.",
      details: [detail("fly", "It is lying down, and will give a talk later.")],
    },
  ],
  portrait: [
    {
      title: "Aunt's Parlour",
      presence: "The owl in this portrait can see how much you have grown.",
      description: "She is about to ask what you are going to be. You look busy.",
    },
    {
      title: "Laureate's Room",
      presence: 'A portrait honours the owl who first rhymed "to-whit" with something.',
      description: 'It was "a bit". His later work is thought difficult.',
    },
    {
      title: "Blinking Room",
      presence: "The owl in this portrait has never lost a staring match.",
      description: "You give it a go. It was close, you feel, until the start.",
      details: [detail("match", "Best of three would not help.")],
    },
    {
      title: "Judge's Chambers",
      presence: "An owl in a portrait has heard all the evidence, and eaten some of it.",
      description: "It was the case of Mouse against Mouse. Neither has appealed.",
      details: [detail("evidence", "It was very small, and had a tail.")],
    },
    {
      title: "Restorer's Room",
      presence: "A portrait has just been cleaned, and turns out to be of an owl.",
      description: "It was always taken for a coal cellar, and some people liked it better.",
    },
    {
      title: "Pussycat's Friend",
      presence: "The portrait is of an owl who went to sea when young, and does not discuss it.",
      description: "He still has the spoon.",
      details: [detail("sea", "A year and a day, and sick for most of it.")],
    },
  ],
};
