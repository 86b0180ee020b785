import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "damp note",
    aliases: ["note", "paper"],
    presence: "A damp note clings to the rock.",
    description: "The Lamplighter's writing, going furry at the edges.",
    writing:
      "StalaCtites, C for ceiling. StalaGmites, G for ground. Or else C for carpet and G for guttering. Wear a hat in any case.",
  },
  {
    model: "note",
    name: "cross note",
    aliases: ["note", "paper"],
    presence: "A rather cross note is pinned up here.",
    description: "The Lamplighter has pressed so hard that it can be read from the back.",
    writing:
      "To the person who keeps repeating everything I say: it is not clever, and I notice that you never come out and do it to my face.",
  },
  {
    model: "note",
    name: "neat note",
    aliases: ["note", "paper"],
    presence: "One of the Lamplighter's neater notes is on the wall.",
    description: "He has used a ruler.",
    writing:
      "Spent all morning trying to fill the crystals with oil. They do not take oil. Have written this down so as not to do it again. (Did it again, Tuesday.)",
  },
  {
    model: "plaque",
    name: "explorer's plaque",
    aliases: ["plaque", "brass"],
    presence: "An explorer's plaque is bolted to the stone.",
    description: "Handsome brass, with a second line scratched underneath.",
    writing: "DISCOVERED BY SIR HUMPHREY STRIDE. Who was shown the way by Elsie, aged six.",
  },
  {
    model: "plaque",
    name: "miners' plaque",
    aliases: ["plaque", "brass"],
    presence: "The miners have put up a plaque.",
    description: "They have polished it with their sleeves.",
    writing:
      "At this spot, after nineteen years' digging, we struck the other end of our own tunnel. A good time was had by all.",
  },
];
