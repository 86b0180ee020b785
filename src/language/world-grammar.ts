import { allTransitions } from "../world/machine.ts";
import { hasTrait, type Trait } from "../world/thing.ts";
import type { World } from "../world/world.ts";
import { cachedBy } from "./cached.ts";
import type { WorldEntry } from "./verbs/entry.ts";
import { ownEntries } from "./verbs/own.ts";
import { TRAIT_GRAMMAR } from "./verbs/traits.ts";

/** What a world adds to the grammar: its own verbs, and then those of any clothes, food and switches in it. */
export const grammarOfWorld = cachedBy(({ listed }: World): readonly WorldEntry[] => {
  const verbs = listed
    .flatMap(({ spec: { machine } }) => (machine ? allTransitions(machine) : []))
    .flatMap(({ on, words = [] }) => (on === "use" ? words : []))
    // The grammar's own "use" finds whatever use a tool has.
    .filter((verb) => verb !== "use");
  const traits = (Object.keys(TRAIT_GRAMMAR) as Trait[]).filter((trait) =>
    listed.some((one) => hasTrait(one, trait)),
  );
  return [...[...new Set(verbs)].flatMap(ownEntries), ...traits.flatMap((trait) => TRAIT_GRAMMAR[trait])];
});
