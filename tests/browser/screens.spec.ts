import AxeBuilder from "@axe-core/playwright";
import { expect, lampwalk, SHARE, status, test } from "./fixtures.ts";
import { Pad } from "./hands.ts";

const MAZE = "seed=finger&size=3x3&gen=1";
const SOLUTION = lampwalk(["solve", "--seed", "finger", "--gen", "1", "--size", "3x3"]).trim().split("\n");
const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
const MOST_CHOICES = 7;
const FINGERTIP_PIXELS = 44;
const send = (page, line) => page.evaluate((text) => window.lampwalk.send(text), line);

/** Holds the 3D view still, which leaves the processor to the checks. */
const holdStill = (page) => page.evaluate(() => window.lampwalk.advance(0));

/** Lists, as `window.controls`, what can be pressed on the screen that is uppermost, and gives their number. */
function listControls(page) {
  return page.evaluate(() => {
    const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
    const scope = [...document.querySelectorAll("[role=dialog]")].findLast(isShown) ?? document.body;
    const all = [...scope.querySelectorAll("button:enabled, input, a[href]")];
    window.controls = all.filter((control) => isShown(control) && !control.closest("[inert]"));
    return window.controls.length;
  });
}

class Hand {
  constructor(page) {
    this.page = page;
  }

  async choose(name) {
    const dialog = this.page.getByRole("dialog");
    const scope = (await dialog.count()) > 0 ? dialog : this.page;
    await this.press(scope.getByRole("button", { name, exact: typeof name === "string" }));
  }
}

/** Works the screens with keys alone, and checks each against axe-core and that Tab reaches all of it. */
class Keys extends Hand {
  press(button) {
    return button.press("Enter");
  }

  close() {
    return this.page.keyboard.press("Escape");
  }

  async pressBlindly() {
    for (const key of ["Space", "Enter"]) await this.page.keyboard.press(key);
  }

