import { flatDistance, offset } from "../../../plan/measures.ts";
import type { Model, Triple } from "../../models/model.ts";
import { arc, type Corner, cornersOf, rosette } from "../../sculpting/outline.ts";
import { type Joint, type Part, Sculpt } from "../../sculpting/sculpt.ts";
import { LEAF_HEIGHT, LEAF_WIDTH, type Leaf } from "../doors.ts";
import { frieze, roundel } from "../inlays.ts";
import { fixtures } from "../lamps.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { roofLight } from "../roof-light.ts";
import type { RoomDraft } from "../room-draft.ts";
import { line, pipe } from "../solids.ts";
import type { Style } from "../style.ts";
import { architrave, band, beams, cornerColumns, cornice, vaultRibs } from "../trim.ts";
import { oneOf, wallPieces } from "../wall-pieces.ts";

const CAST_IRON: Paint = { layer: "polished", tint: 0x5a787c };
const COPPER: Paint = { layer: "polished", tint: 0xd0804e };
const BRASSWORK: Paint = { layer: "polished", tint: 0xd6ac58 };
const BRASS: Part = { colour: "#d6a84e", finish: "metal" };
const WIRE: Part = { colour: "#3a3430", finish: "metal", sides: 8 };
const GIRDER: Corner[] = [
  [0, 0.025],
  [-0.26, 0.025],
  [-0.26, 0.12],
  [-0.3, 0.12],
  [-0.3, -0.12],
  [-0.26, -0.12],
  [-0.26, -0.025],
  [0, -0.025],
];
const TOOTH_METRES = 0.24;
const RIM_METRES_PER_SECOND = 0.18;

/** Pipes round the top of the walls, and down them where no prop stands. */
function pipework(draft: RoomDraft): void {
  const { builder } = draft;
  const collar = ([x, y, z]: Triple, radius: number, upright: boolean): void => {
    const [dx, dy] = upright ? [0, 0.04] : [0.04, 0];
    const ends: Triple[] = [
      [x - dx, y - dy, z],
      [x + dx, y + dy, z],
    ];
    pipe(builder, BRASSWORK, ends, radius + 0.022);
  };
  const isCorridor = draft.plan.shape === "corridor";
  const y = isCorridor ? 3 : 3.2;
  for (const wall of draft.builtWalls) {
    const { halfLength, doorway } = wall;
    builder.frame = wall;
    pipe(builder, COPPER, line([-halfLength, y, 0.2], [halfLength, y, 0.2], 1), 0.075);
    if (halfLength < 1) continue;
    for (const x of isCorridor ? [0] : [-0.4, 0.4]) collar([x * halfLength, y, 0.2], 0.075, false);
    for (const fromEnd of isCorridor ? [0.42] : [0.42, 0.6]) {
      const x = halfLength - fromEnd;
      if (x < (doorway ? 1.3 : 0.8) || !draft.isFree(x - 0.05, x + 0.05)) continue;
      pipe(builder, COPPER, [...line([x, 0, 0.085], [x, y - 0.2, 0.085]), [x, y, 0.2]], 0.045, [1, 0, 0]);
      for (const at of [1.5, 2.4]) collar([x, at, 0.085], 0.04, true);
    }
  }
}

function addWheel(sculpt: Sculpt, [x, y, z]: Triple, radius: number, colour: string): Joint {
  const joint = sculpt.joint([x, y, z]);
  const part = { colour, finish: "metal", joint } as const;
  const teeth = 2 * Math.round((Math.PI * radius) / TOOTH_METRES);
  const halfRim = steps(0, teeth * 2, 1).map((step): Corner => {
    const [angle, out] = [(step * Math.PI) / (2 * teeth), radius + (step % 4 < 2 ? 0.05 : -0.04)];
    return [Math.cos(angle) * out, Math.sin(angle) * out];
  });
  const outline = [...halfRim, ...arc([0, 0], radius * 0.85 - 0.06, Math.PI, 0, 6)];
  for (const turn of [0, Math.PI]) {
    sculpt.sheet(outline, { ...part, at: [x, y, z + 0.04], turn: [0, 0, turn] });
    // A dark copy close behind passes for the wheel's thickness, at a third of the cost.
    sculpt.sheet(outline, { colour: "#3a2618", joint, at: [x, y, z - 0.02], turn: [0, 0, turn] });
  }
  for (const turn of [0, 1, 2]) {
    sculpt.box([radius * 1.7, radius * 0.13, 0.06], { ...part, at: [x, y, z], turn: [0, 0, turn * 1.047] });
  }
  sculpt.cylinder(radius * 0.2, radius * 0.2, 0.16, {
    ...part,
    sides: 8,
    at: [x, y, z],
    turn: [Math.PI / 2, 0, 0],
  });
  return joint;
}

