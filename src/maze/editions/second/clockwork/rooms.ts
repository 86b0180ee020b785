import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "Everything in this room is going round, or holding something that is." },
  { text: "A minute has just been finished here, and is still warm." },
  {
    text: "The pipes are passing a hiccup from one end of the building to the other.",
    details: [detail("hiccup", "It is due back at ten past.")],
  },
  { text: "Something overhead has been about to go clunk ever since you came in." },
  {
    text: "Your heart listens to the ticking for a while, and pulls itself together.",
    details: [detail("heart", "It had been doing roughly one a second, and thought that that was enough.")],
  },
  { text: "The oil gets into everything here. Even the echo is smoother." },
  {
    text: "This is where the corners are taken off the hours, so that they will go round.",
    details: [detail("corner, corners", "They are swept up and sold as odd moments.")],
  },
  { text: "A little steam gets out, looks round, and thinks better of it." },
  { text: "The bricks have been shaken for so long that they would miss it." },
  {
    text: "It is as warm as the inside of a horse.",
    details: [detail("horse", "So you are told, by people who will not say how they know.")],
  },
  { text: "The rivets were put in red hot, and have never had such a day since." },
  {
    text: "The wheels have been going since before you were born, and have not got anywhere that you would notice.",
  },
  {
    text: "You have the sense of being a crumb in a very good watch.",
    details: [detail("crumb", "You try to keep out of the works.")],
  },
  {
    text: "Wet Sunday afternoons are stretched in here, until they are nearly twice the length.",
    details: [detail("afternoon, afternoons", "It is skilled work, and gets no thanks.")],
  },
  { text: "A bulb flickers, has a word with itself, and carries on." },
  {
    text: "The noise is so regular that after a while it counts as quiet.",
    details: [detail("noise", "What noise?")],
  },
  {
    text: "Somebody dropped a spanner here years ago, and it can still be heard on its way down.",
    details: [detail("spanner", "Tink. It has found another landing.")],
  },
  { text: "The girders were put up in a single day, though it was specially made." },
  {
    text: "So many engineers have combed their hair in the copper that it has a parting.",
    details: [detail("parting", "On the left, or from its own point of view the right.")],
  },
  { text: "Just now was made in this room. So was that." },
  {
    text: "The floor trembles like a dog that has seen its lead.",
    details: [detail("dog, lead", "It is not going anywhere, but it lives in hope.")],
  },
  { text: "Two ticks arrive together, and there is some unpleasantness over the tock." },
  { text: "The air has been through the machinery twice, and comes to you ready chewed." },
  { text: "All the spare time is swept up here on Fridays. There is never very much." },
];

export const CORRIDORS: WingWords["corridors"] = [
  { title: "Jiffy", text: "You will be through this passage in one." },
  { title: "Meantime", text: "This corridor is for being in while something else happens." },
  {
    title: "Knuckle Lane",
    text: "Large things have been carried through here, and the bricks have learned some words.",
  },
  {
    title: "Gasket Gallery",
    text: "The pipes hiss as you go by, as if you were the wicked uncle.",
    details: [detail("uncle", "You give your cloak a bit of a swirl.")],
  },
  {
    title: "Clocking-On Passage",
    text: "The floor is worn in long strides, by people who were very nearly not late.",
  },
  {
    title: "Overtime",
    text: "This passage goes on a little longer than it was supposed to, and is paid extra.",
  },
  { title: "Nick of Time", text: "It is a very narrow passage, and you only just make it." },
  {
    title: "Smudge Row",
    text: "Nobody has ever got to the end of this passage with a clean nose, or found out how it is done.",
  },
  { title: "Fortnight Alley", text: "Weeks are brought along here in pairs." },
  {
    title: "Second-Hand Lane",
    text: "All the ticking in this passage has been used before, but there is plenty of wear in it.",
  },
];
