// What the page holds on to over a long walk and over many mazes, and how it bears the building of a vast one.
import { finishDrawing, hurry, silenceGl, watchProgress } from "./in-page.mjs";
import { inFreshBrowser, routeThrough } from "./visit.mjs";

const [SEED, SIZE, ROOMS] = ["amber-fox", "1000x1000", 10_000];
const MAZES = 30;
const STAGES = 5;

async function holdings(page) {
  const devtools = await page.context().newCDPSession(page);
  // Array buffers are given back a collection later than their owners.
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  const { geometries, textures, programs } = await page.evaluate(() => window.lampwalk.view());
  const [heap, buffers] = [usedSize, backingStorageSize].map((bytes) => (bytes / 1e6).toFixed(1));
  return `heap ${heap} MB, buffers ${buffers} MB, ${nodes} nodes, ${geometries} meshes, ${textures} textures, ${programs} programs`;
}

async function open(page, link) {
  await page.goto(link);
  await page.evaluate(finishDrawing);
  await page.evaluate(silenceGl);
}

async function walkFar(page, site) {
  const lines = routeThrough(SEED, SIZE, ROOMS);
  await page.addInitScript(watchProgress);
  await open(page, `${site}?seed=${SEED}&size=${SIZE}&gen=1`);
  const [steps, longest] = await page.evaluate(() => [
    building.shares.size,
    Math.round(building.longestTask),
  ]);
  console.log(`Building ${SIZE}: ${steps} steps of progress shown, the longest ${longest} ms`);
  console.log(`Walking ${ROOMS} rooms of it:`);
  const stride = Math.ceil(lines.length / STAGES);
  for (let done = 0; done < lines.length; done += stride) {
    await page.evaluate(hurry, lines.slice(done, done + stride));
    const { turn } = await page.evaluate(() => window.lampwalk.status());
    console.log(`  turn ${turn}: ${await holdings(page)}`);
  }
}

async function startMany(page, site) {
  await open(page, `${site}?seed=${SEED}&gen=1`);
  console.log("Starting new mazes:");
  for (let maze = 1; maze <= 2 * MAZES; maze++) {
    const address = page.url();
    await page.keyboard.press("Escape");
    for (const name of ["New game", "New maze", "Begin"]) await page.getByRole("button", { name }).click();
    await page.waitForFunction((before) => location.href !== before, address);
    await page.evaluate(() => {
      for (let frame = 0; frame < 60; frame++) window.lampwalk.advance(0.1);
    });
    if (maze % 10 === 0) console.log(`  maze ${maze}: ${await holdings(page)}`);
  }
}

export async function benchMemory(site) {
  await inFreshBrowser((page) => walkFar(page, site));
  await inFreshBrowser((page) => startMany(page, site));
}
