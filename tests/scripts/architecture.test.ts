import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { beforeAll, expect, it } from "vitest";

const IMPORT = "noRestrictedImports";
const GLOBAL = "noRestrictedGlobals";
const PROPERTY = "noJsRestrictedProperties";
const CYCLE = "noImportCycles";

/** Each is a file of src/, its code, and the rules of architecture.jsonc that it breaks. */
const FILES = [
  ["rules/down.ts", 'export * from "../world/room.ts";', []],
  ["rules/actions/own.ts", 'export * from "../state.ts"; export * from "seedrandom/lib/alea.js";', []],
  ["maze/themes/own.ts", 'export * from "./library/rooms.ts";', []],
  ["cli/node.ts", 'export * from "node:fs/promises"; export * from "../library/index.ts";', []],
  ["session/body.ts", 'export * from "../body/avatar.ts"; export * from "@preact/signals";', []],
  ["ui/hud/session.tsx", 'export * from "../../session/session.ts";', []],
  ["plan/round.ts", "export const turn = Math.sin(1);", []],
  ["maze/exact.ts", "export const side = Math.floor(Math.sqrt(2));", []],
  ["view/clock.ts", "export const now = Date.now() + Math.random();", []],

  ["world/up.ts", 'export * from "../rules/state.ts";', [IMPORT]],
  ["world/type.ts", 'import type {\n  State,\n} from "../rules/state.ts";\nexport type S = State;', [IMPORT]],
  ["maze/themes/deep/across.ts", 'export * from "../../../language/grammar/game.ts";', [IMPORT]],
  ["game/lazy.ts", 'export const three = await import("three");', [IMPORT]],
  ["formats/scoped.ts", 'export * from "@preact/signals";', [IMPORT]],
  ["library/node.ts", 'export * from "node:fs";', [IMPORT]],
  ["session/ui.ts", 'export * from "../ui/app.tsx";', [IMPORT]],
  ["browser/cli.ts", 'export * from "../cli/main.ts";', [IMPORT]],
  ["misc/stray.ts", 'export * from "../world/room.ts";', [IMPORT]],

  ["game/clock.ts", "export const now = new Date();", [GLOBAL]],
  ["rules/timer.ts", "export const now = performance.now();", [GLOBAL]],
  ["plan/chance.ts", "export const roll = Math.random();", [PROPERTY]],
  ["rules/chance.ts", "export const { random } = Math;", [PROPERTY]],
  ["maze/inexact.ts", "export const turn = Math.sin(1);", [PROPERTY]],

  ["plan/hen.ts", 'import { egg } from "./egg.ts"; export const hen = () => egg;', [CYCLE]],
  ["plan/egg.ts", 'import { hen } from "./hen.ts"; export const egg = () => hen;', [CYCLE]],
  ["ui/hen.ts", 'import type { Egg } from "./egg.ts"; export type Hen = Egg[];', [CYCLE]],
  ["ui/egg.ts", 'import type { Hen } from "./hen.ts"; export type Egg = Hen[];', [CYCLE]],
  ["browser/hen.ts", 'import type { Egg } from "./egg.ts"; export type Hen = Egg[];', [CYCLE]],
  ["browser/egg.ts", 'import type { Hen } from "./hen.ts"; export type Egg = Hen[];', [CYCLE]],
];

let breaches = [];
beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), "architecture-"));
  const { vcs: _, ...settings } = JSON.parse(readFileSync("biome.json", "utf8"));
  writeFileSync(join(root, "biome.json"), JSON.stringify(settings));
  cpSync("architecture.jsonc", join(root, "architecture.jsonc"));
  for (const [file, code] of FILES) {
    mkdirSync(dirname(join(root, "src", file)), { recursive: true });
    writeFileSync(join(root, "src", file), code);
  }
  const lint = [resolve("node_modules/@biomejs/biome/bin/biome"), "lint", "--reporter=github", "src"];
  const { stdout } = spawnSync(process.execPath, lint, { cwd: root, encoding: "utf8" });
  rmSync(root, { recursive: true });
  breaches = [...stdout.matchAll(/^::error title=lint\/\w+\/(\w+),file=[^,]*?src\/([^,]+)/gm)];
});

it.each(FILES)("lints %s, which holds %j, as breaking %j", (file, _, rules) => {
  expect(breaches.filter((breach) => breach[2] === file).map((breach) => breach[1])).toEqual(rules);
});
