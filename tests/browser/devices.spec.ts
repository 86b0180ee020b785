import { deedsHere, waysOut } from "../../src/game/surroundings.ts";
import { solve } from "../../src/maze/solver.ts";
import { compassOf, flatDistance } from "../../src/plan/measures.ts";
import { writeCommand } from "../../src/rules/command.ts";
import { isCompass } from "../../src/world/direction.ts";
import { IS_LONG } from "../long.ts";
import { gameOf } from "../maze/mazes.ts";
import { expect, expectReplayToAgree, lampwalk, SHARE, status, test } from "./fixtures.ts";
import { Pad, PadPilot, TouchPilot } from "./hands.ts";
import { raiseKeyboard } from "./hindrances.ts";

const MAZE = "seed=finger&size=3x3&gen=1";
const mirror = () => gameOf("finger", "3x3", 1);
const SOLUTION = lampwalk(["solve", "--seed", "finger", "--gen", "1", "--size", "3x3"]).trim().split("\n");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const field = (page) => page.getByLabel("Command", { exact: true });
const advance = (page, seconds) => page.evaluate((time) => window.lampwalk.advance(time), seconds);

test.use({ viewport: { width: 480, height: 270 } });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a Stroll is won by touch alone", async ({ page, open }) => {
    test.skip(!IS_LONG, "puzzles.spec.ts wins a maze by touch in every run.");
    await open(MAZE);
    await new TouchPilot(page, mirror()).win();
    await expectReplayToAgree(page);
  });

  test("a thumb that lands on a speech walks, and turns no page", async ({ page, open }) => {
    await open(MAZE);
    await expect(page.getByText("Slide your left thumb to walk")).toBeVisible();
    await page.evaluate(() => window.lampwalk.send("east. talk to Odo"));
    await advance(page, 5);
    const { pose } = await status(page);
    const turner = await page.locator(".page-turner").textContent();
    const { x, y } = await page.locator(".pages").boundingBox();
    const thumb = new TouchPilot(page, mirror());
    await thumb.touch("touchStart", { x: x + 40, y: y + 10 });
    await thumb.touch("touchMove", { x: x + 40, y: y - 40 });
    await advance(page, 0.3);
    await thumb.touch("touchEnd");
    expect(flatDistance(pose, (await status(page)).pose)).toBeGreaterThan(0.2);
    await expect(page.locator(".page-turner")).toHaveText(turner);
  });

  for (const view of ["3d", "text"]) {
    test(`with the keyboard up in the ${view} view, the field and the last reply show`, async ({
      page,
      open,
    }) => {
      await open(`${MAZE}&view=${view}`);
      if (view === "3d") await button(page, "Type").tap();
      await field(page).tap();
      await raiseKeyboard(page, 420);
      await page.keyboard.type("inv");
      await page.getByRole("group", { name: "Finish" }).getByRole("button", { name: "inventory" }).tap();
      await expect(field(page)).toHaveValue("inventory ");
      await field(page).fill("Look. ");
      await button(page, "Send").tap();
      await field(page).fill("Wait. ");
      await button(page, "Send").tap();
      expect((await status(page)).turn).toBe(1);
      const reply = page.getByRole("log").locator(".turn").last();
      for (const part of [reply, field(page)]) {
        await expect(part).toBeInViewport({ ratio: 0.95 });
        const { y, height } = await part.boundingBox();
        expect(y + height).toBeLessThanOrEqual(420);
      }
    });
  }

  test("a thing among the suggestions offers its verbs, in a written world", async ({ page, open }) => {
    await open("level=lancaster&view=text");
    for (const name of ["east", "railway lantern", "Take the railway lantern"])
      await button(page, name).tap();
    await expect(page.getByRole("log")).toContainText("take railway lantern");
    await expect(field(page)).not.toBeFocused();
  });

  test("the tools keep clear of a notch, with the phone on its side", async ({ page, open }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    const insets = { left: 59, right: 59, bottom: 21 };
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await open(MAZE);
    for (const part of [".quest", ".minimap", ".thumb-stick", ".toolbar"]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      expect(Math.min(x - 59, 844 - 59 - x - width, 390 - 21 - y - height), part).toBeGreaterThanOrEqual(0);
    }
  });
});

