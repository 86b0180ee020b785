import { readFileSync } from "node:fs";
import { sweep } from "../long.ts";
import { choose, expect, lampwalk, SHARE, status, test } from "./fixtures.ts";
import { removeWebGl } from "./hindrances.ts";

const MAZE = "seed=amber-fox&size=5x5&gen=1";
const field = (page) => page.getByLabel("Command", { exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const advance = (page, seconds) => page.evaluate((time) => window.lampwalk.advance(time), seconds);
const send = (page, line) => page.evaluate((text) => window.lampwalk.send(text), line);
const view = (page) => page.evaluate(() => window.lampwalk.view());
const [firstMove] = lampwalk(["solve", "--seed", "amber-fox", "--gen", "1", "--size", "5x5"]).split("\n");

async function hold(page, key, seconds) {
  await page.keyboard.down(key);
  await advance(page, seconds);
  await page.keyboard.up(key);
  await advance(page, 0.2);
}

async function pause(page) {
  await page.keyboard.press("Escape");
  await expect(button(page, "Resume")).toBeVisible();
}

/** How many event listeners and cannon-es bodies outlive a garbage collection. */
async function census(page) {
  const session = await page.context().newCDPSession(page);
  // The browser holds on to a closed menu until it next lays the page out, and frees it over two collections.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  for (let pass = 0; pass < 2; pass++) await session.send("HeapProfiler.collectGarbage");
  const { result: prototype } = await session.send("Runtime.evaluate", { expression: "Object.prototype" });
  const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId: prototype.objectId });
  const { result } = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.filter((one) => Object.hasOwn(one, 'invMass')).length; }",
  });
  const { jsEventListeners } = await session.send("Memory.getDOMCounters");
  await session.detach();
  return { bodies: result.value, listeners: jsEventListeners };
}

test("keys work with no click first, and a walked move appears in the transcript", async ({ page, open }) => {
  await open(MAZE);
  const start = await status(page);
  await hold(page, "KeyW", 1.8);
  const { room, input } = await status(page);
  expect(room).not.toBe(start.room);
  await expect(page.getByRole("log")).toContainText(input);
});

test("a typed move places the body at once and walks the camera", async ({ page, open }) => {
  await open(MAZE);
  await advance(page, 0);
  const { pose } = await send(page, firstMove.toUpperCase());
  const gaps = [];
  for (const seconds of [0.1, 0.5, 4]) {
    await advance(page, seconds);
    const { camera } = await view(page);
    gaps.push(Math.hypot(camera.x - pose.x, camera.z - pose.z));
  }
  expect(gaps[0]).toBeGreaterThan(gaps[1]);
  expect(gaps[1]).toBeGreaterThan(0.5);
  expect(gaps[2]).toBeCloseTo(0);
});

test("a line in the overlay moves nothing, stays text, and outlasts a held key, a click and a close", async ({
  page,
  open,
}) => {
  await open(MAZE);
  await page.keyboard.down("KeyW");
  await page.keyboard.press("Enter");
  await advance(page, 0.2);
  const { pose } = await status(page);
  // A second keydown is the keyboard's own repeat.
  await page.keyboard.down("KeyW");
  await page.keyboard.up("KeyW");
  await expect(field(page)).toHaveValue("");
  await page.keyboard.type("<b>wa");
  await page.getByRole("log").click();
  await page.keyboard.type("sd</b>");
  for (const key of ["Escape", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type(" m i");
  await advance(page, 1);
  await page.getByRole("log").click();
  await page.keyboard.press("Enter");
  await expect(field(page)).toBeFocused();
  await expect(page.getByRole("log")).toContainText("<b>wasd</b> m i");
  expect(await status(page)).toMatchObject({ pose, turn: 0 });
});

test("dragging the mouse turns the view", async ({ page, open }) => {
  await open(MAZE);
  const before = (await status(page)).pose.yaw;
  await page.mouse.move(300, 200);
  await page.mouse.down();
  await page.mouse.move(400, 200, { steps: 5 });
  await page.mouse.up();
  await advance(page, 0.1);
  expect(Math.sin(before - (await status(page)).pose.yaw)).toBeCloseTo(Math.sin(0.2), 1);
});

test("the link holds the whole recipe, and the maze can be played again or swapped for a new one", async ({
  page,
  open,
}) => {
  await open("seed=Amber%20Fox&size=5x5&gen=1");
  await expect(page).toHaveURL(/\?seed=amber-fox&size=5x5&floors=1&gen=1/);
  const start = await status(page);
  await send(page, firstMove);
  await pause(page);
  await choose(page, "New game", "Keep playing");
  expect((await status(page)).turn).toBe(1);
  await pause(page);
  await button(page, "New game").click();
  await button(page.getByRole("dialog", { name: /^Leave this game/ }), "Play this maze again").click();
  await expect.poll(async () => (await status(page)).hash).toBe(start.hash);
  await pause(page);
  await choose(page, "New game", "New maze");
  await expect(page.getByRole("button", { pressed: true })).toContainText(["Stroll", "Small"]);
  await button(page, "Begin").click();
  await expect(page).toHaveURL(/\?seed=[a-z]+-[a-z]+-\d\d&size=5x5&floors=1&gen=1/);
  expect((await status(page)).hash).not.toBe(start.hash);
  await pause(page);
  await choose(page, "New game", "New maze");
  await page.getByRole("button", { name: /^Tower/ }).click();
  await button(page, "Begin").click();
  await expect(page).toHaveURL(/&size=5x5&floors=5&/);
});

test("markup in a seed stays text", async ({ page, open }) => {
  await open("seed=<b>x</b><script>&size=3x3&view=text&gen=1");
  await pause(page);
  await expect(page.getByRole("dialog")).toContainText("<b>x</b><script>");
});

test("the run's clock leaves out an hour in a hidden tab", async ({ page, open }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.millisecondsHidden = 0;
    window.requestAnimationFrame = (callback) => request((now) => callback(now + window.millisecondsHidden));
  });
  await open(`${MAZE}&view=text`);
  await page.evaluate(async () => {
    for (const hidden of [0, 0, 3_600_000, 3_600_000]) {
      window.millisecondsHidden = hidden;
      await new Promise(requestAnimationFrame);
    }
  });
  await pause(page);
  await expect(page.getByRole("dialog")).toContainText(/ · \d:\d\d · /);
});

