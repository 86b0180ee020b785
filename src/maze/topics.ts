import type { Transition } from "../world/machine.ts";
import type { Condition, Lines } from "../world/script.ts";

const TOPIC_WORDS = {
  lantern: ["lantern", "piece", "pieces", "frame", "glass", "burner", "cap", "quest"],
  lamplighter: ["lamplighter", "master", "dusk"],
  maze: ["maze", "wing", "wings", "place"],
  wren: ["wren", "apprentice", "friend"],
  robin: ["robin"],
  mapmaker: ["odo", "mapmaker", "tortoise"],
  gatekeeper: ["bramble", "gatekeeper", "badger", "porter"],
  magpie: ["magpie", "bird", "nest"],
  cat: ["cat", "marmalade", "yarn"],
  treat: ["bun", "treat", "food", "machine", "coin", "coins"],
  gate: ["gate", "door", "key", "keys"],
  letter: ["letter", "postbox", "post", "sister"],
} as const;

/** Lines that give way to another, once what they speak of is over and done with. */
export function until(done: Condition, usual: string | readonly string[], afterwards: string): Lines {
  return [{ if: done, text: afterwards }, ...[usual].flat()];
}

/** What a character says when asked about each topic, and about anything else. */
export function answers(
  known: Partial<Record<keyof typeof TOPIC_WORDS, Lines>>,
  otherwise: Lines,
): Transition[] {
  const topics = Object.entries(TOPIC_WORDS).flatMap(([topic, words]): Transition[] => {
    const lines = known[topic as keyof typeof TOPIC_WORDS];
    return lines === undefined ? [] : [{ on: "ask", words, do: [{ say: lines }] }];
  });
  return [...topics, { on: "ask", do: [{ say: otherwise }] }];
}
