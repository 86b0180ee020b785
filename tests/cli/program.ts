import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createBuilder } from "vite";

export const PAGE = "<!doctype html><title>Lampwalk</title>";

/** Builds the program into a fresh folder, beside a site of two files, so that no test depends on dist/. */
export async function buildProgram(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "lampwalk-"));
  const ssr = { resolve: { noExternal: true as const }, build: { outDir: join(folder, "cli") } };
  const builder = await createBuilder({ logLevel: "error", environments: { ssr } });
  await builder.build(builder.environments.ssr);
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  mkdirSync(join(folder, "site"));
  writeFileSync(join(folder, "site", "index.html"), PAGE);
  writeFileSync(join(folder, "site", "game.js"), "export {};");
  return folder;
}

/** `call` is split at its spaces, unless it is a list. The folder that it runs in is its home too. */
export function start(folder: string, call: string | string[], cwd = folder) {
  const args = Array.isArray(call) ? call : call.split(" ").filter((word) => word !== "");
  const env = { ...process.env, HOME: cwd, USERPROFILE: cwd };
  const child = spawn(process.execPath, [join(folder, "cli", "lampwalk.js"), ...args], { cwd, env });
  const printed = { out: "", err: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => {
    printed.out += text;
  });
  child.stderr.setEncoding("utf8").on("data", (text) => {
    printed.err += text;
  });
  // A program that has finished need not read the rest of its input.
  child.stdin.on("error", () => undefined);
  const finished = once(child, "close").then(([status]) => ({ status, ...printed }));
  return { child, printed, finished };
}

export function run(folder: string, call: string | string[], input = "", cwd = folder) {
  const { child, finished } = start(folder, call, cwd);
  child.stdin.end(input);
  return finished;
}
