import { between, flatDistance, offset, type Stance, stanceAt, yawToward } from "../../../plan/measures.ts";
import { insetOf } from "../../../plan/outline.ts";
import { ramp } from "../../blending.ts";
import type { Triple } from "../../models/model.ts";
import { swell } from "../../noise.ts";
import { arc, type Corner, cornersOf, rosette } from "../../sculpting/outline.ts";
import type { Part, Sculpt } from "../../sculpting/sculpt.ts";
import { LEAF_HEIGHT, LEAF_WIDTH, type Leaf } from "../doors.ts";
import { CORD, fixtures, frameAt, linear } from "../lamps.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { type RoomDraft, SQUARE_CORNER_RADIANS } from "../room-draft.ts";
import { box, pipe, turned } from "../solids.ts";
import type { Style } from "../style.ts";
import { alongFoot, fronds, oneOf, wallPieces } from "../wall-pieces.ts";

const HEDGE: Paint = { layer: "hedge" };
const BLOOMS: Paint = { layer: "blooms" };
const STONE: Paint = { layer: "dressed", tint: 0xbdbdb4 };
const IRON: Part = { colour: "#39424c", finish: "metal", sides: 4 };
const PAPERS = ["#ff8496", "#ffb04c"];

function paperLantern(sculpt: Sculpt, colour: string, [x, y, z]: Triple, radius: number): void {
  sculpt.ball(radius, { colour, glow: 1, sides: radius < 0.1 ? 7 : 12, at: [x, y, z], scale: [1, 0.9, 1] });
  if (radius < 0.1) return;
  sculpt.cylinder(radius * 0.4, radius * 0.4, radius * 1.9, { colour: "#4a2420", sides: 6, at: [x, y, z] });
  sculpt.rod([x, y - radius * 1.6, z], [x, y + radius * 1.5, z], [0.012, 0.005], {
    colour: "#b8403c",
    sides: 3,
  });
  sculpt.light({ at: [x, y, z], colour, reach: 3.8 });
}

function crook(sculpt: Sculpt, colour: string): void {
  sculpt.rod([0, -2.35, 0.11], [0, 0.45, 0.11], [0.022, 0.016], IRON);
  sculpt.ring(0.19, 0.016, { ...IRON, sides: 7, at: [0, 0.45, 0.3], turn: [0, Math.PI / 2, 0] }, Math.PI);
  paperLantern(sculpt, colour, [0, 0.19, 0.49], 0.19);
}

/** A ring of flowers that open at night. */
function wreath(sculpt: Sculpt, colour: string): void {
  for (const [index, [x, y]] of arc([0, 0], 0.32, 0, 2 * Math.PI, 9)
    .slice(1)
    .entries()) {
    const at = [x, y, 0.06 + (index % 2) * 0.01] as const;
    sculpt.sheet(rosette(10, 0.13, 0.07), { colour, glow: 0.62, at, turn: [0, 0, index] });
    sculpt.sheet(rosette(5, 0.035), { colour: "#ffc030", glow: 0.62, at: [x, y, 0.08] });
  }
  sculpt.light({ at: [0, 0, 0.1], colour, reach: 0.45 });
}

/** Roses that have been trained over an arch of laths. */
function trellis({ builder }: RoomDraft): void {
  const lath: Paint = { layer: "timber", tint: 0xe8e8e0 };
  for (const x of [-0.22, 0, 0.22]) box(builder, lath, [x - 0.018, 0, 0], [x + 0.018, 2, 0.11], "f", 1);
  for (const y of steps(0.8, 1.8, 0.25)) box(builder, lath, [-0.4, y, 0], [0.4, y + 0.036, 0.1], "f", 1);
  const arch = [
    [0.42, 0],
    [0.42, 0.9],
    ...arc([0, 1.75], 0.42, 0, Math.PI, 5),
    [-0.42, 0.9],
    [-0.42, 0],
  ] as const;
  const path = arch.map(([x, y]): Triple => [x, y, 0.03]);
  pipe(builder, BLOOMS, path, 0.13);
}

