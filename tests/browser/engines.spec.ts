import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { bundle } from "../../scripts/bundle.mjs";

const FOLDER = "tests/fixtures/version-1";

test("the replays that verify in Node verify in Chromium", async ({ page }) => {
  const expected = JSON.parse(readFileSync(`${FOLDER}/expected.json`, "utf8"));
  const names = Object.keys(expected).filter((name) => name.endsWith(".replay"));
  await page.addScriptTag({ content: await bundle("src/game/replay.ts") });
  const hashes = await page.evaluate(
    (texts) => texts.map((text) => window.bundled.openReplay(text).finalHash),
    names.map((name) => readFileSync(`${FOLDER}/${name}`, "utf8")),
  );
  expect(names).toHaveLength(13);
  expect(hashes).toEqual(names.map((name) => expected[name].hash));
});
