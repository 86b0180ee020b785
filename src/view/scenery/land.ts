import type { BufferGeometry } from "three";
import { MeshBuilder, steps } from "./mesh-builder.ts";

/** It lies just under the floors of buildings, and under paths and water. */
const DEPTH_METRES = 0.03;
/** This near, it has vertices enough to show a pool of lamplight. */
const LIT_METRES = 10.5;

/** The grass of open country, out to the horizon. It is centred on the room that the eye is in. */
export function buildLand(): BufferGeometry {
  const builder = new MeshBuilder();
  const outer = [13, 17, 23, 31, 48];
  const run = [
    ...outer.map((metres) => -metres).toReversed(),
    ...steps(-LIT_METRES, LIT_METRES, 1),
    ...outer,
  ];
  builder.sheet({ layer: "grass", tint: 0xfff8d0 }, run, run.toReversed(), (x, z) => [
    x,
    -DEPTH_METRES,
    z,
    x,
    -z,
  ]);
  return builder.finish();
}
