import { placeBeyond, type RoomFinder } from "../../world/geography.ts";
import { isOutdoors } from "../../world/kit.ts";
import type { RoomSpec } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import type { World } from "../../world/world.ts";
import { linkBetween, NO_LINK } from "../doorways.ts";
import { signFor } from "../exits.ts";
import type { RoomLayout } from "../layout.ts";
import { type Point, wrapAngle } from "../measures.ts";
import type { BareRoom, Doorway, Opening } from "../room-plan.ts";
import { bearingsOf } from "./bearings.ts";
import { shapeIndoors } from "./indoors.ts";
import { Junctions, type Way } from "./junctions.ts";
import { shapeOutdoors } from "./outdoors.ts";
import type { Shell, WantedOpening } from "./shell.ts";

/** From one cell of the map to the next. No place is so large, so a point is only ever in one. */
const APART_METRES = 256;
const CACHED_SHELLS = 1024;

function centreOf({ cell }: RoomSpec): Point | undefined {
  return cell && { x: cell.x * APART_METRES, y: cell.floor * APART_METRES, z: cell.z * APART_METRES };
}

/** Rooms of any shape and size, which stand far apart. Every way that leads straight to a room is a portal into it. */
export function placesLayout(world: World): RoomLayout {
  const find: RoomFinder = (id) => (world.isRoom(id) ? world.room(id).spec : undefined);
  const junctions = new Junctions(find, () => [...world.rooms()].map(({ spec }) => spec));
  const shells = new Map<Id, Shell>();

  /** Which way each of a room's ways lies, and then its inlet. */
  function yawsIn(room: RoomSpec, ways: readonly Way[]): number[] {
    const words = ways.map(({ side, exit }) => side ?? exit.word);
    return bearingsOf(junctions.hasInlet(room) ? [...words, undefined] : words);
  }

  /** Both ends must agree, so it asks the same of each. */
  function isRoad(room: RoomSpec, ways: readonly Way[], index: number): boolean {
    const way = ways[index];
    if (!way || way.first.door || !isOutdoors(room.scene)) return false;
    const { room: beyond, way: farIndex = -1 } = way.junctions[0] ?? {};
    if (!beyond) return isOutdoors(placeBeyond(find, way.first)?.scene ?? room.scene);
    if (!isOutdoors(beyond.scene)) return false;
    const farWays = junctions.waysOf(beyond);
    const isPlain = (end: Way | undefined): boolean =>
      end?.junctions.length === 1 && !end.isThreshold && !end.first.door && end.first.kind !== "fold";
    const turn = (yawsIn(room, ways)[index] ?? 0) - (yawsIn(beyond, farWays)[farIndex] ?? 0);
    return isPlain(way) && isPlain(farWays[farIndex]) && Math.abs(wrapAngle(turn + Math.PI)) < 1e-6;
  }

  function shellOf(room: RoomSpec): Shell {
    const known = shells.get(room.id);
    if (known) return known;
    const ways = junctions.waysOf(room);
    const wanted = yawsIn(room, ways).map((yaw, index): WantedOpening => {
      const way = ways[index];
      const kind = isRoad(room, ways, index) ? "road" : "doorway";
      return { yaw, kind, words: way?.exit.words ?? [], beyond: way && placeBeyond(find, way.first) };
    });
    const shape = isOutdoors(room.scene) ? shapeOutdoors : shapeIndoors;
    const shell = shape(room, centreOf(room) ?? { x: 0, y: 0, z: 0 }, wanted);
    if (shells.size >= CACHED_SHELLS) shells.clear();
    shells.set(room.id, shell);
    return shell;
  }

  function doorwayOf(
    from: RoomSpec,
    { exit, first, side, junctions: ends, isThreshold }: Way,
    opening: Opening,
  ): Doorway {
    const mouth = first.mouth ?? (isThreshold ? "dark" : undefined);
    const threshold: Doorway = { ...exit, ...opening, side, door: first.door, mouth, ...NO_LINK };
    // A room's inlet is the last of its openings.
    const linked = ends.map(({ room, way = -1 }) => ({
      ...threshold,
      sign: exit.sign && signFor(exit.words, room === from ? undefined : room),
      ...linkBetween(opening, room.id, shellOf(room).openings.at(way) as Opening),
    }));
    const [usual = threshold, ...otherwise] = isThreshold ? [...linked, threshold] : linked;
    return otherwise.length > 0 ? { ...usual, otherwise } : usual;
  }

  function bareRoom(room: RoomSpec): BareRoom {
    const { id, cell, shape = "chamber", scene = "hall" } = room;
    const { openings, ...shell } = shellOf(room);
    const ways = junctions.waysOf(room);
    const doorways = openings.map((opening, index): Doorway => {
      const way = ways[index];
      return way
        ? doorwayOf(room, way, opening)
        : { word: "", words: [], ...opening, ...NO_LINK, mouth: "dark", isInlet: true };
    });
    const centre = centreOf(room) ?? { x: 0, y: 0, z: 0 };
    return { id, centre, shape, scene, ...shell, doorways, seed: [cell?.x ?? 0, cell?.z ?? 0] };
  }

  /** A room's doorways need the shell of each room beyond. */
  function* prepare(room: RoomSpec): Generator<undefined, void> {
    const beyond = junctions.waysOf(room).flatMap((way) => way.junctions.map((end) => end.room));
    for (const one of [room, ...beyond]) if (!shells.has(one.id)) yield void shellOf(one);
  }

  return { centreOf, bareRoom, prepare };
}
