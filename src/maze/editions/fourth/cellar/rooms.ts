import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  {
    text: "The cellar was dug in the wrong place, and the house had to be brought round to it.",
    details: [detail("house", "It has settled very well.")],
  },
  { text: "Somebody has called down here for more apples, and the call is still looking for them." },
  { text: "The walls are so thick that Monday does not get through until Friday." },
  {
    text: "A toad has been left in charge of the damp.",
    details: [detail("toad", "He has stepped out, but you can see that he takes a pride in it.")],
  },
  { text: "The torches have been told not to warm anything, and are finding it hard." },
  { text: "You have the feeling that you came down here for something, as everybody does." },
  {
    text: "The vault has had its shoulders up round its ears for three centuries.",
    details: [detail("shoulders, ears", "It would love to put all this down for a minute.")],
  },
  {
    text: "It smells like the inside of a school satchel, in a good week.",
    details: [detail("satchel, school", "There is generally one at the bottom, under the sums.")],
  },
  {
    text: "A beetle has walked right round this room, and believes that it has been abroad.",
    details: [detail("beetle", "It is showing the others its pictures.")],
  },
  {
    text: "The moss has got as far as the bracket, and is resting before the summit.",
    details: [detail("summit", "It hopes to make an attempt in the spring.")],
  },
  {
    text: "Each flagstone has a puddle of its own, about the size of a stamp.",
    details: [detail("puddle, stamp", "They are only given out for long service.")],
  },
  { text: "The cold gets into your boots, turns round twice, and lies down." },
  {
    text: "Nothing is kept in this corner but the temperature.",
    details: [detail("corner", "It has been kept beautifully.")],
  },
  {
    text: "The masons signed their work with a thumb, and in one place with the wrong end of a hammer.",
    details: [detail("masons, thumb, hammer", "The word that he said is still in the mortar.")],
  },
  { text: "Even the dark has a rosy side down here, where it was turned to the torches." },
  {
    text: "A cobweb has been put up across the corner, to catch the smell.",
    details: [detail("cobweb, corner", "It is sagging with the weight.")],
  },
  {
    text: "The echo here has a mouthful, and you have to wait.",
    details: [detail("mouthful", "It has been at the russets.")],
  },
  {
    text: "The floor slopes just enough to give an apple ideas.",
    details: [detail("ideas", "Travel, mostly.")],
  },
  { text: "One stone in the wall was put in upside down, and only it knows." },
  { text: "The air has been down here so long that it is ready to be bottled." },
  {
    text: "A mouse has been through with a list.",
    details: [detail("mouse, list", "Everything on it has been ticked, or at any rate nibbled.")],
  },
  {
    text: "It is the sort of place where a sandwich would last for ever, but for you.",
    details: [detail("sandwich", "You ate it on the way in.")],
  },
  {
    text: "The torchlight has been laid on thick, right up to the crusts.",
    details: [detail("crusts", "They make your hair curl.")],
  },
  {
    text: "Your sneeze goes off through the cellars, and is blessed by somebody a long way away.",
    details: [detail("sneeze", "It was one of your best.")],
  },
];

export const CORRIDORS: WingWords["corridors"] = [
  { title: "Belt Loosener", text: "This passage is always a little tighter on the way back." },
  { title: "Strudel", text: "The passage has been pulled out so thin that you could read through it." },
  {
    title: "Wheelbarrow's Elbow",
    text: "There is a scrape along the wall, which gets deeper toward dinner time.",
    details: [detail("scrape, dinner", "You could set your watch by it.")],
  },
  {
    title: "Midnight Feast Way",
    text: "The flagstones along here have all been tested, and the loud ones learned by heart.",
    details: [detail("heart", "Yours is making more noise than any of them.")],
  },
  {
    title: "Pastry Offcut",
    text: "This was left over when the rooms had been cut out, and it seemed a pity to waste it.",
  },
  {
    title: "Cider Stagger",
    text: "The passage is perfectly straight, whatever the cellarman may have told you.",
    details: [detail("cellarman", "He says that it came at him from the side.")],
  },
  {
    title: "Catch-Your-Death",
    text: "The draught along here has been warned against by every grandmother in the valley.",
    details: [detail("grandmother, valley", "She would like to know where your scarf is.")],
  },
  {
    title: "Applecart Turn",
    text: "A cart was upset here once, and has never really got over it.",
    details: [detail("cart", "People still cannot mention it without a saying.")],
  },
  {
    title: "Lost Glove Lane",
    text: "Everybody who comes this way puts a hand on the same stone, and so do you.",
  },
  { title: "Keeper's Stroll", text: "The apples are walked along here once a month, for their health." },
];
