import { existsSync, readFileSync } from "node:fs";
import { expect, expectReplayToAgree, SOME_DRAWING, serve, status, test } from "./fixtures.ts";
import { limitDrawing } from "./hindrances.ts";

const SHARED = "../shared/worlds";

test.use({ viewport: { width: 480, height: 270 } });

test("Crowther's 89 lines win in the page, with the camera following, within the budgets", async ({
  context,
  page,
}) => {
  test.skip(!existsSync(SHARED), `${SHARED} is not here, so Crowther's cave is not played.`);
  const lines = readFileSync(`${SHARED}/crowther-win.txt`, "utf8").trim().split(/\r?\n/);
  const { address, stop } = await serve("--level", `${SHARED}/numbered/crowther`);
  await limitDrawing(context, SOME_DRAWING);
  try {
    await page.goto(`${address}&quality=low`);
    const places = new Set();
    for (const line of lines) {
      const { pose, room, view } = await page.evaluate(async (typed) => {
        const { pose, room } = await window.lampwalk.send(typed);
        window.lampwalk.advance(6);
        return { pose, room, view: window.lampwalk.view() };
      }, line);
      expect(
        Math.hypot(view.camera.x - pose.x, view.camera.y - 1.6 - pose.y, view.camera.z - pose.z),
        line,
      ).toBeLessThan(0.01);
      expect(view.leftOut, line).toBe(0);
      expect(view.calls, line).toBeLessThanOrEqual(40);
      expect(view.triangles, line).toBeLessThanOrEqual(60_000);
      if (view.rooms.includes(room)) places.add(room);
    }
    expect(lines).toHaveLength(89);
    expect(places.size).toBeGreaterThan(25);
    expect((await status(page)).ending).toBe("ended");
    await expectReplayToAgree(page);
  } finally {
    await page.goto("about:blank");
    stop();
  }
});
