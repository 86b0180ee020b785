import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { listRecords } from "../../src/storage/records.ts";
import { listRuns } from "../../src/storage/run-store.ts";
import { listWorlds } from "../../src/storage/world-store.ts";
import { bestRunOf } from "../../src/ui/services/races.ts";
import { continued, openTab, readDump, restoreBrowser, restoreStore } from "./browser.ts";

// A failure here means that what players have stored no longer opens. Mend the code, never the fixture.
const dump = readDump("browser-storage-1.json");
const { expected } = dump;

beforeEach(() => restoreBrowser(dump));
afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("every save that release 0.1 stored opens whole", async () => {
  const stored = await listRuns();
  const tab = await openTab();
  const wanted = ["autosave", "named", "level", "keptWorld", "best"].map((name) => expected[name]);
  expect(stored.map(({ hash }) => hash)).toEqual(wanted.map(({ hash }) => hash));
  for (const [index, one] of stored.entries()) {
    await tab.saves.load(one);
    expect(tab.game.status()).toMatchObject(wanted[index]);
    expect([tab.game.edited, tab.game.journal.length]).toEqual([false, one.turns]);
  }
  expect(stored[1]).toMatchObject({ name: "Tea Time", thumbnail: expect.stringMatching(/^data:image/) });
});

test("Continue carries on its last run, which is then stored once", async () => {
  const tab = await continued();
  expect(tab.game.status()).toMatchObject(expected.autosave);
  await tab.play(["undo", "load tea time"]);
  expect(tab.game.status()).toMatchObject(expected.named);
  const autosaves = (await listRuns()).filter(({ world, name }) => world === "amber-fox" && !name);
  expect(autosaves.map(({ turns }) => turns)).toEqual([8, 13]);
});

test("what a tab that still runs that release stores later is taken in too, and replaces nothing", async () => {
  const before = await listRuns();
  await restoreStore(dump, "lampwalk-saves/saves");
  const after = await listRuns();
  expect([after.length, after]).toEqual([2 * before.length, expect.arrayContaining(before)]);
});

test("its records, kept worlds and settings are as they were", async () => {
  const { id, best } = (await listRecords()).find(({ title }) => title === "finger");
  expect([best.moves, (await bestRunOf(id)).finalHash]).toEqual([expected.best.turn, expected.best.hash]);

  const tab = await openTab();
  await tab.worlds.openKept((await listWorlds())[0]);
  expect([...tab.session.playing.origin.pictures.keys()]).toEqual(["gate.png"]);
  await tab.play(["wait", "wait"]);
  expect(tab.game.status()).toMatchObject(expected.keptWorld);

  expect(tab.ui.settings.value).toEqual(JSON.parse(dump.localStorage["lampwalk.settings"]));
});
