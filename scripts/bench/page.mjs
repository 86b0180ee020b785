// The page's rows of docs/performance.md, measured on the built site with software rendering.
// node scripts/bench/page.mjs [frames] [qualities] [script] [download] [memory]
import { serve } from "../serve.mjs";
import { benchDownload } from "./download.mjs";
import { benchFrames, benchScript } from "./frames.mjs";
import { benchMemory } from "./memory.mjs";
import { benchQualities } from "./qualities.mjs";

const BENCHES = {
  frames: benchFrames,
  qualities: benchQualities,
  script: benchScript,
  download: benchDownload,
  memory: benchMemory,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
const unknown = names.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from ${Object.keys(BENCHES).join(", ")}.`);
  process.exit(2);
}

const { address, stop } = await serve();
try {
  for (const name of names) await BENCHES[name](address);
} finally {
  stop();
}
