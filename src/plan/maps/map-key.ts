import type { State } from "../../rules/state.ts";
import type { Room } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { caption } from "./caption.ts";
import { type KnownGate, type KnownMechanism, type Workings, workingsNear } from "./workings.ts";

/** The letters that a text map has no other use for, in either case. */
const LETTERS = "ACFGHJKMNPQRTUXYZ";
const NUMERALS = "1234567890";
/** For whatever there are no signs left for. */
const SPARE = "%";
export const PATROL_SIGN = "W";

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

  constructor(
    private readonly state: State,
    known: Workings,
  ) {
    this.workings = workingsNear(state, known);
    this.rooms = [...new Map(this.workings.mechanisms.map(({ room }) => [room.id, room])).values()];
    this.gateNames = [...new Set(this.workings.gates.map(({ door }) => door.name))];
  }

  signOfRoom(id: Id): string | undefined {
    const index = this.rooms.findIndex((room) => room.id === id);
    return index < 0 ? undefined : (NUMERALS[index] ?? SPARE);
  }

  /** A capital letter while it is shut, and a small one while it is open. */
  signOfGate(room: Id, word: string): string | undefined {
    const gate = this.workings.gates.find((one) => one.room.id === room && one.word === word);
    const letter = gate && this.letterOf(gate.door.name);
    return gate?.isOpen ? letter?.toLowerCase() : letter;
  }

  private letterOf(name: string): string {
    return LETTERS[this.gateNames.indexOf(name)] ?? SPARE;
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
