import * as v from "valibot";
import { COMPASS } from "../../world/direction.ts";
import { BUILDING_FEATURES, CAVE_FEATURES, ROCKS } from "../../world/interiors.ts";
import {
  COLOURS,
  type Colour,
  DOOR_MODELS,
  EMBLEMS,
  FIGURE_MODELS,
  ITEM_MODELS,
  MOUTHS,
  PROP_SPOTS,
  type PropModel,
  type Shape as RoomShape,
  SCENES,
  VARIANTS,
} from "../../world/kit.ts";
import {
  COUNTRY_FEATURES,
  INDOOR_PLANS,
  OUTDOOR_PLANS,
  ROOM_SIZES,
  TIMES_OF_DAY,
} from "../../world/places.ts";
import type { AwardKind, Verdict } from "../../world/quest.ts";
import { FURTHEST_POSITION } from "../limits.ts";
import { condition, count, effects, machine, prose, variantFields } from "./script-schema.ts";
import {
  between,
  choice,
  either,
  fields,
  flag,
  list,
  oneOrMore,
  optional,
  shortOrFull,
  table,
  text,
  whole,
  word,
  words,
} from "./shapes.ts";
import { isMapping } from "./table.ts";

export const FORMAT_VERSION = 1;

/** The floor plan hangs a room's picture by itself. */
const PROP_MODELS = (Object.keys(PROP_SPOTS) as PropModel[]).filter((model) => model !== "picture");
const PLANS = [...new Set([...INDOOR_PLANS, ...OUTDOOR_PLANS])];
const SHAPES: readonly RoomShape[] = ["corridor", "chamber", "hall"];
const VERDICTS: readonly Verdict[] = ["won", "lost", "ended"];
const AWARD_KINDS: readonly AwardKind[] = ["place", "journey", "assembly", "deposit", "discovery", "puzzle"];

const colour = choice(Object.keys(COLOURS) as Colour[]);
const compass = choice(COMPASS);

const responses = optional(table(prose), "What is said to each verb that would otherwise come to nothing.");

const naming = {
  name: optional(word, "What it is called. Without one, its id is used."),
  article: optional(text, 'Its article, where the name does not tell: "some", or "" for none.'),
  aliases: optional(words, "Other things that a player may call it."),
  description: optional(prose, "What a look at it says."),
  responses,
};

const tint = {
  colour: optional(colour, "The colour of its model."),
  marks: optional(oneOrMore(fields({ colour, emblem: choice(EMBLEMS) })), "Emblems on its model."),
};

const presence = optional(prose, "The sentence that a room gives it, until it is moved.");

const entity = {
  ...naming,
  ...tint,
  presence,
  talk: optional(prose, "What it says when talked to. Several lines take turns."),
  topics: optional(table(prose), "What it says when asked about each word."),
  machine: optional(machine, "How it behaves."),
};

const thing = {
  ...entity,
  tags: optional(words, "`light` lights dark rooms; `quest` is picked up by walking over it."),
  writing: optional(prose, "What is written on it."),
  verbs: optional(words, "The verbs that mean `use` for it."),
  listensFor: optional(
    fields({ words, if: optional(condition, "When to offer them.") }),
    "Words to offer a player who is not typing.",
  ),
};

const closure = {
  open: optional(flag, "It starts open."),
  locked: optional(flag, "It starts locked. With no key or bolt, only a script can unlock it."),
  key: optional(word, "The item that unlocks it."),
  bolt: optional(word, "The one room from which it can be unbolted."),
  mechanism: optional(prose, "It does not move by hand. This is what a player who tries is told."),
  while: optional(condition, "It is driven: open for just as long as this holds."),
  opens: optional(prose, "Told when it is driven open. {where} says where it is."),
  shuts: optional(prose, "Told when it is driven shut. {where} says where it is."),
};

const way = {
  to: optional(word, "A room or an ending. Without one the way is blocked."),
  key: optional(word, "Applies only to someone who carries this item."),
  if: optional(condition, "Applies only while this holds."),
  refusal: optional(prose, "What the player is told when the way cannot be taken."),
  door: optional(word, "The door that stands in it."),
  onUse: optional(effects, "Run when it is taken."),
  label: optional(text, "What a list of exits calls it."),
  side: optional(compass, "The wall that it opens in."),
  arrives: optional(compass, "Makes it a fold, which comes out of this wall of the far room."),
  mouth: optional(choice(MOUTHS), "What is seen of it."),
};
const wayEntry = shortOrFull(word, fields(way));
const row = fields({ word: words, ...way });

const propModel = choice(PROP_MODELS);
const variant = optional(
  choice(VARIANTS),
  "Another form of its model. Without one, it is inferred from its name.",
);
const prop = shortOrFull(propModel, fields({ model: propModel, variant, ...naming, ...tint, presence }));

