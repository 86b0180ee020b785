import { choose } from "../rules/conditions.ts";
import { isDark, showsContents, visibleTo } from "../rules/reach.ts";
import type { State } from "../rules/state.ts";
import { Actor } from "../world/actor.ts";
import { RoomList } from "../world/atlas.ts";
import type { Compass } from "../world/direction.ts";
import { isMessage } from "../world/geography.ts";
import type { Detail, Passage, Room } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { Door, Fixture, Item, type Thing } from "../world/thing.ts";
import { cachedBy } from "./cached.ts";
import { describeEntity, describeRoom } from "./description.ts";
import { closureWord, describeWay, isNamedForRoom } from "./exits.ts";
import { the } from "./names.ts";
import { textOf } from "./paragraph.ts";
import { namesFrom, type Referent } from "./referent.ts";
import { exitsOf, spellingsOf, whereabouts } from "./ways.ts";
import { tokenise, type Words } from "./words.ts";

export type Pronoun = "it" | "them" | "him" | "her";

/** Everything that the meaning of a line depends on. */
export interface Situation {
  readonly state: State;
  readonly facing: Compass;
  /** The room that `back` means, when the last move was one that has no behind, such as a climb. */
  readonly cameFrom?: Id;
  /** The keys of the referents that each pronoun stands for. */
  readonly pronouns?: ReadonlyMap<Pronoun, readonly string[]>;
  /** What was in sight when something was last named. Anything else has been mentioned since. */
  readonly seenThen?: ReadonlySet<Id>;
  /** The words were called from another room, and cannot be passed on again. */
  readonly isCalled?: boolean;
}

const SELF = ["me", "myself", "self", "yourself"];
export const STAIRS = ["stairs", "staircase", "steps", "stairway"];

/** What can be named in one state of the game, by the player or by someone being given an order. */
export class ParserScope {
  readonly state: State;
  private seen?: (Thing | Actor)[];
  private sight?: Referent[];
  private known?: Referent[];
  private examined?: string;

  constructor(
    readonly situation: Situation,
    readonly actor: Id = situation.state.player.id,
  ) {
    this.state = situation.state;
  }

  get isOrder(): boolean {
    return this.actor !== this.state.player.id;
  }

  /** Things and actors in sight, then passages, then whatever the description mentions. */
  get nearby(): readonly Referent[] {
    const { state } = this;
    this.sight ??= [
      ...this.entities.map((entity) => entityReferent(state, entity)),
      ...exitsOf(state, state.room)
        .map((passage) => wayReferent(state, passage))
        .filter((way) => way !== undefined),
      ...(isDark(state, state.room.id) ? [] : (state.room.spec.details ?? []).map(detailReferent)),
    ];
    return this.sight;
  }

  get entities(): readonly (Thing | Actor)[] {
    this.seen ??= visibleTo(this.state, this.state.player.id);
    return this.seen;
  }

  /** Whether these words would be read, together, by looking round and examining all that is in sight. */
  isInProse(words: Words): boolean {
    const { state } = this;
    this.examined ??= [
      textOf(describeRoom(state, { full: true })),
      ...this.nearby.map(
        ({ id, text }) => choose(state, text, state.room.id) ?? textOf(describeEntity(state, id)),
      ),
    ]
      .map((text) => ` ${tokenise(text).join(" ")} `)
      .join("|");
    return this.examined.includes(` ${words.join(" ")} `);
  }

  get held(): Referent[] {
    return this.nearby.filter((one) => this.holds(one));
  }

  /** The actors here, but for the one who is acting. */
  get company(): Referent[] {
    return this.nearby.filter(({ entity }) => entity instanceof Actor && entity.id !== this.actor);
  }

  holds({ entity }: Referent): boolean {
    return entity !== undefined && this.state.place.get(entity.id) === this.actor;
  }

  /** The group objects that are still in pieces. */
  get wholes(): Referent[] {
    const unmade = this.state.world.groups.filter(({ id }) => this.state.place.get(id) === null);
    return unmade.map((whole) => entityReferent(this.state, whole));
  }

  /** The adventurers who can be played, wherever they are. */
  get fellows(): Referent[] {
    const joined = this.state.world.adventurers.filter(({ id }) => this.state.joined.get(id));
    return joined.map((adventurer) => entityReferent(this.state, adventurer));
  }

  /** Those of them who are in another room, and can be called to. */
  get fellowsAfar(): Referent[] {
    const { state, situation } = this;
    const isAfar = ({ id }: Referent): boolean => ![null, state.room.id].includes(state.roomOf(id));
    return this.isOrder || situation.isCalled ? [] : this.fellows.filter(isAfar);
  }

  /** Visited rooms, the latest first. Each also answers to the notable things in it. */
  get places(): readonly Referent[] {
    this.known ??= this.latestPlaces(this.state.visited.changed.size);
    return this.known;
  }