const trains = new Map<number, Model>();

/** Three wheels in mesh, the largest in the middle. */
function wheelTrain(radius: number): Model {
  const kept = trains.get(radius);
  if (kept) return kept;
  const sculpt = new Sculpt();
  const wheels = [0, -1, 1].map((side) => {
    const size = side === 0 ? radius : radius * (0.62 + side * 0.1);
    const at = [
      side * (radius + size) * 0.97,
      side * (radius + size) * 0.24,
      0.1 + Math.abs(side) * 0.012,
    ] as const;
    const joint = addWheel(sculpt, at, size, side === 0 ? "#d6a84e" : "#c87848");
    return { joint, rate: ((side === 0 ? 1 : -1) * RIM_METRES_PER_SECOND) / size };
  });
  const model = sculpt.finish({
    animate: ({ time }) => {
      for (const { joint, rate } of wheels) joint.rotation.z = time * rate;
    },
  });
  trains.set(radius, model);
  return model;
}

/** The largest wheel of a train, and the height of its axle, from the greatest down. */
const WHEELS = [
  { radius: 0.95, y: 4.4 },
  { radius: 0.46, y: 3.66 },
  { radius: 0.3, y: 2.58 },
] as const;
/** Each train is a draw call. */
const MOST_TRAINS = { corridor: 1, chamber: 3, hall: 4, stairwell: 4 } as const;

/** The greatest trains that the walls have room for. */
function wheels({ plan, roofed, builtWalls, ornaments, eaves, lamps }: RoomDraft): void {
  const trains = builtWalls.flatMap((wall) => {
    const isBare = !wall.doorway && lamps.every(({ at }) => flatDistance(at, wall) > 1.1);
    const fits = ({ radius, y }: (typeof WHEELS)[number]): boolean =>
      y + radius < eaves && 2.5 * radius < wall.halfLength && (y > 3 || isBare);
    const train = WHEELS.find(fits);
    return roofed && train ? [{ ...train, wall }] : [];
  });
  trains.sort((one, other) => other.radius - one.radius);
  for (const { radius, y, wall } of trains.slice(0, MOST_TRAINS[plan.shape]))
    ornaments.push({ model: wheelTrain(radius), stance: offset(wall, 0, 0, y) });
}

function cagedBulb(sculpt: Sculpt, colour: string, [x, y, z]: Triple): void {
  sculpt.ball(0.1, { colour: "#fff2c8", glow: 1, sides: 8, at: [x, y, z], scale: [1, 1.2, 1] });
  sculpt.cylinder(0.17, 0.05, 0.09, { ...BRASS, sides: 8, at: [x, y + 0.17, z] });
  for (const turn of [0.4, 1.97]) {
    sculpt.ring(0.135, 0.008, { ...WIRE, at: [x, y, z], turn: [0, turn, 0], scale: [1, 1.25, 1] });
  }
  sculpt.light({ at: [x, y, z], colour, reach: 3.5 });
}

function bracketBulb(sculpt: Sculpt, colour: string): void {
  sculpt.cylinder(0.08, 0.08, 0.05, { ...BRASS, sides: 8, at: [0, 0.36, 0.02], turn: [Math.PI / 2, 0, 0] });
  sculpt.ring(0.16, 0.02, { ...BRASS, sides: 6, at: [0, 0.36, 0.18], turn: [0, Math.PI / 2, 0] }, Math.PI);
  cagedBulb(sculpt, colour, [0, 0.16, 0.34]);
}

/** A window on whatever drives the works. */
function porthole(sculpt: Sculpt, colour: string): void {
  sculpt.sheet(rosette(12, 0.3), { colour, glow: 0.9, at: [0, 0, 0.01] });
  sculpt.sheet(rosette(16, 0.2, 0.14), { colour: "#3a2618", at: [0.06, -0.07, 0.02] });
  sculpt.sheet(rosette(12, 0.11, 0.07), { colour: "#3a2618", at: [-0.14, 0.14, 0.02] });
  sculpt.lathe(cornersOf([0.38, -0.05, 0.29, 0.04]), { ...BRASS, turn: [Math.PI / 2, 0, 0] });
  sculpt.light({ at: [0, 0, 0.1], colour, reach: 0.7 });
}

