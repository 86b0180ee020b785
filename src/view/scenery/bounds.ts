import { DOORWAY_HALF_WIDTH, HUNG_PROP, offset, type Stance, turnedBy } from "../../plan/measures.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { bush, clump, fir, tree, tuft } from "./flora.ts";
import { linear } from "./lamps.ts";
import { type Paint, steps } from "./mason.ts";
import type { LandUse } from "./neighbourhood.ts";
import { backOf, halfBackOf, type Site } from "./site.ts";
import { box } from "./solids.ts";
import type { Dressing } from "./style.ts";
import { weathered } from "./trim.ts";

// What marks the edges of a room in open country. In a wall's frame, the land beyond is toward -z.

const WEATHERED: Paint = { layer: "timber", tint: 0xa89078 };
const GRASS_BLADES: Paint = { layer: "dressed", tint: 0x74a850 };
const WHITEWASH: Paint = { layer: "timber", tint: 0xffffff };
const MIST = [0.2, 0.22, 0.27] as const;
const MOST_POSTS = 2;

/** One side of the room: what lies beyond it, and the runs of x that are not a doorway. */
export interface Edge {
  readonly open: boolean;
  /** Half its length, to where the next room's land begins. */
  readonly half: number;
  readonly beyond: LandUse;
  /** On the land at its left and right corners. */
  readonly corners: readonly [LandUse, LandUse];
  readonly runs: readonly (readonly [from: number, to: number])[];
}

/** Dresses each side in that side's frame. One against a building is left to the building. */
export function onEdges(dress: (site: Site, edge: Edge) => void): Dressing {
  return (site) => {
    const groundAt = site.surroundings ?? ((): LandUse => "free");
    for (const wall of site.walls) {
      const [end, jamb] = [wall.halfLength + 0.1, DOORWAY_HALF_WIDTH + 0.08];
      const [open, beyond] = [wall.doorway !== undefined, groundAt(wall)];
      if (beyond === "indoors") continue;
      site.mason.frame = wall;
      const runs: Edge["runs"] = open
        ? [
            [-end, -jamb],
            [jamb, end],
          ]
        : [[-end, end]];
      dress(site, {
        open,
        half: halfBackOf(wall),
        beyond,
        runs,
        corners: [groundAt(wall, -1), groundAt(wall, 1)],
      });
    }
  };
}

function post(site: Site, paint: Paint, x: number, half: number, height: number): void {
  const { mason } = site;
  const shaded = weathered(site, paint, 0.2);
  const round = [1, 3, 5, 7, 9].map((eighth) => (eighth * Math.PI) / 4);
  mason.sheet(shaded, round, [-0.05, height, height + half], (angle, y) => {
    const reach = y > height ? 0 : half * Math.SQRT2;
    return [x + Math.sin(angle) * reach, y, Math.cos(angle) * reach - 0.08, angle * half, y];
  });
}

function rail({ mason }: Site, paint: Paint, from: number, to: number, y: number): void {
  const section = [
    [0, -0.11],
    [0.1, -0.11],
    [0.1, -0.05],
    [0, -0.05],
  ].toReversed();
  mason.sheet({ ...paint, turned: true }, steps(from, to, 1.2), section, (x, [up = 0, z = 0]) => [
    x,
    y + up,
    z,
    x,
    up + z,
  ]);
}

/** Two rooms side by side would put up two fences, so only the one to the south or east has rails. */
function isFenced(site: Site, { beyond }: Edge): boolean {
  const { x, z } = site.mason.frame;
  return beyond !== "outdoors" || x + z < 0;
}

export const railFence = onEdges((site, edge) => {
  for (const [from, to] of edge.runs) {
    for (const x of steps(from, to, 1.7)) post(site, WEATHERED, x, 0.055, 1.05);
    if (isFenced(site, edge)) for (const y of [0.36, 0.76]) rail(site, WEATHERED, from, to, y);
  }
});

export const picketFence = onEdges((site, { runs }) => {
  for (const [from, to] of runs) {
    for (const x of [from, to]) post(site, WHITEWASH, x, 0.06, 1.08);
    for (const y of [0.2, 0.62]) rail(site, WHITEWASH, from, to, y);
    for (const x of steps(from, to, 0.19).slice(1, -1)) {
      for (const face of [1, -1]) {
        site.mason.sheet(WHITEWASH, [-face, face], [0.04, 0.86, 0.96], (side, y) => {
          const across = x + (y > 0.9 ? 0 : side * 0.045);
          return [across, y, -0.04, across, y];
        });
      }
    }
  }
});

