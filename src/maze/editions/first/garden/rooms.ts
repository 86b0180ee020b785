import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  {
    text: "The moon looks over the hedge like a neighbour.",
    details: [detail("neighbour", "It does not want to borrow anything.")],
  },
  { text: "Fireflies wander about, each looking for something it put down a moment ago." },
  { text: "The hedges make a room here, and the stars do for a ceiling." },
  { text: "Dew is soaking into your boots in a friendly way." },
  { text: "Paper lanterns blush pink and gold against the leaves." },
  { text: "The little white flowers smell much bigger than they are." },
  {
    text: "Crickets are tuning up for a concert that never starts.",
    details: [detail("concert", "Any minute now.")],
  },
  { text: "The gravel announces you." },
  { text: "A breeze goes round the hedges, turning over a leaf here and there." },
  { text: "It is the kind of night on which you are allowed to stay up." },
  { text: "The grass has been mown so recently that the air is still green with it." },
  { text: "Deep in the hedge, something small turns round three times and goes back to sleep." },
  { text: "Moonlight has been spilt all over the lawn, and nobody has come to wipe it up." },
  { text: "There are more stars over this spot than seems strictly necessary." },
  {
    text: "An owl asks its usual question, a long way off.",
    details: [detail("owl", "Out of sight, and still none the wiser.")],
  },
  { text: "The hedge has been growing while nobody looked, and stops guiltily." },
  { text: "One star is much brighter than the rest, and knows it." },
  {
    text: "The lanterns nod to one another like guests who cannot remember names.",
    details: [detail("guest, guests", "It is a very good party, all the same.")],
  },
  { text: "The day's warmth is still coming up out of the ground, a little at a time." },
  {
    text: "A nightingale is practising the same four bars somewhere, and getting the third one wrong.",
    details: [detail("nightingale, bars", "It will be lovely by the spring.")],
  },
  { text: "The path goes through here at a stroll, with its hands behind its back." },
  { text: "A firefly lands on your sleeve, looks you over, and goes to tell the others." },
  { text: "It smells of rain that has decided not to bother.", details: [detail("rain", "Perhaps later.")] },
  {
    text: "Croquet was once played on this grass, and two families have not spoken since.",
    details: [detail("croquet, families", "It was definitely through the hoop.")],
  },
];

export const CORRIDORS: WingWords["corridors"] = [
  {
    title: "Yew Walk",
    text: "The hedges stand tall and close, with a ribbon of stars along the top.",
    details: [detail("ribbon", "Just enough sky to tie up a parcel.")],
  },
  {
    title: "Firefly Lane",
    text: "Fireflies drift along at about your speed, pretending not to be with you.",
  },
  {
    title: "Crunching Path",
    text: "The gravel is especially loud here. It is like walking through breakfast.",
    details: [detail("breakfast", "A long way off, at this rate.")],
  },
  {
    title: "Snail's Mile",
    text: "It is no distance to you, but the snails speak of it with awe.",
    details: [detail("snail, snails", "They are resting under the hedge before the second half.")],
  },
  {
    title: "Moth Parade",
    text: "Moths come here from all over the garden to talk about the lanterns.",
    details: [detail("moth, moths", "They have all just gone in to dinner.")],
  },
  { title: "Sweethearts' Alley", text: "This path was made a little too narrow for two, on purpose." },
  { title: "Gardener's Pride", text: "Not one leaf is out of line. You smooth down your hair." },
  {
    title: "Hedgehog Crossing",
    text: "You look both ways, as one should here. Nothing is coming but the scent of the flowers.",
    details: [detail("hedgehog, hedgehogs", "None at present. They have priority.")],
  },
  { title: "Dewy Cut", text: "The hedge brushes your sleeves and passes on some of its dew." },
  { title: "Moonbeam Ride", text: "The moon keeps pace with you along the hedge, and stops when you stop." },
];
