import { type Feature, isCaveFeature, isRocky } from "../../world/interiors.ts";
import { isOutdoors } from "../../world/kit.ts";
import { INDOOR_PLANS, isIndoorPlan, isOutdoorPlan, OUTDOOR_PLANS } from "../../world/places.ts";
import { type Detail, type Passage, Room } from "../../world/room.ts";
import type { Effect, Id } from "../../world/script.ts";
import { Fixture } from "../../world/thing.ts";
import { picturePath } from "../files/pictures.ts";
import { variantOf } from "../layout/variants.ts";
import type { RoomEntry } from "../level/schema.ts";
import { listed } from "../level/shapes.ts";
import { entriesOf } from "../level/table.ts";
import { fold } from "../names.ts";
import { quoted } from "../problems.ts";
import { buildOptional, buildProse } from "./conditions.ts";
import { buildEffects } from "./effects.ts";
import { wordsIn } from "./machines.ts";
import { buildLook, buildNaming, buildResponses, capitalised, isCapitalised, spaced } from "./naming.ts";
import type { Site } from "./site.ts";

export function visitAward(room: Id): Id {
  return `visit:${room}`;
}

export function roomName(id: Id, entry: RoomEntry): string {
  return entry.name ?? (/^\d+$/.test(id) ? `Room ${id}` : capitalised(spaced(id)));
}

function buildPicture(name: string | undefined, site: Site): string | undefined {
  if (name === undefined) return undefined;
  const path = picturePath(name);
  if (path === undefined) {
    site.warn(
      `The picture ${quoted(name)} was left out. Put it in the world's own folder, and name it there.`,
    );
  }
  return path;
}

function arrivalEffects(id: Id, entry: RoomEntry, site: Site): Effect[] | undefined {
  const ending = entry.ending === undefined ? undefined : { end: entry.ending };
  const effects = [
    ...(entry.points ? [{ award: visitAward(id) }] : []),
    ...(buildEffects(entry.onEnter, site.at("onEnter")) ?? []),
    ...(buildEffects(ending, site.at("ending")) ?? []),
  ];
  return effects.length > 0 ? effects : undefined;
}

function buildDetails({ details }: RoomEntry, site: Site): Detail[] {
  return entriesOf(details).map(([key, detail]) => {
    const names = wordsIn(key);
    const here = site.at("details", key);
    if (typeof detail === "string" || !("description" in detail))
      return { names, text: buildProse(detail, here) ?? "" };
    const text = buildProse(detail.description, here.at("description")) ?? "";
    return { names, text, responses: buildResponses(detail, here) };
  });
}

function buildFeatures({ features, rock, scene }: RoomEntry, site: Site): readonly Feature[] | undefined {
  if (scene && rock && !isRocky(scene))
    site.at("rock").warn(`Only a cave has a rock, and the scene ${quoted(scene)} is not one.`);
  for (const [index, feature] of listed(features).entries()) {
    if (!scene || (!isOutdoors(scene) && isCaveFeature(feature) === isRocky(scene))) continue;
    const home = isCaveFeature(feature) ? "a cave" : "a building";
    site
      .at("features", index)
      .warn(`The feature ${quoted(feature)} is for ${home}, so the scene ${quoted(scene)} will not show it.`);
  }
  return features === undefined ? undefined : listed(features);
}

export function buildRoom(id: Id, entry: RoomEntry, passages: readonly Passage[], site: Site): Room {
  const brief = buildProse(entry.brief, site.at("brief"));
  const { region, landmark, dark, scene, shape, plan, size, time, position } = entry;
  const name = roomName(id, entry);
  if (scene && plan && !(isOutdoors(scene) ? isOutdoorPlan : isIndoorPlan)(plan)) {
    const [where, plans] = isOutdoors(scene) ? ["out of doors", OUTDOOR_PLANS] : ["indoors", INDOOR_PLANS];
    site
      .at("plan")
      .error(
        `The scene ${quoted(scene)} is ${where}, and the plan ${quoted(plan)} is not. Use one of: ${plans.join(", ")}.`,
      );
  }
  return new Room({
    id,
    name,
    article: entry.article ?? (isCapitalised(name) ? "" : undefined),
    aliases: listed(entry.aliases).map(fold),
    description: buildProse(entry.description, site.at("description")) ?? brief,
    brief,
    passages,
    details: buildDetails(entry, site),
    responses: buildResponses(entry, site),
    region,
    landmark,
    cell: position && { x: position.x, z: position.y, floor: position.floor ?? 0 },
    dark: dark ? true : undefined,
    darkWhile: typeof dark === "object" ? buildOptional(dark, site.at("dark")) : undefined,
    scene,
    shape,
    plan,
    size,
    time,
    rock: entry.rock,
    features: buildFeatures(entry, site),
    scenery: entry.scenery && listed(entry.scenery),
    picture: buildPicture(entry.picture, site.at("picture")),
    onEnter: arrivalEffects(id, entry, site),
    onLeave: buildEffects(entry.onLeave, site.at("onLeave")),
    onTurn: buildEffects(entry.onTurn, site.at("onTurn")),
  });
}

export function checkPositions(rooms: readonly Room[], top: Site): void {
  const owners = new Map<string, Id>();
  for (const { id, spec } of rooms) {
    if (!spec.cell) continue;
    const square = JSON.stringify(spec.cell);
    const owner = owners.get(square);
    if (owner === undefined) owners.set(square, id);
    else
      top
        .at("rooms", id, "position")
        .warn(
          `${quoted(owner)} has this position too, so ${quoted(id)} is drawn elsewhere. Move one of them.`,
        );
  }
}

/** Scenery that can be examined, and has no part in play. */
export function buildProps(room: Id, entry: RoomEntry, site: Site): Fixture[] {
  const { ids } = site.scope;
  return listed(entry.props).map((written, index) => {
    const prop: Exclude<typeof written, string> = typeof written === "string" ? { model: written } : written;
    const here = site.at("props", index);
    const id = ids.unused(`${room}.${prop.model}`);
    ids.add(id, "fixture");
    const naming = buildNaming(prop.model, prop, here);
    const article = naming.article ?? (/[^s]s$/.test(naming.name) ? "some" : undefined);
    const variant = prop.variant ?? variantOf(prop.model, naming.name);
    const look = buildLook(undefined, prop, { model: prop.model, ...(variant && { variant }) });
    return new Fixture({ ...naming, id, article, start: room, look });
  });
}
