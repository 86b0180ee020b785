import { Vector3 } from "three";
import { addEmblem } from "../../../sculpting/emblem.ts";
import { scatter } from "../../../sculpting/model-baker.ts";
import { rosette } from "../../../sculpting/outline.ts";
import { type Joint, Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  COAT,
  FACE_UP,
  moulding,
  onLevel,
  patch,
  QUARTER,
  SIDES,
  squareOn,
  staggered,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { book, candle, cog, star, writing } from "../joinery.ts";
import { running } from "../movement.ts";
import {
  BINDINGS,
  BRASS,
  COPPER,
  GILT,
  INK,
  LAMPLIGHT,
  NIGHT,
  nth,
  PAPER,
  paint,
  VELVET,
  WALNUT,
  WARM_LIGHT,
} from "../palette.ts";

const SUN_HEIGHT = 2.35;

interface Planet {
  readonly orbit: number;
  readonly height: number;
  readonly radius: number;
  readonly colours: readonly [south: string, north: string];
  readonly bearing: number;
  readonly ringed?: boolean;
}

/** The first is the one that is missing. It waits at eye level, facing the way in. */
const PLANETS: readonly Planet[] = [
  { orbit: 0.8, height: 1.72, radius: 0.17, colours: ["#2f62b8", "#7fd0ea"], bearing: 0.3, ringed: true },
  { orbit: 0.55, height: 1.98, radius: 0.14, colours: ["#b5482f", "#f5a06a"], bearing: -1.3 },
  { orbit: 0.86, height: 2.2, radius: 0.17, colours: ["#2f8a5a", "#c8e68a"], bearing: 2.3 },
  { orbit: 0.9, height: 2.72, radius: 0.22, colours: ["#6b48b8", "#e6b0f0"], bearing: -2.2, ringed: true },
];

function orreryPedestal(sculpt: Sculpt): void {
  const octagon = { ...squareOn(8), faceted: true };
  moulding(sculpt, [1.1, 0, 1.1, 0.12, 0.9, 0.2, 0.9, 0.78, 1.06, 0.86, 1.06, 0.94, 0, 0.94], {
    ...WALNUT,
    ...octagon,
  });
  vase(sculpt, [1.07, 0.88, 1.07, 0.92], { ...BRASS, ...octagon });
  around(sculpt, 8, (index) => {
    patch(sculpt, [0.58, 0.46], { ...BRASS, at: [0, 0.49, 0.832 + COAT] });
    patch(sculpt, [0.53, 0.41], { ...NIGHT, at: [0, 0.49, 0.832 + 2 * COAT] });
    addEmblem(sculpt, { colour: "gold", emblem: index % 2 ? "star" : "moon" }, 0.28, {
      ...GILT,
      at: [0, 0.49, 0.832 + 3 * COAT],
    });
  });
  vase(sculpt, [0.88, 0.94 + COAT, 0, 0.94 + COAT], { ...NIGHT, sides: 16 });
  vase(sculpt, [0.2, 0.95, 0.1, 1.1, 0.07, 1.5, 0.035, 1.56, 0.03, SUN_HEIGHT], { ...BRASS, sides: 8 });
}

/** The fixed rings that make a dome of sky above the planets. */
function orrerySky(sculpt: Sculpt): void {
  const height = 3.05;
  staggered(sculpt, 4, () => {
    tube(sculpt, [0, 0.9, 0.98, 0, 1.3, 1.1, 0, 2.32, 1.11, 0, 2.7, 1.35, 0, height, 1.5], [0.035, 0.025], {
      ...BRASS,
      sides: 4,
    });
    tube(
      sculpt,
      times(7, (step) => [
        0,
        height + 1.1 * Math.sin((step * QUARTER) / 6),
        1.5 * Math.cos((step * QUARTER) / 6),
      ]),
      [0.028],
      { ...BRASS, sides: 4 },
    );
  });
  sculpt.within({ at: [0, height, 0] }, () => {
    moulding(sculpt, [1.49, 0.1, 1.49, -0.1], { ...NIGHT, glow: 0.2, sides: 24 });
    moulding(sculpt, [1.54, -0.1, 1.54, 0.1], { ...NIGHT, glow: 0.2, sides: 24 });
    for (const y of [-0.125, 0.1])
      moulding(sculpt, [1.48, y + 0.025, 1.48, y, 1.56, y, 1.55, y + 0.025], { ...BRASS, sides: 24 });
    around(sculpt, 12, () => star(sculpt, 0.08, { glow: 0.8, at: [0, 0, 1.535] }), 0.25);
  });
  sculpt.slab(rosette(10, 0.26, 0.11), 0.05, { ...GILT, glow: 0.7, at: [0, height + 1.3, 0] });
}

function addPlanet(sculpt: Sculpt, { radius, colours, ringed }: Planet): void {
  sculpt.ball(radius, { ...paint(colours[0], "glass", 0.65), fade: colours[1], sides: 9 });
  if (!ringed) return;
  vase(sculpt, [radius * 1.3, 0, radius * 1.7, 0, radius * 1.3, 0.012], {
    ...GILT,
    sides: 12,
    turn: [0.35, 0, 0.3],
  });
}

export function orrery(): Model {
  const sculpt = new Sculpt();
  orreryPedestal(sculpt);
  orrerySky(sculpt);
  const sun = sculpt.limb([0, SUN_HEIGHT, 0], () => {
    sculpt.ball(0.3, { ...paint("#f5771e", "flame", 1), fade: "#ffd060", sides: 12 });
    for (const yaw of [0, QUARTER])
      sculpt.slab(rosette(16, 0.47, 0.28), 0.015, { ...GILT, glow: 0.8, turn: [0, yaw, yaw / 4] });
  });
  sculpt.light({ at: [0, SUN_HEIGHT, 0], colour: WARM_LIGHT, reach: 5 });
  const wheel = sculpt.limb([0, 1.03, 0], () => cog(sculpt, 0.5, 12, COPPER, { turn: FACE_UP }));
  const mending: Joint[] = [];
  const arms = PLANETS.map((planet, index) =>
    sculpt.limb([0, 0, 0], () =>
      sculpt.within({ turn: [0, planet.bearing, 0] }, () => {
        const { orbit, height, radius } = planet;
        const [foot, cup] = [1.16 + 0.09 * ((index + 2) % 4), height - radius];
        tube(
          sculpt,
          [0, foot, 0, 0, foot, orbit - 0.1, 0, foot + 0.1, orbit, 0, cup, orbit],
          [0.022, 0.016],
          { ...BRASS, sides: 4 },
        );
        moulding(sculpt, [0.015, -0.05, radius * 0.6, 0.03, 0, 0], {
          ...GILT,
          sides: 7,
          at: [0, cup, orbit],
        });
        if (index === 0) mending.push(sculpt.limb([0, height, orbit], () => addPlanet(sculpt, planet)));
        else sculpt.within({ at: [0, height, orbit] }, () => addPlanet(sculpt, planet));
      }),
    ),
  );
  return sculpt.finish({
    animate: (motion) => {
      sun.rotation.y = running(motion, 0.2);
      sun.scale.setScalar(0.85 + 0.15 * motion.active + 0.02 * Math.sin(motion.time * 1.5));
      wheel.rotation.y = running(motion, -0.5);
      for (const planet of mending) planet.scale.setScalar(motion.active);
      arms.forEach((arm, index) => {
        arm.rotation.y = running(motion, 0.65 - index * 0.13);
      });
    },
  });
}

/** One half of a flying book, hinged along the x axis. */
function wing(sculpt: Sculpt, side: number, colour: string): void {
  sculpt.box([0.36, 0.014, 0.27], { ...paint(colour, "cloth", 0.15), at: [0, 0, side * 0.135] });
  sculpt.box([0.33, 0.035, 0.24], { ...PAPER, glow: 0.5, at: [0, 0.025, side * 0.125] });
  patch(sculpt, [0.18, 0.12], { ...GILT, at: [0, -0.007 - COAT, side * 0.14], turn: [QUARTER, 0, 0] });
}

const STOREYS_OF_BOOKS = 19;

function bookSpiral(sculpt: Sculpt): number {
  let y = 0.1;
  times(STOREYS_OF_BOOKS, (storey) => {
    const thickness = 0.2 - storey * 0.003 + 0.025 * scatter(storey);
    const size = 1 - storey * 0.026;
    const count = storey < 7 ? 3 : storey < 13 ? 2 : 1;
    const out = storey < 13 ? 0.6 - storey * 0.028 : 0.08;
    sculpt.within({ at: [0, y + thickness / 2, 0], turn: [0, storey * 0.45, 0] }, () =>
      around(sculpt, count, (index) => {
        // Neighbours overlap at their corners, so each is a little thinner than the last.
        book(sculpt, [0.86 * size, thickness - index * 0.008, 0.62 * size], storey * 3 + index * 2, {
          at: [0, 0, out],
        });
        if (index === storey % count && storey % 2 === 0 && storey < 13) {
          candle(sculpt, 0.16, [-0.35 * size, thickness / 2 - 0.01, out + 0.23 * size]);
        }
      }),
    );
    y += thickness;
  });
  return y;
}

export function bookTower(): Model {
  const sculpt = new Sculpt();
  moulding(sculpt, [1.14, 0, 1.14, 0.06, 1.08, 0.1], { ...WALNUT, sides: 16 });
  vase(sculpt, [1.08, 0.1, 0, 0.1], { ...VELVET, sides: 16 });
  const top = bookSpiral(sculpt);
  sculpt.within({ at: [0, top, 0] }, () => {
    vase(sculpt, [0.14, 0, 0.03, 0.06, 0.025, 0.4], { ...BRASS, sides: 6 });
    vase(sculpt, [0.32, 0.34, 0.24, 0.5, 0, 0.6], { ...paint("#3fc07a", "glass", 0.7), sides: 10 });
    vase(sculpt, [0, 0.3, 0.32, 0.34], { ...LAMPLIGHT, sides: 10 });
  });
  sculpt.light({ at: [0, top + 0.3, 0], colour: WARM_LIGHT, reach: 5 });
  const flock = sculpt.limb([0, 0, 0], () =>
    times(5, (index) =>
      sculpt.within(
        {
          at: onLevel(1, index * 1.4, 1.6 + index * 0.36),
          turn: [0.3, index * 1.4, 0.4 * scatter(index)],
        },
        () => {
          sculpt.box([0.16, 0.22, 0.003], { ...PAPER, glow: 0.5 });
          writing(sculpt, [0.11, 0.16], 3, { ...INK, at: [0, 0, COAT] });
          bead(sculpt, 0.018, { ...LAMPLIGHT, at: [-0.2, -0.08, 0] });
        },
      ),
    ),
  );
  const wings = sculpt.within({ joint: flock }, () =>
    staggered(sculpt, 4, (bird) =>
      SIDES.map((side) => ({
        joint: sculpt.limb([0, 2.55 + bird * 0.27, 1.5 - bird * 0.16], () =>
          wing(sculpt, side, nth(BINDINGS, bird)),
        ),
        hinge: new Vector3(...onLevel(side, (bird + 1.5) * QUARTER, 0)),
        bird,
      })),
    ).flat(),
  );
  return sculpt.finish({
    animate: ({ time }) => {
      flock.rotation.y = time * 0.4;
      for (const { joint, hinge, bird } of wings) {
        const beat = time * 5 + bird * 1.9;
        joint.setRotationFromAxisAngle(hinge, -0.4 - 0.45 * Math.sin(beat));
        joint.position.y += 0.04 * Math.cos(beat);
      }
    },
  });
}
