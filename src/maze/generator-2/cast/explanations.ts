import type { Transition } from "../../../world/machine.ts";
import { rulesOf } from "../mechanisms/index.ts";
import type { Wing } from "../wing.ts";

/** What anyone in the maze can say of how it works. */
export function explanations(wings: readonly Wing[]): Transition[] {
  const topics = [
    ...wings.flatMap((wing) =>
      rulesOf(wing).map(({ words, explain }) => ({ words, explanation: explain(wing) })),
    ),
    {
      words: ["wick", "rod", "label", "labels", "clue", "clues"],
      explanation:
        "Only one room fits all three labels. Find it on the map, stand in it, and use the hazel rod.",
    },
    {
      words: ["watchman", "owl", "track"],
      explanation:
        "He goes there and back along his track, a room a turn. Stand aside until he has passed, and go in behind him.",
    },
    {
      words: ["shutter", "shutters"],
      explanation: "Night shutters stay down until somebody reaches the heart of their wing.",
    },
  ];
  return topics.map(({ words, explanation }) => ({ on: "ask", words, do: [{ say: explanation }] }));
}
