import type { WingScene } from "../../../world/kit.ts";
import type { Transition } from "../../../world/machine.ts";
import type { Condition } from "../../../world/script.ts";
import { ASSEMBLED } from "../lantern.ts";
import { WICK_FOUND } from "../wick.ts";
import type { Wing } from "../wing.ts";

export const REMARKS: Readonly<Record<WingScene, readonly [onEntering: string, onSolving: string]>> = {
  cellar: [
    "Plates! At last, a job for somebody who can stand still and weigh something.",
    "I'd like it noted that I did as much as the cask.",
  ],
  library: [
    "If we lose each other in here, I'll be under W.",
    "I've been in two places at once, and I didn't care for either.",
  ],
  crystal: [
    "One of us had better stay by a sluice. I vote for whoever has the driest socks.",
    "There's something in my boot, and I think it's pleased for us.",
  ],
  garden: [
    "Leave me by a dial, and I can turn it behind you. I've always wanted to run the moon.",
    "I've got a twig in my ear. I'm keeping it.",
  ],
  clockwork: [
    "You get in, and I'll crank. Or the other way about, if you've had supper.",
    "Has it stopped going round? Then it's only me.",
  ],
};

/** What Wren volunteers, once each, as the quest goes on. */
export function remarks(wings: readonly Wing[]): Transition[] {
  const occasions: [Condition, string][] = [
    ...wings
      .filter(({ puzzle }) => puzzle.isForTwo)
      .flatMap(({ scene, isUnderWay, solved }): [Condition, string][] => [
        [isUnderWay, REMARKS[scene][0]],
        [{ all: [solved, { not: WICK_FOUND }] }, REMARKS[scene][1]],
      ]),
    [{ all: [WICK_FOUND, { not: ASSEMBLED }] }, "I was just going to say this room. Go on, put it together."],
    [ASSEMBLED, "Again! No, mirrors first. Think before you turn one: I don't fancy walking back."],
  ];
  return occasions.map(([when, say], index) => {
    const counter = `wren-remark-${index}`;
    return {
      on: "turn",
      if: { all: [{ not: { counter, atLeast: 1 } }, when, { near: "$player" }] },
      do: [{ count: counter }, { say }],
    };
  });
}
