import type { WingScene } from "../../../world/kit.ts";
import { detail } from "../../themes/detail.ts";
import type { WingWords } from "../edition.ts";

export const EXTRAS: Readonly<Record<WingScene, Pick<WingWords, "corridors" | "curios">>> = {
  cellar: {
    corridors: [
      {
        title: "Bramley Bottom",
        text: "The floor is coldest here. You can feel it thinking about frost.",
        details: [detail("frost", "Not yet, but it has been mentioned.")],
      },
      { title: "Nose's Way", text: "You could do this stretch in the dark, by smell alone, and many have." },
    ],
    curios: [
      {
        model: "drawing",
        name: "worm drawing",
        aliases: ["drawing", "slate", "chalk drawing", "worm", "picture"],
        presence: "There is a chalk drawing of a worm, on a slate.",
        description:
          "A child has drawn a worm at home in its apple, with a bed, a stove and a worried expression.",
        writing: "HE HAS ETEN THE STAIRS",
      },
      {
        model: "drawing",
        name: "family drawing",
        aliases: ["drawing", "slate", "chalk drawing", "picture"],
        presence: "A slate shows a child's drawing of the apple picking.",
        description:
          "Everyone is up a ladder except Grandad, who is drawn lying down with lines coming out of his nose.",
        writing: "GRANDAD IS IN CHARJ",
      },
      {
        model: "banner",
        name: "harvest banner",
        aliases: ["banner", "cloth"],
        presence: "A harvest banner hangs here between harvests.",
        description:
          "A lantern, stitched on heavy cloth. The motto was begun in large letters by an optimist.",
        writing: "MANY HANDS MAKE LIGHT wrk",
      },
    ],
  },
  library: {
    corridors: [
      { title: "Index", text: "Passages, narrow: see here. Carpet, red: see underfoot." },
      {
        title: "Bookmark",
        text: "This thin little corridor was slipped in between two rooms to keep somebody's place.",
      },
    ],
    curios: [
      {
        model: "drawing",
        name: "dragon drawing",
        aliases: ["drawing", "slate", "chalk drawing", "dragon", "picture"],
        presence: "A dragon has been drawn on a slate, in chalk.",
        description:
          "The dragon is holding a book at arm's length and breathing very carefully out of the side of its mouth.",
        writing: "HIS THERD COPY",
      },
      {
        model: "drawing",
        name: "librarian drawing",
        aliases: ["drawing", "slate", "chalk drawing", "picture"],
        presence: "A slate carries a child's drawing, done in a hurry.",
        description:
          "It shows the librarian, with eleven eyes. Somebody has corrected it, in a neat grown-up hand, to twelve.",
        writing: "SHE CAN SEE YOU READING THIS",
      },
      {
        model: "banner",
        name: "readers' banner",
        aliases: ["banner", "cloth"],
        presence: "The banner of the Night Readers hangs without a rustle.",
        description: "A lantern, embroidered on what is plainly an old blanket.",
        writing: "ONE MORE CHAPTER",
        details: [detail("rustle", "There is not one.")],
      },
    ],
  },
  crystal: {
    corridors: [
      {
        title: "Wormhole",
        text: "The tunnel is so round and smooth that you would rather not meet whatever made it. (It was water.)",
      },
      {
        title: "Short Cut",
        text: "The miners swore by this passage, which is only a little longer than going round.",
      },
    ],
    curios: [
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
    ],
  },
  garden: {
    corridors: [
      {
        title: "Hide-and-Seek Walk",
        text: "This is where everybody hides first, so it is a good deal safer than it was.",
      },
      {
        title: "Wheelbarrow Way",
        text: "The hedges are exactly one gardener apart, with her elbows out.",
        details: [detail("elbow, elbows", "They have worn a slight groove.")],
      },
    ],
    curios: [
      {
        model: "drawing",
        name: "moon drawing",
        aliases: ["drawing", "slate", "chalk drawing", "picture"],
        presence: "A child has left a drawing of the moon on a slate.",
        description:
          "The moon is smiling, and a very small man with a very long ladder is on his way up to it with a match.",
        writing: "HOW IT IS DONE",
      },
      {
        model: "drawing",
        name: "snail drawing",
        aliases: ["drawing", "slate", "chalk drawing", "picture"],
        presence: "A slate hangs here, with a chalk drawing full of action.",
        description: "Three snails, with speed lines. One has a rosette.",
        writing: "THE RACE (DAY 4)",
      },
      {
        model: "banner",
        name: "picnic banner",
        aliases: ["banner", "cloth"],
        presence: "A banner is still up from the Midnight Picnic.",
        description: "A lantern, stitched on a tablecloth. One of the stars round it is jam.",
        writing: "COME LATE AND STAY LATER",
        details: [
          detail(
            "picnic, midnight picnic",
            "It is held every year, and every year the youngest falls asleep in the trifle.",
          ),
        ],
      },
    ],
  },
  clockwork: {
    corridors: [
      {
        title: "Minute Passage",
        text: "The name can be said two ways, and the corridor is both small and quick.",
      },
      {
        title: "Spring Lane",
        text: "The floor has a bounce to it here. You arrive at the far end slightly early.",
      },
    ],
    curios: [
      {
        model: "drawing",
        name: "machine drawing",
        aliases: ["drawing", "slate", "chalk drawing", "picture", "design"],
        presence: "A young engineer has chalked a design on a slate.",
        description: "Nine wheels, a boot on a stick and a long chute, ending at a bed with a brother in it.",
        writing: "GETTING UP MASHEEN (SECRET)",
      },
      {
        model: "drawing",
        name: "cuckoo drawing",
        aliases: ["drawing", "slate", "chalk drawing", "picture", "cuckoo"],
        presence: "There is a drawing of a cuckoo here, chalked on a slate.",
        description:
          "It shows the inside of a cuckoo clock. The cuckoo has its feet up and is reading the paper.",
        writing: "THE OTHER 59 MINITS",
      },
      {
        model: "banner",
        name: "winders' banner",
        aliases: ["banner", "cloth"],
        presence: "The Winders' banner stirs in the warm air.",
        description:
          "A lantern, worked in thread as bright as wire. It is carried in a procession every year, punctually.",
        writing: "ONE GOOD TURN, AND THEN ANOTHER",
      },
    ],
  },
};
