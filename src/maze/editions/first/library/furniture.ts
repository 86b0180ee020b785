import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  bookcase: [
    {
      title: "Cookery Section",
      presence: "A bookcase of cookery books is giving off a faint smell of gravy.",
      description: "You can tell the good recipes at once. Those are the pages that are stuck together.",
      details: [detail("gravy", "Page 114, and some of page 115.")],
    },
    {
      title: "Adventure Section",
      presence: "One bookcase holds all the adventures, and trembles slightly.",
      description:
        "Pirates on the top shelf, explorers on the bottom. The explorers keep turning up on other shelves.",
      details: [detail("adventure, adventures", "You are rather busy with one already.")],
    },
    {
      title: "Room of Unfinished Books",
      presence: "A bookcase is set aside for books that nobody has got to the end of.",
      description:
        "The first chapters are worn to rags. The last are as fresh as paint, and could say anything.",
    },
    {
      title: "Bedtime Section",
      presence: "The bookcase here is full of bedtime stories, all worn out.",
      description: "Every one has been read again, and then just once more, and then that is really enough.",
    },
    {
      title: "Mystery Section",
      presence: "A bookcase of detective stories is behaving suspiciously.",
      description: "It says that it was here all evening. It would say that.",
    },
    {
      title: "Natural History Room",
      presence: "The animal books share a bookcase, with the lions well away from the lambs.",
      description: "The book about chameleons is there somewhere.",
      details: [
        detail("animal, animals, lion, lions, lamb, lambs", "Only in the books, and the books are shut."),
      ],
    },
  ],
  desk: [
    {
      title: "Copying Room",
      presence: "On a desk, a quill waits beside an open book.",
      description:
        'The copyist has got as far as "and the secret of happiness is simply" and gone for lunch.',
    },
    {
      title: "Poet's Corner",
      presence: "A poet has abandoned a desk here, candle and all.",
      description:
        'The open book has one line in it, ending in "orange". Below that are a great many small holes.',
      details: [detail("poet", "Gone for a long walk.")],
    },
    {
      title: "Catalogue Room",
      presence: "The library's catalogue lies open on a desk.",
      description: "It lists every book in the place, including itself, which it gives as missing.",
      details: [
        detail("catalogue", "It lists every book in the place, including itself, which it gives as missing."),
      ],
    },
    {
      title: "Homework Room",
      presence: "A desk with a candle on it makes you feel that you have forgotten to hand something in.",
      description: "The open book shows a sum about two men filling a bath. You back away.",
    },
    {
      title: "Blot Room",
      presence: "The quill on this desk is responsible for the largest blot in the library.",
      description:
        "It covers both pages of the open book. Scholars come a long way to say what it looks like.",
      details: [detail("blot", "It looks like a blot.")],
    },
    {
      title: "Visitors' Room",
      presence: "A desk offers you the visitors' book, and a candle to sign it by.",
      description:
        'The last nine entries are all the Lamplighter. Each says, "Delightful. Must come here some day."',
    },
  ],
  armchair: [
    {
      title: "Snug",
      presence: "A fat armchair holds out its arms to you.",
      description: "You know that kind. You would sit down for a moment and get up with a beard.",
      details: [detail("arms, arm", "Padded, and very persuasive.")],
    },
    {
      title: "Thinking Room",
      presence: "The Lamplighter's thinking armchair is here, deeply dented.",
      description: "He does his best thinking in it, with his eyes shut and a handkerchief over his face.",
    },
    {
      title: "Story Corner",
      presence: "An armchair stands ready for whoever does the voices.",
      description: "It has been a ship, a castle and the back half of a dragon. Just now it is resting.",
      details: [detail("voices", "The wolf is the hard one.")],
    },
    {
      title: "Lost Property Office",
      presence: "Here is the armchair down which everything in the library is eventually lost.",
      description:
        "You slide a hand behind the cushion. Something takes hold of your sleeve, thinks better of it, and lets go.",
    },
    {
      title: "Forty Winks Room",
      presence: "This armchair has sent more people to sleep than any sermon.",
      description:
        "The record is held by a retired admiral, who sat down to do up a button and was woken by the spring cleaning.",
      details: [detail("sermon", "They are shelved elsewhere, under a blanket.")],
    },
    {
      title: "Reserved Room",
      presence: "An armchair is being kept for somebody, though nobody remembers who.",
      description: "It is plumped every morning. Whoever it is will be very touched.",
    },
  ],
  globe: [
    {
      title: "Geography Room",
      presence: "A globe stands tilted, as if it had not quite caught what you said.",
      description: "You give it a spin and stop it with a finger. Sea again.",
    },
    {
      title: "Explorers' Club",
      presence: "The globe here has been worn pale by pointing.",
      description: "A great many expeditions have set out from this spot, and some got as far as the door.",
    },
    {
      title: "Room of Doubtful Islands",
      presence: "An old globe shows several more islands than there are.",
      description: "The maker had some green paint left over. Ships are still looking.",
      details: [detail("island, islands", "The nicest is shaped like a teapot.")],
    },
    {
      title: "Holiday Room",
      presence: "The whole world is here, on a globe, and none of it is raining.",
      description: "The librarian goes round it every August, slowly, with sandwiches.",
    },
    {
      title: "Upside-Down Room",
      presence: "The globe in here is turned over once a year, to be fair to the penguins.",
      description: "It is the penguins' year off. They are underneath, holding on.",
      details: [detail("penguin, penguins", "Too small to see at this scale.")],
    },
    {
      title: "You-Are-Here Room",
      presence: "A globe is provided for readers who have lost their way.",
      description:
        "You find your own country, and then the right bit of it. So that is where you are. It is a start.",
    },
  ],
  portrait: [
    {
      title: "Founder's Room",
      presence: "The founder, an owl in a ruff, looks down from a portrait.",
      description: "She could turn her head right round, and in her day nobody ate sweets in the back row.",
      details: [
        detail(
          "founder",
          "Dame Tawny Hush. The portrait is said to be a speaking likeness, but it would not dream of it.",
        ),
      ],
    },
    {
      title: "Room of the Hard Stare",
      presence: "A portrait of an owl knows exactly what you did to that library book.",
      description:
        "It was only a corner, and you only turned it down a little. The owl waits. You say that you are sorry.",
    },
    {
      title: "Picture Gallery",
      presence: "The collection consists of one portrait, of an owl.",
      description: "There were others, but the owl looked at them until they were taken down.",
      details: [detail("collection", "You have now seen it.")],
    },
    {
      title: "Dean's Study",
      presence: "An owl in a portrait is being very brave about his ruff.",
      description:
        "It was starched that morning, and the sitting took nine hours. The painter has caught the itch exactly.",
    },
    {
      title: "Examination Room",
      presence: 'The owl in the portrait has only one question, and it is "Who?"',
      description: "You give your name. The owl looks as if it will accept that for now.",
      details: [detail("question", "You have been asked harder.")],
    },
    {
      title: "Prize-Giving Room",
      presence: "A portrait shows the owl who won every prize in the school.",
      description: "Top in Latin, top in sums, and top in Staying Awake. The ruff was for mice.",
      details: [detail("prize, school", "It was a night school.")],
    },
  ],
};
