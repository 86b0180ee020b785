import { countDownload } from "../../scripts/download.mjs";
import { expect, lampwalk, status, test } from "./fixtures.ts";
import { limitDrawing } from "./hindrances.ts";

/** Its words are the largest edition. */
const MAZE = "?seed=quiet-badger&gen=2";
const TEXT = `${MAZE}&view=text`;
const LEVEL = "?level=cavern";
/** The generators, and the editions of their words. */
const MAZE_PARTS = /\/(generator|first|second|third|fourth)-/;
const SOLUTION = lampwalk(["solve", "--seed", "quiet-badger", "--gen", "2"]).trim().split("\n");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const ready = (page) => page.evaluate(() => window.lampwalk.ready);

test.use({ viewport: { width: 480, height: 320 } });
test.beforeEach(({ context }) => limitDrawing(context, 0));

async function type(page, line) {
  await page.keyboard.insertText(line);
  await page.keyboard.press("Enter");
}

async function count(browser, link) {
  const context = await browser.newContext();
  await limitDrawing(context, 0);
  const download = await countDownload(await context.newPage(), link);
  await context.close();
  return download;
}

/** Lets through only the files that were counted, and passes any other request to `hinder`. */
function allowOnly(page, files, hinder) {
  return page.route((address) => !files.has(address.href), hinder);
}

/** Gives the function that lets the held requests go. */
async function holdAllBut(page, files) {
  let release = () => undefined;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await allowOnly(page, files, (route) => released.then(() => route.continue()));
  return release;
}

test("the text view can be played after 200 KB, and the menus and the autosave catch up", async ({
  browser,
  page,
  site,
}) => {
  const { files, bytes } = await count(browser, site + TEXT);
  expect(bytes).toBeLessThanOrEqual(200_000);
  expect([...files.keys()].filter((address) => /run-body|saves/.test(address))).toEqual([]);

  const release = await holdAllBut(page, files);
  await page.goto(site + TEXT, { waitUntil: "domcontentloaded" });
  await ready(page);
  for (const line of [...SOLUTION.slice(0, 12), "hint", "undo", "save early"]) await type(page, line);
  const { turn, hash } = await status(page);
  expect(turn).toBe(11);
  await page.keyboard.press("Escape");
  await expect(page.getByText("One moment…")).toBeVisible();

  release();
  await button(page, "Saved games").click();
  await expect(page.getByRole("button", { name: /^early/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Autosave/ })).toBeVisible();
  await page.goto(`${site}?view=text`);
  await button(page, "Continue").click();
  await expect.poll(async () => (await status(page)).hash).toBe(hash);
});

test("the text view never downloads the 3D view", async ({ page, site }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(site + TEXT);
  await page.evaluate(() => window.lampwalk.complete);
  expect(asked.flatMap((address) => /menus|world-files|view-3d/.exec(address) ?? []).sort()).toEqual([
    "menus",
    "world-files",
  ]);
});

test("the 3D view can be walked and typed in after 480 KB", async ({ browser, page, site }) => {
  const { files, bytes } = await count(browser, site + MAZE);
  expect(bytes).toBeLessThanOrEqual(480_000);
  expect([...files.keys()].filter((address) => /menus|files|-kit|physics|woff2/.test(address))).toEqual([]);

  const release = await holdAllBut(page, files);
  await page.goto(site + MAZE, { waitUntil: "domcontentloaded" });
  await ready(page);
  const start = await status(page);
  await page.keyboard.down("KeyW");
  await page.evaluate(() => window.lampwalk.advance(1.8));
  await page.keyboard.up("KeyW");
  expect((await status(page)).room).not.toBe(start.room);
  expect((await page.evaluate(() => window.lampwalk.view())).triangles).toBeGreaterThan(0);
  await page.keyboard.press("Enter");
  await type(page, "undo");
  expect((await status(page)).hash).toBe(start.hash);
  await page.keyboard.press("Escape");

  await page.keyboard.press("KeyM");
  release();
  await expect(page.getByRole("dialog", { name: "Map" })).toBeVisible();
  await expect(page.locator(".minimap")).toBeAttached();
});

