// How soon the first frame comes, and what each one costs after that.
import { execFileSync } from "node:child_process";
import { PROGRAM } from "../serve.mjs";
import { countFrames, drawControl, finishDrawing, silenceGl, stampFrames, stampRunning } from "./in-page.mjs";
import { inFreshBrowser, percentile, routeThrough } from "./visit.mjs";

/** One for each kind of wing, which it starts in at both sizes, so that like is compared with like. */
const SEEDS = ["bench-4", "bench-6", "bench-9", "bench-22", "bench-66"];
const SIZES = ["10x10", "1000x1000"];
const SECONDS = { settling: 3, walking: 10 };
const SCRIPT_FRAMES = 2000;
const ROUTE_ROOMS = 60;

export const CONTROL = `data:text/html,<body><script>(${encodeURIComponent(drawControl)})()</script>`;

function walk(link, lines) {
  return inFreshBrowser(async (page, processorMilliseconds) => {
    await page.goto(link, { waitUntil: "domcontentloaded" });
    const first = await page.evaluate(finishDrawing);
    await page.evaluate(countFrames, [SECONDS.settling, []]);
    await page.evaluate(finishDrawing);
    const before = await processorMilliseconds();
    const { frames, calls } = await page.evaluate(countFrames, [SECONDS.walking, lines]);
    await page.evaluate(finishDrawing);
    return { first, cost: ((await processorMilliseconds()) - before) / frames, calls: calls / frames };
  });
}

export function summary(values, digits) {
  const [least, median, most] = [0, 0.5, 0.999].map((share) => percentile(values, share).toFixed(digits));
  return `${median} (${least} to ${most})`;
}

export async function benchFrames(site) {
  const controls = [];
  const walks = SIZES.map(() => []);
  for (const seed of SEEDS) {
    const control = await walk(CONTROL, []);
    controls.push(control);
    for (const [index, size] of SIZES.entries()) {
      const { first, cost, calls } = await walk(
        `${site}?seed=${seed}&size=${size}&gen=1`,
        routeThrough(seed, size, ROUTE_ROOMS),
      );
      walks[index].push({ late: (first - control.first) / 1000, cost: cost / control.cost, calls });
    }
  }
  const of = (runs, name) => runs.map((run) => run[name]);
  console.log(`Control: first frame at ${summary(of(controls, "first"), 0)} ms`);
  console.log(`  CPU a frame: ${summary(of(controls, "cost"), 1)} ms`);
  for (const [index, runs] of walks.entries()) {
    console.log(
      `${SIZES[index]}: first frame ${summary(of(runs, "late"), 2)} s after the control's (target 1.5)`,
    );
    console.log(`  CPU a frame: ${summary(of(runs, "cost"), 2)} times the control's (target 3.5)`);
    console.log(`  Draw calls a frame: ${summary(of(runs, "calls"), 1)}`);
  }
  const ratio = (name) => {
    const [small, vast] = walks.map((runs) => of(runs, name).reduce((sum, value) => sum + value));
    return (vast / small).toFixed(2);
  };
  console.log(
    `${SIZES[1]} against ${SIZES[0]}: CPU ${ratio("cost")}x, draw calls ${ratio("calls")}x (target 1.15x)`,
  );
}

/** The main thread's processor time in each frame. On the clock it also waits for a core, behind the compositor. */
async function timeScript(page, play) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await play();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const stamps = traceEvents.filter(
    ({ name, args }) => name === "TimeStamp" && args.data.message === "frame",
  );
  if (stamps.length !== 2 * SCRIPT_FRAMES) throw new Error(`The trace has ${stamps.length} stamps.`);
  return Array.from(
    { length: SCRIPT_FRAMES },
    (_, frame) => (stamps[2 * frame + 1].tts - stamps[2 * frame].tts) / 1000,
  );
}

/** The lines of a shipped level's own walkthrough. */
function walkthroughOf(level) {
  return execFileSync(process.execPath, [PROGRAM, "solve", "--level", level], { encoding: "utf8" })
    .trim()
    .split("\n");
}

const SCRIPT_WALKS = [
  ...SIZES.map((size) => ({
    name: size,
    walks: () =>
      SEEDS.map((seed) => [`seed=${seed}&size=${size}&gen=1`, routeThrough(seed, size, ROUTE_ROOMS)]),
  })),
  ...["lancaster", "cavern"].map((name) => ({ name, walks: () => [[`level=${name}`, walkthroughOf(name)]] })),
];

const WAYS_TO_PLAY = {
  "by lampwalk.send": (page, lines) => page.evaluate(stampFrames, [SCRIPT_FRAMES, lines]),
  "by keys": (page) => page.evaluate(stampRunning, SCRIPT_FRAMES),
};

async function timeWalks(site, walks, play) {
  const times = [];
  let turns = 0;
  for (const [link, lines] of walks) {
    await inFreshBrowser(async (page) => {
      await page.goto(`${site}?${link}`);
      await page.evaluate(finishDrawing);
      await page.evaluate(silenceGl);
      await page.evaluate(countFrames, [SECONDS.settling, []]);
      times.push(...(await timeScript(page, () => play(page, lines))));
      turns += await page.evaluate(() => window.lampwalk.status().turn);
    });
  }
  const [median, high, worst] = [0.5, 0.99, 0.99999].map((share) => percentile(times, share).toFixed(1));
  return `median ${median} ms (target 2), 99th percentile ${high} ms (target 8), worst ${worst} ms, in ${turns} turns`;
}

export async function benchScript(site, rows) {
  for (const { name, walks } of SCRIPT_WALKS)
    for (const [way, play] of Object.entries(WAYS_TO_PLAY))
      if (rows.test(`${name}, ${way}`))
        console.log(`${name}, ${way}: script a frame, ${await timeWalks(site, walks(), play)}`);
}
