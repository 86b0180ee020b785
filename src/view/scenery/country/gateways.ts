import { DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT, offset, type Stance, turnedBy } from "../../../plan/measures.ts";
import { isTown } from "../../../plan/places/country/forms.ts";
import { type LandGate, ROAD } from "../../../plan/places/country/landscape.ts";
import { Luck } from "../../../plan/places/country/luck.ts";
import { porchDepthOf } from "../../../plan/places/country/sites.ts";
import type { Look, PropModel } from "../../../world/kit.ts";
import type { Work } from "../../work.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { box } from "../solids.ts";
import { courseOf, extrude, oblong, post } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";
import { BRICKWORK, COPING, DRY_STONE, WHITEWASH } from "./fences.ts";
import { hedge, rock, type Species } from "./flora.ts";
import { buildHouse, panel, pitchedRoof, ROOFS } from "./houses.ts";
import { lantern } from "./lights.ts";
import { FLAGS } from "./paving.ts";
import { tree } from "./trees.ts";

const HALF = DOORWAY_HALF_WIDTH;
/** A tree stands on each side edge of a road's portal, with a trunk that is thick enough to hide it. */
const SENTINEL = { out: ROAD.halfWidth + 0.3, girth: 0.46 } as const;
/** What shows in a doorway whose portal is not drawn. */
const PLUG = { paint: dyed("polished", [0.03, 0.03, 0.045]), metres: 0.35 } as const;
const CRAG = dyed("limestone", [0.8, 0.8, 0.8]);
const CLIPPED_YEW = dyed("foliage", [1.05, 1.25, 1], 0.8);
const SUNBEAM = [0.3, 0.19, 0.02] as const;

/** The sill, facing the same way from both its places. */
function sharedFrameOf({ sill }: LandGate): Stance {
  const sine = Math.sin(sill.yaw);
  return (Math.abs(sine) < 1e-6 ? Math.cos(sill.yaw) < 0 : sine < 0) ? turnedBy(sill, 2) : sill;
}

/** Both places build the whole of it alike, so it does not matter which of them is seen on either side of the sill. */
function raiseGateway(draft: CountryDraft, gate: LandGate): void {
  const { builder, land, room, luck } = draft;
  const { beyond } = gate.wanted;
  const frame = sharedFrameOf(gate);
  draft.luck = new Luck(gate.seed);
  const isInTown = isTown(land.plan) && isTown(beyond?.plan);
  const isWooded = room.scene === "forest" || beyond?.scene === "forest";
  const species = draft.luck.pick<Species>(
    isWooded ? ["oak", "pine"] : isInTown ? ["oak", "poplar", "birch"] : ["oak", "poplar", "poplar"],
  );
  for (const side of [-1, 1]) {
    builder.frame = frame;
    const ends = [side, -side].map((end) => ({ x: side * ROAD.halfWidth, z: -end * ROAD.passage }));
    const course = courseOf(ends, () => 0, 1.2);
    if (isInTown) {
      extrude(builder, BRICKWORK, course, oblong(0.02, 0.45, -0.3, 1.75));
      extrude(builder, COPING, course, oblong(-0.03, 0.5, 1.75, 1.87), { smooth: true });
      for (const { x, z } of ends) post(builder, BRICKWORK, { x: x + side * 0.34, y: 0, z }, 0.34, 2.2);
    } else hedge(draft, course, { height: 2, from: 0.1, to: 1.5 });
    builder.frame = offset(frame, 0, side * SENTINEL.out);
    const girth = SENTINEL.girth / (species === "birch" ? 0.6 : 1);
    tree(draft, species, { size: species === "poplar" ? 1.1 : 1.35, girth });
  }
  draft.luck = luck;
}

