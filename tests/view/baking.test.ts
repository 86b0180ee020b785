import { describe, expect, it } from "vitest";
import { bake } from "../../src/view/light/baking/bake.ts";
import { MeshBuilder, steps } from "../../src/view/scenery/mesh-builder.ts";
import { box } from "../../src/view/scenery/solids.ts";

const PAINT = { layer: "plaster" };
const RED = [0.8, 0.05, 0.05];

function trianglesOf(build) {
  const builder = new MeshBuilder();
  build(builder);
  const { attributes, index } = builder.finish();
  return { positions: attributes.position.array, normals: attributes.normal.array, corners: index.array };
}

/** A red floor, 8 m square, under a white ceiling, with a screen across its middle that has a gap in it. */
function baked(lights, { hasCeiling = true, hasScreen = true } = {}) {
  const run = steps(-4, 4);
  const room = trianglesOf((builder) => {
    builder.sheet(PAINT, run, run.toReversed(), (x, z) => [x, 0, z, x, z]);
    if (hasCeiling) builder.sheet(PAINT, run, run, (x, z) => [x, 3, z, x, z]);
    else builder.sheet(PAINT, [3.9, 4], [3.9, 4], (x, z) => [x, 3, z, x, z]);
  });
  const screen = trianglesOf((builder) => {
    box(builder, PAINT, [-4, 0, -0.1], [-0.7, 3, 0.1], "fb");
    box(builder, PAINT, [0.7, 0, -0.1], [4, 3, 0.1], "fb");
  });
  const albedos = room.positions.map((_, at) =>
    room.positions[at - (at % 3) + 1] === 0 ? RED[at % 3] : 0.8,
  );
  const { shadows, glows } = bake({ ...room, albedos, props: hasScreen ? [screen] : [], lights });
  return (...point) => {
    const count = room.positions.length / 3;
    const vertex = Array.from({ length: count }).findIndex((_, one) =>
      point.every((metres, axis) => room.positions[3 * one + axis] === metres),
    );
    return {
      kept: shadows[4 * vertex] / 255,
      crowding: shadows[4 * vertex + 1] / 255,
      glow: [...glows.slice(4 * vertex, 4 * vertex + 3)],
    };
  };
}

describe("a lamp's baked light", () => {
  const LAMP = { at: [0, 2, 2.5], colour: [6, 6, 6], reach: 9 };
  const at = baked([LAMP]);
  const open = baked([LAMP], { hasScreen: false });
  const shareAt = (x, z) => (at(x, 0, z).glow[1] / open(x, 0, z).glow[1]) ** 2;

  it("falls on open floor, and through a gap, but hardly past a wall", () => {
    expect(Math.min(shareAt(2, 2), shareAt(0, -2))).toBeGreaterThan(0.85);
    expect(shareAt(3, -1.5)).toBeLessThan(0.5);
  });

  it("bounces the floor's colour on to the ceiling", () => {
    const [red, green] = at(0, 3, -3).glow;
    expect(red).toBeGreaterThan(green + 3);
  });

  it("leaves the foot of a wall darker than the open floor", () => {
    expect(at(2, 0, 0.5).crowding).toBeGreaterThan(at(2, 0, 2.5).crowding + 0.1);
  });
});

it("the sun's shadow falls away from it, as far as the wall is tall", () => {
  const at = baked([{ at: [0, Math.SQRT1_2, Math.SQRT1_2], colour: [1, 1, 1] }], { hasCeiling: false });
  expect([1.5, -1.5, -3.5].map((z) => at(-2.5, 0, z).kept)).toEqual([0, 1, 0]);
});
