// Runs every test from a fresh clone: install, build, the unit tests, then those in a browser.
import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import "./install.mjs";

const { values } = parseArgs({ options: { long: { type: "boolean" } } });
if (values.long) process.env.LAMPWALK_TESTS = "long";

const passes = (command) => spawnSync(command, { stdio: "inherit", shell: true }).status === 0;

if (!passes("npm run --silent build -- --logLevel warn")) process.exit(1);
const unit = passes("npx vitest run");
// One browser cannot keep two cores busy.
const browser = passes("npx playwright test --workers 2");
console.log(`Unit tests ${unit ? "passed" : "FAILED"}. Browser tests ${browser ? "passed" : "FAILED"}.`);
process.exit(unit && browser ? 0 : 1);
