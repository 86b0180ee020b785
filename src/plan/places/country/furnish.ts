import { PROP_SPOTS, type PropModel } from "../../../world/kit.ts";
import type { UnplacedProp } from "../../furnish.ts";
import {
  CENTRE_PROP_RADIUS,
  type FlatPoint,
  flatDistance,
  HUNG_PROP,
  measure,
  obstacleAt,
  offset,
  STANDING_PROP,
  type Stance,
  turnedBy,
  wrapAngle,
  yawToward,
} from "../../measures.ts";
import { obstaclesIn, WALL_REACH } from "../../obstacles.ts";
import { insetOf, onFloor, wallsOf } from "../../outline.ts";
import type { BareRoom, Furnishings, Prop } from "../../room-plan.ts";
import { angleBetween, gapToSegment, ORIGIN, outward, yawsRound } from "./curves.ts";
import type { Landscape } from "./landscape.ts";
import { plotOf } from "./plots.ts";
import { isLandform } from "./sites.ts";

/** These are modelled to fit a room, and are drawn so much larger under the sky. */
const SCALES: Partial<Record<PropModel, number>> = {
  "lamp-post": 1.6,
  "market-stall": 1.35,
  boulder: 1.9,
  signpost: 1.3,
  "hay-bales": 1.4,
  topiary: 1.4,
  mushrooms: 1.2,
  buggy: 1.3,
  statue: 1.25,
  fountain: 1.25,
};
/** These grow with the rest of the scenery, at their true size. */
const GROWN: readonly PropModel[] = ["tree", "apple-tree", "cliff"];
/** These have the middle of a room indoors, but out of doors they draw in to the side. */
const PARKED: readonly PropModel[] = ["buggy"];
const RINGS = [3.4, 4.4, 5.4, 6.6, 8, 10, 12];
/** A tree that is nearer than this hangs over the picture, even from behind. */
const CROWN_METRES = 5;
const FURTHEST_METRES = 16;
/** A walker passes a prop's edge with this much to spare. */
const ELBOW_ROOM = 1;

interface Spot extends Stance {
  /** It has the bounds of the place at its back. */
  readonly isBacked: boolean;
}

function isRound(model: PropModel): boolean {
  return PROP_SPOTS[model] === "centre" || PROP_SPOTS[model] === "flat";
}

function middleOf(stance: Stance, model: PropModel): FlatPoint {
  return isRound(model) ? stance : offset(stance, STANDING_PROP.depth / 2);
}

/** Half of its greatest width. */
function radiusOf(model: PropModel): number {
  const spot = PROP_SPOTS[model];
  const radius =
    spot === "centre" ? CENTRE_PROP_RADIUS : spot === "flat" ? 1.6 : STANDING_PROP.width / 2 + 0.15;
  return radius * (SCALES[model] ?? 1);
}

/** Chooses where each prop stands: near the middle, beside the roads, and in view on arriving. */
class Placer {
  private readonly room;
  private readonly spots: Spot[];
  private readonly taken: (FlatPoint & { radius: number })[] = [];

  constructor(
    private readonly land: Landscape,
    outline: BareRoom["outline"],
  ) {
    this.room = { centre: ORIGIN, outline, walls: wallsOf(ORIGIN, outline, 0) };
    const [view] = land.viewpoints;
    const open = RINGS.flatMap((metres) =>
      yawsRound(28).map((yaw): Spot => {
        const at = outward(yaw, metres);
        const inward = yawToward(at, ORIGIN);
        return { ...at, yaw: inward + wrapAngle(yawToward(at, view) - inward) * 0.8, isBacked: false };
      }),
    );
    const backed = this.room.walls.flatMap((wall) => {
      const count = Math.floor(wall.halfLength / 0.8) - 1;
      return Array.from({ length: Math.max(0, count) }, (_, index) => ({
        ...turnedBy(offset(wall, -0.1, (index - (count - 1) / 2) * 1.6), 2),
        isBacked: true,
      }));
    });
    this.spots = [...open, ...backed.filter((spot) => flatDistance(spot, ORIGIN) < FURTHEST_METRES)];
  }

  private isClear(spot: Spot, model: PropModel): boolean {
    const { viewpoints, brook, railway } = this.land;
    const radius = radiusOf(model);
    const { x, z } = middleOf(spot, model);
    return (
      (spot.isBacked ? !isRound(model) : insetOf(this.room, { x, z }) > radius + ELBOW_ROOM) &&
      this.taken.every((other) => flatDistance(other, { x, z }) > other.radius + radius + ELBOW_ROOM) &&
      viewpoints.every((view) => flatDistance(view, { x, z }) > radius + 1.6) &&
      (brook?.gapAt(x, z) ?? Infinity) > radius &&
      (!railway || Math.abs(measure(railway, { x, z }).ahead) > radius + 1.6)
    );
  }

  /** Whether one would have to step round it, on the way to a gate. */
  private isOnAWay(spot: Spot, model: PropModel): boolean {
    const { gates, roadGapAt, plan, hub } = this.land;
    const [{ x, z }, radius] = [middleOf(spot, model), radiusOf(model)];
    return (
      gates.some(({ mouth }) => gapToSegment(ORIGIN, mouth, x, z) < radius + ELBOW_ROOM) ||
      (plan !== "bridge" && Math.hypot(x, z) > hub && roadGapAt(x, z) < radius * 0.5)
    );
  }

