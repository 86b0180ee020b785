import { Character } from "../../world/actor.ts";
import { type Id, PLACEHOLDERS } from "../../world/script.ts";
import { Door, Item } from "../../world/thing.ts";
import type { Built } from "../build/build-world.ts";
import type { Site } from "../build/site.ts";
import type { Level } from "../level/schema.ts";
import { entriesOf } from "../level/table.ts";
import { didYouMean, fold } from "../names.ts";
import { quoted } from "../problems.ts";
import { checkDrives, Drives } from "./drives.ts";
import { Exploration } from "./exploration.ts";
import { checkForcedLoops } from "./forced-loops.ts";

/** Telling a key's own lock from another's takes a search of the whole world. */
const MAX_KEYS_TRACED = 20;

function checkReach({ world, top }: Built, reached: ReadonlySet<Id>, isCourse: boolean): void {
  for (const [id, site] of top.scope.sites) {
    if (reached.has(id)) continue;
    const entity = world.entity(id);
    if (world.isRoom(id)) {
      site.warn(`Unreachable room ${quoted(id)}: no path leads to it. Give another room an exit to it.`);
    } else if (entity instanceof Item && entity.parts.length > 0) {
      site.warn(
        `Unreachable item ${quoted(id)}: not all of its parts can be found. Bring them within reach.`,
      );
    } else if (entity && !(entity instanceof Door)) {
      const { start } = entity.spec;
      // A course's reader has already said why an object starts nowhere.
      if (isCourse && start === undefined) continue;
      const why =
        start === undefined
          ? "it starts nowhere, and no script moves it"
          : `no path leads to ${quoted(start)}`;
      const what = entity instanceof Character ? "character" : "item";
      site.warn(`Unreachable ${what} ${quoted(id)}: ${why}. Put it in a room that can be reached.`);
    }
  }
}

function checkKeys(built: Built, drives: Drives, reachedWithoutLocks: ReadonlySet<Id>): void {
  const exploration = new Exploration(built, drives, true);
  const reached = exploration.reach();
  const locks = new Map<Id, Site>();
  const note = (keys: readonly Id[], site: Site): void => {
    for (const key of keys) {
      if (!reached.has(key) && reachedWithoutLocks.has(key) && !locks.has(key)) locks.set(key, site);
    }
  };
  for (const [{ from, site }, passage] of built.passages) {
    if (reached.has(from) && !reached.has(passage.to)) note(exploration.keysFor(passage), site);
  }
  for (const [id, site] of built.top.scope.sites) if (reached.has(id)) note(exploration.keyOf(id), site);

  for (const [index, [key, site]] of [...locks].entries()) {
    const isOwn = index < MAX_KEYS_TRACED && exploration.reach(key).has(key);
    if (!(built.world.entity(key) instanceof Item)) {
      const beyond = isOwn ? "behind it" : "behind locks that cannot be opened first";
      site.warn(
        `This never opens: it depends on ${quoted(key)}, which is ${beyond}. Move that to this side.`,
      );
      continue;
    }
    const where = isOwn ? "behind its own lock" : "behind locks that cannot be opened first";
    site.warn(`The key ${quoted(key)} is ${where}, so this never opens. Move the key to this side.`);
  }
}

function checkLooseEnds({ world, top }: Built, level: Level, reached: ReadonlySet<Id>): void {
  const { scripted, counted, countersRead, placeholders } = top.scope;
  for (const [id, { when }] of entriesOf(level.awards)) {
    if (when !== undefined || scripted.has(id)) continue;
    top.at("awards", id).warn(`Nothing gives the award ${quoted(id)}. Add "when", or an "award" effect.`);
  }
  for (const { id, when } of world.spec.endings ?? []) {
    if (when || scripted.has(id) || reached.has(id)) continue;
    top
      .at("endings", id)
      .warn(`No path leads to the ending ${quoted(id)}. Lead an exit to it, or add "when".`);
  }
  for (const { name, site } of countersRead) {
    if (counted.get(name)) continue;
    site.warn(
      `Nothing counts ${quoted(name)}. ${didYouMean(counted.suggest(name), 'Add a "count" effect.')}`,
    );
  }
  // Where nothing is counted, braces are more likely to be meant as they stand.
  for (const { name, site } of counted.ids().length > 0 ? placeholders : []) {
    if (PLACEHOLDERS.includes(name) || counted.get(fold(name))) continue;
    const mend = didYouMean(counted.suggest(fold(name)), 'List it under "counters".');
    site.warn(`No counter is called ${quoted(name)}, so it is shown in its braces. ${mend}`);
  }
}

/** Finds the faults that lie in how a world's parts fit together. None of them stops it from being played. */
export function checkWorld(built: Built, level: Level, isCourse: boolean): void {
  const drives = new Drives(built);
  checkDrives(built, drives);
  const reached = new Exploration(built, drives, false).reach();
  checkReach(built, reached, isCourse);
  checkKeys(built, drives, reached);
  if (!isCourse) checkLooseEnds(built, level, reached);
  checkForcedLoops(built);
}
