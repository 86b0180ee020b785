import {
  type FlatPoint,
  flatDistance,
  measure,
  offset,
  type Stance,
  wrapAngle,
  yawToward,
} from "../../measures.ts";
import { insetOf, wallsOf } from "../../outline.ts";
import { angleBetween, cheapest, ORIGIN, outward } from "./curves.ts";
import { COVERED, FORMS, hasView } from "./forms.ts";
import type { LandBrief, Landscape, Road } from "./landscape.ts";
import { distanceToSee } from "./plots.ts";

/** What is further round than this from the way ahead is not turned to. */
const MOST_TURN = 1.9;
/** The chief sight is brought this near to the middle of the picture, and what else should be seen is kept this near. */
const OFF_CENTRE = { sight: 0.16, other: 0.55 } as const;
/** One may stand so far along from the usual place, and so far to one side, to see better. */
const STEPS = { along: [0, -2, -4, -6, 2, 5], aside: [0, -2, 2, -4, 4, -6, 6, -9, 9] } as const;

/** What a place is known by. It faces away, and is best seen from so far off. */
interface Sight extends Stance {
  readonly metres: number;
}

type Surroundings = Pick<Landscape, "roads" | "sites" | "outlook" | "gates" | "brook" | "railway">;

/** Where on a road one stands who has come in by it. */
export function standingOn({ plan, scale, isCovered }: LandBrief, road: Road | undefined): FlatPoint {
  const metres = FORMS[plan].standOff * Math.sqrt(scale);
  if (!road) return outward(Math.PI, Math.min(4, metres));
  const { mouth } = road.gate;
  const distance = flatDistance(mouth, ORIGIN);
  if (isCovered) return offset(mouth, -1.2, COVERED.flare * distance - 1.8);
  const wanted = Math.min(metres, distance - 1.5);
  return cheapest(road.points, (point) => Math.abs(flatDistance(point, ORIGIN) - wanted)) ?? ORIGIN;
}

/** A backdrop, or else a door or a cave's mouth, or else a field. It is never the way that one has come in by. */
function sightFrom(road: Road | undefined, { sites, gates }: Surroundings): Sight | undefined {
  const others = sites.filter(({ gate }) => !gate || gate !== road?.gate);
  const chief = others.find(({ look }) => look);
  if (chief?.look) return { ...offset(chief, 1.5), metres: distanceToSee(chief.look) };
  const door = gates.find((gate) => gate !== road?.gate && (gate.kind === "crag" || gate.kind === "porch"));
  const place = door?.mouth ?? others[0];
  return place && { ...offset(place, 1.5), metres: 12 };
}

function turnedToward(yaw: number, wanted: number, within: number): number {
  const turn = wrapAngle(wanted - yaw);
  return wrapAngle(yaw + Math.sign(turn) * Math.max(0, Math.abs(turn) - within));
}

/** Where one stands who has come in by each road, turned toward what the place is known by. */
export function viewpointsOf(
  brief: LandBrief,
  around: Surroundings,
  outline: readonly FlatPoint[],
): Landscape["viewpoints"] {
  const { roads, outlook, brook, railway } = around;
  const room = { centre: ORIGIN, outline, walls: wallsOf(ORIGIN, outline, 0) };
  const viewFrom = (road: Road | undefined): Stance => {
    const { x, z } = standingOn(brief, road);
    const usual = { x, y: 0, z, yaw: yawToward({ x, z }, ORIGIN) };
    const sight = sightFrom(road, around);
    if (brief.plan === "bridge") return usual;
    if (hasView(brief.plan)) {
      const open = yawToward(usual, outward(outlook, 30));
      const wanted = sight ? turnedToward(open, yawToward(usual, sight), OFF_CENTRE.other) : open;
      return { ...usual, yaw: turnedToward(wanted, open, OFF_CENTRE.other) };
    }
    if (!sight || angleBetween(yawToward(usual, sight), usual.yaw) > MOST_TURN) return usual;
    const costOf = (place: Stance): number => {
      const toward = yawToward(place, sight);
      const isWet = (brook?.gapAt(place.x, place.z) ?? 1) < 1;
      const isOnRails = railway !== undefined && Math.abs(measure(railway, place).ahead) < 2;
      if (insetOf(room, place) < 1.3 || flatDistance(place, ORIGIN) < 4.5 || isWet || isOnRails)
        return Infinity;
      return (
        0.06 * flatDistance(place, usual) +
        0.2 * Math.max(0, sight.metres - flatDistance(place, sight)) +
        angleBetween(toward, sight.yaw) +
        // Whatever lies in the middle should be in the picture too.
        4 * Math.max(0, angleBetween(toward, yawToward(place, ORIGIN)) - OFF_CENTRE.other) ** 1.5
      );
    };
    const places = STEPS.along.flatMap((along) => STEPS.aside.map((aside) => offset(usual, along, aside)));
    const best = cheapest(places, costOf) ?? usual;
    const inward = yawToward(best, ORIGIN);
    const turned = turnedToward(inward, yawToward(best, sight), OFF_CENTRE.sight);
    return { ...best, yaw: turnedToward(turned, inward, OFF_CENTRE.other) };
  };
  return [viewFrom(roads[0]), ...roads.slice(1).map(viewFrom)];
}
