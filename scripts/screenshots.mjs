// Renders the gallery: the scenes, and then the built page's screens and real play, unless the pattern rules them out.
// node scripts/screenshots.mjs [pattern] [--quality low,high] [--size 1280x720] [--world folder] [--out gallery]
// With --sheet NAME it makes a contact sheet of that world's rooms instead, or of those whose ids match the pattern.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { bytesOf, withGallery } from "./gallery/browser.mjs";
import { galleryGames, shootPlay } from "./gallery/play.mjs";
import { shootScreens } from "./gallery/screens.mjs";
import { PROGRAM, serve } from "./serve.mjs";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quality: { type: "string", default: "low,high" },
    size: { type: "string", default: "1280x720" },
    world: { type: "string", multiple: true, default: [] },
    sheet: { type: "string", multiple: true, default: [] },
    out: { type: "string", default: "gallery" },
  },
});
const wanted = new RegExp(positionals[0] ?? "");
const [width, height] = options.size.split("x").map(Number);

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The shipped levels, Crowther's cave where the shared worlds are to hand, and any that --world names. */
function writtenWorlds() {
  const levels = existsSync(inProject("levels")) ? readdirSync(inProject("levels")) : [];
  const folders = [
    ...levels.map((name) => inProject(`levels/${name}`)),
    inProject("../shared/worlds/numbered/crowther"),
    ...options.world,
  ];
  return folders
    .filter((folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    .map((folder) => ({
      name: basename(folder),
      files: readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ name }) => ({ name, base64: readFileSync(join(folder, name), "base64") })),
    }));
}

async function shootScenes(page) {
  const shots = await page.evaluate((worlds) => window.gallery.listShots(worlds), writtenWorlds());
  for (const quality of options.quality.split(",")) {
    const isSheet = options.sheet.length > 0;
    for (const shot of isSheet ? options.sheet : shots.filter((name) => wanted.test(name))) {
      const { picture, calls, triangles, leftOut } = await page.evaluate(
        ([job, ...request]) => window.gallery[job](...request),
        [...(isSheet ? ["contactSheet", shot, wanted.source] : ["shoot", shot]), quality, width, height],
      );
      const file = join(options.out, `${shot.replace(/\W/g, "-")}-${quality}.jpg`);
      writeFileSync(file, bytesOf(picture));
      console.log(`${file}: ${calls} calls, ${triangles} triangles, ${leftOut} left out`);
    }
  }
}

const includes = (part) =>
  options.sheet.length === 0 && (positionals.length === 0 || wanted.source.includes(part));

async function shootPage(browser, address) {
  const common = { address, out: options.out, wanted };
  if (includes("screen")) await shootScreens(browser, { ...common, program: PROGRAM });
  if (!includes("play")) return;
  const games = galleryGames(PROGRAM);
  for (const quality of options.quality.split(","))
    await shootPlay(browser, { ...common, games, quality, viewport: { width, height } });
}

mkdirSync(options.out, { recursive: true });
await withGallery(async (page, browser) => {
  await shootScenes(page);
  await page.close();
  if (includes("screen") || includes("play")) {
    const { address, stop } = await serve();
    await shootPage(browser, address).finally(stop);
  }
});
