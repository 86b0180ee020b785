/** Ornament that is painted, and so costs few triangles: friezes, medallions and round windows. */

import { DOORWAY_HALF_WIDTH, flatDistance } from "../../plan/measures.ts";
import { mix } from "../blending.ts";
import type { Triple } from "../models/model.ts";
import { cornersOf } from "../sculpting/outline.ts";
import { FRIEZES, MEDALLION_MARGIN, MEDALLIONS, TILE_METRES } from "../textures/layers.ts";
import { type MeshBuilder, type Paint, steps } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import { sweep } from "./solids.ts";
import type { Decoration } from "./style.ts";

type Frieze = (typeof FRIEZES)[number];
export type Medallion = (typeof MEDALLIONS)[number];

const BEHIND_JAMB_METRES = 0.1;
/** This share of a frieze's pattern is left off at each edge, where the next on the tile would show. */
const FRIEZE_MARGIN = 0.02;

/** A length of a frieze on the builder's wall. Its pattern is shifted by `along` metres. */
export function strip(
  builder: MeshBuilder,
  name: Frieze,
  [left, bottom, z]: Triple,
  [right, top]: readonly [number, number],
  along = 0,
): void {
  const tall = TILE_METRES.frieze / FRIEZES.length;
  builder.sheet({ layer: "frieze" }, steps(left, right, 0.9), [0, 1], (x, share) => [
    x,
    bottom + (top - bottom) * share,
    z,
    ((x + along) * tall) / (top - bottom),
    (FRIEZES.indexOf(name) + mix(FRIEZE_MARGIN, 1 - FRIEZE_MARGIN, share)) * tall,
  ]);
}

/** A frieze round the room and along its passages. */
export function frieze(name: Frieze, bottom: number, top: number): Decoration {
  return ({ builder, stretches }) => {
    for (const { frame, from, to, inPassage } of stretches) {
      const short = (x: number): number =>
        inPassage || Math.abs(x) === DOORWAY_HALF_WIDTH ? BEHIND_JAMB_METRES : 0;
      const [left, right] = [from + short(from), to - short(to)];
      builder.frame = frame;
      if (left < right) strip(builder, name, [left, bottom, 0.028], [right, top]);
    }
  };
}

/** `pointAt` places each point of it, given in metres from its middle. It is a quarter, mirrored twice. */
export function medallion(
  builder: MeshBuilder,
  name: Medallion,
  radius: number,
  pointAt: (right: number, up: number) => Triple,
): void {
  const index = MEDALLIONS.indexOf(name);
  const onTile = (share: number, half: number): number =>
    (TILE_METRES.medallion * (half + MEDALLION_MARGIN + Math.abs(share) * (1 - 2 * MEDALLION_MARGIN))) / 2;
  const angles = steps(0, 2 * Math.PI, Math.PI / (radius > 0.7 ? 14 : 8));
  builder.sheet({ layer: "medallion" }, steps(0, 1, 0.65 / radius), angles, (out, angle) => {
    const [x, y] = [Math.cos(angle) * out, Math.sin(angle) * out];
    return [...pointAt(x * radius, y * radius), onTile(x, index & 1), onTile(y, index >> 1)];
  });
}

/** A roundel high in the middle of each blank wall that has room for one, over any prop. */
export function roundels(name: Medallion, rim: Paint, y: number, radius: number): Decoration {
  return (draft) => {
    for (const wall of draft.roofed && draft.vaultAt(0) > y + radius ? draft.walls : []) {
      const isClear = draft.lamps.every(({ at }) => flatDistance(at, wall) > radius + 0.3);
      const isFaced = Math.abs(Math.sin(2 * wall.yaw)) < 0.01 && wall.halfLength > radius + 0.2;
      draft.builder.frame = wall;
      if (isClear && isFaced && !wall.doorway) roundel(draft, name, rim, y, radius);
    }
  };
}

/** A medallion in a rim, on the builder's wall. */
export function roundel(draft: RoomDraft, name: Medallion, rim: Paint, y: number, radius: number): void {
  const { builder } = draft;
  const pointAt = (right: number, up: number): Triple => [right, y + up, 0.1];
  medallion(builder, name, radius, pointAt);
  const ring = steps(0, 2 * Math.PI, Math.PI / 8).map((angle) =>
    pointAt(-Math.cos(angle) * radius, Math.sin(angle) * radius),
  );
  sweep(builder, rim, ring, cornersOf([0.07, -0.1, 0.04, 0.03, -0.02, 0]));
}
