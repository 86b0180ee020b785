import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { sweep } from "../long.ts";

const scratch = mkdtempSync(join(tmpdir(), "package-"));
// The package is built as a user's npm would build it, not as a test run does.
const { VITEST, NODE_ENV, ...inherited } = process.env;
// An audit only waits on the registry, once here and again in the clone that npm builds.
const env = { ...inherited, npm_config_audit: "false", npm_config_update_notifier: "false" };
const run = (command, cwd, input = "") =>
  execSync(command, { cwd, env, input, encoding: "utf8", stdio: "pipe" });

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const SOURCES = {
  // `npm test` has just built dist/, and building it again would pull it from under the other tests.
  "a tarball": () =>
    join(
      scratch,
      run(`npm pack --ignore-scripts --silent --pack-destination "${scratch}"`).trim().split("\n").at(-1),
    ),
  "a git URL": () => `git+${pathToFileURL(process.cwd())}`,
};

const [, BOT] = /```js\n(.*?)```/s.exec(readFileSync("docs/library.md", "utf8"));
const CONSUMER = `
import { InputError, loadSave, newMaze, openWorld, shippedLevel, type Status, verifyReplay } from "lampwalk";
const game = newMaze({ seed: "amber-fox", size: "7x7", floors: 2 });
const status: Status = loadSave(game.save()).send("go north");
export const facts: [readonly string[], number] = [status.exits, verifyReplay(game.replay()).turns];
export const lines = (error: InputError): number[] => error.problems.map(({ line }) => line);
// @ts-expect-error The state is read-only.
openWorld(shippedLevel("cavern")).state.room.id = "treasury";
`;

// From git, it is installed and built all over again.
describe.each(sweep(["a tarball"], Object.keys(SOURCES)))(
  "installed from %s in an empty folder",
  (source) => {
    const folder = join(scratch, source.replaceAll(" ", "-"));
    const write = (name, text) => writeFileSync(join(folder, name), text);

    beforeAll(() => {
      mkdirSync(folder);
      run(`npm install --prefer-offline --prefix . "${SOURCES[source]()}"`, folder);
    }, 600_000);

    it("plays and serves", async () => {
      const walkthrough = run("npx lampwalk solve --level lancaster", folder);
      const statuses = run("npx lampwalk play --level lancaster --json", folder, walkthrough)
        .trim()
        .split("\n");
      expect(JSON.parse(statuses.at(-1)).ending).toBe("won");

      const server = spawn(process.execPath, ["node_modules/.bin/lampwalk", "--port", "0"], { cwd: folder });
      try {
        const [address] = /http:\S+/.exec(String(await once(server.stdout, "data")));
        const page = await (await fetch(address)).text();
        const [, script] = /type="module"[^>]* src="([^"]+)"/.exec(page);
        expect((await fetch(new URL(script, address))).status).toBe(200);
        expect((await fetch(new URL("package.json", address))).status).toBe(404);
      } finally {
        server.kill();
      }
    });

    it("runs the bot of docs/library.md", () => {
      write("bot.mjs", BOT);
      expect(run("node bot.mjs", folder)).toMatch(/^The bot won with \d+ of \d+ points/);
    });

    it("has declarations that need no other package, and neither the DOM's nor Node's types", () => {
      write("consumer.mts", CONSUMER);
      const compilerOptions = { strict: true, noEmit: true, module: "nodenext", lib: ["es2022"], types: [] };
      write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["consumer.mts"] }));
      expect(run(`npx tsc -p "${folder}"`)).toBe("");
    });

    it("is bundled for a browser without the levels that are not asked for", async () => {
      write(
        "page.js",
        'import { newMaze } from "lampwalk"; report(newMaze({ seed: "a" }).send("wait").turn);',
      );
      const lib = { entry: "page.js", formats: ["iife"], name: "page" };
      const [{ output }] = await build({ root: folder, logLevel: "silent", build: { write: false, lib } });
      const turns = [];
      // Of a browser's globals, only those that a worker has too.
      runInNewContext(output[0].code, {
        report: (turn) => turns.push(turn),
        TextDecoder,
        TextEncoder,
        TransformStream,
        atob,
      });
      expect(turns).toEqual([1]);
      expect(output[0].code).not.toMatch(/levels\/lancaster|WebGLRenderer/);
    });
  },
);
