import { chmodSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { webApp } from "./scripts/build/web-app.ts";

export default defineConfig({
  base: "./",
  publicDir: "assets/public",
  plugins: process.env.VITEST ? [] : webApp(),
  builder: {},
  // The site and the program each carry the licences of the packages bundled into them.
  build: { outDir: "dist/site", license: { fileName: "licences.txt" } },
  environments: {
    client: { build: { target: "es2022", chunkSizeWarningLimit: 900 } },
    ssr: {
      // The program is one self-contained file, so an installed package needs no dependencies.
      resolve: { noExternal: process.env.VITEST ? [] : true },
      build: {
        outDir: "dist/cli",
        target: "node20",
        copyPublicDir: false,
        rolldownOptions: {
          input: { lampwalk: "src/cli/main.ts" },
          // npm marks it executable only when it links it, and every build writes it afresh.
          plugins: [{ name: "executable", writeBundle: ({ dir }) => chmodSync(`${dir}/lampwalk.js`, 0o755) }],
        },
      },
    },
  },
  test: { include: ["tests/**/*.test.{ts,tsx}"], testTimeout: 120_000, maxWorkers: "100%", isolate: false },
});
