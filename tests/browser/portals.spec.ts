import { mkdirSync, writeFileSync } from "node:fs";
import { openWorld } from "../../src/formats/open-world.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { IS_LONG } from "../long.ts";
import { TWISTY } from "../view/twisty.ts";
import { expect, serve, test } from "./fixtures.ts";

test.use({ viewport: { width: 320, height: 180 } });

/** Two frames to a tick, which is 3 cm of walking. */
const FRAME_SECONDS = 1 / 120;
const FRAMES = 36;
/** How far short of the sill the frames begin. */
const LEAD_METRES = 0.45;

/** Draws a run of frames. For each it gives the room at the eye, and how much of the picture has changed, from 0 to 255. */
function creep([frames, seconds]) {
  const canvas = document.querySelector("canvas");
  const pen = new OffscreenCanvas(80, 45).getContext("2d", { willReadFrequently: true });
  let before = [];
  return Array.from({ length: frames + 1 }, () => {
    window.lampwalk.advance(seconds);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(canvas, 0, 0, 80, 45);
    const now = pen.getImageData(0, 0, 80, 45).data;
    const change = before.reduce((sum, value, at) => sum + Math.abs(value - now[at]), 0) / (80 * 45 * 3);
    const light = now.reduce((sum, value, at) => sum + (at % 4 < 3 ? value : 0), 0) / (80 * 45 * 3);
    before = now;
    return { change, light, room: window.lampwalk.status().room, programs: window.lampwalk.view().programs };
  }).slice(1);
}

for (const [how, turn, key] of [
  ["forward", "", "KeyW"],
  ["backward", "turn around", "KeyS"],
  ["sideways, looking along its sill", "turn left", "KeyD"],
]) {
  test(`the picture does not jump for one who goes through a portal ${how}`, async ({ page }) => {
    test.skip(how === "backward" && !IS_LONG, "It crosses as a walk forward does.");
    const folder = test.info().outputPath("twisty");
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      `${folder}/level.yaml`,
      TWISTY.replace("  wren: { in: hub }\n", "").replace("apple: { in: hub }", "apple: { in: end }"),
    );
    const { address, stop } = await serve("--level", folder);
    const { sill } = new FloorPlan(
      openWorld([{ name: "level.yaml", bytes: Buffer.from(TWISTY) }]).loaded.world,
    )
      .room("hub")
      .doorways.find(({ word }) => word === "north");
    try {
      await page.goto(`${address}&quality=low`);
      await page.evaluate(async (line) => {
        await window.lampwalk.complete;
        if (line) await window.lampwalk.send(line);
        window.lampwalk.advance(3);
      }, turn);
      const { programs } = await page.evaluate(() => window.lampwalk.view());
      await page.keyboard.down(key);
      // One call, so that the page's own clock cannot take a step between the two parts.
      const frames = await page.evaluate(`(() => {
        while (lampwalk.status().pose.z > ${sill.z + LEAD_METRES}) lampwalk.advance(lampwalk.status().pose.z > ${sill.z + 1.5} ? 0.2 : 1 / 60);
        return (${creep})([${FRAMES}, ${FRAME_SECONDS}]);
      })()`);
      await page.keyboard.up(key);
      const changes = frames.map(({ change }) => change);
      const usual = changes.toSorted((one, other) => one - other)[changes.length >> 1];
      expect([frames[0].room, frames.at(-1).room]).toEqual(["hub", "study"]);
      expect(Math.min(...frames.map(({ light }) => light))).toBeGreaterThan(15);
      expect(usual).toBeGreaterThan(0);
      expect(Math.max(...changes), changes.map((one) => one.toFixed(1)).join(" ")).toBeLessThan(2 * usual);
      expect(frames.at(-1).programs).toBe(programs);
    } finally {
      await page.goto("about:blank");
      stop();
    }
  });
}
