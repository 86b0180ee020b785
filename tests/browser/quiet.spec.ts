import { phrase } from "../../src/language/phrase.ts";
import { solve } from "../../src/maze/solver.ts";
import { shippedGame } from "../game/shipped.ts";
import { sweep } from "../long.ts";
import { gameOf } from "../maze/mazes.ts";
import { expect, status, test } from "./fixtures.ts";
import { Pad } from "./hands.ts";
import { stopClock } from "./hindrances.ts";

const MAZE = "seed=amber-fox&gen=1";
/** Odo is one room to the east at this size, as he is at the default. */
const WALKED_SIZE = sweep("5x4", undefined);
const WALKED = WALKED_SIZE ? `${MAZE}&size=${WALKED_SIZE}` : MAZE;
const button = (page, name) => page.getByRole("button", { name, exact: true });
const send = (page, line) =>
  page.evaluate((text) => window.lampwalk.send(text).then(() => window.lampwalk.advance(5)), line);

function mazeLines(size) {
  const game = gameOf("amber-fox", size);
  const solution = solve(game.state).map((command) => {
    const line = phrase(game.state, command);
    game.replay(command);
    return line;
  });
  // The solver talks to nobody, and Odo's first speech is the longest there is.
  return ["east", "talk to Odo", "undo", "undo", "hint", ...solution];
}

/** Runs in the page. Plays each line, and gives what was wrong with the picture after it, and every panel seen. */
async function playAndInspect(lines) {
  const PANELS = `.quest, .compass, .minimap, .place-name, .crosshair, .prompt, .message, .notices, .lesson,
    .tool, .thumb-stick, .dialog, .overlay.open`;
  const [width, height] = [innerWidth, innerHeight];
  const middle = { left: width / 3, right: (width * 2) / 3, top: height / 3, bottom: (height * 2) / 3 };
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;
  const [faults, seen] = [[], new Set()];
  for (const line of lines) {
    const { ending } = await window.lampwalk.send(line);
    if (ending) break;
    window.lampwalk.advance(3);
    await new Promise((resolve) => setTimeout(resolve));
    const fault = (text) => faults.push(`After "${line}", ${text}`);
    const panels = [...document.querySelectorAll(PANELS)]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .map((element) => ({ element, name: element.classList[0], box: element.getBoundingClientRect() }));
    for (const [index, { element, name, box }] of panels.entries()) {
      seen.add(name);
      if (overlap(box, middle) && name !== "crosshair" && name !== "prompt")
        fault(`${name} is in the middle`);
      if (box.left < 0 || box.top < 0 || box.right > width || box.bottom > height)
        fault(`${name} is off the edge`);
      for (const other of panels.slice(index + 1))
        if (overlap(box, other.box)) fault(`${name} overlaps ${other.name}`);
      // Tall letters reach a little beyond their lines.
      const isCut = (part) => part.clientHeight > 0 && part.scrollHeight > part.clientHeight * 1.1 + 4;
      const parts = [element, ...element.querySelectorAll(".goal, .prompt-label, .pages, span, p")];
      if (name !== "minimap" && name !== "tool" && parts.some(isCut)) fault(`${name} is cut short`);
    }
  }
  return { faults, seen: [...seen] };
}

test.use({ drawing: 0 });
test.beforeEach(({ page }) => stopClock(page));

const WALKS = {
  "a whole maze": () => [WALKED, mazeLines(WALKED_SIZE)],
  "a level": () => ["level=lancaster", shippedGame("lancaster").world.spec.walkthrough],
};

