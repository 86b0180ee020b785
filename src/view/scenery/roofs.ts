import { measure, offset } from "../../plan/measures.ts";
import { mix } from "../blending.ts";
import { cover } from "./cover.ts";
import type { DraftWall } from "./draft-walls.ts";
import { MESH_METRES, steps } from "./mesh-builder.ts";
import { overlapOf, type RoomDraft } from "./room-draft.ts";

const CEILING_MESH_METRES = 0.7;

/** A barrel runs from each wall to the middle of the room, and meets its neighbours in groins. */
function raiseVault(draft: RoomDraft): void {
  const { builder, style, height, centre, eaves } = draft;
  const angles = steps(0, Math.PI, Math.PI / 14);
  for (const wall of draft.walls) {
    const { halfLength, distance } = wall;
    const radius = (halfLength + height - eaves) / 2;
    const skew = measure(wall, centre).right;
    builder.frame = wall;
    builder.sheet(style.ceiling, angles, steps(0, 1, MESH_METRES / distance), (angle, share) => {
      const along = -Math.cos(angle);
      const inward = 1 - Math.abs(along);
      const z = mix(-overlapOf(draft), distance * inward, share);
      return [along * halfLength + skew * inward * share, draft.vaultAt(along), z, z, angle * radius];
    });
  }
}

/** From the eaves to the crown of a dome: how far out each ring lies, as a share of the way to the walls. */
export function ringsOf({ roof, span }: RoomDraft): number[] {
  const shares = steps(0, 1, Math.min(0.17, 0.5 / span));
  return shares.map((share) => (roof === "tent" ? 1 - share : Math.cos((share * Math.PI) / 2)));
}

/** A gore rises from each wall to the middle of the room. */
function raiseDome(draft: RoomDraft): void {
  const { builder, style, span } = draft;
  const rings = ringsOf(draft).map((out, index, all) => ({ out, metres: (1.3 * span * index) / all.length }));
  builder.frame = draft.centre;
  for (const wall of draft.walls) {
    builder.sheet(style.ceiling, steps(-wall.halfLength, wall.halfLength, 0.8), rings, (right, ring) => {
      const { x, z } = offset(wall, 0, right);
      const [u, v] = style.rough ? [x * ring.out, z * ring.out] : [right * ring.out, ring.metres];
      const y = draft.domeAt(ring.out);
      return [x * ring.out, y, z * ring.out, u + (style.rough ? y : 0), v];
    });
  }
}

/** How far the end of a strip along a wall draws back, for each metre that the strip lies out from it. */
export function mitresOf({ walls }: RoomDraft, wall: DraftWall): [left: number, right: number] {
  const before = walls.at(walls.indexOf(wall) - 1) ?? wall;
  return [Math.tan(before.turn / 2), Math.tan(wall.turn / 2)];
}

/** The walls curve over to meet the ceiling, and so make a barrel of a narrow room. */
function raiseCoves(draft: RoomDraft): void {
  const { builder, style, eaves, height, cove } = draft;
  for (const wall of draft.walls) {
    // Coves run into each other at a corner, and need a mitre only where it juts into the room.
    const [left, right] = mitresOf(draft, wall).map((mitre) => Math.min(0, mitre)) as [number, number];
    const { halfLength } = wall;
    builder.frame = wall;
    builder.sheet(
      style.ceiling,
      steps(0, 1, 0.45 / halfLength),
      steps(0, Math.PI / 2, 0.32),
      (share, angle) => {
        const z = cove * (1 - Math.cos(angle));
        const x = mix(left * z - halfLength, halfLength - right * z, share);
        return [x, mix(eaves, height, Math.sin(angle)), z, x, angle * cove];
      },
    );
  }
}

export function raiseRoof(draft: RoomDraft): void {
  const { style, roof, height, plan } = draft;
  if (roof === "vault") raiseVault(draft);
  if (roof === "dome" || roof === "tent") raiseDome(draft);
  if (roof === "coved") raiseCoves(draft);
  if (roof !== "flat" && roof !== "coved") return;
  const holes = plan.well?.isOverhead
    ? [plan.well.rim.map(({ x, z }) => ({ x: x - plan.centre.x, z: z - plan.centre.z }))]
    : [];
  cover(
    draft,
    style.ceiling,
    { mesh: CEILING_MESH_METRES, facesUp: false, holes, border: roof === "coved" ? draft.cove - 0.2 : 0 },
    () => height,
  );
}