const detail = either(isMapping, fields({ description: prose, responses }), prose);

const actions = optional(table(effects), "Verbs that take no noun, and what each does.");

const coordinate = between(-FURTHEST_POSITION, FURTHEST_POSITION);
const position = fields({
  x: coordinate,
  y: coordinate,
  floor: optional(coordinate, "0 is the ground floor, and -1 the one beneath it."),
});

const roomFields = {
  ...naming,
  brief: optional(prose, "Shown on a return, in place of the description."),
  exits: optional(
    either(Array.isArray, list(row), table(oneOrMore(wayEntry))),
    "The ways out, by word. The first that applies is taken.",
  ),
  details: optional(table(detail), "Things that can be examined and have no part in play, by their names."),
  points: optional(whole, "Points for the first visit."),
  ending: optional(word, "The ending that arriving here brings."),
  dark: optional(
    shortOrFull(flag, condition),
    "Nothing here can be seen without a light: always, or while this holds.",
  ),
  region: optional(text, "The name of its district."),
  landmark: optional(flag, "It is a place of note."),
  position: optional(position, "Its square on the map: x counts eastward, and y southward."),
  picture: optional(word, "A picture file in the world's folder, which hangs in the room."),
  scene: optional(choice(SCENES), "Its scenery. Without one, it is inferred from the room's words."),
  shape: optional(choice(SHAPES), "What kind of room it is, for its lamps and furniture."),
  plan: optional(choice(PLANS), "Its form. Without one, it is inferred from the room's words."),
  size: optional(choice(ROOM_SIZES), "How large it is. Without one, it is inferred too."),
  time: optional(choice(TIMES_OF_DAY), "The time of day there, if not the level's."),
  rock: optional(choice(ROCKS), "What a cave is hollowed out of. Without one, it is inferred."),
  features: optional(
    oneOrMore(choice([...CAVE_FEATURES, ...BUILDING_FEATURES])),
    "What is built into an indoor room's scenery. Without a list, they are inferred.",
  ),
  scenery: optional(
    oneOrMore(choice(COUNTRY_FEATURES)),
    "What an outdoor room's land has. Without a list, it is inferred.",
  ),
  props: optional(oneOrMore(prop), "Models that stand in it."),
  onEnter: optional(effects, "Run when the player comes in."),
  onLeave: optional(effects, "Run when the player leaves."),
  onTurn: optional(effects, "Run at the end of each turn that leaves the player here."),
  actions,
};
export const room = fields(roomFields);

const container = fields({
  ...closure,
  lid: optional(flag, "It can be opened and shut, though it has no lock."),
  seeThrough: optional(flag, "Its contents show while it is shut."),
});

const deposit = fields({
  in: word,
  points: optional(whole, "Points for leaving it there."),
  title: optional(text, 'Completes "points for …".'),
  thanks: optional(prose, "What a character says on being given it."),
});

export const object = fields({
  ...thing,
  in: optional(word, "The room, container or actor that holds it at the start."),
  model: optional(choice([...new Set([...ITEM_MODELS, ...PROP_MODELS])]), "Its model."),
  fixed: optional(flag, "It cannot be carried."),
  container: optional(shortOrFull(flag, container), "It holds items. With `fixed: false` it is a bag."),
  supporter: optional(flag, "Items can be put on it. With `fixed: false` it is a tray."),
  wearable: optional(flag, "It can be put on and taken off."),
  worn: optional(flag, "It starts worn by whoever it is `in`."),
  edible: optional(flag, "It can be eaten."),
  switchable: optional(flag, "It can be switched on and off. Tagged `light`, it shines while on."),
  on: optional(flag, "It starts switched on."),
  shows: optional(word, "The thing whose `setting` its model and the maps display."),
  parts: optional(words, "The items from which it is assembled."),
  points: optional(whole, "Points for first having it."),
  deposit: optional(shortOrFull(word, deposit), "The room, container or character to bring it to."),
});

export const door = fields({
  ...thing,
  ...closure,
  model: optional(choice(DOOR_MODELS), "Its model."),
  seeThrough: optional(flag, "A beam passes it even when it is shut."),
  labels: optional(fields({ open: text, shut: text }), "What a list of exits calls it, open and shut."),
});

const actor = {
  ...entity,
  in: optional(word, "The room in which it starts."),
  pronoun: optional(choice(["he", "she", "they", "it"]), "How the narrator refers to it."),
  gait: optional(word, 'How it moves, as a verb: "pads".'),
  sound: optional(text, "What is heard of it from the next room."),
  post: optional(compass, "It stands beside the doorway in this wall."),
  model: optional(choice(FIGURE_MODELS), "Its model."),
};

