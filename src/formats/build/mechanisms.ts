import { Character } from "../../world/actor.ts";
import { Fixture, Thing } from "../../world/thing.ts";
import type { World } from "../../world/world.ts";
import { quoted } from "../problems.ts";
import type { Site } from "./site.ts";

/** The faults in mechanisms and patrols that show only once every part is built. */
export function checkMechanisms(world: World, top: Site): void {
  const { patrols, swings } = top.scope;
  for (const one of world.listed) {
    if (one instanceof Fixture) checkShown(world, one, top.at("objects", one.id, "shows"));
    if (one instanceof Character) checkRound(world, one, top.at("characters", one.id, "round"));
  }
  for (const [id, site] of patrols) {
    const walker = world.entity(id);
    if (!(walker instanceof Character && walker.spec.round))
      site.error('Only a character with a "round" can "patrol". List the rooms of its round.');
  }
  for (const { id, site } of swings) {
    const thing = world.entity(id);
    if (thing instanceof Thing && thing.drive)
      site.warn(`${quoted(id)} is driven by its "while", which undoes this at once. Change what that tests.`);
  }
}

function checkShown(world: World, { spec: { shows } }: Fixture, site: Site): void {
  const shown = shows === undefined ? undefined : world.entity(shows);
  if (shown && !Object.values(shown.spec.machine?.states ?? {}).some(({ setting }) => setting !== undefined))
    site.error(`${quoted(shown.id)} has no setting to show. Give each state of its machine a "setting".`);
}

function checkRound(world: World, { id, spec: { round, start } }: Character, site: Site): void {
  if (!round?.every((room) => world.isRoom(room))) return;
  const [first] = round;
  if (first === undefined) {
    site.error("This list is empty. Give it a room for each turn.");
    return;
  }
  if (start !== undefined && start !== first)
    site.error(
      `A round begins where its character starts, and ${quoted(id)} is in ${quoted(start)}. Put that first.`,
    );
  for (const [index, from] of round.entries()) {
    const to = round[index + 1] ?? first;
    if (to === from || world.room(from).passages.some((passage) => passage.to === to)) continue;
    const isLast = index === round.length - 1;
    const mend = isLast
      ? "A round starts again from its first room, so list the way back."
      : "List the rooms between.";
    site.at(isLast ? index : index + 1).error(`No exit leads from ${quoted(from)} to ${quoted(to)}. ${mend}`);
  }
}
