import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  {
    text: "A cough was let off in here last winter, and its owner has had to move away.",
    details: [detail("cough, owner", "He writes, sometimes, very quietly.")],
  },
  {
    text: "The books have all been put back by somebody who thinks that W comes earlier.",
    details: [detail("w", "It has been pushing in for years.")],
  },
  {
    text: "You find that you are walking with your lips moving.",
    details: [detail("lips", "They have got to a hard word.")],
  },
  { text: "The lamps have read everything within a yard of them, and would like to be moved." },
  {
    text: "So many endings are kept in this room that it is hard to get anything started.",
    details: [detail("endings", "Most of them are weddings.")],
  },
  {
    text: "A bookmark has been holding somebody's place here for sixty years.",
    details: [detail("bookmark", "It is a bus ticket, and had other plans.")],
  },
  {
    text: "The atlas has been put back on the wrong shelf, and cannot find its way home.",
    details: [detail("atlas", "It knows exactly where Peru is.")],
  },
  { text: "One of these books has been made into a play, and is being unbearable." },
  {
    text: "A moth has eaten part of a story here, and thinks that it could have done better.",
    details: [detail("moth", "It found the middle rather dry.")],
  },
  {
    text: "The beams have picked up a little Greek.",
    details: [detail("greek", "They use it for creaking in.")],
  },
  {
    text: "Somebody has turned down the corner of a page, and the room is still in shock.",
    details: [detail("corner, shock", "It is being kept warm, and given sweet tea.")],
  },
  { text: "The librarian has counted the words in this room, and will know if you take one." },
  {
    text: "It is always about four o'clock in here, with rain expected.",
    details: [detail("rain", "It would be such a good excuse.")],
  },
  {
    text: "All the heroes on these shelves are having a rest until somebody opens them.",
    details: [detail("heroes", "One has been hanging from a branch since March.")],
  },
  {
    text: "A flower was pressed in one of these books, and has been on page ninety ever since.",
    details: [detail("flower", "It would like to know what happens on ninety-one.")],
  },
  {
    text: "The carpet has a bald patch in front of the books with the kissing in.",
    details: [detail("patch, kissing", "Everybody was only looking for the atlas.")],
  },
  {
    text: "A sweet is being unwrapped somewhere, so slowly that it may never be eaten.",
    details: [detail("sweet", "It was begun in chapter three.")],
  },
  {
    text: "The big books live on the bottom shelf, on the advice of their doctor.",
    details: [detail("doctor", "He has told them to lose a few chapters.")],
  },
  {
    text: "There is a gap on one shelf, where a book is out seeing life.",
    details: [detail("gap", "Its neighbours are keeping its place, and will want to hear everything.")],
  },
  {
    text: "The panelling has heard so many whispers that it knows who likes whom.",
    details: [detail("whispers", "It could tell you something about the atlas and the almanac.")],
  },
  {
    text: "Somebody has written How True in every book in the room, including the two that disagree.",
    details: [detail("disagree", "One says that it is turtles, and the other that it is not.")],
  },
  {
    text: "A full stop has rolled under the shelves, and somewhere a sentence is still going.",
    details: [detail("full stop, sentence", "It has got on to its holidays.")],
  },
  {
    text: "The dust has settled here, and started a family.",
    details: [detail("family", "The little ones are up in the lamplight, playing.")],
  },
  { text: "You feel cleverer just for standing here, but it wears off." },
];

export const CORRIDORS: WingWords["corridors"] = [
  {
    title: "Long Sentence",
    text: "This passage goes on, and on, and just when you think that it has finished, on.",
  },
  { title: "Contents", text: "From here you get a rough idea of what is coming." },
  { title: "Italics", text: "Everything along here leans a little, and seems to mean it." },
  {
    title: "Second Edition",
    text: "This passage is much like another, with some of the mistakes put right.",
    details: [detail("mistakes", "They have been replaced with new ones.")],
  },
  {
    title: "Library Steps",
    text: "The ladder is wheeled through here twice a day, and now and then somebody is still on it.",
    details: [detail("ladder", "It is very bad about stopping.")],
  },
  {
    title: "Bookworm's Bore",
    text: "The way goes straight through the history books, and comes out none the wiser.",
    details: [detail("history", "It is mostly kings, and tastes of glue.")],
  },
  {
    title: "Subplot",
    text: "This passage has nothing to do with the main story, but you grow quite fond of it.",
  },
  { title: "Large Print", text: "THIS PASSAGE IS QUITE ORDINARY, BUT IT IS EASIER TO SEE." },
  { title: "See Also", text: "This passage has nothing to say itself, but it knows a room that has." },
  {
    title: "Reading Between",
    text: "You are between the lines here, and there is less to it than people say.",
    details: [detail("lines", "They go along on either side, not looking at you.")],
  },
];
