import { Actor, Adventurer } from "../world/actor.ts";
import type { MachineState } from "../world/machine.ts";
import type { Ending } from "../world/quest.ts";
import type { Room } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { Door, Item, Thing } from "../world/thing.ts";
import type { World } from "../world/world.ts";
import { Column, type Fact, Ledger, type Revision, type Value, Whereabouts } from "./ledger.ts";
import { Random } from "./random.ts";

/** Pins what commands mean, the order of a turn, and the hash. */
export const RULES_VERSION = 1;

/** How a game differs from its world's start. Only the rules write to it. */
export class State {
  private readonly ledger = new Ledger();

  /** The room, container or actor that holds each thing and actor; null when out of play. */
  readonly place = new Whereabouts(this.ledger, "place", (id) => this.world.entity(id)?.spec.start ?? null);
  readonly open = this.column<boolean>("open", (id) => this.thing(id)?.closure?.open ?? false);
  readonly locked = this.column<boolean>("locked", (id) => {
    const closure = this.thing(id)?.closure;
    return closure?.locked ?? closure?.lock !== undefined;
  });
  readonly worn = this.column<boolean>("worn", (id) => this.thing(id)?.spec.worn ?? false);
  /** What is switched on. */
  readonly on = this.column<boolean>("on", (id) => this.thing(id)?.spec.on ?? false);
  readonly machine = this.column<string>(
    "machine",
    (id) => this.world.entity(id)?.spec.machine?.initial ?? "",
  );
  readonly leader = this.column<Id | null>("leader", () => null);
  readonly joined = this.column<boolean>("joined", (id) => this.startsJoined(id));
  readonly visited = this.column<boolean>("visited", () => false);
  /** Visited rooms whose lamps have been put out again. */
  readonly doused = this.column<boolean>("doused", () => false);
  readonly awarded = this.column<boolean>("awarded", () => false);
  /** Items that an adventurer set down on purpose, which walking over does not pick up again. */
  readonly dropped = this.column<boolean>("dropped", () => false);
  readonly counter = this.column<number>("counter", (name) => this.world.spec.counters?.get(name) ?? 0);
  /** The turns that each running timer has left. */
  readonly timer = this.column<number | null>("timer", () => null);
  /** The turn until which each wanderer stays put, so that it can be met. */
  readonly lingers = this.column<number>("lingers", () => 0);
  /** How many times each speaker has had lines to choose from. */
  readonly spoken = this.column<number>("spoken", () => 0);
  private readonly tally = this.column<number>("tally", () => 0);
  private readonly role = this.column<Id | null>("role", (key) =>
    key === "player" ? this.world.hero.id : null,
  );
  /** The player's room is asked for dozens of times in a turn. */
  private lastRoom?: Room;

  constructor(readonly world: World) {
    this.ledger.digest.toggle(world.spec.fingerprint);
  }

  private column<T extends Value>(name: string, initial: (id: Id) => T): Column<T> {
    return new Column(this.ledger, name, initial);
  }

  private thing(id: Id): Thing | undefined {
    const entity = this.world.entity(id);
    return entity instanceof Thing ? entity : undefined;
  }

  private startsJoined(id: Id): boolean {
    const entity = this.world.entity(id);
    return entity instanceof Adventurer && !entity.spec.lost;
  }

  get hash(): string {
    return this.ledger.hash;
  }

  /** A point that `rollBack` can return to. */
  mark(): number {
    return this.ledger.mark();
  }

  rollBack(mark: number): void {
    this.ledger.rollBack(mark);
  }

  /** Puts the changes since a mark beyond `rollBack`, and hands them over to be kept elsewhere. */
  settle(mark: number): Revision[] {
    return this.ledger.settle(mark);
  }

  /** All that differs from the world's start. */
  facts(): Fact[] {
    return [...this.ledger.columns].flatMap(([name, { changed }]) =>
      [...changed].map(([id, value]): Fact => [name, id, value]),
    );
  }

  /** Makes these facts so, outside the rules and between turns. They are taken on trust. */
  amend(facts: Iterable<Fact>): void {
    for (const [column, id, value] of facts) this.ledger.columns.get(column)?.write(id, value);
  }

  /** Becomes the state that has these facts and no others. */
  restore(facts: readonly Fact[]): void {
    for (const column of this.ledger.columns.values()) column.clear();
    this.amend(facts);
  }

  /** Runs `experiment` as if on a copy: whatever it changes is put back. */
  supposing<T>(experiment: () => T): T {
    const mark = this.mark();
    try {
      return experiment();
    } finally {
      this.rollBack(mark);
    }
  }

  get turn(): number {
    return this.tally.get("turn");
  }

  set turn(turn: number) {
    this.tally.set("turn", turn);
  }

  get score(): number {
    return this.tally.get("score");
  }

  set score(score: number) {
    this.tally.set("score", score);
  }

  get player(): Adventurer {
    const entity = this.world.entity(this.role.get("player") ?? "");
    return entity instanceof Adventurer ? entity : this.world.hero;
  }

  playAs(adventurer: Id): void {
    this.role.set("player", adventurer);
  }

  get ending(): Ending | undefined {
    const id = this.role.get("ending");
    return id === null ? undefined : this.world.ending(id);
  }

  set ending(ending: Ending | undefined) {
    this.role.set("ending", ending?.id ?? null);
  }

  /** The randomness of characters and scripts. Its whole state is the number of draws, so undo and saves cover it. */
  draw(): Random {
    const draws = this.tally.get("draws");
    this.tally.set("draws", draws + 1);
    return new Random(this.world.spec.fingerprint, `characters ${draws}`);
  }

  /** The player's room. */
  get room(): Room {
    const { id } = this.player;
    if (!this.lastRoom || this.lastRoom.id !== this.place.get(id))
      this.lastRoom = this.world.room(this.roomOf(id) ?? this.world.start);
    return this.lastRoom;
  }

  /** The room that this is, or is in, however deeply. A door counts as being in the first room it joins. */
  roomOf(id: Id): Id | null {
    const entity = this.world.entity(id);
    if (!entity) return this.world.isRoom(id) ? id : null;
    if (entity instanceof Door) return entity.spec.between[0];
    const place = this.place.get(id);
    return place === null ? null : this.roomOf(place);
  }

  /** Nothing that changes hands is still worn. */
  move(id: Id, to: Id | null): void {
    if (to !== this.place.get(id)) this.worn.set(id, false);
    this.place.set(id, to);
  }

  isInside(id: Id, holder: Id): boolean {
    const place = this.place.get(id);
    return place !== null && (place === holder || this.isInside(place, holder));
  }

  /** What a room, container or actor holds directly. Doors belong to no one room and are not listed. */
  contents(holder: Id): (Thing | Actor)[] {
    const { world, place } = this;
    const unmoved = world.startingContents(holder).filter((id) => !place.changed.has(id));
    return world.entities([...unmoved, ...place.movedInto(holder)]);
  }

  itemsIn(holder: Id): Item[] {
    return this.contents(holder).filter((entity) => entity instanceof Item);
  }

  actorsIn(room: Id): Actor[] {
    return this.contents(room).filter((entity) => entity instanceof Actor);
  }

  /** The state that this entity's machine is in. */
  machineStateOf(id: Id): MachineState | undefined {
    return this.world.entity(id)?.spec.machine?.states[this.machine.get(id)];
  }
}
