import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "The water has only roughed this cave out, and means to come back and do it properly." },
  { text: "A drip lands on your head, after a journey of eleven years." },
  { text: "It is like standing inside a boiled sweet." },
  { text: "The dark was here first, and has only moved up a little to let you in." },
  { text: "The roof is coming down to meet the floor, but neither likes to seem eager." },
  {
    text: "You clear your throat, and the cave waits for the speech.",
    details: [detail("throat, speech", "You had not prepared anything.")],
  },
  {
    text: "The rock is laid down in stripes, one for every time that the world changed its mind.",
    details: [detail("stripe, stripes", "The thin one is everybody you have ever heard of.")],
  },
  { text: "The crystals are growing as you watch, though it would be a mistake to wait." },
  {
    text: "Every grain of this sand used to be part of a mountain, and will tell you so.",
    details: [detail("grain", "It had a wonderful view.")],
  },
  {
    text: "A bear once slept here for a winter, and the place has not been aired since.",
    details: [detail("bear", "He left in the spring, without stripping the bed.")],
  },
  { text: "The cold comes up through your boots and asks if there is room for one more." },
  { text: "Your shadow has gone all knobbly, and seems to be enjoying it." },
  {
    text: "Nobody has ever dusted here, and it has never needed it. The librarian is not to be told.",
    details: [detail("librarian", "It would only upset her.")],
  },
  {
    text: "The echo here is only learning, and would be grateful for short words.",
    details: [detail("words", '"Oh" is a favourite.')],
  },
  {
    text: "The water is telling the rock a long story, and wearing it down.",
    details: [detail("story", "It has no end, and a good deal of middle.")],
  },
  {
    text: "The light is the colour of the last day of the holidays.",
    details: [detail("holidays", "They went very quickly.")],
  },
  { text: "There is no weather here, so the miners had nothing to talk about, and took up singing." },
  { text: "One of the stalactites has a drip on the end of its nose, and no sleeve." },
  {
    text: "The hill is sitting on this cave like a hen, and you hope that nothing comes of it.",
    details: [detail("hen", "It has been broody since the Ice Age.")],
  },
  {
    text: "Your footprints are the best thing that has happened to this sand in ages.",
    details: [detail("footprint, footprints", "It means to keep them.")],
  },
  { text: "The walls glitter as if they were expecting somebody better." },
  {
    text: "This cave has never been shown the sky, and thinks that you are making it up.",
    details: [detail("sky", "You try to explain, and it does sound unlikely.")],
  },
  { text: "The air is so clean that it seems a pity to use it." },
  { text: "A stone was dropped here once, and it is still the main topic." },
];

export const CORRIDORS: WingWords["corridors"] = [
  { title: "Crawl", text: "You do not actually have to. It was named by a very tall man." },
  {
    title: "Plughole",
    text: "A whole lake once left by this tunnel, making the usual noise.",
    details: [detail("lake, noise", "It was very embarrassed.")],
  },
  {
    title: "Pickaxe Parade",
    text: "The miners went at this rock for a year, and it thinks that it may have felt something.",
  },
  {
    title: "Bats' Bypass",
    text: "The bats take this tunnel at forty miles an hour, without looking.",
    details: [detail("bat, bats", "They are out. You would have felt the draught.")],
  },
  { title: "Second Helping", text: "The tunnel is a perfect fit for anybody who said no to one." },
  {
    title: "Shiver Street",
    text: "Your teeth have a good deal to say about this tunnel, and all at once.",
    details: [detail("teeth", "They are agreed that it is cold.")],
  },
  {
    title: "Odd Sock",
    text: "The tunnel is long, limp and a little damp at the toe, and nobody has ever found the other.",
    details: [detail("toe", "It could do with darning.")],
  },
  { title: "Drip Gauntlet", text: "The stalactites wait along here, and take it in turns to miss." },
  {
    title: "Pardon Passage",
    text: "The echo in this tunnel comes back before you have finished, and gets it wrong.",
  },
  { title: "Long Swallow", text: "The hill takes you in at one end, and you try to go down nicely." },
];
