import { readFileSync } from "node:fs";
import { Worlds } from "../../src/ui/services/worlds.ts";
import "fake-indexeddb/auto";
import { expose } from "comlink";
import { vi } from "vitest";
import { STANDING_STILL } from "../../src/body/avatar.ts";
import { Session } from "../../src/session/session.ts";
import { Database } from "../../src/storage/database.ts";
import { fileFormats } from "../../src/storage/file-formats.ts";
import { read } from "../../src/storage/files/reading.ts";
import { SettingsStore } from "../../src/storage/settings-store.ts";
import { readLink } from "../../src/ui/services/link.ts";
import { Services } from "../../src/ui/services/services.ts";
import { UiState } from "../../src/ui/ui-state.ts";

const STORES = [
  "lampwalk-saves/saves",
  "lampwalk-worlds/worlds",
  "lampwalk-records/cards",
  "lampwalk-best-runs/runs",
  "lampwalk-drafts/drafts",
];

export const storeNamed = (name) => new Database(...name.split("/"));

/** As in the real one, its items are its own properties. */
export function emptyLocalStorage() {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

/** Stands in for the class. What it exposes runs on this thread, but is spoken to by messages all the same. */
export function workerOf(exposed) {
  return function Worker() {
    const { port1, port2 } = new MessageChannel();
    expose(exposed(), port2);
    return Object.assign(port1, { terminate: () => port1.close() });
  };
}

/** A browser that has never been to the site. Its clock never gives the same time twice. */
export async function freshBrowser() {
  await fileFormats.load();
  vi.restoreAllMocks();
  let now = Date.UTC(2027, 0, 1);
  vi.spyOn(Date, "now").mockImplementation(() => ++now);
  // A maze that is slow to build, as on a busy machine, waits for frames.
  vi.stubGlobal("requestAnimationFrame", setTimeout);
  vi.stubGlobal(
    "Worker",
    workerOf(() => read),
  );
  vi.stubGlobal("localStorage", emptyLocalStorage());
  vi.stubGlobal("navigator", { storage: { persist: vi.fn(async () => true) } });
  vi.stubGlobal("location", { href: "http://127.0.0.1:5173/" });
  await Promise.all(STORES.map((name) => storeNamed(name).transact((store) => void store.clear())));
}

/** A fixture of all that a browser had stored. */
export function readDump(name) {
  return JSON.parse(readFileSync(`tests/fixtures/${name}`, "utf8"), (_, value) =>
    value?.$bytes === undefined ? value : Uint8Array.from(value.$bytes.split(" ")),
  );
}

export function restoreStore(dump, name) {
  return storeNamed(name).transact((store) => {
    for (const [key, value] of dump.indexedDB[name]) store.put(value, key);
  });
}

export async function restoreBrowser(dump) {
  await freshBrowser();
  for (const [key, value] of Object.entries(dump.localStorage)) localStorage.setItem(key, value);
  await Promise.all(Object.keys(dump.indexedDB).map((name) => restoreStore(dump, name)));
}

/** Resolves when storage has done all that it was asked, and all that this led to. */
export async function settled() {
  const watch = vi.spyOn(Database.prototype, "transact");
  do {
    watch.mockClear();
    await Promise.all(STORES.map((name) => storeNamed(name).get("nothing")));
  } while (watch.mock.calls.length > STORES.length);
  watch.mockRestore();
}

/** All of the page but its picture, sound and elements, wired as src/browser/game-page.ts wires it. */
export async function openTab(query = "", mark = undefined) {
  const link = readLink(query);
  const session = new Session();
  const ui = new UiState(session, new SettingsStore(link.settings));
  const services = new Services(ui);
  await services.saves();
  await services.follow(link, mark);
  await settled();
  const tab = {
    session,
    ui,
    services,
    saves: await services.saves(),
    worlds: new Worlds(ui),
    get game() {
      return session.playing?.game;
    },
    messages: () => ui.messages.value.map(({ text }) => text),
    /** Each line is typed, and followed by so many seconds. */
    async play(lines, seconds = 0) {
      for (const line of lines) {
        await session.send(line);
        tab.pass(seconds);
      }
      await settled();
    },
    pass: (seconds) => session.advance(seconds, () => STANDING_STILL, false),
    /** Presses a choice of the question on show, or a message's button. */
    async choose(label) {
      const offered = [...(ui.screen.value?.choices ?? []), ...ui.messages.value.map(({ action }) => action)];
      await offered.find((choice) => choice?.label === label).choose();
      await settled();
    },
    async close() {
      services.flush();
      await settled();
    },
    async reload() {
      await tab.close();
      const { key, id } = session.playing ?? {};
      return openTab(session.playing ? query : "", key && { key, id });
    },
  };
  return tab;
}

/** What Continue opens in a new tab. */
export async function continued() {
  const tab = await openTab();
  await tab.saves.continue();
  await settled();
  return tab;
}

export const picked = (files) =>
  Object.entries(files).map(([path, content]) => ({ path, file: new File([content], path) }));
