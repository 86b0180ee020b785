import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "This cave has been here all along, and thinks that being discovered was a bit much." },
  {
    text: "The hill has swallowed a good many things in its time, and you are the first to have wiped your feet.",
  },
  {
    text: "The rock is wearing all its jewellery, with nowhere to go.",
    details: [detail("jewellery", "It has been in the family since the family was mud.")],
  },
  {
    text: "It is so far down here that the potatoes are a kind of weather.",
    details: [detail("potatoes", "Settled, with some sprouting later.")],
  },
  {
    text: "There are two echoes here, a married couple, and one of them corrects the other.",
    details: [detail("couple", "It was a Tuesday, the second one says.")],
  },
  {
    text: "Nobody has ever been sunburnt in this cave, and it is proud of its record.",
    details: [detail("record", "There was a scare once, but it was jam.")],
  },
  {
    text: "The sand has come a long way down to get away from buckets.",
    details: [detail("buckets", "It still wakes up castle-shaped.")],
  },
  { text: "One stalactite has stopped to think, and the others have gone on without it." },
  { text: "The crystals turn you violet on one side and blue on the other, like a sweet." },
  {
    text: "A bear looked at this cave once, but wanted something nearer the shops.",
    details: [detail("bear, shops", "He has taken a place over a honey merchant's.")],
  },
  {
    text: "The rock has gold in it, but only enough to give it an accent.",
    details: [detail("gold", "It comes to about a ring a mountain.")],
  },
  {
    text: "A root has come all the way down from a tree, and is going to have a lot to tell them.",
    details: [detail("root, tree", "Nobody up there will believe a word.")],
  },
  { text: "The walls are wet, and there is no notice to say so." },
  {
    text: "Somewhere a pebble falls, and that is the news for this century.",
    details: [detail("pebble", "It is resting, and not giving interviews.")],
  },
  { text: "The rock was folded while it was warm, and put away neatly." },
  {
    text: "A stream goes by behind the wall, with its mouth full of stones.",
    details: [detail("mouth", "It was never taught any better.")],
  },
  { text: "The cave has been empty all its life, and does not feel that anything is missing." },
  {
    text: "The glimmer gets on your sleeves, and will be turning up in the wash for weeks.",
    details: [detail("wash", "Everybody's vests will twinkle.")],
  },
  {
    text: "A caveman lived here, and always meant to do something about the ceiling.",
    details: [detail("caveman", "He got as far as one bison.")],
  },
  {
    text: "The cold has been down here since before there were coats, and does not understand them.",
    details: [detail("coats", "It goes straight through, to ask.")],
  },
  { text: "The stalactites were all hung at the same height, and then some of them got ambitious." },
  {
    text: "A pickaxe was left here for the weekend, and is now part of the view.",
    details: [detail("pickaxe, weekend", "It is under that smooth bump, and perfectly safe.")],
  },
  {
    text: "An earthquake came through here once, and apologised, and put most of it back.",
    details: [detail("earthquake", "It had taken the wrong turning for Italy.")],
  },
  {
    text: "The quiet is so old that it has gone hard, and bits of it sparkle.",
    details: [detail("quiet", "The miners used to take it home for their wives.")],
  },
];

export const CORRIDORS: WingWords["corridors"] = [
  {
    title: "Rock Bottom",
    text: "People are always saying that they have hit this, but there is not a mark on it.",
  },
  { title: "Worm's Cathedral", text: "To anybody a good deal smaller, this would be magnificent." },
  { title: "Water's Short Cut", text: "The river came this way to save time, and it took a million years." },
  {
    title: "Button Snatcher",
    text: "The wall here has had a button off everybody who ever went by.",
    details: [detail("button", "It keeps them in a crack, sorted by size.")],
  },
  {
    title: "Last Match",
    text: "An explorer struck his last match here, and found that the lights were on.",
    details: [detail("explorer, match, lights", "He has asked for it not to go in the book.")],
  },
  {
    title: "Drainpipe",
    text: "You begin to see what the spider has to put up with.",
    details: [detail("spider", "It always goes back up, though.")],
  },
  {
    title: "Knee Street",
    text: "The roof is quite high enough, but it has a way of looking as if it were not.",
  },
  {
    title: "Giant's Sleeve",
    text: "The tunnel is long and wrinkled, and you half expect a handkerchief.",
    details: [detail("handkerchief", "It would do for a tennis court.")],
  },
  { title: "Two Gangs' Meeting", text: "The miners dug this from both ends, and were lucky not to get two." },
  {
    title: "Glow-Worms' Envy",
    text: "The crystals keep this up all night, without even trying to attract anybody.",
  },
];
