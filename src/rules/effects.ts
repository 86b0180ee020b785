import { Actor, Character } from "../world/actor.ts";
import {
  type Effect,
  type EffectKind,
  type EffectOf,
  type Id,
  type Lines,
  MAX_COUNT,
  type Ref,
  rowFor,
} from "../world/script.ts";
import { readCommand } from "./command.ts";
import { holds, type Roles, resolve, temptation, withCounts } from "./conditions.ts";
import { swing } from "./mechanisms.ts";
import { relocate, slip } from "./movement.ts";
import { canPassDoor, passagesOpenTo } from "./passages.ts";
import { Random } from "./random.ts";
import { findRoute, isTwoWay, type Route, type Search } from "./route.ts";
import { finish, grant } from "./scoring.ts";
import type { State } from "./state.ts";
import type { Turn } from "./turn.ts";

/** A character knows its way about this many rooms, which keeps its turn cheap in any world. */
const KNOWN_ROOMS = 150;

/** A script as it runs. */
interface ScriptRun {
  readonly turn: Turn;
  readonly state: State;
  readonly roles: Roles;
  readonly id: (ref: Ref) => Id;
}

type Handler<Kind extends EffectKind> = (effect: EffectOf<Kind>, run: ScriptRun) => void;

const HANDLERS: { readonly [Kind in EffectKind]: Handler<Kind> } = {
  say: (effect, run) => utter(run, "said", effect.say, effect),
  tell: (effect, run) => utter(run, "told", effect.tell, effect),
  guide: (_, { turn, roles, id }) => turn.emit({ type: "guided", source: roles.self, room: id("$here") }),
  move: ({ move: what, to }, { turn, id }) => move(turn, id(what), to === null ? null : id(to)),
  open: ({ open }, { turn, id }) => swing(turn, id(open), true),
  close: ({ close }, { turn, id }) => swing(turn, id(close), false),
  lock({ lock }, { turn, state, id }) {
    swing(turn, id(lock), false);
    state.locked.set(id(lock), true);
  },
  unlock: ({ unlock }, { state, id }) => state.locked.set(id(unlock), false),
  on: ({ on }, { state, id }) => state.on.set(id(on), true),
  off: ({ off }, { state, id }) => state.on.set(id(off), false),
  count: ({ count, by = 1 }, { state: { counter } }) =>
    counter.set(count, Math.min(Math.max(counter.get(count) + by, 0), MAX_COUNT)),
  set: ({ set, value }, { state }) => state.counter.set(set, value),
  do(effect, { turn, state, roles }) {
    const { chance } = effect;
    const goesAhead = holds(state, effect.if, roles) && (chance === undefined || state.draw().chance(chance));
    turn.run(goesAhead ? effect.do : effect.else, roles);
  },
  timer: ({ timer }, { state }) => state.timer.set(timer, state.world.spec.timers?.get(timer)?.turns ?? null),
  award: ({ award }, { turn, id }) => grant(turn, id(award)),
  signal: ({ signal, to }, { turn, roles, id }) =>
    turn.notify(id(to), { on: "signal", word: signal, ...roles }),
  join: ({ join: who }, { turn, id }) => join(turn, id(who)),
  end: ({ end }, { turn }) => finish(turn, end),
  command: byActor((self, effect, { turn, id }) => {
    const command = readCommand(effect.command, id);
    if (command) turn.attempt(self, command);
  }),
  wander: byActor((self, effect, { turn }) => wander(turn, self, effect.wander)),
  walk: byActor((self, { walk }, { turn, id }) => {
    const way = routeToward(turn, self.id, id(walk), (room) => self.frequents(room))?.passages[0]?.word;
    if (way !== undefined) turn.attempt(self, { verb: "go", way });
  }),
  snatch: byActor((self, _, { turn, state }) => {
    const item = temptation(state, self.id);
    if (item) turn.attempt(self, { verb: "take", target: item.id });
  }),
  stash: byActor((self, { stash }, { turn, state, id }) => {
    const target = id(stash);
    for (const item of state.itemsIn(self.id)) turn.attempt(self, { verb: "put", item: item.id, target });
  }),
  patrol: byActor((self, _, { turn }) => patrol(turn, self)),
  douse: ({ douse: where }, { turn, state, id }) => douse(turn, state.roomOf(id(where))),
  swap: byActor((self, { swap: item }, { turn, id }) => swap(turn, self, id(item))),
};

