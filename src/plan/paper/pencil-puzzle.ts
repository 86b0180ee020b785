/**
 * A maze as it can be solved with a pencil, which cannot turn a dial back. The walls, stairs and folds are the maze's
 * own. A gate that starts shut has a key, which lies where something that works the gate stands, and opens it for good.
 * Keys are dealt only to rooms that can be reached without them, so the puzzle can always be solved.
 */
import { begin } from "../../rules/play.ts";
import { State } from "../../rules/state.ts";
import { type Compass, isCompass } from "../../world/direction.ts";
import type { Passage, Room } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import type { Door } from "../../world/thing.ts";
import type { World } from "../../world/world.ts";
import { homeOf, openersOf } from "./openers.ts";

/** A gap in a wall, from one of its two sides. */
export interface Gap {
  readonly side: Compass;
  readonly to: Id;
  readonly gate?: Door;
  /** Its door is bolted, so it leads only `out` of the room with the bolt. */
  readonly oneWay?: "out" | "in";
}

/** Stairs, or a fold. From any of its ends the pencil may jump to any other. */
export type Jump = { readonly room: Id; readonly word: string }[];

function isJump({ kind }: Passage): boolean {
  return kind === "stairs" || kind === "fold";
}

export class PencilPuzzle {
  readonly rooms: readonly Room[];
  readonly gaps = new Map<Id, Gap[]>();
  readonly jumps: Jump[] = [];
  /** Where the lantern's pieces are. */
  readonly stars: readonly Id[];
  readonly finish: { readonly room: Id; readonly side: Compass };
  /** The room of each gate's key. */
  readonly keys = new Map<Door, Id>();

  constructor(readonly world: World) {
    const state = new State(world);
    begin(state);
    this.rooms = [...world.rooms()];
    for (const room of this.rooms) {
      this.gaps.set(
        room.id,
        room.passages.flatMap((passage) => this.gapOf(room, passage, state)),
      );
      for (const passage of room.passages.filter(isJump)) this.addJump(room, passage);
    }
    const parts = world.groups.filter((group) => group.hasTag("quest")).flatMap((group) => group.parts);
    this.stars = [...new Set(parts.flatMap((part) => homeOf(world, part) ?? []))];
    const [finish] = this.rooms.flatMap(({ id, passages }) =>
      passages.flatMap(({ to, side }) => (side && world.ending(to) ? [{ room: id, side }] : [])),
    );
    if (!finish) throw new Error("A maze has a way out.");
    this.finish = finish;
    this.dealKeys();
  }

  private gapOf(room: Room, passage: Passage, state: State): Gap[] {
    const { word: side, to, kind } = passage;
    if (!isCompass(side) || (kind !== "corridor" && kind !== "door")) return [];
    const door = this.world.doorOf(passage);
    const lock = door?.closure.lock;
    if (!door || !lock || state.open.get(door.id)) return [{ side, to }];
    return [
      "bolt" in lock ? { side, to, oneWay: lock.bolt === room.id ? "out" : "in" } : { side, to, gate: door },
    ];
  }

  private addJump(room: Room, { word, to, arrives }: Passage): void {
    const ends = [
      { room: room.id, word },
      { room: to, word: arrives ?? (word === "up" ? "down" : "up") },
    ];
    const isIn = (jump: Jump, end: Jump[number]): boolean =>
      jump.some((one) => one.room === end.room && one.word === end.word);
    const known = this.jumps.filter((jump) => ends.some((end) => isIn(jump, end)));
    const [jump = [], ...others] = known;
    if (known.length === 0) this.jumps.push(jump);
    for (const other of others) this.jumps.splice(this.jumps.indexOf(other), 1);
    for (const end of [...others.flat(), ...ends]) if (!isIn(jump, end)) jump.push(end);
  }

  /** The rooms that can be reached, the nearest first, each with the room before it. */
  explore(from: Id, hasKey: (room: Id) => boolean): Map<Id, Id | undefined> {
    const reached = new Map<Id, Id | undefined>([[from, undefined]]);
    const isOpen = ({ gate, oneWay }: Gap): boolean => {
      const key = gate && this.keys.get(gate);
      return gate ? key !== undefined && hasKey(key) : oneWay !== "in";
    };
    for (const [room] of reached) {
      const steps = (this.gaps.get(room) ?? []).filter(isOpen).map(({ to }) => to);
      const ends = this.jumps.filter((jump) => jump.some((end) => end.room === room)).flat();
      for (const to of [...steps, ...ends.map((end) => end.room)])
        if (!reached.has(to)) reached.set(to, room);
    }
    return reached;
  }

  private dealKeys(): void {
    const { world, keys } = this;
    for (;;) {
      const reached = [...this.explore(world.start, () => true).keys()];
      const waiting = reached.flatMap((room) =>
        (this.gaps.get(room) ?? []).flatMap(({ gate }) => (gate && !keys.has(gate) ? [gate] : [])),
      );
      const [first] = waiting;
      if (!first) return;
      const dealt = keys.size;
      for (const gate of new Set(waiting)) {
        const key = this.hardest(openersOf(world, gate), reached);
        if (key) keys.set(gate, key);
      }
      if (keys.size > dealt) continue;
      // What opens the next gate is a person's whim, or a password, so it gets a plain key at the end of a far passage.
      const ends = reached.filter((room) => this.gaps.get(room)?.length === 1);
      keys.set(
        waiting.find((gate) => !gate.drive) ?? first,
        this.hardest(ends, reached) ?? reached.at(-1) ?? world.start,
      );
    }
  }

  /** Of those that can be reached, the furthest that has no key yet, or else the furthest. */
  private hardest(rooms: readonly Id[], reached: readonly Id[]): Id | undefined {
    const used = new Set([this.world.start, ...this.keys.values()]);
    const within = reached.filter((room) => rooms.includes(room));
    return within.findLast((room) => !used.has(room)) ?? within.at(-1);
  }
}
