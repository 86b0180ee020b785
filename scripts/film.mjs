// Films a few moves of real play, for the top of the README. It needs libwebp's img2webp, and a build.
// node scripts/film.mjs [docs/pictures/play.webp]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inFreshBrowser } from "./bench/visit.mjs";
import { develop, holdPage } from "./gallery/play.mjs";
import { serve } from "./serve.mjs";

const LINK = "seed=copper-heron&gen=2&quality=high";
const FRAMES_A_SECOND = 10;
/** Each is a line, and how many seconds of what follows it are filmed. */
const TAKES = [
  ["go north", 1.8],
  ["turn mirror", 1.6],
  ["go west", 2],
];

const folder = mkdtempSync(join(tmpdir(), "lampwalk-film-"));
const { address, stop } = await serve();
const frames = [];
try {
  await inFreshBrowser(async (blank) => {
    const window = {
      viewport: { width: 1280, height: 720 },
      deviceScaleFactor: 0.6,
      serviceWorkers: "block",
    };
    const page = await blank.context().browser().newPage(window);
    await page.addInitScript(holdPage);
    await page.goto(`${address}?${LINK}`);
    await page.evaluate(() => window.lampwalk.complete);
    for (const [line, seconds] of TAKES) {
      await page.evaluate(develop);
      await page.evaluate((typed) => window.lampwalk.send(typed), line);
      for (let frame = 0; frame < seconds * FRAMES_A_SECOND; frame++) {
        await page.evaluate((step) => {
          window.isDrawing = true;
          window.lampwalk.advance(step);
          window.isDrawing = false;
        }, 1 / FRAMES_A_SECOND);
        frames.push(join(folder, `${frames.length}.png`));
        await page.screenshot({ path: frames.at(-1), animations: "disabled", timeout: 0 });
      }
    }
  });
  const settings = ["-lossy", "-q", "35", "-m", "6", "-d", String(1000 / FRAMES_A_SECOND)];
  execFileSync("img2webp", [...settings, ...frames, "-o", process.argv[2] ?? "docs/pictures/play.webp"]);
} finally {
  stop();
  rmSync(folder, { recursive: true });
}
