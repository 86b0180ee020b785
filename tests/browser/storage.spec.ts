import { readFileSync } from "node:fs";
import { expect, expectReplayToAgree, lampwalk, status, test } from "./fixtures.ts";

const MAZE = "seed=amber-fox&size=4x4&gen=1";
const TEXT = `${MAZE}&view=text`;
const SOLUTION = lampwalk(["solve", "--seed", "amber-fox", "--gen", "1", "--size", "4x4"]).trim().split("\n");

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const hashOf = async (page) => (await status(page)).hash;

/** Also holds the frame loop, so that drawing does not slow the test. */
const play = (page, ...lines) =>
  page.evaluate(async (all) => {
    window.lampwalk.advance(0);
    for (const line of all) await window.lampwalk.send(line);
    return window.lampwalk.status();
  }, lines);

async function openSaves(page) {
  await page.keyboard.press("Escape");
  await button(page, "Saved games").click();
}

/** Reading the list waits for the writes before it, and shows what a later visit would find. */
async function expectAutosaves(page, count) {
  await expect(async () => {
    await openSaves(page);
    try {
      await expect(button(page, /^Autosave/)).toHaveCount(count, { timeout: 2000 });
    } finally {
      for (const _ of ["saves", "pause"]) await page.keyboard.press("Escape");
    }
  }).toPass();
}

async function openTab(page, site, query = "") {
  const tab = await page.context().newPage();
  await tab.goto(`${site}?${query}&quality=low`);
  await tab.evaluate(() => window.lampwalk.ready);
  return tab;
}

async function exportSave(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export a save file").click(),
  ]);
  return download.path();
}

async function importSave(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Import a save file").click(),
  ]);
  await chooser.setFiles({ name: "mine.yaml", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("a named save has a picture, loads by its name, still replays, and is exported from the list", async ({
  page,
  open,
}) => {
  await open(MAZE);
  const { hash } = await play(page, ...SOLUTION.slice(0, 4), "save Tea Time");
  await expect(page.getByRole("log")).toContainText("Saved as “Tea Time”.");
  expect((await play(page, "wait", "restore tea time")).hash).toBe(hash);
  await play(page, ...SOLUTION.slice(4, 7));
  await expectReplayToAgree(page);

  await openSaves(page);
  await expect(button(page, /^Tea Time/).locator("img")).toHaveAttribute("src", /^data:image\/jpeg/);
  await expect(page.getByRole("dialog")).toContainText("can clear them");
  const { turn } = await status(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export Tea Time").click(),
  ]);
  const [opening] = lampwalk(["play", "--load", await download.path(), "--json"]).split("\n");
  expect([JSON.parse(opening).hash, (await status(page)).turn]).toEqual([hash, turn]);
});

test("Continue survives a closed tab, undo and all", async ({ page, open, site }) => {
  await open(TEXT);
  await play(page, SOLUTION[0]);
  await expectAutosaves(page, 1);
  const { hash } = await play(page, ...SOLUTION.slice(1, 5), "undo", "wait");
  await expectAutosaves(page, 1);
  await page.close();

  const tab = await openTab(page, site, "view=text");
  await button(tab, "Continue").click();
  await expect.poll(() => hashOf(tab)).toBe(hash);
});

test("the page and the terminal open each other's saves, and a cut-off one changes nothing", async ({
  page,
  open,
}) => {
  await open(TEXT);
  const { hash } = await play(page, ...SOLUTION.slice(0, 3));
  await openSaves(page);
  const theirs = test.info().outputPath("terminal.yaml");
  const printed = lampwalk(["play", "--load", await exportSave(page), "--json"], `wait\nsave ${theirs}\n`);
  const [opening, waited] = printed
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(opening.hash).toBe(hash);

  const text = readFileSync(theirs, "utf8");
  await importSave(page, text.slice(0, text.length / 2));
  await expect(page.getByRole("dialog", { name: "Check report" })).toContainText("mine.yaml:");
  expect(await hashOf(page)).toBe(hash);
  await page.keyboard.press("Escape");
  await importSave(page, text);
  await expect.poll(() => hashOf(page)).toBe(waited.hash);
});

test("when storage fills up, the old save is kept, none is claimed, and a file is offered", async ({
  page,
  open,
}) => {
  await open(TEXT);
  const { hash } = await play(page, SOLUTION[0], "save one");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full.", "QuotaExceededError");
    };
  });
  await play(page, "wait", "save one");
  await expect(page.getByRole("dialog", { name: /was not saved/ })).toBeVisible();
  expect((await page.getByRole("log").textContent()).match(/Saved as/g)).toHaveLength(1);
  expect(readFileSync(await exportSave(page), "utf8")).toContain("amber-fox");
  expect((await play(page, "load one")).hash).toBe(hash);
});

