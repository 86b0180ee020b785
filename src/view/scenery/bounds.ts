import { DOORWAY_HALF_WIDTH, HUNG_PROP, offset, type Stance, turnedBy } from "../../plan/measures.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { bush, clump, fir, tree, tuft } from "./flora.ts";
import { linear } from "./lamps.ts";
import { type Paint, steps } from "./mesh-builder.ts";
import { backOf, halfBackOf, type RoomDraft } from "./room-draft.ts";
import { box } from "./solids.ts";
import type { Decoration } from "./style.ts";
import { weathered } from "./trim.ts";

// What marks the edges of a room in open country. In a wall's frame, the land beyond is toward -z.

const WEATHERED: Paint = { layer: "timber", tint: 0xa89078 };
const GRASS_BLADES: Paint = { layer: "dressed", tint: 0x74a850 };
const WHITEWASH: Paint = { layer: "timber", tint: 0xffffff };
const MIST = [0.2, 0.22, 0.27] as const;
const MOST_POSTS = 2;

export type LandUse = "free" | "outdoors" | "indoors" | "plot";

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

/** Decorates each side in that side's frame. One against a building is left to the building. */
export function onEdges(decorate: (draft: RoomDraft, edge: Edge) => void): Decoration {
  return (draft) => {
    const groundAt = (_wall: unknown, _side = 0): LandUse => "free";
    for (const wall of draft.walls) {
      const [end, jamb] = [wall.halfLength + 0.1, DOORWAY_HALF_WIDTH + 0.08];
      const [open, beyond] = [wall.doorway !== undefined, groundAt(wall)];
      if (beyond === "indoors") continue;
      draft.builder.frame = wall;
      const runs: Edge["runs"] = open
        ? [
            [-end, -jamb],
            [jamb, end],
          ]
        : [[-end, end]];
      decorate(draft, {
        open,
        half: halfBackOf(wall),
        beyond,
        runs,
        corners: [groundAt(wall, -1), groundAt(wall, 1)],
      });
    }
  };
}

function post(draft: RoomDraft, paint: Paint, x: number, half: number, height: number): void {
  const { builder } = draft;
  const shaded = weathered(draft, paint, 0.2);
  const round = [1, 3, 5, 7, 9].map((eighth) => (eighth * Math.PI) / 4);
  builder.sheet(shaded, round, [-0.05, height, height + half], (angle, y) => {
    const reach = y > height ? 0 : half * Math.SQRT2;
    return [x + Math.sin(angle) * reach, y, Math.cos(angle) * reach - 0.08, angle * half, y];
  });
}

function rail({ builder }: RoomDraft, paint: Paint, from: number, to: number, y: number): void {
  const section = [
    [0, -0.11],
    [0.1, -0.11],
    [0.1, -0.05],
    [0, -0.05],
  ].toReversed();
  builder.sheet({ ...paint, turned: true }, steps(from, to, 1.2), section, (x, [up = 0, z = 0]) => [
    x,
    y + up,
    z,
    x,
    up + z,
  ]);
}

/** Two rooms side by side would put up two fences, so only the one to the south or east has rails. */
function isFenced(draft: RoomDraft, { beyond }: Edge): boolean {
  const { x, z } = draft.builder.frame;
  return beyond !== "outdoors" || x + z < 0;
}

export const railFence = onEdges((draft, edge) => {
  for (const [from, to] of edge.runs) {
    for (const x of steps(from, to, 1.7)) post(draft, WEATHERED, x, 0.055, 1.05);
    if (isFenced(draft, edge)) for (const y of [0.36, 0.76]) rail(draft, WEATHERED, from, to, y);
  }
});

export const picketFence = onEdges((draft, { runs }) => {
  for (const [from, to] of runs) {
    for (const x of [from, to]) post(draft, WHITEWASH, x, 0.06, 1.08);
    for (const y of [0.2, 0.62]) rail(draft, WHITEWASH, from, to, y);
    for (const x of steps(from, to, 0.19).slice(1, -1)) {
      for (const face of [1, -1]) {
        draft.builder.sheet(WHITEWASH, [-face, face], [0.04, 0.86, 0.96], (side, y) => {
          const across = x + (y > 0.9 ? 0 : side * 0.045);
          return [across, y, -0.04, across, y];
        });
      }
    }
  }
});

/** Bushes along each side, about `spacing` apart. They are kept low in front of a backdrop. */
export function hedgerow(spacing: number): Decoration {
  return onEdges((draft, { runs, beyond }) => {
    for (const [from, to] of runs) {
      for (const x of steps(from + 0.4, to - 0.4, spacing)) {
        const radius = (beyond === "free" ? 0.5 : 0.34) + draft.luck() * 0.2;
        bush(draft, x + (draft.luck() - 0.5) * 0.25, beyond === "free" ? 0.05 - radius : -0.28, radius);
      }
    }
  });
}

