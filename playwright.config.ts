import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, HEADLESS_SHELL, provideChromium } from "./scripts/chromium.mjs";
import { sweep } from "./tests/long.ts";

/** A test's page is closed before V8's slowest compiler has paid for itself. */
const SCRIPT_FLAGS = sweep(["--js-flags=--no-turbofan"], []);

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  timeout: 300_000,
  expect: { timeout: 30_000 },
  workers: 1,
  reporter: "list",
  use: {
    viewport: { width: 640, height: 400 },
    launchOptions: {
      executablePath: await provideChromium(HEADLESS_SHELL),
      // With a GPU that is only software, text and boxes are quicker painted without it.
      args: [...CHROMIUM_FLAGS, "--disable-gpu-rasterization", ...SCRIPT_FLAGS],
    },
  },
});
