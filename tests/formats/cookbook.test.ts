import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { open, report, start } from "./worlds.ts";

// After a change of wording, `npx vitest run tests/formats/cookbook -u` rewrites the replies in the page.
const PAGE = "docs/cookbook.md";
const RECIPE = /(```yaml\n(.*?)```\n\n```text\n)(.*?)```/gs;
const page = readFileSync(PAGE, "utf8");

function played(level, transcript) {
  const { type } = start(open({ "level.yaml": level }));
  const lines = [...transcript.matchAll(/^> (.*)/gm)].map(([, line]) => line);
  return lines.map((line) => `> ${line}\n${type(line).text}\n`).join("");
}

it("has a recipe without fault under every heading", () => {
  const levels = [...page.matchAll(RECIPE)].map(([, , level]) => level);
  expect(levels).toHaveLength(page.match(/^## /gm).length);
  expect(levels.flatMap((level) => report(open({ "level.yaml": level })))).toEqual([]);
});

it("gives the replies that each recipe really has", async () => {
  const replayed = page.replace(
    RECIPE,
    (_, head, level, transcript) => `${head}${played(level, transcript)}\`\`\``,
  );
  await expect(replayed).toMatchFileSnapshot(`../../${PAGE}`);
});