test("when storage throws at first touch, the game plays and says that it is not being kept", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("Switched off.", "SecurityError");
        },
      });
    }
  });
  await open(MAZE);
  expect((await play(page, SOLUTION[0])).turn).toBe(1);
  await expect(page.getByRole("alert")).toContainText("not keeping your progress");
  await openSaves(page);
  await expect(page.getByRole("dialog")).toContainText("will not let the game keep anything");
  await expect(button(page.getByRole("dialog"), "Export a save file")).toBeVisible();
});

test("two tabs keep a run each, and one asks before it replaces the other's save", async ({
  page,
  open,
  site,
}) => {
  await open(TEXT);
  const { hash } = await play(page, SOLUTION[0], "save shared");
  const tab = await openTab(page, site, TEXT);
  await play(tab, "wait", "wait", "save shared");
  await expect(tab.getByRole("dialog", { name: /already holds a game/ })).toBeVisible();
  await button(tab, "Keep that one").click();
  await openSaves(tab);
  await button(tab, "Show 1 earlier autosave").click();
  await expect(button(tab, /^Autosave/)).toHaveCount(2);
  expect((await play(tab, "load shared")).hash).toBe(hash);
});

test("quit offers to save", async ({ page, open }) => {
  await open(TEXT);
  await play(page, SOLUTION[0], "quit");
  await button(page, "Save and quit").click();
  await button(page, "Saved games").click();
  await expect(button(page, /^Quick save/)).toBeVisible();
});

test.describe(() => {
  test.use({ offlineCopy: true });

  test("a reload comes back to the same turn, place and facing, however soon it follows", async ({
    page,
    open,
  }) => {
    await open(MAZE);
    await play(page, ...SOLUTION.slice(0, 4));
    await page.evaluate(() => window.lampwalk.advance(30));
    for (const key of ["ArrowLeft", "KeyW"]) {
      await page.keyboard.down(key);
      await page.evaluate(() => window.lampwalk.advance(0.3));
      await page.keyboard.up(key);
    }
    await page.evaluate(() => window.lampwalk.advance(1));
    await page.evaluate(() => {
      history.replaceState = () => console.error("Safari limits how often the history may be written.");
    });
    const { hash, pose } = await play(page, "wait", "wait");
    await page.reload();
    await page.evaluate(() => window.lampwalk.ready);
    const place = { x: expect.closeTo(pose.x), z: expect.closeTo(pose.z), yaw: expect.closeTo(pose.yaw) };
    expect(await status(page)).toMatchObject({ hash, pose: place });

    await page.keyboard.down("ArrowLeft");
    await page.evaluate(() => window.lampwalk.advance(0.5));
    await page.keyboard.up("ArrowLeft");
    const { yaw } = (await status(page)).pose;
    expect(yaw).not.toBeCloseTo(pose.yaw);
    await page.goto("about:blank");
    await page.goBack();
    await page.evaluate(() => window.lampwalk.ready);
    expect(await status(page)).toMatchObject({ hash, pose: { yaw: expect.closeTo(yaw) } });
  });
});

test("a fresh link starts at turn 0, and offers the unfinished run with one press", async ({
  page,
  open,
  site,
}) => {
  await open(TEXT);
  const { hash } = await play(page, ...SOLUTION.slice(0, 4));
  await expectAutosaves(page, 1);
  const tab = await openTab(page, site, TEXT);
  expect((await status(tab)).turn).toBe(0);
  await button(tab, "Continue that run").click();
  await expect.poll(() => hashOf(tab)).toBe(hash);
});

test("a setting that is changed in one tab is kept, and another follows it", async ({ page, open, site }) => {
  await open(MAZE);
  const textSize = (tab) =>
    tab.locator("#interface").evaluate((root) => root.style.getPropertyValue("--text-size"));
  const tab = await openTab(page, site, "view=text");
  await button(tab, "Settings").click();
  await tab.getByLabel("Text size").fill("1.5");
  await expect.poll(() => textSize(page)).toBe("1.5");
  await page.keyboard.down("KeyW");
  await page.evaluate(() => window.lampwalk.advance(0.2));
  await expect
    .poll(() => tab.evaluate(() => JSON.parse(localStorage.getItem("lampwalk.settings"))))
    .toMatchObject({ textSize: 1.5, learned: ["walk"] });
});