/** The passage through a doorway, in its wall's frame. */
function linePassage({ builder }: CountryDraft, paint: Paint, { mouth, sill }: LandGate): void {
  const depth = Math.hypot(sill.x - mouth.x, sill.z - mouth.z) + PLUG.metres;
  box(builder, paint, [-HALF, -0.2, -depth], [-HALF, DOORWAY_HEIGHT, 0], "r", 3);
  box(builder, paint, [HALF, -0.2, -depth], [HALF, DOORWAY_HEIGHT, 0], "l", 3);
  box(builder, paint, [-HALF, DOORWAY_HEIGHT, -depth], [HALF, DOORWAY_HEIGHT, 0], "d", 3);
  box(builder, FLAGS, [-HALF - 0.3, -0.2, -depth], [HALF + 0.3, 0.025, 0.5], "fu", 3);
  panel(builder, PLUG.paint, [-HALF, -0.2], [HALF, DOORWAY_HEIGHT], -depth);
}

/** A block with a doorway through it. */
function raiseBlock(
  draft: CountryDraft,
  paint: Paint,
  [half, height, depth]: readonly [number, number, number],
): void {
  const { builder } = draft;
  panel(builder, paint, [-half, -0.6], [-HALF, height], 0);
  panel(builder, paint, [HALF, -0.6], [half, height], 0);
  panel(builder, paint, [-HALF, DOORWAY_HEIGHT], [HALF, height], 0);
  box(builder, paint, [-half, -0.6, -depth], [half, height, 0], "blru", 2);
}

function claddingOf({ model, variant }: Look<PropModel>): Paint {
  if (variant === "stone" || model === "mill") return DRY_STONE;
  if (model === "cabin") return dyed("boards", [0.72, 0.52, 0.34]);
  const isBoarded = variant === "white" || ["farmhouse", "shop", "schoolhouse", "smithy"].includes(model);
  return isBoarded ? dyed("boards", [1.15, 1.12, 1.02]) : BRICKWORK;
}

function raisePorch(draft: CountryDraft, gate: LandGate): void {
  const { builder, land } = draft;
  const { building, wanted } = gate;
  const isGrand = wanted.beyond?.scene === "hall";
  // Two halls on one square are not to be taken for each other.
  const isOdd = land.gates.filter((one) => one.kind === "porch" && !one.building).indexOf(gate) % 2 === 1;
  const grand = isOdd ? dyed("dressed", [1.08, 1.05, 1], 2) : dyed("sandstone", [1.25, 1.2, 1.1]);
  const wall = building ? claddingOf(building) : isGrand ? grand : BRICKWORK;
  const [half, eaves, depth] = [1.75, 3.6, porchDepthOf(gate) + 0.4];
  const site = land.sites.find((one) => one.gate === gate);
  if (site && !building)
    buildHouse(draft, site, {
      ...site,
      storeys: isGrand && !isOdd ? 3 : 2,
      wall,
      hasPorch: true,
      isGabled: isGrand,
    });
  builder.frame = gate.mouth;
  linePassage(draft, WHITEWASH, gate);
  for (const side of [-1, 1]) {
    box(builder, WHITEWASH, [side * 1.14 - 0.14, 0, 0], [side * 1.14 + 0.14, DOORWAY_HEIGHT, 0.08], "flr", 3);
    lantern(draft, { x: side * 1.52, y: 2.45, z: 0.16 }, true);
  }
  box(builder, WHITEWASH, [-half, DOORWAY_HEIGHT, 0], [half, eaves, 0.1], "flrd", 4);
  raiseBlock(draft, wall, [half, eaves, depth]);
  builder.frame = turnedBy(offset(gate.mouth, depth / 2), 1);
  pitchedRoof(builder, { wall: WHITEWASH, roof: ROOFS[0] }, [depth / 2, half], eaves, 1.1);
}

