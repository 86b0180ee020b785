import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  {
    text: "The five more minutes that people ask for in bed are made here, and they cannot keep up.",
    details: [detail("bed", "There is a standing order from you.")],
  },
  { text: "A pipe comes in, has a look round, and goes back the way that it came." },
  { text: "Something overhead goes round once a year, and you have just missed it." },
  {
    text: "This is where they make the pause after somebody has dropped a tray.",
    details: [detail("pause, tray", "It comes with a small cheer, packed separately.")],
  },
  {
    text: "A nut has worked loose somewhere, and is enjoying itself.",
    details: [detail("nut", "It has never had a rattle of its own before.")],
  },
  { text: "An hour was dropped here in the spring, and they hope to have it back by the autumn." },
  { text: "All the time that people have saved is kept here, and nobody has ever come for it." },
  {
    text: "High time is made on the top girder, and has to be got down with a pole.",
    details: [detail("pole", "It is about time that they had a longer one.")],
  },
  {
    text: "Birthdays are turned out here, a long way apart for children and very close for aunts.",
    details: [detail("birthdays, aunts", "One aunt has been sending hers back since she was thirty-nine.")],
  },
  {
    text: "The girders have been painted so often that they are mostly paint.",
    details: [detail("paint", "There is thought to be a wire in the middle.")],
  },
  {
    text: "The engineers keep a stick here for poking things, and it has a pension.",
    details: [detail("stick, pension", "It has been with the firm longer than any of them.")],
  },
  { text: "This is where the time goes, if anybody should ask you." },
  { text: "A drop of oil is making up its mind on the ceiling." },
  { text: "The bulbs have had an idea, all at once, and it is the same one." },
  {
    text: "An engineer has chalked an arrow here, and another has chalked a better one.",
    details: [detail("arrow", "They point at each other.")],
  },
  { text: "Somebody has been killing time in here, but it seems to have got over it." },
  { text: "Somebody has hit this pipe in just the right place, and charged for knowing where." },
  { text: "The summer holidays are made here, out of something that shrinks." },
  {
    text: "It is so exactly now in here that it makes your eyes water.",
    details: [detail("eyes, water", "There it is again.")],
  },
  { text: "A small wheel is going like mad, so that a large one need hardly get up." },
  { text: "There is a notice here about not leaning on things, and it has been leaned on." },
  {
    text: "Yesterday is being taken to pieces here, and the good bits used again.",
    details: [detail("pieces", "You may recognise some of tomorrow.")],
  },
  {
    text: "A whistle is saving itself for five o'clock.",
    details: [detail("whistle", "It has been holding that breath since lunch.")],
  },
  { text: "The place runs like clockwork, and is tired of hearing it." },
];

export const CORRIDORS: WingWords["corridors"] = [
  { title: "Mean Time", text: "This passage gives you exactly as long as it has to, and not a second over." },
  {
    title: "Pocket Catcher",
    text: "Something along here catches at every pocket, and has a fine collection.",
    details: [detail("collection", "Mostly string, and one ferret.")],
  },
  { title: "Lunch Hour", text: "This passage is a good deal shorter than it is supposed to be." },
  { title: "Long Weekend", text: "This passage has had a bit let in at each end." },
  {
    title: "Tea Trolley Straight",
    text: "The record for this stretch is six seconds, without spilling.",
    details: [detail("record", "It is held by a Mrs Gudge.")],
  },
  {
    title: "Mainspring Mews",
    text: "The passage is wound rather tight, and you come out faster than you went in.",
  },
  { title: "Any Minute Now", text: "Something is just about to happen along here, and always has been." },
  {
    title: "Dropped Screw Lane",
    text: "Everybody walks through here looking at the floor, in memory of a very small screw.",
    details: [detail("screw", "It went ping, and was never seen again.")],
  },
  {
    title: "Behind the Times",
    text: "You are round the back of the hours here, and can see how they are held up.",
  },
  {
    title: "Donkey's Years",
    text: "The extra long years are brought out this way, by the ears.",
    details: [detail("ears", "They are very soft, and go on for ever.")],
  },
];
