// The page's rows of docs/performance.md, measured on the built site with software rendering.
// node scripts/bench/page.mjs [frames] [qualities] [start] [script] [download] [memory] [editor] [--only PATTERN]
import { parseArgs } from "node:util";
import { serve } from "../serve.mjs";
import { benchDownload } from "./download.mjs";
import { benchEditor } from "./editor.mjs";
import { benchFrames, benchScript } from "./frames.mjs";
import { benchMemory } from "./memory.mjs";
import { benchQualities, benchStart } from "./qualities.mjs";

const BENCHES = {
  frames: benchFrames,
  qualities: benchQualities,
  start: benchStart,
  script: benchScript,
  download: benchDownload,
  memory: benchMemory,
  editor: benchEditor,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" } },
});
const names = positionals.length > 0 ? positionals : Object.keys(BENCHES);
/** Chooses among the rows of `qualities`, `start` and `script`. */
const rows = new RegExp(values.only, "i");
const unknown = names.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from ${Object.keys(BENCHES).join(", ")}.`);
  process.exit(2);
}

const { address, stop } = await serve();
try {
  for (const name of names) await BENCHES[name](address, rows);
} finally {
  stop();
}