  async check(screen) {
    const { page } = this;
    await holdStill(page);
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    const { violations } = await new AxeBuilder({ page }).withTags(RULES).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`),
    );
    expect.soft(found, screen).toEqual([]);

    const count = await listControls(page);
    const unreached = () =>
      page.evaluate(() => {
        // In the inventory, moving to another item replaces the buttons of the last.
        window.controls = window.controls.filter(
          (control) => control.isConnected && control !== document.activeElement,
        );
        return window.controls.map(({ outerHTML }) => outerHTML);
      });
    for (let tabs = 0; tabs < count + 4 && (await unreached()).length > 0; tabs++)
      await page.keyboard.press("Tab");
    expect.soft(await unreached(), `what Tab misses on ${screen}`).toEqual([]);
  }
}

/** Works the screens with a finger, and checks that each control is big enough and within the screen's width. */
class Finger extends Hand {
  press(button) {
    return button.tap();
  }

  close() {
    return this.choose("Close");
  }

  /** Taps where the ending's first button will be, with the ending held before it has appeared. */
  async pressBlindly() {
    const { x, y } = await this.page.locator(".dialog-ending .primary").evaluate((button) => {
      for (const animation of document.getAnimations())
        Object.assign(animation, { currentTime: 0, playbackRate: 0 });
      return button.getBoundingClientRect().toJSON();
    });
    await this.page.touchscreen.tap(x + 20, y + 20);
    await this.page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.playbackRate = 1;
    });
  }

  async check(screen) {
    await listControls(this.page);
    const faults = await this.page.evaluate((least) => {
      const isFaulty = (control) => {
        const { width, height, left, right } = control.getBoundingClientRect();
        const overflows = !control.matches(".chip") && (left < 0 || right > innerWidth);
        return Math.min(width, height) < least - 0.1 || overflows;
      };
      return window.controls.filter(isFaulty).map(({ outerHTML }) => outerHTML);
    }, FINGERTIP_PIXELS);
    expect.soft(faults, screen).toEqual([]);
  }
}

async function visit(hand, name, pages = []) {
  const heading = hand.page.getByRole("dialog").getByRole("heading", { level: 1 });
  const [before = ""] = await heading.allTextContents();
  await hand.choose(name);
  await expect(heading).not.toHaveText(before);
  await expect(hand.page.locator("[aria-busy=true]")).toHaveCount(0);
  await hand.check(name);
  for (const page of pages) {
    await hand.choose(page);
    await expect(hand.page.locator("[aria-busy=true]")).toHaveCount(0);
    await hand.check(`${name}: ${page}`);
  }
  await hand.close();
}

async function expectHelpToFit(page) {
  await send(page, "help");
  const isCutOff = (log) =>
    [log, ...log.querySelectorAll(".turn *")].some((part) => part.scrollWidth > part.clientWidth);
  expect(await page.getByRole("log").evaluate(isCutOff)).toBe(false);
}

async function tourEveryScreen(hand, open) {
  const { page } = hand;
  await open(`${MAZE}&view=text`);
  await send(page, SOLUTION.slice(0, 12).join(". "));
  await send(page, "save here");
  await expectHelpToFit(page);
  await hand.check("the text view");
  await visit(hand, "Map");
  await hand.choose("Menu");
  await hand.check("pause");
  expect(await listControls(page)).toBeLessThanOrEqual(MOST_CHOICES);
  for (const name of ["New game", "Saved games", SHARE]) await visit(hand, name);
  await hand.choose(SHARE);
  await visit(hand, "Print as a puzzle", ["Answer"]);
  await hand.close();
  await visit(hand, "Settings", ["Picture", "Controls", "Keys"]);
  await visit(hand, "Help", ["Basics", "Keys", "Gamepad"]);
  await hand.choose("Resume");

  await send(page, SOLUTION.slice(12).join(". "));
  await hand.pressBlindly();
  await expect(page.getByRole("button", { name: "Title screen" })).toBeVisible();
  await expect(page.getByRole("dialog", { name: "The End" })).toContainText("You step outside");
  await hand.check("the ending");
  expect(await listControls(page)).toBeLessThanOrEqual(MOST_CHOICES);
  for (const name of [SHARE, "Watch this run"]) await hand.choose(name);
  await expect(page.getByRole("region", { name: "Replay" })).toBeVisible();
  await hand.check("a replay");
  await hand.choose("Leave replay");
  await hand.choose("Title screen");
  await expect(page.getByRole("dialog", { name: "Lampwalk" })).toBeVisible();
  await hand.check("the title");
  await visit(hand, "New maze", ["Custom Any size"]);
  await visit(hand, "Mazes played");

  await hand.choose("Worlds");
  await expect(page.getByRole("button", { name: /Lancaster/ })).toBeVisible();
  await hand.check("worlds");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), hand.choose(/files/i)]);
  await chooser.setFiles({ name: "level.yaml", mimeType: "text/plain", buffer: Buffer.from("title: [") });
  await expect(page.locator(".dialog-report")).toBeVisible();
  await hand.check("a report");

  await open(MAZE);
  await send(page, SOLUTION.slice(0, 12).join(". "));
  await hand.check("the 3D view");
  await visit(hand, "Inventory");
  await hand.choose("Type");
  await hand.check("the overlay");
  await expectHelpToFit(page);
}

test.describe(() => {
  test.use({ viewport: { width: 860, height: 540 } });

  test("every screen passes axe-core, and can be worked by keyboard alone", async ({ page, open }) => {
    await tourEveryScreen(new Keys(page), open);
  });

  test("Help's links can be followed by key and by pad, and its keys are the player's own", async ({
    page,
    open,
  }) => {
    const pad = await Pad.plugInto(page);
    await page.addInitScript(() =>
      localStorage.setItem("lampwalk.settings", '{"bindings":{"map":["KeyQ"]}}'),
    );
    await open("view=text");
    await page.getByRole("button", { name: "Help" }).press("Enter");
    await page.getByRole("link", { name: "keys" }).press("Enter");
    await expect(page.getByRole("button", { name: "Keys" })).toBeFocused();
    await expect(page.getByRole("region", { name: "Keys" })).toContainText("QMap");
    await pad.pick("Basics");
    await pad.reach(page.getByRole("link", { name: "gamepad" }));
    await pad.press("A");
    await expect(page.getByRole("region", { name: "Gamepad" })).toContainText("Xbox");
    expect(page.url()).not.toContain("#");

    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Play", exact: true }).press("Enter");
    await expect(page, "a first game is one press away").toHaveURL(
      /size=7x7&floors=1&gen=2&challenge=tricky/,
    );
  });

  test("a pad's board of letters passes axe-core, with a message over it", async ({ page, open }) => {
    const pad = await Pad.plugInto(page);
    await open("seed=x&size=2x2&view=text&gen=1");
    await pad.pick("New maze");
    await pad.reach(page.getByLabel("Seed"));
    await pad.press("A");
    const { violations } = await new AxeBuilder({ page }).withTags(RULES).setLegacyMode().analyze();
    await expect(page.getByRole("dialog", { name: "Letters" })).toBeVisible();
    expect(violations).toEqual([]);
  });
});

test.describe(() => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("every screen fits a small phone, with targets of 44 pixels", async ({ page, open }) => {
    const finger = new Finger(page);
    await tourEveryScreen(finger, open);

    await finger.close();
    const { input } = await status(page);
    const hint = await page.getByRole("button", { name: "Hint" }).boundingBox();
    await finger.choose("Inventory");
    await page.touchscreen.tap(hint.x + hint.width / 2, hint.y + hint.height - 4);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect((await status(page)).input, "a tap beside a dialog only closes it").toBe(input);
  });
});
