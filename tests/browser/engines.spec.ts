import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { bundle } from "../../scripts/bundle.mjs";

const FOLDERS = ["tests/fixtures/version-1", "tests/fixtures/release-2"];

test("the replays that verify in Node verify in Chromium", async ({ page }) => {
  const replays = FOLDERS.flatMap((folder) =>
    Object.entries(JSON.parse(readFileSync(`${folder}/expected.json`, "utf8")))
      .filter(([name]) => name.endsWith(".replay"))
      .map(([name, { hash }]) => ({ text: readFileSync(`${folder}/${name}`, "utf8"), hash })),
  );
  await page.addScriptTag({ content: await bundle("src/game/replay.ts") });
  const hashes = await page.evaluate(
    (texts) => texts.map((text) => window.bundled.openReplay(text).finalHash),
    replays.map(({ text }) => text),
  );
  expect(replays).toHaveLength(18);
  expect(hashes).toEqual(replays.map(({ hash }) => hash));
});
