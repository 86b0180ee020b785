import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { DIST, PROGRAM, serve } from "../../scripts/serve.mjs";

export const SITE = `${DIST}/site`;

/** Runs the built program to its end, and gives what it printed. */
export function lampwalk(args, input = "") {
  return execFileSync(process.execPath, [PROGRAM, ...args], { input, encoding: "utf8" });
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { address, stop } = await serve();
      await use(address);
      stop();
    },
    { scope: "worker" },
  ],

  /** Fails a test in which the page throws, or logs an error or a warning. */
  page: async ({ page }, use) => {
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.stack));
    page.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) complaints.push(message.text());
    });
    await use(page);
    expect(complaints).toEqual([]);
  },

  /** Opens the game at low quality with these link parameters, and waits until all of it has come. */
  open: async ({ page, site }, use) => {
    await use(async (query = "") => {
      await page.goto(`${site}?${query}&quality=low`);
      await page.evaluate(() => window.lampwalk.complete);
    });
  },
});

export const status = (page) => page.evaluate(() => window.lampwalk.status());

/** Presses each of these buttons in turn, as a way through the menus. */
export async function choose(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

export const SHARE = "Share, watch or race";

/** The page's run, replayed by the terminal program, must end in the same state. */
export async function expectReplayToAgree(page) {
  const file = test.info().outputPath("run.replay");
  writeFileSync(file, await page.evaluate(() => window.lampwalk.replay()));
  const replayed = JSON.parse(lampwalk(["replay", file, "--json"]).trim().split("\n").at(-1));
  const { hash, ending, turn } = await status(page);
  expect(replayed).toMatchObject({ hash, ending, turn });
}

export { expect, serve };
