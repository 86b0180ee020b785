// The gallery's frames of real play: the built page, with its interface, is sent the lines of whole games.
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A level is pictured at these shares of the way through its walkthrough. */
const LEVEL_SHARES = [0.1, 0.35, 0.6, 0.85];
/** Long enough for the camera to arrive, and for the room to kindle. */
const STEP_SECONDS = 4;

const run = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" }).trim();

function levelGame(program, level) {
  const lines = run(program, "solve", "--level", level).split("\n");
  const steps = lines.map((line) => ({ line }));
  for (const [index, share] of LEVEL_SHARES.entries()) {
    const move = steps.slice(Math.floor(share * lines.length)).find(({ line }) => /^(go )?\w+$/.test(line));
    if (move) move.picture = `level-${level}-${index + 1}`;
  }
  return { link: `level=${level}`, steps };
}

export function galleryGames(program) {
  const mazes = JSON.parse(run("scripts/run-bundled.mjs", "scripts/gallery/moments.ts"));
  return [...mazes, ...readdirSync("levels").map((level) => levelGame(program, level))];
}

/** Only a script's `advance` runs frames, since the clock stands still, and they are drawn only while `isDrawing`. */
export function holdPage() {
  performance.now = () => 0;
  const methods = WebGL2RenderingContext.prototype;
  for (const name of ["drawElements", "clear", "blitFramebuffer"]) {
    const real = methods[name];
    methods[name] = function (...args) {
      if (window.isDrawing) real.apply(this, args);
    };
  }
}

async function playOn([lines, seconds]) {
  for (const line of lines) {
    await window.lampwalk.send(line);
    window.lampwalk.advance(seconds);
  }
}

/** With a key held down to turn. */
function turnUntilFacing({ x, z }) {
  for (let tick = 0; tick < 200; tick++) {
    const eye = window.lampwalk.view().camera;
    if (Math.cos(Math.atan2(eye.x - x, eye.z - z) - eye.yaw) > Math.cos(0.12)) return;
    window.lampwalk.advance(1 / 30);
  }
}

/** Waits for the figures, the still shadows and the textures, and draws one frame. */
export async function develop() {
  const { lampwalk } = window;
  // Figures move only so far in a frame, however long it is, and would be caught as they pass the camera.
  for (let frame = 0; frame < 12; frame++) lampwalk.advance(0.4);
  for (let frame = 0; frame < 8 || lampwalk.view().unfinished; frame++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    lampwalk.advance(frame < 8 ? 0.25 : 0.05);
  }
  window.isDrawing = true;
  lampwalk.advance(0);
  window.isDrawing = false;
}

/** `address` serves the built site. Each game is a link and its steps, of which those with a `picture` are shot. */
export async function shootPlay(browser, { address, games, quality, viewport, out, wanted }) {
  const fileOf = ({ picture }) => picture && join(out, `play-${picture}-${quality}.jpg`);
  const isWanted = (step) => step.picture && wanted.test(fileOf(step));
  for (const { link, steps } of games.filter((game) => game.steps.some(isWanted))) {
    const context = await browser.newContext({ viewport, serviceWorkers: "block" });
    const page = await context.newPage();
    await page.addInitScript(holdPage);
    await page.goto(`${address}?${link}&quality=${quality}`);
    await page.evaluate(() => window.lampwalk.complete);
    const lines = [];
    for (const step of steps) {
      lines.push(step.line);
      if (!isWanted(step)) continue;
      await page.evaluate(playOn, [lines.splice(0), STEP_SECONDS]);
      if (step.sight) {
        await page.keyboard.down("ArrowLeft");
        await page.evaluate(turnUntilFacing, step.sight);
        await page.keyboard.up("ArrowLeft");
      }
      await page.evaluate(develop);
      const picture = await page.screenshot({
        type: "jpeg",
        quality: 88,
        animations: "disabled",
        timeout: 0,
      });
      writeFileSync(fileOf(step), picture);
      console.log(fileOf(step));
    }
    await context.close();
  }
}
