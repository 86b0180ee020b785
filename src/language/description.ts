import { choose } from "../rules/conditions.ts";
import type { EventOf } from "../rules/events.ts";
import { isDark, showsContents } from "../rules/reach.ts";
import type { State } from "../rules/state.ts";
import { Actor } from "../world/actor.ts";
import type { Id } from "../world/script.ts";
import { containerOf, Door, Fixture, hasTrait, Item, Thing } from "../world/thing.ts";
import { listed } from "../world/wording.ts";
import { followersOf } from "./company.ts";
import { closureWord, listExits } from "./exits.ts";
import { describeBeams } from "./mechanisms.ts";
import { heapsOf, isPlural, listOf, Subject, subject, the } from "./names.ts";
import { type Paragraph, paragraph, sentences } from "./paragraph.ts";
import { withoutFullStop } from "./text.ts";

const DARKNESS = "It is pitch dark. You can see nothing without a light.";

export interface Viewing {
  /** The long description, and not the reminder that a return gets. */
  readonly full: boolean;
  /** Followers are seen to come in, or go without saying. Otherwise they are said to be there. */
  readonly followers?: "arriving" | "unmentioned";
}

export function describeRoom(state: State, viewing: Viewing): Paragraph[] {
  const { room } = state;
  const exits = sentences("listing", [listExits(state)]);
  const things = state.contents(room.id).filter((one) => one instanceof Thing);
  if (isDark(state, room.id)) {
    const felt = listOf(things.filter((one) => hasTrait(one, "switchable")));
    return [
      paragraph("title", "Darkness"),
      ...sentences("description", [DARKNESS, felt && `Your hand finds ${felt}.`]),
      ...exits,
    ];
  }

  const { text, full } = roomText(state, viewing.full);
  const fixtures = things.filter((one) => !(one instanceof Item) && (full || isGadget(one)));
  const doors = full ? state.world.entities(room.doors) : [];
  const presences = new Set<string>();
  const unlisted: Thing[] = [];
  for (const one of [...fixtures, ...doors, ...things.filter((thing) => thing instanceof Item)]) {
    const presence = presenceOf(state, one);
    if (presence !== undefined) presences.add(presence);
    else if (one instanceof Item || (one instanceof Fixture && !mentions(text, one))) unlisted.push(one);
  }
  return [
    ...sentences("title", [room.name]),
    ...sentences("description", [text, ...presences, ...describeBeams(state)]),
    ...sentences("listing", [...thereIs(unlisted), ...things.map((one) => contentsOf(state, one))]),
    ...sentences("listing", company(state, viewing)),
    ...exits,
  ];
}

/** Each of the long and short texts stands in for the other when that is missing. */
function roomText(state: State, wantsFull: boolean): { text: string | undefined; full: boolean } {
  const { id, name, spec } = state.room;
  const brief = choose(state, spec.brief, id);
  const full = wantsFull || brief === undefined;
  const text = full ? (choose(state, spec.description, id) ?? brief) : brief;
  return { text: withoutFullStop(text ?? "") === withoutFullStop(name) ? undefined : text, full };
}

function isGadget(thing: Thing): boolean {
  const { container, shows } = thing instanceof Fixture ? thing.spec : {};
  return (thing.spec.machine ?? container ?? shows) !== undefined || hasTrait(thing, "switchable");
}

function mentions(text: string | undefined, thing: Thing): boolean {
  return text?.toLowerCase().includes(thing.name.toLowerCase()) ?? false;
}

function presenceOf(state: State, entity: Thing | Actor): string | undefined {
  const unmoved = !state.place.changed.has(entity.id) && !state.dropped.get(entity.id);
  if (entity instanceof Item && !unmoved) return undefined;
  const own = unmoved || entity instanceof Fixture ? entity.spec.presence : undefined;
  return choose(state, state.machineStateOf(entity.id)?.presence, entity.id) ?? choose(state, own, entity.id);
}

/** Things that are no more than their names get a sentence each, as the first adventure games gave them. */
function thereIs(things: readonly Thing[]): string[] {
  if (things.length === 0) return [];
  const heaps = heapsOf(things);
  const described = heaps.filter(({ first }) => first.spec.description !== undefined);
  const bare = heaps.filter((heap) => !described.includes(heap));
  return [described, ...bare.map((heap) => [heap])].flatMap((group) => {
    const [lead] = group;
    if (!lead) return [];
    const verb = lead.count > 1 || isPlural(lead.first) ? "are" : "is";
    return `There ${verb} ${listed(group.map(({ name }) => name))} here.`;
  });
}

export function contentsOf(
  state: State,
  holder: Thing | Actor,
  who = subject(state, holder.id),
): string | undefined {
  const items = showsContents(state, holder) ? state.itemsIn(holder.id) : [];
  if (items.length === 0) return undefined;
  if (containerOf(holder)?.isSurface) {
    const isMany = items.length > 1 || items.some(isPlural);
    return `On ${the(state, holder.id)} ${isMany ? "are" : "is"} ${listOf(items)}.`;
  }
  if (!(holder instanceof Actor)) return `${who.does("hold")} ${listOf(items)}.`;
  const [worn, held] = [true, false].map((isWorn) =>
    listOf(items.filter(({ id }) => state.worn.get(id) === isWorn)),
  );
  return `${who.does("are")} ${[worn && `wearing ${worn}`, held && `carrying ${held}`].filter(Boolean).join(", and ")}.`;
}

