import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  barrels: [
    {
      title: "Echo Store",
      presence: "The cellar's spare echoes are kept in these barrels.",
      description: "You say hello into one, and get back somebody else's good morning.",
    },
    {
      title: "Monkey Puzzle",
      presence: "These barrels have been searched for monkeys, and are about as much fun as usual.",
      description: "There was only ever a rumour, and half a banana.",
      details: [detail("monkeys, monkey", "They have gone on to better things.")],
    },
    {
      title: "Waterfall Veterans",
      presence: "One of these barrels has been over a waterfall, and likes to keep away from the edge.",
      description: "The man inside got a medal. Nobody asked the barrel.",
      details: [detail("waterfall", "It was quite a small one, the first time that he told it.")],
    },
    {
      title: "Hoop Class",
      presence: "The barrels here take a hoop two sizes smaller than they should.",
      description: "It is all right so long as they do not laugh.",
      details: [detail("hoop", "It is leaving a mark.")],
    },
    {
      title: "Treacle Well",
      presence: "Somebody began to pour treacle from these barrels at Easter, and it is expected shortly.",
      description: "There is a spoon waiting, and a boy has been paid to watch.",
      details: [detail("treacle, easter", "It is on its way, and asks you not to wait up.")],
    },
    {
      title: "Organ Grinder's",
      presence: "These barrels each give a different note, and between them they know half a carol.",
      description: "The shepherds get as far as sitting on the ground.",
      details: [detail("note, carol", "It goes flat as the cider is drunk.")],
    },
  ],
  crates: [
    {
      title: "Ugly Ducklings",
      presence: "The apples in these crates are too ugly for the shop, and taste the best.",
      description: "They have had to develop a personality.",
      details: [detail("shop", "It only takes the ones that look like the picture.")],
    },
    {
      title: "Eye Department",
      presence: "Each apple in these crates is the apple of somebody's eye.",
      description: "They have all been told that they are very advanced for their age.",
    },
    {
      title: "Stepmother's Order",
      presence: "Some crates of apples are labelled as being perfectly all right on both sides.",
      description: "There was some trouble with a princess, and the trade has never recovered.",
    },
    {
      title: "Tenants' Hall",
      presence: "One apple in these crates has been let to a maggot, furnished.",
      description: "He has knocked two rooms into one, and eaten the stairs.",
      details: [detail("maggot", "He is very quiet, and has no callers.")],
    },
    {
      title: "Granny's Flat",
      presence: "The apples in these crates are all somebody's granny.",
      description: "Green, sharp, and of the opinion that you have grown.",
      details: [detail("granny", "She has a mint for you, somewhere.")],
    },
    {
      title: "Comparing Room",
      presence: "The apples in these crates have asked not to be compared with oranges.",
      description: "They are sure that oranges are very nice, if you like that sort of thing.",
      details: [detail("oranges, orange", "Foreign, and difficult to get into.")],
    },
  ],
  sacks: [
    {
      title: "Thumbprint Room",
      presence: "Everybody who passes these flour sacks gives one a poke.",
      description: "You are above that sort of thing. There is a new dent.",
    },
    {
      title: "Gravy's Hope",
      presence: "The flour in these sacks is going into gravy, and has been practising its lumps.",
      description: "It can already do one that looks like a sprout.",
      details: [detail("gravy, lumps", "One slice or two?")],
    },
    {
      title: "Dismissal Room",
      presence: "These are the sacks that people are given when they lose their jobs.",
      description: "With the flour left in, it comes as less of a blow.",
    },
    {
      title: "Tossers' Gallery",
      presence: "Some of the flour from these sacks has been on the kitchen ceiling since Pancake Day.",
      description: "It is expected down in time for the next one.",
      details: [detail("kitchen, pancake", "Nobody stands in the middle any more.")],
    },
    {
      title: "Judge's Powder",
      presence: "A judge sends to these sacks when his wig needs doing.",
      description: "In wet weather he is inclined to rise.",
      details: [detail("wig", "It has a good crust on it.")],
    },
    {
      title: "Ears Room",
      presence: "The sacks here are tied at the corners, and appear to be listening.",
      description: "They were all ears when they were wheat, and it is hard to give up.",
      details: [detail("corners", "One of them has just pricked up.")],
    },
  ],
  "jar-shelf": [
    {
      title: "Traffic Office",
      presence: "So many jars were put on this shelf at once that none of them can move.",
      description: "The plum has been trying to turn right since September.",
    },
    {
      title: "Marmalade Mess",
      presence: "The marmalade on this shelf is thick cut, and used to be in the army.",
      description: "It is up at six, and does not see why you should not be.",
      details: [detail("marmalade, army", "It has peel in it like bootlaces.")],
    },
    {
      title: "Butter-Side Room",
      presence: "The jam on this shelf has been tested, and always lands face down.",
      description: "They tried spreading it on the other side, but it knew.",
      details: [detail("face", "It has some fluff on it.")],
    },
    {
      title: "Doughnut Depot",
      presence: "The jam on this shelf is waiting to be put into doughnuts, nobody will say how.",
      description: "It is trained to come out at the side furthest from your mouth.",
      details: [detail("doughnuts, doughnut", "They are being fitted with their sugar.")],
    },
    {
      title: "Quince Quarter",
      presence: "A shelf of quince is waiting for somebody to find out what it is for.",
      description: "It is always admired, and then people have the strawberry.",
      details: [detail("quince", "It has been in a poem, which is something.")],
    },
    {
      title: "Little Pots",
      presence: "The jars on this shelf are very small, and are hoping to work in a hotel.",
      description: "Each holds enough for one corner of the toast.",
      details: [detail("hotel", "It has a sea view, if you stand on the jam.")],
    },
  ],
  herbs: [
    {
      title: "Nettle's Pardon",
      presence: "A nettle has got in among the herbs, and says that it has changed.",
      description: "It is a tea now. You notice that nobody hangs very close to it.",
      details: [detail("nettle", "It only wants to shake hands.")],
    },
    {
      title: "Basil's Exile",
      presence: "The basil among these herbs comes from somewhere warmer, and often says so.",
      description: "At home it was never seen without a tomato.",
      details: [detail("basil", "It is wearing all its leaves at once.")],
    },
    {
      title: "Bats' Mistake",
      presence: "A bat once spent the winter among these herbs, and was very nearly in the soup.",
      description: "He was only noticed because he yawned.",
      details: [detail("bat, soup", "He still smells faintly of thyme, and is much asked out.")],
    },
    {
      title: "Dill's Dilemma",
      presence: "One of these herbs has got itself into a pickle every year of its life.",
      description: "It is the dill. It falls in with cucumbers.",
      details: [detail("pickle", "It is nobody's fault but its own.")],
    },
    {
      title: "Mixed Company",
      presence: "These herbs have hung together so long that they are sold as mixed.",
      description: "They finish one another's sauces.",
    },
    {
      title: "Green Tooth Room",
      presence: "The herbs here supply the small green piece that sticks to people's front teeth.",
      description: "It is cut to order, for weddings and job interviews.",
      details: [detail("piece, teeth", "No, the other side. There.")],
    },
  ],
};
