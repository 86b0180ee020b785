// Installs the locked dependencies, unless this very lock file is already installed for this very Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

// On any other Node, npm leaves out vite's native parts without failing, and vite dies with a stack trace.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Lampwalk cannot be built on Node ${process.versions.node}. It needs Node 22.12 or newer, or Node 20 from 20.19.\n` +
      "Install one from https://nodejs.org, and run this again.",
  );
  process.exit(1);
}

const root = new URL("..", import.meta.url);
const stamp = new URL("node_modules/.installed-lock", root);
// Which optional packages npm installs depends on the Node that runs it.
const wanted = createHash("sha256")
  .update(readFileSync(new URL("package-lock.json", root)))
  .update(`${process.versions.node} ${process.platform} ${process.arch}`)
  .digest("hex");

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
  console.error("Installing dependencies…");
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts", {
    cwd: root,
    stdio: "inherit",
    shell: true,
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted);
}
