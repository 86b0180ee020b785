import type { Vector3 } from "three";
import { type FlatPoint, flatDistance, gapTo, measure, type Obstacle } from "../../../plan/measures.ts";
import { insetOf, wallsOf } from "../../../plan/outline.ts";
import { gapToSegment, ORIGIN } from "../../../plan/places/country/curves.ts";
import type { Landscape } from "../../../plan/places/country/landscape.ts";
import { Luck } from "../../../plan/places/country/luck.ts";
import type { RoomPlan, Wall } from "../../../plan/room-plan.ts";
import type { CountryFeature } from "../../../world/places.ts";
import type { Triple } from "../../models/model.ts";
import type { Layer } from "../../textures/layers.ts";
import { MeshBuilder, type Paint } from "../mesh-builder.ts";
import type { Lamp, Shaft } from "../room-draft.ts";

/** Nothing stands this near a road's sill but its gateway, which the place beyond builds too. */
const GATEWAY_METRES = 6.5;

interface Patch extends FlatPoint {
  readonly radius: number;
}

/** A texture multiplied by a colour that may be brighter than white. */
export function dyed(layer: Layer, [red, green, blue]: Triple, scale = 1): Paint {
  return { layer, scale, stain: (_: Vector3, colour: Vector3) => colour.set(red, green, blue) };
}

/** A place of open country under construction, measured from its centre. */
export class CountryDraft {
  readonly builder = new MeshBuilder();
  readonly lamps: Lamp[] = [];
  readonly shafts: Shaft[] = [];
  /** Where the ground is darkened by what stands over it. */
  readonly shades: Patch[] = [];
  /** The buildings of the scenery's own. */
  readonly houses: Obstacle[] = [];
  readonly bounds: { centre: typeof ORIGIN; outline: readonly FlatPoint[]; walls: readonly Wall[] };
  luck: Luck;
  private readonly taken: Patch[] = [];

  constructor(
    readonly room: RoomPlan,
    readonly land: Landscape,
  ) {
    this.luck = new Luck(land.seed + 1);
    this.bounds = { centre: ORIGIN, outline: room.outline, walls: wallsOf(ORIGIN, room.outline, 0) };
  }

  has(feature: CountryFeature): boolean {
    return this.land.features.has(feature);
  }

  /** Whether its windows are lit. */
  get isEvening(): boolean {
    return this.land.time !== "day";
  }

  /** A place of the plan, measured as the mesh is. */
  local<Place extends typeof ORIGIN>(place: Place): Place {
    const { x, y, z } = this.room.centre;
    return { ...place, x: place.x - x, y: place.y - y, z: place.z - z };
  }

  /** Sets the builder's frame on the land. */
  standAt({ x, z }: FlatPoint, yaw = this.luck.angle()): void {
    this.builder.frame = { x, y: this.land.landAt(x, z), z, yaw };
  }

  /** The height of the land at a point of the builder's frame, above that frame. */
  readonly groundAt = (x: number, z: number): number => {
    const point = this.builder.place(x, 0, z);
    return this.land.bankAt(point.x, point.z) - point.y;
  };

  /** Whether nothing is built, laid or flowing within so far of a point. */
  isOpenGround(point: FlatPoint, radius: number): boolean {
    const { gates, sites, lake, brook, railway, roadGapAt } = this.land;
    const { x, z } = point;
    return (
      gates.every(
        ({ kind, sill }) => flatDistance(sill, point) > radius + (kind === "road" ? GATEWAY_METRES : 2.5),
      ) &&
      sites.every(({ box }) => gapTo(box, point) > radius) &&
      this.houses.every((box) => gapTo(box, point) > radius) &&
      (lake?.gapAt(x, z) ?? Infinity) > Math.min(radius, 1.5) &&
      (brook?.gapAt(x, z) ?? Infinity) > Math.min(radius, 1) &&
      (!railway || Math.abs(measure(railway, point).ahead) > radius + 2) &&
      roadGapAt(x, z) > Math.min(radius, 1.5)
    );
  }

  /** Whether something could stand here: out of a walker's way, and clear of everything else. */
  isFree(point: FlatPoint, radius: number, fromBounds = radius): boolean {
    return (
      this.taken.every((other) => flatDistance(other, point) > other.radius + radius) &&
      insetOf(this.bounds, point) < -fromBounds &&
      this.isOpenGround(point, radius)
    );
  }

  /** Whether something tall here would hide a site from one who is arriving. */
  hidesASite({ x, z }: FlatPoint, radius: number): boolean {
    const { sites, viewpoints } = this.land;
    return sites.some((site) => gapToSegment(viewpoints[0], site, x, z) < radius + site.halfWidth * 0.5);
  }

  take({ x, z }: FlatPoint, radius: number): void {
    this.taken.push({ x, z, radius });
  }
}
