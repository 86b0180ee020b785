import * as v from "valibot";
import type { Fact } from "../rules/ledger.ts";
import { passageFor } from "../rules/passages.ts";
import { State } from "../rules/state.ts";
import { Actor } from "../world/actor.ts";
import { COMPASS, type Compass, isCompass } from "../world/direction.ts";
import { FORCED } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { Item } from "../world/thing.ts";
import type { World } from "../world/world.ts";
import { checkFacts, named, unknown } from "./facts.ts";
import { Problems, quoted } from "./problems.ts";
import { type PlacedFact, RecordError } from "./record.ts";
import type { YamlPath } from "./save-yaml.ts";

export const FLAGS = ["joined", "open", "locked", "dropped", "worn", "on"] as const;

// The schema checks shapes alone. Whether a value makes sense in the world is for `checkFacts`.
export const ONE_VALUE = v.nullable(v.string("This should be one value, and not a list or a table."));
const NOT_A_TABLE =
  'This should hold entries such as "name: value", one a line, with a space after the colon.';

function table<Value extends v.GenericSchema>(value: Value) {
  const key = v.string("This entry needs a name before its colon.");
  return v.nullable(v.map(key, value, NOT_A_TABLE), () => new Map());
}

/** A table whose names are known. */
export function fields<Fields extends v.GenericSchema<Record<string, unknown>, unknown>>(object: Fields) {
  return v.pipe(
    table(v.unknown()),
    v.transform((entries) => Object.fromEntries(entries)),
    object,
  );
}

const TEXT = v.optional(ONE_VALUE);
const NUMBER = v.pipe(
  ONE_VALUE,
  v.transform((text) => (text !== null && /^-?\d+$/.test(text) ? Number(text) : text)),
);
const FLAG = v.optional(
  v.pipe(
    ONE_VALUE,
    v.transform((text) => (/^(true|yes|false|no)$/i.test(text ?? "") ? /^[ty]/i.test(text ?? "") : text)),
  ),
);
/** A lone value counts as a list of one. */
const IDS = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((value) => (value === null ? [] : [value].flat())),
    v.array(v.string("This should be an id.")),
  ),
);
const COUNTS = v.optional(table(NUMBER));

const ENTITY_FIELDS = {
  room: TEXT,
  in: TEXT,
  state: TEXT,
  following: TEXT,
  carrying: IDS,
  joined: FLAG,
  open: FLAG,
  locked: FLAG,
  dropped: FLAG,
  worn: FLAG,
  on: FLAG,
};
const ENTITY = fields(v.looseObject(ENTITY_FIELDS));

const STATE_FIELDS = {
  player: TEXT,
  ending: TEXT,
  facing: TEXT,
  turn: v.optional(NUMBER),
  score: v.optional(NUMBER),
  draws: v.optional(NUMBER),
  actors: v.optional(table(ENTITY)),
  things: v.optional(table(ENTITY)),
  visited: IDS,
  doused: IDS,
  awarded: IDS,
  counters: COUNTS,
  timers: COUNTS,
  lingers: COUNTS,
  spoken: COUNTS,
};
export const STATE = fields(v.looseObject(STATE_FIELDS));

export type SavedState = v.InferOutput<typeof STATE>;

/** The rules' column for each name in a save that stands for one. */
const ENTITY_COLUMNS = [
  ["room", "place"],
  ["in", "place"],
  ["state", "machine"],
  ["following", "leader"],
  ...FLAGS.map((flag) => [flag, flag] as const),
] as const;
const STATE_COLUMNS = [
  ["player", "role"],
  ["ending", "role"],
  ["turn", "tally"],
  ["score", "tally"],
  ["draws", "tally"],
] as const;
const COUNT_COLUMNS = [
  ["counters", "counter"],
  ["timers", "timer"],
  ["lingers", "lingers"],
  ["spoken", "spoken"],
] as const;

/** Finding a line means searching the file, so it is left until there is something wrong to cite. */
class StatedFact implements PlacedFact {
  constructor(
    readonly fact: Fact,
    private readonly path: YamlPath,
    private readonly lineOf: (path: YamlPath) => number,
  ) {}

  get line(): number {
    return this.lineOf(this.path);
  }
}

/** Gathers the facts that a save's `state` gives. */
class StateReader {
  readonly problems = new Problems();
  private readonly facts: PlacedFact[] = [];
  /** For each thing on someone's list: who has it. */
  private readonly carried = new Map<Id, PlacedFact>();
  private readonly carriers = new Map<Id, YamlPath>();

  constructor(
    private readonly world: World,
    private readonly lineOf: (path: YamlPath) => number,
  ) {}

  private stated(path: YamlPath, ...fact: Fact): PlacedFact {
    return new StatedFact(fact, path, this.lineOf);
  }

  complain(path: YamlPath, message: string): void {
    this.problems.error({ file: "", line: this.lineOf(path) }, message);
  }

