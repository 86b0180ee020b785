/** An order that is carried out of sight is played as a player would play it: switch, do it, and switch back. */

import { tellWalk } from "../language/directions.ts";
import type { Sending } from "../language/intent.ts";
import { subject, the } from "../language/names.ts";
import { explainRefusal } from "../language/refusals.ts";
import type { Command } from "../rules/command.ts";
import type { GameEvent } from "../rules/events.ts";
import { passageFor } from "../rules/passages.ts";
import { playTurn } from "../rules/play.ts";
import type { State } from "../rules/state.ts";
import type { Passage } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { hazardOf, routeTo } from "./travel.ts";

export interface SendingPlan {
  readonly commands: readonly Command[];
  /** Sums up a walk. A deed tells of itself. */
  readonly news?: string;
}

/** The turns that it takes, or why it cannot be done. Nothing is begun that would stop half way. */
export function planSending(state: State, sending: Sending): SendingPlan | string {
  const { actor } = sending;
  const [{ id: sender }, { id: home }] = [state.player, state.room];
  const who = subject(state, actor);
  const switching = `You can "switch to ${who.name}", and see for yourself.`;
  if ("room" in sending && sending.room === state.roomOf(actor))
    return { commands: [], news: `${who.does("are")} there already.` };
  const isFollowing = state.leader.get(actor) === sender && state.roomOf(actor) === home;

  const planned = state.supposing((): SendingPlan | string | GameEvent => {
    const commands: Command[] = [];
    const refusalOf = (command: Command): GameEvent | undefined => {
      const { accepted, events } = playTurn(state, command);
      if (accepted) commands.push(command);
      return accepted ? undefined : events[0];
    };
    const refusal =
      (isFollowing ? refusalOf({ verb: "order", target: actor, order: { verb: "stay" } }) : undefined) ??
      refusalOf({ verb: "switch", target: actor });
    if (refusal) return refusal;
    const walk = walkFor(state, sending);
    if (!walk && "command" in sending) return `${who.does("can't")} go that way.`;
    if (!walk) return `${who.does("have")} no way there, as things stand. ${switching}`;
    for (const passage of walk) {
      const isSure = state.visited.get(passage.to) && !hazardOf(state, passage);
      const refused = isSure && refusalOf({ verb: "go", way: passage.word });
      if (refused) return refused;
      if (!isSure || state.room.id !== passage.to)
        return `${who.does("won't")} risk that unwatched. ${switching}`;
    }
    const end = state.room.id;
    const refused = walk.length === 0 && "command" in sending && refusalOf(sending.command);
    if (refused) return refused;
    // Either of these is left out if it is refused, as when the deed has ended the game.
    refusalOf({ verb: "switch", target: sender });
    if (end === home) refusalOf({ verb: "order", target: actor, order: { verb: "follow", target: sender } });
    const arrival = end === home ? "joins you" : `waits in ${the(state, end)}`;
    return {
      commands,
      news: walk.length > 0 ? `${who.does("go")} ${tellWalk(walk)}, and ${arrival}.` : undefined,
    };
  });
  if (typeof planned === "string" || "commands" in planned) return planned;
  return planned.type === "refused" ? explainRefusal(state, planned) : `${who.does("can't")} do that.`;
}

/** Empty for a deed that is done on the spot. */
function walkFor(state: State, sending: Sending): readonly Passage[] | undefined {
  if ("room" in sending) return routeTo(state, sending.room);
  if (sending.command.verb !== "go") return [];
  const passage = passageFor(state, sending.actor, state.room, sending.command.way);
  return passage && [passage];
}

/** Leaves out the steps of a walk, and the gates that are as they were by the end of it. */
export function worthTelling(events: readonly GameEvent[], actor: Id): GameEvent[] {
  const swings = events.filter((event) => event.type === "swung");
  return events.filter((event) => {
    if (event.type === "moved") return event.actor !== actor;
    if (event.type !== "swung") return event.type !== "staying";
    const own = swings.filter(({ target }) => target === event.target);
    return own.length % 2 === 1 && own.at(-1) === event;
  });
}
