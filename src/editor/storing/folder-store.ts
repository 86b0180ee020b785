import {
  FOLDER_ROUTES,
  type FolderListing,
  REFUSAL_HEADER,
  type TextChange,
} from "../../formats/editing/folder-protocol.ts";
import { PageError } from "../../session/page-error.ts";
import type { Pictures, WorldFolder } from "./edited-files.ts";
import type { WorldStore } from "./store.ts";

const CONFLICT = 409;
const CUT_OFF = "This page has lost touch with “lampwalk edit”. Start it again, on the same folder.";

/** Reads an answer whole. A connection that fails at any point is a TypeError. */
async function answerTo<Body>(request: Request, read: (response: Response) => Promise<Body>): Promise<Body> {
  try {
    const response = await fetch(request);
    if (response.ok || response.status === CONFLICT) return await read(response);
    throw new PageError(response.headers.has(REFUSAL_HEADER) ? await response.text() : CUT_OFF);
  } catch (error) {
    throw error instanceof TypeError ? new PageError(CUT_OFF) : error;
  }
}

/** The folder that `lampwalk edit DIR` has open. */
export class FolderStore implements WorldStore {
  where = "in its folder";
  /** By name and stamp, so that only a picture that has changed is fetched again. */
  private fetched = new Map<string, Uint8Array>();

  constructor(readonly id: string) {}

  private address(route: keyof typeof FOLDER_ROUTES, name?: string): string {
    return `${FOLDER_ROUTES[route]}?${new URLSearchParams({ folder: this.id, ...(name && { name }) })}`;
  }

  async read(): Promise<WorldFolder> {
    const listing = await answerTo<FolderListing>(new Request(this.address("files")), (response) =>
      response.json(),
    );
    const [fetched, pictures] = [new Map<string, Uint8Array>(), new Map<string, Uint8Array>()];
    for (const [name, stamp] of listing.pictures) {
      const bytes =
        this.fetched.get(name + stamp) ??
        new Uint8Array(
          await answerTo(new Request(this.address("picture", name)), (response) => response.arrayBuffer()),
        );
      fetched.set(name + stamp, bytes);
      pictures.set(name, bytes);
    }
    this.fetched = fetched;
    this.where = `in ${listing.path}`;
    return { texts: new Map(listing.texts), pictures };
  }

  private put(address: string, body: BodyInit): Promise<boolean> {
    return answerTo(new Request(address, { method: "PUT", body }), async ({ ok }) => ok);
  }

  async write(changes: readonly TextChange[], pictures: Pictures): Promise<boolean> {
    for (const [name, bytes] of pictures)
      if (!(await this.put(this.address("picture", name), bytes.slice()))) return false;
    return changes.length === 0 || this.put(this.address("files"), JSON.stringify(changes));
  }

  watch(onChange: () => void): () => void {
    const changes = Object.assign(new EventSource(this.address("changes")), { onmessage: onChange });
    return () => changes.close();
  }
}
