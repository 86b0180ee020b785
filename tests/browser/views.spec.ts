import { expect, lampwalk, status, test } from "./fixtures.ts";
import { blockStorage, removeWebGl } from "./hindrances.ts";

const MAZE = "seed=finger&size=3x3&gen=1";
const SOLUTION = lampwalk(["solve", "--seed", "finger", "--gen", "1", "--size", "3x3"]).trim().split("\n");
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const field = (page) => page.getByLabel("Command", { exact: true });
const advance = (page, seconds) => page.evaluate((time) => window.lampwalk.advance(time), seconds);
const send = (page, line) => page.evaluate((text) => window.lampwalk.send(text), line);
const view = (page) => page.evaluate(() => window.lampwalk.view());

test.use({ viewport: { width: 480, height: 320 }, drawing: 1 });

/** Names the 3D libraries that the page has fetched so far, each by a word that only its own code has. */
function watchLibraries(page) {
  const signs = { three: "THREE.WebGLRenderer", "cannon-es": "broadphase" };
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.text().catch(() => "")),
  );
  return async () => {
    const code = (await Promise.all(scripts)).join("\n");
    return Object.keys(signs).filter((name) => code.includes(signs[name]));
  };
}

/** A few pixels' worth of the 3D picture, drawn after this much more time. */
function picture(page, seconds) {
  return page.evaluate((time) => {
    window.lampwalk.advance(time);
    const context = new OffscreenCanvas(48, 32).getContext("2d", { willReadFrequently: true });
    context.drawImage(document.querySelector("#view"), 0, 0, 48, 32);
    return [...context.getImageData(0, 0, 48, 32).data].filter((_, index) => index % 4 < 3);
  }, seconds);
}
const brightnessOf = (pixels) => pixels.reduce((sum, value) => sum + value) / pixels.length;

test("a maze is won by text with WebGL missing and storage blocked", async ({ page, open }) => {
  await removeWebGl(page);
  await blockStorage(page);
  const libraries = watchLibraries(page);
  await open(MAZE);
  for (const line of SOLUTION) {
    await page.keyboard.insertText(line);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("dialog", { name: "The End" })).toBeVisible();
  expect((await status(page)).ending).toBe("won");
  expect(await libraries()).toEqual([]);
});

test("the views can be switched mid-game, and the 3D libraries come only when they are wanted", async ({
  page,
  open,
}) => {
  const libraries = watchLibraries(page);
  await open(`${MAZE}&view=text`);
  await send(page, `${SOLUTION[0]}. face west`);
  const { hash } = await status(page);
  await expect(page).toHaveURL(/view=text/);
  expect(await libraries()).toEqual([]);

  await button(page, "3D view").click();
  await expect(page.getByRole("navigation", { name: "Tools" })).toBeVisible();
  await expect.poll(libraries).toEqual(["three", "cannon-es"]);
  await expect(page).not.toHaveURL(/view=/);
  expect(brightnessOf(await picture(page, 0.1))).toBeGreaterThan(10);
  expect(await status(page)).toMatchObject({ hash, pose: { yaw: expect.closeTo(Math.PI / 2) } });

  await button(page, "Switch to the text view").press("Enter");
  await expect(field(page)).toBeFocused();
  await open(MAZE);
  await expect(field(page)).toBeFocused();
});

test("the one log is there from the start, gains only each reply, and never takes the focus", async ({
  page,
  open,
}) => {
  await open("view=text");
  await page.getByRole("log").evaluate((log) => {
    window.firstLog = log;
  });
  await send(page, "look");
  await page.evaluate(() => {
    window.changes = [];
    const note = ({ addedNodes, removedNodes }) =>
      window.changes.push([addedNodes.length, removedNodes.length]);
    const everything = { childList: true, subtree: true, characterData: true };
    new MutationObserver((records) => records.forEach(note)).observe(window.firstLog, everything);
  });
  await field(page).fill("wait");
  await page.keyboard.press("Enter");
  await expect(field(page)).toBeFocused();
  expect(await page.evaluate(() => window.changes)).toEqual([[1, 0]]);
  expect(await page.getByRole("log").evaluate((log) => log === window.firstLog)).toBe(true);
});

test("the Enter that confirms an input method's word sends nothing", async ({ page, open }) => {
  await open(`${MAZE}&view=text`);
  await field(page).fill("wait");
  for (const mark of [{ isComposing: true }, { keyCode: 229 }, {}]) {
    expect((await status(page)).turn).toBe(0);
    await field(page).dispatchEvent("keydown", { key: "Enter", code: "Enter", ...mark });
  }
  expect((await status(page)).turn).toBe(1);
});

test("when the WebGL context is lost, play goes on by text until the picture returns", async ({
  page,
  open,
}) => {
  await open(MAZE);
  await page.evaluate(() => {
    window.loser = document.querySelector("#view").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await expect(page.getByText("taken the 3D picture away")).toBeVisible();
  await field(page).fill(SOLUTION[0]);
  await page.keyboard.press("Enter");
  await page.evaluate(() => window.loser.restoreContext());
  await expect(page.getByRole("alert")).toHaveText("The picture is back.");
  expect(brightnessOf(await picture(page, 0.1))).toBeGreaterThan(10);
  expect((await status(page)).turn).toBe(1);
});

test("when the system asks for reduced motion, nothing flickers and a move is a fade", async ({
  page,
  open,
}) => {
  await open(MAZE);
  expect(await picture(page, 8)).not.toEqual(await picture(page, 0.4));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(async () => {
    const [before, after] = [await picture(page, 2), await picture(page, 0.4)];
    expect(after.filter((value, index) => Math.abs(value - before[index]) > 1).length).toBe(0);
  }).toPass({ timeout: 20_000 });

  const { pose: from } = await status(page);
  const { pose: to } = await send(page, SOLUTION[0]);
  for (let frame = 0; frame < 6; frame++) {
    await advance(page, 0.1);
    const { camera } = await view(page);
    expect(Math.min(...[from, to].map(({ x, z }) => Math.hypot(camera.x - x, camera.z - z)))).toBeCloseTo(0);
  }
});

test("settings take effect, and are kept for the next visit", async ({ page, open }) => {
  await open(MAZE);
  const textSize = () =>
    page.getByRole("main").evaluate((main) => parseFloat(getComputedStyle(main).fontSize));
  const before = { brightness: brightnessOf(await picture(page, 3)), textSize: await textSize() };
  await page.keyboard.press("Escape");
  await button(page, "Settings").press("Enter");
  await page.getByLabel("Text size").fill("1.5");
  await button(page, "Picture").press("Enter");
  await page.getByLabel("Brightness").press("End");
  await button(page, "Keys").press("Enter");
  await button(page, "Map, key 1: M").press("Enter");
  await page.keyboard.press("KeyI");
  await expect(page.getByRole("status")).toHaveText("Map: I. Inventory: M.");

  await open(MAZE);
  expect(brightnessOf(await picture(page, 3))).toBeGreaterThan(before.brightness * 1.15);
  expect(await textSize()).toBeCloseTo(before.textSize * 1.5);
  await expect(button(page, "Map")).toHaveAttribute("data-shortcut", "I");
  await page.keyboard.press("KeyI");
  await expect(page.getByRole("dialog", { name: "Map" })).toBeVisible();
  await page.keyboard.press("KeyI");
  await expect(page.getByRole("dialog")).toBeHidden();
});
