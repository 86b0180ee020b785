import { createHash } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { resolve } from "node:path";
import { LevelTooLarge } from "../formats/level/write-level.ts";
import type { OpenedFiles } from "../formats/open-world.ts";
import type { Problem } from "../library/index.ts";
import { quickReportOn } from "../library/report.ts";
import { readWorld } from "../library/world-input.ts";
import { levelFiles } from "./levels/named-level.ts";
import { watchWorld } from "./levels/watch.ts";
import { isAddressedHere, type WorldService } from "./site-server.ts";

/**
 * An author's world, given to the page as it stands on disk. Only what the world is made of goes out: it is
 * read here and sent in Lampwalk's own format, so no address ever names a file.
 */
export class ServedWorld implements WorldService {
  private readonly listeners = new Set<ServerResponse>();
  private readonly workingFolder = process.cwd();
  private readonly path: string;
  private edition = "";
  private reading = Promise.resolve("");

  private constructor(private readonly name: string) {
    this.path = resolve(name);
  }

  /** `name` is the path as it was typed, which is how problems cite it. */
  static async open(name: string): Promise<ServedWorld> {
    const world = new ServedWorld(name);
    watchWorld(world.path, () => world.readInTurn());
    await world.readInTurn();
    return world;
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const [route] =
      request.method === "GET" || request.method === "HEAD" ? (request.url ?? "").split("?") : [];
    if (route !== "/served/world.json" && route !== "/served/changes") return false;
    if (!isAddressedHere(request)) {
      response.writeHead(403).end();
    } else if (route === "/served/world.json") {
      const body = await this.readInTurn();
      response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" }).end(body);
    } else {
      response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
      response.write(`data: ${this.edition}\n\n`);
      this.listeners.add(response.on("close", () => this.listeners.delete(response)));
    }
    return true;
  }

  /** One at a time, so that a slow reading is never announced after a later one. */
  private readInTurn(): Promise<string> {
    this.reading = this.reading.then(() => this.read());
    return this.reading;
  }

  /** Opens the world afresh, tells the pages if it has changed, and gives it as JSON. */
  private async read(): Promise<string> {
    const { name, path } = this;
    const opening = readWorld(await levelFiles(reenter(this.workingFolder) ? name : path));
    const { loaded, counts, choices } = opening;
    const report = quickReportOn(opening);
    const pictures = [...(loaded?.pictures ?? [])].map(([name, { bytes }]) => ({
      name,
      base64: Buffer.from(bytes).toString("base64"),
    }));
    const { level, problems } = writtenOut(opening, name, report.problems);
    const world = { name, path, level, pictures, format: report.format, counts, problems, choices };
    const edition = createHash("sha256").update(JSON.stringify(world)).digest("hex").slice(0, 16);
    if (edition !== this.edition)
      for (const listener of this.listeners) listener.write(`data: ${edition}\n\n`);
    this.edition = edition;
    return JSON.stringify({ edition, ...world });
  }
}

/** The page is given a world as its text, so one that is too large to write out has one problem more. */
function writtenOut(
  { loaded }: OpenedFiles,
  file: string,
  problems: readonly Problem[],
): { readonly level: string | null; readonly problems: readonly Problem[] } {
  try {
    return { level: loaded?.source.level ?? null, problems };
  } catch (error) {
    if (!(error instanceof LevelTooLarge)) throw error;
    return {
      level: null,
      problems: [...problems, { severity: "error", file, line: 1, message: error.message }],
    };
  }
}

/** A process stays in its folder when that is replaced, and would read the old one for ever. False if it is gone. */
function reenter(folder: string): boolean {
  try {
    process.chdir(folder);
    return true;
  } catch {
    return false;
  }
}
