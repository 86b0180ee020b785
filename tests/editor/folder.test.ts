import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { EditedFolder } from "../../src/cli/editing/edited-folder.ts";
import { FolderService } from "../../src/cli/editing/folder-service.ts";
import { serveSite } from "../../src/cli/site-server.ts";

const LEVEL = "title: Mill\nrooms:\n  yard: A yard.\n";
const GATE = readFileSync("tests/fixtures/worlds/six-exit/gate.png");
let [home, serving] = [];

function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), content);
  }
}
const read = (name) => readFileSync(join(home, name), "utf8");

/** Serves the folder "mill", and gives the way to ask it as its own page would. */
async function open(files = { "mill/level.yaml": LEVEL }) {
  write({ "site/index.html": "", ...files });
  const service = new FolderService(new EditedFolder(join(home, "mill")));
  serving = await serveSite(join(home, "site"), 0, service);
  const { origin } = new URL(serving.address);
  return (route, body, headers = { origin }, query = service.query) =>
    new Promise((resolve) => {
      const [path, name = ""] = route.split("&");
      const asking = request(
        `${origin}/edit/${path}${query}&${name}`,
        { method: body ? "PUT" : "GET", headers },
        async (answer) =>
          resolve({ status: answer.statusCode, text: Buffer.concat(await answer.toArray()).toString() }),
      );
      asking.end(Array.isArray(body) ? JSON.stringify(body) : body);
    });
}

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "lampwalk-edit-"));
});
afterEach(() => {
  serving?.server.close();
  rmSync(home, { recursive: true });
});

it("listens on 127.0.0.1, and gives the level's own files and pictures alone", async () => {
  const ask = await open({
    "mill/level.yaml": LEVEL,
    "mill/art/gate.png": GATE,
    "mill/diary.txt": "Private",
    "mill/_config.yml": "theme: x\nport: 1",
  });
  expect(serving.server.address().address).toBe("127.0.0.1");
  expect(JSON.parse((await ask("files")).text)).toMatchObject({
    texts: [["level.yaml", LEVEL]],
    pictures: [["art/gate.png", expect.any(String)]],
  });
  expect((await ask("picture&name=art/gate.png")).status).toBe(200);
  expect((await ask("picture&name=diary.txt")).status).toBe(400);
});

it("writes a change, with the file's byte order mark, and adds and removes a section's file", async () => {
  const ask = await open({ "mill/level.yaml": `\ufeff${LEVEL}` });
  const changes = [
    { name: "level.yaml", before: LEVEL, after: "title: [" },
    { name: "doors.yaml", after: "doors:\n" },
  ];
  expect((await ask("files", changes)).status).toBe(204);
  expect([read("mill/level.yaml"), read("mill/doors.yaml")]).toEqual(["\ufefftitle: [", "doors:\n"]);
  expect((await ask("files", [{ name: "doors.yaml", before: "doors:\n" }])).status).toBe(204);
  expect(readdirSync(join(home, "mill"))).toEqual(["level.yaml"]);
});

it("overwrites nothing that has changed on disk, and then writes none of the rest", async () => {
  const ask = await open();
  write({ "mill/level.yaml": `${LEVEL}# Outside\n`, "mill/gate.png": "Theirs" });
  const changes = [
    { name: "doors.yaml", after: "doors:\n" },
    { name: "level.yaml", before: LEVEL, after: "Mine" },
  ];
  expect((await ask("files", changes)).status).toBe(409);
  expect((await ask("picture&name=gate.png", GATE)).status).toBe(409);
  expect(readdirSync(join(home, "mill"))).toEqual(["gate.png", "level.yaml"]);
  expect([read("mill/level.yaml"), read("mill/gate.png")]).toEqual([`${LEVEL}# Outside\n`, "Theirs"]);
});

it("takes writes only from its own page, for its own folder", async () => {
  const ask = await open();
  const change = [{ name: "level.yaml", before: LEVEL, after: "Changed" }];
  for (const headers of [
    {},
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { origin: "http://other.invalid", host: "other.invalid" },
  ])
    expect((await ask("files", change, headers)).status).toBe(403);
  expect((await ask("files", undefined, { host: "other.invalid" })).status).toBe(403);
  expect((await ask("files", change, undefined, "?folder=another")).text).toContain("another folder");
  expect((await ask("files", "not JSON")).status).toBe(400);
  expect(read("mill/level.yaml")).toBe(LEVEL);
});

it("takes writes only for the world's own files", async () => {
  const ask = await open({
    "mill/level.yaml": LEVEL,
    "mill/_config.yml": "theme: x\nport: 1",
    "outside.yaml": "Theirs",
  });
  symlinkSync(join(home, "outside.yaml"), join(home, "mill/objects.yaml"));
  symlinkSync(join(home, "nothing.yaml"), join(home, "mill/doors.yaml"));
  for (const name of [
    "../outside.yaml",
    "../rooms.yaml",
    "run.sh",
    "_config.yml",
    "objects.yaml",
    "doors.yaml",
  ])
    for (const before of [undefined, "Theirs"])
      expect((await ask("files", [{ name, before, after: "Mine" }])).status, name).toBe(400);
  for (const [name, bytes] of [
    ["../gate.png", GATE],
    ["gate.html", GATE],
    ["gate.png", "Not a picture"],
  ])
    expect((await ask(`picture&name=${name}`, bytes)).status, name).toBe(400);
  expect(readdirSync(home)).toEqual(["mill", "outside.yaml", "site"]);
  expect(read("outside.yaml")).toBe("Theirs");
});

it.each([
  [{ "mill/a.yaml": LEVEL, "mill/b.yaml": LEVEL }, "holds 2 worlds (a.yaml, b.yaml)"],
  [{ "mill/rooms.txt": "1\nYard\nA yard.\n-----\nNORTH 1\n" }, "lampwalk convert"],
  [{ "mill/compose.yaml": "services:\n  web: {}\n" }, "No level is in this folder"],
  [{ "mill/essay.md": "Words" }, "No level is in this folder"],
])("says why %j cannot be edited", (files, why) => {
  write(files);
  expect(() => new EditedFolder(join(home, "mill"))).toThrow(why);
});
