import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { codeOf, Failure } from "./failure.ts";

const HOST = "127.0.0.1";
export const DEFAULT_PORT = 5173;
/** Without --port, these are tried in turn. */
const USUAL_PORTS = Array.from({ length: 20 }, (_, index) => DEFAULT_PORT + index);
const PROBE_MILLISECONDS = 1000;

const CONTENT_TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".txt", "text/plain; charset=utf-8"],
  [".json", "application/json"],
  [".webmanifest", "application/manifest+json"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".webp", "image/webp"],
  [".ico", "image/x-icon"],
  [".woff", "font/woff"],
  [".woff2", "font/woff2"],
]);

/** Serves an author's own work, beside the site. */
export interface WorldService {
  /** False if the request is for something else. */
  answer(request: IncomingMessage, response: ServerResponse): Promise<boolean>;
}

/** Another site's name can be made to point here, and must not be shown the author's work. */
export function isAddressedHere({ headers }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? "");
}

export interface Serving {
  readonly server: Server;
  /** With a final slash. */
  readonly address: string;
  /** Set when the address is not the usual one. */
  readonly warning?: string;
}

function addressOf(port: number): string {
  return `http://${HOST}:${port}/`;
}

/** Serves the files of one folder, and nothing outside it, to this machine alone. */
export async function serveSite(site: string, port: number, world?: WorldService): Promise<Serving> {
  const serving = await tryPort(site, port, world);
  if ("server" in serving) return serving;
  throw noPort(await whyNot(port, serving.code));
}

/** Serves on the first of the ports that is free. A browser keeps its saves by port, so any other needs a word. */
export async function serveOnUsualPort(
  site: string,
  world?: WorldService,
  [usual = DEFAULT_PORT, ...spares]: readonly number[] = USUAL_PORTS,
): Promise<Serving> {
  const first = await tryPort(site, usual, world);
  if ("server" in first) return first;
  const why = await whyNot(usual, first.code);
  for (const port of spares) {
    const serving = await tryPort(site, port, world);
    if (!("server" in serving)) continue;
    const warning =
      `${why}\nA browser keeps its saves by port, so those made at ${usual} will not show at the address below. ` +
      `They are not lost: they are there whenever Lampwalk runs at ${addressOf(usual)}. ` +
      "To run this one there, stop what has the port, and start again.";
    return { ...serving, warning };
  }
  throw noPort(why);
}

function noPort(why: string): Failure {
  return new Failure(`${why} Choose another with --port N, or any free one with --port 0.`);
}

async function tryPort(
  site: string,
  port: number,
  world?: WorldService,
): Promise<Serving | { readonly code?: string }> {
  if (!existsSync(join(site, "index.html")))
    throw new Failure(`${site}: The game is not built. Run "npm run build".`);
  const server = createServer((request, response) => void respond(site, world, request, response));
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    return { code: codeOf(error) };
  }
  return { server, address: addressOf((server.address() as AddressInfo).port) };
}

async function whyNot(port: number, code?: string): Promise<string> {
  if (code !== "EADDRINUSE") return `Port ${port} cannot be opened (${code}).`;
  const signal = AbortSignal.timeout(PROBE_MILLISECONDS);
  const page = await fetch(addressOf(port), { signal, redirect: "manual" })
    .then((response) => response.text())
    .catch(() => "");
  return page.includes("<title>Lampwalk</title>")
    ? `Port ${port} is already in use: Lampwalk is running at ${addressOf(port)} already.`
    : `Port ${port} is already in use by another program.`;
}

/** Undefined for an address that does not name a file within the site. */
function fileFor(site: string, url: string): string | undefined {
  try {
    const path = decodeURIComponent(url.split(/[?#]/)[0] ?? "");
    const file = join(site, path.endsWith("/") ? `${path}index.html` : path);
    return file.startsWith(join(site, sep)) ? file : undefined;
  } catch {
    return undefined;
  }
}

async function respond(
  site: string,
  world: WorldService | undefined,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { method, url = "/" } = request;
  if (await world?.answer(request, response)) return;
  if (method !== "GET" && method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
    return;
  }
  const file = fileFor(site, url);
  const body = file === undefined ? undefined : await readFile(file).catch(() => undefined);
  if (file === undefined || body === undefined) {
    response.writeHead(404, { "Content-Type": "text/plain; charset=utf-8" }).end("Not found.\n");
    return;
  }
  response.writeHead(200, {
    "Content-Type": CONTENT_TYPES.get(extname(file)) ?? "application/octet-stream",
    "Content-Length": body.length,
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(body);
}
