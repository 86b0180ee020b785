import { isOutdoors, type Look, type PropModel } from "../../../world/kit.ts";
import type { RoomSpec } from "../../../world/room.ts";
import { QUARTER_TURN, wrapAngle } from "../../measures.ts";
import { DOORWAY_WALL_HALF_LENGTH } from "../passages.ts";
import type { WantedOpening } from "../shell.ts";
import { angleBetween, cheapest, FULL_TURN } from "./curves.ts";
import { FORMS } from "./forms.ts";
import { type LandBrief, type LandGate, ROAD } from "./landscape.ts";
import { type Luck, seedOf } from "./luck.ts";
import { plotOf } from "./plots.ts";

/** A place with more gates than this has no room for buildings behind them. */
export const MOST_ROOMY_GATES = 8;
/** So few gates may each lie a little off their bearing, which bends the roads. */
const SWAY = { mostGates: 4, radians: 0.17 } as const;
/** Half the width that each kind of gate takes up, with its frame. */
const BERTHS = { road: 4.2, porch: 6, crag: 4.5, arch: 2.6, crowded: 1.9 } as const;

/** A gate that has no place yet. */
export interface GateDraft extends Omit<LandGate, "mouth" | "sill"> {
  /** Which way it lies from the centre. A road faces as was wanted, wherever it lies. */
  readonly bearing: number;
  readonly berth: number;
}

function kindOf({ kind, words, beyond }: WantedOpening): LandGate["kind"] {
  const scene = beyond?.scene;
  if (kind === "road") return "road";
  if (scene === "cave" || scene === "crystal") return "crag";
  const isOpenAir = scene === undefined || scene === "garden" || isOutdoors(scene);
  return isOpenAir && !words.includes("in") ? "arch" : "porch";
}

/** The better a building suits a way indoors, the earlier the test that they pass. */
const MATCHES: readonly ((way: WantedOpening, building: Look<PropModel>) => boolean)[] = [
  ({ beyond }, { model }) => beyond?.name.toLowerCase().includes(model.split("-")[0] ?? model) === true,
  ({ words }) => words.includes("in"),
  ({ beyond }) => beyond?.scene !== "hall",
];

function buildingsFor(
  porches: readonly WantedOpening[],
  backdrops: LandBrief["backdrops"],
): Map<WantedOpening, Look<PropModel>> {
  const free = new Set(backdrops.filter((look) => plotOf(look).door));
  const buildings = new Map<WantedOpening, Look<PropModel>>();
  for (const matches of MATCHES) {
    for (const way of porches.filter((one) => !buildings.has(one))) {
      const building = [...free].find((look) => matches(way, look));
      if (building && free.delete(building)) buildings.set(way, building);
    }
  }
  return buildings;
}

export function draftGates(
  room: RoomSpec,
  { plan, backdrops }: LandBrief,
  wanted: readonly WantedOpening[],
  luck: Luck,
): GateDraft[] {
  const isCrowded = wanted.length > MOST_ROOMY_GATES;
  const porches = wanted.filter((way) => kindOf(way) === "porch" && !isCrowded);
  const buildings = buildingsFor(porches, backdrops);
  const sways = FORMS[plan].wander !== undefined && wanted.length <= SWAY.mostGates;
  return wanted.map((way) => {
    const { yaw, words, beyond } = way;
    const kind = isCrowded && way.kind !== "road" ? "arch" : kindOf(way);
    const building = buildings.get(way);
    const plot = building && plotOf(building);
    const usualBerth = isCrowded && kind !== "road" ? BERTHS.crowded : BERTHS[kind];
    return {
      kind,
      wanted: way,
      building,
      bearing: wrapAngle(yaw + (sways && kind === "road" ? luck.within(SWAY.radians) : 0)),
      berth: plot ? (plot.halfWidth + Math.abs(plot.door?.x ?? 0)) * plot.scale : usualBerth,
      halfLength: kind === "road" ? ROAD.halfWidth + 0.4 : DOORWAY_WALL_HALF_LENGTH,
      climb: plan === "bridge" ? 0 : +words.includes("up") - +words.includes("down"),
      seed: seedOf([room.id, beyond?.id].sort().join()),
      runsOn: kind === "road" && (beyond === undefined || beyond.id === room.id),
    };
  });
}

/** Moves bearings apart until each has so many radians clear on either side. They must be able to. */
export function spread(bearings: readonly number[], halves: readonly number[]): number[] {
  const ring = bearings
    .map((bearing, index) => ({ bearing, index, half: halves[index] ?? 0 }))
    .sort((one, other) => one.bearing - other.bearing);
  for (let round = 0, isSettled = ring.length < 2; !isSettled && round < 400; round++) {
    isSettled = true;
    for (const [at, one] of ring.entries()) {
      const next = ring[(at + 1) % ring.length] ?? one;
      const lack = one.half + next.half - (next.bearing - one.bearing + (next === ring[0] ? FULL_TURN : 0));
      if (lack < 1e-4) continue;
      one.bearing -= lack / 2;
      next.bearing += lack / 2;
      isSettled = false;
    }
  }
  return ring.sort((one, other) => one.index - other.index).map(({ bearing }) => wrapAngle(bearing));
}

/** The direction that is `margin` clear of every gate, if any is, and most nearly ahead on coming in by the first. */
export function outlookOf(gates: readonly GateDraft[], margin: number, luck: Luck): number {
  const [first] = gates;
  if (!first) return 0;
  const ahead = first.wanted.yaw + Math.PI + luck.within(0.01);
  const yaws = gates.map(({ wanted }) => wanted.yaw).sort((one, other) => one - other);
  const views = yaws.flatMap((from, index) => {
    const width = (yaws[index + 1] ?? (yaws[0] ?? 0) + FULL_TURN) - from;
    const clear = Math.min(margin, width / 2);
    const straightOn = (((first.wanted.yaw + Math.PI - from) % FULL_TURN) + FULL_TURN) % FULL_TURN;
    return [clear, width - clear, Math.min(width - clear, Math.max(clear, straightOn))].map((turn) => ({
      yaw: wrapAngle(from + turn),
      clear,
    }));
  });
  const costOf = (view: (typeof views)[number]): number =>
    angleBetween(view.yaw, ahead) - 2.5 * Math.min(view.clear, QUARTER_TURN);
  return cheapest(views, costOf)?.yaw ?? 0;
}
