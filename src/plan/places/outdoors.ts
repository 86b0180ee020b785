import { isOutdoorPlan } from "../../world/places.ts";
import type { RoomSpec } from "../../world/room.ts";
import { offset, QUARTER_TURN, type Stance } from "../measures.ts";
import { wallsOf } from "../outline.ts";
import type { Opening, Wall } from "../room-plan.ts";
import { type Bounds, boundsOf } from "./country/bounds.ts";
import { angleBetween, outward } from "./country/curves.ts";
import { FORMS, hasView, SCALES } from "./country/forms.ts";
import { furnishLand } from "./country/furnish.ts";
import { draftGates, outlookOf } from "./country/gates.ts";
import { type LandBrief, type LandGate, type Landscape, ROAD } from "./country/landscape.ts";
import { Luck, seedOf } from "./country/luck.ts";
import { roadGapOf, roadsOf } from "./country/roads.ts";
import { sitesOf } from "./country/sites.ts";
import { BROOK_DEPTHS, bankOf, landOf, levelsOf, reliefOf } from "./country/terrain.ts";
import { standingOn, viewpointsOf } from "./country/viewpoints.ts";
import { brookOf, lakeOf, lineAcross, pondOn } from "./country/waters.ts";
import { doorwayIn } from "./passages.ts";
import type { Shaper, WantedOpening } from "./shell.ts";

/** What an overhead prop hangs from. */
const HEIGHT_METRES = 5.8;
const THICKNESS = { wall: 0.7, doorway: 1.1 } as const;
/** A building is best seen this far round from a road. A view or a railway needs a whole side. */
const ROADSIDE_RADIANS = 1.05;
const BRINK_METRES = { water: 5.5, cliff: 5.5, platform: 7.5 } as const;

function briefOf(room: RoomSpec, wanted: readonly WantedOpening[]): LandBrief {
  const { id, scene, size = "medium", scenery = [], backdrops = [], time = "dusk" } = room;
  const plan = isOutdoorPlan(room.plan) ? room.plan : "meadow";
  const [one, other] = wanted;
  const isStraight =
    wanted.length < 3 && (!one || !other || angleBetween(one.yaw, other.yaw) > Math.PI - 0.01);
  return {
    plan,
    features: new Set(scenery),
    backdrops,
    time,
    isPaved: scene === "street",
    isCovered: plan === "bridge" && isStraight && backdrops.some(({ model }) => model === "covered-bridge"),
    scale: SCALES[size],
    seed: seedOf(id),
  };
}

/** What a place is cut short by, if anything. */
function edgeOf({ plan, features, backdrops }: LandBrief): keyof typeof BRINK_METRES | undefined {
  if (plan === "shore") return "water";
  if (plan === "hilltop") return features.has("cliff") ? "cliff" : undefined;
  return plan !== "bridge" && backdrops.some(({ model }) => model === "locomotive") ? "platform" : undefined;
}

/** The radius of the trodden ground where the roads meet. */
function hubOf({ plan, features, scale }: LandBrief): number {
  if (plan === "yard" || features.has("dirt")) return 5.6 * scale;
  return plan === "square" || plan === "park" ? 4.2 : FORMS[plan].halfRoad + 0.5;
}

