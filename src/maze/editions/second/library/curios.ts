import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "found note",
    aliases: ["note", "paper"],
    presence: "The librarian has pinned up a note.",
    description: "Her writing is perfectly silent.",
    writing:
      "Found in returned books this month: a comb, a sock, a fried egg. The owner of the egg had got to page 90.",
  },
  {
    model: "note",
    name: "pencilled note",
    aliases: ["note", "paper"],
    presence: "A pencilled note asks for help.",
    description: "It is the Lamplighter's, and he has signed it twice.",
    writing:
      "I am looking for a book. It was about so big, and there was a man in it. I think that he went somewhere.",
  },
  {
    model: "plaque",
    name: "author's plaque",
    aliases: ["plaque", "brass"],
    presence: "A literary plaque is fixed to the panelling.",
    description: "It is a good deal longer than her books.",
    writing: "MILDRED INKPEN, NOVELIST, sharpened pencils here for thirty years, and was just about ready.",
  },
  {
    model: "plaque",
    name: "fire plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque tells you what to do in an emergency.",
    description: "The letters are very small and calm.",
    writing: 'IN CASE OF FIRE, WHISPER "FIRE".',
  },
  {
    model: "drawing",
    name: "wolf drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "Somebody small has reviewed a book, in a drawing on a slate.",
    description:
      "It shows a wolf in a nightcap. The teeth go round the edge of the slate and on to the back.",
    writing: "HOW DID SHE NOT NOTISS",
  },
  {
    model: "banner",
    name: "spellers' banner",
    aliases: ["banner", "cloth"],
    presence: "The Spelling Club's banner shows signs of unpicking.",
    description: "A lantern, very nicely done. It is the motto that has given the trouble.",
    writing: "PRACTISE, OR POSSIBLY PRACTICE",
    details: [detail("club, spelling club", "It meets on Wensdays.")],
  },
];
