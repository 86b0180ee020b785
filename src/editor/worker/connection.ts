import { WorkerConnection } from "../../storage/worker-connection.ts";
import type { SourceReader } from "./source-reader.ts";

export type ReaderConnection = WorkerConnection<SourceReader>;

/** A SourceReader in a worker of its own. */
export function startReader(): ReaderConnection {
  return new WorkerConnection(new Worker(new URL("./editor-worker.ts", import.meta.url), { type: "module" }));
}
