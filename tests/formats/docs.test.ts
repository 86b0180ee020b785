import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { levelJsonSchema } from "../../src/formats/level/json-schema.ts";
import {
  COLOURS,
  DOOR_MODELS,
  EMBLEMS,
  FIGURE_MODELS,
  ITEM_MODELS,
  isOutdoors,
  PROP_SPOTS,
  SCENES,
  VARIANTS,
} from "../../src/world/kit.ts";
import { checkLevel } from "../cli/check-level.ts";

const reference = readFileSync("docs/level-format.md", "utf8");

function fieldsIn(schema) {
  if (typeof schema !== "object" || schema === null) return [];
  return [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(fieldsIn)];
}

describe("the format reference", () => {
  const examples = [...reference.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);

  it.each(examples.map((text, index) => [index + 1, text]))("has no fault in example %i", (_, text) => {
    expect(checkLevel({ "level.yaml": text }, false)).toMatchObject({ err: "", status: 0 });
  });

  it("mentions every field", () => {
    const code = reference.match(/```.*?```|`[^`]+`/gs).join(" ");
    const missing = fieldsIn(levelJsonSchema()).filter((field) => !new RegExp(`\\b${field}\\b`).test(code));
    expect(missing).toEqual([]);
  });
});

it("publishes the current schema (run `node scripts/write-schema.mjs` if not)", () => {
  const published = JSON.parse(readFileSync("schema/level.schema.json", "utf8"));
  expect(published).toEqual(JSON.parse(JSON.stringify(levelJsonSchema())));
});

it("lists every scene, model, colour and emblem (run this file with -u if not)", async () => {
  // A picture is no model that an author names: it comes of a room's `picture`.
  const props = (spot) =>
    Object.keys(PROP_SPOTS).filter((one) => PROP_SPOTS[one] === spot && one !== "picture");
  const places = {
    centre: "in the middle of a room",
    standing: "against a wall",
    hung: "on a wall",
    flat: "underfoot",
    overhead: "overhead",
    backdrop: "beside a room out of doors",
  };
  const lists = [
    ["A room's `scene`, enclosed", SCENES.filter((scene) => !isOutdoors(scene))],
    ["A room's `scene`, in open country", SCENES.filter(isOutdoors)],
    ["An item's `model`", ITEM_MODELS],
    ...[...new Set(Object.values(PROP_SPOTS))].map((spot) => [
      `A prop, or a fixed object's \`model\`: ${places[spot]}`,
      props(spot),
    ]),
    ["A prop's `variant`", VARIANTS],
    ["A character's `model`", FIGURE_MODELS],
    ["A door's `model`", DOOR_MODELS],
    ["A `colour`", Object.keys(COLOURS)],
    ["An `emblem`", EMBLEMS],
  ];
  const sections = lists.map(([title, names]) => {
    const line = `${names
      .toSorted()
      .map((name) => `\`${name}\``)
      .join(", ")} `;
    return `## ${title}\n\n${line.replace(/(.{1,120}) /g, "$1\n")}`;
  });
  const head =
    "# Scenes and models\n\nEvery name by which a level can say [how it looks](level-format.md#looks).\n";
  await expect([head, ...sections].join("\n")).toMatchFileSnapshot("../../docs/looks.md");
});
