import { DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT, offset, turnedBy } from "../../src/plan/measures.ts";
import { wallsOf } from "../../src/plan/outline.ts";
import { transformBetween } from "../../src/plan/transform.ts";
import { Adventurer } from "../../src/world/actor.ts";
import { RoomList } from "../../src/world/atlas.ts";
import { Room } from "../../src/world/room.ts";
import { World } from "../../src/world/world.ts";

export const APOTHEM = 2 * Math.sqrt(3);
export const THICKNESS = 0.5;
export const DAIS_HEIGHT = 0.6;

const corners = (...pairs) => pairs.map(([x, z]) => ({ x, z }));
/** Its walls face north, and then every 60 degrees clockwise. */
const HEXAGON = corners([-2, -APOTHEM], [2, -APOTHEM], [4, 0], [2, APOTHEM], [-2, APOTHEM], [-4, 0]);
const ELL = corners([-2, -7], [2, -7], [2, -2], [7, -2], [7, 2], [-2, 2]);
const NEXT_DOOR = 2 * (APOTHEM + THICKNESS);

/**
 * None of it is on the grid. `twin` stands against the hexagon's north-east wall. `ell` is far away, yet the
 * hexagon's north and north-west doorways open into the ends of its two arms, and its floor rises at the bend.
 */
const PLACES = {
  hexagon: { centre: { x: 0, y: 0, z: 0 }, outline: HEXAGON },
  twin: { centre: { x: (NEXT_DOOR * Math.sqrt(3)) / 2, y: 0, z: -NEXT_DOOR / 2 }, outline: HEXAGON },
  ell: {
    centre: { x: 100, y: 12, z: 50 },
    outline: ELL,
    floorAt: ({ x, z }) => 12 + DAIS_HEIGHT * Math.max(0, 1 - Math.hypot(x - 100, z - 50) / 1.8),
  },
};
/** Each end of a passage is a room, a wall and a word. */
const PASSAGES = [
  [
    ["hexagon", 1, "northeast"],
    ["twin", 4, "southwest"],
  ],
  [
    ["hexagon", 0, "north"],
    ["ell", 3, "east"],
  ],
  [
    ["hexagon", 5, "northwest"],
    ["ell", 0, "north"],
  ],
];
const WAYS = PASSAGES.flatMap((ends) => [ends, ends.toReversed()]);

const wallsIn = (id) => wallsOf(PLACES[id].centre, PLACES[id].outline, THICKNESS);
const sillOf = (id, wall) => offset(wallsIn(id)[wall], THICKNESS);

export const FOLLY_LAYOUT = {
  centreOf: ({ id }) => PLACES[id].centre,
  bareRoom: ({ id, scene }) => {
    const { centre, outline, floorAt } = PLACES[id];
    const walls = wallsIn(id);
    const doorways = WAYS.filter(([[from]]) => from === id).map(([[, wall, word], [to, farWall]]) => ({
      ...{ word, words: [word], to, neighbour: to, wall: walls[wall], sill: sillOf(id, wall) },
      ...{ halfWidth: DOORWAY_HALF_WIDTH, height: DOORWAY_HEIGHT },
      transform: transformBetween(sillOf(id, wall), turnedBy(sillOf(to, farWall), 2)),
      depthBeyond: THICKNESS,
    }));
    return {
      ...{ id, centre, outline, walls, doorways, scene, shape: "chamber", height: 4.4 },
      ...{ seed: [0, 0], isLevel: !floorAt, floorAt: floorAt ?? (() => centre.y) },
    };
  },
};

export function folly(scene = "cellar") {
  const rooms = Object.keys(PLACES).map((id) => {
    const ways = WAYS.filter(([[from]]) => from === id);
    const passages = ways.map(([[, , word], [to]]) => ({ word, to, kind: "corridor" }));
    return new Room({ id, name: id, scene, passages, dressing: id === "twin" ? ["barrels"] : [] });
  });
  const actors = [
    new Adventurer({ id: "hero", name: "Robin", start: "hexagon" }),
    new Adventurer({ id: "friend", name: "Wren", start: "hexagon" }),
  ];
  return new World({
    fingerprint: "folly",
    title: "Folly",
    goal: "Walk.",
    atlas: new RoomList(rooms),
    actors,
  });
}