/** A bank of flowers along the foot of the hedges. */
function borders(draft: RoomDraft): void {
  const { builder, plan } = draft;
  const section = cornersOf([0, 0.3, 0.3, 0.26, 0.55, -0.08]);
  for (const { frame, from, to, inPassage } of plan.staircase ? [] : draft.stretches) {
    builder.frame = frame;
    builder.sheet(BLOOMS, steps(from, to, 0.45), section, (x, [y, z]) => {
      const { x: east, z: south } = builder.place(x, 0, 0);
      const size =
        inPassage || x === from || x === to ? 0.45 : 0.7 + swell(east * 2 + 20, south * 2 + 20) * 0.7;
      return [x, y * size, z * size, x, y * size - z * size];
    });
  }
}

const baubles = fixtures(PAPERS, (sculpt, colour) => paperLantern(sculpt, colour, [0, -0.065, 0], 0.06));

/** Strings of small lanterns: across a chamber, and from pier to pier of a hall. */
function festoons(draft: RoomDraft): void {
  const { builder, plan, piers, height } = draft;
  if (plan.shape === "corridor" || !draft.roofed || hasArbour(draft)) return;
  const crosswise = plan.shape === "chamber" && piers.length >= 4;
  const ends = piers.length === 4 && !crosswise ? piers : piers.map((wall) => draft.cornerOf(wall));
  const skip = crosswise ? Math.floor(ends.length / 2) : Math.max(1, Math.floor(ends.length / 4));
  for (let index = 0; index < (crosswise ? Math.min(3, skip) : ends.length); index += crosswise ? 1 : skip) {
    const [from, to] = [ends[index], ends[(index + skip) % ends.length]];
    if (!from || !to || insetOf(draft, between(from, to, 0.5)) <= 0) continue;
    const frame = stanceAt(from, yawToward(from, to));
    const length = flatDistance(from, to);
    const string = steps(0, 1, 0.8 / length).map(
      (share): Triple => [0, height + 0.3 - Math.sin(share * Math.PI) * 0.5, -length * share],
    );
    builder.frame = frame;
    pipe(builder, CORD, string, 0.008, [1, 0, 0]);
    for (const [index, point] of string.slice(1, -1).entries()) {
      const [bauble, colour] = [baubles()[index % 2], PAPERS[index % 2]];
      if (!bauble || !colour) continue;
      builder.frame = frame;
      builder.frame = frameAt(draft, ...point);
      builder.stamp(bauble);
      draft.lamps.push({ at: builder.place(0, -0.08, 0), colour: linear(colour, 0.7), reach: 0, halo: 0.3 });
    }
  }
}

function hasArbour({ plan }: RoomDraft): boolean {
  return plan.shape === "chamber" && (plan.form === "octagon" || plan.form === "dais");
}

/** Hoops of leaves: from each pier to the middle of an arbour, and one after another along a long walk. */
function hoops(draft: RoomDraft): void {
  const { builder, plan, height, centre } = draft;
  const hoop = (from: Stance, span: number, rise: number, sweep: number): void => {
    const arc = steps(0, sweep, 0.26).map(
      (angle): Triple => [0, height - 0.2 + Math.sin(angle) * rise, span * (1 - Math.cos(angle))],
    );
    builder.frame = from;
    pipe(builder, HEDGE, arc, 0.1, [1, 0, 0]);
  };
  for (const corner of hasArbour(draft) ? draft.piers.map((wall) => draft.cornerOf(wall)) : [])
    hoop(stanceAt(corner, yawToward(centre, corner)), flatDistance(corner, centre), 1.9, Math.PI / 2);
  if (plan.form !== "gallery" || draft.walls.length > 4) return;
  const side = draft.walls.reduce((longest, wall) => (wall.halfLength > longest.halfLength ? wall : longest));
  for (const right of [-2.1, -0.7, 0.7, 2.1]) hoop(offset(side, 0, right), side.distance, 1.1, Math.PI);
}

/** Leaves that the shears missed, which soften the line of the hedge against the sky. */
function sprigs(draft: RoomDraft): void {
  if (!draft.roofed) return;
  const { builder, height, plan } = draft;
  for (const { frame, from, to, inPassage } of draft.stretches) {
    if (inPassage && plan.shape !== "corridor") continue;
    builder.frame = frame;
    for (const x of steps(from, to, 0.11)) {
      const [lean, tall, z] = [draft.luck() - 0.5, 0.1 + draft.luck() ** 2 * 0.2, draft.luck() * 0.1];
      builder.sheet(HEDGE, [-1, 1], [0, 0.6, 1], (side, share) => {
        const across = x + side * (share < 1 ? 0.08 - share * 0.05 : 0) + lean * share * 0.2;
        const y = height - 0.16 + share * (tall + 0.1);
        return [across, y, z * share, across, y];
      });
    }
  }
}

