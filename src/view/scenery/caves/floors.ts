/** A cave's floor, with its steps and its drops. */
import { Vector3 } from "three";
import { type FlatPoint, flatDistance, measure, offset } from "../../../plan/measures.ts";
import { insetOf, wallsOf } from "../../../plan/outline.ts";
import type { Terrace } from "../../../plan/room-plan.ts";
import type { Feature } from "../../../world/interiors.ts";
import { blend, mix, scaled } from "../../blending.ts";
import type { Triple } from "../../models/model.ts";
import { swell } from "../../noise.ts";
import type { Work } from "../../work.ts";
import { cover } from "../cover.ts";
import { type Knot, MIDDLE, type Paint, steps } from "../mesh-builder.ts";
import { brinkOf, grown, pave } from "../terraces.ts";
import type { Hollow, RockColumn } from "./hollow.ts";
import { dyed, type RockKind, tripleOf, wearAt } from "./rocks.ts";
import { above, each, lump, repeat, spike } from "./shapes.ts";

/** As `brinkOf` counts them, so that the first step meets the edge of the floor. */
const RISER_METRES = 0.16;

/** The rock of a bay is never worn back further than this. */
const BAY_MARGIN = 1.4;
const GROUNDS: Partial<Record<Feature, number>> = { sand: 0xe0c488, mud: 0x644428, moss: 0x648c48 };

export function floorPaint({ floor }: RockKind, features: readonly Feature[]): Paint {
  const ground = features.map((feature) => GROUNDS[feature]).find((colour) => colour !== undefined) ?? floor;
  const mottled = ({ x, z }: Vector3): Triple =>
    scaled(tripleOf(ground), 0.75 + 0.45 * swell(x * 0.7 + 30, z * 0.7 + 30));
  if (features.includes("cobbles")) return dyed("gravel", mottled, 3.6);
  return features.includes("sand") ? dyed("sand", mottled, 1.4) : dyed("limestone", mottled, 0.6);
}

/** The corners of an outline and points between them, as many as another outline needs, and the first again. */
function finely(outline: readonly FlatPoint[], like = outline): FlatPoint[] {
  const points = wallsOf(MIDDLE, like, 0).flatMap(({ halfLength }, index) => {
    const [from = MIDDLE, to = MIDDLE] = [outline[index], outline[(index + 1) % outline.length]];
    const shares = steps(0, 1, 0.4 / halfLength).slice(0, -1);
    return shares.map((share) => ({ x: mix(from.x, to.x, share), z: mix(from.z, to.z, share) }));
  });
  return [...points, ...points.slice(0, 1)];
}

/** Where the floor gives way. The walls of a bay stand back from its outline, but its brink, the last side, does not. */
export function holeOf({ draft }: Hollow, terrace: Terrace): readonly FlatPoint[] {
  const { outline, run } = terrace;
  if (run > 0 || draft.plan.form === "pit") return brinkOf(terrace);
  const wider = grown(outline, BAY_MARGIN);
  return outline.map((corner, index) => (index % (outline.length - 1) ? (wider[index] ?? corner) : corner));
}

/** The floor at the far end of some steps, as far as the doorway that it lies before. */
function landingOf({ draft }: Hollow, outline: readonly FlatPoint[]): FlatPoint[] {
  const wall = draft.walls.find(({ y }) => y !== 0);
  const corners = outline.map((corner) => {
    const { ahead, right } = measure(wall ?? MIDDLE, corner);
    return wall ? offset(wall, Math.min(0.05, ahead), right) : corner;
  });
  return corners.filter((corner, index) => flatDistance(corner, corners.at(index - 1) ?? MIDDLE) > 0.01);
}

