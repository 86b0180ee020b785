import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  workbench: [
    {
      title: "Stitch in Time",
      presence: "Small tears in the afternoon are mended at this workbench.",
      description: "It saves nine. They have the figures.",
      details: [detail("tear, tears, afternoon", "People will catch them on things.")],
    },
    {
      title: "Oddments",
      presence: "The workbench here has a screw of every size but the one.",
      description: "There were dozens of those until it was wanted.",
      details: [detail("screw", "Nearly. No.")],
    },
    {
      title: "Alarm Clock Casualty",
      presence: "Alarm clocks come to this workbench after being thrown.",
      description: "They never complain. They were only doing their job, and they will do it again.",
      details: [detail("alarm, clocks", "Mondays are the busiest.")],
    },
    {
      title: "Instructions Room",
      presence: "Something was built at this workbench without reading the instructions.",
      description: "It was to have been a clock. It is a very fair toast rack.",
      details: [detail("instructions", "They were found afterwards, in the box.")],
    },
    {
      title: "Tin Mouse Works",
      presence: "Clockwork mice are made at this workbench, for the cats of the gentry.",
      description: "A real one works here too, as a consultant.",
      details: [detail("mice, cats", "All out on approval.")],
    },
    {
      title: "Second Measuring",
      presence: "At this workbench everything is measured twice and cut once.",
      description: "It is then measured a third time, and there is a silence.",
    },
  ],
  boiler: [
    {
      title: "Kettle's Uncle",
      presence: "The boiler here began as a kettle, and worked its way up.",
      description: "It still has to stop itself from whistling when people come in.",
      details: [detail("kettle", "It keeps the old lid, to remind it.")],
    },
    {
      title: "Snoring Room",
      presence: "A boiler has dropped off, with its fire banked.",
      description: "In, with a rattle. Out, with a long, thin note. You find yourself waiting for the next.",
      details: [detail("fire", "Just a glow, under the blankets.")],
      responses: { wake: "It says that it was only resting its valves." },
    },
    {
      title: "Roasting Corner",
      presence: "Somebody has been doing chestnuts on the boiler.",
      description: "One went in and never came out. It can be heard going round the pipes on cold nights.",
      details: [detail("chestnut, chestnuts", "You are too late, by the smell.")],
    },
    {
      title: "Indigestion",
      presence: "The boiler has had something that disagreed with it.",
      description: "It was a wet log. It will be all right if it can just bring up a little steam.",
    },
    {
      title: "Egg Room",
      presence: "This boiler was installed to hatch the cuckoos.",
      description: "They come out on the hour.",
      details: [detail("cuckoo, cuckoos", "The latest lot have gone to their clocks.")],
    },
    {
      title: "Medal Room",
      presence: "A boiler is wearing all its rivets, as it is a special occasion.",
      description: "It got that row for the Great Frost, and the big one for not bursting at a wedding.",
    },
  ],
  "longcase-clock": [
    {
      title: "Tall Story",
      presence: "A longcase clock claims to have been a wristwatch as a boy.",
      description: "It puts it all down to early nights and standing up straight.",
      details: [detail("wristwatch, boy", "There are no pictures.")],
    },
    {
      title: "Recount Room",
      presence: "The tall clock here loses count when it strikes, and has to begin again.",
      description: "Midnight has been known to take until two.",
    },
    {
      title: "Heirloom Room",
      presence: "This grandfather clock has been left to one nephew after another.",
      description: "None of them had the ceiling for it.",
      details: [detail("nephew", "He is very grateful, and will collect it soon.")],
    },
    {
      title: "Hypnotist's Room",
      presence: "The pendulum of a tall clock goes to and fro, to and fro, to and fro.",
      description: "It has no effect on you whatever. You cluck once, and move on.",
    },
    {
      title: "Ten-to-Two Room",
      presence: "A longcase clock likes ten to two best, because it makes it look cheerful.",
      description: "It gets through twenty past eight as quickly as it decently can.",
    },
    {
      title: "New Year's Room",
      presence: "Once a year, everybody gathers round this tall clock and counts backwards at it.",
      description: "It does the same thing every night, and nobody kisses anybody.",
    },
  ],
  gears: [
    {
      title: "Pecking Order",
      presence: "Each of these gears is pushed round by a bigger one.",
      description: "The smallest goes home and is sharp with its watch.",
    },
    {
      title: "Spanner's Welcome",
      presence: "Somebody once threw a spanner in these gears.",
      description: "They thanked him, and have been running rather better.",
      details: [detail("spanner", "It is a sort of spring now.")],
    },
    {
      title: "Reverse Department",
      presence: "The gears here run backwards, and supply the good old days.",
      description: "Demand has never been higher. They are made a little better each year.",
    },
    {
      title: "Biscuit Cutter",
      presence: "The gears in this room put the crinkly edge on things.",
      description:
        "Stamps in the morning and jam tarts after lunch. It is important to wipe down in between.",
    },
    {
      title: "Knitting Circle",
      presence: "Some gears are clicking away together, and never drop one.",
      description: "They have been at it so long that they can do it and watch you at the same time.",
    },
    {
      title: "Gnashing Room",
      presence: "Some gears are grinding their teeth.",
      description: "It is the worry of the leap year. They have been told to try warm milk.",
    },
  ],
  gauges: [
    {
      title: "Nearly-There Office",
      presence: 'The gauges here answer the question "Are we nearly there?"',
      description: 'They have said "Not long now" since they were fitted.',
    },
    {
      title: "Excitement Room",
      presence: "Some gauges are standing by, in case anything should happen.",
      description: "Your coming in has moved one of them by the thickness of the paint.",
    },
    {
      title: "Fainting Room",
      presence: "The needles on these gauges are all lying down.",
      description: "Somebody read them out loud, and they had not realised.",
    },
    {
      title: "Bedside Manner",
      presence: "These gauges have been taught to break things gently.",
      description: "Where others say DANGER, they say HAVE YOU A MOMENT.",
    },
    {
      title: "Half-Full Room",
      presence: "The gauges here all stand exactly in the middle.",
      description:
        "The day shift is delighted, and the night shift does not know how much longer it can go on.",
    },
    {
      title: "Spare Room",
      presence: "Some gauges are not joined to anything, and go by instinct.",
      description: "They are right about as often as the others.",
    },
  ],
};
