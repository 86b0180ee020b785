import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { DIST, PROGRAM, serve } from "../../scripts/serve.mjs";
import { IS_LONG, sweep } from "../long.ts";
import { limitDrawing, removeServiceWorkers, suspendSound } from "./hindrances.ts";

export const SITE = `${DIST}/site`;

/** Runs the built program to its end, and gives what it printed. */
export function lampwalk(args, input = "") {
  return execFileSync(process.execPath, [PROGRAM, ...args], { input, encoding: "utf8" });
}

/** Enough drawing for a long walk to show any call that WebGL refuses. */
export const SOME_DRAWING = sweep(0.05, 1);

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

  /** The share of its drawing that a page of `open` does. At 0 it is silent too. A test that looks at the picture needs 1. */
  drawing: [sweep(0, 1), { option: true }],
  /** Whether a page of `open` installs its service worker. */
  offlineCopy: [IS_LONG, { option: true }],

  /** Opens the game at low quality with these link parameters, and waits until all of it has come. */
  open: async ({ context, page, site, drawing, offlineCopy }, use) => {
    if (drawing < 1) await limitDrawing(context, drawing);
    if (drawing === 0) await suspendSound(context);
    if (!offlineCopy) await removeServiceWorkers(context);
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

/** The hash in which the terminal program ends a replay. It covers the whole state, with the turn and the ending. */
export const finalHashOf = (file) => /The final hash is (\w+)\.\s*$/.exec(lampwalk(["replay", file]))[1];

/** The page's run, replayed by the terminal program, must end in the same state. */
export async function expectReplayToAgree(page) {
  const file = test.info().outputPath("run.replay");
  writeFileSync(file, await page.evaluate(() => window.lampwalk.replay()));
  expect(finalHashOf(file)).toBe((await status(page)).hash);
}

export { expect, serve };
