import type { BeamSpan } from "../rules/beam.ts";
import { choose } from "../rules/conditions.ts";
import type { EventOf } from "../rules/events.ts";
import { beamsIn, nextOnRound, staysOpen } from "../rules/mechanisms.ts";
import { tryTurn } from "../rules/play.ts";
import type { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import { Door, Thing } from "../world/thing.ts";
import { capitalised, listed } from "../world/wording.ts";
import { compassBearing } from "./directions.ts";
import { the } from "./names.ts";
import { exitsOf, NEARBY, whereabouts } from "./ways.ts";

const SOMEWHERE = "somewhere to the ";

/** Where a door is, by the player's room or else by one that they know: "to the north", "east of the Well Hall". */
export function whereIs(state: State, door: Door, here = state.room.id): string {
  const sides = door.spec.between.flatMap((room) => {
    const way = state.world.room(room).passages.find((passage) => passage.door === door.id)?.word;
    return way === undefined ? [] : [{ room, way }];
  });
  const known = sides.find(({ room }) => room === here) ?? sides.find(({ room }) => state.visited.get(room));
  if (known?.room === here) return whereabouts(known.way);
  if (known)
    return whereabouts(known.way) === NEARBY
      ? `by ${the(state, known.room)}`
      : `${known.way} of ${the(state, known.room)}`;
  return somewhere(state, door.spec.between[0], here);
}

function whereStands(state: State, room: Id, here: Id): string {
  if (room === here) return "close by";
  return state.visited.get(room) ? `in ${the(state, room)}` : somewhere(state, room, here);
}

function somewhere(state: State, room: Id, here: Id): string {
  const bearing = compassBearing(state, room, here);
  return bearing === undefined ? "somewhere out of sight" : `${SOMEWHERE}${bearing}`;
}

/** A line that opens with its place is told of the nearest, and the rest follow, with the unexplored run together. */
function placed(line: string, wheres: readonly string[]): string {
  const inWords = (some: readonly string[]): string => {
    const bearings = some
      .filter((one) => one.startsWith(SOMEWHERE))
      .map((one) => one.slice(SOMEWHERE.length));
    const known = some.filter((one) => !one.startsWith(SOMEWHERE));
    return listed([...known, ...(bearings.length > 0 ? [SOMEWHERE + listed(bearings)] : [])]);
  };
  if (!line.startsWith("{where}") || wheres.length === 1)
    return line.replaceAll("{where}", () => inWords(wheres));
  const remoteness = (where: string): number =>
    Number(!where.startsWith("to the ")) + Number(where.startsWith(SOMEWHERE));
  const [nearest = "", ...others] = wheres.toSorted((one, other) => remoteness(one) - remoteness(other));
  return `${line.replaceAll("{where}", () => nearest)} The same happens ${inWords(others)}.`;
}

/** What driven doors and lids did, as heard from the room that the player was then in. Those that do the same thing share a sentence. */
export function tellDriven(state: State, swings: readonly EventOf<"swung">[], here: Id): string[] {
  const places = new Map<string, Set<string>>();
  for (const { target, open } of swings) {
    const [thing, room] = [state.world.entity(target), state.roomOf(target)];
    if (!(thing instanceof Thing) || !thing.drive || room === null) continue;
    const usual = `{where}, ${thing.definiteName} ${open ? "opens" : "shuts"}.`;
    const line = choose(state, open ? thing.spec.opens : thing.spec.shuts, target) ?? usual;
    const where = thing instanceof Door ? whereIs(state, thing, here) : whereStands(state, room, here);
    if (line !== "") places.set(line, (places.get(line) ?? new Set()).add(where));
  }
  return [...places].map(([line, wheres]) => capitalised(placed(line, [...wheres])));
}

function tellLeaving(state: State, { leaves, door, isLast }: BeamSpan): string {
  const isThreshold = state.room.passagesFor(leaves).some(({ kind }) => kind === "threshold");
  if (isLast && !isThreshold)
    return door === undefined
      ? `ends on the ${leaves} wall`
      : `stops at ${the(state, door)} to the ${leaves}`;
  const gate = state.world.doorOf({ door });
  return gate && !staysOpen(state, gate)
    ? `goes out to the ${leaves}, ${gate.spec.seeThrough ? "through" : "past"} ${gate.definiteName}`
    : `goes out to the ${leaves}`;
}

/** Each beam's way into the player's room and out of it. */
export function describeBeams(state: State): string[] {
  return beamsIn(state)
    .filter(({ room }) => room === state.room.id)
    .map((span) => {
      const leaving = tellLeaving(state, span);
      if (span.enters === undefined) return `The beam from ${the(state, span.beacon)} ${leaving}.`;
      const turning = span.mirror === undefined ? "" : `, strikes ${the(state, span.mirror)},`;
      return `The beam comes in from the ${span.enters}${turning} and ${leaving}.`;
    });
}

/** Where anyone who walks a round nearby is, and exactly which moves would meet them. */
export function tellPatrols(state: State): string[] {
  const here = state.room.id;
  const waysTo = (...rooms: Id[]): string[] =>
    exitsOf(state, state.room).flatMap(({ to, word }) => (rooms.includes(to) ? [word] : []));
  return state.world.patrollers.flatMap((actor) => {
    const [room, next] = [state.roomOf(actor.id), nextOnRound(state, actor)];
    if (room === null || next === undefined || room === here) return [];
    const ways = waysTo(room, next);
    const [now] = waysTo(room);
    if (ways[0] === undefined) return [];
    const onward = state.world.room(room).passages.find(({ to }) => to === next)?.word;
    const heading = next === here ? "coming this way" : `heading ${onward ?? "away"}`;
    const place =
      now === undefined
        ? `about to step into the room ${whereabouts(ways[0])}`
        : `in the room ${whereabouts(now)}, ${heading}`;
    const open = ways.filter((way) => tryTurn(state, { verb: "go", way }).accepted);
    const moves = [open.length > 0 && `go ${listed(open, "or")}`, next === here && "stay in this room"]
      .filter(Boolean)
      .join(" or ");
    const warning = moves ? `meet this turn if you ${moves}, and not otherwise` : "not meet this turn";
    return [`${capitalised(actor.definiteName)} is ${place}. You will ${warning}.`];
  });
}

/** Whether the player's wing or district has gates that may yet move. */
export function isAmongGates(state: State): boolean {
  const { world, room } = state;
  return world.driven.some(
    (door) =>
      door instanceof Door &&
      !staysOpen(state, door) &&
      world.room(door.spec.between[0]).spec.region === room.spec.region,
  );
}