/** Steps that water has worn, pale at their lips. What would be behind the walls is left out. */
function* cutSteps(hollow: Hollow, { outline, rise, run }: Terrace): Work {
  const { builder, draft, rock } = hollow;
  const count = Math.max(1, Math.round(Math.abs(rise) / RISER_METRES));
  const edgeOf = (step: number): FlatPoint[] => [...grown(outline, run * (1 - (step - 0.5) / count))];
  const [lip, floor] = [tripleOf(rock.dripstone), tripleOf(rock.floor)];
  for (const step of steps(1, count, 1)) {
    const [outer, inner] = [finely(edgeOf(step)), finely(edgeOf(step + 1), edgeOf(step))];
    const isIn = outer.map((point) => insetOf(draft, point) > -0.7);
    const shown = outer.flatMap((_, index) =>
      isIn.slice(Math.max(0, index - 1), index + 2).includes(true) ? index : [],
    );
    const [from, y] = [(rise * (step - 1)) / count, (rise * step) / count];
    const band = (colour: Triple, start: number, end: readonly FlatPoint[]): void => {
      const knotAt = (index: number, row: number): Knot => {
        const [{ x, z }, up] = row ? [end[index] ?? MIDDLE, y] : [outer[index] ?? MIDDLE, start];
        return [x, up, z, x + up, up - z];
      };
      const paint = dyed("dressed", ({ x, z }) => scaled(colour, 1.25 - 0.5 * wearAt(x * 2, y * 9, z * 2)));
      builder.sheet(paint, shown.toReversed(), [0, 1], knotAt, (index) => shown.includes(index - 1));
    };
    band(scaled(floor, 0.85), from, outer);
    if (step < count) band(blend(floor, lip, step % 2 ? 0.05 : 0.45), y, inner);
    yield;
  }
  pave(draft, draft.style.floor, landingOf(hollow, edgeOf(count)), rise);
}

/** Beyond a brink, the cave's own walls run on down. */
function lowerWalls({ builder, draft, columns }: Hollow, depths: readonly number[]): void {
  const first = columns.findIndex(({ drop }, index) => drop > 0 && columns.at(index - 1)?.drop === 0);
  const beyond = [...columns.slice(first), ...columns.slice(0, first)].filter(({ drop }) => drop > 0);
  const knotAt = ({ points: [base], foot, along, outward }: RockColumn, y: number): Knot => {
    const { x, z } = base ?? foot;
    const out = (wearAt(foot.x, y, foot.z) - wearAt(foot.x, 0, foot.z)) * 1.1;
    return [x + outward.x * out, y, z + outward.z * out, along, y];
  };
  builder.sheet(draft.style.wall, beyond, depths, knotAt);
}

/** The sides and the bed of a drop, and a kerb of stones along its brink. */
function* sinkPit(hollow: Hollow, { outline, rise }: Terrace): Work {
  const { builder, draft } = hollow;
  const { form } = draft.plan;
  const depths = steps(rise, 0, 0.9);
  const brink = finely(outline).filter((point, index, all) =>
    [point, all[index - 1], all[index + 1]].some((near) => near && insetOf(draft, near) > 0.05),
  );
  // A bay's outline starts at one end of its brink, and so has that point twice.
  const edge = brink.slice(form === "pit" ? 0 : 1).map((point, index) => ({ ...point, metres: index * 0.7 }));
  builder.sheet(draft.style.wall, edge, depths, ({ x, z, metres }, y) => [x, y, z, metres, y]);
  lowerWalls(hollow, depths);
  yield pave(draft, draft.style.floor, grown(outline, form === "pit" ? 0 : 2.5), rise);
  yield* each(edge, ({ x, z }) =>
    lump(hollow, draft.style.trim, new Vector3(x, -0.03, z), hollow.luck(0.18, 0.36), hollow.luck(0.08, 0.2)),
  );
  // Pinnacles that rise out of the dark show how deep a chasm is.
  yield* repeat(form === "balcony" ? 22 : 0, () => {
    const [one = MIDDLE, other = MIDDLE] = [0, 1].map(
      () => outline[Math.floor(hollow.luck(0, outline.length))],
    );
    const share = hollow.luck();
    const root = new Vector3(mix(one.x, other.x, share), rise, mix(one.z, other.z, share));
    if (hollow.dropAt(root, -0.8) > 0)
      spike(
        hollow,
        draft.style.trim,
        root,
        above(root, hollow.luck(-1.5, 2.4) - rise),
        hollow.luck(0.8, 1.3),
      );
  });
}

export function* layCaveFloor(hollow: Hollow): Work {
  const { draft } = hollow;
  const { terraces = [] } = draft.plan;
  for (const terrace of terraces) yield* (terrace.run > 0 ? cutSteps : sinkPit)(hollow, terrace);
  const mesh = Math.max(0.6, draft.span / 8);
  yield cover(
    draft,
    draft.style.floor,
    { mesh, facesUp: true, holes: terraces.map((terrace) => holeOf(hollow, terrace)) },
    () => 0,
  );
}
