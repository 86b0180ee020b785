import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { strToU8, zipSync } from "fflate";
import { CHUTE, TOLLS } from "../search/worlds.ts";
import {
  choose,
  expect,
  expectReplayToAgree,
  lampwalk,
  SOME_DRAWING,
  serve,
  status,
  test,
} from "./fixtures.ts";
import { limitDrawing } from "./hindrances.ts";

const cottage = ({ title = "Cottage", east = "kitchen", smell = "bread" } = {}) => `title: ${title}
rooms:
  porch:
    description: A porch.
    exits: { east: ${east} }
  kitchen:
    description: It smells of ${smell}.
    exits: { west: porch }
`;

const button = (page, name) => page.getByRole("button", { name });
const send = (page, line) => page.evaluate((typed) => window.lampwalk.send(typed), line);
const room = async (page) => (await status(page)).room;

function write(path, content) {
  const file = test.info().outputPath(path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

async function pick(page, name, paths) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(paths);
}

/** Drags files or folders from the disk on to the page. */
async function drop(page, ...files) {
  const browser = await page.context().newCDPSession(page);
  const drag = { x: 300, y: 200, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, ...drag });
  }
}

test("a link opens a shipped level, whose walkthrough wins and replays", async ({ page, open }) => {
  await open("level=lancaster");
  expect(page.url()).toMatch(/level=lancaster&revision=\d/);
  const lines = lampwalk(["solve", "--level", "lancaster"]).trim().split("\n");
  await page.evaluate(async (all) => {
    for (const line of all) await window.lampwalk.send(line);
  }, lines);
  const { ending, score, maxScore } = await status(page);
  expect([ending, score]).toEqual(["won", maxScore]);
  await expect(page.getByRole("dialog", { name: "The End" })).toBeVisible();
  await expectReplayToAgree(page);
});

test("a link to a level that is not there says so over the title, where Worlds has those that are", async ({
  page,
  open,
}) => {
  await open("level=atlantis");
  await expect(page.getByRole("alert")).toContainText("lancaster");
  await button(page, "Dismiss").click();
  await button(page, "Worlds").click();
  await button(page, /Lancaster/).click();
  await expect(page).toHaveURL(/level=lancaster/);
});

test("a picked folder plays at once, and is kept for next time until it is forgotten", async ({
  page,
  open,
}) => {
  await open("view=text");
  await button(page, "Worlds").click();
  await pick(
    page,
    "Open a folder",
    dirname(write("cottage/level.yaml", cottage({ title: "<b>Cottage</b>" }))),
  );
  await expect(page.getByRole("alert")).toContainText("<b>Cottage</b> is kept");
  const { hash } = await send(page, "east");

  await open();
  await button(page, "Worlds").click();
  await button(page, /^<b>Cottage/).click();
  await expect.poll(() => room(page)).toBe("porch");
  expect(await send(page, "east")).toMatchObject({ room: "kitchen", hash });

  await page.keyboard.press("Escape");
  await choose(page, "New game", "Worlds");
  await button(page, /^Forget/).click();
  await expect(button(page, /Cottage/)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(button(page, /^<b>Cottage/)).toBeVisible();
});

test("a dropped world with a fault is reported and leaves the game alone, until it is mended", async ({
  page,
  open,
}) => {
  await open("seed=amber-fox&size=3x3&gen=1");
  const { hash } = await send(page, "wait");
  const folder = dirname(write("cottage/level.yaml", cottage({ east: "kitchin" })));
  await drop(page, folder);
  await expect(page.getByRole("dialog", { name: "Check report" })).toContainText(
    /cottage\/level\.yaml:5.*kitchin/,
  );
  expect(await status(page)).toMatchObject({ hash });

  write("cottage/level.yaml", cottage());
  await drop(page, folder);
  await expect.poll(() => room(page)).toBe("porch");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a course world's ending shows its closing text, though Space is pressed as it comes", async ({
  page,
  open,
}) => {
  await open();
  const rooms = "1\nGate\nA gate.\n-----\nEAST 2\n\n2\nTea\nTea is waiting.\n-----\nFORCED 0\n";
  await drop(page, write("garden/rooms.txt", rooms));
  await expect.poll(() => room(page)).toBe("1");
  await send(page, "east");
  await page.keyboard.press("Space");
  const closing = page.getByRole("dialog", { name: "The End" }).getByText("Tea is waiting.");
  await expect(closing).toBeInViewport({ ratio: 1 });
});

