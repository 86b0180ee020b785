import { createHash } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { FOLDER_ROUTES, REFUSAL_HEADER, readChanges } from "../../formats/editing/folder-protocol.ts";
import { MAX_WRITTEN_BYTES } from "../../formats/limits.ts";
import { codeOf, Failure } from "../failure.ts";
import { watchWorld } from "../levels/watch.ts";
import { isAddressedHere, type WorldService } from "../site-server.ts";
import type { EditedFolder } from "./edited-folder.ts";

/** A change holds a text twice, with JSON's escapes. */
const LONGEST_BODY = 4 * MAX_WRITTEN_BYTES;
const OTHER_FOLDER = "“lampwalk edit” has another folder open now. Start it again, on this world's folder.";

function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8", [REFUSAL_HEADER]: "1" }).end(why);
}

/** Lets the editor's page, and no other, read and write one folder. */
export class FolderService implements WorldService {
  /** It stays the same when the program is started again, and tells this folder's page from another's. */
  private readonly id: string;
  readonly query: string;
  private readonly listeners = new Set<ServerResponse>();

  constructor(private readonly folder: EditedFolder) {
    this.id = createHash("sha256").update(folder.path).digest("hex").slice(0, 12);
    this.query = `?edit&folder=${this.id}`;
    watchWorld(folder.path, () => {
      for (const listener of this.listeners) listener.write("data: changed\n\n");
    });
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const { method, url = "", headers } = request;
    const [path = "", query] = url.split("?");
    const [route, parameters] = [path.slice(1), new URLSearchParams(query)];
    // No other site may show the editor in a frame, to have it clicked on.
    response.setHeader("Content-Security-Policy", "frame-ancestors 'self'");
    if (route === "" && parameters.has("edit") && !parameters.has("folder")) {
      response.writeHead(302, { Location: `/?${query}&folder=${this.id}` }).end();
      return true;
    }
    if (!Object.values<string>(FOLDER_ROUTES).includes(route)) return false;
    const isOwnPage =
      isAddressedHere(request) && (method === "GET" || headers.origin === `http://${headers.host}`);
    response.setHeader("Cache-Control", "no-store").setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    if (!isOwnPage) refuse(response, 403, "Only the editor's own page may ask this.");
    else if (parameters.get("folder") !== this.id) refuse(response, 404, OTHER_FOLDER);
    else
      await this.serve(route, parameters.get("name") ?? "", request, response).catch((error: unknown) => {
        if (error instanceof Failure) refuse(response, 400, error.message);
        // The page was closed part of the way through a write, of which nothing is used.
        else if (codeOf(error) !== "ECONNRESET") throw error;
      });
    return true;
  }

  private async serve(
    route: string,
    name: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const { folder } = this;
    if (request.method === "PUT") {
      if (!(Number(request.headers["content-length"]) <= LONGEST_BODY))
        throw new Failure("This is too large to write.");
      const body = await buffer(request);
      response
        .writeHead(
          (route === FOLDER_ROUTES.picture ? folder.addPicture(name, body) : this.write(body)) ? 204 : 409,
        )
        .end();
    } else if (route === FOLDER_ROUTES.files) {
      const listing = JSON.stringify(folder.list());
      response.writeHead(200, { "Content-Type": "application/json" }).end(listing);
    } else if (route === FOLDER_ROUTES.picture) {
      const bytes = folder.picture(name);
      response.writeHead(200, { "Content-Type": "application/octet-stream" }).end(bytes);
    } else {
      // A page that has just connected may have missed a change.
      response.writeHead(200, { "Content-Type": "text/event-stream" }).write("data: connected\n\n");
      this.listeners.add(response.on("close", () => this.listeners.delete(response)));
    }
  }

  private write(body: Buffer): boolean {
    const changes = readChanges(body.toString());
    if (!changes) throw new Failure("This is not a list of changes.");
    return this.folder.write(changes);
  }
}