export const verge = onEdges((draft, { runs }) => {
  for (const [from, to] of runs) {
    for (const x of steps(from, to, 0.55))
      tuft(draft, GRASS_BLADES, x, draft.luck() * 0.35, 0.2 + draft.luck() * 0.2);
  }
});

export const stones = onEdges((draft, { runs }) => {
  for (const [from, to] of runs) {
    for (const x of steps(from + 0.3, to - 0.3, 1.1)) {
      clump(
        draft,
        { layer: "limestone" },
        [x + draft.luck() * 0.3, 0.02, -0.16],
        0.18 + draft.luck() * 0.2,
        0.3,
      );
    }
  }
});

/** Trees on the free land round about: `perSide` beyond each side, and one at a corner by this chance. */
export function trees(perSide: number, cornerChance: number): Decoration {
  return onEdges((draft, { open, half, beyond, corners }) => {
    if (corners[1] === "free" && draft.luck() < cornerChance)
      tree(draft, half + 1.4, -1.7, 0.9 + draft.luck() * 0.3);
    if (beyond !== "free") return;
    for (let index = 0; index < perSide; index++) {
      const x = ((index + 0.2 + draft.luck() * 0.6) / perSide - 0.5) * 2 * half;
      const crowded = Math.abs(x) > 1.6 && corners[x < 0 ? 0 : 1] === "indoors";
      if (crowded || (open && Math.abs(x) < 1.6)) continue;
      if (index % 3 === 1) tree(draft, x, -1.1 - draft.luck());
      else fir(draft, x, -2.2 - draft.luck() * 2.5, 0.85 + draft.luck() * 0.5);
    }
  });
}

/** Beyond a threshold the way runs on a little, and bends out of sight into mist between trees. */
export const lanes: Decoration = (draft) => {
  const { builder, style } = draft;
  for (const wall of draft.openWalls) {
    if (!wall.doorway?.mouth) continue;
    builder.frame = backOf(wall);
    draft.shafts.push({
      from: builder.place(-2, 0.7, -0.9),
      to: builder.place(2, 0.7, -0.9),
      width: 1.2,
      colour: MIST,
    });
    if (!style.runner) continue;
    const { paint, halfWidth } = style.runner;
    const way = draft.luck() < 0.5 ? 1 : -1;
    builder.sheet(paint, [-halfWidth, halfWidth], steps(0, 5, 0.7), (x, on) => {
      const across = x * (1 - on * 0.1) + way * on * on * 0.09;
      return [across, 0.012, -on, across, on];
    });
    tree(draft, -way * 1.7, -2.6, 0.9);
    bush(draft, -way * 0.3, -5, 1.1);
    bush(draft, way * 2.1, -2.7, 0.9);
  }
};

/** What would hang on a wall hangs on a board between two posts. */
export const noticeBoards: Decoration = (draft) => {
  const { builder, plan } = draft;
  const [half, { bottom, top }] = [HUNG_PROP.width / 2 + 0.08, HUNG_PROP];
  for (const prop of plan.props) {
    if (prop.spot !== "hung") continue;
    builder.frame = turnedBy(draft.local(prop), 2);
    box(builder, { ...WEATHERED, layer: "boards" }, [-half, bottom, -0.04], [half, top, -0.005], "fb");
    box(builder, WEATHERED, [-half - 0.15, top, -0.2], [half + 0.15, top + 0.05, 0.12], "fblrd");
    for (const end of [-half, half]) post(draft, WEATHERED, end, 0.06, top - 0.06);
  }
};

/** Where the flames of a room's lamp posts are: to the right of its first ways out. */
export function lampPostsOf({ walls, doorways }: RoomPlan): Stance[] {
  const sides = new Set([...doorways.map(({ wall }) => wall), ...walls]);
  return [...sides].slice(0, MOST_POSTS).map((wall) => offset(wall, -0.25, 1.3, 2.5));
}

export const lampPosts: Decoration = (draft) => {
  const [model] = draft.style.lamps.wall();
  const [light] = model?.lights ?? [];
  if (!model || !light) return;
  for (const stance of lampPostsOf(draft.plan)) {
    draft.builder.frame = draft.local(stance);
    draft.builder.stamp(model);
    draft.lamps.push({ at: draft.builder.place(0, 0, 0), colour: linear(light.colour), reach: 0, halo: 0.8 });
  }
};
