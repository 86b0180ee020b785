// What a frame costs at each quality, with portals in view and out of doors, and how soon the first one comes.
import { CONTROL } from "./frames.mjs";
import { countFrames, finishDrawing } from "./in-page.mjs";
import { inFreshBrowser, percentile } from "./visit.mjs";

/** A slow quality needs longer, for enough frames. Settling also lets the workers finish. */
const SECONDS = { settling: 8, low: 8, medium: 14, high: 20 };
const STARTS = 3;
const MAZE = "seed=amber-fox&gen=1";
const VIEWS = [
  { name: "The first view of amber-fox", link: MAZE, targets: { low: 3, medium: 16, high: 45 } },
  { name: "The Wrightsville Bridge", link: "level=lancaster", targets: { low: 3.5, medium: 16 } },
  {
    name: "Bruton Parish, down the street",
    link: "level=williamsburg",
    lines: ["east", "east"],
    targets: { low: 3.5 },
  },
  {
    name: "The cavern's hut, looking out",
    link: "level=cavern",
    lines: ["in", "turn around"],
    targets: { low: 3.5 },
  },
];

function hold(link, lines, seconds) {
  return inFreshBrowser(async (page, processorMilliseconds) => {
    await page.goto(link, { waitUntil: "domcontentloaded" });
    await page.evaluate(finishDrawing);
    await page.evaluate(countFrames, [SECONDS.settling, lines]);
    await page.evaluate(finishDrawing);
    const before = await processorMilliseconds();
    const { frames } = await page.evaluate(countFrames, [seconds, []]);
    await page.evaluate(finishDrawing);
    const cost = ((await processorMilliseconds()) - before) / frames;
    return { cost, view: await page.evaluate(() => window.lampwalk?.view()) };
  });
}

export async function benchQualities(site, rows) {
  const control = await hold(CONTROL, [], SECONDS.low);
  console.log(`Control: ${control.cost.toFixed(1)} ms of CPU a frame`);
  for (const { name, link, lines = [], targets } of VIEWS) {
    for (const [quality, target] of Object.entries(targets)) {
      if (!rows.test(`${name}, ${quality}`)) continue;
      const { cost, view } = await hold(`${site}?${link}&quality=${quality}`, lines, SECONDS[quality]);
      console.log(
        `${name}, ${quality}: ${(cost / control.cost).toFixed(1)}x the control (target ${target}), ${view.calls} calls,`,
        `${view.triangles} triangles, ${view.leftOut} left out`,
      );
    }
  }
}

/** The median of a few cold starts, in seconds. */
async function firstFrameOf(link) {
  const start = async (page) => {
    await page.goto(link, { waitUntil: "domcontentloaded" });
    return page.evaluate(finishDrawing);
  };
  const times = [];
  while (times.length < STARTS) times.push(await inFreshBrowser(start));
  return percentile(times, 0.5) / 1000;
}

export async function benchStart(site, rows) {
  const control = await firstFrameOf(CONTROL);
  console.log(`Control: first frame at ${control.toFixed(2)} s`);
  for (const { link } of VIEWS.filter(({ link }) => rows.test(link))) {
    const late = (await firstFrameOf(`${site}?${link}&quality=low`)) - control;
    console.log(`${link}: first frame ${late.toFixed(2)} s after the control's (target 1.5)`);
  }
}
