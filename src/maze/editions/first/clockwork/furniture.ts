import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  workbench: [
    {
      title: "Mending Shop",
      presence: "A workbench waits, with its tools laid out and its vice ajar.",
      description: "There is a tool for everything, and one large hammer for everything else.",
    },
    {
      title: "Inventor's Corner",
      presence: "Something was very nearly invented at this workbench.",
      description: "It would have buttered both sides at once. The vice still smells of it.",
    },
    {
      title: "Apprentices' Shop",
      presence: "The workbench here bears the scars of many beginners.",
      description: "Every dent was a lesson. The big one by the vice was the same lesson twice.",
      details: [
        detail(
          "scar, scars, dent, dents, beginner, beginners",
          "Everybody has to start somewhere, and they all started just there.",
        ),
      ],
    },
    {
      title: "Leftovers Room",
      presence: "This is the workbench where things are put back together.",
      description:
        "There is always one screw left over. They are saved up, and every few years there are enough for a new clock.",
    },
    {
      title: "Watchmaker's Nook",
      presence: "The work done at this bench is too small to see.",
      description:
        "You are told that there is a finished watch in the vice. You hold your breath, so as not to inhale it.",
    },
    {
      title: "Borrowers' Shop",
      presence: "Every tool on this workbench was borrowed from some other workbench.",
      description: "They will all go back on Monday. It has not been said which.",
    },
  ],
  boiler: [
    {
      title: "Boiler Room",
      presence: "A stout boiler mutters to itself.",
      description: "It does all the work round here, it says, and does anybody ever ask how it is?",
    },
    {
      title: "Engineers' Tearoom",
      presence: "A boiler that could drive a ship is being used to make tea.",
      description: "It does four thousand cups at a time. The engineers find that this is about right.",
      details: [detail("tea, ship", "The tea is strong enough to float the ship.")],
    },
    {
      title: "Sock-Drying Room",
      presence: "The boiler gives off a steady warmth and a memory of socks.",
      description: "Drying things on it is strictly forbidden, and there is a rota.",
      details: [detail("sock, socks", "They were taken in before the inspection.")],
    },
    {
      title: "Simmering Room",
      presence: "Old Bertha, the boiler, is simmering nicely.",
      description:
        "She likes a pat on the side and a kind word. You give her both, and she lets off a little steam.",
      details: [detail("bertha, old bertha", "She is the boiler, and the senior member of staff.")],
    },
    {
      title: "Dragon's Understudy",
      presence: "A boiler crouches here, doing its best to look like a dragon.",
      description: "It has the heat and the rumble. It is let down by being so useful.",
      details: [detail("dragon", "There was never the money for a real one.")],
    },
    {
      title: "Bath Night Room",
      presence: "This boiler has been getting the water hot for somebody's bath since Friday.",
      description: "It is nearly right now. Just a little more.",
      details: [detail("bath, water", "Whoever it is will be very clean, and rather pink.")],
    },
  ],
  "longcase-clock": [
    {
      title: "Grandfather's Room",
      presence: "A grandfather clock stands very straight, clearing its throat.",
      description:
        "It is always on the point of telling you how much longer the hours were when it was young.",
      details: [detail("throat", "It whirrs a bit, and comes to nothing.")],
    },
    {
      title: "Teatime Room",
      presence: "The longcase clock here believes that it is always nearly teatime.",
      description:
        "It has been sent for repair three times. The menders come back very cheerful, and rather fatter.",
      details: [detail("teatime", "Nearly.")],
    },
    {
      title: "Waiting Room",
      presence: "A tall clock is dealing out the seconds one at a time.",
      description: "You watch it. It notices, and slows down.",
    },
    {
      title: "Thirteenth Hour",
      presence: "Here stands the longcase clock that once struck thirteen.",
      description:
        "Nobody knew what to do with the extra hour, so they had a dance. The clock has been trying to remember how it did it.",
    },
    {
      title: "Hickory Room",
      presence: "A mouse once ran up the longcase clock here, and neither has heard the end of it.",
      description: "People stand in front of it at one o'clock, waiting. The mouse has moved to the country.",
      details: [detail("mouse", "It does not give interviews.")],
    },
    {
      title: "Early Room",
      presence: "A tall clock is kept five minutes fast, so that the engineers will not be late.",
      description: "They all know, and allow ten.",
    },
  ],
  gears: [
    {
      title: "Gear Room",
      presence: "A set of gears is chewing something over.",
      description:
        "Round and round it goes, from the big one to the small one, and they never come to a decision.",
      details: [detail("set", "They have been together for years.")],
    },
    {
      title: "Department of Tuesdays",
      presence: "These are the gears that bring Tuesday round.",
      description:
        "They have never missed one yet. The gears for Saturday are better liked, but these are steadier.",
      details: [detail("tuesday, tuesdays", "It is on its way.")],
    },
    {
      title: "Dentist's Parlour",
      presence: "Some gears are showing off their teeth.",
      description: "Two hundred and twelve, and not a filling among them. They never touch sweets.",
    },
    {
      title: "Mystery Drive",
      presence: "Nobody knows what the gears in here are for.",
      description:
        "They were stopped once, to find out. Every duck in the county walked backwards until they were started again.",
    },
    {
      title: "Low Gear",
      presence: "The gears in this room take the long view.",
      description:
        "The first turns once a second. The last will come round in four hundred years, and a small party is planned.",
    },
    {
      title: "Introductions Room",
      presence: "Each of these gears knows only its neighbours, but word gets round.",
      description:
        "You whisper something to the first. By the last it is going the other way, and twice as fast.",
      details: [detail("neighbour, neighbours", "They get on, tooth for tooth.")],
    },
  ],
  gauges: [
    {
      title: "Pressure Room",
      presence: "A row of gauges watches you, needles quivering.",
      description:
        "One is for steam and one is for water. The last goes up when anybody looks at the other two.",
      details: [detail("row", "They are happier together.")],
    },
    {
      title: "Worrying Room",
      presence: "Some gauges do the worrying here, so that nobody else need.",
      description: "You tap one. It jumps, and then pretends that it was going to anyway.",
    },
    {
      title: "Weather Office",
      presence: "The gauges on the wall are keeping track of the weather.",
      description:
        "They agree on Dusk, with Dusk to follow, and a chance of Morning if somebody gets on with it.",
      details: [detail("weather", "There is not much of it indoors.")],
    },
    {
      title: "Inspector's Office",
      presence: "The gauges here all point to normal, as they do whenever anyone comes in.",
      description: "You look away, and hear the needles relax.",
    },
    {
      title: "Guesswork Department",
      presence: "Some gauges are measuring something, and there seems to be plenty.",
      description: "The dials run from SOME to LOTS. The needles stand at ENOUGH TO BE GOING ON WITH.",
    },
    {
      title: "Patience Room",
      presence: "The gauges here show how much patience the machinery has left.",
      description: "Plenty, until you start tapping them.",
    },
  ],
};
