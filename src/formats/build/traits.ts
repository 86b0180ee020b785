import { Actor } from "../../world/actor.ts";
import { hasTrait, Thing, type ThingSpec } from "../../world/thing.ts";
import type { World } from "../../world/world.ts";
import type { ObjectEntry } from "../level/schema.ts";
import { quoted } from "../problems.ts";
import type { Scope, Site } from "./site.ts";

export function buildTraits(entry: ObjectEntry, isFixed: boolean, site: Site): Partial<ThingSpec> {
  const { wearable, worn, edible, switchable, on } = entry;
  if (wearable && isFixed) {
    const mend = entry.fixed ? 'Remove "fixed".' : 'Add "fixed: false".';
    site.at("wearable").error(`A fixed object cannot be worn. ${mend}`);
  }
  if (worn && !wearable) site.at("worn").error('"worn" needs "wearable: true" beside it. Add that field.');
  if (on && !switchable) site.at("on").error('"on" needs "switchable: true" beside it. Add that field.');
  if (edible && (entry.container || entry.supporter))
    site.at("edible").error("What this holds would be eaten with it. Make it food or a holder, not both.");
  return {
    wearable: wearable || undefined,
    worn: worn || undefined,
    edible: edible || undefined,
    switchable: switchable || undefined,
    on: on || undefined,
  };
}

function lackOf(entity: Thing | Actor, needs: Scope["demands"][number]["needs"]): string | undefined {
  if (needs !== "lid" && needs !== "lock")
    return hasTrait(entity, needs) ? undefined : `is not ${needs}. Only an object with "${needs}: true" is.`;
  const closure = entity instanceof Thing ? entity.closure : undefined;
  if (!closure)
    return 'does not open or shut. Only a door does, or an object with "container: { lid: true }".';
  return needs === "lock" && closure.lock && "mechanism" in closure.lock
    ? 'never moves by hand, so a lock would change nothing. Give it "locked: true" in place of "mechanism" or "while".'
    : undefined;
}

/** The faults in what scripts expect of things, which show only once every thing is built. */
export function checkTraits(world: World, top: Site): void {
  for (const { id, site, needs } of top.scope.demands) {
    const entity = world.entity(id);
    const lack = entity && lackOf(entity, needs);
    if (lack) site.error(`${quoted(id)} ${lack}`);
  }
  for (const one of world.listed) {
    if (one instanceof Thing && one.spec.worn && !(world.entity(one.spec.start ?? "") instanceof Actor))
      top
        .at("objects", one.id, "worn")
        .error('Somebody must be wearing it. Give it "in: $player", or name a character.');
  }
}
