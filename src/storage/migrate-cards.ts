import { promisifyRequest } from "idb-keyval";
import { freshId } from "../session/run.ts";
import { keysUnder } from "./database.ts";
import type { StoredRun } from "./stored-run.ts";

/** What release 0.1 stored under `["card", id]`, with a save's parts under `["part", id, n]`. */
interface Card
  extends Pick<
    StoredRun,
    "id" | "name" | "thumbnail" | "world" | "fingerprint" | "place" | "score" | "maxScore" | "seconds"
  > {
  readonly savedAt: number;
  readonly isOver: boolean;
}

/** Each gets a new key, where a tab that is still running that release cannot overwrite it or clear it away. */
export async function migrateCards(store: IDBObjectStore): Promise<void> {
  for (const { savedAt, isOver, ...card } of await promisifyRequest<Card[]>(
    store.getAll(keysUnder("card")),
  )) {
    const parts = await promisifyRequest<string[]>(store.getAll(keysUnder("part", card.id)));
    const key = freshId();
    const stored: StoredRun = { ...card, key, ...reachOf(parts), isFinished: isOver, playedAt: savedAt };
    store.put(stored, ["run", key]);
    for (const [index, part] of parts.entries()) store.put(part, ["part", key, index]);
    store.delete(keysUnder("part", card.id));
    store.delete(["card", card.id]);
  }
}

/** That release wrote one layout, so this needs no reader, which would have to be downloaded first. */
function reachOf([save = "", ...chunks]: readonly string[]): Pick<StoredRun, "turns" | "hash"> {
  const start = /^start: "?(\w+)/m.exec(save)?.[1] ?? "";
  const journal = save.split("\njournal: |2\n")[1] ?? "";
  const hashes = [start, ...(journal.match(/(?<=# )[0-9a-f]{16}$/gm) ?? [])];
  for (const chunk of chunks) {
    const { kept, turns }: { kept: number; turns: { hash: string }[] } = JSON.parse(chunk);
    hashes.splice(1 + kept, Infinity, ...turns.map(({ hash }) => hash));
  }
  return { turns: hashes.length - 1, hash: hashes.at(-1) ?? "" };
}
