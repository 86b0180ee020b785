import { type Actor, Character } from "../../world/actor.ts";
import { isMessage } from "../../world/geography.ts";
import type { Room } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { Door, Fixture, type Thing } from "../../world/thing.ts";
import type { Scope } from "./site.ts";

/** Each takes a place in every room, and a room has few. */
const MOST_ROVERS = 4;

/** Tells each fixture that a script moves which rooms it may come to, so that they keep a place for it. */
export function withVisits(
  things: readonly Thing[],
  actors: readonly Actor[],
  rooms: readonly Room[],
  { ids, moves, sites }: Scope,
): Thing[] {
  const byId = new Map([...things, ...actors].map((one) => [one.id, one]));
  const moved = new Set(moves.map(({ thing }) => thing));
  /** Where `$here` may be for this owner. Undefined if that is anywhere. */
  const placesOf = (id: Id): readonly Id[] | undefined => {
    const owner = byId.get(id);
    if (ids.get(id) === "room") return [id];
    if (owner instanceof Door) return [owner.spec.between[0]];
    if (moved.has(id)) return undefined;
    const start = owner?.spec.start === undefined ? [] : [owner.spec.start];
    if (owner instanceof Fixture) return start;
    const beat = owner instanceof Character ? (owner.spec.round ?? owner.spec.haunts) : undefined;
    return beat && [...start, ...beat];
  };

  const visits = new Map<Id, Set<Id>>();
  const rovers = new Set<Id>();
  for (const { thing, to, owner = "" } of moves) {
    const fixture = byId.get(thing);
    if (!(fixture instanceof Fixture && fixture.spec.look)) continue;
    const places = to === "$here" ? placesOf(owner) : [to];
    if (!places) rovers.add(thing);
    const known = visits.get(thing) ?? new Set();
    for (const place of places ?? []) known.add(place);
    visits.set(thing, known);
  }
  for (const [index, id] of [...rovers].entries()) {
    if (index < MOST_ROVERS) {
      visits.set(id, new Set(rooms.filter(({ spec }) => !isMessage(spec)).map((room) => room.id)));
      continue;
    }
    sites
      .get(id)
      ?.warn(
        `At most ${MOST_ROVERS} fixtures can be seen in 3D wherever $here is. Move this one to named rooms.`,
      );
  }
  return things.map((thing) => {
    const places = [...(visits.get(thing.id) ?? [])].filter(
      (id) => id !== thing.spec.start && ids.get(id) === "room",
    );
    return thing instanceof Fixture && places.length > 0
      ? new Fixture({ ...thing.spec, visits: places })
      : thing;
  });
}
