import {
  DOORWAY_HALF_WIDTH,
  flatDistance,
  measure,
  offset,
  stanceAt,
  turnedBy,
  yawToward,
} from "../../plan/measures.ts";
import { spanThrough, wallFacing } from "../../plan/outline.ts";
import { mix } from "../blending.ts";
import type { Triple } from "../models/model.ts";
import type { Corner } from "../sculpting/outline.ts";
import { type Arch, curveOf } from "./draft-walls.ts";
import { roundel } from "./inlays.ts";
import { type Paint, steps } from "./mesh-builder.ts";
import { mitresOf, ringsOf } from "./roofs.ts";
import type { RoomDraft } from "./room-draft.ts";
import { box, line, sweep, turned } from "./solids.ts";
import type { Decoration } from "./style.ts";

// Decorations that any scene can use, each made to order.

/** Darkens a paint by up to `spread`, so that no two stones are alike. */
export function weathered(draft: RoomDraft, paint: Paint, spread: number): Paint {
  const keep = 1 - draft.luck() * spread;
  const tint = paint.tint ?? 0xffffff;
  const part = (shift: number): number => Math.round(((tint >> shift) & 255) * keep) << shift;
  return { ...paint, tint: part(16) | part(8) | part(0) };
}

/** A skirting or rail that follows the walls into the passages. */
export function band(paint: Paint, bottom: number, top: number, depth: number): Decoration {
  return ({ builder, stretches, facings }) => {
    for (const { frame, from, to } of stretches) {
      builder.frame = frame;
      facings.add(frame, { left: from, right: to, bottom, top });
      box(builder, paint, [from, bottom, 0], [to, top, depth], top < 1.6 ? "flru" : "flrd");
    }
  };
}

/** A moulding round the top of the walls. */
export function cornice(paint: Paint, drop: number, depth: number): Decoration {
  const section: Corner[] = [
    [0, 0],
    [0, depth],
    [-drop * 0.3, depth],
    [-drop * 0.75, depth * 0.3],
    [-drop, depth * 0.3],
    [-drop, 0],
  ];
  return (draft) => {
    const { builder, walls, eaves } = draft;
    for (const wall of walls) {
      const [left = 0, right = 0] = mitresOf(draft, wall).map(
        (mitre) => wall.halfLength - Math.min(0, mitre) * depth,
      );
      builder.frame = wall;
      sweep(builder, paint, line([-left, eaves, 0], [right, eaves, 0]), section);
    }
  };
}

/** The line round an opening, from the floor on the left to the floor on the right. */
function outlineOfDoorway(arch: Arch, z: number): Triple[] {
  const jamb = steps(0, arch.spring, 0.7).slice(0, -1);
  return [
    ...jamb.map((y): Triple => [-arch.half, y, z]),
    ...curveOf(arch).map(([x, y]): Triple => [x, y, z]),
    ...jamb.toReversed().map((y): Triple => [arch.half, y, z]),
  ];
}

/** A moulded frame round the doorway in the builder's current wall. */
export function frameDoorway(
  draft: RoomDraft,
  paint: Paint,
  width: number,
  depth: number,
  arch: Arch = { half: DOORWAY_HALF_WIDTH, ...draft.style.arch },
): void {
  sweep(draft.builder, paint, outlineOfDoorway(arch, 0), [
    [width, 0],
    [width, depth],
    [width * 0.7, depth],
    [width * 0.55, depth * 0.65],
    [-0.06, depth * 0.65],
    [-0.06, -0.12],
    [0.02, -0.12],
  ]);
}

/** A frame round each doorway, and a rib at its sill. */
export function architrave(paint: Paint, width: number, depth: number): Decoration {
  const rib: Corner[] = [
    [0.02, 0.1],
    [-0.07, 0.1],
    [-0.07, 0],
    [0.02, 0],
  ];
  return (draft) => {
    for (const wall of draft.walls.filter(({ doorway }) => doorway)) {
      draft.builder.frame = wall;
      frameDoorway(draft, paint, width, depth, wall.arch);
      const { half, spring } = wall.arch;
      for (const left of [-half - width, half])
        draft.facings.add(wall, { left, right: left + width, bottom: 0, top: spring });
      sweep(draft.builder, paint, outlineOfDoorway(wall.arch, -wall.thickness), rib);
    }
  };
}

