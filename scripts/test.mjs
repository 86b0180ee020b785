// Runs every test from a fresh clone: install, build, then the unit tests and those in a browser side by side.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { parseArgs } from "node:util";
import "./install.mjs";
import { HEADLESS_SHELL, provideChromium } from "./chromium.mjs";

const { values } = parseArgs({ options: { long: { type: "boolean" } } });
if (values.long) process.env.LAMPWALK_TESTS = "long";

/** Resolves to whether it passed. A quiet command gives way to the other, and its output is kept until it ends. */
async function passes(command, { quiet = false } = {}) {
  const child = spawn(command, { stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit", shell: true });
  if (quiet) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => output.push(chunk));
  const [status] = await once(child, "close");
  process.stdout.write(Buffer.concat(output));
  return status === 0;
}

async function browserTestsPass() {
  try {
    process.env.CHROME_PATH = await provideChromium(HEADLESS_SHELL);
  } catch (error) {
    console.error(error.message);
    return false;
  }
  return passes("npx playwright test");
}

if (!(await passes("npm run --silent build -- --logLevel warn"))) process.exit(1);
// One browser cannot keep every core busy, and the unit tests take up the slack. They report only their failures and
// their totals, so that a failure of either kind is near the end of the output.
const [unit, browser] = await Promise.all([
  passes("npx vitest run --maxWorkers=50% --reporter=minimal", { quiet: true }),
  browserTestsPass(),
]);
console.log(`Unit tests ${unit ? "passed" : "FAILED"}. Browser tests ${browser ? "passed" : "FAILED"}.`);
process.exit(unit && browser ? 0 : 1);
