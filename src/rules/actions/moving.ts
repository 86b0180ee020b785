import { choose } from "../conditions.ts";
import { traverse } from "../movement.ts";
import { passageFor } from "../passages.ts";
import { action, type Check } from "./action.ts";

/** A way is barred when there are passages by its word, but none applies. */
const mustHaveWay: Check<"way", "no-way" | "way-barred" | "unwilling"> = (
  { state, actor, room },
  { way },
) => {
  const here = state.world.room(room);
  const passages = here.passagesFor(way);
  if (passages.length === 0) return { reason: "no-way" };
  const passage = passageFor(state, actor.id, here, way);
  if (!passage)
    return {
      reason: "way-barred",
      text: choose(state, passages.find(({ refusal }) => refusal)?.refusal, room),
    };
  // Only the player's own step may end the game.
  const endsGame = !state.world.isRoom(passage.to);
  return endsGame && actor !== state.player ? { reason: "unwilling", thing: actor.id } : undefined;
};

export const MOVING = {
  go: action({
    slots: ["way"],
    checks: [mustHaveWay],
    apply({ turn, state, actor, room, first }, { way }) {
      const passage = passageFor(state, actor.id, state.world.room(room), way);
      if (passage?.door !== undefined && !state.open.get(passage.door))
        first({ verb: "open", target: passage.door });
      state.leader.set(actor.id, null);
      traverse(turn, actor, passage);
    },
  }),
};
