import { copyFileSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { choose, expect, lampwalk, SHARE, status, test } from "./fixtures.ts";

const MARKUP = `</script><!-- <b id="loose">$& "Mill"</b></title>`;
const mill = ({ title = MARKUP, smell = "flour" } = {}) => `title: '${title}'
author: Ada <i>Quill</i>
rooms:
  yard:
    description: 'A sign says ${MARKUP}.'
    picture: gate.png
    exits: { east: loft }
  loft:
    description: It smells of ${smell}.
    exits: { west: yard, up: home }
endings:
  home: You have climbed out.
`;

const send = (page, line) => page.evaluate((typed) => window.lampwalk.send(typed), line);

function folderOf(name, level) {
  const folder = test.info().outputPath(name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/level.yaml`, level);
  copyFileSync("tests/fixtures/worlds/six-exit/gate.png", `${folder}/gate.png`);
  return folder;
}

function publish(name, level) {
  const folder = folderOf(name, level);
  lampwalk(["publish", "--level", folder, "--out", `${folder}/game.html`]);
  return `${folder}/game.html`;
}

async function visit(page, file, query = "view=text") {
  await page.goto("about:blank");
  await page.goto(`${pathToFileURL(file)}?${query}`);
  await page.waitForFunction(() => window.lampwalk);
  await page.evaluate(() => window.lampwalk.complete);
}

test("a published file plays from disk to its end, in 3D, with no network, and its text stays text", async ({
  page,
  context,
}) => {
  const file = publish("mill", mill());
  expect(statSync(file).size).toBeLessThan(3_000_000);
  const [requests, workers] = [[], []];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  page.on("worker", (worker) => workers.push(worker));
  await context.setOffline(true);
  await visit(page, file, "quality=low");

  expect(await page.title()).toBe(MARKUP);
  const { text, turn } = await status(page);
  expect([text, turn]).toEqual([expect.stringContaining(`${MARKUP}, by Ada <i>Quill</i>.`), 0]);
  expect(text).toContain(`A sign says ${MARKUP}.`);
  await page.evaluate(() => window.lampwalk.advance(0.1));
  expect((await page.evaluate(() => window.lampwalk.view())).triangles).toBeGreaterThan(0);
  await expect(page.locator(".hud")).toContainText("by Ada <i>Quill</i>.");
  expect(workers.length).toBeGreaterThan(0);

  await send(page, "east");
  expect(await send(page, "up")).toMatchObject({ ending: "won", text: expect.stringContaining("by Ada") });
  await page.evaluate(() => window.lampwalk.advance(5));
  await expect(page.getByRole("dialog", { name: "The End" })).toContainText("by Ada <i>Quill</i>.");
  await expect(page.locator("#loose")).toHaveCount(0);
  expect(requests).toEqual([`${pathToFileURL(file)}?quality=low`]);
});

test("each published world keeps its own saves, through a move and a new edition", async ({ page }) => {
  const [one, other] = ["flour", "oats"].map((smell) => publish(smell, mill({ title: "Mill", smell })));
  await visit(page, one);
  await send(page, "east");
  expect((await send(page, "save")).room).toBe("loft");
  await visit(page, other);
  await page.keyboard.press("Escape");
  await choose(page, "Title screen");
  await expect(page.getByRole("dialog", { name: "Mill" })).toContainText("By Ada <i>Quill</i>");
  await choose(page, "Saved games");
  await expect(page.getByRole("button", { name: /^(Quick save|Autosave)/ })).toHaveCount(0);
  await send(page, "save");
  await expect(page.getByText("Saved as “Quick save”.").first()).toBeAttached();

  publish("flour", mill({ title: "Mill", smell: "fine flour" }));
  await visit(page, one);
  await choose(page, "Continue that run");
  await expect.poll(async () => (await status(page)).room).toBe("loft");
  const moved = test.info().outputPath("moved.html");
  renameSync(one, moved);
  await visit(page, moved);
  expect((await send(page, "load")).room).toBe("loft");
});

test("the page publishes what the program does, and shares a small world as a link", async ({
  page,
  open,
  site,
}) => {
  const expected = publish("mill", mill());
  await page.addInitScript(() => delete window.ClipboardItem);
  await open("view=text");
  await choose(page, "Worlds");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Open a folder")]);
  await chooser.setFiles(test.info().outputPath("mill"));
  await expect.poll(async () => (await status(page)).room).toBe("yard");
  await send(page, "east");
  await page.keyboard.press("Escape");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    choose(page, SHARE, "Publish as a file"),
  ]);
  expect(readFileSync(await download.path(), "utf8") === readFileSync(expected, "utf8")).toBe(true);
  expect(await (await page.request.get(`${site}sw.js`)).text()).not.toContain("published-template");

  await choose(page, "Share this world");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.goto("about:blank");
  await page.goto(link.replace("#", "?view=text#"));
  await page.evaluate(() => window.lampwalk.complete);
  await page.reload();
  await page.evaluate(() => window.lampwalk.ready);
  expect(await status(page)).toMatchObject({ turn: 0, room: "yard", text: expect.stringContaining(MARKUP) });
  await expect(page.locator("#loose")).toHaveCount(0);
});

test("a published maze opens at its start", async ({ page }) => {
  const [file, maze] = [test.info().outputPath("maze.html"), ["--seed", "amber-fox", "--size", "4x4"]];
  lampwalk(["publish", ...maze, "--out", file]);
  await visit(page, file);
  expect((await status(page)).hash).toBe(JSON.parse(lampwalk(["play", ...maze, "--json"])).hash);
});
