import { readFileSync } from "node:fs";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { EditorState } from "../../src/editor/editor-state.ts";
import { BrowserStore, listDrafts } from "../../src/editor/storing/browser-store.ts";
import { SourceReader } from "../../src/editor/worker/source-reader.ts";
import { listRecords } from "../../src/storage/records.ts";
import { listRuns } from "../../src/storage/run-store.ts";
import { listWorlds } from "../../src/storage/world-store.ts";
import { bestRunOf } from "../../src/ui/services/races.ts";
import { continued, openTab, readDump, restoreBrowser, workerOf } from "./browser.ts";
import { publishedPage } from "./published-page.ts";

// A failure here means that what people have stored no longer opens. Mend the code, never the fixture.
const dump = readDump("browser-storage-2.json");
const { expected } = dump;
const GATE = new Uint8Array(readFileSync("tests/fixtures/worlds/six-exit/gate.png"));

beforeEach(() => restoreBrowser(dump));
afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function standingOf({ game, isTakenOver, race }) {
  const rival = race && { name: race.rival.name, moves: race.rival.commands.length };
  return { status: game.status(), isTakenOver, rival };
}

test("every run that the second release stored opens whole, as a race or taken over if it was", async () => {
  const stored = await listRuns();
  const tab = await openTab();
  const wanted = ["pending", "named", "keptWorld", "takenOver", "race", "won"].map((name) => expected[name]);
  expect(stored.map(({ hash }) => hash)).toEqual(wanted.map(({ status }) => status.hash));
  for (const [index, one] of stored.entries()) {
    const { pose, ...standing } = wanted[index];
    await tab.saves.load(one);
    expect(standingOf(tab.session.playing)).toMatchObject(standing);
    expect([tab.game.edited, tab.game.journal.length]).toEqual([false, one.turns]);
    expect(one.pose).toEqual(pose);
  }
  expect(stored[1].name).toBe("Hat On");
});

test("Continue has the turns that a closing page left in localStorage", async () => {
  const tab = await continued();
  expect(tab.game.status()).toMatchObject(expected.pending.status);
  expect(Object.keys(localStorage).filter((key) => key.includes("pending"))).toEqual([]);
});

test("its records, kept world and settings are as they were", async () => {
  const { id, best } = (await listRecords()).find(({ title }) => title === "small-wren");
  const { turn, hash } = expected.won.status;
  expect([best.moves, (await bestRunOf(id)).finalHash]).toEqual([turn, hash]);

  const tab = await openTab();
  await tab.worlds.openKept((await listWorlds())[0]);
  expect([...tab.session.playing.origin.pictures.keys()]).toEqual(["gate.png"]);
  await tab.play(["take hat", "wear hat"]);
  expect(tab.game.status()).toMatchObject(expected.keptWorld.status);

  expect(tab.ui.settings.value).toMatchObject(JSON.parse(dump.localStorage["lampwalk.settings"]));
});

test("a published page finds its own run, when it has been moved or revised, and no other page does", async () => {
  const hashesIn = async (page) => (await (await publishedPage(page)).listRuns()).map(({ hash }) => hash);
  const own = [expected.race.status.hash];
  expect(await hashesIn({ text: "first edition", path: "/moved.html", title: "Maze" })).toEqual(own);
  expect(await hashesIn({ text: "second edition", path: "/lessons/maze.html", title: "Maze" })).toEqual(own);
  expect(await hashesIn({ text: "another", path: "/other.html", title: "Maze" })).toEqual([]);
});

test("the editor lists its drafts, and opens the last with its picture and all that was unsaved", async () => {
  expect((await listDrafts()).map(({ title }) => title)).toEqual(["The Pier", "The Mill"]);
  vi.stubGlobal(
    "Worker",
    workerOf(() => new SourceReader()),
  );
  vi.stubGlobal("history", { replaceState: vi.fn() });
  const state = new EditorState(undefined);
  await state.start(undefined);
  const editor = state.editor.value;
  await editor.settled();
  await editor.fileSync.sync();
  editor.close();

  const { texts, pictures } = await new BrowserStore(editor.fileSync.store.id).read();
  expect(texts.get("level.yaml")).toMatch(/^title: The Mill # for now\n.*author: A. Miller/s);
  expect(texts.get("rooms.yaml")).toMatch(/A muddy yard\..*loft:.*Hay\./s);
  expect([...pictures].map(([name, bytes]) => [name, [...bytes]])).toEqual([["gate.png", [...GATE]]]);
});
