import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  {
    text: "There is a hole in the hedge the shape of a small dog in a hurry.",
    details: [detail("hole, dog", "It is the same shape going back, but with sausages.")],
  },
  {
    text: "A snail has signed the path, with a great many flourishes.",
    details: [detail("snail, flourishes", "It took all night, and it is only the first name.")],
  },
  { text: "The flowers have been up for days, and are getting a bit silly." },
  {
    text: "The dew has been put out one drop to a blade, with none over.",
    details: [detail("blade", "Each is holding its own very carefully.")],
  },
  {
    text: "One cricket is a beat behind the rest, and thinks that it is a solo.",
    details: [detail("beat, solo", "His mother is in the audience.")],
  },
  { text: "The stars have been sown rather thickly here, and will need thinning." },
  {
    text: "A daisy has been missed by the mower, and is keeping very low.",
    details: [detail("daisy, mower", "It has a wife and eleven buds.")],
  },
  {
    text: "The lawn has been rolled one way and then the other, and is now in stripes for bed.",
    details: [detail("stripes, bed", "All it needs is a cord round the middle.")],
  },
  {
    text: "Somebody has planted a row of something here, and the label has come up.",
    details: [detail("row, label", "It is doing very well, and there may be enough for a second sowing.")],
  },
  {
    text: "The breeze has been in the lavender, and is trying to act normally.",
    details: [detail("lavender", "It has been thoroughly gone through.")],
  },
  {
    text: "A gnome used to stand here, and has left to be nearer the fishing.",
    details: [detail("gnome, fishing", "He sends a card now and then, with the size of it marked.")],
  },
  { text: "One paper lantern has been hung too low, and has met everybody." },
  {
    text: "Under the grass a mole is redecorating.",
    details: [detail("mole", "He is having the ceiling raised, in several places.")],
  },
  { text: "The gravel tells everybody that you are coming, and then that you have stopped." },
  {
    text: "A firefly is showing another one round, with the light off to save money.",
    details: [detail("money", "They are saving up for a hedge of their own.")],
  },
  {
    text: "The night is so mild that the moon has come out without a cloud.",
    details: [detail("cloud", "It will be sorry later.")],
  },
  { text: "Somebody has talked to these flowers, and now there is no stopping them." },
  {
    text: "A weed has come up here, and is trying to pass as a cousin from abroad.",
    details: [detail("weed, cousin", "It has a Latin name, it says, but has left it in its other pot.")],
  },
  { text: "The shadows have all been pegged out on the grass to air." },
  {
    text: "A blackbird has gone to bed in the hedge, and left a call for six.",
    details: [detail("blackbird, bed", "He has been having a wonderful lie-in.")],
  },
  {
    text: "It smells as if the whole garden had just got out of the bath.",
    details: [detail("bath", "It has left wet marks all over the lawn.")],
  },
  {
    text: "A spider has strung the dew up in order of size.",
    details: [detail("spider", "She is asking a great deal for the big one.")],
  },
  {
    text: "The worms have come up to look at the stars, and are facing the wrong way.",
    details: [detail("worms, worm", "They think that it is all very fine.")],
  },
  {
    text: "The gardener's boots have been standing here so long that she has started to water them.",
    details: [detail("water", "One of them has a shoot.")],
  },
];

export const CORRIDORS: WingWords["corridors"] = [
  {
    title: "Cobweb Finish",
    text: "You break a thread with your face, and have apparently won.",
    details: [detail("thread, face", "The spider is putting up another for whoever comes second.")],
  },
  {
    title: "Up the Garden Path",
    text: "Many people have been led along here, and all of them believed it at the time.",
  },
  {
    title: "Puddle's Pitch",
    text: "There is always a puddle here, even in August, and it is thought to be brought in.",
    details: [detail("puddle, august", "It is exactly one inch deeper than a boot.")],
  },
  { title: "Frog's Leap", text: "Something that you took for a leaf has got up and left." },
  {
    title: "Barrow's Groove",
    text: "The path has one rut, and has been in it for years.",
    details: [detail("rut", "It keeps meaning to take up something new.")],
  },
  { title: "Hide-and-Seek", text: "Somebody hid along here as a child, and is thought to be winning." },
  {
    title: "Short Back and Sides",
    text: "The gardener asked this hedge how it would like it, and then did the usual.",
  },
  {
    title: "Chaperone's Lag",
    text: "Aunts have always found something to look at here, for about five minutes.",
    details: [detail("aunts, aunt", "They are very interested in yew.")],
  },
  {
    title: "Compost Approach",
    text: "The flowers along here all have their noses in the air, and you soon see why.",
    details: [detail("noses", "They know perfectly well what they were brought up on.")],
  },
  {
    title: "Dandelion Clock",
    text: "It is three puffs past midnight along here, and a bit.",
    details: [detail("puffs, midnight", "It gains a little in a wind.")],
  },
];
