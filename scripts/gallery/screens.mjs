// The interface's part of the gallery: every screen of the real page, on a desktop and on a phone.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const SEED = "amber-fox";
const SHARE = "Share, watch or race";
const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
};
/** Long enough for the camera to catch up with any number of typed moves. */
const CATCH_UP_SECONDS = 30;
const FAULTY_WORLD =
  "rooms:\n  porch:\n    descripton: A porch.\n    exits: { east: kitchin }\n  kitchen: {}\n";

async function tour(page, address, solution, shoot) {
  const press = (key) => page.keyboard.press(key);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const choose = (name) => button(name).dispatchEvent("click");
  const play = (lines, seconds = CATCH_UP_SECONDS) =>
    page.evaluate(
      async ([all, time]) => {
        for (const line of all) await window.lampwalk.send(line);
        window.lampwalk.advance(time);
      },
      [lines, seconds],
    );
  const visit = async (name, picture) => {
    await choose(name);
    await shoot(picture);
    await press("Escape");
  };
  const assembly = solution.findIndex((line) => line.startsWith("assemble"));

  await page.goto(`${address}?seed=${SEED}&quality=low&gen=1`);
  await page.evaluate(() => window.lampwalk.complete);
  await play([], 1.5);
  await shoot("first-view");
  await play(solution.slice(0, assembly));
  await press("Enter");
  await play(["save Before the lantern", "look"], 0);
  await shoot("overlay");
  await press("Escape");
  for (const [key, picture] of [
    ["KeyI", "inventory"],
    ["KeyM", "map"],
  ]) {
    await press(key);
    await shoot(picture);
    await press("Escape");
  }
  await press("Escape");
  await shoot("pause");
  await visit("Saved games", "saves");
  await visit("New game", "new-game");
  await choose("Settings");
  await choose("Text");
  for (const _ of ["settings", "pause"]) await press("Escape");
  await shoot("text-view");
  await choose("3D view");
  await button("Type").waitFor();
  await play(solution.slice(assembly));
  await shoot("ending");

  await choose(SHARE);
  await shoot("share");
  await choose("Watch this run");
  await choose("Step");
  await page.getByRole("slider", { name: "Move" }).fill("40");
  await play([], 1);
  await shoot("replay");
  for (const name of ["Overhead", "Transcript"]) await choose(name);
  await shoot("replay-overhead");
  await choose("Leave replay");
  await choose(SHARE);
  await choose("Race the solver");
  await play([], 1.8);
  await shoot("race");

  await press("Escape");
  await choose("Title screen");
  await button("Daily maze").waitFor();
  await play([], 2);
  await shoot("title");
  await visit("New maze", "new-maze");
  await visit("Mazes played", "mazes-played");
  await visit("Settings", "settings");
  await choose("Help");
  await shoot("help");
  for (const chapter of ["Keys", "Typing"]) {
    await choose(chapter);
    await shoot(`help-${chapter.toLowerCase()}`);
  }
  await visit("Replays", "help-replays");
  await choose("Worlds");
  await page.locator("[aria-busy=false]").waitFor();
  await shoot("worlds");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button("Open files or a zip").press("Enter"),
  ]);
  await chooser.setFiles({ name: "cottage.yaml", mimeType: "text/yaml", buffer: Buffer.from(FAULTY_WORLD) });
  await page.getByRole("dialog", { name: "Check report" }).waitFor();
  await shoot("report");

  await page.goto(`${address}?edit&quality=medium`);
  await page.getByRole("button", { name: /^Walk from/ }).click();
  await page.locator(".room.walked").waitFor();
  await page.frames()[1].evaluate(() => window.lampwalk.complete.then(() => window.lampwalk.advance(1)));
  await shoot("editor");
}

/** `address` serves the built site, and `program` is the path of the built `lampwalk`. */
export async function shootScreens(
  browser,
  { address, program, out, wanted, devices = Object.keys(DEVICES) },
) {
  const solution = execFileSync(process.execPath, [program, "solve", "--seed", SEED, "--gen", "1"], {
    encoding: "utf8",
  });
  for (const device of devices) {
    const context = await browser.newContext({ ...DEVICES[device], serviceWorkers: "block" });
    const page = await context.newPage();
    // A clock that stands still keeps the hold that `lampwalk.advance` puts on the frame loop, so only it draws.
    await page.addInitScript(() => {
      performance.now = () => 0;
    });
    await tour(page, address, solution.trim().split("\n"), async (name) => {
      const file = join(out, `screen-${name}-${device}.jpg`);
      if (!wanted.test(file)) return;
      await page.evaluate(() => {
        const fadingIn = document.getAnimations().filter(({ animationName }) => animationName === "appear");
        return Promise.allSettled(fadingIn.map(({ finished }) => finished));
      });
      writeFileSync(file, await page.screenshot({ type: "jpeg", quality: 88 }));
      console.log(file);
    });
    await context.close();
  }
}
