import { type FlatPoint, flatDistance, offset, type Stance, wrapAngle, yawToward } from "../../measures.ts";
import { angleBetween, cheapest, ORIGIN, outward } from "./curves.ts";
import { COVERED, FORMS } from "./forms.ts";
import type { Brief, Landscape, Road } from "./landscape.ts";

/** What is further round than this from the way ahead is not turned to. */
const MOST_TURN = 1.75;
/** How far the eye turns from the middle of a place toward its chief sight. */
const TURN_SHARE = 0.8;

/** Where on a road one stands who has come in by it. */
export function standingOn({ plan, scale, isCovered }: Brief, road: Road | undefined): FlatPoint {
  const metres = FORMS[plan].standOff * Math.sqrt(scale);
  if (!road) return outward(Math.PI, Math.min(4, metres));
  const { mouth } = road.gate;
  const distance = flatDistance(mouth, ORIGIN);
  if (isCovered) return offset(mouth, -1.2, COVERED.flare * distance - 1.8);
  const wanted = Math.min(metres, distance - 1.5);
  return cheapest(road.points, (point) => Math.abs(flatDistance(point, ORIGIN) - wanted)) ?? ORIGIN;
}

/** Where one stands who has come in by each road, turned toward what the place is known by. */
export function viewpointsOf(
  brief: Brief,
  { roads, sites, outlook }: Pick<Landscape, "roads" | "sites" | "outlook">,
): Landscape["viewpoints"] {
  const { plan } = brief;
  const viewFrom = (road: Road | undefined): Stance => {
    const { x, z } = standingOn(brief, road);
    const ahead = yawToward({ x, z }, ORIGIN);
    if (plan === "bridge") return { x, y: 0, z, yaw: ahead };
    const hasView = plan === "hilltop" || plan === "shore";
    const sights = sites.filter(({ gate }) => !gate || gate !== road?.gate);
    const chief = sights.find(({ look }) => look) ?? sights[0];
    const sight = hasView ? outward(outlook, 30) : chief ? offset(chief, 2) : ORIGIN;
    const toward = yawToward({ x, z }, sight);
    const share = angleBetween(toward, ahead) > MOST_TURN ? 0 : TURN_SHARE;
    return { x, y: 0, z, yaw: wrapAngle(ahead + wrapAngle(toward - ahead) * share) };
  };
  return [viewFrom(roads[0]), ...roads.slice(1).map(viewFrom)];
}
