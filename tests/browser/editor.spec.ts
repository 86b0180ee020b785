import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { unzipSync } from "fflate";
import { Author } from "./editor-hands.ts";
import { expect, lampwalk, SOME_DRAWING, test } from "./fixtures.ts";
import { limitDrawing } from "./hindrances.ts";

const ROUTE = ["east", "take key", "west", "south", "east", "east"];

test.use({ viewport: { width: 1280, height: 720 } });

async function downloaded(author, button) {
  const [download] = await Promise.all([author.page.waitForEvent("download"), author.press(button)]);
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

test("five rooms and a locked door are built by map and forms, won, reloaded, published and played", async ({
  page,
  site,
}) => {
  await limitDrawing(page.context(), 0);
  const author = new Author(page);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(`${site}?view=text`);
  await page.evaluate(() => window.lampwalk.complete);
  expect(asked.filter((address) => /editor/.test(address))).toEqual([]);
  await author.press("Make a world", "Worlds", "One empty room", "Rename");
  await author.name("Porch");
  await author.press("Zoom out");
  for (const [name, from, east, south] of [
    ["Pantry", "Porch", 1, 0],
    ["Hall", "Porch", 0, 1],
    ["Study", "Hall", 1, 0],
    ["Garden", "Study", 0, 1],
  ]) {
    await page.mouse.dblclick(...(await author.beside(from, east, south)));
    await author.name(name);
    if (name === "Garden") await author.drag(await author.beside(name), await author.beside(from, 1, 0));
    if (name === "Garden") await expect(author.source).toContainText("position: { x: 2, y: 1 }");
    await author.drag(await author.beside(from), await author.beside(name));
    await expect(page.getByText(`to ${from}`, { exact: false }).first()).toBeVisible();
    await author.field("Description").pressSequentially(`In the ${name}: dust.`);
  }
  await page.getByLabel("Arriving here ends the game").check();
  await author.field("Last words").fill("Fresh air at last.");
  await author.room("Pantry").click();
  await author.press("Add a thing");
  await author.name("brass key");
  await page.getByRole("button", { name: /^Scene/ }).click();
  await author.press("cellar", "Add a prop", "barrels");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), author.press("Hang a picture")]);
  await chooser.setFiles("tests/fixtures/worlds/six-exit/gate.png");
  await expect(page.getByLabel("Picture", { exact: true })).toHaveValue("gate.png");
  await author.room("Hall").click();
  await page.getByLabel("Door east").selectOption({ label: "Locked, opened by brass key" });
  await expect(page.getByText(/5 rooms, 8 passages, 1 item.*It can be won.*No faults/)).toBeVisible();

  await author.room("Porch").click();
  await page.evaluate(() => history.replaceState(null, "", `${location.search}&view=text`));
  await author.startWalking();
  await author.send("south");
  expect(await author.send("east")).toMatchObject({ room: "hall", text: expect.stringContaining("locked") });
  await author.send("north");
  for (const line of ROUTE) await author.send(line);
  await expect(author.walk.getByRole("dialog")).toContainText("Fresh air at last.");

  // The last keystrokes have no time to be stored in the usual way.
  await author.press("The world");
  await author.field("Title").fill("");
  await author.field("Title").pressSequentially("The Old House");
  await page.reload();
  await expect(page.getByRole("heading", { name: "The Old House" })).toBeVisible();
  await author.room("Study").click();
  await expect(author.field("Description")).toHaveValue("In the Study: dust.");
  const zip = await downloaded(author, "Export a zip");
  expect(Object.keys(unzipSync(readFileSync(zip)))).toEqual([
    "lampwalk-the-old-house/level.yaml",
    "lampwalk-the-old-house/gate.png",
  ]);
  expect(JSON.parse(lampwalk(["check", zip, "--json"]))).toMatchObject({
    rooms: 5,
    winnable: true,
    problems: [],
  });
  await author.press("Print");
  await expect(author.walk.getByRole("img", { name: /^Map, on/ })).toBeVisible();

  await page.goto(`${pathToFileURL(await downloaded(author, "Publish"))}?view=text`);
  await page.waitForFunction(() => window.lampwalk);
  await page.evaluate(() => window.lampwalk.complete);
  for (const line of ROUTE) await page.evaluate((typed) => window.lampwalk.send(typed), line);
  await expect(page.getByRole("dialog")).toContainText("Fresh air at last.");
});

