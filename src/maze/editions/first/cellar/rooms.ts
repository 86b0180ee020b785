import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "The air is so thick with apples that breathing it almost counts as lunch." },
  { text: "Moss has taken over the lower stones and has plans for the rest." },
  {
    text: "The vault curves over you as snugly as the lid of a pie.",
    details: [detail("pie, lid", "There is no pie. You wish you had not thought of it.")],
  },
  {
    text: "Torchlight turns the old sandstone the colour of toast.",
    details: [detail("toast", "The likeness does not extend to the flavour.")],
  },
  {
    text: "Somewhere inside the walls, a drip is counting to a very large number.",
    details: [detail("drip", "Plip. It has lost its place, and starts again.")],
  },
  {
    text: "Three hundred harvests have worn the flagstones smooth.",
    details: [detail("harvest, harvests", "All eaten, except the last.")],
  },
  {
    text: "It is as cool in here as the other side of a pillow.",
    details: [detail("pillow", "There is no time for that now.")],
  },
  { text: "You arrive, and a moment later so does your echo." },
  { text: "A draught noses round your ankles and decides that you may stay." },
  { text: "The torches lean from their brackets to see who has come." },
  {
    text: "The builders stopped here for lunch, and the stonework is noticeably better afterwards.",
    details: [detail("builder, builders", "Long gone, and by all accounts well fed.")],
  },
  {
    text: "Something was baked here long ago, and the cinnamon has never quite left.",
    details: [detail("cinnamon", "Only a smell now, and only if you creep up on it.")],
  },
  { text: "Your shadow climbs the wall and has to stoop at the ceiling." },
  {
    text: "A small, busy rustling stops the moment you come in.",
    details: [
      detail(
        "rustling, rustle, mouse, mice",
        "Mice, keeping well out of sight. They have a right of way here.",
      ),
    ],
  },
  { text: "The stones here fit so well that they have never been introduced to mortar." },
  {
    text: "A smell of woodsmoke got in one autumn and is staying for the winter.",
    details: [detail("woodsmoke, smoke", "Applewood, of course.")],
  },
  { text: "The moss is so deep in places that you would like to take your boots off." },
  { text: "The flagstones were laid by somebody who was thinking about lunch." },
  { text: "Whatever the weather is doing, it has not been allowed down here since the roof went on." },
  { text: "The flames duck as you pass, and then straighten up as if nothing had happened." },
  {
    text: "Pickers used to sleep here at harvest time, and the place still has a tired, contented feel.",
    details: [detail("picker, pickers", "They dreamed of ladders.")],
  },
  {
    text: "Damp has drawn the map of an unknown country on the sandstone.",
    details: [detail("map, country", "It looks rainy.")],
  },
  {
    text: "Your stomach rumbles, and the vault makes the most of it.",
    details: [detail("stomach", "It would like it noted that there are apples about.")],
  },
  {
    text: "Tree roots can be heard, if you are very quiet, feeling their way along behind the walls.",
    details: [
      detail(
        "root, roots, tree, tree roots",
        "They belong to the orchard, and want to know where the apples went.",
      ),
    ],
  },
];

export const CORRIDORS: WingWords["corridors"] = [
  { title: "Pippin Passage", text: "The walls draw in, and the smell of apples has to go in single file." },
  { title: "Mossy Squeeze", text: "Moss pads the stones here, which is thoughtful of it." },
  { title: "Stooping Way", text: "The vault comes down low. Tall visitors remember this passage for days." },
  {
    title: "Barrow Run",
    text: "Loaded barrows used to take this stretch at a gallop. The flagstones have not forgotten.",
    details: [detail("barrow, barrows", "They are put away until next harvest, with their feet up.")],
  },
  {
    title: "Dripping Lane",
    text: "You can hear a drip, and you know that it is waiting for the back of your neck.",
    details: [detail("drip", "It is biding its time.")],
  },
  {
    title: "Russet Row",
    text: "The sandstone is rough and golden here, like the skin of a good keeping apple.",
  },
  {
    title: "Cooper's Cut",
    text: "The cooper dug this passage to get to his dinner sooner. It saved him four seconds.",
    details: [detail("cooper, dinner", "He made the barrels. He was never once late for a meal.")],
  },
  {
    title: "Draughty Narrows",
    text: "A draught hurries by with the look of being late, and the torches all turn to watch.",
  },
  {
    title: "Windfall Walk",
    text: "Every apple ever dropped in the cellars has rolled through here, and nobody knows where they stop.",
  },
  {
    title: "Mouse Highway",
    text: "By night this is the busiest road in the cellars. You have come at a quiet time.",
    details: [
      detail(
        "mouse, mice, road, highway",
        "The mice keep to the left, and are very sharp with those who do not.",
      ),
    ],
  },
];
