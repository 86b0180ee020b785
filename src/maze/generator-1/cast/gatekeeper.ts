import type { CharacterSpec } from "../../../world/actor.ts";
import type { Doorstep } from "../../laid-out-maze.ts";
import { answers, until } from "../../topics.ts";

const BUN_IN_HAND = { has: "bun" };
const BUN_BOUGHT = { machine: "vending-machine", is: "sold" };

/** Bars a gate until he is given the honey bun. */
export function gatekeeper({ id: gate, between: [post], way }: Doorstep): CharacterSpec {
  return {
    id: "gatekeeper",
    name: "Bramble",
    article: "",
    aliases: ["gatekeeper", "badger", "porter"],
    pronoun: "he",
    gait: "lumbers",
    sound: "a large stomach rumbling",
    start: post,
    post: way,
    look: { model: "gatekeeper" },
    machine: {
      initial: "barring",
      states: {
        barring: {
          pose: "guarding",
          presence: "Bramble the gatekeeper, a badger as wide as his gate, stands squarely in front of it.",
          description:
            "His waistcoat is under some strain. He has the look of someone who has missed his tea.",
          transitions: [
            {
              on: "meet",
              do: [
                {
                  say: [
                    { if: BUN_IN_HAND, text: "Is that a bun? It is. Oh, my whiskers." },
                    "Gate's shut till I've had my tea. A honey bun would do it.",
                    "Is that a bun? No. It's just you.",
                    "Still shut. Still hungry.",
                  ],
                },
              ],
            },
            {
              on: "talk",
              do: [
                {
                  say: [
                    {
                      if: BUN_IN_HAND,
                      text: "I can't think, with that bun looking at me. You might just give it here.",
                    },
                    {
                      if: BUN_BOUGHT,
                      text: "I heard that machine go. There's a bun about somewhere, getting cold.",
                    },
                    "There's a machine that does honey buns, three coins a go. I'd fetch one myself, but then who'd mind the gate?",
                    "People drop coins all over this wing. You only have to look down.",
                    "It isn't a bribe, you understand. It's a bun.",
                  ],
                },
              ],
            },
            {
              on: "give",
              item: "bun",
              to: "munching",
              do: [
                { move: "bun", to: null },
                { say: "For me? Oh, you shouldn't have. Through you go, and mind the step." },
                { open: gate },
              ],
            },
            {
              on: "show",
              item: "bun",
              do: [{ say: "That's the very one. Looking at it isn't the same, though, is it?" }],
            },
            {
              on: "give",
              if: { tagged: "$item", as: "coin" },
              refuse: '"Can\'t eat that," says Bramble. "I\'ve tried. Put it in the machine."',
            },
            { on: "give", refuse: 'Bramble sniffs it hopefully and hands it back. "Not a bun," he says.' },
          ],
        },
        munching: {
          presence: "Bramble stands aside, making the bun last.",
          description: "There is honey on his whiskers and peace in his heart.",
          transitions: [
            { on: "turn", if: { not: { near: "$player" } }, to: "dozing" },
            { on: "talk", do: [{ say: ["Mmf. Mff mm mmf.", "Best bun I ever had. They all are."] }] },
          ],
        },
        dozing: {
          pose: "sleeping",
          presence: "Bramble dozes beside his open gate.",
          description: "His cap has slid over one eye. He is guarding the gate in his dreams.",
          transitions: [
            {
              on: "talk",
              do: [
                { say: ["Just resting my eyes. Pass, friend.", "Mm? No more for me, thank you. Well, one."] },
              ],
            },
          ],
        },
      },
      transitions: answers(
        {
          treat: until(
            BUN_BOUGHT,
            "Honey bun. Three coins in the machine. I think about it a good deal.",
            "One per customer, that machine says. Cruel, I call it.",
          ),
          gate: "Forty years I've kept this gate, and it's never once got away.",
          lantern: "He came through with an armful of bits, and went back without them. I did mention it.",
          lamplighter: "Lovely man. Owes me a bun.",
          magpie: "If she has your coin, it'll be in her nest. She never spends them.",
          mapmaker: "Odo put me on his map. As a hill.",
        },
        "Couldn't say. I do gates, mainly.",
      ),
    },
  };
}