test("an edit shows in the walk and keeps the place, a mistake keeps the last good world, and one undo covers both", async ({
  page,
  site,
}) => {
  await limitDrawing(page.context(), SOME_DRAWING);
  const author = await new Author(page).open(`${site}?edit&quality=low`);
  await author.room("Kitchen").click();
  await author.startWalking();
  await author.send("take key");
  expect(await page.frames()[1].evaluate(() => window.lampwalk.view().rooms)).toContain("kitchen");
  await author.press("Text", "Rename");
  await author.name("Scullery");
  await author.field("Description").fill("It smells of soap.");
  await expect(author.walk.getByRole("log")).toContainText("It smells of soap.");
  await expect(author.field("Description")).toBeFocused();
  expect(await author.send("look")).toMatchObject({ room: "scullery", inventory: ["key"] });

  await author.press("rooms.yaml");
  await author.typeInSource("start: scul");
  await expect(page.getByRole("button", { name: /^error rooms.yaml:\d+ Unknown room/ })).toBeVisible();
  await expect(page.locator(".cm-lintRange-error")).toHaveText("start: scul");
  expect((await author.send("look")).text).toContain("soap");
  const completion = page.getByRole("option", { name: /^scullery/ });
  await expect(completion).toBeVisible();
  // A list that is asked for while it is open takes no click until it has been answered.
  await author.source.press("Escape");
  await expect(completion).toBeHidden();
  await author.source.press("Control+Space");
  await completion.click();
  await expect(page.getByText("It cannot be won").or(page.getByText("It can be won"))).toBeVisible();
  await expect(page.locator(".cm-lintRange-error")).toBeHidden();

  for (let undos = 0; undos < 4; undos++) await page.keyboard.press("Control+z");
  await expect(author.room("Kitchen")).toBeVisible();
  await expect(author.field("Description")).toHaveValue(/^A kettle/);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await page.goto(`${site}?view=text`);
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test("it is worked by keys alone, and axe-core finds nothing", async ({ page, site }) => {
  const author = await new Author(page).open(`${site}?edit&view=text`);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const tabTo = async (control) => {
    for (let tabs = 0; tabs < 90 && !(await control.evaluate((one) => one.matches(":focus"))); tabs++)
      await keys("Tab");
    await expect(control).toBeFocused();
  };
  const audit = async (what) => {
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().exclude("iframe").analyze();
    expect
      .soft(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        what,
      )
      .toEqual([]);
  };
  await tabTo(author.map);
  await keys("ArrowLeft", "Enter");
  await audit("naming");
  await author.name("Shed");
  await keys("Space", "ArrowRight", "Space");
  await expect(page.getByLabel("Door west")).toBeVisible();
  await keys("ArrowLeft", "Space", "PageUp", "Space");
  await expect(page.getByRole("status").filter({ hasText: "Shed. Exits: east." })).toBeVisible();
  await keys("F2");
  await author.name("Tree House");
  await tabTo(author.field("Description"));
  await page.keyboard.type("Leaves.");
  await expect(author.source).toContainText(/tree-house:.*floor: 1 }.*east: garden.*description: Leaves\./);
  await tabTo(page.getByRole("button", { name: /^Scene/ }));
  await keys("Enter");
  await audit("pictures");
  await page.keyboard.type("forest");
  await keys("Tab", "Enter");
  await tabTo(page.getByRole("button", { name: "Add a character" }));
  await keys("Enter");
  await author.name("owl");
  await tabTo(author.source);
  await author.typeInSource("start: nowhere");
  await tabTo(page.getByRole("button", { name: /^Walk from/ }));
  await expect(page.getByRole("button", { name: /^error/ })).toBeVisible();
  await keys("Enter");
  await expect(author.walk.getByRole("textbox", { name: "Command" })).toBeFocused();
  await audit("the panes");
  for (const name of ["Worlds", "Help"]) {
    await tabTo(page.getByRole("button", { name, exact: true }));
    await keys("Enter");
    await audit(name);
    await keys("Escape");
  }
  await tabTo(author.map);
  await keys("Delete");
  await expect(author.room("Tree House")).toBeHidden();
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 820, height: 1100 }, hasTouch: true, isMobile: true });

  test("a finger adds and joins rooms, and every control is large enough for it", async ({
    page,
    site,
    context,
  }) => {
    const author = await new Author(page).open(`${site}?edit`);
    const square = await author.beside("Kitchen", 0, 1);
    for (const _ of ["aim", "add"]) await page.touchscreen.tap(...square);
    await author.name("Cellar");
    const touch = await context.newCDPSession(page);
    const [from, to] = [await author.beside("Cellar"), await author.beside("Kitchen")].map(([x, y]) => [
      { x, y },
    ]);
    for (const [type, touchPoints] of [
      ["touchStart", from],
      ["touchMove", to],
      ["touchEnd", []],
    ])
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await expect(page.getByLabel("Door south")).toBeVisible();
    const unfit = await page.locator("button, select, textarea, .tick").evaluateAll((controls) =>
      controls
        .filter((one) => !one.closest(".map"))
        .filter(
          (one) =>
            one.offsetHeight < 44 || one.offsetWidth < 44 || one.getBoundingClientRect().right > innerWidth,
        )
        .map((one) => one.outerHTML),
    );
    expect(unfit).toEqual([]);
  });
});
