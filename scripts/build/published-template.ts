// Builds the page a second time, as the one file that `lampwalk publish` puts a world into.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { EnvironmentOptions, Plugin } from "vite";
import { TEMPLATE_FILE, WORLD_SLOT } from "../../src/formats/published-page.ts";

const ENVIRONMENT = "published";
const LICENCES = "published-licences.txt";
const WORKER = /new Worker\(\s*new URL\((".+?"), import\.meta\.url\),\s*\{\s*type: "module",?\s*\},?\s*\)/g;

/** The program is packed, since it would not fit in 3 MB as it is. */
const LOADER = `
fetch("data:;base64," + document.getElementById("program").text)
  .then(({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).text())
  .then((program) => import(URL.createObjectURL(new Blob([program], { type: "text/javascript" }))));
`;

export const publishedEnvironment: EnvironmentOptions = {
  consumer: "client",
  define: { "import.meta.env.PUBLISHED": "true" },
  build: {
    target: "es2022",
    // It is built after the site, and joins it there.
    emptyOutDir: false,
    copyPublicDir: false,
    assetsInlineLimit: Number.POSITIVE_INFINITY,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    license: { fileName: LICENCES },
    rolldownOptions: { input: "src/browser/main.ts", output: { codeSplitting: false } },
  },
};

/** A page on a disk may not start a worker from a file beside it, so each is carried in the program. */
const inlineWorkers: Plugin = {
  name: "inline-workers",
  enforce: "pre",
  transform: {
    filter: { id: /\/src\/.*\.tsx?$/, code: "new Worker(" },
    handler(code) {
      const imports: string[] = [];
      const inlined = code.replace(WORKER, (_, path: string) => {
        const name = `InlineWorker${imports.length}`;
        imports.push(`import ${name} from ${JSON.stringify(`${JSON.parse(path)}?worker&inline`)};`);
        return `new ${name}()`;
      });
      return `${imports.join("")}${inlined}`;
    },
  },
};

function allowed(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

function pageOf(program: string, ownStyles: string, licences: string): string {
  const styles = readFileSync("assets/page.css", "utf8") + ownStyles;
  const check = readFileSync("assets/public/check-browser.js", "utf8");
  // Nothing may come from a network, or go to one.
  const policy = [
    "default-src data: blob:",
    `script-src ${allowed(check)} ${allowed(LOADER)} blob:`,
    `style-src ${allowed(styles)}`,
    "object-src 'none'; base-uri 'none'; form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
${WORLD_SLOT}
<link rel="icon" href="data:image/svg+xml;base64,${readFileSync("assets/icon.svg", "base64")}">
<style>${styles}</style>
</head>
<body>
<script>${check}</script>
<canvas id="view"></canvas>
<div id="interface"></div>
<noscript>This game needs JavaScript.</noscript>
<script type="application/octet-stream" id="program">${gzipSync(program).toString("base64")}</script>
<script>${LOADER}</script>
<script type="text/plain" id="licences">
${readFileSync("LICENSE", "utf8")}
${licences}
</script>
</body>
</html>
`;
}

const onePage: Plugin = {
  name: "one-page",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const take = (ending: string): string => {
        const file = Object.values(bundle).find(({ fileName }) => fileName.endsWith(ending));
        if (!file) return this.error(`The published page lacks its ${ending} file.`);
        delete bundle[file.fileName];
        return file.type === "chunk" ? file.code : String(file.source);
      };
      const source = pageOf(take(".js"), take(".css"), take(LICENCES));
      const strays = Object.keys(bundle);
      if (strays.length > 0)
        this.error(`A published page is one file, and cannot reach ${strays.join(", ")}.`);
      this.emitFile({ type: "asset", fileName: TEMPLATE_FILE, source });
    },
  },
};

export function publishedTemplate(): Plugin[] {
  return [inlineWorkers, onePage].map((plugin) => ({
    ...plugin,
    applyToEnvironment: ({ name }) => name === ENVIRONMENT,
  }));
}
