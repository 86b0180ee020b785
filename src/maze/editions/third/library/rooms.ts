import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "The books stop whispering as you come in, all but one, which has to be nudged." },
  { text: "Once upon a time is kept at this end of the shelves, and ever after at that." },
  { text: "The carpet is so deep that short readers have to be fetched out." },
  { text: "You have not said anything, but you feel that you were going to say it too loudly." },
  { text: "Somebody's place has been lost in here, and the whole room is helping to look." },
  {
    text: "These books have been read in so many baths that they have a permanent wave.",
    details: [detail("bath, baths, wave", "It was always just as the butler came in.")],
  },
  { text: "The lamps are bent over their work, and do not look up." },
  {
    text: "The thin books have been put between the fat ones, as on a long journey by coach.",
    details: [detail("coach", "The dictionary has the window.")],
  },
  { text: "It is raining in one of these stories, and it makes the whole room feel snug." },
  {
    text: "The woodwork has been frowned at by so many people doing sums that it has begun to frown back.",
    details: [detail("sums", "It has got a remainder.")],
  },
  {
    text: "An idea went through here a moment ago, looking for somebody to occur to.",
    details: [detail("idea", "No, it has gone.")],
  },
  { text: "The spines are cracked at all the best bits, so the library can be read in an afternoon." },
  {
    text: "Your tummy asks a question, in the one place where it will be heard.",
    details: [detail("tummy", "It has been told to look it up.")],
  },
  { text: "Not a word on these shelves is true, and people come for miles to believe it." },
  { text: "The hush was laid on top of an older hush, which shows through in places." },
  {
    text: "The ceiling has been gazed at by so many poets that it is worn quite thin.",
    details: [detail("poet, poets", "They call it working.")],
  },
  { text: "The new books are being told by the old ones that it was all done in their day." },
  {
    text: "The whole library was made with one alphabet, and there is still some Q left.",
    details: [detail("alphabet", "It has been very hard on the E.")],
  },
  { text: "It is the smell that does it. You only came in to walk through." },
  { text: "The top shelves are for books that are above that sort of thing." },
  {
    text: "Two books by the same author have been put side by side, and are not speaking.",
    details: [detail("author", "He changed his mind in between.")],
  },
  {
    text: "The parquet has been waxed, and the librarian can cross it in one go, in her socks.",
    details: [detail("sock, socks", "She keeps a special pair.")],
  },
  {
    text: "The villains are all shut up for the night, with the heroes, which cannot be comfortable.",
    details: [detail("villain, villains, hero, heroes", "They get on quite well between readings.")],
  },
  { text: "You feel a long word coming on." },
];

export const CORRIDORS: WingWords["corridors"] = [
  {
    title: "Alphabet Street",
    text: "The shelves start well at A, and by the end are just glad to get it over.",
  },
  { title: "Erratum", text: 'For "broad and stately hall", read "passage".' },
  { title: "Limerick Lane", text: "There once was a passage so thin, that the readers could hardly get in." },
  { title: "Short Story", text: "It has a beginning and an end, and you are the middle." },
  { title: "Spoiler Alley", text: "It comes out at the other end. Sorry." },
  { title: "Ellipsis", text: "The lamps along here set out to say something, and then, well, you know..." },
  {
    title: "Dust Jacket",
    text: "The passage fits closely, and makes the next room sound better than it is.",
  },
  { title: "Fines Passage", text: "People walk this stretch very slowly, working out what they owe." },
  { title: "Abridged Way", text: "Walls, carpet, you." },
  { title: "Flowery Passage", text: "O carpet! O lamps! O panelling, on either hand!" },
];
