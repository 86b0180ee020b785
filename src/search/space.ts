import type { Command } from "../rules/command.ts";
import type { Fact, Value } from "../rules/ledger.ts";
import { playTurn } from "../rules/play.ts";
import { State } from "../rules/state.ts";
import { MAX_STEPS_PER_COMMAND } from "../rules/turn.ts";
import { Actor, Character } from "../world/actor.ts";
import type { Ending } from "../world/quest.ts";
import type { Id } from "../world/script.ts";
import { Item } from "../world/thing.ts";
import type { World } from "../world/world.ts";
import { findBurdens } from "./burdens.ts";
import { likelihoodIn } from "./likely.ts";
import { movesOf } from "./moves.ts";
import { Relevance } from "./relevance.ts";
import type { Scripts } from "./scripts.ts";

/** A move costs one step more for every so many facts, awards, doors and machines that a turn goes through. */
const PARTS_PER_STEP = 60;

const TIME = ["tally", "lingers"];

/** All the states that are alike in what matters. */
export interface Position {
  /** The numbers of its facts. */
  readonly key: string;
  readonly room: Id;
  readonly ending?: Ending;
  /** Absent until they have been tried. */
  likely?: readonly SearchMove[];
  unlikely?: readonly SearchMove[];
}

export interface SearchMove {
  readonly command: Command;
  readonly to: Position;
}

/** The positions of a world, found by playing its rules. Every search of it shares them, and one count of steps. */
export class SearchSpace {
  readonly world: World;
  /** The work done so far. Time and memory both go by it. */
  steps = 0;
  /** False if a search that runs out of positions has not thereby tried everything. */
  isExact: boolean;
  readonly burdens: ReadonlySet<Id>;
  private readonly relevance: Relevance;
  private readonly isLikely: (command: Command, state: State) => boolean;
  private readonly state: State;
  private readonly positions = new Map<string, Position>();
  private readonly facts: Fact[] = [];
  /** For each fact, a number that it shares with those that are no news beside it. */
  private readonly kinds: number[] = [];
  private readonly numbers = new Map<string, Map<Id, Map<Value, number>>>();
  /** After so many turns, every patrol is back where it began. */
  private readonly period: number;
  private readonly partsPerTurn: number;
  private current?: Position;

  constructor(scripts: Scripts) {
    const { world } = scripts;
    this.world = world;
    this.relevance = new Relevance(scripts);
    this.burdens = findBurdens(this.relevance);
    this.isLikely = likelihoodIn(this.relevance);
    this.isExact = !this.relevance.omitsWanderer;
    this.state = new State(world);
    const rounds = world.patrollers.flatMap((one) =>
      one instanceof Character && this.relevance.has("thing", one.id) ? (one.spec.round?.length ?? 1) : [],
    );
    this.period = [...new Set(rounds)].reduce((product, length) => product * length, 1);
    const { awards, driven, restless, spec } = world;
    this.partsPerTurn = awards.length + driven.length + restless.length + (spec.endings?.length ?? 0);
  }

  /** As much of a fact as matters, or undefined if none of it does. */
  private essence(column: string, id: Id, value: Value): Value | undefined {
    const { relevance } = this;
    const kept = (matters: boolean): Value | undefined => (matters ? value : undefined);
    switch (column) {
      case "spoken":
      case "doused":
        return undefined;
      case "role":
        return value;
      case "tally":
        if (id === "score") return undefined;
        if (id === "draws") return kept(relevance.has("chance"));
        return relevance.has("lingering") ? value : Number(value) % this.period || undefined;
      case "lingers":
        return kept(relevance.has("lingering") && Number(value) > this.state.turn);
      case "counter":
        return relevance.has(column, id)
          ? Math.min(Number(value), relevance.ceilings.get(id) ?? 0)
          : undefined;
      case "awarded":
        return kept(relevance.has("award", id));
      case "timer":
      case "visited":
      case "dropped":
      case "open":
      case "machine":
        return kept(relevance.has(column, id));
      default:
        return kept(relevance.has("thing", id));
    }
  }

