import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "Books line the walls with their backs to you, but they are listening." },
  {
    text: "Green lamplight lies about in pools, just deep enough for reading.",
    details: [detail("pool, pools", "Quite dry. The librarian would not have it otherwise.")],
  },
  { text: "The carpet takes your footsteps and files them away." },
  {
    text: "It smells of old paper and wet afternoons.",
    details: [detail("afternoon, afternoons", "The best kind, with nowhere to be until tea.")],
  },
  { text: "The shelves here are arranged by colour, to the despair of the librarian." },
  { text: "Overhead a beam creaks, and the other beams shush it." },
  { text: "The hush is so deep that you can hear yourself blink." },
  {
    text: "These are the long books, the kind with a map at the front.",
    details: [detail("map, maps", "All of other places, unfortunately.")],
  },
  {
    text: "The panelling is as dark and glossy as a new conker.",
    details: [detail("conker", "You had one like it once. It was a sixer.")],
  },
  { text: "Somewhere close by, a page turns over in its sleep." },
  { text: "One bit of the parquet squeaks, and you have found it." },
  { text: "Every story on these shelves ends happily, though some leave it very late." },
  {
    text: "A whiff of buttered toast suggests that a rule has been broken.",
    details: [detail("toast, buttered toast, whiff", "The evidence has been eaten.")],
  },
  {
    text: "The lamps keep their shades pulled low, like readers who do not wish to be called for supper.",
    details: [detail("supper", "In a minute. At the end of this chapter.")],
  },
  {
    text: "The dust here is of very good quality, having come off the classics.",
    details: [detail("classics", "Everybody means to read them.")],
  },
  { text: "You have the feeling that a book has just stopped reading you." },
  { text: "The red carpet has been out so long that it has forgotten who was expected." },
  { text: "Somebody once laughed aloud in here, and it is still spoken of." },
  {
    text: "Gold lettering winks at you from a thousand spines.",
    details: [detail("lettering, gold", "Mostly the authors' names, which they insisted on.")],
  },
  {
    text: "The ceiling is divided into squares, like a crossword with no clues.",
    details: [detail("crossword, square, squares", "You get nine across, but cannot prove it.")],
  },
  {
    text: "A bookworm is at work nearby, and by the sound of it has reached an exciting part.",
    details: [
      detail(
        "bookworm, worm",
        "It goes straight through a story from cover to cover, and then complains that it was short.",
      ),
    ],
  },
  {
    text: "The shelves have bent a little under the weight of other people's opinions.",
    details: [detail("opinion, opinions", "The heaviest are about spelling.")],
  },
  { text: "It is warm and dry, and nobody is going to ask you to go outside and play." },
  { text: "The air has been breathed only by clever people, and you take in as much as you can." },
];

export const CORRIDORS: WingWords["corridors"] = [
  {
    title: "Tiptoe Passage",
    text: "The carpet is extra thick along here. You could drop a tray and keep it a secret.",
    details: [detail("tray", "It has been tried.")],
  },
  {
    title: "Poetry Aisle",
    text: "The shelves are close, the lamps are low, and rhymes come on you as you go.",
    details: [detail("rhyme, rhymes", "They wear off.")],
  },
  {
    title: "Long Footnote",
    text: "This passage began as a small remark about another room, and got out of hand.",
  },
  {
    title: "Overdue Corridor",
    text: "The books here all came back late. They have seen the world, and smell faintly of picnics.",
    details: [detail("picnic, picnics", "Egg, mostly.")],
  },
  { title: "Margin", text: "A narrow strip of parquet runs along the edge of more important things." },
  {
    title: "Whispering Aisle",
    text: "A whisper got loose in here years ago, and is still going up and down.",
    details: [detail("whisper", "It seems to be asking what you got for number four.")],
  },
  {
    title: "Appendix",
    text: "Nobody is sure what this part of the library is for, but it has never given any trouble.",
  },
  {
    title: "Dictionary Row",
    text: "The books along here know every word there is, and have not one story between them.",
  },
  {
    title: "Browsers' Delay",
    text: "It takes ten seconds to walk this passage, or all day if you look at the shelves.",
  },
  {
    title: "Middle Chapter",
    text: "Not much happens in this stretch of panelling, but it gets you to the next good bit.",
  },
];
