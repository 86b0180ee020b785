import type { Transition } from "../../../world/machine.ts";
import type { Id } from "../../../world/script.ts";
import { ROBIN, WREN } from "../../cast.ts";
import type { Strand } from "../../strand.ts";
import { answers, until } from "../../topics.ts";
import { ASSEMBLED } from "../lantern.ts";
import type { Premise } from "../premises.ts";
import type { Wing } from "../wing.ts";
import { explanations } from "./explanations.ts";
import { remarks } from "./remarks.ts";

const FOUND = "wren-found";

/** A signal that names a room calls the one who is not in play there, to follow the one who is. */
function gathering(room: Id): Transition[] {
  const follow = { command: "follow $player" };
  return [
    { on: "signal", words: [room], if: { near: "$player" }, do: [follow] },
    { on: "signal", words: [room], do: [{ move: "$self", to: room }, follow] },
  ];
}

/** Robin, and Wren, who is found in the hall of the wing before the first that takes two. The lantern will hang at `hook`. */
export function apprentices(wings: readonly Wing[], foundIn: Wing, hook: Id, premise: Premise): Strand {
  const shared: Transition[] = [
    ...[...wings.map(({ hall }) => hall), hook].flatMap(gathering),
    { on: "show", do: [{ say: ["You'd better carry that. You know what I'm like.", "Oh, well found."] }] },
    ...explanations(wings),
    ...answers(
      {
        lantern: until(
          ASSEMBLED,
          "A piece from every wing, and then the wick. Then we stand well back.",
          "Look at it go! Quick, the mirrors.",
        ),
        lamplighter: premise.lamplighter[2],
        maze: "When I'm stuck I look at the map, and think about where I'd like to be standing.",
        mapmaker: "He's by the arch. He'll be by the arch for some time.",
        magpie: "She'd swap her own mother for a bottle top.",
        wren: "Wren is very good at standing exactly where she's put. It's a recent thing.",
        robin: "Robin does the thinking. You can hear it.",
      },
      "I don't know. Shall we try something and see what opens?",
    ),
  ];
  const advice =
    'Tell me to stay, and I\'ll hold a place while you go on. Then you can "switch", and be me for a bit.';
  const isNeeded = wings.some(({ puzzle }) => puzzle.isForTwo);
  return {
    adventurers: [
      {
        ...ROBIN,
        start: wings[0]?.entrance,
        machine: {
          initial: "ready",
          states: { ready: {} },
          transitions: [
            {
              on: "talk",
              do: [
                { say: ["You lead. I'll stand where I'm useful.", "I nearly have it. Don't say anything."] },
              ],
            },
            ...shared,
          ],
        },
      },
      {
        ...WREN,
        start: foundIn.hall,
        machine: {
          initial: "lost",
          states: {
            lost: {
              pose: "sitting",
              presence: "Wren, your fellow apprentice, is sitting here as though she had meant to.",
              transitions: [
                {
                  on: "meet",
                  to: "found",
                  do: [
                    {
                      say: `${premise.wren.greeting}${isNeeded ? " The next wing can't be done by one. I've tried." : ""}`,
                    },
                    { join: "$self" },
                    { command: "follow $player" },
                    { award: FOUND },
                  ],
                },
              ],
            },
            found: {
              transitions: [{ on: "talk", do: [{ say: [advice, ...premise.wren.talk] }] }, ...remarks(wings)],
            },
          },
          transitions: shared,
        },
      },
    ],
    awards: [{ id: FOUND, kind: "discovery", points: 10, title: "finding Wren" }],
  };
}
