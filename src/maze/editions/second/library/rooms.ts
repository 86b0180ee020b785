import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "Ten thousand people are talking in here, and all of them have been shut." },
  { text: "Your boots have been creaking all your life, and this is the first time that you have noticed." },
  { text: "The dust comes down through the lamplight at about a page an hour." },
  { text: "The books have been put back so tightly that if one breathes in, another has to breathe out." },
  {
    text: "Even the draught takes its shoes off here.",
    details: [detail("shoe, shoes", "It carries them in one hand.")],
  },
  {
    text: "You think of a cough, and now you can think of nothing else.",
    details: [detail("cough", "You let it out in instalments.")],
  },
  {
    text: "The panelling was once a forest, and so were the books. They have a lot to catch up on.",
    details: [detail("forest", "They all remember it as bigger.")],
  },
  {
    text: "Somebody has been reading about the sea, and the carpet is not quite steady yet.",
    details: [detail("sea", "It is shelved under C.")],
  },
  { text: "Every one of these books is volume two." },
  {
    text: "The lamps have read over so many shoulders that they could pass for educated.",
    details: [detail("shoulder, shoulders", "They always moved at the best part.")],
  },
  {
    text: "The commas have all been let out for the night and it is hard to know where to breathe.",
    details: [detail("comma, commas", "There, that is better.")],
  },
  { text: "The silence has just been washed, and you are walking on it." },
  { text: "You tip your head on one side to read the spines, and so has everyone who ever came here." },
  { text: "It was a dark and stormy night on most of these shelves." },
  {
    text: "The tall books have been put at the back, as in a school photograph.",
    details: [detail("photograph, school", "One of the pamphlets is pulling a face.")],
  },
  {
    text: "There is a faint smell of peppermint, where somebody was read to.",
    details: [detail("peppermint", "It was made to last three chapters.")],
  },
  {
    text: "A fact has just been looked up here, and is still blinking.",
    details: [detail("fact", "It had not been disturbed since the coronation.")],
  },
  { text: "The parquet goes this way and that, like somebody explaining the plot of a play." },
  { text: "You have a clever thought, and suspect that it is in one of these books already, better put." },
  { text: "This would be a fine place to be snowed in, and you catch yourself choosing a shelf." },
  {
    text: "The old books smell of vanilla, and the new ones of showing off.",
    details: [detail("vanilla", "It is no good licking them.")],
  },
  { text: "Your shadow has found a book that it likes, and has to be called twice." },
  { text: "The panelling ticks now and then, and you feel that you have got something right." },
  {
    text: "A sneeze was held in here last winter, and must still be somewhere.",
    details: [detail("sneeze", "It will come out in the end.")],
  },
];

export const CORRIDORS: WingWords["corridors"] = [
  {
    title: "Preface",
    text: "This passage would like to thank the walls, without which it would not have been possible.",
  },
  {
    title: "Brackets",
    text: "The shelves curve in on either side (and you could be left out without spoiling the sense).",
  },
  { title: "Small Print", text: "The passage gets narrower as it goes, and accepts no responsibility." },
  { title: "Sequel", text: "This is very like a passage that you enjoyed earlier, but longer." },
  {
    title: "Trolley Run",
    text: "The librarian brings her trolley through here. When nobody is about, she rides it.",
    details: [detail("trolley", 'It has a squeak that sounds like "whee".')],
  },
  { title: "Cliffhanger", text: "The carpet runs on, the lamps burn low, and then, all of a sudden..." },
  { title: "Flyleaf", text: "This stretch has been left blank on purpose." },
  { title: "Thesaurus Walk", text: "The way is narrow, slim, slender, tight and not very wide." },
  {
    title: "Hyphen",
    text: "Two rooms that would mean nothing apart are joined here by a short bit of carpet.",
  },
  { title: "Skipped Bit", text: "This passage is all description, and most people hurry through." },
];
