import { ACTIONS } from "../../src/rules/actions/index.ts";
import { playTurn } from "../../src/rules/play.ts";
import { canSee } from "../../src/rules/reach.ts";
import { State } from "../../src/rules/state.ts";
import { Actor } from "../../src/world/actor.ts";
import { Item } from "../../src/world/thing.ts";

const WORDS = { use: ["pull", "push", "use", "whistle"], ask: ["weather"], say: ["hello"] };

/** Every way to fill every verb's slots. It shares nothing with the search. */
function commandsOf(state, actor) {
  const { world } = state;
  const room = state.roomOf(actor);
  if (room === null) return [];
  const ids = world.listed.map(({ id }) => id);
  const seen = ids.filter((id) => canSee(state, actor, id));
  const items = seen.filter((id) => world.entity(id) instanceof Item);
  return Object.entries(ACTIONS).flatMap(([verb, { slots }]) => {
    const choices = {
      way: () => world.room(room).words.filter((word) => word !== "forced"),
      target: () => (verb === "assemble" || verb === "switch" ? ids : seen),
      // No line gives a tool without a verb, or to a verb without a noun.
      item: ({ word, target }) => (verb === "use" && (!word || target === actor) ? [] : items),
      word: ({ target }) => (verb === "use" && !world.entity(target).spec.machine ? [] : WORDS[verb]),
      order: ({ target }) =>
        actor === state.player.id && target !== actor && world.entity(target) instanceof Actor
          ? commandsOf(state, target)
          : [],
    };
    let commands = [{ verb }];
    for (const slot of slots) {
      const field = slot.replace("?", "");
      const filled = commands.flatMap((command) =>
        choices[field](command).map((value) => ({ ...command, [field]: value })),
      );
      commands = slot === field ? filled : [...commands, ...filled];
    }
    return commands;
  });
}

/**
 * Plays every command in every state, the nearest first, and gives the fewest moves to each ending. It overlooks only
 * what the level's text cannot test. Past `most` states it stops, and is not `isComplete`.
 */
export function bruteForce(start, text, most) {
  const unless = (pattern, ...names) => (pattern.test(text) ? [] : names);
  const inert = [
    "spoken",
    "score",
    ...unless(/wander|round/, "turn", "lingers"),
    ...unless(/visited/, "visited"),
    ...unless(/dropped/, "dropped"),
  ];
  const keyOf = (facts) =>
    facts
      .filter(([column, id]) => !inert.includes(column === "tally" ? id : column))
      .map(String)
      .sort()
      .join(" ");
  const state = new State(start.world);
  const queue = [{ facts: start.facts(), moves: 0 }];
  const known = new Set([keyOf(start.facts())]);
  const endings = new Map(start.ending ? [[start.ending.id, 0]] : []);
  for (const { facts, moves } of queue) {
    if (known.size > most) return { endings, isComplete: false };
    state.restore(facts);
    for (const command of commandsOf(state, state.player.id)) {
      state.supposing(() => {
        if (!playTurn(state, command).accepted) return;
        if (state.ending) return endings.has(state.ending.id) || endings.set(state.ending.id, moves + 1);
        const next = state.facts();
        const key = keyOf(next);
        if (!known.has(key)) queue.push({ facts: next, moves: moves + 1 });
        known.add(key);
      });
    }
  }
  return { endings, isComplete: true };
}
