// Finds a Chromium for the browser tests and the gallery, installing one if there is none.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Chromium without its windows, which opens a page for less. Debian's package has the same name. */
export const HEADLESS_SHELL = "chromium-headless-shell";
const PROGRAM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** Software rendering gives the same picture with or without a GPU. */
export const CHROMIUM_FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

async function findInstalled(preferred) {
  const { chromium } = await import("@playwright/test");
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = [preferred, ...PROGRAM_NAMES].flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

function succeeds(command) {
  return spawnSync(command, { stdio: "inherit", shell: true, timeout: 600_000 }).status === 0;
}

export async function provideChromium(preferred = "chromium") {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
  }
  const installed = await findInstalled(preferred);
  if (installed) return installed;

  if (!succeeds("npx playwright install --no-shell chromium") && process.getuid?.() === 0) {
    succeeds(`apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y ${preferred}`);
  }
  const fresh = await findInstalled(preferred);
  if (fresh) return fresh;
  throw new Error("No browser was found. Install Chromium or Chrome, or set CHROME_PATH to one.");
}
