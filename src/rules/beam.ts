import { COMPASS, type Compass, turned } from "../world/direction.ts";
import { type Passage, sideOfArrival } from "../world/room.ts";
import type { Condition, Id } from "../world/script.ts";
import { Door } from "../world/thing.ts";
import type { State } from "./state.ts";

/** A beam's way across one room. */
export interface BeamSpan {
  readonly beacon: Id;
  readonly room: Id;
  /** The side that it comes in by. Absent where it begins. */
  readonly enters?: Compass;
  readonly leaves: Compass;
  /** The mirror that turns it here. */
  readonly mirror?: Id;
  /** The door that it falls on as it leaves, open or shut. */
  readonly door?: Id;
  /** It goes no further than this side of the room. */
  readonly isLast: boolean;
}

/** Whether the condition of one of this room's passages holds. */
export type Judge = (condition: Condition | undefined, room: Id) => boolean;

/** Every beam as things stand, each in order from its beacon. */
export function traceBeams(state: State, applies: Judge): BeamSpan[] {
  return state.world.beacons.flatMap(({ id }) => beamOf(state, id, applies));
}

function beamOf(state: State, beacon: Id, applies: Judge): BeamSpan[] {
  const [source, aim] = [state.roomOf(beacon), state.machineStateOf(beacon)?.shines];
  if (source === null || aim === undefined) return [];
  const spans: BeamSpan[] = [];
  const crossings: Omit<BeamSpan, "beacon" | "isLast">[] = [{ room: source, leaves: aim }];
  for (const crossing of crossings) {
    const { room, leaves } = crossing;
    // Mirrors can bring it round to where it began.
    if (spans.some((span) => span.room === room && span.leaves === leaves)) break;
    const passage = state.world
      .room(room)
      .passages.find((one) => one.word === leaves && applies(one.if, room));
    const enters = passage && admitsLight(state, passage) ? sideOfArrival(passage) : undefined;
    spans.push({ beacon, ...crossing, door: passage?.door, isLast: enters === undefined });
    if (passage && enters)
      crossings.push({ room: passage.to, enters, ...wayAcross(state, passage.to, enters) });
  }
  return spans;
}

function admitsLight({ world, open }: State, passage: Passage): boolean {
  const door = world.doorOf(passage);
  return world.isRoom(passage.to) && (!door || door.spec.seeThrough === true || open.get(door.id));
}

function wayAcross(state: State, room: Id, enters: Compass): Pick<BeamSpan, "leaves" | "mirror"> {
  for (const { id } of state.contents(room)) {
    const joined = state.machineStateOf(id)?.reflects;
    if (joined) return { leaves: wayOn(enters, joined), mirror: id };
  }
  return { leaves: wayOn(enters) };
}

/** The side that a beam leaves a room by, past a mirror that joins these sides or past none. */
export function wayOn(enters: Compass, joined?: readonly Compass[]): Compass {
  if (!joined) return turned(enters, 2);
  const face = joined.includes(enters) ? joined : COMPASS.filter((side) => !joined.includes(side));
  return face.find((side) => side !== enters) ?? enters;
}

export function isLit(state: State, id: Id, applies: Judge): boolean {
  const spans = traceBeams(state, applies);
  if (state.world.entity(id) instanceof Door) return spans.some(({ door }) => door === id);
  const place = state.roomOf(id);
  return spans.some(({ room }) => room === place);
}
