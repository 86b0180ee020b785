import type { Transition } from "../../../world/machine.ts";
import { ODO } from "../../cast.ts";
import type { Strand } from "../../strand.ts";
import { answers, until } from "../../topics.ts";
import { DAWN } from "../finale.ts";
import { ASSEMBLED } from "../lantern.ts";
import type { Premise } from "../premises.ts";
import type { Wing } from "../wing.ts";
import { explanations } from "./explanations.ts";

/** Odo stays by the arch, where no gate can part him from it. `favours` are what errands add to his talk. */
export function mapmaker(wings: readonly Wing[], premise: Premise, favours: readonly Transition[]): Strand {
  const greeting = `${premise.odo.greeting} Follow the beam, and keep an eye on your map.`;
  return {
    characters: [
      {
        ...ODO,
        start: wings[0]?.entrance,
        machine: {
          initial: "sketching",
          states: {
            sketching: {
              presence: "Odo the mapmaker, an elderly tortoise, has settled by the arch.",
              transitions: [{ on: "meet", to: "settled", do: [{ say: greeting }] }],
            },
            settled: {
              pose: "sitting",
              presence: "Odo the mapmaker is here, inking in a corner.",
              transitions: [
                {
                  on: "meet",
                  if: DAWN,
                  do: [
                    {
                      say: "There it is, and exactly where I had drawn it. Well done, both of you. Mind the step.",
                    },
                  ],
                },
              ],
            },
          },
          transitions: [
            ...favours,
            { on: "talk", do: [{ guide: true }] },
            {
              on: "ask",
              words: ["way", "directions", "help", "map", "maps", "exit", "next"],
              do: [{ guide: true }],
            },
            {
              on: "show",
              do: [
                {
                  say: [
                    "I shall give it a small symbol of its own.",
                    "Hold it still. There. Now it has a latitude.",
                  ],
                },
              ],
            },
            ...explanations(wings),
            ...answers(
              {
                lantern: until(
                  ASSEMBLED,
                  premise.odo.onLantern,
                  "I can see it from here. Bring the light this way, and I shall shut my eyes.",
                ),
                lamplighter: premise.lamplighter[1],
                maze: "Nothing in it can be done that cannot be undone. If you are stuck, you are only early.",
                wren: until(
                  { awarded: "wren-found" },
                  "She is further in than she meant to be. She generally is.",
                  "Two of you! That is twice as many places to stand.",
                ),
                mapmaker: "I would come with you, but by the time I had stood up you would be back.",
                magpie:
                  "Whatever is left lying about, and whatever flashes in the beam. But she has only the one beak, and she delivers.",
                gate: "Every gate here is listening to something. The trick is to find out what, and where you will be when it hears.",
              },
              ["That is off the edge of the paper.", "I have left a space for it."],
            ),
          ],
        },
      },
    ],
  };
}
