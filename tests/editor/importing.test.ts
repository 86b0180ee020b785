import { readdirSync, readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { importWorld } from "../../src/editor/worker/importing.ts";
import { SourceReader } from "../../src/editor/worker/source-reader.ts";
import { LevelSource } from "../../src/formats/editing/source.ts";
import { STARTER } from "../../src/formats/starter/index.ts";
import { readWorld } from "../../src/library/world-input.ts";

const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, bytes: strToU8(text) }));

it("takes a level as it is written, with its mistakes and without its folder", async () => {
  const rooms = "# Mine\r\nrooms:\r\n  a: [\r\n";
  const files = filesOf({
    "mill/level.yaml": "\ufefftitle: Mill\n",
    "mill/rooms.yaml": rooms,
    "mill/notes.md": "x",
  });
  expect([...(await importWorld(files, "mill")).texts]).toEqual([
    ["level.yaml", "title: Mill\n"],
    ["rooms.yaml", rooms],
  ]);
});

it.each(readdirSync("tests/fixtures/worlds"))(
  "converts the %s world to one that plays alike, with its pictures",
  async (name) => {
    const folder = `tests/fixtures/worlds/${name}`;
    const files = readdirSync(folder).map((file) => ({
      name: `${name}/${file}`,
      bytes: readFileSync(`${folder}/${file}`),
    }));
    const { texts, pictures } = await importWorld(files, name);
    const [before, after] = [readWorld(files), new LevelSource(texts).opening];
    expect(after.loaded.world.spec.fingerprint).toBe(before.loaded.world.spec.fingerprint);
    expect([...pictures.keys()]).toEqual([...before.loaded.pictures.keys()]);
  },
);

it("opens the zip that it exports as the same files", async () => {
  const reader = new SourceReader();
  const gate = new Uint8Array(readFileSync("tests/fixtures/worlds/six-exit/gate.png"));
  reader.setPictures(new Map([["gate.png", gate]]));
  const { texts } = reader.edit(STARTER, {
    kind: "set",
    entry: ["rooms", "garden"],
    fields: { picture: "gate.png" },
  });
  const again = await importWorld([{ name: "a.zip", bytes: reader.zip(texts, "a") }], "a.zip");
  expect(again).toEqual({ texts, pictures: new Map([["gate.png", gate]]) });
});

it("asks which of several worlds, and says why a file is none", async () => {
  const level = strToU8("title: T\nrooms:\n  a: A.\n");
  const zip = [{ name: "class.zip", bytes: zipSync({ "ann/level.yaml": level, "bo/level.yaml": level }) }];
  const { choices } = await importWorld(zip, "class.zip");
  expect([...(await importWorld(zip, "class.zip", choices[1])).texts.keys()]).toEqual(["level.yaml"]);
  expect((await importWorld(filesOf({ "story.twee": ":: Start" }), "story.twee")).refusal).toContain("Twine");
});
