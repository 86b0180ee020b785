import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { TEMPLATE_FILE, WORLD_SLOT } from "../../src/formats/published-page.ts";
import { buildProgram, run } from "./program.ts";

const PAGE_WORLD = '<div id="GameData"><room name="Porch">A porch.</room></div>';
const level = (title, smell = "bread") => `title: ${title}\nrooms:\n  kitchen: It smells of ${smell}.\n`;

let folder: string;
const write = (name, text) => writeFileSync(join(folder, name), text);
const read = (name) => readFileSync(join(folder, name), "utf8");

beforeAll(async () => {
  folder = await buildProgram();
  write(`site/${TEMPLATE_FILE}`, `<!doctype html>\n${WORLD_SLOT}\n<body></body>`);
  mkdirSync(join(folder, "house"));
});
afterAll(() => rmSync(folder, { recursive: true }));

it("publishes into a world's own folder, which still opens, and replaces only that game", async () => {
  const call = "publish --level house --out house/game.html";
  write("house/level.yaml", level("House"));
  expect(await run(folder, call)).toMatchObject({ status: 0, err: "" });
  const first = read("house/game.html");
  write("house/level.yaml", level("House", "soup"));
  expect(await run(folder, call)).toMatchObject({ status: 0, err: "" });
  const second = read("house/game.html");
  expect(second).not.toBe(first);

  write("house/level.yaml", level("Barn"));
  expect(await run(folder, call)).toMatchObject({ status: 1, err: expect.stringContaining("another title") });
  expect(read("house/game.html")).toBe(second);
  expect((await run(folder, "play --level house/game.html")).err).toContain("This is a published game");
  expect(readdirSync(join(folder, "house")).sort()).toEqual(["game.html", "level.yaml"]);
});

it.each(["porch.html", "link.html", "porch.yaml"])("never writes over the source %s", async (out) => {
  write("porch.html", PAGE_WORLD);
  write("porch.yaml", "");
  if (out === "link.html") symlinkSync("porch.html", join(folder, out));
  const { status, err } = await run(folder, `publish --level porch.html --out ${out}`);
  expect([status > 0, err]).toEqual([true, expect.stringContaining(`${out}: `)]);
  expect([read("porch.html"), read("porch.yaml")]).toEqual([PAGE_WORLD, ""]);
});

it.each([
  ["--size 3x3 --answer", 2, "--paper a4"],
  ["--size 3x3 --format json --paper a4", 2, "--format svg"],
  ["--gen 1 --size 60x60 --paper letter", 1, "one sheet of Letter"],
])("map %s prints nothing, and says why", async (options, status, reason) => {
  expect(await run(folder, `map --seed a ${options}`)).toEqual({
    status,
    out: "",
    err: expect.stringContaining(reason),
  });
});
