import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { CHROMIUM_FLAGS, provideChromium } from "../chromium.mjs";

function complain(text) {
  console.error(text);
  process.exitCode = 1;
}

/** Builds the gallery's page and opens it for `use(page, browser)`. A warning in its console fails the run. */
export async function withGallery(use) {
  const site = {
    configFile: false,
    logLevel: "warn",
    root: fileURLToPath(new URL(".", import.meta.url)),
    build: {
      outDir: mkdtempSync(join(tmpdir(), "lampwalk-gallery-")),
      emptyOutDir: true,
      chunkSizeWarningLimit: 3000,
    },
    preview: { host: "127.0.0.1", port: 0 },
  };
  await build(site);
  const server = await preview(site);
  const browser = await chromium.launch({ executablePath: await provideChromium(), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage();
    page.on("pageerror", (error) => complain(error.stack));
    page.on(
      "console",
      (message) => ["warning", "error"].includes(message.type()) && complain(message.text()),
    );
    await page.goto(server.resolvedUrls.local[0]);
    await use(page, browser);
  } finally {
    await browser.close();
    await server.close();
    rmSync(site.build.outDir, { recursive: true });
  }
}

export function bytesOf(dataUrl) {
  return Buffer.from(dataUrl.split(",")[1], "base64");
}
