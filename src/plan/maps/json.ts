import type { Passage, PassageKind } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import type { World } from "../../world/world.ts";

interface Exit {
  readonly word: string;
  readonly to: Id;
  readonly kind: PassageKind;
  readonly key: Id | null;
}

/**
 * The whole world as JSON text, in pieces, so that a huge maze's is never held at once. Passages that end the
 * game lead to no room, so a room lists those apart, as `endings`. Blocked ways lead nowhere, and are left out.
 */
export function* jsonMapPieces(world: World): Generator<string> {
  yield `{"start":${JSON.stringify(world.start)},"rooms":[`;
  let comma = "";
  for (const room of world.rooms()) {
    const { id, passages } = room;
    const all = passages
      .filter((passage) => !room.isBlocked(passage))
      .map((passage) => exitOf(world, passage));
    const endings = all.filter(({ to }) => world.ending(to));
    const exits = all.filter((exit) => !endings.includes(exit));
    yield comma + JSON.stringify(endings.length > 0 ? { id, exits, endings } : { id, exits });
    comma = ",";
  }
  yield "]}";
}

export function jsonMap(world: World): string {
  return [...jsonMapPieces(world)].join("");
}

function exitOf(world: World, passage: Passage): Exit {
  const lock = world.doorOf(passage)?.closure.lock;
  const key = passage.key ?? (lock && "key" in lock ? lock.key : null);
  return { word: passage.word, to: passage.to, kind: passage.kind, key };
}
