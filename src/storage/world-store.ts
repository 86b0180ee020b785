import { promisifyRequest } from "idb-keyval";
import type { WorldFile } from "../formats/files/world-file.ts";
import type { CheckReport } from "../session/origin.ts";
import { freshId } from "../session/run.ts";
import { Database } from "./database.ts";

/** Cards are stored apart from their worlds, so that listing them reads little. */
const database = new Database("lampwalk-worlds", "worlds");
const CARD = "card ";
const WORLD = "world ";

/** A written world in the list of them. */
export interface WorldCard {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly facts: string;
  readonly fingerprint: string;
  /** The name of the file or folder that it came from, and when. Release 0.1 kept neither. */
  readonly from?: string;
  readonly keptAt?: number;
}

/** A world as one text in Lampwalk's own format, and its pictures: the form in which it is kept and served. */
export interface PackedWorld {
  readonly level: string;
  readonly pictures: readonly WorldFile[];
  readonly report?: CheckReport;
}

export interface KeptWorld {
  readonly card: WorldCard;
  readonly packed: PackedWorld;
}

async function cardsIn(store: IDBObjectStore): Promise<WorldCard[]> {
  const cards = await promisifyRequest<WorldCard[]>(
    store.getAll(IDBKeyRange.bound(CARD, WORLD, false, true)),
  );
  return cards.sort((one, other) => (other.keptAt ?? 0) - (one.keptAt ?? 0));
}

/** The last kept first. */
export function listWorlds(): Promise<WorldCard[]> {
  return database.transact(cardsIn);
}

/** Those that play alike. Their words and pictures may differ. */
export function worldsLike(fingerprint: string): Promise<KeptWorld[]> {
  return database.transact(async (store) => {
    const cards = (await cardsIn(store)).filter((card) => card.fingerprint === fingerprint);
    return Promise.all(
      cards.map(async (card) => ({
        card,
        packed: await promisifyRequest<PackedWorld>(store.get(WORLD + card.id)),
      })),
    );
  });
}

export function readWorld({ id }: WorldCard): Promise<PackedWorld | undefined> {
  return database.get(WORLD + id);
}

export function writeWorld({ card, packed }: KeptWorld): Promise<void> {
  return database.write((store) => {
    store.put(card, CARD + card.id);
    store.put(packed, WORLD + card.id);
  });
}

/** The same world twice is one. Any other is kept beside the rest, with a title that tells it from them. */
export async function keepWorld(card: Omit<WorldCard, "id">, packed: PackedWorld): Promise<WorldCard> {
  const same = (await worldsLike(card.fingerprint)).find((kept) => isSameWorld(kept.packed, packed))?.card;
  const titles = new Set((await listWorlds()).map(({ title }) => title));
  let { title } = card;
  for (let number = 2; titles.has(title); number++) title = `${card.title} (${number})`;
  const kept = { ...card, id: same?.id ?? freshId(), title: same?.title ?? title };
  await writeWorld({ card: kept, packed });
  return kept;
}

export function deleteWorld({ id }: WorldCard): Promise<void> {
  return database.write((store) => {
    for (const prefix of [CARD, WORLD]) store.delete(prefix + id);
  });
}

function isSameWorld(one: PackedWorld, other: PackedWorld): boolean {
  const contentOf = ({ level, pictures }: PackedWorld): IDBValidKey => [
    level,
    ...pictures.flatMap(({ name, bytes }) => [name, bytes.slice()]),
  ];
  return indexedDB.cmp(contentOf(one), contentOf(other)) === 0;
}