test("a zip of several worlds asks which", async ({ page, open }) => {
  const zip = zipSync({
    "bakery/level.yaml": strToU8(cottage()),
    "dairy/level.yaml": strToU8(cottage({ smell: "cheese" })),
  });
  await open("view=text");
  await button(page, "Worlds").click();
  await pick(page, "Open files or a zip", write("class.zip", zip));
  await button(page, "class.zip/dairy/level.yaml").click();
  await expect.poll(() => room(page)).toBe("porch");
  expect((await send(page, "east")).text).toContain("cheese");
});

test("a world plays where storage is refused, and the page does not claim to have kept it", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Storage is switched off.", "SecurityError");
    };
  });
  await open("view=text");
  await drop(page, write("level.yaml", cottage()));
  await expect(page.getByRole("alert")).toContainText("could not be kept");
  expect(await room(page)).toBe("porch");
});

test("a served world reloads on each edit and keeps the player's place", async ({ context, page }) => {
  await limitDrawing(context, SOME_DRAWING);
  const { address, stop } = await serve("--level", dirname(write("cottage/level.yaml", cottage())));
  try {
    await page.goto(`${address}&quality=low`);
    await send(page, "east");

    write("cottage/level.yaml", cottage({ east: "kitchin" }));
    await expect(page.getByRole("dialog", { name: "Check report" })).toContainText("kitchin");
    expect(await room(page)).toBe("kitchen");

    // The move that led here no longer works, so the place is kept by another way.
    write(
      "cottage/level.yaml",
      cottage({ smell: "jam" }).replace("east:", "north:").replace("west:", "south:"),
    );
    await expect(page.getByRole("alert")).toHaveText("Reloaded.");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await send(page, "look")).toMatchObject({ room: "kitchen", text: expect.stringContaining("jam") });
    await expectReplayToAgree(page);
  } finally {
    await page.goto("about:blank");
    stop();
  }
});

// This page is not the fixture's, which would fail for the errors that a broken connection logs.
test("a served world outlasts a reload, a copy of its folder and a stopped server", async ({ context }) => {
  const page = await context.newPage();
  const folder = dirname(write("cottage/level.yaml", cottage()));
  let server = await serve("--level", folder);
  const expectSmell = (smell) =>
    expect.poll(() => send(page, "look")).toMatchObject({ turn: 1, text: expect.stringContaining(smell) });
  try {
    await page.goto(`${server.address}&view=text`);
    await send(page, "east");
    await page.evaluate(() => window.lampwalk.complete);
    await page.reload();
    await expectSmell("bread");

    write("copy/level.yaml", cottage({ smell: "jam" }));
    rmSync(folder, { recursive: true });
    renameSync(test.info().outputPath("copy"), folder);
    await expectSmell("jam");

    server.stop();
    await expect(page.getByText(/cut off/)).toBeVisible();
    write("cottage/level.yaml", cottage({ smell: "tea" }));
    server = await serve("--level", folder, "--port", new URL(server.address).port);
    await expectSmell("tea");
    await expect(page.getByText(/cut off/)).toBeHidden();
  } finally {
    server.stop();
  }
});

test("a zip of worlds is checked in a table, which fills while the page goes on answering", async ({
  page,
  open,
}) => {
  const endless = `title: Endless
rooms:
  a:
    actions: { add: { count: n, by: 2 }, remove: { count: n, by: -2 } }
    exits: { east: { to: home, if: { counter: n, exactly: 7 } } }
endings: { home: Home. }`;
  const texts = { "ann.yaml": CHUTE, "bo.yaml": TOLLS, "cy/level.yaml": "rooms: [" };
  for (let copy = 0; copy < 20; copy++) texts[`di-${copy}.yaml`] = endless;
  const zip = zipSync(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)])));
  await open("seed=a&size=3x3&gen=1&view=text");
  await drop(page, write("5b.zip", zip));
  await button(page, "Check them all").click();
  const row = (name) => page.getByRole("row", { name });
  await expect(row("ann.yaml")).toContainText(/The Chute.*yes.*5 \(shortest\)/);
  await expect(row("cy/level.yaml")).toContainText("not read");
  await button(page, "bo.yaml").click();
  await expect(page.getByRole("dialog", { name: "Check report" })).toContainText("This world cannot be won");
  await page.keyboard.press("Escape");
  await expect(page.getByText(/^Checking… \d+ worlds so far/)).toBeVisible();
});