function cornerPiers(draft: RoomDraft): void {
  if (!draft.roofed || draft.plan.staircase) return;
  const { builder, height } = draft;
  const ball = steps(-Math.PI / 2, Math.PI / 2, 0.6).map(
    (angle): Corner => [Math.cos(angle) * 0.19, Math.sin(angle) * 0.19],
  );
  for (const wall of draft.piers) {
    const corner = draft.cornerOf(wall);
    // In a square corner a pier is square with the walls, and in any other it faces the room.
    builder.frame = Math.abs(wall.turn) > SQUARE_CORNER_RADIANS ? stanceAt(corner, wall.yaw) : corner;
    const pier = (reach: number, bottom: number, top: number, faces: string): void =>
      box(
        builder,
        STONE,
        [-reach, bottom, -reach],
        [reach, top, reach],
        faces + (wall.turn > SQUARE_CORNER_RADIANS ? "" : "r"),
      );
    pier(0.2, 0, 0.4, "flu");
    for (const y of steps(0.4, height + 0.1, 0.45).slice(0, -1)) pier(0.17, y + 0.012, y + 0.433, "fl");
    pier(0.15, 0.4, height + 0.1, "fl");
    pier(0.26, height + 0.1, height + 0.22, "fld");
    turned(builder, STONE, [0, height + 0.42, 0], ball);
  }
}

function wroughtIron({ sculpt, joint, x }: Leaf): void {
  const iron = { ...IRON, joint };
  for (const share of steps(0.02, 0.98, 0.17)) {
    sculpt.rod([x(share), 0.06, 0], [x(share), LEAF_HEIGHT - 0.2, 0], [0.016, 0.016], iron);
    sculpt.cylinder(0.035, 0, 0.16, { ...iron, colour: "#d9ab4e", at: [x(share), LEAF_HEIGHT - 0.13, 0] });
  }
  for (const y of [0.14, 0.72, 1.02, 1.92])
    sculpt.box([LEAF_WIDTH, 0.04, 0.04], { ...iron, at: [x(0.5), y, 0] });
  for (const share of [0.18, 0.5, 0.82])
    sculpt.ring(0.125, 0.013, { ...iron, sides: 8, at: [x(share), 0.87, 0] });
}

export const GARDEN: Style = {
  wall: HEDGE,
  floor: { layer: "grass" },
  ceiling: HEDGE,
  trim: STONE,
  stairs: { tread: STONE, handrail: STONE, wall: { layer: "sandstone", tint: 0xd0d8e0 } },
  roof: "sky",
  arch: { spring: 1.9, rise: 0.8 },
  rough: { low: 0.07, high: 0.09 },
  runner: { paint: { layer: "gravel" }, edge: { layer: "flagstones", tint: 0xd0d0d0 }, halfWidth: 0.55 },
  medallion: "compass",
  stain: (_, colour, up) => colour.multiplyScalar(1 + ramp(1.8, 3, up) * 0.2),
  decorations: [
    cornerPiers,
    festoons,
    hoops,
    sprigs,
    wallPieces([trellis, oneOf(fixtures(["#fff4d8", "#ffc0dc"], wreath), 1.65)]),
    borders,
    alongFoot(0.9, (draft) => fronds(draft, 0x78b858, 0.6 + draft.luck() * 0.3, 5)),
  ],
  lamps: {
    wall: fixtures(PAPERS, crook),
    hanging: fixtures(PAPERS, (sculpt, colour) => paperLantern(sculpt, colour, [0, -0.24, 0], 0.2)),
    hungIn: ["corridor"],
    strength: 6,
    flicker: 0.07,
  },
  door: { leaf: wroughtIron, frame: IRON },
  air: {
    dusk: [0.16, 0.32, 0.66],
    kindled: [0.2, 0.42, 0.72],
    spill: [0.32, 0.38, 0.52],
    fog: [0.09, 0.13, 0.24],
    motes: { colour: [0.9, 1, 0.35], size: 0.05, roaming: 0.8 },
  },
};
