// Starts the built program's server on a free port, for the gallery, the benchmarks and the browser tests.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL(`../${process.env.LAMPWALK_DIST ?? "dist"}`, import.meta.url));
export const PROGRAM = `${DIST}/cli/lampwalk.js`;

export function serve(...args) {
  return startServing("serve", ...args);
}

/** `command` is one that prints an address. */
export async function startServing(command, ...args) {
  const port = args.includes("--port") ? [] : ["--port", "0"];
  const server = spawn(process.execPath, [PROGRAM, command, ...port, ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [printed] = await once(server.stdout, "data");
  return { address: /http:\S+/.exec(String(printed))[0], stop: () => server.kill() };
}
