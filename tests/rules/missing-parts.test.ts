import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { beforeAll, expect, it } from "vitest";

/** Each adds one thing to the engine, just after a text that is there, and leaves out all that should go with it. */
const ADDITIONS = [
  ["world/script.ts", "export type Condition =", " | { readonly damp: Ref }"],
  ["world/script.ts", "export type Effect =", " | { readonly drench: Ref }"],
  ["world/machine.ts", "readonly unprompted:", ' "dawn" |'],
  [
    "rules/actions/company.ts",
    "export const COMPANY = {",
    "hop: action({ slots: [], checks: [], apply() {} }),",
  ],
  ["rules/actions/looking.ts", 'mustReact("nothing-found")', ', mustReact("too-dusty")'],
  ["rules/actions/moving.ts", 'slots: ["way"],', 'event: { type: "went", fields: [] },'],
  [
    "rules/actions/opening.ts",
    "export const OPENING = {",
    "pry: action({ slots: [], checks: [], apply({ stimulus, report }) {} }),",
  ],
];

let errors: string[];

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), "lampwalk-"));
  try {
    for (const name of ["src", "package.json", "tsconfig.json", "tsconfig.engine.json"])
      cpSync(name, join(folder, name), { recursive: true });
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
    for (const [name, anchor, addition] of ADDITIONS) {
      const file = join(folder, "src", name);
      writeFileSync(file, readFileSync(file, "utf8").replace(anchor, anchor + addition));
    }
    const tsc = [resolve("node_modules/typescript/bin/tsc"), "-p", "tsconfig.engine.json"];
    errors = spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" }).stdout.split(/\n(?=\S)/);
  } finally {
    rmSync(folder, { recursive: true });
  }
}, 120_000);

it.each([
  ["a condition's test", "damp", "rules/conditions.ts"],
  ["a condition's builder", "damp", "formats/build/conditions.ts"],
  ["a condition's schema", "damp", "formats/level/script-schema.ts"],
  ["an effect's handler", "drench", "rules/effects.ts"],
  ["an effect's builder", "drench", "formats/build/effects.ts"],
  ["an effect's schema", "drench", "formats/level/script-schema.ts"],
  ["a trigger's traits", "dawn", "rules/triggers.ts"],
  ["a verb's words", "hop", "language/verbs/company.ts"],
  ["the line for a refusal", "too-dusty", "language/verbs/looking.ts"],
  ["the telling of an event", "tell", "language/verbs/moving.ts"],
  ["the trigger of a verb that notifies a machine", "stimulus", "rules/actions/opening.ts"],
  ["the event of a verb that reports one", "report", "rules/actions/opening.ts"],
])("the type checker asks for %s", (_, missing, file) => {
  expect(errors.filter((error) => error.startsWith(`src/${file}`)).join("\n")).toMatch(
    new RegExp(`Property '"?${missing}"?' (is missing|does not exist)`),
  );
});