test("a bad link gets a message over the title screen", async ({ page, open }) => {
  await open("seed=x&size=2x2&gen=1");
  await expect(page.getByText("at least 3x3")).toBeVisible();
  await expect(button(page, "New maze")).toBeVisible();
});

test("a bad size or a bad replay gets a message and leaves the game as it was", async ({ page, open }) => {
  await open(MAZE);
  const { hash } = await send(page, firstMove);
  const damaged = (await page.evaluate(() => window.lampwalk.replay())).replace(/go \w+/, "wait");
  await pause(page);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    choose(page, SHARE, "Watch a replay file"),
  ]);
  await chooser.setFiles({ name: "bad.replay", mimeType: "text/plain", buffer: Buffer.from(damaged) });
  await expect(page.getByText("diverges at turn 1")).toBeVisible();

  await page.keyboard.press("Escape");
  await choose(page, "Title screen", "New maze", "Custom Any size");
  await page.getByLabel("Rooms").fill("huge");
  await page.keyboard.press("Enter");
  await expect(page.getByText("is not a width and a depth")).toBeVisible();
  expect((await status(page)).hash).toBe(hash);
});

test("a run can be exported, verified in the terminal and watched in the page", async ({ page, open }) => {
  await open(MAZE);
  const { hash } = await send(page, `${firstMove}. talk to odo. wait`);
  await pause(page);
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, SHARE, "Export replay")]);
  const file = await download.path();
  expect(lampwalk(["replay", file, "--json"])).toContain(hash);

  await open("seed=elsewhere&size=3x3&gen=1");
  await pause(page);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    choose(page, SHARE, "Watch a replay file"),
  ]);
  await chooser.setFiles({ name: "run.replay", mimeType: "text/plain", buffer: readFileSync(file) });
  await expect.poll(() => advance(page, 2).then(() => status(page))).toMatchObject({ hash });
});

const NEW_MAZES = sweep(18, 30);

test("new mazes, one after another, leave the GPU's objects, the bodies and the listeners flat", async ({
  page,
  open,
}) => {
  await open("seed=amber-fox&size=3x3&gen=1");
  const counts = [];
  const censuses = [];
  for (let maze = 0; maze < NEW_MAZES; maze++) {
    await page.keyboard.press("Escape");
    const address = page.url();
    for (const name of ["New game", "New maze", "Begin"]) await button(page, name).dispatchEvent("click");
    await expect(page).not.toHaveURL(address);
    await advance(page, 0.1);
    counts.push(await view(page));
    if (maze === 4 || maze === NEW_MAZES - 1) censuses.push(await census(page));
  }
  const [early, late] = censuses;
  expect(early.bodies).toBeGreaterThan(0);
  for (const kind of ["bodies", "listeners"]) expect(late[kind], kind).toBeLessThan(early[kind] + 12);
  for (const kind of ["programs", "textures"]) expect(counts.at(-1)[kind]).toBe(counts[0][kind]);
  // Each maze's first view has its own rooms and props, so their number varies, but one of 3x3 has only so many.
  expect(Math.max(...counts.map(({ geometries }) => geometries))).toBeLessThan(45);
});

test.describe(() => {
  test.use({ drawing: 1 });

  test("a million rooms open, and are drawn within the budgets", async ({ page, open }) => {
    await open("seed=vast&size=1000x1000&gen=1");
    await hold(page, "KeyW", 1.8);
    const { calls, triangles, leftOut, rooms } = await view(page);
    expect(leftOut).toBe(0);
    expect(rooms).toContain((await status(page)).room);
    expect((await status(page)).turn).toBeGreaterThan(0);
    expect(calls).toBeGreaterThan(0);
    expect(calls).toBeLessThanOrEqual(40);
    expect(triangles).toBeLessThanOrEqual(60_000);
  });
});

test("without WebGL the text view starts by itself, and says why", async ({ page, open }) => {
  await removeWebGl(page);
  await open(MAZE);
  await expect(page.getByText("cannot draw in 3D")).toBeVisible();
  await expect(field(page)).toBeFocused();
  expect(await send(page, firstMove)).toEqual(expect.not.objectContaining({ pose: expect.anything() }));
  expect((await status(page)).turn).toBe(1);
});
