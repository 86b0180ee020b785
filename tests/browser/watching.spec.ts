import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { sweep } from "../long.ts";
import {
  choose,
  expect,
  expectReplayToAgree,
  finalHashOf,
  lampwalk,
  SHARE,
  status,
  test,
} from "./fixtures.ts";
import { removeServiceWorkers } from "./hindrances.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));
const solution = (...options) =>
  lampwalk(["solve", "--seed", "amber-fox", "--gen", "1", ...options])
    .trim()
    .split("\n");
const SMALL = "seed=amber-fox&size=3x3&gen=1";
const SMALL_SOLUTION = solution("--size", "3x3");

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const advance = (page, seconds) => page.evaluate((time) => window.lampwalk.advance(time), seconds);
const scrubber = (page) => page.getByRole("slider", { name: "Move" });

/** Types each line and gives the hash after it, letting the camera walk for so many seconds between them. */
const play = (page, lines, seconds = 0) =>
  page.evaluate(
    async ([all, time]) => {
      const hashes = [];
      window.lampwalk.advance(0);
      for (const line of all) {
        hashes.push((await window.lampwalk.send(line)).hash);
        if (time > 0) window.lampwalk.advance(time);
      }
      return hashes;
    },
    [lines, seconds],
  );

test("the viewer steps, seeks either way and hands over, and leaves the player's game alone", async ({
  page,
  open,
}) => {
  await open(SMALL);
  const hashes = await play(page, SMALL_SOLUTION.slice(0, 8), 1);
  const watch = async () => {
    await page.keyboard.press("Escape");
    await choose(page, SHARE, "Watch this run", "Step");
  };
  await watch();
  for (const turn of [6, 2]) {
    await scrubber(page).fill(String(turn));
    expect((await status(page)).hash).toBe(hashes[turn - 1]);
  }
  await button(page, "Step").click();
  const { hash, text } = await status(page);
  expect(hash).toBe(hashes[2]);
  await expect(page.getByRole("log").locator(".turn").last()).toContainText(text.split("\n")[0]);
  await button(page, "Leave replay").click();
  expect((await status(page)).hash).toBe(hashes[7]);

  await watch();
  await scrubber(page).fill("3");
  await button(page, "Take over from here").click();
  await play(page, ["wait"]);
  expect((await status(page)).turn).toBe(4);
  await expectReplayToAgree(page);
});

test("a default-size win fits in a link, with its motion, and plays to the same end", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await open("seed=amber-fox&gen=1");
  const hashes = await play(page, solution(), 3);
  await choose(page, SHARE, "Share this run");
  await expect(page.getByRole("alert")).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length).toBeGreaterThan(3000);
  expect(link.length).toBeLessThanOrEqual(8000);

  await page.goto("about:blank");
  await page.goto(link);
  await page.evaluate(() => window.lampwalk.ready);
  await advance(page, 600);
  expect(await status(page)).toMatchObject({ hash: hashes.at(-1), ending: "won" });
});

test("the clipboard is written in the press itself, and without one the link is in a field", async ({
  page,
  open,
}) => {
  await open(`${SMALL}&view=text`);
  await play(page, ["wait"]);
  await page.evaluate(() => {
    navigator.clipboard.write = async () => {
      window.writtenIn = window.event?.type;
    };
  });
  await page.keyboard.press("Escape");
  await choose(page, SHARE);
  // A scripted click runs no microtask until it is over, so anything after an `await` has no event.
  await button(page, "Share this run").evaluate((share) => share.click());
  await expect.poll(() => page.evaluate(() => window.writtenIn)).toBe("click");

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Share this run").press("Enter");
  await expect(page.getByRole("textbox", { name: "Link" })).toBeFocused();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#run=1\..*\.end$/);
});

test("a damaged run link gets a message and leaves the game as it was", async ({ page, open }) => {
  await open(`${SMALL}&view=text`);
  const [hash] = await play(page, ["wait"]);
  await page.evaluate(() => location.assign("#run=not-a-run"));
  await expect(page.getByRole("alert")).toContainText("This link cannot be opened");
  expect((await status(page)).hash).toBe(hash);
});

test("a win is listed as the best run, and can be raced with a live gap and a result", async ({
  page,
  open,
}) => {
  await open(SMALL);
  await play(page, ["hint", ...SMALL_SOLUTION], 1);
  await button(page, "Title screen").click();
  await button(page, "Mazes played").click();
  await button(
    page,
    new RegExp(`^amber-fox.*Best:.* ${SMALL_SOLUTION.length} moves.*0 undos · 1 hint`),
  ).click();
  await button(page, "Race your best run").click();
  await expect(page.getByText("Level with your best run")).toBeVisible();
  await advance(page, 60);
  const firstWalk = SMALL_SOLUTION.findIndex((line) => /^go /.test(line)) + 1;
  await play(page, SMALL_SOLUTION.slice(0, firstWalk), 0.1);
  await expect(page.getByText(/^\d\d\.\d s behind your best run/)).toBeVisible();
  await button(page, "Switch to the text view").press("Enter");
  await expect(page.locator(".status-line")).toContainText(/\d\d\.\d s behind your best run/);
  await play(page, SMALL_SOLUTION.slice(firstWalk));
  await expect(page.getByRole("dialog", { name: "The End" })).toContainText(/Your best run beat you by \d/);
});

test("the daily maze goes by the UTC date, wherever the player is", async ({ browser, site }) => {
  const addressAt = async (timezoneId, time) => {
    const context = await browser.newContext({ timezoneId, viewport: { width: 320, height: 400 } });
    await removeServiceWorkers(context);
    const page = await context.newPage();
    await page.clock.setFixedTime(time);
    await page.goto(`${site}?view=text`);
    await button(page, "Daily maze").click();
    await expect(page).toHaveURL(/seed=/);
    const address = page.url();
    await context.close();
    return address;
  };
  const auckland = await addressAt("Pacific/Auckland", "2027-03-01T23:30:00Z");
  expect(auckland).toContain("2027-03-01");
  expect(await addressAt("America/Los_Angeles", "2027-03-01T00:30:00Z")).toBe(auckland);
});

test("the pinned replays verify in the browser, and end as they do in the terminal", async ({
  page,
  open,
}) => {
  const files = readdirSync(FIXTURES, { recursive: true }).filter((name) => name.endsWith(".replay"));
  expect(files.length).toBeGreaterThanOrEqual(3);
  await open(`seed=elsewhere&size=3x3&gen=1&view=${sweep("text", "3d")}`);
  await advance(page, 0);
  // engines.spec.ts verifies every one in the browser. These go through the viewer too.
  for (const name of files.filter((_, index) => index % sweep(8, 1) === 0)) {
    const path = `${FIXTURES}/${name}`;
    await page.keyboard.press("Escape");
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      choose(page, SHARE, "Watch a replay file"),
    ]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: readFileSync(path) });
    await button(page, "Step").click();
    await scrubber(page).press("End");
    expect((await status(page)).hash, name).toBe(finalHashOf(path));
    await button(page, "Leave replay").click();
  }
});