/** Bushes along each side, about `spacing` apart. They are kept low in front of a backdrop. */
export function hedgerow(spacing: number): Dressing {
  return onEdges((site, { runs, beyond }) => {
    for (const [from, to] of runs) {
      for (const x of steps(from + 0.4, to - 0.4, spacing)) {
        const radius = (beyond === "free" ? 0.5 : 0.34) + site.luck() * 0.2;
        bush(site, x + (site.luck() - 0.5) * 0.25, beyond === "free" ? 0.05 - radius : -0.28, radius);
      }
    }
  });
}

export const verge = onEdges((site, { runs }) => {
  for (const [from, to] of runs) {
    for (const x of steps(from, to, 0.55))
      tuft(site, GRASS_BLADES, x, site.luck() * 0.35, 0.2 + site.luck() * 0.2);
  }
});

export const stones = onEdges((site, { runs }) => {
  for (const [from, to] of runs) {
    for (const x of steps(from + 0.3, to - 0.3, 1.1)) {
      clump(
        site,
        { layer: "limestone" },
        [x + site.luck() * 0.3, 0.02, -0.16],
        0.18 + site.luck() * 0.2,
        0.3,
      );
    }
  }
});

/** Trees on the free land round about: `perSide` beyond each side, and one at a corner by this chance. */
export function trees(perSide: number, cornerChance: number): Dressing {
  return onEdges((site, { open, half, beyond, corners }) => {
    if (corners[1] === "free" && site.luck() < cornerChance)
      tree(site, half + 1.4, -1.7, 0.9 + site.luck() * 0.3);
    if (beyond !== "free") return;
    for (let index = 0; index < perSide; index++) {
      const x = ((index + 0.2 + site.luck() * 0.6) / perSide - 0.5) * 2 * half;
      const crowded = Math.abs(x) > 1.6 && corners[x < 0 ? 0 : 1] === "indoors";
      if (crowded || (open && Math.abs(x) < 1.6)) continue;
      if (index % 3 === 1) tree(site, x, -1.1 - site.luck());
      else fir(site, x, -2.2 - site.luck() * 2.5, 0.85 + site.luck() * 0.5);
    }
  });
}

/** Beyond a threshold the way runs on a little, and bends out of sight into mist between trees. */
export const lanes: Dressing = (site) => {
  const { mason, style } = site;
  for (const wall of site.openWalls) {
    if (!wall.doorway?.mouth) continue;
    mason.frame = backOf(wall);
    site.shafts.push({
      from: mason.place(-2, 0.7, -0.9),
      to: mason.place(2, 0.7, -0.9),
      width: 1.2,
      colour: MIST,
    });
    if ((site.surroundings?.(wall) ?? "free") !== "free" || !style.runner) continue;
    const { paint, halfWidth } = style.runner;
    const way = site.luck() < 0.5 ? 1 : -1;
    mason.sheet(paint, [-halfWidth, halfWidth], steps(0, 5, 0.7), (x, on) => {
      const across = x * (1 - on * 0.1) + way * on * on * 0.09;
      return [across, 0.012, -on, across, on];
    });
    tree(site, -way * 1.7, -2.6, 0.9);
    bush(site, -way * 0.3, -5, 1.1);
    bush(site, way * 2.1, -2.7, 0.9);
  }
};

/** What would hang on a wall hangs on a board between two posts. */
export const noticeBoards: Dressing = (site) => {
  const { mason, plan } = site;
  const [half, { bottom, top }] = [HUNG_PROP.width / 2 + 0.08, HUNG_PROP];
  for (const prop of plan.props) {
    if (prop.spot !== "hung") continue;
    mason.frame = turnedBy(site.local(prop), 2);
    box(mason, { ...WEATHERED, layer: "boards" }, [-half, bottom, -0.04], [half, top, -0.005], "fb");
    box(mason, WEATHERED, [-half - 0.15, top, -0.2], [half + 0.15, top + 0.05, 0.12], "fblrd");
    for (const end of [-half, half]) post(site, WEATHERED, end, 0.06, top - 0.06);
  }
};

/** Where the flames of a room's lamp posts are: to the right of its first ways out. */
export function lampPostsOf({ walls, doorways }: RoomPlan): Stance[] {
  const sides = new Set([...doorways.map(({ wall }) => wall), ...walls]);
  return [...sides].slice(0, MOST_POSTS).map((wall) => offset(wall, -0.25, 1.3, 2.5));
}

export const lampPosts: Dressing = (site) => {
  const [model] = site.style.lamps.wall();
  const [light] = model?.lights ?? [];
  if (!model || !light) return;
  for (const stance of lampPostsOf(site.plan)) {
    site.mason.frame = site.local(stance);
    site.mason.stamp(model);
    site.lamps.push({ at: site.mason.place(0, 0, 0), colour: linear(light.colour), reach: 0, halo: 0.8 });
  }
};
