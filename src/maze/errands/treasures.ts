import type { Machine } from "../../world/machine.ts";
import type { Id } from "../../world/script.ts";
import type { ItemSpec } from "../../world/thing.ts";
import { type Strand, stageIn } from "../strand.ts";

export const TREASURES = {
  gem: {
    name: "emerald",
    aliases: ["gem", "jewel"],
    description: "As green as a pond, and as big as a frog.",
    look: { model: "gem", colour: "green" },
  },
  goblet: {
    name: "golden goblet",
    aliases: ["cup"],
    description: "It is engraved FIRST PRIZE, MARROWS.",
    look: { model: "goblet" },
  },
  pearl: {
    name: "pearl",
    description: "It is the size of an egg, and the magpie has been trying to hatch it.",
    look: { model: "pearl" },
  },
  crown: {
    name: "silver crown",
    description: "A small crown, for a small king or a large cat.",
    look: { model: "crown", colour: "silver" },
  },
} as const satisfies Record<string, Omit<ItemSpec, "id">>;

/** The machine of an item that earns the award of its own id when it is first picked up. */
export function prizeOnTaking(): Machine {
  return { initial: "found", states: { found: {} }, transitions: [{ on: "take", do: [{ award: "$self" }] }] };
}

/** A treasure, which scores once it is found. Losing it afterwards costs nothing. */
export function treasure(
  id: keyof typeof TREASURES,
  start: Id | undefined,
  wing: number,
  nudge: string,
): Strand {
  const words = TREASURES[id];
  const aliases = [...("aliases" in words ? words.aliases : []), "treasure"];
  return {
    items: [{ ...words, id, aliases, start, tags: ["quest", "treasure"], machine: prizeOnTaking() }],
    awards: [{ id, kind: "discovery", points: 5, title: `finding the ${words.name}` }],
    errands: [{ stage: stageIn(wing), optional: true, done: { awarded: id }, carry: [id], nudge }],
  };
}