function clock(draft: RoomDraft): void {
  roundel(draft, "dial", BRASSWORK, 1.9, 0.42);
}

/** Three gauges on their pipes. */
const manifolds = fixtures(["#fff0c8", "#b8f4e4"], (sculpt, colour) => {
  for (const side of [-1, 0, 1]) {
    const [x, y, radius] = [side * 0.3, side ? 0 : 0.16, side ? 0.11 : 0.15];
    sculpt.sheet(cornersOf([x - 0.02, -0.3, x + 0.02, -0.3, x + 0.02, y, x - 0.02, y]), BRASS);
    sculpt.sheet(rosette(10, radius + 0.035), { ...BRASS, at: [x, y, 0.04] });
    sculpt.sheet(rosette(10, radius), { colour, glow: 0.72, at: [x, y, 0.05] });
    const needle = rosette(4, radius * 0.9, 0.022);
    sculpt.sheet(needle, { colour: "#a02820", at: [x, y, 0.06], turn: [0, 0, side - 0.5] });
  }
});

function riveted({ sculpt, joint, x }: Leaf): void {
  const brass = { ...BRASS, joint };
  sculpt.box([LEAF_WIDTH - 0.01, LEAF_HEIGHT, 0.06], { ...brass, colour: "#a87f3a", at: [x(0.5), 1.1, 0] });
  for (const share of [0.07, 0.93])
    sculpt.box([0.11, LEAF_HEIGHT, 0.09], { ...brass, at: [x(share), 1.1, 0] });
  for (const y of [0.08, 0.86, 2.12]) {
    sculpt.box([LEAF_WIDTH - 0.02, 0.14, 0.085], { ...brass, at: [x(0.5), y, 0] });
  }
  for (const y of steps(0.1, 2.1, 0.3)) {
    for (const share of [0.07, 0.93]) {
      const stud = { ...brass, colour: "#6e4e26", at: [x(share), y, 0] as const };
      sculpt.box([0.035, 0.035, 0.12], { ...stud, turn: [0, 0, Math.PI / 4] });
    }
  }
}

const WHITE_GOLD = "#ffd48e";

export const CLOCKWORK: Style = {
  wall: { layer: "brick" },
  floor: { layer: "iron" },
  ceiling: { layer: "copper", tint: 0xb0b0b0 },
  trim: CAST_IRON,
  stairs: { tread: { layer: "iron" }, handrail: BRASSWORK, wall: { layer: "copper" } },
  roof: "flat",
  arch: { spring: 2.25, rise: 0.5 },
  medallion: "dial",
  decorations: [
    architrave({ layer: "copper", tint: 0xfff0d8, scale: 0.6 }, 0.18, 0.12),
    cornerColumns(CAST_IRON, ({ height }) => height - 0.1),
    pipework,
    wheels,
    roofLight(BRASSWORK),
    wallPieces([clock], [oneOf(manifolds, 1.55), oneOf(fixtures(["#ff9a3c", "#7ce0d0"], porthole), 1.68)]),
    frieze("cogs", 0.84, 1.2),
    beams(CAST_IRON, GIRDER, 1.3, 1),
    vaultRibs(CAST_IRON),
    cornice(CAST_IRON, 0.16, 0.12),
    band(BRASSWORK, 1.2, 1.26, 0.04),
    band({ layer: "iron", tint: 0x70d0c8, scale: 0.5 }, 0, 0.84, 0.025),
  ],
  lamps: {
    wall: fixtures([WHITE_GOLD], bracketBulb),
    hanging: fixtures([WHITE_GOLD], (sculpt, colour) => cagedBulb(sculpt, colour, [0, -0.22, 0])),
    hungIn: ["corridor"],
    strength: 6.4,
    flicker: 0.04,
  },
  door: {
    leaf: riveted,
    frame: { colour: "#4f6266", finish: "metal" },
    transom: { colour: "#b06a40", finish: "metal" },
  },
  air: {
    dusk: [0.19, 0.38, 0.78],
    kindled: [0.13, 0.34, 0.68],
    spill: [0.42, 0.37, 0.36],
    fog: [0.055, 0.1, 0.135],
    motes: { colour: [0.7, 0.45, 0.18], size: 0.015, roaming: 0.4 },
  },
};
