import { promisifyRequest } from "idb-keyval";
import { doWithout } from "../session/page-error.ts";
import type { Rival } from "../session/race.ts";
import { Database, keysUnder } from "./database.ts";
import { withLocalStorage } from "./local-storage.ts";
import { migrateCards } from "./migrate-cards.ts";
import { STORAGE_PREFIX } from "./published.ts";
import type { RunMark, StoredRun } from "./stored-run.ts";

/**
 * Under its key, each run has its `["run", key]` summary, its `["part", key, n]` texts and any `["rival", key]`.
 * The first part is a whole save, and the others are what an autosave has appended since.
 */
const database = new Database("lampwalk-saves", "saves");
const PENDING = `${STORAGE_PREFIX}lampwalk.pending `;

export interface RunContents {
  readonly stored: StoredRun;
  readonly parts: readonly string[];
  readonly rival?: Rival;
}

export interface WholeRun {
  readonly stored: StoredRun;
  readonly save: string;
  readonly rival?: Rival;
  /** The number of the part that the save is stored as. */
  readonly index?: number;
}

/** Where there is no room for these now, they wait, and the rest can still be listed and deleted. */
async function gatherStrays(): Promise<void> {
  for (const gather of [migrateCards, takeUpPending]) await database.transact(gather).catch(doWithout);
}

async function runsIn(store: IDBObjectStore): Promise<StoredRun[]> {
  const runs = await promisifyRequest<StoredRun[]>(store.getAll(keysUnder("run")));
  return runs.sort((one, other) => other.playedAt - one.playedAt);
}

function remove(store: IDBObjectStore, key: string): void {
  for (const kind of ["run", "part", "rival"]) store.delete(keysUnder(kind, key));
}

function put(store: IDBObjectStore, { stored, save, rival, index = 0 }: WholeRun, replaced: string): void {
  remove(store, replaced);
  store.put(stored, ["run", stored.key]);
  store.put(save, ["part", stored.key, index]);
  if (rival) store.put(rival, ["rival", stored.key]);
}

/** The last played first. */
export async function listRuns(): Promise<StoredRun[]> {
  await gatherStrays();
  return database.transact(runsIn);
}

/** An autosave that another tab has carried on is found under its new key. Undefined if it has been deleted. */
export async function readRun(mark: RunMark): Promise<RunContents | undefined> {
  await gatherStrays();
  return database.transact(async (store) => {
    const alike = (await runsIn(store)).filter(({ id, name }) => id === mark.id && name === mark.name);
    const stored = alike.find(({ key }) => key === mark.key) ?? alike[0];
    if (!stored) return undefined;
    const [parts, rival] = await Promise.all([
      promisifyRequest<string[]>(store.getAll(keysUnder("part", stored.key))),
      promisifyRequest<Rival | undefined>(store.get(["rival", stored.key])),
    ]);
    return { stored, parts, rival };
  });
}

/** Stores a whole save in place of whatever is under its key, or under `replaced`. */
export function writeRun(whole: WholeRun, replaced = whole.stored.key): Promise<void> {
  return database.write((store) => put(store, whole, replaced));
}

/** A page that closes abandons its transactions, so until this one is done a copy waits in `localStorage`. */
export async function writeRunAtOnce(whole: WholeRun): Promise<void> {
  const name = `${PENDING}${whole.stored.key} ${whole.index}`;
  withLocalStorage((local) => local.setItem(name, JSON.stringify(whole)));
  await writeRun(whole);
  withLocalStorage((local) => local.removeItem(name));
}

async function takeUpPending(store: IDBObjectStore): Promise<void> {
  const names = withLocalStorage(Object.keys)?.filter((name) => name.startsWith(PENDING)) ?? [];
  for (const name of names.sort((one, other) => one.localeCompare(other, "en", { numeric: true }))) {
    store.transaction.addEventListener("complete", () => localStorage.removeItem(name));
    const whole = withLocalStorage((local): WholeRun | null => JSON.parse(local.getItem(name) ?? "null"));
    if (!whole) continue;
    const { stored, index = 0 } = whole;
    const since = IDBKeyRange.bound(["part", stored.key, index], ["part", stored.key, Infinity]);
    if ((await promisifyRequest(store.count(since))) === 0) put(store, whole, stored.key);
  }
}

/** False if the part before is not there: it could not be written, or the run has been deleted. */
export function appendToRun(stored: StoredRun, index: number, part: string): Promise<boolean> {
  return database.transact(async (store) => {
    if ((await promisifyRequest(store.count(["part", stored.key, index - 1]))) === 0) return false;
    store.put(stored, ["run", stored.key]);
    store.put(part, ["part", stored.key, index]);
    return true;
  });
}

/** Choosing and deleting are one step, so that no other tab can come between them. */
export function deleteRuns(choose: (runs: readonly StoredRun[]) => readonly StoredRun[]): Promise<void> {
  return database.transact(async (store) => {
    for (const { key } of choose(await runsIn(store))) remove(store, key);
  });
}