test("a wall stops the walker until the physics has come, and is slid along afterwards", async ({
  browser,
  page,
  site,
}) => {
  const { files } = await count(browser, site + MAZE);
  const release = await holdAllBut(page, files);
  await page.goto(site + MAZE, { waitUntil: "domcontentloaded" });
  await ready(page);
  const walk = () => page.evaluate(() => window.lampwalk.advance(3)).then(() => status(page));
  // This holds the clock, so that no frame falls between the two keys.
  await page.evaluate(() => window.lampwalk.advance(0));
  const start = await status(page);
  await page.keyboard.down("KeyS");
  await page.keyboard.down("KeyD");
  const stopped = await walk();
  expect(stopped.room).toBe(start.room);
  expect(stopped.pose).not.toEqual(start.pose);
  expect((await walk()).pose).toEqual(stopped.pose);

  release();
  await page.evaluate(() => window.lampwalk.complete);
  const { pose } = await walk();
  expect(Math.hypot(pose.x - stopped.pose.x, pose.z - stopped.pose.z)).toBeGreaterThan(0.1);
});

test("a level in 3D waits for its own scenery, and for no reader, generator or maze's words", async ({
  browser,
  site,
}) => {
  const addresses = [...(await count(browser, site + LEVEL)).files.keys()];
  expect(addresses.filter((address) => /written-kit/.test(address))).toHaveLength(1);
  expect(addresses.filter((address) => MAZE_PARTS.test(address))).toEqual([]);
  expect(addresses.filter((address) => /world-files|open-world|read-yaml/.test(address))).toEqual([]);
});

test("a maze of generator 1 waits for its own models, and not for a level's", async ({ browser, site }) => {
  const addresses = [...(await count(browser, `${site}?seed=amber-fox&gen=1`)).files.keys()];
  expect(addresses.flatMap((address) => /\w+-kit/.exec(address) ?? [])).toEqual(["stroll-kit"]);
});

test("a level whose scenery cannot be downloaded is played in text, until a reload", async ({
  context,
  site,
}) => {
  const page = await context.newPage();
  await page.route(/written-kit/, (route) => route.abort());
  await page.goto(site + LEVEL);
  await ready(page);
  await expect(page.getByText("The 3D view could not be loaded.")).toBeVisible();
  await type(page, "wait");
  expect((await status(page)).turn).toBe(1);

  await page.unrouteAll();
  await page.reload();
  await ready(page);
  expect((await page.evaluate(() => window.lampwalk.view())).triangles).toBeGreaterThan(0);
});

// These pages are not the fixture's, which would fail for the errors that a broken connection logs.
for (const [name, query, screen] of [
  ["in a game", TEXT, "Paused"],
  ["at the title", "?view=text", "Lampwalk"],
]) {
  test(`a download that fails ${name} is told of, and can be tried again`, async ({
    browser,
    context,
    site,
  }) => {
    const { files } = await count(browser, site + TEXT);
    const page = await context.newPage();
    let isConnected = false;
    await allowOnly(page, new Set([...files.keys(), site + query]), (route) =>
      isConnected ? route.continue() : route.abort(),
    );
    // The title's maze has a seed of its own, so it may need other parts than the link's.
    await page.route(MAZE_PARTS, (route) => route.continue());
    await page.goto(site + query);
    if (screen === "Paused") {
      await ready(page);
      await type(page, "wait");
      await expect(page.getByRole("alert")).toContainText(
        /not keeping your progress.*could not be downloaded/,
      );
      await button(page, "Dismiss").click();
      await page.keyboard.press("Escape");
    }
    await expect(page.getByRole("status")).toContainText("could not be downloaded");
    await expect(button(page, "Try again")).toBeFocused();
    const { hash } = await status(page);

    isConnected = true;
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog", { name: screen })).toBeVisible();
    await expect(page.getByRole("dialog", { name: screen })).toHaveCSS("display", "flex");
    await expect(page.getByRole("alert")).toBeHidden();
    if (screen === "Paused") expect(await status(page)).toMatchObject({ hash, turn: 1 });
  });
}

test("a maze whose generator cannot be downloaded is told of, and can be tried again", async ({
  context,
  site,
}) => {
  const page = await context.newPage();
  await page.route(MAZE_PARTS, (route) => route.abort());
  await page.goto(site + TEXT);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");

  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByText("Turn 0")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});