  private numberOf(column: string, id: Id, value: Value): number {
    const ids = this.numbers.get(column) ?? new Map<Id, Map<Value, number>>();
    const values = ids.get(id) ?? new Map<Value, number>();
    const known = values.get(value);
    if (known !== undefined) return known;
    const number = this.facts.push([column, id, value]) - 1;
    this.numbers.set(column, ids.set(id, values.set(value, number)));
    const isAside =
      column === "place" && this.world.entity(id) instanceof Item && this.world.isRoom(`${value}`);
    const isTime = id === "draws" || (TIME.includes(column) && this.relevance.has("lingering"));
    this.kinds[number] = number;
    if ((isAside || isTime) && value !== "") this.kinds[number] = this.numberOf(column, id, "");
    return number;
  }

  private capture(): Position {
    const { state } = this;
    const numbers: number[] = [];
    const facts = state.facts();
    for (const [column, id, value] of facts) {
      const kept = this.essence(column, id, value);
      if (kept !== undefined) numbers.push(this.numberOf(column, id, kept));
    }
    this.steps += facts.length / PARTS_PER_STEP;
    const key = numbers.sort((one, other) => one - other).join();
    let position = this.positions.get(key);
    if (!position) {
      position = { key, room: state.room.id, ending: state.ending, likely: undefined, unlikely: undefined };
      this.positions.set(key, position);
    }
    return position;
  }

  positionOf(state: State): Position {
    this.state.restore(state.facts());
    this.current = undefined;
    return this.capture();
  }

  /** A state that stands for the position, until another is asked for. It must be left as it is. */
  stateAt(position: Position): State {
    if (position !== this.current)
      this.state.restore(numbersOf(position).map((one) => this.facts[one] as Fact));
    this.current = position;
    return this.state;
  }

  /** Its facts, without telling apart the rooms that an item may be left in, or one moment from another. */
  featuresOf(position: Position): number[] {
    return numbersOf(position).map((one) => this.kinds[one] as number);
  }

  /** Whether nothing has changed but the time, any counts, and where people are. */
  isWalk(from: Position, to: Position): boolean {
    const rest = (position: Position): string =>
      numbersOf(position)
        .filter((number) => {
          const [column, id] = this.facts[number] as Fact;
          return !(
            [...TIME, "timer", "counter"].includes(column) ||
            (column === "place" && this.world.entity(id) instanceof Actor)
          );
        })
        .join();
    return rest(from) === rest(to);
  }

  /** Undefined if the command is refused. */
  after(position: Position, command: Command): Position | undefined {
    const state = this.stateAt(position);
    this.steps += 1 + (this.partsPerTurn + state.room.passages.length / 4) / PARTS_PER_STEP;
    return state.supposing(() => {
      const { accepted, events } = playTurn(state, command);
      this.steps += events.length / PARTS_PER_STEP;
      const [event] = events;
      if (event?.type !== "runaway") return accepted ? this.capture() : undefined;
      this.steps += MAX_STEPS_PER_COMMAND / 10;
      // What stopped the turn may be a script that is not being followed.
      if (this.world.entity(event.source)) this.isExact = false;
      return undefined;
    });
  }

  /** Undefined if they cannot all be tried before the count of steps comes to `limit`. */
  movesFrom(
    position: Position,
    limit: number,
    sort?: "likely" | "unlikely",
  ): readonly SearchMove[] | undefined {
    if (!sort) {
      const likely = this.movesFrom(position, limit, "likely");
      const unlikely = this.movesFrom(position, limit, "unlikely");
      return likely && unlikely && [...likely, ...unlikely];
    }
    if (position[sort] || position.ending) return position[sort] ?? [];
    const moves = new Map<Position, SearchMove>();
    for (const command of movesOf(this.stateAt(position), this.relevance, this.burdens)) {
      if (this.steps >= limit) return undefined;
      if (this.isLikely(command, this.state) !== (sort === "likely")) continue;
      const to = this.after(position, command);
      if (to && to !== position && !moves.has(to)) moves.set(to, { command, to });
    }
    position[sort] = [...moves.values()];
    return position[sort];
  }
}

function numbersOf({ key }: Position): number[] {
  return key === "" ? [] : key.split(",").map(Number);
}