function company(state: State, viewing: Viewing): (string | undefined)[] {
  const followers = followersOf(state);
  const met = state
    .actorsIn(state.room.id)
    .filter((actor) => actor !== state.player && !followers.includes(actor))
    .map((actor) => presenceOf(state, actor) ?? `${subject(state, actor.id).does("are")} here.`);
  if (followers.length === 0 || viewing.followers === "unmentioned") return met;
  const party = new Subject(listed(followers.map(({ id }) => the(state, id))), followers.length === 1);
  return [...met, `${party.does(viewing.followers === "arriving" ? "follow you" : "are with you")}.`];
}

/** What is seen by examining a thing or an actor. */
export function describeEntity(state: State, id: Id): Paragraph[] {
  const entity = state.world.entity(id);
  if (!entity) return [];
  if (entity === state.player) return describePlayer(state);
  const own =
    choose(state, state.machineStateOf(id)?.description, id) ?? choose(state, entity.spec.description, id);
  const writing = entity instanceof Thing ? choose(state, entity.spec.writing, id) : undefined;
  const closure = entity instanceof Thing ? closureOf(state, entity, own) : undefined;
  const switched = hasTrait(entity, "switchable")
    ? `${subject(state, id).does("are")} switched ${state.on.get(id) ? "on" : "off"}.`
    : undefined;
  const told = [
    own,
    switched,
    closure,
    contentsOf(state, entity, closure ? subject(state, id).pronoun : undefined),
  ];
  const shown = writing && !own?.includes(writing) ? [quoteWriting(writing)] : [];
  const fallback = writing || told.some((part) => part) ? undefined : unremarkable(state, entity);
  return [...sentences("description", [...told, fallback]), ...shown];
}

/** Whether it is open or shut, unless its own description has said so. */
function closureOf(state: State, thing: Thing, description: string | undefined): string | undefined {
  const hasOwnWords = thing instanceof Door && thing.spec.labels !== undefined;
  const word = thing.closure && !hasOwnWords && closureWord(state, thing);
  return word && !description?.includes(word)
    ? `${subject(state, thing.id).does("are")} ${word}.`
    : undefined;
}

function unremarkable(state: State, entity: Thing | Actor): string {
  return `You see nothing special about ${the(state, entity.id)}.`;
}

function describePlayer(state: State): Paragraph[] {
  const { player } = state;
  const own = choose(state, player.spec.description, player.id);
  const name = state.world.adventurers.length > 1 ? `You are ${player.definiteName}.` : undefined;
  const worn = listOf(state.itemsIn(player.id).filter(({ id }) => state.worn.get(id)));
  return sentences("description", [
    name,
    own ?? "You look ready for anything.",
    worn && `You are wearing ${worn}.`,
  ]);
}

export function quoteWriting(writing: string): Paragraph {
  return paragraph("description", writing.includes('"') ? `It reads: ${writing}` : `It reads: "${writing}"`);
}

/** What a list of belongings says of one, after its name. */
export function conditionOf(state: State, { id, closure }: Item): string {
  const notes = [
    state.worn.get(id) && "worn",
    state.on.get(id) && "on",
    closure && !state.open.get(id) && "shut",
  ].filter(Boolean);
  return notes.length > 0 ? ` (${notes.join(", ")})` : "";
}

/** A line for each thing, with what is in a bag set in beneath it. */
function belongings(state: State, holder: Id, indent: string): string[] {
  const items = state.itemsIn(holder);
  const isPlain = (item: Item): boolean => !containerOf(item) && conditionOf(state, item) === "";
  return [
    ...heapsOf(items.filter(isPlain)).map(({ name }) => indent + name),
    ...items
      .filter((item) => !isPlain(item))
      .flatMap((item) => [
        indent + item.indefiniteName + conditionOf(state, item),
        ...(showsContents(state, item) ? belongings(state, item.id, `${indent}  `) : []),
      ]),
  ];
}

export function describeInventory(state: State): Paragraph[] {
  const lines = belongings(state, state.player.id, "\n  ");
  const own = lines.length === 0 ? "You are empty-handed." : `You are carrying:${lines.join("")}`;
  const fellows = state.world.adventurers.filter((one) => one !== state.player && state.joined.get(one.id));
  const theirs = fellows.map((fellow) => contentsOf(state, fellow));
  const more = choose(state, state.world.spec.inventory);
  return [paragraph("listing", own), ...sentences("listing", [more, ...theirs])];
}

/** What a lid that a script has opened turns out to have been hiding. */
export function tellRevealed(state: State, { target, open }: EventOf<"swung">): string | undefined {
  const holder = state.world.entity(target);
  const isHere = open && holder instanceof Thing && !holder.drive && state.roomOf(target) === state.room.id;
  return isHere ? contentsOf(state, holder) : undefined;
}
