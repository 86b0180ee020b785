/** What each edit makes of a level document. */
import { isOutdoors, type Scene } from "../../world/kit.ts";
import { isIndoorPlan, isOutdoorPlan } from "../../world/places.ts";
import type { Level } from "../level/schema.ts";
import { listed } from "../level/shapes.ts";
import { entriesOf } from "../level/table.ts";
import type { LevelDraft } from "../open-world.ts";
import type { EditKind, EditOf } from "./edit.ts";
import { asRead, asWritten, idFor, roomOf, withEntry, withFields } from "./entries.ts";
import { idOf, join, removeExit, setDoor } from "./exits.ts";
import { addRoom, deleteRoom, moveRoom, renameRoom } from "./rooms.ts";
import { lookUp } from "./values.ts";

const LAST_WORDS = "You have found the way.";

function set({ level }: LevelDraft, { entry, fields: given }: EditOf<"set">): Level {
  const fields = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, asWritten(value)]));
  if (!entry) return { ...level, ...fields };
  // An indoor plan cannot go with an outdoor scene, nor the other way about.
  const plan = entry[0] === "rooms" && fields.scene !== undefined ? roomOf(level, entry[1]).plan : undefined;
  const isOutgrown = plan && !(isOutdoors(fields.scene as Scene) ? isOutdoorPlan : isIndoorPlan)(plan);
  return withFields(level, ...entry, isOutgrown ? { ...fields, plan: undefined } : fields);
}

function startIn({ level }: LevelDraft, { room }: EditOf<"start-in">): Level {
  const [[hero = "", entry] = []] = entriesOf(level.adventurers);
  if (entry?.in === undefined) return { ...level, start: room };
  return withFields({ ...level, start: level.start && room }, "adventurers", hero, { in: room });
}

/** Last words of the author's own are kept when it is switched off, and are there again when it is switched on. */
function setEnding({ level, built, mentions }: LevelDraft, { room, wins }: EditOf<"set-ending">): Level {
  const present = idOf(built, roomOf(level, room).ending);
  const usesOf = (id: string): number =>
    mentions.filter(({ name, isAward }) => !isAward && idOf(built, name) === id).length;
  if (wins === (present !== undefined)) return level;
  if (present !== undefined) {
    const rest = withFields(level, "rooms", room, { ending: undefined });
    const isNeedless = usesOf(present) === 1 && lookUp(level.endings, present) === LAST_WORDS;
    return isNeedless ? withEntry(rest, "endings", present, undefined) : rest;
  }
  const spare = built.world.spec.endings?.find(({ id, when }) => !when && usesOf(id) === 0)?.id;
  const ending = spare ?? idFor(`${room} reached`, built);
  const ended = withFields(level, "rooms", room, { ending });
  return spare === undefined ? withEntry(ended, "endings", ending, LAST_WORDS) : ended;
}

function removeProp({ level }: LevelDraft, { room, model, index }: EditOf<"remove-prop">): Level {
  const props = listed(roomOf(level, room).props).filter(
    (prop, at) => at !== index || (typeof prop === "string" ? prop : prop.model) !== model,
  );
  return withFields(level, "rooms", room, { props: props.length > 0 ? props : undefined });
}

const EDITORS: { readonly [Kind in EditKind]: (draft: LevelDraft, edit: EditOf<Kind>) => Level } = {
  set,
  "add-room": addRoom,
  "move-room": moveRoom,
  "rename-room": renameRoom,
  "delete-room": deleteRoom,
  "start-in": startIn,
  "set-ending": setEnding,
  join,
  "remove-exit": removeExit,
  "set-door": setDoor,
  "add-prop": ({ level }, { room, model }) =>
    withFields(level, "rooms", room, { props: [...listed(roomOf(level, room).props), model] }),
  "remove-prop": removeProp,
  "add-thing": ({ level, built }, { section, name, room }) =>
    withEntry(level, section, idFor(asRead(name), built), { name: asRead(name) || undefined, in: room }),
  "delete-thing": ({ level }, { section, id }) => withEntry(level, section, id, undefined),
};

/** Throws an EditRefused. */
export function editedLevel<Kind extends EditKind>(draft: LevelDraft, edit: EditOf<Kind>): Level {
  return EDITORS[edit.kind](draft, edit);
}
