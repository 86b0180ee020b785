import { expect, test } from "./fixtures.ts";

test.use({ viewport: { width: 320, height: 180 } });

/** Draws a frame, and gives its mean brightness with what it cost. */
function look() {
  window.lampwalk.advance(0.1);
  const pen = new OffscreenCanvas(32, 18).getContext("2d");
  pen.drawImage(document.querySelector("canvas"), 0, 0, 32, 18);
  const { data } = pen.getImageData(0, 0, 32, 18);
  const light = data.reduce((sum, value, at) => sum + (at % 4 < 3 ? value : 0), 0) / (32 * 18 * 3);
  return { light, ...window.lampwalk.view() };
}

async function lookAt(page, site, quality) {
  await page.goto(`${site}?level=cavern&quality=${quality}`);
  await page.evaluate(() => window.lampwalk.ready);
  return page.evaluate(look);
}

test("high quality keeps its budget, and compiles nothing on going indoors", async ({ page, site }) => {
  const outside = await lookAt(page, site, "high");
  await page.evaluate(async () => {
    for (const line of ["in", "turn around"]) await window.lampwalk.send(line);
    window.lampwalk.advance(5);
  });
  const inside = await page.evaluate(look);
  expect(inside.rooms).toEqual(expect.arrayContaining(["hut", "yard"]));
  for (const { light, calls, triangles, leftOut, programs } of [outside, inside]) {
    expect(light).toBeGreaterThan(30);
    expect([calls <= 200, triangles <= 600_000, leftOut, programs]).toEqual([
      true,
      true,
      0,
      outside.programs,
    ]);
  }
});

test("a GPU with no float targets draws medium when it is asked for high", async ({ page, site }) => {
  const medium = await lookAt(page, site, "medium");
  await page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return /color_buffer.*float/.test(name) ? null : getExtension.call(this, name);
    };
  });
  const fallen = await lookAt(page, site, "high");
  expect(fallen.programs).toBe(medium.programs);
  expect(fallen.light).toBeGreaterThan(0.8 * medium.light);
});
