import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "This is what the inside of a hill does when nobody is looking." },
  { text: "The crystals have been up all night, and it suits them." },
  {
    text: "A drip falls into a pool somewhere, and gets the note exactly.",
    details: [detail("pool, note", "It has had a good deal of practice.")],
  },
  {
    text: "The rock has run down the wall like icing put on too soon.",
    details: [detail("icing", "It was still warm from the volcano.")],
  },
  { text: "You whisper, and the cave repeats it to everybody." },
  { text: "It is so far from anywhere that the cold has had to make its own amusements." },
  { text: "The sand has been sorted by the water into fine, very fine and showing off." },
  {
    text: "Pebbles are sent here rough, and leave in a few thousand years able to go anywhere.",
    details: [detail("pebble, pebbles", "The last lot have gone to a beach, and are doing well.")],
  },
  {
    text: "The stalactites are hanging on by their roots, and would rather you did not slam anything.",
    details: [detail("root, roots", "They have never let go yet.")],
  },
  { text: "Your hands have gone blue, but so has everything, so it is hard to know whether to worry." },
  {
    text: "There are faces in the rock, if you look, and most of them are about to sneeze.",
    details: [detail("face, faces", "That one is your dentist.")],
  },
  {
    text: "Somewhere above you a cow is standing on all this, and has no idea.",
    details: [detail("cow", "It is better that way.")],
  },
  { text: "The silence has been dripped on until it has gone lacy." },
  { text: "The miners stopped here to get their breath, and found somebody else's, from the Stone Age." },
  {
    text: "A fish with no eyes lives somewhere near, and thinks that the place is lovely.",
    details: [detail("fish, eyes", "It goes by the feel.")],
  },
  { text: "The glow gets into your cloak, and for once it looks expensive." },
  {
    text: "This cave was a bubble once, and has never quite lost the feeling.",
    details: [detail("bubble", "It tries not to think about pins.")],
  },
  {
    text: "The walls are wet, as if the cave had only just been unpacked from the sea.",
    details: [detail("sea", "It came with a good deal of sand.")],
  },
  { text: "Yesterday's echo is still here, waiting for somebody to collect it." },
  { text: "You are the warmest thing for a mile, and the air keeps coming up to feel." },
  { text: "The hill has a great deal of room inside, for something that looks so full." },
  { text: "The crystals have no idea that they are pretty, and the miners agreed not to spoil them." },
  {
    text: "Nothing here has a straight edge, and after a while your own elbows look fussy.",
    details: [detail("elbow, elbows", "You tuck them in.")],
  },
  { text: "The water has left this cave to dry, and would be obliged if you did not touch." },
];

export const CORRIDORS: WingWords["corridors"] = [
  {
    title: "Toothpaste Tube",
    text: "The rock gives you a gentle squeeze in the middle, and you come out at the end.",
  },
  {
    title: "Mole's Opinion",
    text: "A mole was shown this tunnel once, and asked who they had had in.",
    details: [detail("mole", "He sucked his teeth.")],
  },
  { title: "Hat Remover", text: "The roof dips once, just enough." },
  {
    title: "Trickle Lane",
    text: "A very small stream did all this by itself, and is too modest to stay and be seen.",
  },
  {
    title: "Egg Timer",
    text: "The tunnel has a waist, and you take about three minutes to run through it.",
    details: [detail("waist", "Four, if you want to be hard.")],
  },
  { title: "Yodel", text: "The tunnel goes up suddenly in the middle, and comes down again." },
  { title: "Gargle", text: "Water is doing something behind the rock that it ought to do in private." },
  {
    title: "Canary's Walk",
    text: "The miners' canary went ahead along here, and has dined out on it ever since.",
    details: [detail("canary", "There was nothing there, but it was not to know.")],
  },
  { title: "Corkscrew", text: "The water went through here in high spirits, and you have to do as it did." },
  {
    title: "Foreman's Waistcoat",
    text: "The rock only just meets across the middle here, and you would not like to be by when it sneezes.",
  },
];
