import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { checkLevel } from "../../src/cli/levels/check.ts";
import { levelJsonSchema } from "../../src/formats/level/json-schema.ts";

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
