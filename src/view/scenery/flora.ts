import type { Vector3 } from "three";
import type { Triple } from "../models/model.ts";
import { swell } from "../noise.ts";
import type { Corner } from "../sculpting/outline.ts";
import { type Paint, steps } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import { turned } from "./solids.ts";
import { weathered } from "./trim.ts";

// Things that grow, each placed in the builder's current frame.

const BARK: Paint = { layer: "timber", tint: 0x806650, scale: 0.8 };
const LEAF_TINTS = [0xffffff, 0xffffa8, 0xe8ffe0, 0xfff0b8];
const NEEDLES: Paint = { layer: "grass", tint: 0xa8c8c8 };

function lumpy({ builder }: RoomDraft, size: number, build: () => void): void {
  builder.warp = (point: Vector3): void => {
    const [a, b] = [(point.x + point.y) * 2.3 + 90, (point.z - point.y) * 2.3 + 90];
    point.x += (swell(a, b) - 0.5) * size;
    point.y += (swell(b, a) - 0.5) * size * Math.min(1, point.y);
    point.z += (swell(a + 7, b + 3) - 0.5) * size;
  };
  build();
  builder.warp = undefined;
}

/** A rough ball: a crown of leaves, a bush or a stone. `from` is how far below its middle it starts, up to 1. */
export function clump(draft: RoomDraft, paint: Paint, at: Triple, radius: number, from = 1): void {
  const large = radius > 0.7;
  const outline = steps(-Math.asin(from), Math.PI / 2, large ? 0.65 : 0.8).map(
    (angle): Corner => [Math.cos(angle) * radius, Math.sin(angle) * radius * 0.85],
  );
  lumpy(draft, radius * 0.45, () => turned(draft.builder, paint, at, outline, large ? 8 : 6));
}

function leaves(draft: RoomDraft, layer: "foliage" | "hedge"): Paint {
  return weathered(draft, { layer, tint: LEAF_TINTS[Math.floor(draft.luck() * LEAF_TINTS.length)] }, 0.15);
}

export function bush(draft: RoomDraft, x: number, z: number, radius: number): void {
  clump(draft, leaves(draft, draft.luck() < 0.35 ? "hedge" : "foliage"), [x, radius * 0.4, z], radius, 0.6);
}

/** Its crown starts well overhead, so it may stand at the very edge of a room. */
export function tree(draft: RoomDraft, x: number, z: number, size = 1): void {
  const fork = (3.3 + draft.luck() * 0.7) * size;
  const trunk: Corner[] = [
    [0.3 * size, -0.05],
    [0.19 * size, 0.5],
    [0.16 * size, fork * 0.6],
    [0.2 * size, fork + 0.4],
  ];
  lumpy(draft, 0.14, () => turned(draft.builder, BARK, [x, 0, z], trunk, 6));
  const paint = { ...leaves(draft, "foliage"), scale: 1.3 };
  const turn = draft.luck() * 6;
  clump(draft, paint, [x, fork + 1.25 * size, z], 1.35 * size);
  for (const angle of [turn, turn + 2.1, turn + 4.2]) {
    const at = [x + Math.sin(angle) * size, fork + draft.luck() * 0.7, z + Math.cos(angle) * size] as const;
    clump(draft, weathered(draft, paint, 0.2), at, (0.85 + draft.luck() * 0.25) * size);
  }
}

export function fir(draft: RoomDraft, x: number, z: number, size = 1): void {
  const trunk: Corner[] = [
    [0.16 * size, -0.05],
    [0.12 * size, 1.3 * size],
  ];
  turned(draft.builder, BARK, [x, 0, z], trunk, 5);
  const tiers = [0, 1, 2, 3].flatMap((tier): Corner[] => [
    [0.3 * (4 - tier) * 0.4 * size, (1.15 + tier * 1.15) * size],
    [0.34 * (4.3 - tier) * size, (1 + tier * 1.15) * size],
  ]);
  const outline: Corner[] = [...tiers, [0, 6.4 * size]];
  lumpy(draft, 0.25, () => turned(draft.builder, weathered(draft, NEEDLES, 0.25), [x, 0, z], outline, 7));
}

/** A fan of blades, seen from both sides: grass, reeds or wheat. */
export function tuft(draft: RoomDraft, paint: Paint, x: number, z: number, height: number, blades = 4): void {
  const shaded = weathered(draft, paint, 0.25);
  for (let blade = 0; blade < blades; blade++) {
    const [root, lean] = [x + (draft.luck() - 0.5) * 0.3, (draft.luck() - 0.5) * height * 0.6];
    const tip = [
      root + lean,
      height * (0.65 + draft.luck() * 0.35),
      z + (draft.luck() - 0.5) * 0.25,
    ] as const;
    draft.builder.blade(shaded, [root, -0.03, z], tip, 0.012 + height * 0.024);
  }
}
