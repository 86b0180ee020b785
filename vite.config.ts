import { execSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { builtLevels } from "./scripts/build/built-levels.ts";
import { PARTS } from "./scripts/build/parts.ts";
import { publishedEnvironment, publishedTemplate } from "./scripts/build/published-template.ts";
import { shaderText } from "./scripts/build/shader-text.ts";
import { webApp } from "./scripts/build/web-app.ts";

function writeDeclarations(): void {
  execSync("npx tsc -p tsconfig.library.json", { stdio: "inherit" });
}

/** The sweeps over many seeds, sizes or inputs, and the tests that start other programs. `test:quick` leaves them out. */
const SLOW_TESTS = [
  "tests/{scripts,view}/**",
  "tests/body/{bot,rerun,written-worlds}.*",
  "tests/cli/{program,publish}.*",
  "tests/formats/{course-mess,files,shared-worlds,writing}.*",
  "tests/game/{fixtures,game,release-2,replay,round-trip,save,travel}.*",
  "tests/maze/{layout,solver,solver-sizes,unlosable}.*",
  "tests/maze/puzzles/**",
  "tests/plan/{country,indoors,paper,props,wings}.*",
  "tests/rules/missing-parts.*",
  "tests/storage/{model,runs}.*",
  "tests/ui/stepping.*",
  "tests/*/robustness.*",
];

export default defineConfig(({ mode }) => ({
  base: "./",
  publicDir: "assets/public",
  plugins: [builtLevels, process.env.VITEST ? [] : [shaderText, webApp(), publishedTemplate()]],
  // From its separate modules, more of three.js can be left out than from its one built file.
  resolve: { alias: process.env.VITEST ? [] : [{ find: /^three$/, replacement: "three/src/Three.js" }] },
  builder: {},
  // The site, the program and the library each carry the licences of the packages bundled into them.
  build: { outDir: "dist/site", license: { fileName: "licences.txt" } },
  environments: {
    client: {
      build: {
        target: "es2022",
        modulePreload: { polyfill: false },
        chunkSizeWarningLimit: 1100,
        rolldownOptions: { output: { codeSplitting: { groups: PARTS } } },
      },
    },
    published: publishedEnvironment,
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
    library: {
      // As for a browser, so that the one file runs there and in Node alike.
      consumer: "client",
      build: {
        outDir: "dist/library",
        target: "es2022",
        minify: false,
        copyPublicDir: false,
        lib: { entry: "src/library/index.ts", formats: ["es"], fileName: "lampwalk" },
        rolldownOptions: {
          plugins: [{ name: "declarations", writeBundle: writeDeclarations }],
          checks: { bundlerTimings: false },
        },
      },
    },
  },
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    exclude: mode === "quick" ? SLOW_TESTS : [],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    isolate: false,
  },
}));