function landscapeOf(room: RoomSpec, wanted: readonly WantedOpening[]): { land: Landscape; bounds: Bounds } {
  const brief = briefOf(room, wanted);
  const luck = new Luck(brief.seed);
  const drafts = draftGates(room, brief, wanted, luck);
  const edge = edgeOf(brief);
  const chiefDoor = edge || hasView(brief.plan) ? undefined : drafts.find(({ building }) => building);
  const margin = edge || brief.plan === "hilltop" ? QUARTER_TURN : ROADSIDE_RADIANS;
  const outlook = chiefDoor?.bearing ?? outlookOf(drafts, margin, luck);
  const brink = edge && outward(outlook, BRINK_METRES[edge]);
  const bounds = boundsOf(brief, drafts, brink, luck);
  const gatesAt = (levels: readonly number[]): LandGate[] =>
    drafts.map((draft, index) => {
      const mouth = { ...(bounds.mouths[index]?.mouth as Stance), y: levels[index] ?? 0 };
      return {
        ...draft,
        mouth,
        sill: offset(mouth, draft.kind === "road" ? ROAD.passage : THICKNESS.doorway),
      };
    });
  const flatGates = gatesAt([]);
  const brook = brookOf(brief, flatGates, outlook, luck);
  const relief = reliefOf(brief, { outlook, brink, brook }, luck);
  const gates = gatesAt(levelsOf(brief, flatGates, relief));
  const roads = roadsOf(brief, gates, luck);
  const hasRails = brief.features.has("railway") && brief.plan !== "bridge" && brief.plan !== "hilltop";
  const rails = hasRails ? lineAcross(gates, brook ? brook.line.yaw + QUARTER_TURN : outlook, 10) : undefined;
  const railway = brink && edge === "platform" ? offset(brink, 2.2) : rails;
  const river = lakeOf(brief, gates, brink, outlook, luck);
  const around = { gates, outlook, brink, railway, brook, lake: river };
  const sites = sitesOf(brief, {
    ...around,
    bounds,
    bankAt: bankOf(brief, relief, { ...around, sites: [] }),
    entrance: standingOn(brief, roads[0]),
  });
  const pond = sites.find(({ feature }) => feature === "pond");
  const lake = pond ? pondOn(pond) : river;
  const hub = hubOf(brief);
  const roadGapAt = roadGapOf(roads, hub);
  const bankAt = bankOf(brief, relief, { gates, sites, lake, railway });
  const landAt = landOf(bankAt, brook, { gates, roadGapAt });
  const viewpoints = viewpointsOf(brief, { ...around, roads, sites }, bounds.outline);
  return {
    land: { ...brief, ...around, lake, roads, hub, sites, viewpoints, roadGapAt, landAt, bankAt },
    bounds,
  };
}

/** A place of open country: a hub with an arm to each gate, on land that runs out to the horizon. */
export const shapeOutdoors: Shaper = (room, centre, wanted) => {
  const { land, bounds } = landscapeOf(room, wanted);
  const { plan, brook, gates, landAt, bankAt } = land;
  // One wades a brook, and sinks no lower than its water.
  const heightAt = (x: number, z: number): number =>
    brook && !brook.isDry ? Math.max(landAt(x, z), bankAt(x, z) - BROOK_DEPTHS.water) : landAt(x, z);
  const floorAt: ReturnType<Shaper>["floorAt"] = ({ x, z }) =>
    centre.y + (plan === "bridge" ? 0 : heightAt(x - centre.x, z - centre.z));
  const walls = wallsOf(centre, bounds.outline, THICKNESS.wall).map((wall, index): Wall => {
    const gate = gates[bounds.mouths.findIndex((one) => one.wall === index)];
    if (!gate) return { ...wall, y: floorAt(wall) };
    const { y, yaw } = gate.mouth;
    return {
      ...wall,
      y: centre.y + y,
      yaw,
      thickness: gate.kind === "road" ? ROAD.passage : THICKNESS.doorway,
    };
  });
  const openings = bounds.mouths.map(({ wall }, index): Opening => {
    const doorway = doorwayIn(walls[wall] as Wall);
    return gates[index]?.kind === "road"
      ? { ...doorway, halfWidth: ROAD.halfWidth, height: ROAD.height }
      : doorway;
  });
  return {
    height: HEIGHT_METRES,
    outline: bounds.outline,
    walls,
    openings,
    floorAt,
    isLevel: plan === "bridge",
    landscape: land,
    furnish: (bare, props) => furnishLand(land, bare, props),
  };
};
