/** Why the sun has not come up this time. Every maze has one, and its people talk accordingly. */
export interface Premise {
  readonly intro: string;
  readonly ending: string;
  /** What the rooms' words say of him, and then what Odo and the apprentices do. */
  readonly lamplighter: readonly [seen: string, byOdo: string, byApprentice: string];
  readonly odo: { readonly greeting: string; readonly onLantern: string };
  readonly wren: { readonly greeting: string; readonly talk: readonly string[] };
  readonly watchman: string;
  /** How the notice of a wing's rules is seen, at its entrance. */
  readonly guide: string;
}

export const PREMISES: readonly Premise[] = [
  {
    intro:
      "The old Lamplighter has taken up tidiness. He put each piece of the great lantern somewhere it could not possibly be lost, and locked up so carefully that he cannot get back in. It has been dusk ever since. You are Robin, his apprentice. Wren, the other one, went in an hour ago.",
    ending:
      "You walk out into the first morning for a week. Down the lane comes the old Lamplighter, beaming, with a new system. He has written it all down, he says, and put the paper somewhere safe.",
    lamplighter: [
      "He is at home, sorting his socks by date. He is the kindest man you know.",
      "He has labelled everything he owns. There is a label on the labels.",
      "I liked it better when he just lost things.",
    ],
    odo: {
      greeting:
        "Ah, an apprentice! I am Odo. I make the maps. He has tidied the whole maze shut, I am afraid.",
      onLantern: "A piece at the heart of every wing, and the wick somewhere safer still. He was so pleased.",
    },
    wren: {
      greeting: "Robin! I came in with the laundry and got put away with the rest.",
      talk: [
        "He's alphabetised the spoons. They're all under S.",
        "Do you suppose it's still Tuesday outside?",
      ],
    },
    watchman: "A place for everyone, he says, and yours is by the entrance.",
    guide: "A visitors' guide has been put up here, very straight, and looks worth reading.",
  },
  {
    intro:
      "Tonight is the Lamplighters' Examination. The great lantern has been taken apart and hidden in the maze, and the sun will not be allowed up until a candidate has put it together. The whole valley is waiting in its dressing gown. You are Robin, Candidate Two. Wren, Candidate One, started an hour ago.",
    ending:
      "You walk out into the sunrise, and three examiners in nightcaps put down their pencils. Passed, they say, the pair of you. The old Lamplighter says that he never doubted it, and has to borrow a handkerchief.",
    lamplighter: [
      "He is outside with the examiners, pretending not to be nervous, and has eaten his own sandwiches and theirs.",
      "He passed at the ninth attempt. The other eight are why we have a north wing.",
      "He told me to read the question. I didn't know that there was a question.",
    ],
    odo: {
      greeting:
        "Candidate Two? I am Odo. I make the maps, and tonight I invigilate. You may turn over your maze and begin.",
      onLantern: "One piece to a wing, and a written question about the wick. Marks are given for working.",
    },
    wren: {
      greeting:
        "Robin! I've checked the rules, and there's nothing against two candidates being stuck together.",
      talk: [
        "I revised all the wrong things. There has not been one question on moths.",
        "If we both pass, I'm having the ladder on Mondays.",
      ],
    },
    watchman: "No candidates on the examiners' walk. I shall not put it in the report.",
    guide: "A visitors' guide is on the wall, and looks as though it might come up later.",
  },
  {
    intro:
      "Last week's gale blew the great lantern off its tower, and scattered it over the maze like a dandelion clock. With nothing to show it the way in, the morning has been circling for days. The Lamplighter has been round labelling things, but cannot bend to pick them up. You are Robin, his apprentice. Wren, the other one, was holding the ladder.",
    ending:
      "You walk out, and the morning comes in low over the hills, wobbles once, and makes a perfect landing. Everybody's washing is in everybody else's garden. The old Lamplighter is already up the tower, with a very large knot.",
    lamplighter: [
      "He is lying down with a bad back, and apologising to everyone who passes.",
      "He held on to that lantern as far as the duck pond. A brave man, and briefly a high one.",
      "He says that it wasn't my fault. He's said it eleven times.",
    ],
    odo: {
      greeting:
        "Ah, an apprentice! I am Odo. I make the maps, and I have just got the last one out of a tree.",
      onLantern:
        "The wind dropped a piece in every wing, and slammed all the doors behind it. The wick it blew under something.",
    },
    wren: {
      greeting: "Robin! I never let go of the ladder. I want that known. It's on the roof.",
      talk: [
        "I saw our house from above. We've lost a tile.",
        "My hair is never going to be the same shape again.",
      ],
    },
    watchman: "Loose slates about. Nobody is to be underneath anything.",
    guide: "A visitors' guide has stayed on the wall, and looks worth reading.",
  },
  {
    intro:
      "The Moon has never once been allowed to stay up for the end of a party. So tonight she hid the great lantern in the maze, a piece here and a piece there, and left some labels because she felt bad about it. The band has now been playing for three days. You are Robin, the Lamplighter's apprentice. Wren, the other one, went in to reason with her.",
    ending:
      "You walk out into the sunrise, and the band stops in the middle of a polka and falls asleep in a heap. The Moon is yawning too much to argue. The old Lamplighter tells her that she may stay for breakfast, and that is why you sometimes see her by day.",
    lamplighter: [
      "He is still dancing. He is too polite to be the first to sit down.",
      "He says that she is only four billion, and it is a difficult age.",
      "He's worn through two pairs of slippers. He's doing the waltz in tea cosies.",
    ],
    odo: {
      greeting: "Ah, an apprentice! I am Odo. I make the maps. I came in here to get away from the tuba.",
      onLantern:
        "She left a piece in every wing, and hid the wick best of all. She was always good at getting into corners.",
    },
    wren: {
      greeting: "Robin! I did reason with her. She went behind a cloud.",
      talk: [
        "I've had nothing but trifle since Thursday.",
        "I can still hear that polka. I think it's in my boots.",
      ],
    },
    watchman: "The party is outside, and I am on duty until morning. Whenever that is.",
    guide: "A visitors' guide hangs here, and looks worth reading.",
  },
  {
    intro:
      "The Mayor has a speech to make at sunrise, and has not finished writing it. So he has had the great lantern Filed, in several departments of the maze, and declared it to be yesterday until further notice. You are Robin, the Lamplighter's apprentice, and you would like some breakfast. Wren, the other one, went in with the proper form.",
    ending:
      'You walk out into broad daylight. The Mayor climbs on to his box, looks at his forty blank pages, and says, "Good morning." It is agreed to be the best speech that he has ever made, and everybody goes in to breakfast.',
    lamplighter: [
      "He is at the Town Hall, in the queue for the queue, letting people go ahead of him.",
      "He has written the Mayor a very stiff letter. It begins, I hope you are well.",
      "He offered to help with the speech. That's when it went from two pages to forty.",
    ],
    odo: {
      greeting:
        "Ah, an apprentice! I am Odo. I make the maps. Officially you will not be arriving until tomorrow.",
      onLantern:
        "One piece to each department. The wick was filed under Miscellaneous, and we only have the references.",
    },
    wren: {
      greeting: "Robin! I've been waiting here to be seen. You're the first person who has.",
      talk: [
        "It turned out to be the wrong form. I may now keep bees.",
        "If it's still yesterday, I haven't broken that jug yet.",
      ],
    },
    watchman: "This corridor is closed until today. Mayor's orders.",
    guide: "A visitors' guide is screwed to the wall, and looks worth reading.",
  },
];
