import { VERBS, type Verb } from "../rules/actions/index.ts";
import type { Command, CommandOf } from "../rules/command.ts";
import { declaredBy } from "../rules/own-verbs.ts";
import { isCarriedBy, visibleTo } from "../rules/reach.ts";
import type { State } from "../rules/state.ts";
import { Actor, Adventurer } from "../world/actor.ts";
import { allTransitions, type Trigger } from "../world/machine.ts";
import { FORCED } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { hasTrait, Item, Thing } from "../world/thing.ts";
import type { Relevance } from "./relevance.ts";

/** Said or asked about where a machine answers any word at all. */
const OTHER_WORDS = ["weather", "cheese", "umbrellas", "yesterday"];

/** What one actor has to hand that matters. */
interface Scene {
  readonly state: State;
  readonly relevance: Relevance;
  readonly burdens: ReadonlySet<Id>;
  readonly actor: Actor;
  readonly seen: readonly (Thing | Actor)[];
}

type Moves<V extends Verb> = (scene: Scene) => Iterable<Omit<CommandOf<V>, "verb">>;

function targets({ seen }: Scene, fits: (one: Thing | Actor) => unknown): { target: Id }[] {
  return seen.filter(fits).map(({ id }) => ({ target: id }));
}

function answering(scene: Scene, on: Trigger): { target: Id }[] {
  return targets(scene, ({ id }) => scene.relevance.has(`on ${on}`, id));
}

function isHeld({ state, actor }: Scene, id: Id): boolean {
  return state.place.get(id) === actor.id;
}

function* offering(
  scene: Scene,
  to: readonly { target: Id }[],
  fits?: (item: Id) => boolean,
): Generator<{ item: Id; target: Id }> {
  for (const { target } of to)
    for (const one of scene.seen)
      if (one instanceof Item && (fits?.(one.id) ?? true)) yield { item: one.id, target };
}

function wordsFor({ state }: Scene, listeners: readonly { target: Id }[], trigger: Trigger): string[] {
  const transitions = listeners.flatMap(({ target }) => {
    const machine = state.world.entity(target)?.spec.machine;
    return machine ? allTransitions(machine).filter(({ on }) => on === trigger) : [];
  });
  const named = new Set(transitions.flatMap(({ words }) => words ?? []));
  if (transitions.every(({ words }) => words)) return [...named];
  return [...named, OTHER_WORDS.find((word) => !named.has(word)) ?? `${[...named].join("")}s`];
}

function others(scene: Scene): { target: Id }[] {
  return targets(scene, (one) => one instanceof Actor && one !== scene.actor);
}

/** For each verb, its commands that might be accepted and might matter. The rules judge them. */
const MOVES: { readonly [V in Verb]: Moves<V> } = {
  go: ({ state, actor }) =>
    state.world
      .room(state.roomOf(actor.id) ?? "")
      .words.filter((word) => word !== FORCED)
      .map((way) => ({ way })),
  take: (scene) => targets(scene, (one) => one instanceof Item && !isHeld(scene, one.id)),
  drop: (scene) =>
    targets(scene, ({ id }) => scene.burdens.has(id) && isCarriedBy(scene.state, id, scene.actor.id)),
  *put(scene) {
    const isScripted = (id: Id): boolean => scene.relevance.has("on put", id);
    const holders = targets(scene, (one) => one instanceof Thing && one.takesItems && !isScripted(one.id));
    yield* offering(scene, answering(scene, "put"));
    yield* offering(scene, holders, (item) => scene.burdens.has(item));
  },
  open: (scene) => targets(scene, (one) => one instanceof Thing && one.closure),
  close: (scene) =>
    targets(scene, (one) => one instanceof Thing && one.closure && scene.relevance.has("open", one.id)),
  *unlock(scene) {
    for (const one of scene.seen) {
      const lock = one instanceof Thing && scene.state.locked.get(one.id) && one.closure?.lock;
      if (lock) yield { target: one.id };
      if (lock && "key" in lock && !isHeld(scene, lock.key)) yield { target: one.id, item: lock.key };
    }
  },
  search: (scene) => answering(scene, "search"),
  examine: (scene) => answering(scene, "examine"),
  *use(scene) {
    const { state, relevance, actor } = scene;
    // A verb without a noun is every adventurer's, and is typed as one's own, with no tool.
    const ownFirst = answering(scene, "use").sort(
      (one, other) => Number(other.target === actor.id) - Number(one.target === actor.id),
    );
    for (const { target } of ownFirst) {
      yield { target };
      const declared = declaredBy(state, target);
      const isTool = (id: Id): boolean =>
        relevance.has("every item") || declared.some(({ item }) => item === id);
      const tools = target === actor.id ? [] : targets(scene, (one) => one instanceof Item && isTool(one.id));
      for (const word of new Set(declared.flatMap(({ words }) => words ?? []))) {
        yield { target, word };
        for (const { target: item } of tools) yield { target, word, item };
      }
    }
  },
  wear: (scene) => targets(scene, (one) => hasTrait(one, "wearable")),
  "take-off": (scene) => targets(scene, ({ id }) => scene.state.worn.get(id)),
  eat: (scene) => targets(scene, (one) => hasTrait(one, "edible")),
  "switch-on": (scene) => targets(scene, (one) => hasTrait(one, "switchable") && !scene.state.on.get(one.id)),
  "switch-off": (scene) => targets(scene, ({ id }) => scene.state.on.get(id)),
  assemble: ({ state, relevance }) =>
    state.world.groups.filter(({ id }) => relevance.has("thing", id)).map(({ id }) => ({ target: id })),
  give: (scene) =>
    offering(
      scene,
      others(scene).filter(
        ({ target }) =>
          scene.relevance.has("on give", target) || scene.state.world.entity(target) instanceof Adventurer,
      ),
    ),
  show: (scene) => offering(scene, answering(scene, "show")),
  talk: (scene) => answering(scene, "talk"),
  ask: (scene) =>
    answering(scene, "ask").flatMap((one) => wordsFor(scene, [one], "ask").map((word) => ({ ...one, word }))),
  say: (scene) => wordsFor(scene, answering(scene, "hear"), "hear").map((word) => ({ word })),
  follow: (scene) => (scene.actor === scene.state.player ? [] : others(scene)),
  stay: ({ state, actor }) => (state.leader.get(actor.id) === null ? [] : [{}]),
  switch: ({ state, actor }) =>
    actor === state.player ? state.world.adventurers.map(({ id }) => ({ target: id })) : [],
  wait: () => [{}],
  *order(scene) {
    const { state, relevance, burdens, actor } = scene;
    if (actor !== state.player) return;
    for (const other of scene.seen) {
      if (!(other instanceof Actor) || other === actor) continue;
      const verbs = VERBS.filter((verb) => other.obeys(verb, state.machineStateOf(other.id)));
      for (const order of movesOf(state, relevance, burdens, other, verbs)) yield { target: other.id, order };
    }
  },
};

export function* movesOf(
  state: State,
  relevance: Relevance,
  burdens: ReadonlySet<Id>,
  actor: Actor = state.player,
  verbs: readonly Verb[] = VERBS,
): Generator<Command> {
  const room = state.roomOf(actor.id);
  if (verbs.length === 0 || room === null) return;
  const near = new Set([...visibleTo(state, actor.id), ...(relevance.scripts.doorsAt.get(room) ?? [])]);
  const seen = [...near].filter(({ id }) => relevance.has("thing", id));
  const scene = { state, relevance, burdens, actor, seen };
  for (const verb of verbs) for (const slots of MOVES[verb](scene)) yield { verb, ...slots } as Command;
}
