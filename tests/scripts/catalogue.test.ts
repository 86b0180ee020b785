import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { FIGURE_MODELS, ITEM_MODELS, PROP_SPOTS, SCENES } from "../../src/world/kit.ts";

it.each([
  ["scene", SCENES],
  ["prop", Object.keys(PROP_SPOTS).filter((model) => model !== "picture")],
  ["item", ITEM_MODELS],
  ["figure", FIGURE_MODELS],
])("the catalogue has exactly one picture of each %s", (kind, names) => {
  expect(readdirSync(`assets/catalogue/${kind}`).sort(), "Run node scripts/catalogue.mjs").toEqual(
    names.map((name) => `${name}.webp`).sort(),
  );
});