export function applyEffect(turn: Turn, effect: Effect, roles: Roles): void {
  const { state } = turn;
  const handler = rowFor(HANDLERS, effect) as Handler<EffectKind>;
  handler(effect, { turn, state, roles, id: (ref) => resolve(state, ref, roles) });
}

/** For an effect by which an actor issues ordinary commands. One that is refused simply does not happen. */
function byActor<One extends Effect>(
  handle: (self: Actor, effect: One, run: ScriptRun) => void,
): (effect: One, run: ScriptRun) => void {
  return (effect, run) => {
    const self = run.state.world.entity(run.roles.self);
    if (self instanceof Actor) handle(self, effect, run);
  };
}

function routeToward({ state }: Turn, actor: Id, target: Id, through?: Search["through"]): Route | undefined {
  const goal = state.roomOf(target);
  if (goal === null) return undefined;
  return findRoute(state, { actor, goals: [goal], maxRooms: KNOWN_ROOMS, by: isTwoWay, through });
}

function wander(turn: Turn, self: Actor, percent: number): void {
  const { state } = turn;
  const room = state.roomOf(self.id);
  if (room === null || state.turn <= state.lingers.get(self.id)) return;
  const exits = passagesOpenTo(state, self.id, state.world.room(room)).filter(
    (passage) =>
      isTwoWay(passage) && self.frequents(passage.to) && canPassDoor(state, self.id, room, passage),
  );
  const random = state.draw();
  if (exits.length > 0 && random.chance(percent))
    turn.attempt(self, { verb: "go", way: random.pick(exits).word });
}

/** The turn's number says where it should be, so the round needs no state of its own. */
function patrol(turn: Turn, self: Actor): void {
  const { state } = turn;
  const round = (self instanceof Character && self.spec.round) || [];
  const [from, to] = [state.roomOf(self.id), round[state.turn % round.length]];
  if (from === null || to === undefined || to === from) return;
  const passage = state.world.room(from).passages.find((one) => one.to === to);
  slip(turn, self, to, passage);
}

function douse(turn: Turn, room: Id | null): void {
  const { state } = turn;
  if (room === null || room === state.room.id || !state.visited.get(room) || state.doused.get(room)) return;
  state.doused.set(room, true);
  turn.emit({ type: "doused", room });
}

function swap(turn: Turn, self: Actor, item: Id): void {
  const { state } = turn;
  const room = state.roomOf(item);
  if (room === null || state.isInside(item, self.id)) return;
  if (state.roomOf(self.id) !== room) slip(turn, self, room);
  for (const { id } of state.itemsIn(self.id)) turn.attempt(self, { verb: "drop", target: id });
  state.dropped.set(item, false);
  move(turn, item, self.id);
}

function utter(
  { turn, state, roles, id }: ScriptRun,
  type: "said" | "told",
  written: Lines,
  { toward, afar, random }: Omit<EffectOf<"tell">, "tell">,
): void {
  const { self: source, actor, item } = roles;
  // Counted whether or not there are several lines, so that rewording never changes the hash.
  const count = state.spoken.get(source);
  state.spoken.set(source, count + 1);
  const route = toward === undefined ? undefined : routeToward(turn, source, id(toward));
  const room = afar ? null : state.roomOf(source);
  const lines = counted(state, written);
  // A stream apart from that of chance, so that a line for flavour changes nothing that happens.
  const choice = random
    ? new Random(state.world.spec.fingerprint, `${source} ${count} ${state.turn}`).below(MAX_COUNT)
    : count;
  turn.emit({ type, source, room, lines, turn: choice, actor, item, way: route?.passages[0]?.word });
}

/** Lines are told once the turn is over, with the counters as they stood when the effect ran. */
function counted(state: State, lines: Lines): Lines {
  if (typeof lines === "string") return withCounts(state, lines);
  return lines.map((line) =>
    typeof line === "string" ? withCounts(state, line) : { ...line, text: withCounts(state, line.text) },
  );
}

function move(turn: Turn, id: Id, to: Id | null): void {
  const { state } = turn;
  const entity = state.world.entity(id);
  if (entity instanceof Actor && to !== null && state.world.isRoom(to)) {
    relocate(turn, entity, to);
  } else if (entity && to !== id && !(to !== null && state.isInside(to, id))) {
    turn.emit({ type: "placed", item: id, from: state.place.get(id), to });
    state.move(id, to);
  }
}

function join(turn: Turn, actor: Id): void {
  if (turn.state.joined.get(actor)) return;
  turn.state.joined.set(actor, true);
  turn.emit({ type: "joined", actor });
}