function archStone(
  draft: RoomDraft,
  { half, spring, rise }: Arch,
  paint: Paint,
  from: number,
  to: number,
  width: number,
  depth: number,
): void {
  const corner = (angle: number, out: number): Corner => [
    -Math.cos(angle) * (half + out),
    spring + Math.sin(angle) * (rise + out),
  ];
  const face = (columns: readonly (readonly [angle: number, out: number])[], z: readonly number[]): void =>
    draft.builder.sheet(paint, columns, z, ([angle, out], at) => {
      const [x, y] = corner(angle, out);
      return [x, y, at, x + y, at];
    });
  draft.builder.sheet(paint, [from, to], [-0.05, width], (angle, out) => {
    const [x, y] = corner(angle, out);
    return [x, y, depth, x, y];
  });
  const rim = [
    [from, width],
    [from, -0.05],
    [to, -0.05],
    [to, width],
    [from, width],
  ] as const;
  for (let side = 0; side < 4; side++) face(rim.slice(side, side + 2), [-0.16, depth]);
}

/** Separate stones round each doorway: long and short up the sides, and wedges with a keystone over the top. */
export function archStones(paint: Paint): Decoration {
  const [quoins, joint] = [5, 0.003];
  return (draft) => {
    const { builder } = draft;
    for (const wall of draft.walls.filter(({ doorway }) => doorway)) {
      const { half, spring } = wall.arch;
      const [wedges, course] = [wall.doorway?.isJoin ? 17 : 9, spring / quoins];
      builder.frame = wall;
      for (let wedge = 0; wedge < wedges; wedge++) {
        const key = wedge === (wedges - 1) / 2;
        const [from, to] = [(wedge * Math.PI) / wedges + joint, ((wedge + 1) * Math.PI) / wedges - joint];
        archStone(
          draft,
          wall.arch,
          weathered(draft, paint, 0.4),
          from,
          to,
          key ? 0.42 : 0.3,
          key ? 0.14 : 0.09,
        );
      }
      for (let quoin = 0; quoin < quoins; quoin++) {
        const [near, far] = [half - (quoin % 2 ? 0.04 : 0.05), half + (quoin % 2 ? 0.22 : 0.33)];
        const [low, high] = [quoin * course, (quoin + 1) * course - 0.02];
        const depth = 0.08 + draft.luck() * 0.025;
        box(builder, weathered(draft, paint, 0.4), [near, low, -0.16], [far, high, depth], "flrudb");
        box(builder, weathered(draft, paint, 0.4), [-far, low, -0.16], [-near, high, depth], "flrudb");
      }
    }
  };
}

/** A round shaft in each corner, with a base and a capital. */
export function cornerColumns(paint: Paint, heightOf: (draft: RoomDraft) => number): Decoration {
  return (draft) => {
    const top = Math.min(heightOf(draft), draft.roofed ? draft.eaves : draft.height);
    const outline: Corner[] = [
      [0.25, 0],
      [0.25, 0.3],
      [0.18, 0.4],
      ...steps(0.5, top - 0.35, 1).map((y): Corner => [0.17, y]),
      [0.21, top - 0.3],
      [0.18, top - 0.24],
      [0.3, top - 0.05],
      [0.3, top + 0.06],
      [0, top + 0.07],
    ];
    const { piers } = draft;
    for (const wall of piers) {
      draft.builder.frame = draft.cornerOf(wall);
      turned(draft.builder, paint, [0, 0, 0], outline, piers.length > 4 ? 6 : 8);
    }
  };
}

/** Ribs from each column to the crown of a dome, or up a cove. */
function domeRibs(draft: RoomDraft, paint: Paint, section: readonly Corner[]): void {
  const { builder, roof, cove, centre } = draft;
  for (const wall of draft.piers) {
    const corner = offset(wall, 0, wall.halfLength);
    const isCove = roof === "coved";
    const run = isCove ? cove / Math.cos(wall.turn / 2) : flatDistance(corner, centre);
    builder.frame = stanceAt(corner, isCove ? wall.yaw - wall.turn / 2 : yawToward(centre, corner));
    const rib = ringsOf(draft).map((out): Triple => [0, draft.domeAt(out), (1 - out) * run]);
    sweep(builder, paint, rib, section, { side: [-1, 0, 0] });
  }
}

