import type { Responses } from "../world/script.ts";

/** A response to any verb in a row is a response to them all. */
export const VERB_FAMILIES = [
  "take, get, grab, pick, carry, catch, borrow, steal",
  "ride, board, mount, drive, get on, get onto, go on, hop on, climb aboard",
  "enter, get in, get into, go in, go into, go inside, climb in, climb into",
  "climb, ascend, go up",
  "sit, lie, perch",
  "pet, stroke, pat, hug, cuddle, tickle, scratch",
  "touch, feel, rub",
  "eat, taste, lick, bite, chew, nibble, suck",
  "drink, sip",
  "smell, sniff",
  "listen, hear",
  "turn, spin, twist, rotate, wind",
  "push, shove, press, move",
  "knock, tap, thump, hit, strike, bang",
  "jump, hop, leap, bounce",
  "swim, dive, paddle, wade, bathe, splash, jump in, jump into",
  "talk, speak, chat, tell, ask, greet",
  "shout, yell, scream, call",
  "sing, hum, whistle",
  "throw, toss",
  "wear, don, put on, try on",
  "buy, purchase, pay for",
  "pull, tug, yank, drag, haul",
  "mend, fix, repair",
  "polish, clean, wipe, buff",
  "wish, make wish",
  "bow, curtsey, curtsy",
];

/** What anything says for lack of words of its own, by its model or the last word of its name. */
export const STOCK_RESPONSES: Readonly<Record<string, Responses>> = {
  "bench, seat, armchair, chair, bed": {
    sit: "You try {it} for a moment. Your feet are very much obliged.",
    take: "Somebody else may want to sit down.",
  },
  "tree, apple-tree": {
    climb: "You get as far as the first branch, find that the view is mostly leaves, and come down.",
    sit: "You sit under {it} until an ant comes for the rent.",
    hug: "It has not been hugged for years, and does not know where to look.",
  },
  "boulder, rubble, hay-bales, crates, barrels, sacks": {
    climb: "You scramble up {it}, are briefly very tall, and scramble down.",
    sit: "You perch on {it} until you have had the good of it.",
  },
  "locomotive, buggy, mine-cart": {
    "ride, enter, climb, sit":
      "You climb aboard and admire the view, which stays where it is. You climb down.",
  },
  carousel: {
    "ride, enter, climb, sit":
      "You go round three times on a tin ostrich and get off where you got on, which the ostrich counts as a win.",
    "turn, push": "You give it a shove, and the tin animals go by with their noses in the air.",
  },
  "water, pool, fountain": {
    "swim, enter, touch": "You try the water with one finger. The finger advises against.",
    drink: "You take a sip, and can feel exactly where it has got to.",
  },
  well: {
    "climb, enter, swim": "You lean over, and your knees ask you not to.",
    listen: "A long way down, one drip is telling another about it.",
    shout: 'You call down {it}. "Well, well," it says.',
    wish: "You wish. It is not that sort of well, but it will pass the message on.",
  },
  "barn, farmhouse, church, schoolhouse, cabin, brick-house, shop, mansion, market-house, magazine, smithy": {
    enter: "You put your head in at the door, and then remember your errand.",
  },
  "fireplace, campfire": { "touch, sit": "You warm your hands at a respectful distance." },
  "roses, flower, herbs": { smell: "You breathe in, and are in no hurry to breathe out." },
  "bun, pie, pretzel, apple": {
    eat: "You had better not. Somebody may want {it}.",
    smell: "You sniff {it}, which only makes it harder not to eat it.",
  },
  "clock, great-clock, longcase-clock": {
    wind: "It keeps its own time, and does not want any of yours.",
    listen: "It is thinking about the next minute, and will not be rushed.",
  },
  "book, letter, scroll": { open: "You open {it}, ready to read." },
  globe: { turn: "Round it goes. You stop it with a finger, and are in the sea." },
  "book-tower": {
    "take, pull": "You ease one out an inch. The whole tower draws a breath, and you ease it back.",
    climb: "It would be a long climb, and you would keep stopping to read.",
  },
  orrery: { "turn, push": "The planets will not be hurried. There is no telling whose Tuesday it might be." },
  "giant-mushroom": {
    jump: "Boing, it says, but with no real enthusiasm.",
    "climb, sit": "It is like going up a damp pillow. You slide gently back.",
    eat: "Never eat anything that you can read by.",
  },
  cat: {
    "pet, touch": "{it} leans into your hand, and shows you where you have missed a bit.",
    play: "{it} has been offered better toys than your finger.",
  },
  dog: { "pet, touch": "{it} rolls over, so that you can do the job properly." },
  horse: {
    "pet, touch": "{it} has a nose like warm velvet, and uses it to go through your pockets.",
    "ride, climb": "{it} becomes very interested in the distance, and you do not like to insist.",
  },
  "magpie, bird": { "pet, touch": "{it} looks at your finger as if it might be a worm. You take it back." },
};

/** What is left to say to a verb of going, when it is aimed at something that leads nowhere. */
export const LAST_RESPONSES: Readonly<Record<"actor" | "thing", Responses>> = {
  actor: { "climb, ride": "{it} would not care for that." },
  thing: {
    climb: "You look {it} up and down, and find nowhere to put a foot.",
    ride: "{it} would not get you far.",
  },
};
