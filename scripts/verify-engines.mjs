// Verifies replays in V8, SpiderMonkey and JavaScriptCore: those named, or else those that each release pinned.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { bundle } from "./bundle.mjs";

const FIXTURES = ["tests/fixtures/version-1", "tests/fixtures/release-2"];
const ENGINES = [
  { name: "V8", program: process.execPath },
  {
    name: "SpiderMonkey",
    program: process.env.SPIDERMONKEY ?? "js102",
    remedy: "Install libmozjs-102-dev, or set SPIDERMONKEY.",
  },
  { name: "JavaScriptCore", program: process.env.BUN ?? "bun", remedy: "Install bun, or set BUN." },
];

// SpiderMonkey 102 is older than these methods, which every current browser has.
const ARRAY_METHODS = `
const methods = {
  toReversed() { return [...this].reverse(); },
  toSorted(compare) { return [...this].sort(compare); },
  findLast(test) { return this[this.findLastIndex(test)]; },
  findLastIndex(test) { return this.map((one, index) => Boolean(test(one, index))).lastIndexOf(true); },
};
for (const [name, value] of Object.entries(methods)) {
  if (!Array.prototype[name]) Object.defineProperty(Array.prototype, name, { value, writable: true });
}`;

const replaysIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".replay"))
    .map((name) => join(folder, name));
const paths = process.argv.length > 2 ? process.argv.slice(2) : FIXTURES.flatMap(replaysIn);
const replays = paths.map((path) => [basename(path), readFileSync(path, "utf8")]);
const script = `${ARRAY_METHODS}
${await bundle("src/game/replay.ts")}
for (const [name, text] of ${JSON.stringify(replays)}) {
  const { commands, finalHash } = bundled.openReplay(text);
  console.log("  " + finalHash + "  " + name + ", " + commands.length + " turns");
}`;

const folder = mkdtempSync(join(tmpdir(), "lampwalk-"));
const file = join(folder, "verify.js");
writeFileSync(file, script);
for (const { name, program, remedy } of ENGINES) {
  console.log(name);
  const { status, error } = spawnSync(program, [file], { stdio: "inherit" });
  if (error) console.error(`  ${program} could not be run. ${remedy}`);
  if (status !== 0) process.exitCode = 1;
}
rmSync(folder, { recursive: true });
