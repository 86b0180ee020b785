import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  bookcase: [
    {
      title: "Fairy Tale Section",
      presence: "Everything in this bookcase comes in threes.",
      description: "The top shelf is too high and the bottom one too low. You can guess about the middle.",
    },
    {
      title: "Encyclopaedia Room",
      presence: "A bookcase knows everything, as far as S.",
      description: "The subscription ran out. It has never heard of Tuesday, and would be amazed by a zebra.",
    },
    {
      title: "Pony Section",
      presence: "The pony books have a bookcase of their own, and are rubbed down every night.",
      description: "In each of them a girl has no pony, and then has.",
      details: [detail("pony", "You may not have one.")],
    },
    {
      title: "Medical Section",
      presence: "A bookcase of medical books is waiting to tell you what you have got.",
      description: "You read three spines, and your knee starts.",
    },
    {
      title: "Sums Section",
      presence: "The arithmetic books in this bookcase have a great many problems.",
      description: "They have the answers at the back all the time, if they would only turn round.",
      details: [detail("arithmetic, problems", "Mostly to do with trains.")],
    },
    {
      title: "Sea Stories",
      presence: "A bookcase of sea stories creaks, and leans a little into the wind.",
      description: "The bottom shelf has to be pumped out on Fridays.",
      details: [detail("sea", "It gets between the pages.")],
    },
  ],
  desk: [
    {
      title: "Crossing-Out Room",
      presence: "A whole day's work lies open on this desk.",
      description:
        "The morning went on putting in a comma. It was a hard decision, but it came out again after lunch.",
    },
    {
      title: "Forger's Nook",
      presence: "Excuses for missing games are written at this desk.",
      description: 'The open book has "Yours sincerely, My Mother" all down it, getting better.',
      details: [detail("excuses, games", "Tom has a bone in his leg.")],
    },
    {
      title: "Both Ends",
      presence: "The candle on this desk has been burnt at both ends, and looks it.",
      description: "Whoever it was got the essay in.",
    },
    {
      title: "Dictionary Maker's",
      presence: 'A dictionary is being written at this desk, and has reached "aardvark".',
      description: "He feels that the worst is over.",
      details: [detail("dictionary, aardvark", "It is a very full entry.")],
    },
    {
      title: "Doodlers' Room",
      presence: "Important notes were to have been taken at this desk.",
      description: "They begin with the date, and turn by degrees into a horse.",
      details: [detail("notes", "The legs are the hard part.")],
    },
    {
      title: "Enquiries",
      presence: "This is the desk for questions, and the quill is taking messages.",
      description: 'The last says, "Where is the enquiry desk?" It is being looked into.',
      details: [detail("questions, messages", "They are dealt with in order of politeness.")],
    },
  ],
  armchair: [
    {
      title: "Sprawl",
      presence: "No child has ever sat in this armchair the way that it was meant.",
      description: "The legs go over one arm, and the head hangs off. It has come to prefer it.",
    },
    {
      title: "Crumb Museum",
      presence: "An armchair has kept a little of every biscuit ever eaten in it.",
      description: "It could put together a whole one by now, of no known kind.",
      details: [detail("biscuit", "Eating is not allowed, so they were all eaten quickly.")],
    },
    {
      title: "Professor's Chair",
      presence: "This armchair is the Chair of Philosophy.",
      description:
        "Several of those who have sat in it doubted that it was there, but they all put their feet up.",
      details: [detail("philosophy", "It is comfortable, whatever that may mean.")],
    },
    {
      title: "Rude Noise Room",
      presence: "A leather armchair is waiting for somebody dignified.",
      description:
        "It is only the cushion. Everybody knows that it is only the cushion, and everybody looks round.",
      details: [detail("leather", "It has had an archbishop.")],
      responses: { "sit, sleep": "It does it. You explain, to nobody, that it was the chair." },
    },
    {
      title: "Wing Room",
      presence: "An armchair with wings has never made anything of them.",
      description: "It thinks about it in the autumn, when the sofas go over.",
      details: [detail("wings", "They keep the draught off.")],
    },
    {
      title: "Pins and Needles",
      presence: "This armchair gives people back with one leg asleep.",
      description: "You can tell who has had a good book by the way that they go home.",
      details: [detail("leg", "It will wake up cross.")],
    },
  ],
  globe: [
    {
      title: "Small World",
      presence: "A globe is here to show that it is a small world.",
      description: "You find somebody on it who knows your aunt.",
    },
    {
      title: "Atlas's Day Off",
      presence: "A globe has been put down on a stand for a minute by whoever usually holds it.",
      description: "He has gone to have his shoulders rubbed.",
    },
    {
      title: "Out-of-Date Room",
      presence: "Half the countries on this globe have since changed their names.",
      description: "The mountains have all stayed put, and are thought rather stick-in-the-mud.",
      details: [detail("countries", "They send cards, but it is hard to keep up.")],
    },
    {
      title: "Diggers' Goal",
      presence: "Children consult this globe to see where they would come out if they kept digging.",
      description: "It is sea. It has saved a great many lawns.",
    },
    {
      title: "Stamp Club",
      presence: "The globe here is used for proving that places on stamps exist.",
      description: "One member still will not have Liechtenstein.",
      details: [detail("stamp, stamps", "They are at home, being swapped.")],
    },
    {
      title: "Squeaking Pole",
      presence: "The globe squeaks, and could do with a drop of oil at the Arctic.",
      description: "The real one does it too, but only dogs can hear.",
      details: [detail("arctic, oil", "An expedition is being got up.")],
      responses: { "spin, turn": "Eek, goes the world. Eek. Eek." },
    },
  ],
  portrait: [
    {
      title: "Head Teacher's Study",
      presence: "The owl in this portrait is not angry, only disappointed.",
      description: "It is your own time that you are wasting, its eyebrows say.",
    },
    {
      title: "Baby Picture",
      presence: "A portrait shows a great scholar at three weeks old, already an owl.",
      description: "The ruff is his own. He has asked many times for it to be taken down.",
      details: [detail("scholar", "He was mostly fluff, and already right.")],
    },
    {
      title: "Wrong Side Room",
      presence: "An owl sat for this portrait with her back to the painter.",
      description: "It made no difference. She just brought her face round.",
      details: [detail("painter", "He had to have a sit down.")],
    },
    {
      title: "Ancestors' Room",
      presence: "The owl in the portrait came over with the Conqueror, slightly above him.",
      description: "The family has looked down on people ever since.",
      details: [detail("conqueror", "He never knew.")],
    },
    {
      title: "Early Bird's Rival",
      presence: "A portrait celebrates an owl who never once got up before supper.",
      description:
        "She was told all her life about the worm, and said that the other bird was welcome to it.",
      details: [detail("supper", "She called it breakfast.")],
    },
    {
      title: "Smiling Room",
      presence: "The owl in this portrait is smiling.",
      description: "Experts have been over it with a glass, and they are nearly sure.",
    },
  ],
};
