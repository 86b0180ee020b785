import { isToldWhole, tellBearing, tellRoute } from "../language/directions.ts";
import { whereIs } from "../language/mechanisms.ts";
import { the } from "../language/names.ts";
import { phrase } from "../language/phrase.ts";
import { plain } from "../language/text.ts";
import { exitsOf } from "../language/ways.ts";
import { nextObjective, type Objective } from "../maze/solver.ts";
import { holds, playerRoles, withCounts } from "../rules/conditions.ts";
import { canPassDoor, passageFor } from "../rules/passages.ts";
import { Rehearsal } from "../rules/play.ts";
import { findKnownRoute } from "../rules/route.ts";
import type { State } from "../rules/state.ts";
import { Actor } from "../world/actor.ts";
import type { Errand } from "../world/quest.ts";
import type { Passage } from "../world/room.ts";
import type { Id, Prose, Variant } from "../world/script.ts";
import { listed } from "../world/wording.ts";

function variantOf<One extends Variant>(state: State, prose: Prose<One> = []): Partial<One> | undefined {
  const variant =
    typeof prose === "string" ? ({ text: prose } as One) : prose.find((one) => holds(state, one.if));
  return variant && { ...variant, text: withCounts(state, variant.text) };
}

export function goalOf(state: State): string {
  const { text = "", count } = variantOf(state, state.world.spec.goal) ?? {};
  if (!count) return plain(text);
  const done = count.filter((condition) => holds(state, condition)).length;
  return plain(text).replace(/[.!]?\s*$/, (stop) => ` (${done} of ${count.length})${stop.trim()}`);
}

/** Asked again and again about one objective, it gives the rule, if there is one, then a nudge, then the step itself. */
export class Hints {
  private errand?: Errand;
  private asked = 0;

  constructor(private readonly state: State) {}

  next(): string {
    const { state } = this;
    if (state.ending) return "There is nothing left to do.";
    const objective = nextObjective(state);
    if (!objective) return writtenHint(state);
    const { errand } = objective;
    this.asked = errand === this.errand ? this.asked + 1 : 0;
    this.errand = errand;
    const gentle = [
      ...(errand.rule === undefined ? [] : [`${errand.rule} (Ask again for more.)`]),
      `${nudgeFor(state, objective)} (Ask again for the next step.)`,
    ];
    return gentle[this.asked] ?? stepOf(state, objective);
  }
}

function writtenHint(state: State): string {
  const own = authorsHint(state);
  return state.world.spec.adviser?.(state, own) ?? own ?? untriedExit(state);
}

function authorsHint(state: State): string | undefined {
  const { text, needs = [] } = variantOf(state, state.world.spec.hints) ?? {};
  const isToHand = (item: Id): boolean =>
    state.roomOf(item) === state.room.id &&
    state.world.adventurers.some(({ id }) => state.isInside(item, id));
  return needs.map((item) => (isToHand(item) ? undefined : tellStray(state, item))).find(Boolean) ?? text;
}

function stepOf(state: State, { errand, route = [], commands, target }: Objective): string {
  const rehearsal = new Rehearsal(state);
  const ahead = rehearsal.state;
  for (const { word } of route) rehearsal.play({ verb: "go", way: word });
  const walk = [...route];
  const lines: string[] = [];
  // The walk may do the deed, as when it goes through the door that was to be opened.
  for (const command of holds(ahead, errand.done, playerRoles(ahead)) ? [] : commands) {
    const isWalk = errand.plan && command.verb === "go";
    const passage = isWalk ? passageFor(ahead, ahead.player.id, ahead.room, command.way) : undefined;
    if (passage) walk.push(passage);
    else lines.push(`"${phrase(ahead, command)}"`);
    rehearsal.play(command);
  }
  const deed = listed(lines, "and then");
  if (walk.length === 0) return `Try ${deed || '"wait"'}.`;
  const making = errand.plan ? tellRoute(walk) : `Make for ${the(state, target)}. ${tellRoute(walk)}`;
  // Only the beginning of a long walk is told, and the deed would be wrong at the end of that.
  return deed && isToldWhole(walk) ? `${making} There, try ${deed}.` : making;
}

/** What a guide says: true directions to the next thing that the game cannot be won without. */
export function guidance(state: State): string {
  const objective = nextObjective(state, { essential: true, nearby: true });
  if (!objective) return untriedExit(state);
  const { errand, route, room } = objective;
  if (errand.plan && route?.length === 0) return nudgeFor(state, objective);
  const way = route?.length === 0 ? "You are in just the right place." : route && tellRoute(route);
  return `${nudgeFor(state, objective)} ${way ?? tellBearing(state, room)}`;
}

/** An errand's own nudge speaks of where things began, so an item that has strayed since gets another. */
function nudgeFor(state: State, { errand, target, aim }: Objective): string {
  const door = state.world.doorOf({ door: aim });
  if (door)
    return `${errand.nudge} Next, you want to get past ${door.definiteName}, ${whereIs(state, door)}.`;
  const item = errand.carry?.find((id) => id === target || state.place.get(id) === target);
  return (item === undefined ? undefined : tellStray(state, item)) ?? errand.nudge;
}

/** Where an item is, if that is neither where it first turned up nor in the player's hands. */
function tellStray(state: State, item: Id): string | undefined {
  const place = state.place.get(item);
  if (place === null || place === state.player.id) return undefined;
  const holder = state.world.entity(place);
  const wasSomewhere = state.world.entity(item)?.spec.start !== undefined;
  const hasStrayed =
    state.dropped.get(item) || (state.place.changed.has(item) && (wasSomewhere || holder !== undefined));
  if (!hasStrayed) return undefined;
  const where =
    holder instanceof Actor
      ? `${the(state, place)} has`
      : `is ${holder ? "" : "lying "}in ${the(state, place)}`;
  return `You need ${the(state, item)}, which ${where}.`;
}

function untriedExit(state: State): string {
  const untried = (room: Id): Passage | undefined =>
    exitsOf(state, state.world.room(room)).find(
      (passage) => !state.visited.get(passage.to) && canPassDoor(state, state.player.id, room, passage),
    );
  const rooms = [...state.visited.changed.keys()].filter(untried);
  const route = findKnownRoute(state, rooms);
  const room = route?.goal ?? rooms.at(-1);
  const exit = room === undefined ? undefined : untried(room);
  if (!exit) return "You have tried every plain way on. Read the descriptions again: they may name another.";
  if (room === state.room.id) return `You have not been ${exit.word} from here.`;
  return `You have not been ${exit.word} from ${the(state, room)}.${route ? ` ${tellRoute(route.passages)}` : ""}`;
}