for (const [name, textSize, share, options] of [
  ["800x450", 1, undefined, { viewport: { width: 800, height: 450 } }],
  ["1280x720 with 200% text", 2, undefined, { viewport: { width: 1280, height: 720 } }],
  ["390x844", 1, "a level", { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }],
  [
    "360x640 with 200% text",
    2,
    "a whole maze",
    { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  ],
]) {
  test.describe(`at ${name}`, () => {
    test.use(options);

    const walks = sweep(share ? [share] : [], Object.keys(WALKS));

    test(`the middle stays clear and no panels overlap, through ${walks.join(" and ") || "a game"}`, async ({
      page,
      open,
    }) => {
      test.skip(walks.length === 0, "A phone's windows are the tightest, and are walked in every run.");
      await page.addInitScript(
        (settings) => localStorage.setItem("lampwalk.settings", settings),
        JSON.stringify({ textSize }),
      );
      for (const [query, lines] of walks.map((walk) => WALKS[walk]())) {
        await open(query);
        const { faults, seen } = await page.evaluate(playAndInspect, ["look", ...lines]);
        expect(faults).toEqual([]);
        expect(seen).toEqual(
          expect.arrayContaining(["quest", "minimap", "place-name", "prompt", "notices", "tool"]),
        );
        expect((await status(page)).ending).toBe("won");
      }
    });
  });
}

test("the same holds at 2560x1440, through a talk with Odo and a hint", async ({ page, open }) => {
  await page.setViewportSize({ width: 2560, height: 1440 });
  await open(MAZE);
  const { faults, seen } = await page.evaluate(playAndInspect, mazeLines().slice(0, 8));
  expect([faults, seen]).toEqual([[], expect.arrayContaining(["quest", "minimap", "notices"])]);
});

test.describe("on a small phone with 200% text", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a key, a pad, a click and a tap each turn a speech's pages, and skip no word", async ({
    page,
    open,
  }) => {
    const pad = await Pad.plugInto(page);
    await page.addInitScript(() => localStorage.setItem("lampwalk.settings", '{"textSize":2}'));
    await open(MAZE);
    const pages = page.locator(".pages");
    const listen = async (press) => {
      await send(page, "east. talk to Odo");
      const sentences = (await pages.locator("span").allTextContents()).map(withoutSpaces);
      const [whole, read, widths] = [withoutSpaces(await pages.textContent()), [], new Set()];
      while (await pages.isVisible()) {
        read.push(await pages.evaluate(lettersInView));
        widths.add((await page.locator(".page-turner").boundingBox()).width);
        await press();
      }
      expect(read.length).toBeGreaterThan(3);
      await send(page, "undo");
      await send(page, "undo");
      return { whole, sentences, read: read.join(""), widths };
    };
    const presses = [
      () => page.keyboard.press("Space"),
      async () => {
        const { x, y } = await pages.boundingBox();
        await page.touchscreen.tap(x + 20, y + 10);
      },
      () => pad.press("A"),
      () => page.locator(".page-turner").click(),
    ];
    for (const press of presses) {
      // The strip is smaller above a thumb stick, so the first reading is across a change of size.
      const changing = await listen(press);
      for (const sentence of changing.sentences) expect(changing.read).toContain(sentence);
      const { whole, read, widths } = await listen(press);
      expect(read).toBe(whole);
      // A button that changed width with its words could change the pages, and so its words again, for ever.
      expect(widths.size).toBe(1);
    }
  });
});

const withoutSpaces = (text) => text.replace(/\s/g, "");

/** Runs in the page. */
function lettersInView(element) {
  const box = element.getBoundingClientRect();
  const [texts, range] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range()];
  let letters = "";
  while (texts.nextNode()) {
    for (const { 0: letter, index } of texts.currentNode.data.matchAll(/\S/g)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + 1);
      const { left, right, top, height } = range.getBoundingClientRect();
      if (left >= box.left && right <= box.right && top + height / 2 < box.bottom) letters += letter;
    }
  }
  return letters;
}

test("the goal over the picture counts the pieces that have been found", async ({ page, open }) => {
  await open(MAZE);
  const counts = await page.evaluate(async (lines) => {
    const shown = new Set();
    for (const line of lines) {
      await window.lampwalk.send(line);
      await new Promise((resolve) => setTimeout(resolve));
      shown.add(document.querySelector(".goal .progress")?.textContent);
    }
    return [...shown].filter(Boolean);
  }, mazeLines());
  expect(counts).toEqual(["(1 of 4)", "(2 of 4)", "(3 of 4)"]);
});

test("Space uses a thing after Tab and a walk", async ({ page, open }) => {
  await open(MAZE);
  await page.keyboard.press("Tab");
  await expect(button(page, "Switch to the text view")).toBeFocused();
  await page.keyboard.press("KeyW");
  await send(page, "east");
  await page.evaluate(() => window.lampwalk.advance(2));
  // He stands out of reach of the doorway.
  await page.keyboard.down("KeyW");
  await page.evaluate(() => window.lampwalk.advance(0.8));
  await page.keyboard.up("KeyW");
  await page.keyboard.down("ArrowRight");
  while (!(await page.locator(".prompt", { hasText: "Odo" }).isVisible()))
    await page.evaluate(() => window.lampwalk.advance(0.1));
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("Space");
  await expect(button(page, "Talk to Odo")).toBeFocused();
});

test("a message's button is pressed by Space or by a pad, even over a menu", async ({ page, open }) => {
  const pad = await Pad.plugInto(page);
  await open(MAZE);
  await send(page, "east");
  for (const press of [
    () => page.keyboard.press("Space"),
    () => pad.press("A"),
    async () => {
      await pad.press("Menu");
      await expect(button(page, "Resume")).toBeVisible();
      await pad.press("LB");
    },
  ]) {
    await page.goto("about:blank");
    await open(MAZE);
    await expect(button(page, "Continue that run")).toBeVisible();
    expect((await status(page)).turn).toBe(0);
    await press();
    await expect.poll(async () => (await status(page)).turn).toBe(1);
  }
});
