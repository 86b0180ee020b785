import { ITEM_MODELS, type ItemModel, isPropModel } from "../../world/kit.ts";
import type { Passage } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import {
  type Closure,
  Door,
  Fixture,
  hasOpposedVerbs,
  Item,
  type Lock,
  type ThingSpec,
} from "../../world/thing.ts";
import { fixtureLook, itemLook } from "../layout/looks.ts";
import type { DoorEntry, ObjectEntry } from "../level/schema.ts";
import { listed } from "../level/shapes.ts";
import { fold } from "../names.ts";
import { quoted } from "../problems.ts";
import { buildOptional, buildProse } from "./conditions.ts";
import { buildMachine } from "./machines.ts";
import { buildLook, buildNaming } from "./naming.ts";
import { ENTITY, type Exit, HOLDER, ITEM, type Kind, ROOM, type Site } from "./site.ts";
import { buildTraits } from "./traits.ts";

type ClosureEntry = Pick<
  DoorEntry,
  "open" | "locked" | "key" | "bolt" | "mechanism" | "while" | "opens" | "shuts"
>;

const NOT_BY_HAND = "It does not move by hand.";

/** What holds things is fixed unless it says otherwise, and has nothing that only a fixture can have. */
export function kindOfObject({ fixed, container, supporter, model, shows }: ObjectEntry): Kind {
  if (!container && !supporter) return fixed ? "fixture" : "item";
  return fixed === false && shows === undefined && (model === undefined || isItemModel(model))
    ? "bag"
    : "fixture";
}

function isItemModel(model: string): model is ItemModel {
  return (ITEM_MODELS as readonly string[]).includes(model);
}

/** A tag with a comma has had its remark already. */
function warnOfNearTag(tag: string, site: Site): void {
  const meant = tag
    .split(/[\s;/]+/)
    .find((part) => /^(light|quest)s?$/.test(part))
    ?.replace(/s$/, "");
  if (meant !== undefined && meant !== tag && !tag.includes(","))
    site.warn(`${quoted(tag)} is one tag, and not the tag "${meant}". List several as [one, other].`);
}

function buildThing(id: Id, entry: ObjectEntry | DoorEntry, site: Site): ThingSpec {
  const { listensFor } = entry;
  const tags = listed(entry.tags).map(fold);
  for (const tag of tags) warnOfNearTag(tag, site.at("tags"));
  return {
    ...buildNaming(id, entry, site),
    machine: buildMachine(entry, site),
    tags,
    writing: buildProse(entry.writing, site.at("writing")),
    verbs: entry.verbs === undefined ? undefined : listed(entry.verbs).map(fold),
    listensFor: listensFor && {
      words: listed(listensFor.words).map(fold),
      if: buildOptional(listensFor.if, site.at("listensFor", "if")),
    },
  };
}

function buildClosure(entry: ClosureEntry, site: Site): Closure {
  const { open, locked, key, bolt } = entry;
  const drive = buildOptional(entry.while, site.at("while"));
  const mechanism = buildProse(entry.mechanism, site.at("mechanism")) ?? (drive && NOT_BY_HAND);
  const locks: Lock[] = [
    ...listed(key).map((name) => ({ key: site.at("key").id(name, ITEM) })),
    ...listed(bolt).map((name) => ({ bolt: site.at("bolt").id(name, ROOM) })),
    ...(mechanism === undefined ? [] : [{ mechanism, while: drive }]),
  ];
  if (drive && locks.length > 1) {
    const other = key === undefined ? "bolt" : "key";
    site
      .at("while")
      .error(`What "while" drives cannot have a "${other}" too. Keep one. To ask for an item, test "has".`);
  } else if (locks.length > 1) {
    site.error('Only one of "key", "bolt" and "mechanism" can lock this. Keep one.');
  }
  if (drive && open !== undefined)
    site.at("open").warn('"while" decides whether this is open. Remove "open".');
  if (locked !== undefined && mechanism !== undefined)
    site
      .at("locked")
      .error(
        'This never moves by hand, so "locked" would change nothing. Remove it, or "mechanism" and "while".',
      );
  if (locked && open) site.at("locked").error("This cannot start both open and locked. Remove one.");
  return { open: (open && !drive) || undefined, lock: locks[0], locked };
}

/** What is told when it is driven. */
function buildSwings(entry: ClosureEntry, site: Site): Pick<ThingSpec, "opens" | "shuts"> {
  for (const field of ["opens", "shuts"] as const) {
    if (entry[field] !== undefined && entry.while === undefined)
      site.at(field).warn(`"${field}" is told only of what is driven. Add "while", or use a "tell" effect.`);
  }
  return {
    opens: buildProse(entry.opens, site.at("opens")),
    shuts: buildProse(entry.shuts, site.at("shuts")),
  };
}