  private costOf(spot: Spot, model: PropModel): number {
    const { viewpoints, sites, gates } = this.land;
    const [view] = viewpoints;
    const seen = yawToward(view, spot);
    const aside = angleBetween(seen, view.yaw);
    const metres = flatDistance(view, spot);
    const isTree = GROWN.includes(model);
    const hides = (other: FlatPoint, radians: number): number =>
      Math.max(0, 1 - angleBetween(seen, yawToward(view, other)) / radians);
    const chief = sites.find(({ look }) => look) ?? gates.find(({ kind }) => kind === "crag")?.mouth;
    return (
      Math.min(3, 6 * Math.max(0, aside - (isTree ? 0.66 : 0.52))) +
      (isTree && viewpoints.some((one) => flatDistance(one, spot) < CROWN_METRES) ? 6 : 0) +
      1.5 * Math.max(0, (isTree ? 7.5 : 4.5) - metres) +
      0.16 * Math.abs(metres - (isTree ? 11 : 7.5)) +
      0.08 * flatDistance(spot, ORIGIN) +
      (isTree ? 0 : 2 * Math.max(0, angleBetween(spot.yaw, seen + Math.PI) - 1.1)) +
      (isTree ? 9 * hides(chief ?? offset(view, 9), 0.8) : chief ? 2 * hides(chief, 0.3) : 0) +
      this.taken.reduce((sum, other) => sum + 1.5 * hides(other, 0.2), 0) -
      (spot.isBacked && !isTree ? 0.4 : 0)
    );
  }

  /** Only where roads leave no room between them does it stand in one. */
  private bestSpot(model: PropModel): Spot | undefined {
    const ranked = this.spots
      .map((spot) => ({ spot, cost: this.costOf(spot, model) }))
      .sort((one, other) => one.cost - other.cost)
      .map(({ spot }) => spot);
    const isClear = (spot: Spot): boolean => this.isClear(spot, model);
    return ranked.find((spot) => isClear(spot) && !this.isOnAWay(spot, model)) ?? ranked.find(isClear);
  }

  place(model: PropModel): Stance | undefined {
    const spot = PROP_SPOTS[model];
    const middle = { ...ORIGIN, yaw: yawToward(ORIGIN, this.land.viewpoints[0]) };
    if (spot === "overhead") return middle;
    const isMiddleFree = this.taken.every((other) => flatDistance(other, ORIGIN) > other.radius + 2.4);
    const best = isRound(model) && !PARKED.includes(model) && isMiddleFree ? middle : this.bestSpot(model);
    if (!best) return undefined;
    this.taken.push({ x: best.x, z: best.z, radius: radiusOf(model) });
    return { x: best.x, y: 0, z: best.z, yaw: best.yaw };
  }

  /** On the ground where the roads meet, the nearest to the first arrival first. */
  itemSpots(): FlatPoint[] {
    const { brook, viewpoints } = this.land;
    const [view] = viewpoints;
    const wanted = offset(view, Math.min(5.5, flatDistance(view, ORIGIN) + 1));
    return [ORIGIN, ...[1.1, 2.2, 3].flatMap((metres) => yawsRound(8).map((yaw) => outward(yaw, metres)))]
      .filter((spot) => this.taken.every((other) => flatDistance(other, spot) > other.radius + 0.5))
      .filter((spot) => insetOf(this.room, spot) > 0.5 && (brook?.gapAt(spot.x, spot.z) ?? 1) > 0.6)
      .sort((one, other) => flatDistance(one, wanted) - flatDistance(other, wanted));
  }
}

function footprintOf(prop: Prop): Furnishings["obstacles"] {
  const { model, spot, scale = 1 } = prop;
  if (spot !== "standing" && spot !== "hung") return [];
  const { width, depth } = spot === "hung" ? HUNG_PROP : STANDING_PROP;
  const half = GROWN.includes(model) || model === "lamp-post" ? 0.4 : (width * scale) / 2;
  return [obstacleAt(prop, [spot === "hung" ? -0.15 : 0, depth * scale], [-half, half], WALL_REACH)];
}

export function furnishLand(land: Landscape, room: BareRoom, unplaced: readonly UnplacedProp[]): Furnishings {
  const { centre } = room;
  const inRoom = <At extends FlatPoint>(at: At): At => ({ ...at, x: centre.x + at.x, z: centre.z + at.z });
  const placer = new Placer(land, room.outline);
  const sites = new Set(land.sites);
  const backdrop = ({ model }: UnplacedProp): (Stance & Pick<Prop, "scale" | "isBuiltIn">) | undefined => {
    if (isLandform(land, { model }))
      return { ...inRoom(outward(land.outlook, 12)), y: centre.y, isBuiltIn: true };
    const site = [...sites].find(({ look }) => look?.model === model);
    if (!site?.look) return undefined;
    sites.delete(site);
    const { scale, front } = plotOf(site.look);
    const middle = inRoom(turnedBy(offset(site, front * scale, 0, centre.y), 2));
    return { ...middle, scale, isBuiltIn: GROWN.includes(model) };
  };
  const near = ({ model }: UnplacedProp): ReturnType<typeof backdrop> => {
    const stance = placer.place(model);
    return (
      stance && { ...onFloor(room, inRoom(stance)), scale: SCALES[model], isBuiltIn: GROWN.includes(model) }
    );
  };
  // What has the middle is placed first, so that the rest keep clear of it.
  const props = unplaced
    .toSorted((one, other) => +isRound(other.model) - +isRound(one.model))
    .flatMap((prop): Prop[] => {
      const spot = PROP_SPOTS[prop.model];
      const placed = spot === "backdrop" ? backdrop(prop) : near(prop);
      return placed ? [{ ...prop, ...placed, spot }] : [];
    });
  return {
    props,
    itemSpots: placer.itemSpots().map(({ x, z }) => onFloor(room, inRoom({ x, y: 0, z }))),
    obstacles: [...obstaclesIn(room, []), ...props.flatMap(footprintOf)],
    pillars: props
      .filter(({ spot }) => spot === "centre")
      .map((prop) => ({ centre: prop, radius: radiusOf(prop.model) })),
  };
}
