import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "timid note",
    aliases: ["note", "paper"],
    presence: "A timid note has been left for the engineers.",
    description: "The Lamplighter's writing, trying to take up very little room.",
    writing: "I leaned on something and it has been the 32nd for a while. Is that all right?",
  },
  {
    model: "note",
    name: "order note",
    aliases: ["note", "paper", "order"],
    presence: "A customer's note is spiked on a rivet.",
    description: "It is in crayon.",
    writing:
      "Dear Clockworks, please send five more minutes. It is for bedtime. I will pay you back when I am old.",
  },
  {
    model: "plaque",
    name: "service plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque rewards long service.",
    description: "It has been engraved to a very close tolerance.",
    writing: "To Albert Sprocket, after fifty years among the clocks. We did not know what to get him.",
  },
  {
    model: "plaque",
    name: "complaints plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque deals with complaints.",
    description: "The screws have been done up very firmly.",
    writing: "LOST TIME CANNOT BE REPLACED. Customers are asked to think where they last had it.",
  },
  {
    model: "drawing",
    name: "mother drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A proud drawing has been done on a slate.",
    description: "A woman with six arms is holding six spanners. It may be meant to show speed.",
    writing: "MY MUM MAKES WENSDAY",
  },
  {
    model: "banner",
    name: "oilers' banner",
    aliases: ["banner", "cloth"],
    presence: "The Oilers' banner keeps slipping down.",
    description: "A lantern, on cloth that you could fry an egg in.",
    writing: "YOU WILL NOT HEAR A SQUEAK OUT OF US",
  },
];
