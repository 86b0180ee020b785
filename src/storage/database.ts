import { createStore, promisifyRequest } from "idb-keyval";
import { StorageError } from "../session/page-error.ts";
import { STORAGE_PREFIX } from "./published.ts";

let hasAskedToPersist = false;

/** One store of the browser's IndexedDB. Its methods reject with a StorageError. */
export class Database {
  private readonly open: ReturnType<typeof createStore>;

  constructor(name: string, store: string) {
    this.open = createStore(STORAGE_PREFIX + name, store);
  }

  get<Value>(key: IDBValidKey): Promise<Value | undefined> {
    return this.transact((store) => promisifyRequest(store.get(key)));
  }

  /** All of the work is done, or none of it. It may await nothing but the store's own requests. */
  async transact<Result>(work: (store: IDBObjectStore) => Result | Promise<Result>): Promise<Result> {
    try {
      return await this.open("readwrite", async (store) => {
        const { transaction } = store;
        const working = (async (): Promise<Result> => work(store))().catch((error: unknown) => {
          if (!transaction.error) transaction.abort();
          throw error;
        });
        const [result, outcome] = await Promise.allSettled([working, completionOf(transaction)]);
        if (result.status === "rejected") throw result.reason;
        if (outcome.status === "rejected") throw outcome.reason;
        return result.value;
      });
    } catch (error) {
      throw error instanceof DOMException ? new StorageError(error) : error;
    }
  }

  /** A transaction that stores the player's work. */
  write<Result>(work: (store: IDBObjectStore) => Result | Promise<Result>): Promise<Result> {
    // Unless it is asked to keep them, a browser may clear a site's saves to make room.
    if (!hasAskedToPersist) void navigator.storage?.persist().catch(() => false);
    hasAskedToPersist = true;
    return this.transact(work);
  }
}

function completionOf(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = (): void => resolve();
    transaction.onabort = (): void => reject(transaction.error ?? new DOMException("Aborted", "AbortError"));
  });
}

/** The keys that are arrays beginning with these. An array sorts after any string or number. */
export function keysUnder(...prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}
