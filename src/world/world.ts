import { type Actor, Adventurer, Character } from "./actor.ts";
import type { RoomAtlas } from "./atlas.ts";
import type { Compass } from "./direction.ts";
import type { Entity } from "./entity.ts";
import { allTransitions } from "./machine.ts";
import type { Award, Ending, Errand, GoalVariant, HintVariant, Rank } from "./quest.ts";
import type { Passage, Room } from "./room.ts";
import type { Effect, Id, Prose, Timer } from "./script.ts";
import { Door, Item, Thing } from "./thing.ts";

/** What may differ from one world's maps to another's. */
export interface MapStyle {
  /** Every room is named, where otherwise only landmarks are. */
  readonly namesRooms?: boolean;
  /** A way that does not lead next door is winding, with a curve to its far end. Otherwise it is a one-way drop. */
  readonly joinsDistantRooms?: boolean;
  /** Each region has rooms of one scene, so the legend can name it by its colour. */
  readonly coloursRegions?: boolean;
}

export interface WorldSpec {
  /** Tells this world from every other. It seeds the state's hash and the characters' random stream. */
  readonly fingerprint: string;
  readonly title: string;
  readonly author?: string;
  readonly intro?: string;
  /** Follows the list of what the player carries. */
  readonly inventory?: string;
  /** One sentence, which may change as the quest goes on. */
  readonly goal: Prose<GoalVariant>;
  readonly atlas: RoomAtlas;
  readonly things?: readonly Thing[];
  /** The player starts as the first adventurer. Characters act in this order. */
  readonly actors: readonly Actor[];
  readonly facing?: Compass;
  /** Its rooms lie side by side in their cells, unless they are `places`: of any size, and joined only by their doorways. */
  readonly layout?: "places";
  readonly mapStyle?: MapStyle;
  readonly awards?: readonly Award[];
  readonly endings?: readonly Ending[];
  readonly ranks?: readonly Rank[];
  readonly errands?: readonly Errand[];
  /** The author's hints, for a world without errands. The first that applies is given. */
  readonly hints?: Prose<HintVariant>;
  /** The author's winning lines, as a player would type them. */
  readonly walkthrough?: readonly string[];
  /** The world's own words, in lower case, and what each stands for. */
  readonly synonyms?: ReadonlyMap<string, string>;
  /** The most items that an adventurer can hold, besides what is worn or in a bag. */
  readonly carryLimit?: number;
  /** The counters that text can print, and what each starts at. Any other starts at 0. */
  readonly counters?: ReadonlyMap<string, number>;
  readonly timers?: ReadonlyMap<Id, Timer>;
  /** The player's scripts, for the start of play and for the end of each turn. */
  readonly onStart?: readonly Effect[];
  readonly onTurn?: readonly Effect[];
}

/** Everything about a game that play cannot change. */
export class World {
  /** Every actor and thing, but for those that an atlas makes with their rooms. */
  readonly listed: readonly (Thing | Actor)[];
  readonly adventurers: readonly Adventurer[];
  readonly hero: Adventurer;
  readonly awards: readonly Award[];
  readonly maxScore: number;
  /** The items that can be assembled. */
  readonly groups: readonly Item[];
  /** The actors and things whose machines run every turn. */
  readonly restless: readonly Entity[];
  /** The characters who walk a round. */
  readonly patrollers: readonly Actor[];
  /** The doors and containers that a condition holds open. */
  readonly driven: readonly Thing[];
  /** The things and actors that can shine a beam. */
  readonly beacons: readonly Entity[];
  private readonly named = new Map<Id, Thing | Actor>();
  private readonly placed = new Map<Id, Id[]>();
  private readonly awardsById: ReadonlyMap<Id, Award>;

  constructor(readonly spec: WorldSpec) {
    this.listed = [...spec.actors, ...(spec.things ?? [])];
    for (const entity of this.listed) this.add(entity);
    this.adventurers = spec.actors.filter((actor) => actor instanceof Adventurer);
    const [hero] = this.adventurers;
    if (!hero) throw new Error("A world needs an adventurer.");
    this.hero = hero;
    this.awards = spec.awards ?? [];
    this.awardsById = new Map(this.awards.map((award) => [award.id, award]));
    this.maxScore = this.awards.reduce((sum, award) => sum + award.points, 0);
    this.groups = this.listed.filter(
      (entity): entity is Item => entity instanceof Item && entity.parts.length > 0,
    );
    this.restless = this.listed.filter(
      ({ spec: { machine } }) => machine && allTransitions(machine).some(({ on }) => on === "turn"),
    );
    this.patrollers = spec.actors.filter((actor) => actor instanceof Character && actor.spec.round);
    this.driven = this.listed.filter((one): one is Thing => one instanceof Thing && one.drive !== undefined);
    this.beacons = this.listed.filter(({ spec: { machine } }) =>
      Object.values(machine?.states ?? {}).some(({ shines }) => shines),
    );
  }

  private add(entity: Thing | Actor): void {
    this.named.set(entity.id, entity);
    const { start } = entity.spec;
    if (start === undefined) return;
    const neighbours = this.placed.get(start) ?? [];
    neighbours.push(entity.id);
    this.placed.set(start, neighbours);
  }

  get atlas(): RoomAtlas {
    return this.spec.atlas;
  }

  get start(): Id {
    return this.hero.spec.start ?? this.atlas.idAt(0);
  }

  isRoom(id: Id): boolean {
    return this.atlas.indexOf(id) >= 0;
  }

  /** For an id that is known to name a room. */
  room(id: Id): Room {
    const index = this.atlas.indexOf(id);
    if (index < 0) throw new RangeError(`There is no room called ${id}.`);
    return this.atlas.roomAt(index);
  }

  *rooms(): Generator<Room> {
    for (let index = 0; index < this.atlas.roomCount; index++) yield this.atlas.roomAt(index);
  }

  /** The thing or actor with this id. */
  entity(id: Id): Thing | Actor | undefined {
    return this.named.get(id) ?? this.atlas.furnishing(id);
  }

  doorOf({ door }: Pick<Passage, "door">): Door | undefined {
    const entity = door === undefined ? undefined : this.entity(door);
    return entity instanceof Door ? entity : undefined;
  }

  /** The things and actors with these ids, passing over any id that names neither. */
  entities(ids: readonly Id[]): (Thing | Actor)[] {
    return ids.map((id) => this.entity(id)).filter((entity) => entity !== undefined);
  }

  /** What a room, container or actor holds before play begins. */
  startingContents(holder: Id): readonly Id[] {
    const index = this.atlas.indexOf(holder);
    const furnishings = (index < 0 ? undefined : this.atlas.roomAt(index).spec.furnishings) ?? [];
    const placed = this.placed.get(holder);
    return placed ? [...placed, ...furnishings] : furnishings;
  }

  award(id: Id): Award | undefined {
    return this.awardsById.get(id);
  }

  ending(id: Id): Ending | undefined {
    return this.spec.endings?.find((ending) => ending.id === id);
  }
}
