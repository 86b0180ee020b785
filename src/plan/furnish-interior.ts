/** Where props and items go in a written world's indoor room. */
import { PROP_SPOTS } from "../world/kit.ts";
import type { UnplacedProp } from "./furnish.ts";
import {
  CENTRE_PROP_RADIUS,
  flatDistance,
  offset,
  type Point,
  STANDING_PROP,
  stanceAt,
  yawToward,
} from "./measures.ts";
import { solidsIn } from "./obstacles.ts";
import { entranceOf, insetOf, onFloor } from "./outline.ts";
import type { BareRoom, Furnishings, Prop } from "./room-plan.ts";
import { isOverPit } from "./terraces.ts";
import { placeAlongWalls } from "./wall-places.ts";

/** An item keeps this far from walls, drops and props, so that it can be walked up to. */
const ITEM_BERTH = 0.65;
/** The last is for a room that is too cramped for the rest. */
const ITEM_RINGS = [1, 1.9, 2.8, 3.6, 4.5, 0.5];
/** In eighths of a turn from the entrance: the diagonals first, which are off the usual ways through. */
const ITEM_BEARINGS = [3, -3, 1, -1, 2, -2, 4, 0];
const MOST_ITEM_SPOTS = 12;

/** A cave's own water is its pool, and a grate lies over its pit. */
function isShownByRoom({ form, interior }: BareRoom, { model }: UnplacedProp): boolean {
  if (!interior?.rock) return false;
  if (model === "grate") return form === "pit";
  return model === "pool" && (form === "shore" || form === "pit" || interior.features.includes("stream"));
}

function propsIn(room: BareRoom, unplaced: readonly UnplacedProp[]): Prop[] {
  const { centre, interior } = room;
  const props = unplaced.map((prop) => ({ ...prop, spot: PROP_SPOTS[prop.model] }));
  const middle = onFloor(room, stanceAt(centre, entranceOf(room).yaw));
  const inMiddle = props.find((prop) => /centre|flat/.test(prop.spot) && !isShownByRoom(room, prop));
  const onWalls = props.flatMap(({ spot, backTo }, index) =>
    spot === "standing" || spot === "hung" ? [{ spot, backTo, index }] : [],
  );
  const hasLandmark = props.some(({ spot }) => spot === "centre");
  const places = placeAlongWalls(room, onWalls, hasLandmark);
  const byIndex = new Map(onWalls.map((one) => [one.index, places.get(one)]));
  return props.flatMap((prop, index): Prop[] => {
    if (isShownByRoom(room, prop)) {
      const { x, z } = (room.form === "shore" && interior?.focus) || centre;
      return [{ ...prop, ...stanceAt({ x, y: centre.y, z }, yawToward({ x, z }, centre)), isBuiltIn: true }];
    }
    const isMiddling = prop.spot === "overhead" || (prop === inMiddle && !isOverPit(room, centre));
    const stance = isMiddling ? middle : byIndex.get(index);
    return stance ? [{ ...prop, ...stance }] : [];
  });
}

/** Clear places on the floor, from the middle outward. */
function itemSpotsAmong(room: BareRoom, props: readonly Prop[]): Point[] {
  const { yaw } = entranceOf(room);
  const rings = ITEM_RINGS.flatMap((metres) =>
    ITEM_BEARINGS.map((eighths) => offset(stanceAt(room.centre, yaw + (eighths * Math.PI) / 4), metres)),
  );
  const isCrowding = (prop: Prop, spot: Point): boolean =>
    prop.spot === "centre"
      ? flatDistance(prop, spot) < CENTRE_PROP_RADIUS + ITEM_BERTH
      : prop.spot === "standing" &&
        flatDistance(offset(prop, STANDING_PROP.depth / 2), spot) < STANDING_PROP.width / 2 + ITEM_BERTH;
  return [room.centre, ...rings]
    .filter((spot) => insetOf(room, spot) > ITEM_BERTH && !isOverPit(room, spot, ITEM_BERTH))
    .filter((spot) => !props.some((prop) => isCrowding(prop, spot)))
    .slice(0, MOST_ITEM_SPOTS)
    .map(({ x, z }) => ({ x, y: room.floorAt({ x, z }), z }));
}

export function furnishInterior(room: BareRoom, unplaced: readonly UnplacedProp[]): Furnishings {
  const props = propsIn(room, unplaced);
  return { props, itemSpots: itemSpotsAmong(room, props), ...solidsIn(room, props) };
}