  private checkNames(path: YamlPath, given: object, known: object): void {
    for (const name of Object.keys(given).filter((one) => !Object.hasOwn(known, one)))
      this.complain([...path, name], unknown("entry", name, named(Object.keys(known))));
  }

  read(state: SavedState): PlacedFact[] {
    const { facts } = this;
    this.checkNames([], state, STATE_FIELDS);
    for (const [name, column] of STATE_COLUMNS) {
      const value = state[name];
      if (value !== undefined) facts.push(this.stated([name], column, name, value));
    }
    for (const name of ["actors", "things"] as const)
      for (const [id, entity] of state[name] ?? []) this.readEntity([name, id], id, entity);
    for (const name of ["visited", "doused", "awarded"] as const)
      for (const [index, id] of (state[name] ?? []).entries())
        facts.push(this.stated([name, index], name, id, true));
    for (const [name, column] of COUNT_COLUMNS)
      for (const [id, count] of state[name] ?? []) facts.push(this.stated([name, id], column, id, count));
    return this.withLoads();
  }

  private readEntity(path: YamlPath, id: Id, entity: v.InferOutput<typeof ENTITY>): void {
    if (!this.world.entity(id)) {
      // One fact is enough to have the id complained of.
      this.facts.push(this.stated(path, "place", id, null));
      return;
    }
    this.checkNames(path, entity, ENTITY_FIELDS);
    for (const [name, column] of ENTITY_COLUMNS) {
      const value = entity[name];
      if (value !== undefined) this.facts.push(this.stated([...path, name], column, id, value));
    }
    if (entity.carrying) this.readLoad([...path, "carrying"], id, entity.carrying);
  }

  private readLoad(path: YamlPath, carrier: Id, load: readonly Id[]): void {
    this.carriers.set(carrier, path);
    for (const [index, id] of load.entries()) {
      const other = this.carried.get(id);
      if (other && other.fact[2] !== carrier) {
        const twice = `${quoted(id)} is also carried by ${quoted(String(other.fact[2]))}, on line ${other.line}`;
        this.complain([...path, index], `${twice}. Take it off one list.`);
      }
      this.carried.set(id, this.stated([...path, index], "place", id, carrier));
    }
  }

  /** A list of what is carried has the last word. What began in someone's hands, and is on no list, is set down. */
  private withLoads(): PlacedFact[] {
    const facts = [...this.facts, ...this.carried.values()];
    const places = new Map(
      facts.filter(({ fact }) => fact[0] === "place").map(({ fact }) => [fact[1], fact[2]]),
    );
    for (const [carrier, path] of this.carriers) {
      const room = places.has(carrier) ? places.get(carrier) : this.world.entity(carrier)?.spec.start;
      for (const id of this.world.startingContents(carrier)) {
        if (!places.has(id)) facts.push(this.stated(path, "place", id, room ?? null));
      }
    }
    return facts;
  }
}

/** Throws a RecordError with every fault. `line` is where the player's room is given. */
export function readState(
  world: World,
  state: SavedState,
  lineOf: (path: YamlPath) => number,
): { facts: Fact[]; facing: Compass; line: number } {
  const reader = new StateReader(world, (path) => lineOf(["state", ...path]));
  const facing = state.facing === undefined ? "north" : (state.facing ?? "").toLowerCase();
  if (!isCompass(facing)) reader.complain(["facing"], unknown("direction", facing, named(COMPASS)));
  const facts = checkFacts(world, reader.read(state), reader.problems);
  const line = lineOf(["state", "actors", state.player ?? world.hero.id, "room"]);
  return { facts, facing: isCompass(facing) ? facing : "north", line };
}

/** Makes an edited state one that play could go on from, or throws. `line` is where the player's room is given. */
export function tidyEdit(world: World, facts: readonly Fact[], line: number): Fact[] {
  const state = new State(world);
  state.restore(facts);
  const { player, room } = state;
  if (state.place.get(player.id) !== room.id && state.place.changed.has(player.id)) {
    const mend = `must be in a room, such as ${quoted(world.start)}`;
    throw new RecordError(line, `The player, ${quoted(player.id)}, ${mend}.`);
  }
  if (!state.ending && passageFor(state, player.id, room, FORCED)) {
    throw new RecordError(
      line,
      `Nobody can stay in ${quoted(room.id)}, which only sends its visitors on. Name another room.`,
    );
  }
  const fixed = state.contents(player.id).find((one) => !(one instanceof Item));
  if (fixed)
    throw new RecordError(line, `${quoted(fixed.id)} cannot be carried. Take it off the player's list.`);
  const opened = [...state.open.changed].filter(([, isOpen]) => isOpen);
  const shed = world.listed.filter(
    ({ id }) => state.worn.get(id) && !(world.entity(state.place.get(id) ?? "") instanceof Actor),
  );
  state.amend([
    ["visited", room.id, true],
    ["joined", player.id, true],
    ["leader", player.id, null],
    ...shed.map(({ id }): Fact => ["worn", id, false]),
    ...opened.map(([id]): Fact => ["locked", id, false]),
  ]);
  return state.facts();
}
