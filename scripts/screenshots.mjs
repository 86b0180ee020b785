// Renders the gallery: the scenes, and then the built page's screens and real play, unless the pattern rules them out.
// node scripts/screenshots.mjs [pattern] [--quality low,high] [--size 1280x720] [--world folder] [--out gallery]
// With --sheet NAME it makes a contact sheet of that world's rooms instead, or of those whose ids match the pattern.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { CHROMIUM_FLAGS, provideChromium } from "./chromium.mjs";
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

async function shootScenes(page, address) {
  await page.goto(address);
  const shots = await page.evaluate((worlds) => window.gallery.listShots(worlds), writtenWorlds());
  for (const quality of options.quality.split(",")) {
    const isSheet = options.sheet.length > 0;
    for (const shot of isSheet ? options.sheet : shots.filter((name) => wanted.test(name))) {
      const { picture, calls, triangles, leftOut } = await page.evaluate(
        ([job, ...request]) => window.gallery[job](...request),
        [...(isSheet ? ["contactSheet", shot, wanted.source] : ["shoot", shot]), quality, width, height],
      );
      const file = join(options.out, `${shot.replace(/\W/g, "-")}-${quality}.jpg`);
      writeFileSync(file, Buffer.from(picture.split(",")[1], "base64"));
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

const site = {
  configFile: false,
  logLevel: "warn",
  root: inProject("scripts/gallery"),
  build: {
    outDir: mkdtempSync(join(tmpdir(), "lampwalk-gallery-")),
    emptyOutDir: true,
    chunkSizeWarningLimit: 3000,
  },
  preview: { host: "127.0.0.1", port: 0 },
};
mkdirSync(options.out, { recursive: true });
await build(site);
const server = await preview(site);
const browser = await chromium.launch({ executablePath: await provideChromium(), args: CHROMIUM_FLAGS });
try {
  const page = await browser.newPage({ viewport: { width, height } });
  const complain = (text) => {
    console.error(text);
    process.exitCode = 1;
  };
  page.on("pageerror", (error) => complain(error.stack));
  page.on("console", (message) => ["warning", "error"].includes(message.type()) && complain(message.text()));
  await shootScenes(page, server.resolvedUrls.local[0]);
  await page.close();
  if (includes("screen") || includes("play")) {
    const { address, stop } = await serve();
    await shootPage(browser, address).finally(stop);
  }
} finally {
  await browser.close();
  await server.close();
  rmSync(site.build.outDir, { recursive: true });
}
