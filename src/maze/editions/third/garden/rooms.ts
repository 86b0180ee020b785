import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "The evening has been left out on the grass, and has got damp." },
  {
    text: "A moth has mistaken you for somebody brighter.",
    details: [detail("moth", "It apologises, and moves on.")],
  },
  {
    text: "The hedge is full of sparrows, all saying that they are not tired.",
    details: [detail("sparrow, sparrows", "There goes the last one, in the middle of a word.")],
  },
  {
    text: "You can smell which way the honeysuckle went.",
    details: [detail("honeysuckle", "Over the hedge and next door, years ago.")],
  },
  { text: "The stars come out one at a time, like people who have heard a crash." },
  { text: "The lawn has been rolled until it has no opinions left." },
  { text: "Each drop of dew has been given a very small moon to look after." },
  {
    text: "A long way off, somebody is being called in for bed, and is not hearing it.",
    details: [detail("bed", "It is not yours.")],
  },
  { text: "The lanterns are holding their light carefully, so as not to spill any." },
  {
    text: "Worms are turning the whole garden over, and will put it back as they found it.",
    details: [detail("worm, worms", "They do not like a fuss.")],
  },
  { text: "A firefly goes out, counts ten, and comes on again somewhere else." },
  { text: "The hedges have been square for so long that they have forgotten what they were going to be." },
  {
    text: "It is the hour when every bush looks a little like a bear.",
    details: [detail("bush, bear", "It is hedge. You were nearly sure.")],
  },
  {
    text: "A mushroom is thinking of coming up here, and has sent a smell on ahead.",
    details: [detail("mushroom", "Tomorrow, if it is fine.")],
  },
  {
    text: "The air is as soft as the ear of a donkey.",
    details: [detail("ear, donkey", "And it smells a good deal better.")],
  },
  { text: "The crickets know only one joke, and it gets them every time." },
  {
    text: "The flowers have their faces turned up, like children being washed.",
    details: [detail("faces", "The dew is doing behind their ears.")],
  },
  {
    text: "You have left a long line of wet footprints, in rather poor handwriting.",
    details: [detail("line, footprints, handwriting", 'It seems to say "mmm".')],
  },
  {
    text: "A cloud goes by on its own, looking for the others.",
    details: [detail("cloud", "They said to meet by the hill.")],
  },
  { text: "Everything is growing as quietly as it can, so as not to wake the gardener." },
  { text: "A leaf comes down, trying several places before it settles." },
  {
    text: "Some of this starlight set out before there was a garden, and has been lucky.",
    details: [detail("starlight", "It might have landed on a shed.")],
  },
  {
    text: "The gravel was raked in perfect lines until a moment ago.",
    details: [detail("lines", "Nobody need know that it was you.")],
  },
  {
    text: "A fox has been through, and has left the night slightly ginger.",
    details: [detail("fox, ginger", "He had an appointment with a hen, who has not kept it.")],
  },
];

export const CORRIDORS: WingWords["corridors"] = [
  { title: "Petticoat Path", text: "The hedge rustles as you pass, and gathers itself in." },
  {
    title: "Gnat Ballroom",
    text: "The gnats hold a dance here every evening, at exactly the height of your face.",
    details: [detail("gnat, gnats, dance, face", "Keep your mouth shut, and you may be asked to join.")],
  },
  {
    title: "Toad's Constitutional",
    text: "A toad walks this path nightly, for his figure.",
    details: [detail("toad, figure", "It has made no difference so far.")],
  },
  { title: "Sulkers' Walk", text: "This is the path for going off along, slowly enough to be called back." },
  {
    title: "Hosepipe Run",
    text: "The hose reaches exactly to the start of this path. Beyond that, things are tougher.",
    details: [detail("hose", "It is coiled up somewhere, tying itself in knots.")],
  },
  {
    title: "Trespassers' Way",
    text: "Trespassers along here will be shown the flowers, and given cuttings.",
    details: [detail("trespassers, cuttings", "Few have ever done it twice.")],
  },
  {
    title: "Loves-Me-Not Lane",
    text: "Many a daisy has been asked a hard question along here, and lost its head.",
    details: [detail("daisy", "It is kinder to ask the person.")],
  },
  {
    title: "Burglar's Despair",
    text: "The gravel here was chosen by ear.",
    details: [detail("ear", "It can be heard in the next parish.")],
  },
  { title: "Goodnight Lane", text: "People have taken an hour to get along here, saying it." },
  { title: "Caterpillar Row", text: "Every leaf along here has been tried, and sent back." },
];
