import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";

/** Gives a way to run a script in a copy of the project, on a Node that claims a version, with a mock npm. */
function project() {
  const root = mkdtempSync(join(tmpdir(), "install-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync("scripts", join(root, "scripts"), { recursive: true });
  writeFileSync(join(root, "package-lock.json"), "{}");
  mkdirSync(join(root, "bin"));
  writeFileSync(join(root, "bin", "npm"), '#!/bin/sh\nmkdir -p node_modules\necho "npm $1"\n', {
    mode: 0o755,
  });
  const env = { ...process.env, PATH: `${join(root, "bin")}${delimiter}${process.env.PATH}` };
  return (version, script = "install.mjs") => {
    const claim = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
    const call = ["--import", claim, `scripts/${script}`];
    return spawnSync(process.execPath, call, { cwd: root, env, encoding: "utf8" });
  };
}

describe.skipIf(process.platform === "win32")("installing", () => {
  it.each([
    ["20.18.3", "install.mjs"],
    ["21.7.3", "install.mjs"],
    ["22.11.0", "install.mjs"],
    ["18.20.0", "test.mjs"],
  ])("is refused plainly on Node %s by %s, before npm is called", (version, script) => {
    const { status, stdout, stderr } = project()(version, script);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(`cannot be built on Node ${version}. It needs Node 22.12`);
  });

  it("is done once for each change of Node", () => {
    const install = project();
    const calls = ["20.19.0", "20.19.0", "22.12.0", "24.0.0"].map((version) => install(version).stdout);
    expect(calls).toEqual(["npm ci\n", "", "npm ci\n", "npm ci\n"]);
  });
});