export const adventurer = fields({
  ...actor,
  lost: optional(flag, "It cannot be played until a script has it join."),
});

export const character = fields({
  ...actor,
  wanders: optional(between(0, 100), "The percentage of turns on which it leaves by a random exit."),
  haunts: optional(words, "The rooms that it keeps to."),
  round: optional(words, "The rooms of its patrol, one for each turn, from the room that it starts in."),
  covets: optional(words, "The tags of the items that it may take from an adventurer."),
});

const journey = fields({
  visit: words,
  points: whole,
  title: optional(text, 'Completes "points for …".'),
  if: optional(condition, "What else must hold."),
});

const award = fields({
  points: whole,
  title: optional(text, 'Completes "points for …".'),
  kind: optional(choice(AWARD_KINDS), "Its heading in the final score."),
  when: optional(condition, "When it is earned. Without this, a script gives it."),
});

const endingFields = {
  text: optional(prose, "The last words."),
  verdict: optional(choice(VERDICTS), "Without one, the game is won."),
  when: optional(condition, "The game ends as soon as this holds."),
};
const ending = fields(endingFields);

const goal = fields({
  ...variantFields,
  count: optional(list(condition), 'The goal says how many of these hold: "(2 of 3)".'),
});

const hint = fields({
  ...variantFields,
  needs: optional(words, "If one of these items has been left somewhere, the hint says where instead."),
});

/** The fields of the entries that may also be written as just their text. */
export const PLACE_FIELDS = Object.keys({ ...roomFields, ...endingFields });

/** The sections that are tables, which may be spread over several files. */
const TABLES = {
  rooms: optional(table(v.optional(shortOrFull(text, room), {})), "The rooms, by id."),
  doors: optional(table(v.optional(door, {})), "The doors that exits name, by id."),
  objects: optional(table(v.optional(object, {})), "Items and fixtures, by id."),
  adventurers: optional(table(v.optional(adventurer, {})), "Those whom the player can be, by id."),
  characters: optional(table(v.optional(character, {})), "Everyone else, by id."),
  journeys: optional(table(journey), "Points for visiting sets of rooms, by id."),
  awards: optional(table(award), "Any other points, by id."),
  endings: optional(table(v.optional(shortOrFull(text, ending), {})), "The ways to end, by id."),
  ranks: optional(table(between(0, 100)), "Titles, and the percentage of the full score that earns each."),
  counters: optional(table(count), "What each counter starts at, if not 0."),
  actions,
  synonyms: optional(table(word), "The world's own words, and what each stands for."),
};

const levelFields = {
  title: optional(text, "The world's name."),
  author: optional(text, "Who made it, credited at the start and the end."),
  format: optional(whole, `The version of the level format: ${FORMAT_VERSION}.`),
  revision: optional(between(1, 1_000_000), "Raise it when the world's play changes."),
  intro: optional(text, "Shown once, at the start."),
  inventory: optional(text, "A line to follow the list of what the player carries."),
  goal: optional(shortOrFull(text, list(shortOrFull(text, goal))), "One sentence that says what to do."),
  start: optional(word, "The room in which play starts, if not the first."),
  facing: optional(compass, "The way that the player faces at the start."),
  time: optional(choice(TIMES_OF_DAY), "The time of day out of doors. Without one, it is inferred."),
  carryLimit: optional(
    between(1, 1000),
    "The most items that can be held, besides what is worn or in a bag.",
  ),
  onStart: optional(effects, "Run as play begins."),
  onTurn: optional(effects, "Run at the end of every turn."),
  ...TABLES,
  hints: optional(shortOrFull(text, list(shortOrFull(text, hint))), "The first that applies is given."),
  walkthrough: optional(shortOrFull(text, list(word)), "Winning commands, one a line."),
};
export const level = fields(levelFields);

export function isLevelField(name: string): boolean {
  return Object.hasOwn(levelFields, name);
}

export function isTableName(name: string): boolean {
  return Object.hasOwn(TABLES, name);
}

/** The level document: what our own files hold, and what every other reader produces. */
export type Level = v.InferOutput<typeof level>;
export type RoomEntry = v.InferOutput<typeof room>;
export type RowEntry = v.InferOutput<typeof row>;
export type WayEntry = v.InferOutput<typeof wayEntry>;
export type ObjectEntry = v.InferOutput<typeof object>;
export type DoorEntry = v.InferOutput<typeof door>;
export type AdventurerEntry = v.InferOutput<typeof adventurer>;
export type CharacterEntry = v.InferOutput<typeof character>;
export type EndingEntry = v.InferOutput<typeof ending>;
