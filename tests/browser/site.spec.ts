import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { preview } from "vite";
import { expect, SITE, status, test } from "./fixtures.ts";
import { limitDrawing } from "./hindrances.ts";

const MAZE = "?seed=amber-fox&size=3x3&quality=low&gen=1";
const ready = (page) => page.evaluate(() => window.lampwalk.ready);
const send = (page, line) => page.evaluate((text) => window.lampwalk.send(text), line);
const untilCached = (page) =>
  expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active.state))
    .toBe("activated");

test.beforeEach(({ context }) => limitDrawing(context, 0));

/** A copy of the site at /games/lampwalk/ on a static host, which a test may change or take down. */
async function host() {
  const root = test.info().outputPath("host");
  const folder = `${root}/games/lampwalk`;
  cpSync(SITE, folder, { recursive: true });
  writeFileSync(`${root}/index.html`, "Some other site");
  const { httpServer: server, resolvedUrls } = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir: root },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const [address] = resolvedUrls.local;
  return {
    folder,
    server,
    address: `${address}games/lampwalk/`,
    close: () => server.close().closeAllConnections(),
  };
}

test("the site runs from a sub-path, and asks for nothing outside it", async ({ page }) => {
  const { address, close } = await host();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${address}?level=lancaster&quality=low`);
  await ready(page);
  expect((await send(page, "wait")).turn).toBe(1);
  expect((await status(page)).pose).toBeDefined();
  expect(requests.filter((url) => !url.startsWith(address) && !/^(data|blob):/.test(url))).toEqual([]);
  close();
});

test("after one visit the game reloads offline, and the run continues", async ({ page }) => {
  const { address, close } = await host();
  await page.goto(address + MAZE);
  await ready(page);
  await untilCached(page);
  const { hash } = await send(page, "wait. wait");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Saved games" }).click();
  await expect(page.getByRole("button", { name: /^Autosave/ })).toBeVisible();
  await expect
    .poll(() => page.evaluate(async () => (await (await caches.open("lampwalk-stage")).keys()).length))
    .toBe(1);
  await page.goto("about:blank");
  close();

  await page.goto(`${address}?quality=low`);
  await ready(page);
  await page.getByRole("button", { name: "Continue" }).click();
  await expect.poll(async () => (await status(page)).hash).toBe(hash);
  expect((await status(page)).pose).toBeDefined();
  await page.goto(`${address}?level=cavern&quality=low`);
  await ready(page);
  expect((await send(page, "wait")).turn).toBe(1);
});

test("the offline copy of a player by text leaves out the 3D view", async ({ page }) => {
  const { address, close } = await host();
  await page.goto(`${address}${MAZE}&view=text`);
  await ready(page);
  await untilCached(page);
  const kept = await page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists.flat().map(({ url }) => url);
  });
  expect(kept.filter((url) => url.includes("index.html"))).toHaveLength(1);
  expect(kept.filter((url) => url.includes("/view-3d-"))).toEqual([]);
  close();
});

test("a connection that hangs gives way to the offline copy", async ({ page }) => {
  const { address, server, close } = await host();
  await page.goto(`${address}${MAZE}&view=text`);
  await ready(page);
  await untilCached(page);
  await page.goto("about:blank");
  server.removeAllListeners("request").on("request", () => undefined);
  await page.goto(`${address}${MAZE}&view=text`, { timeout: 30_000 });
  expect((await send(page, "wait")).turn).toBe(1);
  close();
});

test("a browser that is too old is told so, and nothing throws", async ({ page, site }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto(site + MAZE, { waitUntil: "commit" });
  await expect(page.getByRole("alert")).toContainText(/too old.*Firefox 121/);
  expect(await page.evaluate(() => [document.readyState, "lampwalk" in window])).toEqual(["complete", false]);
});

test("an update waits, and does not interrupt the game", async ({ page }) => {
  const { address, folder, close } = await host();
  await page.goto(address + MAZE);
  await ready(page);
  await untilCached(page);
  await page.reload();
  await ready(page);
  const { turn } = await send(page, "wait");

  writeFileSync(`${folder}/sw.js`, `${readFileSync(`${folder}/sw.js`, "utf8")}\n// A later version.`);
  await page.evaluate(async () => {
    window.registration = await (await navigator.serviceWorker.ready).update();
  });
  await page.waitForFunction(() => window.registration.waiting);
  expect((await send(page, "wait")).turn).toBe(turn + 1);
  close();
});

test.describe(() => {
  test.use({ offlineCopy: true });

  test("the site can be installed, and its policy allows only its own files", async ({ page, open }) => {
    await open("seed=amber-fox&size=3x3&gen=1");
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // A test's browser keeps no profile, which is no fault of the site's.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(JSON.parse(data)).toMatchObject({ name: "Lampwalk", display: "standalone", start_url: "./" });
    await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
      "content",
      /^default-src 'self';/,
    );
  });
});
