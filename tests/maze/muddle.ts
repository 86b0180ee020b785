import { visibleTo } from "../../src/rules/reach.ts";

/** Anything at all, except leaving by the way out, which ends the game on purpose. */
export function randomCommand(state, random, mayOrder = true) {
  const ids = visibleTo(state, state.player.id).map(({ id }) => id);
  const [target, item] = [random.pick(ids), random.pick(ids)];
  const way = random.pick(state.room.passages.filter(({ to }) => state.world.isRoom(to))).word;
  const actor = random.pick(state.world.spec.actors).id;
  return random.pick([
    ...Array(4).fill({ verb: "go", way }),
    ...["take", "take", "drop", "drop", "use", "open", "close", "talk", "follow"].map((verb) => ({
      verb,
      target,
    })),
    { verb: "give", item, target },
    { verb: "give", item, target: actor },
    { verb: "put", item, target },
    { verb: "switch", target: actor },
    { verb: "assemble", target: "lantern" },
    { verb: random.pick(["wait", "stay"]) },
    ...(mayOrder
      ? Array(3).fill({ verb: "order", target: actor, order: randomCommand(state, random, false) })
      : []),
  ]);
}