  latestPlaces(count: number): Referent[] {
    const { state } = this;
    const rooms = [...state.visited.changed.keys()].slice(-count).map((id) => state.world.room(id));
    return rooms
      .filter(({ spec }) => !isMessage(spec))
      .reverse()
      .flatMap((room) => placeReferents(state, room));
  }
}

export function entityReferent(state: State, entity: Thing | Actor): Referent {
  const { id, name, spec } = entity;
  const texts = [name, ...(spec.aliases ?? []), ...(id === state.player.id ? SELF : [])];
  const look =
    entity instanceof Item || entity instanceof Fixture || entity instanceof Door
      ? entity.spec.look
      : undefined;
  const marks = look?.marks?.length === 1 ? look.marks.flatMap(({ colour, emblem }) => [colour, emblem]) : [];
  const title = the(state, id);
  if (entity instanceof Item && entity.hasTag("treasure")) texts.push("treasure");
  if (!(entity instanceof Door))
    return { kind: "entity", id, title, entity, names: namesFrom(texts), adjectives: marks };

  const way = exitsOf(state, state.room).find(({ door }) => door === id)?.word;
  const condition = closureWord(state, entity);
  const closed = condition === "open" ? [] : ["shut", "closed"];
  return {
    kind: "entity",
    id,
    title: way === undefined ? title : `${title} ${whereabouts(way)}`,
    entity,
    names: namesFrom([...texts, "door"]),
    adjectives: [...marks, condition, ...closed, ...(way === undefined ? [] : wordsForWay(way))],
  };
}

function wordsForWay(way: string): string[] {
  return [...spellingsOf(way), ...tokenise(whereabouts(way)).slice(-1)];
}

function wayNames({ label, kind, mouth }: Passage): string[] {
  const mouths = mouth === undefined || mouth === "dark" ? [] : [mouth];
  const exit = mouth === "daylight" ? ["exit"] : [];
  return [...(label === undefined ? [] : [label]), ...(kind === "stairs" ? STAIRS : []), ...mouths, ...exit];
}

function wayReferent(state: State, passage: Passage): Referent | undefined {
  const names = wayNames(passage);
  if (names.length === 0) return undefined;
  return {
    kind: "way",
    id: passage.word,
    title: passage.label ?? `the stairs ${passage.word}`,
    names: namesFrom(names),
    adjectives: spellingsOf(passage.word),
    text: describeWay(state, passage.word),
  };
}

const detailReferent = cachedBy(({ names, text, responses }: Detail): Referent => {
  const [id = ""] = names;
  return { kind: "detail", id, title: `the ${id}`, names: namesFrom(names), text, responses };
});

export function roomReferent(state: State, { id, name, spec }: Room): Referent {
  const start = id === state.world.start ? ["start", "beginning", "entrance"] : [];
  return {
    kind: "place",
    id,
    title: the(state, id),
    names: namesFrom([name, ...(spec.aliases ?? []), ...start]),
  };
}

function placeReferents(state: State, room: Room): Referent[] {
  const place = (title: string, texts: readonly string[], sight?: Thing | Actor): Referent => ({
    kind: "place",
    id: room.id,
    title,
    names: namesFrom(texts),
    sight,
  });
  const locks = state.world.entities(room.doors).filter(({ id }) => state.locked.get(id));
  // A wanderer may have come since the player left, so only those with a fixed place are known to be there.
  const contents = state.contents(room.id).filter((one) => !(one instanceof Actor) || isSettled(state, one));
  const onShow = contents.flatMap((one) =>
    one instanceof Fixture && showsContents(state, one) ? state.itemsIn(one.id) : [],
  );
  const sights = isDark(state, room.id) ? [] : [...contents, ...onShow, ...locks];
  const flights = room.passages.filter(({ kind, label }) => kind === "stairs" && !label);
  // A level's regions share their names with its rooms, but a maze's wings are places in their own right.
  const wing = state.world.atlas instanceof RoomList ? undefined : room.spec.region;
  return [
    roomReferent(state, room),
    ...(wing ? [place(wing, [wing])] : []),
    ...sights.map((one) => place(one.definiteName, [one.name, ...(one.spec.aliases ?? [])], one)),
    ...flights.flatMap(({ word }) => [
      place("the stairs", STAIRS),
      place(
        `the stairs ${word}`,
        STAIRS.flatMap((name) => [`${name} ${word}`, `${word} ${name}`]),
      ),
    ]),
    ...room.passages.flatMap((passage) =>
      passage.label && !isNamedForRoom(state, passage) ? place(passage.label, wayNames(passage)) : [],
    ),
  ];
}

function isSettled(state: State, { id }: Actor): boolean {
  return state.joined.get(id) || !state.place.changed.has(id) || state.roomOf(id) === state.room.id;
}
