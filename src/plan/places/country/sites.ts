import type { Look, PropModel } from "../../../world/kit.ts";
import type { CountryFeature } from "../../../world/places.ts";
import {
  type FlatPoint,
  flatDistance,
  gapTo,
  measure,
  obstacleAt,
  offset,
  type Stance,
  yawToward,
} from "../../measures.ts";
import { insetOf, nearestWall, wallsOf } from "../../outline.ts";
import type { Bounds } from "./bounds.ts";
import { angleBetween, ORIGIN, outward, yawsRound } from "./curves.ts";
import { FORMS, hasView, isTown } from "./forms.ts";
import type { LandBrief, LandGate, LandSite, Landscape } from "./landscape.ts";
import { distanceToSee, plotOf } from "./plots.ts";
import type { Heights } from "./terrain.ts";

/** A porch reaches at least this far out from its building's door. */
const LEAST_PORCH_METRES = 1.6;
/** What stands behind a porch that has no backdrop. */
const OWN_HOUSE = { halfWidth: 5.6, depth: 9 } as const;
/** How far behind the outline a site may begin, the best first. The last are for when all the front row is taken. */
const SETBACKS = [
  [0.7, 2.2, 4, 6.5],
  [9, 14],
  [22, 34, 48],
] as const;
/** What is not the chief thing in view is best seen this far to one side. */
const ASIDE_RADIANS = 0.52;
/** A mill that is seen from a hilltop is this far off, down where the water is. */
const VALE_METRES = 60;

/** The half-width and depth of the features that take up land, in the order in which they are given it. */
const FEATURE_SITES: Partial<Record<CountryFeature, readonly [number, number]>> = {
  pond: [7, 10],
  washing: [4, 2],
  churchyard: [4, 7],
  stalls: [7, 9],
  orchard: [8, 14],
  corn: [9, 16],
  wheat: [8, 14],
  vegetables: [6, 9],
};

type Use = Pick<LandSite, "halfWidth" | "depth" | "look" | "feature" | "gate">;

interface Surroundings extends Pick<Landscape, "gates" | "outlook" | "brink" | "railway" | "brook" | "lake"> {
  readonly bounds: Bounds;
  /** The land as it lies with no sites on it. */
  readonly bankAt: Heights;
  /** Where one stands on coming in by the first gate. */
  readonly entrance: FlatPoint;
}

function useOf(look: Look<PropModel>): Use {
  const { scale, halfWidth, front, back } = plotOf(look);
  return { look, halfWidth: halfWidth * scale, depth: (front + back) * scale };
}

function siteAt({ x, y, z, yaw }: Stance, use: Use): LandSite {
  const { halfWidth, depth } = use;
  return {
    x,
    y,
    z,
    yaw,
    ...use,
    box: obstacleAt({ x, y, z, yaw }, [0, depth], [-halfWidth, halfWidth], [0, 0]),
  };
}

/** From a porch's face to the wall of its building. */
export function porchDepthOf({ building }: LandGate): number {
  const plot = building && plotOf(building);
  return Math.max(LEAST_PORCH_METRES, plot ? (plot.front - (plot.door?.z ?? 0)) * plot.scale + 0.1 : 0);
}

function siteBehind(gate: LandGate): LandSite {
  const { building, mouth } = gate;
  if (!building) return siteAt(offset(mouth, porchDepthOf(gate)), { ...OWN_HOUSE, gate });
  const { scale, front, door = ORIGIN } = plotOf(building);
  const stance = offset(mouth, porchDepthOf(gate) - (front - door.z) * scale, -door.x * scale);
  return siteAt(stance, { ...useOf(building), gate });
}

/** Whether the land itself is this backdrop, so that it needs no site. */
export function isLandform({ plan, isCovered }: LandBrief, { model }: Look<PropModel>): boolean {
  if (model === "covered-bridge") return isCovered;
  return (model === "long-bridge" && plan === "bridge") || (model === "cliff" && plan === "hilltop");
}

function isDrawnToWater({ look }: Use): boolean {
  return ["cliff", "waterfall", "mill"].includes(look?.model ?? "") || look?.variant === "workshop";
}

function pointsOf(site: LandSite): Stance[] {
  return [0, 0.5, 1].flatMap((on) =>
    [-1, -0.5, 0, 0.5, 1].map((side) => offset(site, on * site.depth, side * site.halfWidth)),
  );
}