/** A face of rock with its foot across the origin of the builder's frame. Its middle is left open up to `clear`. */
export function raiseCrag(draft: CountryDraft, half: number, clear: number): void {
  const { luck } = draft;
  for (const side of [-1, 1]) {
    for (let [x, radius] = [clear, 1.3]; x < half; [x, radius] = [x + radius * 1.3, luck.between(1.5, 2.1)])
      rock(draft, [side * (x + radius), 1, -radius - luck.next() * 0.2], radius, luck.between(1.5, 2.1));
  }
  for (const x of steps(-half + 1.5, half - 1.5, 3.4)) {
    const tall = 1 - (0.45 * Math.abs(x)) / half;
    rock(draft, [x, 2.5 * tall, -6.2], 3.6, luck.between(1.5, 1.9) * tall);
  }
  const { frame } = draft.builder;
  for (const right of [-0.35 * half, 0.4 * half]) {
    draft.builder.frame = offset(frame, 6.5, right, 6);
    tree(draft, "pine", { size: 0.55 });
  }
  draft.builder.frame = frame;
}

function raiseCaveMouth(draft: CountryDraft, gate: LandGate): void {
  draft.builder.frame = gate.mouth;
  linePassage(draft, CRAG, gate);
  raiseBlock(draft, CRAG, [1.7, 3.6, 2.2]);
  for (const side of [-1, 1]) {
    rock(draft, [side * 1.25, 2.95, -0.2], 0.6, 0.9);
    rock(draft, [side * 1.6, 1.7, -0.15], 0.52, 1.9);
    rock(draft, [side * 1.65, 0.3, -0.2], 0.55, 1.5);
  }
  rock(draft, [0, 4.1, -1.5], 1.6, 0.6);
  rock(draft, [0.3, 4.8, -2.4], 2.2, 0.8);
  raiseCrag(draft, 4.4, 1.3);
}

function raiseArch(draft: CountryDraft, gate: LandGate): void {
  const { builder, land } = draft;
  const isWild = ["clearing", "hilltop", "hollow", "shore"].includes(land.plan) && !draft.has("maze");
  const paint = isTown(land.plan) ? BRICKWORK : isWild || land.plan === "bridge" ? DRY_STONE : CLIPPED_YEW;
  const [half, height, depth] = [1.7, 3.3, 1.7];
  builder.frame = gate.mouth;
  linePassage(draft, paint, gate);
  raiseBlock(draft, paint, [half, height, depth]);
  const crest = steps(0, Math.PI, Math.PI / 6).map(
    (angle) => [-Math.cos(angle) * half, Math.sin(angle) * 0.8] as const,
  );
  builder.sheet(paint, crest, [0, 1], ([x, y], up) => [x, height + y * up, 0, x, height + y * up]);
  builder.sheet(paint === CLIPPED_YEW ? paint : COPING, crest, [0, -depth], ([x, y], z) => [
    x,
    height + y,
    z,
    x,
    z,
  ]);
  // Its top corners are filled, to make an arch of it.
  for (const side of [-1, 1]) {
    const curve = steps(0, Math.PI / 2, Math.PI / 8);
    builder.sheet(paint, side < 0 ? curve : curve.toReversed(), [0, 1], (angle, up) => {
      const [x, y] = [
        side * (0.3 + 0.7 * Math.cos(angle)),
        up ? DOORWAY_HEIGHT : 2.3 + 0.6 * Math.sin(angle),
      ];
      return [x, y, 0, x, y];
    });
    if (isWild) rock(draft, [side * 2.3, 0.5, -0.9], 0.9, 1.4);
  }
}

/** Low sunlight down the way home. */
function gild({ builder, shafts }: CountryDraft, { sill }: LandGate): void {
  builder.frame = sill;
  for (const x of [-2.2, -0.7, 0.9, 2.3])
    shafts.push({
      from: builder.place(x * 1.6 + 2, 8, -9),
      to: builder.place(x, -0.3, -0.5),
      width: 1.8,
      colour: SUNBEAM,
    });
}

const FRAMES = { road: raiseGateway, porch: raisePorch, crag: raiseCaveMouth, arch: raiseArch } as const;

export function* raiseGates(draft: CountryDraft): Work {
  const { land, room } = draft;
  for (const [index, gate] of land.gates.entries()) {
    if (room.doorways[index]?.mouth === "daylight") gild(draft, gate);
    if (!(land.plan === "bridge" && gate.runsOn)) yield FRAMES[gate.kind](draft, gate);
  }
}