/** Ribs along the groins of a vault and against its walls, meeting at a boss. */
export function vaultRibs(paint: Paint): Decoration {
  const section: Corner[] = [
    [0.05, 0.11],
    [-0.08, 0.11],
    [-0.17, 0],
    [-0.08, -0.11],
    [0.05, -0.11],
  ];
  return (draft) => {
    const { builder, height, centre, roof } = draft;
    if (!draft.roofed || roof === "flat") return;
    if (roof !== "vault") domeRibs(draft, paint, section);
    const shares = steps(0, Math.PI, Math.PI / 14).map((angle) => -Math.cos(angle));
    for (const wall of roof === "vault" ? draft.walls : []) {
      const { halfLength, distance } = wall;
      const skew = measure(wall, centre).right;
      const againstWall = shares.map((share): Triple => [share * halfLength, draft.vaultAt(share), 0]);
      const groin = shares
        .slice(0, (shares.length + 1) / 2)
        .map(
          (share): Triple => [mix(skew, -halfLength, -share), draft.vaultAt(share), (1 + share) * distance],
        );
      builder.frame = wall;
      sweep(builder, paint, againstWall, section.slice(0, 3));
      sweep(builder, paint, groin, section, { side: [-distance, 0, halfLength + skew] });
    }
    if (draft.plan.well?.isOverhead) return;
    builder.frame = centre;
    const boss: Corner[] = [
      [0, -0.26],
      [0.2, -0.21],
      [0.28, 0],
    ];
    turned(builder, paint, [0, height, 0], boss);
  };
}

/** Beams under a flat ceiling, about `spacing` apart: one way, or both ways to make coffers. */
export function beams(paint: Paint, section: readonly Corner[], spacing: number, ways: 1 | 2): Decoration {
  return (draft) => {
    const isFlat = draft.roof === "flat" || draft.roof === "coved";
    if (!draft.roofed || !isFlat || draft.plan.well?.isOverhead) return;
    const { builder, height } = draft;
    for (let way = 0; way < ways; way++) {
      const frame = turnedBy(stanceAt(draft.centre, draft.fromEntrance(0).yaw), way);
      const reaches = draft.outline.map((corner) => -measure(frame, corner).ahead);
      builder.frame = frame;
      // The second way lies a little higher, so that the two never share a face.
      const y = height + way * 0.03;
      for (const z of steps(Math.min(...reaches), Math.max(...reaches), spacing).slice(1, -1)) {
        const span = spanThrough(draft, offset(frame, -z));
        if (span) sweep(builder, paint, line([span[0], y, z], [span[1], y, z], 1), section);
      }
    }
  };
}

const CLERESTORY_HEIGHT = 4.45;

export function hasClerestory(draft: RoomDraft): boolean {
  const { plan, walls, builtWalls } = draft;
  return (
    (plan.shape === "hall" || builtWalls.length < walls.length) && draft.vaultAt(0) > CLERESTORY_HEIGHT + 0.8
  );
}

/** Round windows high in a hall's walls. The moon shines in at the northern one. */
export function moonWindows(paint: Paint, radius: number): Decoration {
  return (draft) => {
    if (!hasClerestory(draft)) return;
    const { builder } = draft;
    const y = CLERESTORY_HEIGHT;
    const walls = draft.builtWalls.filter(({ halfLength }) => halfLength > radius + 0.4);
    for (const wall of walls) {
      builder.frame = wall;
      roundel(draft, "rose", paint, y, radius);
      const at = builder.place(0, y, 0.2);
      draft.lamps.push({ at, colour: [0.05, 0.12, 0.35], reach: 0, halo: radius * 2.2 });
      if (wall !== wallFacing(draft, 0)) continue;
      const to = builder.place(-1.2, -0.3, 3.6);
      draft.shafts.push({ from: at, to, width: radius * 1.3, colour: [0.08, 0.13, 0.24] });
    }
  };
}
