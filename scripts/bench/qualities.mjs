// What a frame costs at each quality, with portals in view and out of doors, and how soon the first one comes.
import { CONTROL, summary } from "./frames.mjs";
import { countFrames, finishDrawing } from "./in-page.mjs";
import { inFreshBrowser, percentile } from "./visit.mjs";

/** A slow quality needs longer, for enough frames. Settling lets the workers finish, and the rooms ahead be built. */
const SECONDS = { settling: 16, low: 6, medium: 10, high: 14 };
const ROUNDS = 3;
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

function hold(link, lines, { settling, holding }) {
  return inFreshBrowser(async (page, processorMilliseconds) => {
    await page.goto(link, { waitUntil: "domcontentloaded" });
    await page.evaluate(finishDrawing);
    await page.evaluate(countFrames, [settling, lines]);
    await page.evaluate(finishDrawing);
    const before = await processorMilliseconds();
    const { frames } = await page.evaluate(countFrames, [holding, []]);
    await page.evaluate(finishDrawing);
    const cost = ((await processorMilliseconds()) - before) / frames;
    return { cost, view: await page.evaluate(() => window.lampwalk?.view()) };
  });
}

/** A shared machine changes speed by the minute, so each hold has a control of its own. */
async function againstControl(link, lines, seconds) {
  const control = await hold(CONTROL, [], { settling: 2, holding: 4 });
  const { cost, view } = await hold(link, lines, { settling: SECONDS.settling, holding: seconds });
  return { ratio: cost / control.cost, control: control.cost, view };
}

export async function benchQualities(site, rows) {
  for (const { name, link, lines = [], targets } of VIEWS) {
    for (const [quality, target] of Object.entries(targets)) {
      if (!rows.test(`${name}, ${quality}`)) continue;
      const holds = [];
      while (holds.length < ROUNDS)
        holds.push(await againstControl(`${site}?${link}&quality=${quality}`, lines, SECONDS[quality]));
      const [ratios, controls] = ["ratio", "control"].map((figure) =>
        summary(
          holds.map((one) => one[figure]),
          1,
        ),
      );
      const { calls, triangles, leftOut } = holds[0].view;
      console.log(
        `${name}, ${quality}: ${ratios} times the control's ${controls} ms (target ${target}),`,
        `${calls} calls, ${triangles} triangles, ${leftOut} left out`,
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
  while (times.length < ROUNDS) times.push(await inFreshBrowser(start));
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
