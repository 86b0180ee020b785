import { Color, Vector3 } from "three";
import { expect, test } from "vitest";
import { trianglesIn } from "../../src/view/frame/draw.ts";
import { itemModel } from "../../src/view/models/catalogue.ts";
import { COLOURS, EMBLEMS, ITEM_MODELS } from "../../src/world/kit.ts";
import "./whole-kit.ts";

const shapeOf = (look) => itemModel(look).geometry.attributes.position.array.join();

function hasColour(look, colour) {
  const { color } = itemModel(look).geometry.attributes;
  const wanted = new Color(colour).getHex();
  const painted = (_, index) => new Color().fromBufferAttribute(color, index).getHex() === wanted;
  return Array.from({ length: color.count }).some(painted);
}

test.each(ITEM_MODELS)("the %s keeps to its budget, is of a size to carry, and stands on y = 0", (model) => {
  for (const emblem of EMBLEMS) {
    const { geometry } = itemModel({ model, marks: [{ colour: "red", emblem }] });
    const { position, normal } = geometry.attributes;
    expect(trianglesIn(geometry)).toBeLessThanOrEqual(model === "great-lantern" ? 1200 : 500);
    expect([...position.array, ...normal.array].every(Number.isFinite)).toBe(true);
    const largest = Math.max(...geometry.boundingBox.getSize(new Vector3()));
    expect(largest).toBeGreaterThan(0.25);
    expect(largest).toBeLessThan(0.46);
    expect(geometry.boundingBox.min.y).toBeCloseTo(0);
  }
});

test("no two items have one shape", () => {
  expect(new Set(ITEM_MODELS.map((model) => shapeOf({ model }))).size).toBe(ITEM_MODELS.length);
});

test("keys of one colour can be told apart by emblem alone", () => {
  const shapes = EMBLEMS.map((emblem) => shapeOf({ model: "key", marks: [{ colour: "blue", emblem }] }));
  expect(new Set(shapes).size).toBe(EMBLEMS.length);
});

test.each(Object.entries(COLOURS))("keys, gems and crowns come in %s", (colour, paint) => {
  expect(hasColour({ model: "key", marks: [{ colour, emblem: "sun" }] }, paint)).toBe(true);
  expect(hasColour({ model: "gem", colour }, paint)).toBe(true);
  expect(hasColour({ model: "crown", colour }, paint)).toBe(true);
});
