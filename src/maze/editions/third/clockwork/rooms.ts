import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "The room is busy, and would be obliged if you would be brief." },
  {
    text: "Next week is being put together somewhere overhead, and by the sound of it there is a bit left over.",
  },
  {
    text: "A drop of oil lands where it was needed, and a very old squeak is cut off in its prime.",
    details: [detail("squeak", "It had been in the family for years.")],
  },
  {
    text: "The pipes have been round three corners to avoid each other, and meet here anyway.",
    details: [detail("corner, corners", "It is awkward every time.")],
  },
  { text: "You are the only thing in the room that is not on time for something." },
  { text: "The wheels have their sleeves rolled up." },
  {
    text: "Your teeth have picked up the hum, and are passing it round.",
    details: [detail("teeth", "The back ones have the tune.")],
  },
  {
    text: "The rivets go up the wall like buttons on a very correct aunt.",
    details: [detail("button, buttons, aunt", "Done up to the chin.")],
  },
  {
    text: "It smells like the inside of a new bicycle.",
    details: [detail("bicycle", "One with three speeds and a bell.")],
  },
  {
    text: "The minutes before the end of school are made here, out of something heavier.",
    details: [detail("school", "It is lead, mostly.")],
  },
  { text: "The machinery is doing its best to look as if it could not manage without the engineers." },
  { text: "It is so warm that the minutes come out slightly soft, and have to be left to set." },
  { text: "A little of every hour is lost in the making, and it has settled on the girders." },
  { text: "The floor repeats everything that your boots say, in a coarser accent." },
  { text: "Time flies, and this is where it is taught." },
  { text: "The bulbs have never seen daylight, and think that they are it." },
  { text: "Something goes whirr, and something else, which has heard it all before, goes tut." },
  {
    text: "Old years are brought back here and melted down. You can smell the summers.",
    details: [detail("summers", "They go up in a sort of haze.")],
  },
  { text: "There is a place for everything here, and everything is going past it." },
  {
    text: "The steam has been working since five, and is looking forward to being water.",
    details: [detail("water", "It means to lie in a puddle and do nothing.")],
  },
  { text: "You yawn, and it is timed." },
  {
    text: "The bricks have been warm for so long that they think they are still in the kiln.",
    details: [detail("kiln", "They were happy there.")],
  },
  { text: "A moment is being held up for inspection, and you wait until it has passed." },
  { text: "The girders are stuck with one another, and have made a go of it." },
];

export const CORRIDORS: WingWords["corridors"] = [
  { title: "Split Second", text: "The engineers opened one up to see what was inside, and it was this." },
  {
    title: "Pendulum Walk",
    text: "You go through here swinging your arms, and cannot seem to help it.",
    details: [detail("arms", "Left, right. They are keeping excellent time.")],
  },
  {
    title: "Interval",
    text: "Nothing is made in this stretch. It is to keep the ticks from running into one another.",
  },
  {
    title: "Grease Lane",
    text: "Hardly anybody has walked the whole of this passage. They generally finish it sitting down.",
  },
  { title: "Eleventh Hour", text: "Most of the work in the building gets done along here, at a run." },
  { title: "Ouch Alley", text: "The pipes are hotter than they look, as everybody is told just afterwards." },
  {
    title: "Small Hours",
    text: "The ceiling is low here. Only one, two and three o'clock ever come this way.",
  },
  {
    title: "Rattle Row",
    text: "This passage has rattled for sixty years, except when an engineer comes to listen.",
  },
  { title: "By and By", text: "This is the passage where things are put that will be done presently." },
  { title: "Home Time", text: "This passage is uphill in the morning, and downhill at five o'clock." },
];