/** Finds land for each backdrop and feature: the first where it is seen on arriving, and the rest beside that. */
export function sitesOf(brief: LandBrief, around: Surroundings): LandSite[] {
  const { gates, outlook, brink, railway, brook, lake, bounds, bankAt, entrance } = around;
  const room = { centre: ORIGIN, outline: bounds.outline, walls: wallsOf(ORIGIN, bounds.outline, 0) };
  const isSquare = FORMS[brief.plan].wander === undefined;
  const sites = gates
    .filter(({ kind }) => kind === "porch")
    .map(siteBehind)
    .sort((one, other) => +!one.look - +!other.look);
  const lanes = gates.flatMap(({ kind, mouth }) =>
    (kind === "road" ? [1, 5, 9, 13] : [1, 4]).map((metres) => offset(mouth, metres)),
  );

  const fits = (site: LandSite): boolean => {
    const isTaken = (point: Stance): boolean =>
      insetOf(room, point) > -0.4 ||
      sites.some(({ box }) => gapTo(box, point) < 0.8) ||
      (lake !== undefined && lake.gapAt(point.x, point.z) < 2.5) ||
      (brook !== undefined && !isDrawnToWater(site) && brook.gapAt(point.x, point.z) < 1.6) ||
      (railway !== undefined && Math.abs(measure(railway, point).ahead) < 2.8) ||
      (brink !== undefined && !railway && measure(brink, point).ahead > 0);
    return (
      lanes.every((point) => gapTo(site.box, point) > 5.2) &&
      !pointsOf(site).some(isTaken) &&
      [...bounds.outline, ...sites.map(({ box }) => box)].every((point) => gapTo(site.box, point) > 0.2)
    );
  };

  const fronts = yawsRound(48).map((yaw): Stance => {
    const edge = outward(yaw, bounds.reachAt(yaw));
    return isSquare ? { ...edge, yaw: nearestWall(room, edge).wall.yaw } : edge;
  });
  const find = (use: Use): LandSite | undefined => {
    if (brief.plan === "hilltop" && use.look?.model === "mill") {
      const below = outward(outlook + 0.3, VALE_METRES);
      return siteAt({ ...below, y: bankAt(below.x, below.z) }, use);
    }
    const chief = sites.find(({ look }) => look);
    const view = hasView(brief.plan) ? outlook : chief && yawToward(entrance, chief);
    const costOf = (site: LandSite, setback: number): number => {
      const seen = yawToward(entrance, site);
      const placing =
        view === undefined
          ? angleBetween(yawToward(ORIGIN, site), outlook)
          : Math.abs(angleBetween(seen, view) - ASIDE_RADIANS);
      const thirst = brook && isDrawnToWater(use) ? 0.3 * Math.max(0, brook.gapAt(site.x, site.z) + 1) : 0;
      const looming = use.look
        ? 0.09 * Math.max(0, distanceToSee(use.look) - flatDistance(entrance, site))
        : 0;
      return placing + looming + 0.35 * angleBetween(site.yaw, seen) + 0.05 * setback + thirst;
    };
    for (const setbacks of SETBACKS) {
      const choices = fronts.flatMap((front) =>
        setbacks.map((setback) => {
          const site = siteAt(offset(front, setback), use);
          return { site, cost: costOf(site, setback) };
        }),
      );
      const found = choices.sort((one, other) => one.cost - other.cost).find(({ site }) => fits(site))?.site;
      if (found) return siteAt({ ...found, y: bankAt(found.x, found.z) }, use);
    }
    return undefined;
  };

  const backdrops = brief.backdrops.filter(
    (look) => !isLandform(brief, look) && gates.every(({ building }) => building !== look),
  );
  const engine = railway && brink && backdrops.find(({ model }) => model === "locomotive");
  if (railway && engine) sites.push(siteAt(offset(railway, -useOf(engine).depth / 2), useOf(engine)));
  const features = (Object.entries(FEATURE_SITES) as [CountryFeature, [number, number]][])
    .filter(([feature]) => brief.features.has(feature) && !(feature === "pond" && lake))
    // In a town, washing is hung over the street.
    .filter(([feature]) => !(feature === "washing" && isTown(brief.plan)))
    .map(([feature, [halfWidth, depth]]): Use => ({ feature, halfWidth, depth }));
  for (const use of [...backdrops.filter((look) => look !== engine).map(useOf), ...features]) {
    const site = find(use);
    if (site) sites.push(site);
  }
  return sites;
}