test("prompts follow the device in use, from a maze's start to its end", async ({ page, open }) => {
  const pad = await Pad.plugInto(page);
  await open(MAZE);
  await pad.press("B");
  // The lesson waits for the opening's notice, which in so small a window may take two pages.
  while (await page.getByRole("button", { name: /^(More|Done)$/ }).isVisible()) await pad.press("A");
  await expect(page.getByText("The left stick walks")).toBeVisible();
  await expect(button(page, "Map")).toHaveAttribute("data-shortcut", "Y");
  // puzzles.spec.ts wins a maze by pad in every run, so here the end is reached by the quickest way.
  if (IS_LONG) await new PadPilot(page, mirror()).win();
  else await page.evaluate((line) => window.lampwalk.send(line), SOLUTION.join(". "));

  await expect(page.getByText("A Choose")).toBeVisible();
  await pad.pick("Play this maze again");
  await page.keyboard.press("ShiftLeft");
  await expect(button(page, "Map")).toHaveAttribute("data-shortcut", "M");
});

test("a pad fills in the form for a new maze, and works a replay", async ({ page, open }) => {
  const pad = await Pad.plugInto(page);
  await open("view=text");
  await pad.pick("New maze");
  const seed = page.getByLabel("Seed");
  await pad.reach(seed, "up");
  await pad.press("A", ...Array.from(await seed.inputValue(), () => "X"));
  for (const letter of "ace") await pad.pick(letter);
  await pad.press("Menu");
  await pad.pick("Begin");
  await expect(page).toHaveURL(/seed=ace&/);
  await pad.pick("wait");
  await pad.press("Menu");
  await pad.pick(SHARE, "down");
  await pad.pick("Watch this run");
  await expect(page.getByRole("region", { name: "Replay" })).toBeVisible();

  await pad.pick("Leave replay");
  await expect(field(page)).toBeVisible();
});

test("a pad moves sliders, and plays the text view by its suggestions and by spelling", async ({
  page,
  open,
}) => {
  const pad = await Pad.plugInto(page);
  await open("level=lancaster&view=text");
  await pad.press("Menu");
  await pad.pick("Settings", "up");
  await pad.reach(page.getByLabel("Text size"), "down");
  await pad.press("left");
  await expect(page.getByLabel("Text size")).toHaveValue("0.9");
  await pad.press("B", "B");
  await pad.pick("east");
  await pad.reach(field(page), "down");
  await pad.press("A");
  await pad.press("down", "down", "right", "right", "A");
  await pad.press("Menu");
  expect(await status(page)).toMatchObject({ input: "w", turn: 2 });
});

test("a maze is won in step mode, with the arrows and Space", async ({ page, open }) => {
  await page.addInitScript(() => localStorage.setItem("lampwalk.settings", '{"stepMode":true}'));
  await open(MAZE);
  const game = mirror();
  for (const command of solve(game.state)) {
    await advance(page, 0);
    if (command.verb === "go" && isCompass(command.way)) {
      for (let turns = 0; turns < 3 && compassOf((await status(page)).pose.yaw) !== command.way; turns++) {
        await page.keyboard.press("ArrowRight");
      }
      await page.keyboard.press("ArrowUp");
    } else {
      const { label } = [...deedsHere(game.state), ...waysOut(game.state).map(({ offer }) => offer)].find(
        (offer) => writeCommand(offer.command) === writeCommand(command),
      );
      while ((await page.locator(".strip button kbd").count()) > 0) await page.keyboard.press("Space");
      await page.keyboard.press("Space");
      const place = (await page.locator(".menu-item").allTextContents()).indexOf(label);
      for (let down = 0; down < place; down++) await page.keyboard.press("ArrowDown");
      await page.keyboard.press("Space");
    }
    game.replay(command);
    expect((await status(page)).hash, writeCommand(command)).toBe(game.state.hash);
  }
  expect((await status(page)).ending).toBe("won");
});

test("a pad and nothing else wakes the sound", async ({ page, open }) => {
  const pad = await Pad.plugInto(page);
  await page.addInitScript(() => {
    // A browser counts a press on a real pad as a gesture.
    Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: true } });
    window.AudioContext = new Proxy(AudioContext, {
      construct(Real) {
        window.hasSound = true;
        return new Real();
      },
    });
  });
  await open(`${MAZE}&view=text`);
  await advance(page, 0.1);
  expect(await page.evaluate(() => window.hasSound)).toBeUndefined();
  await pad.press("down");
  await page.waitForFunction(() => window.hasSound);
});
