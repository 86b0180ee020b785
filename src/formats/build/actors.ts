import { type ActorSpec, Adventurer, Character } from "../../world/actor.ts";
import type { Transition } from "../../world/machine.ts";
import type { Id } from "../../world/script.ts";
import { figureLook } from "../layout/looks.ts";
import type { AdventurerEntry, CharacterEntry } from "../level/schema.ts";
import { listed } from "../level/shapes.ts";
import { fold } from "../names.ts";
import { buildMachine } from "./machines.ts";
import { buildLook, buildNaming, capitalised, isCapitalised, spaced } from "./naming.ts";
import { ROOM, type Site } from "./site.ts";

function buildActor(id: Id, entry: AdventurerEntry | CharacterEntry, site: Site): ActorSpec {
  const { pronoun, gait, sound, post } = entry;
  const naming = buildNaming(id, entry, site);
  return {
    ...naming,
    article: naming.article ?? (isCapitalised(naming.name) ? "" : undefined),
    start: entry.in === undefined ? undefined : site.at("in").id(entry.in, ROOM),
    pronoun,
    gait,
    sound,
    post,
  };
}

/** `actions` are the level's verbs that take no noun. */
export function buildAdventurer(
  id: Id,
  entry: AdventurerEntry,
  start: Id,
  actions: readonly Transition[],
  site: Site,
): Adventurer {
  const actor = buildActor(id, { ...entry, name: entry.name ?? capitalised(spaced(id)) }, site);
  return new Adventurer({
    ...actor,
    start: actor.start ?? start,
    machine: buildMachine(entry, site, actions),
    look: buildLook(entry.model ?? "adventurer", entry),
    lost: entry.lost || undefined,
  });
}

/** `receiving` lets it accept the objects that are to be deposited with it. */
export function buildCharacter(
  id: Id,
  entry: CharacterEntry,
  receiving: readonly Transition[],
  site: Site,
): Character {
  const actor = buildActor(id, entry, site);
  return new Character({
    ...actor,
    round: entry.round === undefined ? undefined : site.at("round").ids(entry.round, ROOM),
    machine: buildMachine(entry, site, receiving),
    look: buildLook(entry.model, entry, figureLook(actor)),
    covets: listed(entry.covets).map(fold),
    haunts: entry.haunts === undefined ? undefined : site.at("haunts").ids(entry.haunts, ROOM),
  });
}
