import { detail } from "../../../themes/detail.ts";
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
  {
    model: "drawing",
    name: "bat drawing",
    aliases: ["drawing", "slate", "chalk drawing", "bat", "picture"],
    presence: "A chalk drawing of a bat hangs here on its slate.",
    description:
      "It shows a bat standing on the floor with its hair on end. Then you see that it has been hung this way up for bats.",
    writing: "MY FREND GERALD",
  },
  {
    model: "drawing",
    name: "dark drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A slate displays a drawing that cannot have taken long.",
    description: "Two small chalk eyes, and a great deal of slate.",
    writing: "ME IN THE CAVE BEFOR THE LAMPLITER CAME",
  },
  {
    model: "banner",
    name: "choir banner",
    aliases: ["banner", "cloth"],
    presence: "The cave choir has left its banner up.",
    description:
      "A lantern, sewn on thick cloth. The choir has one member, and with the echo that is plenty.",
    writing: "ALL TOGETHER NOW (NOW) (now)",
    details: [detail("choir", "His name is Dennis.")],
  },
];