function buildFixture(spec: ThingSpec, entry: ObjectEntry, site: Site): Fixture {
  const { model } = entry;
  const propModel = model !== undefined && isPropModel(model) ? model : undefined;
  if (model !== propModel) site.at("model").error(`"${model}" is a model for an item. Name a prop's model.`);
  for (const field of ["parts", "points", "deposit"] as const) {
    if (entry[field] !== undefined) site.at(field).error(`A fixed object cannot have "${field}". Remove it.`);
  }
  if (entry.fixed === false)
    site
      .at("fixed")
      .warn(
        `With a prop's model or "shows" this cannot be carried, and stays fixed. Remove that, or "fixed".`,
      );
  const look = buildLook(propModel, entry, fixtureLook(spec));
  const shows = entry.shows === undefined ? undefined : site.at("shows").id(entry.shows, ENTITY);
  return new Fixture({ ...spec, look, shows });
}

function buildContainer({ container, supporter }: ObjectEntry, site: Site): Partial<ThingSpec> {
  if (container && supporter)
    site
      .at("supporter")
      .error("Things go either in this or on it. Make two objects, such as a desk and its drawer.");
  if (supporter) return { container: { isSurface: true } };
  if (typeof container !== "object") return container ? { container: {} } : {};
  const closure = buildClosure(container, site.at("container"));
  const shuts = container.lid || (container.open ?? closure.lock ?? closure.locked) !== undefined;
  if (shuts && container.lid === false)
    site.at("container", "lid").warn('With a lock or "open", this has a lid all the same. Remove one.');
  return {
    ...buildSwings(container, site.at("container")),
    container: { closure: shuts ? closure : undefined, seeThrough: container.seeThrough || undefined },
  };
}

/** `hero` is what `$player` means before play begins. */
export function buildObject(id: Id, entry: ObjectEntry, hero: Id, site: Site): Item | Fixture {
  const holder = entry.in === "$player" ? hero : entry.in;
  const start = holder === undefined ? undefined : site.at("in").id(holder, HOLDER);
  const isFixed = kindOfObject(entry) === "fixture";
  const spec = {
    ...buildThing(id, entry, site),
    ...buildContainer(entry, site),
    ...buildTraits(entry, isFixed, site),
    start,
  };
  if (hasOpposedVerbs(spec))
    site
      .at("verbs")
      .warn(
        'These verbs all do the same. To tell them apart, give each transition its "verb", or use "switchable" or "wearable".',
      );
  if (isFixed) return buildFixture(spec, entry, site);

  const { model } = entry;
  const itemModel = model !== undefined && isItemModel(model) ? model : undefined;
  if (model !== itemModel) {
    site.at("model").error(`"${model}" is a model for a prop. Add "fixed: true", or name an item's model.`);
  }
  if (entry.shows !== undefined)
    site.at("shows").error('Only a fixed object can have "shows". Add "fixed: true".');
  const parts = [...new Set(site.at("parts").ids(entry.parts, ITEM))];
  if (parts.includes(id)) site.at("parts").error(`${quoted(id)} cannot be a part of itself. Remove it here.`);
  if (parts.length > 0 && start !== undefined) {
    site.at("in").error('An object with "parts" comes into play when it is assembled. Remove "in".');
  }
  return new Item({ ...spec, parts, look: buildLook(itemModel, entry, itemLook(spec)) });
}

/** The two rooms that each door joins, which are those of the exits that name it. */
export function doorways(passages: ReadonlyMap<Exit, Passage>): Map<Id, readonly [Id, Id]> {
  const joined = new Map<Id, readonly [Id, Id]>();
  for (const [{ from, site }, { door, to }] of passages) {
    if (door === undefined) continue;
    const rooms = joined.get(door) ?? [from, site.scope.ids.get(to) === "room" ? to : from];
    joined.set(door, rooms);
    if (rooms.includes(from) && (rooms.includes(to) || site.scope.ids.get(to) !== "room")) continue;
    const pair = rooms.map(quoted).join(" and ");
    site.error(`The door ${quoted(door)} already stands between ${pair}. Define another door for this exit.`);
  }
  return joined;
}

export function buildDoor(
  id: Id,
  entry: DoorEntry,
  between: readonly [Id, Id] | undefined,
  site: Site,
): Door[] {
  const closure = buildClosure(entry, site);
  const spec = {
    ...buildThing(id, entry, site),
    ...buildSwings(entry, site),
    closure,
    seeThrough: entry.seeThrough || undefined,
    labels: entry.labels,
    look: buildLook(entry.model ?? "plain", entry),
  };
  if (!between) {
    site.error(`No exit has the door ${quoted(id)}. Add "door: ${id}" to one, or remove the door.`);
    return [];
  }
  if (closure.lock && "bolt" in closure.lock && !between.includes(closure.lock.bolt)) {
    site.at("bolt").error(`A bolt is on one side of its door. Name ${between.map(quoted).join(" or ")}.`);
  }
  return [new Door({ ...spec, between })];
}
