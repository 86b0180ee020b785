import { mix } from "../blending.ts";
import { steps } from "./mason.ts";
import { HEADROOM, roughness } from "./shell.ts";
import type { Site } from "./site.ts";
import { type Corner, turned } from "./solids.ts";
import type { Dressing } from "./style.ts";

export function stalactites(site: Site): void {
  if (!site.roofed) return;
  const { mason, plan } = site;
  mason.frame = site.centre;
  for (let count = 0; count < site.radius * 11; count++) {
    const place = site.scatter(0.9);
    if (!place || Math.hypot(place.x, place.z) < (plan.shape === "hall" ? 1.5 : 0.5)) continue;
    const roof = site.vaultOver(place);
    const length = Math.min(roof - HEADROOM - 0.1, mix(0.35, site.radius * 0.55, site.luck() ** 2));
    const radius = 0.07 + length * 0.13;
    const outline: Corner[] = [
      [0, -length],
      [radius * 0.4, -length * 0.55],
      [radius * 0.8, -length * 0.15],
      [radius * 1.9, 0.45],
    ];
    turned(mason, site.style.trim, [place.x, roof, place.z], outline, 5);
  }
}

/** Where a drip from above has met one from below, in each corner. */
export function dripColumns(site: Site): void {
  const { mason } = site;
  const top = site.roofed ? site.vaultAt(1) + 1 : site.height;
  mason.warp = roughness(site);
  for (const wall of site.walls) {
    mason.frame = wall;
    const outline = steps(0, top, 0.45).map((y): Corner => {
      const flare = site.roofed ? Math.max(0, y - HEADROOM + 0.4) * 0.5 : 0;
      return [0.2 + Math.max(0, 0.8 - y) * 0.16 + flare + site.luck() * 0.06, y];
    });
    turned(mason, site.style.wall, [wall.halfLength, 0, 0], outline, 7);
  }
  mason.warp = undefined;
}

/** Boulders along the foot of the walls. `crown` may set something on each, at [x, y] of the mason's frame. */
export function scree(crown?: (site: Site, x: number, y: number) => void): Dressing {
  return (site) => {
    const { mason } = site;
    if (site.plan.staircase && site.roofed) return;
    for (const { frame, from, to } of site.stretches) {
      for (const x of steps(from + 0.3, to - 0.3, 0.8)) {
        mason.frame = frame;
        if (to - from < 1 || !site.isFree(x - 0.1, x + 0.1)) continue;
        const size = 0.18 + site.luck() * 0.2;
        const lump = [1, 0.95, 0.6, 0].map((wide, ring): Corner => [wide * size, ring * size * 0.42]);
        turned(mason, site.style.wall, [x, 0, 0.14 - size], lump, 5);
        crown?.(site, x, size * 0.6);
      }
    }
  };
}
