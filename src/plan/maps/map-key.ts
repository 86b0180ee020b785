import { staysOpen } from "../../rules/mechanisms.ts";
import { isDark } from "../../rules/reach.ts";
import type { State } from "../../rules/state.ts";
import type { Room } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { Door, Fixture } from "../../world/thing.ts";
import { caption } from "./caption.ts";
import {
  isMechanism,
  type KnownGate,
  type KnownMechanism,
  sightsIn,
  type Workings,
  workingsNear,
} from "./workings.ts";

/** The letters that a text map has no other use for, in either case. */
const LETTERS = "ACFGHJKMNPQRTUXYZ";
const NUMERALS = "1234567890";
/** For whatever there are no signs left for. */
const SPARE = "%";
export const PATROL_SIGN = "W";
export const THING_SIGN = "$";

export interface KeyEntry {
  /** What stands for it on a text map. */
  readonly sign: string;
  readonly text: string;
}

/** The machinery near the player, in words, and the signs that a text map has for it. */
export class MapKey {
  readonly workings: Workings;
  private readonly rooms: readonly Room[];
  private readonly gateNames: readonly string[];
  private readonly letters: ReadonlyMap<string, string | undefined>;
  private readonly numerals: ReadonlyMap<Id, string | undefined>;

  constructor(
    private readonly state: State,
    known: Workings,
  ) {
    this.workings = workingsNear(state, known);
    this.rooms = [...new Map(this.workings.mechanisms.map(({ room }) => [room.id, room])).values()];
    this.gateNames = [...new Set(this.workings.gates.map(({ door }) => door.name))];
    this.letters = gateLetters(state);
    this.numerals = roomNumerals(state, this.rooms);
  }

  signOfRoom(id: Id): string | undefined {
    return this.numerals.has(id) ? (this.numerals.get(id) ?? SPARE) : undefined;
  }

  /** The names of what else a room holds. A world without machinery has a plain map, as it had when released. */
  thingsIn({ id, spec }: Room): string[] {
    const { state } = this;
    if (state.world.driven.length === 0 || isDark(state, id)) return [];
    return sightsIn(state, id)
      .filter((one) => !isMechanism(one) && !(spec.landmark && one instanceof Fixture))
      .map(({ name }) => name);
  }

  /** A capital letter while it is shut, and a small one while it is open. */
  signOfGate(room: Id, word: string): string | undefined {
    const gate = this.workings.gates.find((one) => one.room.id === room && one.word === word);
    const letter = gate && this.letterOf(gate.door.name);
    return gate?.isOpen ? letter?.toLowerCase() : letter;
  }

  private letterOf(name: string): string {
    return this.letters.get(name) ?? SPARE;
  }

  get entries(): KeyEntry[] {
    const { mechanisms, gates, patrols } = this.workings;
    const entries = [
      ...this.rooms.map(({ id, name }) => ({
        sign: this.signOfRoom(id) ?? SPARE,
        text: `${name}: ${mechanisms
          .filter(({ room }) => room.id === id)
          .map(tellMechanism)
          .join("; ")}.`,
      })),
      ...this.gateNames.map((name) => ({
        sign: this.letterOf(name),
        text: `${name}: ${tellGates(gates.filter(({ door }) => door.name === name))}.`,
      })),
      ...patrols.map(({ actor, room, dueIn, next }) => {
        const when =
          dueIn === 0
            ? "in"
            : `out of sight, and due after ${dueIn === 1 ? "one turn" : `${dueIn} turns`} in`;
        const way = room.passages.find(({ to }) => to === next)?.word;
        return {
          sign: PATROL_SIGN,
          text: `${actor.name}: ${when} ${room.name}${way ? `, and then going ${way}` : ""}.`,
        };
      }),
      ...this.tellBeams(),
    ];
    return entries.map(({ sign, text }) => ({ sign, text: caption(text) }));
  }

  private tellBeams(): KeyEntry[] {
    const { world } = this.state;
    const { beams } = this.workings;
    return [...new Set(beams.map(({ beacon }) => beacon))].map((beacon) => {
      // A room that it runs straight through is on the drawing, and follows from the one before.
      const spans = beams
        .filter((span) => span.beacon === beacon)
        .filter(({ leaves, isLast }, index, all) => isLast || leaves !== all[index - 1]?.leaves);
      const steps = spans.map(
        ({ room, leaves, isLast }) =>
          `${isLast ? "stopping " : ""}${leaves} ${isLast ? "in" : "from"} ${world.room(room).name}`,
      );
      return { sign: "= !", text: `the beam, as far as you know it: ${steps.join(", ")}.` };
    });
  }
}

/** Those of some things that belong to a room that the player has been in, in the order of finding. */
function asFound<T>(state: State, things: readonly T[], roomsOf: (thing: T) => readonly unknown[]): T[] {
  return [...state.visited.changed.keys()].flatMap((room) =>
    things.filter((one) => roomsOf(one).includes(room)),
  );
}

/** A kind of gate keeps its letter. Only when they run out is that of one that has opened for good used again. */
function gateLetters(state: State): Map<string, string | undefined> {
  const doors = state.world.driven.filter((one) => one instanceof Door);
  const names = [...new Set(asFound(state, doors, ({ spec }) => spec.between).map(({ name }) => name))];
  const isFreed = (_: string, index: number): boolean =>
    doors.every((door) => door.name !== names[index] || staysOpen(state, door));
  const letters = [...LETTERS, ...[...LETTERS].filter(isFreed)];
  return new Map(names.map((name, index) => [name, letters[index]]));
}

/** A room keeps its numeral within its wing. One that a mechanism has been moved to, or in another wing, has a spare. */
function roomNumerals(state: State, rooms: readonly Room[]): Map<Id, string | undefined> {
  const { world } = state;
  const own = asFound(state, world.listed.filter(isMechanism), ({ spec }) => [spec.start])
    .map(({ spec }) => spec.start ?? "")
    .filter((id) => world.room(id).spec.region === state.room.spec.region);
  const ids = rooms.map(({ id }) => id);
  const order = [...new Set(own)];
  const spare = [...NUMERALS].filter((_, index) => !ids.includes(order[index] ?? ""));
  return new Map(ids.map((id) => [id, (order.includes(id) && NUMERALS[order.indexOf(id)]) || spare.pop()]));
}

function tellMechanism({ thing, setting, works }: KnownMechanism): string {
  return `${thing.name}${setting ? ` (${setting})` : ""}${works.length > 0 ? `, which works the ${works.join(", ")}` : ""}`;
}

function tellGates(sides: readonly KnownGate[]): string {
  // A gate is named from one side only, but a fold's two ends are far apart.
  const isNamed = ({ door, room, word }: KnownGate, index: number): boolean =>
    room.passagesFor(word)[0]?.kind === "fold" || sides.findIndex((one) => one.door === door) === index;
  const where = (open: boolean): string[] => {
    const places = sides
      .filter(isNamed)
      .filter(({ isOpen }) => isOpen === open)
      .map(({ room, word }) => `${word} of ${room.name}`);
    return places.length === 0 ? [] : [`${open ? "passable" : "blocked"} ${places.join(", ")}`];
  };
  return [...where(true), ...where(false)].join("; ");
}
