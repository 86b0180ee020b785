import { allTransitions } from "../world/machine.ts";
import { hasTrait, type Trait } from "../world/thing.ts";
import type { World } from "../world/world.ts";
import { cachedBy } from "./cached.ts";
import type { WorldEntry } from "./verbs/entry.ts";
import { ownEntries } from "./verbs/own.ts";
import { TRAIT_GRAMMAR } from "./verbs/traits.ts";

/** The verbs that its transitions declare. */
export const verbsOfWorld = cachedBy(({ listed }: World): readonly string[] => {
  const verbs = listed
    .flatMap(({ spec: { machine } }) => (machine ? allTransitions(machine) : []))
    .flatMap(({ on, words = [] }) => (on === "use" ? words : []))
    // The grammar's own "use" finds whatever use a tool has.
    .filter((verb) => verb !== "use");
  return [...new Set(verbs)];
});

/** What a world adds to the grammar: its own verbs, and then those of any clothes, food and switches in it. */
export const grammarOfWorld = cachedBy((world: World): readonly WorldEntry[] => {
  const traits = (Object.keys(TRAIT_GRAMMAR) as Trait[]).filter((trait) =>
    world.listed.some((one) => hasTrait(one, trait)),
  );
  return [...verbsOfWorld(world).flatMap(ownEntries), ...traits.flatMap((trait) => TRAIT_GRAMMAR[trait])];
});
